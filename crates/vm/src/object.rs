//! Objects: what the interpreter asks of a class, whether it is written in Rust or in Octave.

use std::any::Any;
use std::rc::Rc;

use ottava_value::{Dims, Instance, Object, Result, Subscript, Value, bail};

use crate::{Blueprint, Callee, Slots, Vm};

pub trait Behaviour: Any {
    fn class_name(&self) -> &str;

    fn dims(&self) -> Dims {
        Dims::SCALAR
    }

    /// The lines that show it, each ending in a newline.
    fn describe(&self) -> String {
        format!("<object {}>\n", self.class_name())
    }

    /// Whether it is, or inherits from, `class`.
    fn is_a(&self, class: &str) -> bool {
        self.class_name() == class
    }

    /// Whether indexing and assigning have no effect if they fail, as for a leaf built-in.
    fn is_leaf(&self) -> bool {
        false
    }

    /// `this(subscript)`, if it is simple and cannot fail. Otherwise [`Self::index`] decides.
    fn element(&self, _subscript: &Value) -> Option<Value> {
        None
    }

    /// As [`Self::element`], for `this(subscript) = value`.
    fn set_element(&self, _subscript: &Value, _value: &Value) -> Option<()> {
        None
    }

    /// As [`Self::element`], for a method of one further argument that changes nothing.
    fn answer(&self, _method: &str, _argument: &Value) -> Option<Value> {
        None
    }

    fn slots(&self) -> Option<Slots<'_>> {
        None
    }

    /// The class whose name this object stands for.
    fn named_class(&self) -> Option<Rc<dyn Blueprint>> {
        None
    }

    /// What a call of `name` runs when this object decides.
    fn method(&self, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
        vm.find_class_method(self.class_name(), name)
    }

    /// Whether it decides a call in which `other` comes before it.
    fn outranks(&self, _: &mut Vm, _other: &dyn Behaviour) -> bool {
        false
    }

    /// Applies a whole index chain to `this`, which holds `self`.
    fn index(&self, _: &mut Vm, this: &Value, _: &[Subscript], _nargout: usize) -> Result<Value> {
        bail!("a {} object cannot be indexed", this.class_name())
    }

    /// Assigns through a chain, or with `None` deletes. A value class returns the changed object.
    fn assign(
        &self,
        _: &mut Vm,
        this: &Value,
        _: &[Subscript],
        _value: Option<&Value>,
    ) -> Result<Option<Value>> {
        bail!("a {} object cannot be assigned into", this.class_name())
    }
}

struct Hosted(Box<dyn Behaviour>);

impl Instance for Hosted {
    fn class_name(&self) -> &str {
        self.0.class_name()
    }

    fn dims(&self) -> Dims {
        self.0.dims()
    }

    fn describe(&self) -> String {
        self.0.describe()
    }
}

pub fn new_object(behaviour: impl Behaviour) -> Value {
    let (class, slots) = behaviour.slots().map_or((0, 0), |Slots { blueprint, values }| {
        (Rc::as_ptr(&blueprint).addr(), values.borrow_mut().as_mut_ptr().expose_provenance())
    });
    Object::new(Hosted(Box::new(behaviour)), class, slots).into()
}

#[inline]
pub fn behaviour_of(value: &Value) -> Option<&dyn Behaviour> {
    let Value::Object(object) = value else { return None };
    Some(&*object.downcast::<Hosted>()?.0)
}

pub fn downcast_object<T: Behaviour>(value: &Value) -> Option<&T> {
    (behaviour_of(value)? as &dyn Any).downcast_ref()
}
