//! The commonest operations on doubles, decoded ahead so that each takes one dispatch.
//!
//! Each is only a guess about the operation at the same place, which runs whenever the guess is wrong.

use ottava_value::ops::Binary;
use ottava_value::{Tag, Value};

use super::jump_if;
use crate::Vm;
use crate::bytecode::{Op, Operand, Pc, Register, Results, Step, StepKind, for_state};
use crate::feedback::{Feedback, small_natural};
use crate::registers::Window;

#[derive(Clone, Copy)]
pub struct Arithmetic {
    to: Register,
    a: Operand,
    b: Operand,
}

/// A comparison, and the branch on its result that follows it.
#[derive(Clone, Copy)]
pub struct Test {
    a: Operand,
    b: Operand,
    when: bool,
    target: Pc,
}

/// An element of a variable, and the register or operand that its value goes to or comes from.
#[derive(Clone, Copy)]
pub struct Element<const SUBSCRIPTS: usize> {
    array: Register,
    subscripts: [Operand; SUBSCRIPTS],
    value: Operand,
}

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Quick {
    Other,
    Statement,
    Add(Arithmetic),
    Subtract(Arithmetic),
    Multiply(Arithmetic),
    Divide(Arithmetic),
    Less(Test),
    LessEqual(Test),
    Equal(Test),
    Read(Element<1>),
    ReadAt(Element<2>),
    Write(Element<1>),
    WriteAt(Element<2>),
    Move {
        to: Register,
        from: Operand,
    },
    Jump(Pc),
    ForValue {
        to: Register,
        state: Register,
    },
    /// With the `Loop` that follows it.
    ForNext {
        state: Register,
        target: Pc,
        header: Pc,
    },
    Loop(Pc),
}

impl Quick {
    pub fn for_each_of(ops: &[Op]) -> Box<[Self]> {
        ops.iter()
            .enumerate()
            .map(|(pc, op)| Self::of(op, ops.get(pc + 1)).unwrap_or(Self::Other))
            .collect()
    }

    fn of(op: &Op, next: Option<&Op>) -> Option<Self> {
        Some(match (op, next) {
            (Op::Statement, _) => Self::Statement,
            (&Op::Binary { operator, to, a, b }, _) => {
                let test = |a, b, holds: bool| match *next? {
                    Op::Branch { condition, when, target }
                        if condition == Operand::consumed(to) =>
                    {
                        Some(Test { a, b, when: when == holds, target })
                    }
                    _ => None,
                };
                match operator {
                    Binary::Add => Self::Add(Arithmetic { to, a, b }),
                    Binary::Subtract => Self::Subtract(Arithmetic { to, a, b }),
                    Binary::Multiply | Binary::ElementMultiply => {
                        Self::Multiply(Arithmetic { to, a, b })
                    }
                    Binary::Divide | Binary::ElementDivide => Self::Divide(Arithmetic { to, a, b }),
                    Binary::Less => Self::Less(test(a, b, true)?),
                    Binary::Greater => Self::Less(test(b, a, true)?),
                    Binary::LessEqual => Self::LessEqual(test(a, b, true)?),
                    Binary::GreaterEqual => Self::LessEqual(test(b, a, true)?),
                    Binary::Equal => Self::Equal(test(a, b, true)?),
                    Binary::NotEqual => Self::Equal(test(a, b, false)?),
                    _ => return None,
                }
            }
            (&Op::Index { to, base, ref path, results: Results::One }, _)
                if !base.is_consumed() =>
            {
                Self::on_element(
                    base.register()?,
                    path,
                    Operand::kept(to),
                    (Self::Read, Self::ReadAt),
                )?
            }
            (&Op::Assign { base, ref path, value: Some(value), spread: false }, _) => {
                Self::on_element(base, path, value, (Self::Write, Self::WriteAt))?
            }
            (&Op::Move { to, from } | &Op::Receive { to, from, .. }, _) => Self::Move { to, from },
            (&Op::Jump { target }, _) => Self::Jump(target),
            (&Op::ForValue { to, state }, _) => Self::ForValue { to, state },
            (&Op::ForNext { state, target }, Some(&Op::Loop { target: header })) => {
                Self::ForNext { state, target, header }
            }
            (&Op::Loop { target }, _) => Self::Loop(target),
            _ => return None,
        })
    }

