//! The commonest operations on text, containers and short arrays, with their operands left in place.
//!
//! The general forms copy their operands, since they may call Octave code or expand a list, and for
//! small values that takes longer than the operation does. These forms do neither. Each records the
//! same feedback as the general one, or gives `None` and has changed no register.

use ottava_value::ops::{self, Binary, Unary};
use ottava_value::{Array, Cell, Dims, Value, concat, index, memory, range};

use super::jump_if;
use crate::bytecode::{
    EndCandidate, Literal, Op, Operand, Pc, RangeOperands, Register, Results, Step, StepKind,
};
use crate::feedback::{Event, Feedback};
use crate::native::Activation;
use crate::registers::Window;
use crate::{Vm, behaviour_of};

#[inline(always)]
fn is_plain(value: &Value) -> bool {
    !matches!(value, Value::Undefined | Value::List(_) | Value::Link(_))
}

impl Vm {
    #[inline]
    pub(super) fn step_plainly(&mut self, here: Activation, pc: Pc) -> Option<Pc> {
        let (feedback, window) = (&here.function.feedback[pc as usize], here.window);
        match here.function.code.ops[pc as usize] {
            Op::Binary { operator, to, a, b } => {
                self.short_binary(window, feedback, operator, to, [a, b])
            }
            Op::Unary { operator, to, operand } => {
                self.short_unary(window, feedback, operator, to, operand)
            }
            Op::Range { to, range } => self.plain_range(window, feedback, to, range),
            Op::Matrix { to, ref literal } => self.vector_literal(window, feedback, to, literal),
            Op::Cell { to, ref literal } => self.row_of_cells(window, feedback, to, literal),
            Op::End { to, ref candidates } => self.plain_end(here, feedback, to, candidates),
            Op::Index { to, base, ref path, results: Results::One | Results::Inherited } => {
                self.plain_index(here, feedback, to, base, path)
            }
            Op::Assign { base, ref path, value: Some(value), spread: false } => {
                self.plain_assignment(window, feedback, base, path, value)
            }
            Op::Case { subject, label, target } => {
                let matches = self.text_matches(window, feedback, subject, label)?;
                feedback.note(Event::Plain);
                return Some(jump_if(!matches, feedback, pc, target));
            }
            _ => None,
        }
        .inspect(|()| feedback.note(Event::Plain))
        .map(|()| pc + 1)
    }

    #[inline(always)]
    fn plain(&self, window: Window, operand: Operand) -> Option<&Value> {
        Some(self.stack.operand(window, operand)).filter(|value| is_plain(value))
    }

    #[inline(always)]
    fn conclude(
        &mut self,
        window: Window,
        feedback: &Feedback,
        operands: &[Operand],
        to: Register,
        value: Value,
    ) {
        feedback.result.record(&value);
        operands.iter().for_each(|&operand| self.stack.consume(window, operand));
        match self.stack.get_mut(window, to) {
            Value::Link(link) => drop(link.replace(value)),
            slot => slot.set(value),
        }
    }

    fn short_binary(
        &mut self,
        window: Window,
        feedback: &Feedback,
        operator: Binary,
        to: Register,
        operands: [Operand; 2],
    ) -> Option<()> {
        let [a, b] = operands.map(|operand| self.stack.operand(window, operand));
        let result = ops::binary_on_short_arrays(operator, a, b)?;
        feedback.inputs[0].record(a);
        feedback.inputs[1].record(b);
        self.conclude(window, feedback, &operands, to, result);
        Some(())
    }

    fn short_unary(
        &mut self,
        window: Window,
        feedback: &Feedback,
        operator: Unary,
        to: Register,
        operand: Operand,
    ) -> Option<()> {
        let result = ops::unary_on_short_array(operator, self.stack.operand(window, operand))?;
        feedback.inputs[0].record(self.stack.operand(window, operand));
        self.conclude(window, feedback, &[operand], to, result);
        Some(())
    }

    fn plain_range(
        &mut self,
        window: Window,
        feedback: &Feedback,
        to: Register,
        RangeOperands { start, step, limit }: RangeOperands,
    ) -> Option<()> {
        let value = |operand: Operand| self.stack.operand(window, operand);
        let result = range::of_doubles(value(start), step.map(value), value(limit))?;
        [start].into_iter().chain(step).for_each(|bound| feedback.inputs[0].record(value(bound)));
        feedback.inputs[1].record(value(limit));
        self.conclude(window, feedback, &[start, step.unwrap_or(start), limit], to, result);
        Some(())
    }

