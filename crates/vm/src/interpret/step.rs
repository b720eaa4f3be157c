//! The meaning of each operation, for operands of every kind.

use std::cell::RefCell;
use std::rc::Rc;

use ottava_value::ops::{self, Binary};
use ottava_value::{Context, Handle, Link, Result, Value, bail, concat, path, range};
use smallvec::SmallVec;

use super::jump_if;
use super::loops::LoopState;
use crate::bytecode::{Literal, Op, Operand, Pc, RangeOperands, Register, for_state};
use crate::call::Arguments;
use crate::feedback::Feedback;
use crate::native::Activation;
use crate::{Target, Vm, unwind};

impl Vm {
    /// Runs one operation other than `Loop` and `Return`, and returns the next.
    pub(crate) fn step(&mut self, here: Activation, pc: Pc) -> Result<Pc> {
        match self.step_plainly(here, pc) {
            Some(next) => Ok(next),
            None => self.step_generally(here, pc),
        }
    }

    #[inline(never)]
    fn step_generally(&mut self, here: Activation, pc: Pc) -> Result<Pc> {
        let op = &here.function.code.ops[pc as usize];
        let feedback = &here.function.feedback[pc as usize];
        if let Some(target) = op.target() {
            let taken = self.decide(here, op, feedback)?;
            return Ok(jump_if(taken, feedback, pc, target));
        }
        match *op {
            Op::Index { .. } => self.index(here, pc)?,
            Op::Assign { .. } => self.assign(here, pc)?,

            Op::Unary { .. } | Op::Binary { .. }
                if self.step_in_transposed_product(here, pc)? => {}
            Op::Binary { operator, to, a, b }
                if self.reuse_operand(here, feedback, operator, to, a, b) => {}
            Op::Statement => self.attend()?,
            Op::Clear { register } => {
                self.stack.get_mut(here.window, register).set(Value::Undefined)
            }
            Op::EndFor { state } => drop(self.stack.take(here.window, state + for_state::SOURCE)),
            Op::CountPlaces { total, count, base, ref path } => {
                let value = self.fetch(here, Operand::kept(base));
                let places = self
                    .with_subscripts(here, path, |vm, path| path::count_places(vm, &value, path))?;
                let so_far = self.stack.get(here.window, total).as_real().unwrap_or(0.0);
                self.store(here, total, Value::Double(so_far + places as f64))?;
                self.store(here, count, places.into())?;
            }
            Op::TakeResults { to, from, count } => self.take_results(here, to, from, count)?,
            Op::Rethrow { pending } => unwind::rethrow(self.stack.get(here.window, pending))?,
            Op::Show { register } => {
                let value = self.read(here, Operand::kept(register))?;
                self.show(&here.function.code.names[register as usize], &value)?;
            }
            Op::Answer { ans, value, variable, prints } => {
                self.answer(here, ans, value, variable, prints)?
            }
            Op::Enclose { environment, inherited, total } => {
                self.enclose(here, environment, inherited as usize, total as usize)?;
            }
            Op::Share { register, environment, slot } => {
                self.share(here, register, environment, slot as usize)
            }
            Op::Define { ref function } => {
                self.require_frames()?;
                self.define_function(function.clone());
            }
            Op::Fail { ref message } => bail!("{message}"),
            _ => {
                let value = self.compute(here, op, feedback)?;

                feedback.result.record(&value);
                let to = op.written().next().expect("the remaining operations have a result");
                self.complete(here, op, to, value)?;
            }
        }
        Ok(pc + 1)
    }

