//! Chains that lead to one existing element, such as `s(i).a{2}(k)`, without the general machinery.
//!
//! These are the chains that compiled code follows itself, so each step records what it met.

use ottava_value::{Dims, Element, ElementType, Value, with_number_type};

use crate::bytecode::{Operand, Register, Step, StepKind};
use crate::feedback::{Event, Feedback};
use crate::native::Activation;
use crate::registers::{RegisterStack, Window};
use crate::{Callee, Function, Member, ScalarForm, Slots, Vm};

#[derive(Clone, Copy)]
struct Subscripts<'a> {
    stack: &'a RegisterStack,
    window: Window,
    function: &'a Function,
}

impl Subscripts<'_> {
    /// Counted from 0. What is not a valid subscript gives something out of range.
    #[inline(always)]
    fn offset(self, operand: Operand) -> Option<usize> {
        let real = match self.stack.operand(self.window, operand) {
            &Value::Double(real) => real,
            other if other.is_counted() || !other.class().is_integer() => return None,
            integer => integer.as_real()?,
        };
        let number = real as i64;
        (number as f64 == real).then_some((number as usize).wrapping_sub(1))
    }

    #[inline(always)]
    fn position(self, dims: &Dims, count: usize, operands: &[Operand]) -> Option<usize> {
        match *operands {
            [] => None,
            [only] => self.offset(only).filter(|&offset| offset < count),
            _ => operands.iter().enumerate().rev().try_fold(0, |inner, (axis, &operand)| {
                let (offset, extent) = (self.offset(operand)?, dims.extent(axis));
                (offset < extent).then(|| inner * extent + offset)
            }),
        }
        .filter(|&position| position < count)
    }

    /// Follows one or two steps into a cell or a struct: the position among its values, and the
    /// steps that are left.
    #[inline]
    fn descend<'p>(self, container: &Value, path: &'p [Step]) -> Option<(usize, &'p [Step])> {
        let (step, rest) = path.split_first()?;
        match (container, &step.kind, rest) {
            (Value::Cell(cell), StepKind::Brace(operands), _) => {
                Some((self.position(cell.dims(), cell.len(), operands)?, rest))
            }
            (Value::Struct(records), StepKind::Field(name), _) if records.numel() == 1 => {
                Some((records.layout().position(name)?, rest))
            }
            (
                Value::Struct(records),
                StepKind::Paren(operands),
                [Step { kind: StepKind::Field(name), .. }, rest @ ..],
            ) => {
                let record = self.position(records.dims(), records.numel(), operands)?;
                let layout = records.layout();
                Some((record * layout.width() + layout.position(name)?, rest))
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn read(self, mut value: &Value, mut path: &[Step]) -> Option<Value> {
        while let Some(step) = path.first() {
            step.seen.record(value);
            if let [Step { kind: StepKind::Paren(operands), .. }] = path {
                return self.read_element(value, operands);
            }
            let Some((position, rest)) = self.descend(value, path) else {
                return self.read_property(value, path);
            };
            (value, path) = match value {
                Value::Cell(cell) => (&cell[position], rest),
                _ => (&value.as_struct()?.values()[position], rest),
            };
        }
        Some(value.clone())
    }

    #[inline(never)]
    fn read_property(self, object: &Value, path: &[Step]) -> Option<Value> {
        let [Step { kind: StepKind::Field(name), .. }, rest @ ..] = path else { return None };
        let Slots { blueprint, values } = Slots::of(object)?;
        match blueprint.member(name, self.function.source.class.as_deref())? {
            Member::Stored { slot, .. } => self.read(&values.borrow()[slot], rest),
            Member::Constant(value) => self.read(&value, rest),
            Member::Method { .. } => None,
        }
    }

    /// The class makes the assignment, so this only records what the chain meets.
    #[inline(never)]
    fn foresee_write(self, object: &Value, path: &[Step], feedback: &Feedback) {
        let is_value = Slots::of(object).is_some_and(|slots| !slots.blueprint.is_handle());
        if is_value && matches!(object, Value::Object(object) if !object.is_unique()) {
            feedback.note(Event::Copied);
        }
        if self.read_property(object, path).is_none() {
            feedback.note(Event::Grew);
        }
    }

    /// The position of an element of a dense array of numbers.
    #[inline(always)]
    fn element<T: Element>(self, array: &Value, operands: &[Operand]) -> Option<usize> {
        let array = T::stored_array(array)?;
        self.position(array.dims(), array.len(), operands)
    }

    #[inline(always)]
    fn read_element(self, array: &Value, operands: &[Operand]) -> Option<Value> {
        match array {
            Value::DoubleArray(reals) => {
                Some(Value::Double(reals[self.element::<f64>(array, operands)?]))
            }
            Value::CharArray(text) => Some(Value::Char(
                text[self.position(text.dims(), text.len(), operands)?],
                text.quote(),
            )),
            _ => self.read_other_element(array, operands),
        }
    }

    fn read_other_element(self, array: &Value, operands: &[Operand]) -> Option<Value> {
        with_number_type!(array.element_type(),
            T => Some(array.elements::<T>()?[self.element::<T>(array, operands)?].wrap_scalar()),
            _ => None)
    }

    /// Stores a scalar in an array of its own type.
    #[inline(always)]
    fn write_element<T: Element + Copy>(
        self,
        array: &mut Value,
        operands: &[Operand],
        value: &Value,
        feedback: &Feedback,
    ) -> Option<()> {
        let &[element] = value.elements::<T>()? else { return None };
        let Some(position) = self.element::<T>(array, operands) else {
            feedback.note(Event::Grew);
            return None;
        };
        let array = T::stored_array_mut(array)?;
        if array.get_unique().is_none() {
            feedback.note(Event::Copied);
        }
        array.make_mut().ok()?[position] = element;
        Some(())
    }

    #[inline(always)]
    fn write(
        self,
        mut place: &mut Value,
        mut path: &[Step],
        value: &Value,
        feedback: &Feedback,
    ) -> Option<()> {
        loop {
            let Some(step) = path.first() else {
                place.set(value.clone());
                return Some(());
            };
            step.seen.record(place);
            if let [Step { kind: StepKind::Paren(operands), .. }] = path {
                return match place {
                    Value::DoubleArray(_) => {
                        self.write_element::<f64>(place, operands, value, feedback)
                    }
                    _ => self.write_other_element(place, operands, value, feedback),
                };
            }
            let Some((position, rest)) = self.descend(place, path) else {
                match place {
                    Value::Object(_) => self.foresee_write(place, path, feedback),
                    _ => feedback.note(Event::Grew),
                }
                return None;
            };
            let (is_unique, values) = match place {
                Value::Cell(cell) => (cell.get_unique().is_some(), cell.make_mut()),
                Value::Struct(records) => (records.is_unique(), records.make_mut()),
                _ => return None,
            };
            if !is_unique {
                feedback.note(Event::Copied);
            }
            (place, path) = (&mut values.ok()?[position], rest);
        }
    }

    fn write_other_element(
        self,
        array: &mut Value,
        operands: &[Operand],
        value: &Value,
        feedback: &Feedback,
    ) -> Option<()> {
        with_number_type!(array.element_type().filter(|kind| !ElementType::is_complex(*kind)),
            T => self.write_element::<T>(array, operands, value, feedback),
            _ => None)
    }
}

impl Vm {
    /// The value at the end of a chain, if it leads to one existing element.
    #[inline(always)]
    pub(super) fn peek(&self, here: Activation, base: &Value, path: &[Step]) -> Option<Value> {
        (base.is_defined() && !matches!(base, Value::Link(_))).then_some(())?;
        self.subscripts(here).read(base, path)
    }

    #[inline(always)]
    fn subscripts<'a>(&'a self, here: Activation<'a>) -> Subscripts<'a> {
        Subscripts { stack: &self.stack, window: here.window, function: here.function }
    }

    /// Replaces an existing element, and returns whether it could.
    #[inline(always)]
    pub(super) fn poke(
        &self,
        here: Activation,
        base: &mut Value,
        path: &[Step],
        value: &Value,
        feedback: &Feedback,
    ) -> bool {
        feedback.inputs[0].record(value);
        self.subscripts(here).write(base, path, value, feedback).is_some()
    }

    /// `poke`, for a scalar and a variable that is not linked.
    #[inline(always)]
    pub(super) fn poke_register(
        &mut self,
        here: Activation,
        base: Register,
        path: &[Step],
        value: Operand,
        feedback: &Feedback,
    ) -> bool {
        let (window, value) = (here.window, self.stack.operand(here.window, value));
        if value.is_counted()
            || !value.is_defined()
            || matches!(self.stack.get(window, base), Value::Link(_))
        {
            return false;
        }
        let (value, mut variable) = (value.clone(), self.stack.take(window, base));
        let done = self.poke(here, &mut variable, path, &value, feedback);
        self.stack.get_mut(window, base).set(variable);
        std::mem::forget(value);
        done
    }

    /// A call such as `sin (x)` or `mod (a, b)`, on real scalars.
    #[inline(always)]
    pub(super) fn call_on_scalars(
        &self,
        here: Activation,
        base: Operand,
        path: &[Step],
        feedback: &Feedback,
    ) -> Option<f64> {
        let [Step { kind: StepKind::Paren(operands), .. }] = path else { return None };
        if self.stack.operand(here.window, base).is_defined() {
            return None;
        }
        let real = |&operand: &Operand| match *self.stack.operand(here.window, operand) {
            Value::Double(real) => Some(real),
            _ => None,
        };
        let ends = [real(operands.first()?)?, real(operands.last()?)?];
        let arguments = ends.get(..operands.len())?;
        let result = self.apply_scalar_form(here.function, base.index(), arguments)?;
        feedback
            .inputs
            .iter()
            .zip(arguments)
            .for_each(|(seen, &argument)| seen.record_real(argument));
        feedback.result.record_real(result);
        Some(result)
    }

    /// What the built-in that a name calls gives for real scalars, if that is simply a number.
    #[inline(always)]
    pub(super) fn apply_scalar_form(
        &self,
        function: &Function,
        name: Register,
        arguments: &[f64],
    ) -> Option<f64> {
        let Some((epoch, Callee::Builtin(builtin))) =
            *function.name_states.get(name as usize)?.callee.borrow()
        else {
            return None;
        };
        let result = match (builtin.scalar, arguments) {
            _ if epoch != self.lookup_epoch() || self.are_calls_observed() => return None,
            (ScalarForm::Unary(function), &[a]) => function(a),
            (ScalarForm::Binary(function), &[a, b]) => function(a, b),
            _ => return None,
        };
        (!result.is_nan()).then_some(result)
    }
}
