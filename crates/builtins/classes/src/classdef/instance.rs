//! One object of a classdef class.

use std::cell::RefCell;
use std::rc::Rc;

use ottava_value::{Buffer, Cell, Handle, Result, Subscript, Value, bail, path};
use ottava_vm::{Behaviour, Callee, Function, Slots, Target, Vm, downcast_object, new_object};

use super::array::InstanceArray;
use super::defaults::describe_properties;
use super::{Body, Class};
use crate::overloads::{UserObject, call_along, is_only_owner, overloadable_indexing};

pub(crate) struct Instance {
    pub(super) class: Rc<Class>,
    /// A `Buffer` frees a long linked list without deep recursion.
    values: RefCell<Buffer<Value>>,
    /// Which member of an enumeration it is.
    pub(super) member: Option<usize>,
    /// It is the copy that `delete` methods receive.
    is_dying: bool,
}

impl Instance {
    pub(super) fn new(class: Rc<Class>, values: Vec<Value>, member: Option<usize>) -> Self {
        Self { class, values: RefCell::new(values.into()), member, is_dying: false }
    }

    pub(super) fn stored(&self, slot: usize) -> Value {
        self.values.borrow()[slot].clone()
    }

    /// The value of a property, whoever asks.
    pub(super) fn get(&self, vm: &mut Vm, this: &Value, slot: usize) -> Result<Value> {
        let property = &self.class.properties[slot];
        match unless_running(vm, &property.getter)? {
            Some(getter) => match vm.call_function(getter, &[], &mut [this.clone()], 1)? {
                Value::Undefined => bail!("get.{}: the function gave no value", property.name),
                value => Ok(value),
            },
            None if property.is_constant => property.initial_value(vm),
            None => Ok(self.stored(slot)),
        }
    }

    fn write_property(
        &self,
        vm: &mut Vm,
        this: &Value,
        slot: usize,
        rest: &[Subscript],
        value: Option<&Value>,
    ) -> Result<Option<Value>> {
        let property = &self.class.properties[slot];
        let setter = unless_running(vm, &property.setter)?;
        let is_stored = unless_running(vm, &property.getter)?.is_none() && !property.is_constant;
        let mut held = Value::Undefined;
        if !rest.is_empty() {
            held = self.get(vm, this, slot)?;
            // Changing what a handle refers to does not change the property that holds it.
            if is_handle(&held) {
                property.check_readable(vm)?;
                return path::write(vm, &mut held, rest, value).map(|()| None);
            }
        }
        property.check_writable(vm)?;
        let is_plain = setter.is_none() && is_stored && property.validator.is_none();
        if is_plain && (self.class.is_handle || is_only_owner(this)) {
            // With the object's own reference gone, the value can change in place.
            held = std::mem::replace(&mut self.values.borrow_mut()[slot], Value::Bool(false));
            let outcome = path::write_within(vm, &mut held, rest, value);
            self.values.borrow_mut()[slot] = held;
            return outcome.map(|()| None);
        }
        path::write_within(vm, &mut held, rest, value)?;
        if let Some(validator) = &property.validator {
            held = vm.call_function(validator, &[], &mut [held], 1)?;
        }
        match setter {
            Some(setter) if self.class.is_handle => {
                vm.call_function(setter, &[], &mut [this.clone(), held], 0).map(|_| None)
            }
            Some(setter) => match vm.call_function(setter, &[], &mut [this.clone(), held], 1)? {
                Value::Undefined => bail!("set.{}: the function gave no object", property.name),
                changed => Ok(Some(changed)),
            },
            None if self.class.is_handle => {
                self.values.borrow_mut()[slot] = held;
                Ok(None)
            }
            None => {
                let mut values = self.values.borrow().to_vec();
                values[slot] = held;
                Ok(Some(new_object(Self::new(self.class.clone(), values, self.member))))
            }
        }
    }

    fn as_array(&self, this: &Value) -> InstanceArray {
        InstanceArray::new(&self.class, Cell::scalar(this.clone()))
    }
}

/// Within a property's own `get.` or `set.` function, the stored value is meant.
fn unless_running<'a>(
    vm: &Vm,
    accessor: &'a Option<Rc<Function>>,
) -> Result<Option<&'a Rc<Function>>> {
    let Some(accessor) = accessor else { return Ok(None) };
    vm.require_frames()?;
    Ok((!Rc::ptr_eq(accessor, &vm.frame().function)).then_some(accessor))
}