    fn on_element(
        array: Register,
        path: &[Step],
        value: Operand,
        (with_one, with_two): (impl Fn(Element<1>) -> Self, impl Fn(Element<2>) -> Self),
    ) -> Option<Self> {
        let [Step { kind: StepKind::Paren(subscripts), .. }] = path else { return None };
        match subscripts[..] {
            [only] => Some(with_one(Element { array, subscripts: [only], value })),
            [row, column] => Some(with_two(Element { array, subscripts: [row, column], value })),
            _ => None,
        }
    }
}

impl Vm {
    /// Runs quick operations from `pc` on, and returns the first that needs more. They record
    /// feedback only where a compiler `LISTENS`, and stop at statements unless all `is_calm`.
    #[inline(always)]
    pub(super) fn run_quickly<const LISTENS: bool>(
        &mut self,
        function: &crate::Function,
        window: Window,
        mut pc: Pc,
        is_calm: bool,
    ) -> Pc {
        let quick = &function.quick[..];
        loop {
            let feedback = || &function.feedback[pc as usize];
            let next = match quick[pc as usize] {
                Quick::Other => None,
                Quick::Statement => is_calm.then_some(pc + 1),
                Quick::Add(it) => {
                    self.arithmetic::<LISTENS>(window, it, feedback, |a, b| a + b).map(|()| pc + 1)
                }
                Quick::Subtract(it) => {
                    self.arithmetic::<LISTENS>(window, it, feedback, |a, b| a - b).map(|()| pc + 1)
                }
                Quick::Multiply(it) => {
                    self.arithmetic::<LISTENS>(window, it, feedback, |a, b| a * b).map(|()| pc + 1)
                }
                Quick::Divide(it) => {
                    self.arithmetic::<LISTENS>(window, it, feedback, |a, b| a / b).map(|()| pc + 1)
                }
                Quick::Less(it) => {
                    self.test::<LISTENS>(window, it, &function.feedback, pc, |a, b| a < b)
                }
                Quick::LessEqual(it) => {
                    self.test::<LISTENS>(window, it, &function.feedback, pc, |a, b| a <= b)
                }
                Quick::Equal(it) => {
                    self.test::<LISTENS>(window, it, &function.feedback, pc, |a, b| a == b)
                }
                // What a compiler wants to know of arrays is left to the operation itself.
                Quick::Read(_) | Quick::ReadAt(_) | Quick::Write(_) | Quick::WriteAt(_)
                    if LISTENS =>
                {
                    None
                }
                Quick::Read(it) => self.read_double(function, window, it).map(|()| pc + 1),
                Quick::ReadAt(it) => self.read_double(function, window, it).map(|()| pc + 1),
                Quick::Write(it) => self.write_double(window, it).map(|()| pc + 1),
                Quick::WriteAt(it) => self.write_double(window, it).map(|()| pc + 1),
                Quick::Move { to, from } => self.double(window, from).and_then(|real| {
                    if LISTENS {
                        feedback().result.record_real(real);
                    }
                    self.set_double(window, to, real).map(|()| pc + 1)
                }),
                Quick::Jump(target) => Some(target),
                Quick::ForValue { to, state } => {
                    self.counter_into(window, to, state).map(|()| pc + 1)
                }
                Quick::ForNext { state, target, .. } if LISTENS => {
                    Some(jump_if(!self.advance_loop(window, state), feedback(), pc, target))
                }
                Quick::ForNext { .. } | Quick::Loop(_) if LISTENS || self.attention.is_needed() => {
                    None
                }
                Quick::ForNext { state, target, header } => {
                    Some(if self.advance_loop(window, state) { header } else { target })
                }
                Quick::Loop(header) => Some(header),
            };
            match next {
                Some(next) => pc = next,
                None => return pc,
            }
        }
    }

