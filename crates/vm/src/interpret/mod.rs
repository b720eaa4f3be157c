//! The interpreter's loop, which runs the commonest cases itself and leaves the rest to `step`.

mod access;
mod element;
mod loops;
mod operands;
mod plain;
pub(crate) mod quick;
mod step;
mod transposed;

use ottava_value::ops::Binary;
use ottava_value::{Result, Tag, Value, scalar};

use crate::bytecode::{Op, Pc, Register, Results};
use crate::feedback::{Event, Feedback};
use crate::native::Activation;
use crate::registers::Window;
use crate::{Function, Vm};

/// NaN may stand for a result that only the general path can give.
#[inline(always)]
fn on_doubles(operator: Binary, a: f64, b: f64) -> Option<Value> {
    Some(match operator {
        Binary::Add => Value::Double(a + b),
        Binary::Subtract => Value::Double(a - b),
        Binary::Multiply | Binary::ElementMultiply => Value::Double(a * b),
        Binary::Divide | Binary::ElementDivide => Value::Double(a / b),
        Binary::Power | Binary::ElementPower => {
            Value::Double(Some(scalar::power(a, b)).filter(|power| !power.is_nan())?)
        }
        Binary::Less => Value::Bool(a < b),
        Binary::LessEqual => Value::Bool(a <= b),
        Binary::Greater => Value::Bool(a > b),
        Binary::GreaterEqual => Value::Bool(a >= b),
        Binary::Equal => Value::Bool(a == b),
        Binary::NotEqual => Value::Bool(a != b),
        Binary::LeftDivide | Binary::ElementLeftDivide | Binary::And | Binary::Or => return None,
    })
}

#[inline(always)]
fn jump_if(taken: bool, feedback: &Feedback, pc: Pc, target: Pc) -> Pc {
    feedback.tallies[usize::from(taken)].update(|tally| tally + 1);
    if taken { target } else { pc + 1 }
}

impl Vm {
    #[inline]
    pub(crate) fn execute_from_start(&mut self, here: Activation) -> Result<()> {
        let calls = here.function.calls.get().saturating_add(1).min(u32::MAX - 1);
        here.function.calls.set(calls);
        let mut pc = 0;
        // A loop that calls it in each pass is compiled first, and takes it in.
        let is_hot = calls - calls / 8 >= self.heat_threshold;
        let entered = if is_hot { self.run_native(here, &mut pc) } else { Ok(()) };
        self.execute(here, pc, entered)
    }

    /// Runs the current frame until it returns. `outcome` may be an error that arose at `pc`.
    #[inline]
    pub(crate) fn execute(
        &mut self,
        here: Activation,
        mut pc: Pc,
        mut outcome: Result<()>,
    ) -> Result<()> {
        loop {
            if let Err(error) = outcome {
                pc = self.unwind(here, pc, error)?;
            }
            outcome = self.run(here, &mut pc);
            if outcome.is_ok() {
                return outcome;
            }
        }
    }

    /// Stores a scalar, unless the register holds something that must be released or followed.
    #[inline(always)]
    fn store_plain(&mut self, window: Window, register: Register, value: Value) -> bool {
        let slot = self.stack.get_mut(window, register);
        let is_plain = !slot.is_counted();
        if is_plain {
            slot.set(value);
        } else {
            std::mem::forget(value);
        }
        is_plain
    }

    /// On an error, `failed_at` is where it arose.
    fn run(&mut self, here: Activation, failed_at: &mut Pc) -> Result<()> {
        let Function { code, feedback, .. } = &**here.function;
        let (ops, window) = (&code.ops[..], here.window);
        let all_feedback = &feedback[..ops.len()];
        let mut pc = *failed_at;
        loop {
            // Nothing quick can ask for attention or set a breakpoint, and every loop looks for Ctrl-C.
            let is_calm = !self.attention.is_needed() && !self.frames_watched;
            pc = match self.heat_threshold {
                u32::MAX => self.run_quickly::<false>(here.function, window, pc, is_calm),
                _ => self.run_quickly::<true>(here.function, window, pc, is_calm),
            };

            let feedback = &all_feedback[pc as usize];
            let done = match ops[pc as usize] {
                Op::Statement => !self.attention.is_needed() && !feedback.has(Event::Breakpoint),
                Op::Binary { operator, to, a, b } => {
                    match (self.stack.operand(window, a), self.stack.operand(window, b)) {
                        (&Value::Double(a), &Value::Double(b)) => {
                            feedback.inputs.iter().for_each(|seen| seen.record_tag(Tag::Double));
                            let result = on_doubles(operator, a, b);
                            result.is_some_and(|result| self.store_plain(window, to, result))
                        }
                        _ => false,
                    }
                }
                Op::Move { to, from } | Op::Receive { to, from, .. } => {
                    let value = self.stack.operand(window, from);
                    feedback.result.record(value);
                    value.is_defined()
                        && !value.is_counted()
                        && self.store_plain(window, to, value.clone())
                }
                Op::Index { to, base, ref path, results: Results::One } => {
                    match self.peek(here, self.stack.operand(window, base), path) {
                        Some(value) if !value.is_counted() && !base.is_consumed() => {
                            feedback.result.record(&value);
                            self.store_plain(window, to, value)
                        }
                        Some(_) => false,
                        None => self
                            .call_on_scalars(here, base, path, feedback)
                            .is_some_and(|real| self.store_plain(window, to, Value::Double(real))),
                    }
                }
                Op::Assign { base, ref path, value: Some(value), spread: false } => {
                    self.poke_register(here, base, path, value, feedback)
                }
                Op::Branch { condition, when, target } => {
                    if let Value::Bool(truth) = *self.stack.operand(window, condition) {
                        feedback.inputs[0].record_tag(Tag::Bool);
                        pc = jump_if(truth == when, feedback, pc, target);
                        continue;
                    }
                    false
                }
                Op::Loop { target } => {
                    let heat = feedback.heat.get().saturating_add(1).min(u32::MAX - 1);
                    feedback.heat.set(heat);
                    if self.attention.is_needed() {
                        (*failed_at, self.frame_mut().pc) = (pc, pc);
                        self.attend()?;
                    }
                    pc = target;
                    if heat >= self.heat_threshold {
                        *failed_at = target;
                        self.run_native(here, failed_at)?;
                        pc = *failed_at;
                    }
                    continue;
                }
                Op::Return => return Ok(()),
                _ => false,
            };
            if done {
                pc += 1;
            } else {
                (*failed_at, self.frame_mut().pc) = (pc, pc);
                pc = match self.offer(here, pc) {
                    Some(next) => next,
                    None => self.step(here, pc)?,
                };
            }
        }
    }
}