    fn vector_literal(
        &mut self,
        window: Window,
        feedback: &Feedback,
        to: Register,
        literal: &Literal,
    ) -> Option<()> {
        let (&first, rest) = literal.elements.split_first()?;
        let (is_row, grows) = (literal.row_lengths.len() == 1, first == Operand::kept(to));
        (is_row || !grows && literal.row_lengths.iter().all(|&length| length == 1)).then_some(())?;
        let extended = grows.then(|| self.extended(window, feedback, to, rest));
        let parts = literal.elements.iter().map(|&part| self.stack.operand(window, part));
        let vector = match extended.flatten() {
            Some(row) => row,
            None if is_row => concat::join_rows(parts.clone())?,
            None => concat::join_columns(parts.clone())?,
        };
        parts.filter(|part| part.is_defined()).for_each(|part| feedback.inputs[0].record(part));
        self.conclude(window, feedback, &literal.elements, to, vector);
        Some(())
    }

    /// Takes the row out of its register, if it can be extended in place.
    #[inline]
    fn extended(
        &mut self,
        window: Window,
        feedback: &Feedback,
        variable: Register,
        more: &[Operand],
    ) -> Option<Value> {
        feedback.inputs[0].record(self.plain(window, Operand::kept(variable))?);
        let mut row = self.stack.take(window, variable);
        if concat::extend_row(&mut row, more.iter().map(|&part| self.stack.operand(window, part)))
            .is_some()
        {
            return Some(row);
        }
        self.stack.get_mut(window, variable).set(row);
        None
    }

    fn row_of_cells(
        &mut self,
        window: Window,
        feedback: &Feedback,
        to: Register,
        literal: &Literal,
    ) -> Option<()> {
        let members = literal.elements.iter().map(|&member| self.stack.operand(window, member));
        if !matches!(literal.row_lengths[..], [length] if length > 0)
            || !members.clone().all(is_plain)
        {
            return None;
        }
        let cell = Cell::row(members.cloned().collect());
        self.conclude(window, feedback, &literal.elements, to, cell.into());
        Some(())
    }

    fn plain_end(
        &mut self,
        here: Activation,
        feedback: &Feedback,
        to: Register,
        candidates: &[EndCandidate],
    ) -> Option<()> {
        let &EndCandidate { base, ref prefix, position, count } = candidates.first()?;
        let array = self.peek(here, self.plain(here.window, base)?, prefix)?;
        let extent = match (&array, count) {
            (Value::Object(_), _) => return None,
            (_, 1) => array.numel(),
            _ => array.dims().subscript_extent(position as usize, count as usize),
        };
        feedback.inputs[0].record(&array);
        self.conclude(here.window, feedback, &[], to, extent.into());
        Some(())
    }

    fn plain_index(
        &mut self,
        here: Activation,
        feedback: &Feedback,
        to: Register,
        base: Operand,
        path: &[Step],
    ) -> Option<()> {
        use StepKind::{DynamicField, Field, Paren};
        let (window, container) = (here.window, self.stack.operand(here.window, base));
        let (first, last) = (path.first()?, path.last()?);
        let operands = last.kind.operands();
        let operand = |position: usize| self.plain(window, operands[position]);
        let value = match (container, &first.kind, &last.kind, path.len(), operands.len()) {
            (Value::Struct(records), Paren(_), _, 1, 1) => {
                let position =
                    index::single_position(records.dims(), std::slice::from_ref(operand(0)?))?;
                index::element(container, position).ok()?
            }
            (Value::Struct(records), DynamicField(_), _, 1, 1) if records.numel() == 1 => {
                records.field(str::from_utf8(operand(0)?.as_text()?).ok()?)?.clone()
            }
            (
                Value::DoubleArray(_) | Value::CharArray(_) | Value::BoolArray(_) | Value::Cell(_),
                Paren(_),
                _,
                1,
                1 | 2,
            ) => {
                let second = operands.get(1).map(|&second| self.stack.operand(window, second));
                index::read_short(container, operand(0)?, second)?
            }
            (Value::Object(_), Paren(_), _, 1, 1) => {
                behaviour_of(container)?.element(operand(0)?)?
            }
            (Value::Object(_), Field(name), Paren(_), 2, 1) => {
                behaviour_of(container)?.answer(name, operand(0)?)?
            }
            (Value::Undefined, Paren(_), _, 1, 2) if !self.are_calls_observed() => {
                let name = here.function.code.names.get(base.index() as usize)?;
                let answer = behaviour_of(operand(0)?)?.answer(name, operand(1)?)?;
                feedback.inputs[0].record(operand(0)?);
                feedback.inputs[1].record(operand(1)?);
                answer
            }
            _ => return None,
        };
        if container.is_defined() {
            first.seen.record(container);
        }
        self.stack.consume(window, base);
        self.conclude(window, feedback, operands, to, value);
        Some(())
    }