    fn compute(&mut self, here: Activation, op: &Op, feedback: &Feedback) -> Result<Value> {
        match *op {
            Op::Move { from, .. } => Self::assignable(self.read(here, from)?),
            Op::Receive { from, number, .. } => match self.read(here, from)? {
                Value::Undefined => bail!("element number {number} undefined in return list"),
                value => Ok(value),
            },
            Op::Unary { operator, operand, .. } => {
                let mut operands = [self.read_defined(here, operand)?];
                feedback.inputs[0].record(&operands[0]);
                match self.find_method(operator.function_name(), &operands)? {
                    Some(method) => self.invoke(&method, &mut operands, 1),
                    None => ops::unary(operator, &operands[0]),
                }
            }
            Op::Binary { operator, a, b, .. } => {
                let mut operands = [self.read_defined(here, a)?, self.read_defined(here, b)?];
                feedback.inputs.iter().zip(&operands).for_each(|(seen, value)| seen.record(value));
                match self.find_method(operator.function_name(), &operands)? {
                    Some(method) => self.invoke(&method, &mut operands, 1),
                    None => ops::binary(self, operator, &operands[0], &operands[1]),
                }
            }
            Op::Range { range, .. } => {
                let (start, step, limit) = self.range_operands(here, range, feedback)?;
                let mut operands: Arguments =
                    [&start].into_iter().chain(&step).chain([&limit]).cloned().collect();
                match self.find_method("colon", &operands)? {
                    Some(method) => self.invoke(&method, &mut operands, 1),
                    None => range::colon(&start, step.as_ref(), &limit),
                }
            }
            Op::Matrix { to, ref literal } => {
                let (mut values, row_lengths) = self.literal(here, literal)?;
                values.iter().for_each(|value| feedback.inputs[0].record(value));
                if values.len() > 1 && values.iter().any(|value| matches!(value, Value::Object(_)))
                {
                    return self.concatenate_objects(&values, &row_lengths);
                }
                if literal.elements.first() == Some(&Operand::kept(to))
                    && let Some(append) = concat::Append::of(&values, &row_lengths)
                {
                    return self.append_to_variable(here, to, append, &mut values);
                }
                concat::matrix_literal(self, &values, &row_lengths)
            }
            Op::Cell { ref literal, .. } => {
                let (values, row_lengths) = self.literal(here, literal)?;
                concat::cell_literal(&values, &row_lengths)
            }
            Op::End { ref candidates, .. } => self.end(here, candidates, feedback),
            Op::NamedHandle { ref name, ref last, .. } => self.named_handle(here, name, last),
            Op::Closure { ref target, ref captures, .. } => {
                let values =
                    captures.iter().map(|&register| self.fetch(here, Operand::kept(register)));
                Ok(Handle::new(target.clone(), values.collect()).into())
            }
            Op::ForValue { state, .. } => {
                feedback.inputs[0].record(self.stack.get(here.window, state + for_state::SOURCE));
                self.loop_value(here, state)
            }
            _ => unreachable!("{op:?} computes no value"),
        }
    }

    /// Returns whether the operation jumps.
    fn decide(&mut self, here: Activation, op: &Op, feedback: &Feedback) -> Result<bool> {
        let (state, started) = match *op {
            Op::Branch { condition, when, .. } => {
                let truth = self.truth(here, condition, feedback)?;
                self.consume_all(here, op);
                return Ok(truth == when);
            }
            Op::ShortCircuit { operand, when, .. } => {
                let value = self.read_defined(here, operand)?;
                feedback.inputs[0].record(&value);
                let decided = value.is_scalar() && self.truth(here, operand, feedback)? == when;
                if decided {
                    self.consume_all(here, op);
                }
                return Ok(decided);
            }
            Op::Case { subject, label, .. } => {
                let operands = [self.read_defined(here, subject)?, self.read_defined(here, label)?];
                feedback.inputs.iter().zip(&operands).for_each(|(seen, value)| seen.record(value));
                let matches = match &operands {
                    [subject @ Value::Object(_), label] => self.object_matches(subject, label)?,
                    [subject, label] => ops::matches_case(subject, label)?,
                };
                self.consume_all(here, op);
                return Ok(!matches);
            }
            Op::IfDefined { register, .. } => {
                let value = self.stack.get(here.window, register);
                return Ok(value.is_defined() && value.as_text() != Some(b":"));
            }
            Op::Global { register, .. } => {
                let link = self.global(&here.function.code.names[register as usize]);
                return self.link(here, register, link);
            }
            Op::Persistent { register, slot, .. } => {
                if here.function.borrows_workspace() {
                    self.warn("", "ignoring a persistent declaration outside a function")?;
                    return Ok(true);
                }
                let known = here.function.persistents.borrow()[slot as usize].clone();
                let link = match (known, self.persistent_hook) {
                    (Some(link), _) => link,
                    (None, Some(hook)) => {
                        self.require_frames()?;
                        hook(self, here.function, slot as usize)?
                    }
                    (None, None) => Link::new(RefCell::default()),
                };
                here.function.persistents.borrow_mut()[slot as usize] = Some(link.clone());
                return self.link(here, register, link);
            }
            Op::ForNext { state, .. } => return Ok(!self.advance_loop(here.window, state)),
            Op::ForRange { state, range, .. } => {
                let (start, step, limit) = self.range_operands(here, range, feedback)?;
                (state, self.loop_over_range(&start, step.as_ref(), &limit)?)
            }
            Op::ForEach { state, values, .. } => {
                let values = self.read_defined(here, values)?;
                feedback.inputs[0].record(&values);
                (state, LoopState::over(values)?)
            }
            Op::ForFields { state, record, .. } => {
                (state, LoopState::over_fields(&self.read_defined(here, record)?)?)
            }
            _ => return Ok(true),
        };
        let is_empty = started.is_empty();
        if !is_empty {
            feedback.result.record(started.source());
        }
        self.consume_all(here, op);
        self.start_loop(here.window, state, started);
        Ok(is_empty)
    }

