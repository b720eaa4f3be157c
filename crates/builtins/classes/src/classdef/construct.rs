//! Making objects.

use std::rc::Rc;

use ottava_value::{Result, Value, bail};
use ottava_vm::{Vm, downcast_object, new_object};

use super::{Body, Class, Instance};

impl Class {
    pub(super) fn construct(
        self: &Rc<Self>,
        vm: &mut Vm,
        arguments: &mut [Value],
    ) -> Result<Value> {
        if self.is_abstract() {
            bail!("cannot instantiate object for abstract class '{}'", self.name);
        }
        if !self.enumeration.is_empty() {
            return self.find_member(vm, arguments);
        }
        if let Some(constructor) = &self.constructor {
            constructor.callee(vm)?;
        }
        let blank = self.blank(vm, None)?;
        self.initialise(vm, blank, arguments)
    }

    pub(super) fn blank(self: &Rc<Self>, vm: &mut Vm, member: Option<usize>) -> Result<Value> {
        let mut values = Vec::with_capacity(self.properties.len());
        for property in &self.properties {
            // A constant is read from the class, and may itself be an object of the class.
            values.push(if property.is_constant {
                Value::Undefined
            } else {
                property.initial_value(vm)?
            });
        }
        if self.has_destructor() {
            self.cleanups.get_or_init(|| vm.cleanup_queue());
        }
        Ok(new_object(Instance::new(self.clone(), values, member)))
    }

    /// Runs the constructors of the parents that this class's does not call itself, and then its.
    pub(super) fn initialise(
        &self,
        vm: &mut Vm,
        mut object: Value,
        arguments: &mut [Value],
    ) -> Result<Value> {
        let constructor = match self.constructor.as_deref().map(|method| &method.body) {
            Some(Body::Inline(function)) => Some(function),
            _ => None,
        };
        let Some(constructor) = constructor else {
            return match &self.parents[..] {
                [parent] => parent.initialise(vm, object, arguments),
                _ if !arguments.is_empty() => {
                    bail!("{}: function called with too many inputs", self.name)
                }
                parents => {
                    parents.iter().try_fold(object, |so_far, p| p.initialise(vm, so_far, &mut []))
                }
            };
        };
        let output = &constructor.code.names[constructor.signature.outputs[0] as usize];
        for parent in &self.parents {
            if !constructor.registers.contains_key(&*format!("{output}@{}", parent.name)) {
                object = parent.initialise(vm, object, &mut [])?;
            }
        }
        let made = vm.call_function(constructor, &[object], arguments, 1)?;
        if downcast_object::<Instance>(&made).is_none() {
            bail!("the constructor of {} must give an object of its class", self.name);
        }
        Ok(made)
    }
}