    fn plain_assignment(
        &mut self,
        window: Window,
        feedback: &Feedback,
        base: Register,
        path: &[Step],
        value: Operand,
    ) -> Option<()> {
        let [step] = path else { return None };
        if self.write_short(window, feedback, base, step, value).is_some() {
            return Some(());
        }
        let &[subscript] = step.kind.operands() else { return None };
        match (self.stack.get(window, base), &step.kind) {
            (Value::Object(_), StepKind::Paren(_))
            | (Value::Struct(_), StepKind::DynamicField(_))
            | (Value::Cell(_), StepKind::Brace(_)) => {}
            (Value::Double(_) | Value::DoubleArray(_), StepKind::Paren(_)) => {
                return self.start_row(window, feedback, base, step, value);
            }
            _ => return None,
        }
        let mut container = self.stack.take(window, base);
        let operands = self.plain(window, subscript).zip(self.plain(window, value));
        let stored = operands.and_then(|(subscript, value)| {
            store_in(&mut container, subscript, value)?;
            feedback.inputs[0].record(value);
            Some(())
        });
        if stored.is_some() {
            step.seen.record(&container);
            feedback.result.record(&container);
            feedback.note(Event::Grew);
            [subscript, value].into_iter().for_each(|operand| self.stack.consume(window, operand));
        }
        self.stack.get_mut(window, base).set(container);
        stored
    }

    fn write_short(
        &mut self,
        window: Window,
        feedback: &Feedback,
        base: Register,
        step: &Step,
        value: Operand,
    ) -> Option<()> {
        let StepKind::Paren(operands) = &step.kind else { return None };
        let (first, second) = operands.split_first().filter(|_| operands.len() <= 2)?;
        let mut array = self.stack.take(window, base);
        let (before, operand) = (memory::payload_word(&array), |&operand: &Operand| {
            self.stack.operand(window, operand)
        });
        let written = index::write_short(
            &mut array,
            operand(first),
            second.first().map(operand),
            operand(&value),
        );
        if written.is_some() {
            step.seen.record(&array);
            feedback.inputs[0].record(operand(&value));
            feedback.result.record(&array);
            if memory::payload_word(&array) != before {
                feedback.note(Event::Copied);
            }
            operands
                .iter()
                .chain([&value])
                .for_each(|&operand| self.stack.consume(window, operand));
        }
        self.stack.get_mut(window, base).set(array);
        written
    }

    /// `x(end + 1) = value`, where `x` is a scalar or `[]`.
    fn start_row(
        &mut self,
        window: Window,
        feedback: &Feedback,
        base: Register,
        step: &Step,
        value: Operand,
    ) -> Option<()> {
        let (old, operands) = (self.stack.get(window, base), [step.kind.operands()[0], value]);
        let [subscript, new] = operands.map(|operand| self.stack.operand(window, operand));
        let row = match (old, subscript, new) {
            (&Value::Double(first), Value::Double(2.0), &Value::Double(second)) => {
                Array::collect(Dims::row(2), [first, second]).ok()?.into()
            }
            (Value::DoubleArray(old), Value::Double(1.0), &Value::Double(first))
                if old.dims().is(0, 0) =>
            {
                Value::Double(first)
            }
            _ => return None,
        };
        step.seen.record(old);
        feedback.inputs[0].record(new);
        feedback.note(Event::Grew);
        self.conclude(window, feedback, &operands, base, row);
        Some(())
    }

    fn text_matches(
        &mut self,
        window: Window,
        feedback: &Feedback,
        subject: Operand,
        label: Operand,
    ) -> Option<bool> {
        let (a, b) = (self.stack.operand(window, subject), self.stack.operand(window, label));
        let (first, second) = (a.as_text()?, b.as_text().filter(|text| !text.is_empty())?);
        let matches = first == second;
        feedback.inputs[0].record(a);
        feedback.inputs[1].record(b);
        self.stack.consume(window, label);
        Some(matches)
    }
}

/// Stores in an object, in a field that exists, or just past the end of a row of cells.
#[inline]
fn store_in(container: &mut Value, subscript: &Value, value: &Value) -> Option<()> {
    match (&mut *container, subscript) {
        (Value::Struct(records), name) if records.numel() == 1 => {
            let position = records.layout().position(str::from_utf8(name.as_text()?).ok()?)?;
            records.make_mut().ok()?[position].set(value.clone());
            Some(())
        }
        (Value::Cell(cell), &Value::Double(place))
            if place == (cell.len() + 1) as f64 && cell.dims().is_row() =>
        {
            let push = |dims: &mut Dims, values: &mut Vec<Value>| {
                values.try_reserve(1).ok()?;
                values.push(value.clone());
                *dims = Dims::row(values.len());
                Some(())
            };
            cell.edit(push).ok()?
        }
        _ => behaviour_of(container)?.set_element(subscript, value),
    }
}