    fn truth(&mut self, here: Activation, operand: Operand, feedback: &Feedback) -> Result<bool> {
        let mut value = [self.read(here, operand)?];
        feedback.inputs[0].record(&value[0]);
        if !value[0].is_defined() {
            bail!("undefined value used in conditional expression");
        }
        match self.find_method("logical", &value)? {
            None if matches!(value[0], Value::List(_)) => Ok(false),
            Some(method) => ops::is_true(&self.invoke(&method, &mut value, 1)?),
            None => ops::is_true(&value[0]),
        }
    }

    /// Computes an element-wise result in the storage of an operand that is about to be released.
    fn reuse_operand(
        &mut self,
        here: Activation,
        feedback: &Feedback,
        operator: Binary,
        to: Register,
        a: Operand,
        b: Operand,
    ) -> bool {
        let window = here.window;
        for (reused, other, swapped) in [(a, b, false), (b, a, true)] {
            let is_dying = reused.is_consumed() || reused == Operand::kept(to);
            let is_array = |value: &Value| value.is_counted() && !matches!(value, Value::Link(_));
            if !is_dying
                || reused.register() == other.register()
                || !is_array(self.stack.operand(window, reused))
            {
                continue;
            }
            let (mut target, other_value) =
                (self.stack.take(window, reused.index()), self.fetch(here, other));
            if other_value.is_defined()
                && ops::binary_in_place(operator, &mut target, &other_value, swapped)
            {
                feedback.inputs[usize::from(swapped)].record(&target);
                feedback.inputs[usize::from(!swapped)].record(&other_value);
                feedback.result.record(&target);
                self.stack.consume(window, other);
                self.put_back(here, to, target);
                return true;
            }
            self.stack.get_mut(window, reused.index()).set(target);
        }
        false
    }

    fn range_operands(
        &mut self,
        here: Activation,
        range: RangeOperands,
        feedback: &Feedback,
    ) -> Result<(Value, Option<Value>, Value)> {
        let start = self.read_defined(here, range.start)?;
        let step = range.step.map(|step| self.read_defined(here, step)).transpose()?;
        let limit = self.read_defined(here, range.limit)?;
        [&start].into_iter().chain(&step).for_each(|value| feedback.inputs[0].record(value));
        feedback.inputs[1].record(&limit);
        if [&start, &limit].into_iter().chain(&step).any(Value::is_complex) {
            let message = "imaginary part of complex colon arguments is ignored";
            self.warn("Octave:colon-complex-argument", message)?;
        }
        Ok((start, step, limit))
    }

    fn literal(
        &mut self,
        here: Activation,
        literal: &Literal,
    ) -> Result<(Arguments, SmallVec<[usize; 4]>)> {
        let (mut values, mut row_lengths) = (Arguments::new(), SmallVec::new());
        let mut elements = &literal.elements[..];
        for &length in &literal.row_lengths {
            let before = values.len();
            self.gather(here, &elements[..length], &mut values)?;
            elements = &elements[length..];
            row_lengths.push(values.len() - before);
        }
        Ok((values, row_lengths))
    }

