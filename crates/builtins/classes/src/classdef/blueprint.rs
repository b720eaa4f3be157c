//! The uses of a class that need no code of its own to run first.

use std::rc::Rc;

use ottava_value::Value;
use ottava_vm::bytecode::{Op, Step, StepKind};
use ottava_vm::{Blueprint, Function, Member, new_object};

use super::{Access, Body, Class, Instance, Method, Property};

impl Class {
    /// As [`Access::allows`], where that needs no other class to be looked up.
    fn surely_allows(&self, access: &Access, owner: &str, caller: Option<&str>) -> bool {
        match (access, caller) {
            (Access::Public, _) => true,
            (Access::Immutable, _) | (_, None) => false,
            (_, Some(caller)) if caller == owner => true,
            (Access::Protected, Some(caller)) => self.descends_through(caller, owner),
            _ => false,
        }
    }

    fn descends_through(&self, middle: &str, ancestor: &str) -> bool {
        *self.name == *middle && self.is_a(ancestor)
            || self.parents.iter().any(|parent| parent.descends_through(middle, ancestor))
    }

    fn overloads(&self, method: &str, caller: Option<&str>) -> bool {
        self.has_method(method) && !caller.is_some_and(|caller| self.is_a(caller))
    }

    fn plain_body(&self, method: &Method, caller: Option<&str>) -> Option<Rc<Function>> {
        let Body::Inline(function) = &method.body else { return None };
        self.surely_allows(&method.attributes.get_access, &method.owner, caller)
            .then(|| function.clone())
    }
}

impl Blueprint for Class {
    fn is_handle(&self) -> bool {
        self.is_handle
    }

    fn member(&self, name: &str, caller: Option<&str>) -> Option<Member> {
        if self.overloads("subsref", caller) {
            return None;
        }
        let Some(slot) = self.slot(name) else {
            let method = self.methods.get(name)?;
            let is_static = method.attributes.has("Static");
            return Some(Member::Method { function: self.plain_body(method, caller)?, is_static });
        };
        let property = &self.properties[slot];
        let allows = |access| self.surely_allows(access, &property.owner, caller);
        if property.getter.is_some() || !allows(&property.attributes.get_access) {
            return None;
        }
        if property.is_constant {
            return property.known_constant().map(Member::Constant);
        }
        let is_writable = property.setter.is_none()
            && property.validator.is_none()
            && allows(&property.attributes.set_access)
            && !self.overloads("subsasgn", caller);
        Some(Member::Stored { slot, is_writable })
    }

    fn has_method(&self, name: &str) -> bool {
        self.methods.contains_key(name)
    }

    fn method(&self, name: &str, caller: Option<&str>) -> Option<Rc<Function>> {
        self.plain_body(self.methods.get(name)?, caller)
    }

    fn constructor(self: Rc<Self>, caller: Option<&str>) -> Option<(Value, Rc<Function>)> {
        let function = self.plain_body(self.constructor.as_ref()?, caller)?;
        let is_plain = self.parents.is_empty()
            && self.enumeration.is_empty()
            && !self.is_abstract()
            && !self.has_destructor()
            && only_sets_properties(&function);
        let values = self.properties.iter().map(|property| property.known_start());
        let values = values.collect::<Option<_>>().filter(|_| is_plain)?;
        Some((self.object_of(values), function))
    }

    fn object_of(self: Rc<Self>, values: Vec<Value>) -> Value {
        new_object(Instance::new(self, values, None))
    }
}

impl Property {
    /// What a new object holds, unless that has still to be computed.
    fn known_start(&self) -> Option<Value> {
        match &self.default {
            _ if self.is_constant => Some(Value::Undefined),
            Some(default) => default.value.borrow().clone(),
            None => Some(Value::empty()),
        }
    }
}

/// Then what it gives is sure to be an object.
fn only_sets_properties(constructor: &Function) -> bool {
    let object = constructor.signature.outputs[0];
    constructor.code.ops.iter().all(|op| match op {
        Op::Assign { path, .. }
            if matches!(path[..], [Step { kind: StepKind::Field(_), .. }, ..]) =>
        {
            true
        }
        _ => op.written().all(|written| written != object),
    })
}
