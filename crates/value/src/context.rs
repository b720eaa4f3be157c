//! What an operation on values may need from the program that runs it.

use crate::{Result, Subscript, Value};

pub trait Context {
    /// It may fail, so call it before changing anything.
    fn warn(&mut self, identifier: &str, message: &str) -> Result<()>;

    /// Applies the rest of an index chain to an object or a function handle.
    fn index_opaque(&mut self, base: &Value, path: &[Subscript], nargout: usize) -> Result<Value>;

    /// The subscript that an object stands for.
    fn object_as_subscript(&mut self, object: &Value) -> Result<Value>;

    /// Assigns through an object, or of an object into an array. `None` deletes.
    fn assign_opaque(
        &mut self,
        base: &mut Value,
        path: &[Subscript],
        value: Option<&Value>,
    ) -> Result<()>;
}
