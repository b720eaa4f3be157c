//! What the names `Class`, `method@Class` and `?Class` stand for.

use std::rc::Rc;

use ottava_value::{Cell, Dims, Result, Subscript, Value, bail, path};
use ottava_vm::{Behaviour, Blueprint, Callee, Vm, downcast_object, new_object};

use super::Class;
use super::meta::Meta;
use crate::overloads::{call_along, calling_class};

pub(crate) fn find_class(vm: &mut Vm, name: &str) -> Result<Option<Rc<Class>>> {
    let Some(Callee::Object(found)) = vm.find_global_function(name)? else { return Ok(None) };
    Ok(downcast_object::<ClassReference>(&found).map(|reference| reference.0.clone()))
}

pub(super) fn require_class(vm: &mut Vm, name: &str) -> Result<Rc<Class>> {
    find_class(vm, name)?.map_or_else(|| bail!("class not found: {name}"), Ok)
}

/// Takes the calls of a constructor, and the uses of static methods and constants.
pub(super) struct ClassReference(pub(super) Rc<Class>);

impl Behaviour for ClassReference {
    fn class_name(&self) -> &str {
        &self.0.name
    }

    fn named_class(&self) -> Option<Rc<dyn Blueprint>> {
        Some(self.0.clone())
    }

    fn index(&self, vm: &mut Vm, _: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        let class = &self.0;
        let [Subscript::Field(name), rest @ ..] = chain else {
            return call_along(vm, None, chain, wanted, |vm, arguments, _| {
                class.construct(vm, arguments)
            });
        };
        let value = if let Some(slot) = class.slot(name) {
            let property = &class.properties[slot];
            if !property.is_constant {
                bail!("property '{name}' is not constant");
            }
            property.check_readable(vm)?;
            property.initial_value(vm)?
        } else if let Some(number) = class.enumeration.iter().position(|one| *one.name == **name) {
            class.member(vm, number)?
        } else if *name == "empty" && !class.methods.contains_key("empty") {
            return call_along(vm, None, rest, wanted, |vm, extents, _| {
                empty_array(vm, class, extents)
            });
        } else {
            return class.call_method(vm, None, name, rest, wanted);
        };
        path::read(vm, &value, rest, wanted)
    }
}

fn empty_array(vm: &mut Vm, class: &Rc<Class>, extents: &[Value]) -> Result<Value> {
    let dims =
        if extents.is_empty() { Dims::EMPTY } else { vm.call_named("false", extents, 1)?.dims() };
    if dims.numel() != 0 {
        bail!("{}.empty: at least one extent must be 0", class.name);
    }
    class.array(&Cell::padded(dims)?.into())
}

pub(super) fn special_name(name: &str) -> Value {
    new_object(Special(name.into()))
}

/// `method@Class`, `object@Class` in a constructor, or `?Class`.
struct Special(String);

impl Behaviour for Special {
    fn class_name(&self) -> &str {
        &self.0
    }

    fn index(&self, vm: &mut Vm, _: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        let Some((member, ancestor)) = self.0.split_once('@') else {
            let class = new_object(Meta::Class(require_class(vm, &self.0[1..])?));
            return path::read(vm, &class, chain, wanted);
        };
        let Some(caller) = calling_class(vm)? else {
            bail!("'{}' can only be called from methods or constructors", self.0);
        };
        let caller = require_class(vm, &caller)?;
        if *caller.name == *ancestor || !caller.is_a(ancestor) {
            bail!("no superclass named '{ancestor}' found for class '{}'", caller.name);
        }
        call_along(vm, None, chain, wanted, |vm, arguments, wanted| {
            call_ancestor(vm, member, ancestor, arguments, wanted)
        })
    }
}

fn call_ancestor(
    vm: &mut Vm,
    member: &str,
    ancestor: &str,
    arguments: &mut [Value],
    wanted: usize,
) -> Result<Value> {
    let workspace = vm.workspace();
    let function = vm.frames()[workspace.0].function.clone();
    let is_output = |&register: &u32| *function.code.names[register as usize] == *member;
    let object =
        function.signature.captures.iter().any(is_output).then(|| vm.variable(workspace, member));
    match (object.flatten(), ancestor) {
        (object, "handle") => Ok(object.filter(|_| wanted > 0).unwrap_or_default()),
        (Some(object), _) => {
            let object = require_class(vm, ancestor)?.initialise(vm, object, arguments)?;
            vm.set_variable(workspace, member, object.clone());
            Ok(if wanted > 0 { object } else { Value::Undefined })
        }
        (None, _) => match require_class(vm, ancestor)?.methods.get(member) {
            Some(method) => {
                let callee = method.callee(vm)?;
                vm.invoke(&callee, arguments, wanted)
            }
            None => bail!("no method '{member}' found in superclass '{ancestor}'"),
        },
    }
}
