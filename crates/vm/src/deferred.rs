//! Calls that are made when a value is released: `onCleanup`, and settings changed with "local".

use ottava_value::Value;

use crate::{Behaviour, CleanupQueue, Vm, new_object};

struct Deferred {
    function: Value,
    arguments: Vec<Value>,
    queue: CleanupQueue,
}

impl Behaviour for Deferred {
    fn class_name(&self) -> &str {
        "onCleanup"
    }

    fn describe(&self) -> String {
        match &self.function {
            Value::Function(handle) if handle.target().is_anonymous() => {
                format!("onCleanup ({handle:?})\n")
            }
            Value::Function(handle) => format!("onCleanup (@{handle:?})\n"),
            _ => "onCleanup\n".into(),
        }
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        self.queue.push(std::mem::take(&mut self.function), std::mem::take(&mut self.arguments));
    }
}

impl Vm {
    /// An object that makes the call when its last copy is released.
    pub fn call_on_release(&mut self, function: Value, arguments: Vec<Value>) -> Value {
        new_object(Deferred { function, arguments, queue: self.cleanup_queue() })
    }
}
