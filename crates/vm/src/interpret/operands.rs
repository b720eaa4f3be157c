//! Reading operands and storing results, whatever the registers hold.

use ottava_value::{Result, Value, bail};

use crate::Vm;
use crate::bytecode::{Op, Operand, Register};
use crate::call::Arguments;
use crate::native::Activation;

impl Vm {
    /// The value of a variable, a temporary or a constant; `Undefined` for a function's name.
    #[inline]
    pub(super) fn fetch(&self, here: Activation, operand: Operand) -> Value {
        match self.stack.operand(here.window, operand) {
            Value::Link(link) => {
                let value = link.borrow().clone();
                here.function.name_states[operand.index() as usize].linked.record(&value);
                value
            }
            value => value.clone(),
        }
    }

    /// As `fetch`, but a name that is not a variable is called.
    #[inline]
    pub(super) fn read(&mut self, here: Activation, operand: Operand) -> Result<Value> {
        let value = self.fetch(here, operand);
        match operand.register() {
            Some(register) if !value.is_defined() && here.function.code.is_named(register) => {
                self.call_without_arguments(here, register)
            }
            _ => Ok(value),
        }
    }

    #[cold]
    fn call_without_arguments(&mut self, here: Activation, register: Register) -> Result<Value> {
        self.require_frames()?;
        match self.callee_of(here.function, register)? {
            Some(callee) => self.invoke(&callee, &mut [], 1),
            None => Err(self.undefined_error(&here.function.code.names[register as usize])),
        }
    }

    #[inline]
    pub(super) fn read_defined(&mut self, here: Activation, operand: Operand) -> Result<Value> {
        let value = self.read(here, operand)?;
        if !value.is_defined() {
            bail!("value used in an expression is undefined");
        }
        Ok(value)
    }

    /// Appends the operands, with the members of a list in its place.
    #[inline]
    pub(super) fn gather(
        &mut self,
        here: Activation,
        operands: &[Operand],
        into: &mut Arguments,
    ) -> Result<()> {
        for &operand in operands {
            match self.read(here, operand)? {
                Value::List(members) => into.extend(members.iter().cloned()),
                Value::Undefined => {}
                value => into.push(value),
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn consume_all(&mut self, here: Activation, op: &Op) {
        op.for_each_operand(|operand| self.stack.consume(here.window, operand));
    }

    /// What an assignment takes from a result: the first of a list.
    #[inline]
    pub(super) fn assignable(value: Value) -> Result<Value> {
        match value {
            Value::Undefined => bail!("value on right hand side of assignment is undefined"),
            Value::List(members) => match members.first() {
                Some(first) => Self::assignable(first.clone()),
                None => bail!("invalid number of elements on RHS of assignment"),
            },
            value => Ok(value),
        }
    }

    #[inline]
    pub(crate) fn store(&mut self, here: Activation, to: Register, mut value: Value) -> Result<()> {
        if here.function.code.is_named(to) {
            value = Self::assignable(value)?;
        }
        match self.stack.get_mut(here.window, to) {
            Value::Link(link) => drop(link.replace(value)),
            slot => slot.set(value),
        }
        Ok(())
    }

    /// Ends an operation that has succeeded: releases its temporaries and stores its result.
    #[inline]
    pub(super) fn complete(
        &mut self,
        here: Activation,
        op: &Op,
        to: Register,
        mut value: Value,
    ) -> Result<()> {
        if here.function.code.is_named(to) {
            value = Self::assignable(value)?;
        }
        self.consume_all(here, op);
        self.store(here, to, value)
    }

    /// Moves a variable's value out for changing in place. `put_back` must follow.
    pub(super) fn take_variable(&mut self, here: Activation, register: Register) -> Value {
        match self.stack.get_mut(here.window, register) {
            Value::Link(link) => {
                here.function.name_states[register as usize].linked.record(&link.borrow());
                link.take()
            }
            slot => std::mem::take(slot),
        }
    }

    pub(super) fn put_back(&mut self, here: Activation, register: Register, value: Value) {
        match self.stack.get_mut(here.window, register) {
            Value::Link(link) => drop(link.replace(value)),
            slot => slot.set(value),
        }
    }
}
