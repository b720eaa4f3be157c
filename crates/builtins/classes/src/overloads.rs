//! Indexing an object, through its class's `subsref` and `subsasgn` or without them.

use std::rc::Rc;

use ottava_value::{Result, Subscript, Value, bail, path};
use ottava_vm::{Behaviour, Callee, Vm, downcast_object};

use crate::classdef::{Instance, InstanceArray};
use crate::folder::FolderObject;
use crate::subscripts::to_struct;

/// An object whose class is written in Octave. These methods ignore its overloads.
pub(crate) trait UserObject: Behaviour {
    fn read(&self, vm: &mut Vm, this: &Value, chain: &[Subscript], wanted: usize) -> Result<Value>;

    /// As [`Behaviour::assign`].
    fn write(
        &self,
        vm: &mut Vm,
        this: &Value,
        chain: &[Subscript],
        value: Option<&Value>,
    ) -> Result<Option<Value>>;
}

pub(crate) fn user_object(value: &Value) -> Option<&dyn UserObject> {
    let instance = downcast_object::<Instance>(value).map(|one| one as &dyn UserObject);
    instance
        .or_else(|| Some(downcast_object::<InstanceArray>(value)?))
        .or_else(|| Some(downcast_object::<FolderObject>(value)?))
}

/// The class to which the running code belongs.
pub(crate) fn calling_class(vm: &Vm) -> Result<Option<Rc<str>>> {
    vm.require_frames()?;
    Ok(vm.frame().function.source.class.clone())
}

/// A class's own code, and that of its ancestors, indexes without the overloads.
fn overload(object: &dyn UserObject, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
    let Some(method) = object.method(vm, name)? else { return Ok(None) };
    let is_own = calling_class(vm)?.is_some_and(|class| object.is_a(&class));
    Ok((!is_own).then_some(method))
}

pub(crate) fn index(
    object: &dyn UserObject,
    vm: &mut Vm,
    this: &Value,
    chain: &[Subscript],
    wanted: usize,
) -> Result<Value> {
    let Some(method) = overload(object, vm, "subsref")? else {
        return object.read(vm, this, chain, wanted);
    };
    let wanted = if wanted > 1 { wanted } else { count_results(vm, this, chain)?.max(wanted) };
    let is_accepted = !matches!(&method, Callee::Function(f) if !f.accepts_outputs(wanted));
    vm.invoke(&method, &mut [this.clone(), to_struct(chain)], if is_accepted { wanted } else { 1 })
}

/// The length of the list that `chain` gives, by the class's `numel` if that takes subscripts.
fn count_results(vm: &mut Vm, this: &Value, chain: &[Subscript]) -> Result<usize> {
    let subscripts = match *chain {
        [Subscript::Brace(subscripts), ..]
        | [Subscript::Paren(subscripts), Subscript::Field(_), ..] => subscripts,
        [Subscript::Field(_), ..] => &[],
        _ => return Ok(0),
    };
    let mut arguments = [this.members(), subscripts].concat();
    let numel = match vm.find_method("numel", this.members())? {
        Some(Callee::Function(own)) if own.accepts_inputs(arguments.len()) => Callee::Function(own),
        _ if subscripts.is_empty() => return Ok(0),
        _ => vm
            .find_builtin("numel")
            .map(Callee::Builtin)
            .ok_or_else(|| vm.undefined_error("numel"))?,
    };
    Ok(vm.invoke(&numel, &mut arguments, 1)?.as_real().map_or(1, |count| count as usize))
}

pub(crate) fn assign(
    object: &dyn UserObject,
    vm: &mut Vm,
    this: &Value,
    chain: &[Subscript],
    value: Option<&Value>,
) -> Result<Option<Value>> {
    let Some(method) = overload(object, vm, "subsasgn")? else {
        return object.write(vm, this, chain, value);
    };
    let mut arguments = vec![this.clone(), to_struct(chain)];
    arguments.extend_from_slice(value.cloned().unwrap_or_else(Value::empty).members());
    match vm.invoke(&method, &mut arguments, 1)? {
        Value::Undefined => bail!("the subsasgn method of {} gave no result", object.class_name()),
        changed => Ok(Some(changed)),
    }
}

/// The two methods of [`Behaviour`] that every [`UserObject`] has alike.
macro_rules! overloadable_indexing {
    () => {
        fn index(&self, vm: &mut Vm, this: &Value, chain: &[Subscript], n: usize) -> Result<Value> {
            crate::overloads::index(self, vm, this, chain, n)
        }

        fn assign(
            &self,
            vm: &mut Vm,
            this: &Value,
            chain: &[Subscript],
            value: Option<&Value>,
        ) -> Result<Option<Value>> {
            crate::overloads::assign(self, vm, this, chain, value)
        }
    };
}
pub(crate) use overloadable_indexing;

/// Calls with `leading` and then the arguments that `chain` starts with, if it does, and applies
/// the rest of the chain to the result.
pub(crate) fn call_along(
    vm: &mut Vm,
    leading: Option<&Value>,
    chain: &[Subscript],
    wanted: usize,
    call: impl FnOnce(&mut Vm, &mut [Value], usize) -> Result<Value>,
) -> Result<Value> {
    let (given, rest) = match chain {
        [Subscript::Paren(given), rest @ ..] => (*given, rest),
        _ => (&[][..], chain),
    };
    let mut arguments: Vec<Value> = leading.into_iter().chain(given).cloned().collect();
    if rest.is_empty() {
        return call(vm, &mut arguments, wanted);
    }
    let result = call(vm, &mut arguments, 1)?;
    path::read(vm, &result, rest, wanted)
}

/// Whether a change to the object can be seen only through this value.
pub(crate) fn is_only_owner(this: &Value) -> bool {
    matches!(this, Value::Object(object) if object.is_unique())
}
