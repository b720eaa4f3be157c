//! What can be known of a class beforehand, so that using its objects needs no search and no frames.
//!
//! `caller` is the class to which the code belongs. `None` as an answer only means that the general
//! path must decide.

use std::cell::RefCell;
use std::rc::Rc;

use ottava_value::{Buffer, Value};

use crate::{Function, Vm, behaviour_of};

pub trait Blueprint {
    /// Whether copies of an object are the same object.
    fn is_handle(&self) -> bool;

    /// What `object.name` means.
    fn member(&self, name: &str, caller: Option<&str>) -> Option<Member>;

    /// Whether it takes the call `name (object)`.
    fn has_method(&self, name: &str) -> bool;

    /// What that call runs.
    fn method(&self, name: &str, caller: Option<&str>) -> Option<Rc<Function>>;

    /// The object that its constructor starts from, and that function, if nothing else has to run.
    fn constructor(self: Rc<Self>, caller: Option<&str>) -> Option<(Value, Rc<Function>)>;

    fn object_of(self: Rc<Self>, values: Vec<Value>) -> Value;
}

pub enum Member {
    /// A property that is read, and perhaps written, with no code running.
    Stored {
        slot: usize,
        is_writable: bool,
    },
    Constant(Value),
    Method {
        function: Rc<Function>,
        is_static: bool,
    },
}

/// The properties of an object. They never move, as generated code has their address.
pub struct Slots<'a> {
    pub blueprint: Rc<dyn Blueprint>,
    pub values: &'a RefCell<Buffer<Value>>,
}

impl<'a> Slots<'a> {
    pub fn of(object: &'a Value) -> Option<Self> {
        behaviour_of(object)?.slots()
    }

    /// Another object, even if the class is a handle.
    pub fn copy(self) -> Value {
        self.blueprint.object_of(self.values.borrow().to_vec())
    }
}

impl Vm {
    /// From now on, an object that is not a call's first may decide it.
    pub fn rank_classes(&mut self) {
        if !std::mem::replace(&mut self.has_ranked_classes, true) {
            self.discard_all_native_code();
        }
    }

    pub fn has_ranked_classes(&self) -> bool {
        self.has_ranked_classes
    }
}