    /// The first of `values` is the variable's, which gives up its own reference to it.
    fn append_to_variable(
        &mut self,
        here: Activation,
        variable: Register,
        append: concat::Append,
        values: &mut [Value],
    ) -> Result<Value> {
        drop(self.take_variable(here, variable));
        let mut grown = std::mem::take(&mut values[0]);
        if let Err(error) = append.apply(&mut grown, &values[1..]) {
            self.put_back(here, variable, grown);
            return Err(error);
        }
        Ok(grown)
    }

    fn concatenate_objects(
        &mut self,
        mut values: &[Value],
        row_lengths: &[usize],
    ) -> Result<Value> {
        let mut join = |name: &str, parts: &[Value]| match parts {
            [only] => Ok(only.clone()),
            _ => self.call_named(name, parts, 1),
        };
        let mut rows = Vec::new();
        for &length in row_lengths {
            rows.push(join("horzcat", &values[..length])?);
            values = &values[length..];
        }
        join("vertcat", &rows)
    }

    fn take_results(
        &mut self,
        here: Activation,
        to: Register,
        from: Register,
        count: Operand,
    ) -> Result<()> {
        let count = self.stack.operand(here.window, count).as_real().unwrap_or(0.0) as usize;
        if count == 0 {
            return self.store(here, to, Value::list(Vec::new()));
        }
        let all = self.stack.get(here.window, from).members();
        if count > 1 && (all.len() < count || !all[..count].iter().all(Value::is_defined)) {
            bail!("some elements undefined in return list");
        }
        let (taken, rest) = all.split_at(count.min(all.len()));
        let taken = if count == 1 && taken.is_empty() {
            Value::Undefined
        } else {
            Value::list(taken.to_vec())
        };
        let rest = Value::list(rest.to_vec());
        self.store(here, from, rest)?;
        self.store(here, to, taken)
    }

    /// A handle is made anew only if the name has come to mean something else, so that compiled
    /// code sees one target.
    fn named_handle(
        &mut self,
        here: Activation,
        name: &Rc<str>,
        last: &RefCell<Option<Handle>>,
    ) -> Result<Value> {
        let callee = match here.function.registers.get(name) {
            Some(&register) => self.callee_of(here.function, register)?,
            None => self.find_function_from(&here.function.source, name)?,
        };
        if callee.is_none()
            && let Some(bound) = self.handle_to_method(&here.function.source, name)?
        {
            return Ok(bound);
        }
        let is_current = |handle: &Handle| matches!(Target::of(handle), Target::Named { callee: old, .. } if *old == callee);
        let handle = last
            .take()
            .filter(is_current)
            .map_or_else(|| self.handle_to(name.clone(), callee.clone()), Ok)?;
        last.replace(Some(handle.clone()).filter(|handle| handle.captures().is_empty()));
        Ok(handle.into())
    }

    fn answer(
        &mut self,
        here: Activation,
        ans: Register,
        result: Operand,
        variable: Option<Register>,
        prints: bool,
    ) -> Result<()> {
        if prints {
            self.require_frames()?;
        }
        let value = self.stack.take(here.window, result.index());
        let variable =
            variable.filter(|&register| self.stack.get(here.window, register).is_defined());
        for member in value.members().iter().filter(|member| member.is_defined()) {
            if variable.is_none() {
                self.store(here, ans, member.clone())?;
            }
            if prints {
                self.show(&here.function.code.names[variable.unwrap_or(ans) as usize], member)?;
            }
        }
        Ok(())
    }

    /// Declares a variable global or persistent, and returns whether it had been initialised.
    fn link(&mut self, here: Activation, register: Register, link: Link) -> Result<bool> {
        let local = Some(self.stack.get(here.window, register).clone())
            .filter(|local| local.is_defined() && !matches!(local, Value::Link(_)));
        if local.is_some() {
            let name = &here.function.code.names[register as usize];
            let message = format!("'{name}' was a local variable before it was declared");
            self.warn("Octave:global-local-conflict", &message)?;
        }
        let initialised = link.borrow().is_defined() || local.is_some();
        if !link.borrow().is_defined() {
            link.replace(local.unwrap_or_else(Value::empty));
        }
        self.stack.get_mut(here.window, register).set(Value::Link(link));
        Ok(initialised)
    }
}