    #[inline(always)]
    fn double(&self, window: Window, operand: Operand) -> Option<f64> {
        if let Value::Double(real) = *self.stack.operand(window, operand) {
            Some(real)
        } else {
            None
        }
    }

    #[inline(always)]
    fn set_double(&mut self, window: Window, to: Register, real: f64) -> Option<()> {
        self.store_plain(window, to, Value::Double(real)).then_some(())
    }

    #[inline(always)]
    fn counter_into(&mut self, window: Window, to: Register, state: Register) -> Option<()> {
        match (self.stack.get(window, state), self.stack.get(window, state + for_state::SOURCE)) {
            (&Value::Double(current), Value::Undefined) => self.set_double(window, to, current),
            _ => None,
        }
    }

    #[inline(always)]
    fn arithmetic<'f, const LISTENS: bool>(
        &mut self,
        window: Window,
        Arithmetic { to, a, b }: Arithmetic,
        feedback: impl Fn() -> &'f Feedback,
        compute: impl Fn(f64, f64) -> f64,
    ) -> Option<()> {
        let result = compute(self.double(window, a)?, self.double(window, b)?);
        if LISTENS {
            feedback().inputs.iter().for_each(|seen| seen.record_tag(Tag::Double));
            feedback().result.record_real(result);
        }
        self.set_double(window, to, result)
    }

    #[inline(always)]
    fn test<const LISTENS: bool>(
        &self,
        window: Window,
        Test { a, b, when, target }: Test,
        feedback: &[Feedback],
        pc: Pc,
        holds: impl Fn(f64, f64) -> bool,
    ) -> Option<Pc> {
        let jumps = holds(self.double(window, a)?, self.double(window, b)?) == when;
        if !LISTENS {
            if jumps {
                // A branch is predicted, where a choice of values would hold up the next dispatch.
                std::hint::cold_path();
                return Some(target);
            }
            return Some(pc + 2);
        }
        let (comparison, branch) = (&feedback[pc as usize], &feedback[pc as usize + 1]);
        comparison.inputs.iter().for_each(|seen| seen.record_tag(Tag::Double));
        branch.inputs[0].record_tag(Tag::Bool);
        Some(jump_if(jumps, branch, pc + 1, target))
    }

    /// It may lie past the end of the array.
    #[inline(always)]
    fn position<const N: usize>(
        &self,
        window: Window,
        rows: usize,
        subscripts: [Operand; N],
    ) -> Option<usize> {
        let offset =
            |subscript| (small_natural(self.double(window, subscript)?)? as usize).checked_sub(1);
        match subscripts[..] {
            [row, column] => {
                Some(offset(row).filter(|&row| row < rows)? + offset(column)?.checked_mul(rows)?)
            }
            _ => offset(subscripts[0]),
        }
    }

    /// The array may turn out to be a function of scalars.
    #[inline(always)]
    fn read_double<const N: usize>(
        &mut self,
        function: &crate::Function,
        window: Window,
        element: Element<N>,
    ) -> Option<()> {
        let real = match self.stack.get(window, element.array) {
            Value::DoubleArray(array) => {
                *array.get(self.position(window, array.rows(), element.subscripts)?)?
            }
            Value::Undefined => {
                let (a, b) = (
                    self.double(window, element.subscripts[0])?,
                    self.double(window, element.subscripts[N - 1])?,
                );
                self.apply_scalar_form(function, element.array, &[a, b][..N])?
            }
            _ => return None,
        };
        self.set_double(window, element.value.index(), real)
    }

    #[inline(always)]
    fn write_double<const N: usize>(&mut self, window: Window, element: Element<N>) -> Option<()> {
        let Value::DoubleArray(array) = self.stack.get(window, element.array) else { return None };
        let (position, real) = (
            self.position(window, array.rows(), element.subscripts)?,
            self.double(window, element.value)?,
        );
        let Value::DoubleArray(array) = self.stack.get_mut(window, element.array) else {
            return None;
        };
        *array.get_unique()?.get_mut(position)? = real;
        Some(())
    }
}
