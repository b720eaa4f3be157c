//! Function handles and objects, whose behaviour a higher layer supplies.

use std::any::Any;
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use crate::{Buffer, Dims, Shared, Value};

/// What a function handle calls.
pub trait HandleTarget: Any {
    /// What `func2str` gives.
    fn text(&self) -> String;
    fn is_anonymous(&self) -> bool;
}

#[repr(C)]
pub(crate) struct HandleBody {
    pub(crate) captures: Buffer<Value>,
    /// The address of `target`, as one word for generated code to compare.
    pub(crate) identity: usize,
    target: Rc<dyn HandleTarget>,
}

#[derive(Clone)]
#[repr(transparent)]
pub struct Handle(Shared<HandleBody>);

impl Handle {
    pub fn new(target: Rc<dyn HandleTarget>, captures: Vec<Value>) -> Self {
        let identity = Rc::as_ptr(&target).addr();
        Self(Shared::new(HandleBody { captures: captures.into(), identity, target }))
    }

    pub fn target(&self) -> &Rc<dyn HandleTarget> {
        &self.0.target
    }

    pub fn captures(&self) -> &[Value] {
        &self.0.captures
    }

    /// The same for every handle with this target.
    pub fn identity(&self) -> usize {
        self.0.identity
    }

    /// Whether one is a copy of the other.
    pub fn is_same(&self, other: &Self) -> bool {
        Shared::address(&self.0) == Shared::address(&other.0)
    }
}

impl fmt::Debug for Handle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.target().text())
    }
}

/// What this layer needs to know of an object.
pub trait Instance: Any {
    fn class_name(&self) -> &str;
    fn dims(&self) -> Dims;
    /// The lines that show it, each ending in a newline and none indented for nesting.
    fn describe(&self) -> String;
}

#[repr(C)]
pub(crate) struct ObjectBody {
    /// For generated code: a word that stands for the class, and the address of the properties.
    pub(crate) class: usize,
    pub(crate) slots: usize,
    instance: Box<dyn Instance>,
}

#[derive(Clone)]
#[repr(transparent)]
pub struct Object(Shared<ObjectBody>);

impl Object {
    /// `class` is 0 if generated code cannot reach the properties.
    pub fn new(instance: impl Instance, class: usize, slots: usize) -> Self {
        Self(Shared::new(ObjectBody { class, slots, instance: Box::new(instance) }))
    }

    pub fn class_word(&self) -> usize {
        self.0.class
    }

    pub fn downcast<T: Instance>(&self) -> Option<&T> {
        (&*self.0.instance as &dyn Any).downcast_ref()
    }

    pub fn is_unique(&self) -> bool {
        Shared::is_unique(&self.0)
    }

    /// Whether one is a copy of the other.
    pub fn is_same(&self, other: &Self) -> bool {
        Shared::address(&self.0) == Shared::address(&other.0)
    }
}

impl Deref for Object {
    type Target = dyn Instance;

    fn deref(&self) -> &Self::Target {
        &*self.0.instance
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "<object {}>", self.class_name())
    }
}