fn is_handle(value: &Value) -> bool {
    ottava_vm::behaviour_of(value).is_some_and(|object| object.is_a("handle")) && value.is_scalar()
}

impl Behaviour for Instance {
    fn class_name(&self) -> &str {
        &self.class.name
    }

    fn describe(&self) -> String {
        let constant = |slot: usize| self.class.properties[slot].known_constant();
        describe_properties(self, |slot| constant(slot).unwrap_or_else(|| self.stored(slot)))
    }

    fn is_a(&self, class: &str) -> bool {
        self.class.is_a(class)
    }

    fn method(&self, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
        self.class.dispatch(vm, name)
    }

    fn slots(&self) -> Option<Slots<'_>> {
        self.member.is_none().then(|| Slots { blueprint: self.class.clone(), values: &self.values })
    }

    /// A plain public property needs no frames, and everything else asks for them first.
    fn is_leaf(&self) -> bool {
        true
    }

    fn outranks(&self, _: &mut Vm, other: &dyn Behaviour) -> bool {
        self.class.outranks(other.class_name())
    }

    overloadable_indexing!();
}

impl UserObject for Instance {
    fn read(&self, vm: &mut Vm, this: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        let [Subscript::Field(name), rest @ ..] = chain else {
            return self.as_array(this).read(vm, this, chain, wanted);
        };
        let Some(slot) = self.class.slot(name) else {
            return self.class.call_method(vm, Some(this), name, rest, wanted);
        };
        self.class.properties[slot].check_readable(vm)?;
        let value = self.get(vm, this, slot)?;
        if rest.is_empty() { Ok(value) } else { path::read(vm, &value, rest, wanted) }
    }

    fn write(
        &self,
        vm: &mut Vm,
        this: &Value,
        chain: &[Subscript],
        value: Option<&Value>,
    ) -> Result<Option<Value>> {
        let [Subscript::Field(name), rest @ ..] = chain else {
            vm.require_frames()?;
            return self.as_array(this).write(vm, this, chain, value);
        };
        match (self.class.slot(name), value) {
            (None, _) => bail!("subsasgn: unknown property: {name}"),
            (_, Some(Value::List(_))) if rest.is_empty() => bail!("a property takes one value"),
            (Some(slot), _) => self.write_property(vm, this, slot, rest, value),
        }
    }
}

impl Class {
    /// `object.name (...)`, or with no object `Class.name (...)`.
    pub(super) fn call_method(
        &self,
        vm: &mut Vm,
        object: Option<&Value>,
        name: &str,
        chain: &[Subscript],
        wanted: usize,
    ) -> Result<Value> {
        let Some(method) = self.methods.get(name) else {
            bail!("subsref: unknown method or property: {name}");
        };
        let is_static = method.attributes.has("Static");
        if object.is_none() && !is_static {
            bail!("method '{name}' is not static");
        }
        vm.require_frames()?;
        let callee = method.callee(vm)?;
        call_along(vm, object.filter(|_| !is_static), chain, wanted, |vm, arguments, wanted| {
            vm.invoke(&callee, arguments, wanted)
        })
    }

    /// Its own `delete` method, and then those of its ancestors.
    fn destructors(&self, found: &mut Vec<Rc<Function>>) {
        if let Some(Body::Inline(function)) = self.methods.get("delete").map(|method| &method.body)
            && !found.iter().any(|known| Rc::ptr_eq(known, function))
        {
            found.push(function.clone());
        }
        self.parents.iter().for_each(|parent| parent.destructors(found));
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        let Some(queue) = self.class.cleanups.get().filter(|_| !self.is_dying) else { return };
        let mut last = Self::new(self.class.clone(), self.values.get_mut().take(), self.member);
        last.is_dying = true;
        let (last, mut destructors) = (new_object(last), Vec::new());
        self.class.destructors(&mut destructors);
        if destructors.is_empty() {
            queue.push("delete".into(), vec![last.clone()]);
        }
        for function in destructors {
            // Under a name that no method has, the call is not dispatched again.
            let target =
                Target::Named { name: "".into(), callee: Some(Callee::Function(function)) };
            queue.push(Handle::new(Rc::new(target), Vec::new()).into(), vec![last.clone()]);
        }
    }
}

pub(super) fn instance_of(value: &Value) -> Option<&Instance> {
    downcast_object(value)
}
