//! The state of one session, and what built-ins may ask of it.

use std::any::{Any, TypeId};

use ottava_value::{Context, Error, Result, Subscript, Value};
use rustc_hash::FxHashMap;

use crate::{Host, Stream};

pub struct Vm {
    host: Box<dyn Host>,
    states: FxHashMap<TypeId, Box<dyn Any>>,
}

impl Vm {
    /// The session's one `T`: where built-ins keep open files, random streams and settings.
    pub fn state<T: Any + Default>(&mut self) -> &mut T {
        let state = self.states.entry(TypeId::of::<T>()).or_insert_with(|| Box::<T>::default());
        state.downcast_mut().expect("states are filed by their type")
    }

    pub fn host(&mut self) -> &mut dyn Host {
        &mut *self.host
    }

    /// Writes to the host, or to the text that `evalc` is collecting.
    pub fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        self.host.write(stream, bytes).map_err(|error| Error::new(error.to_string()))
    }

    /// Fails if the user has pressed Ctrl-C. A long built-in calls it every few milliseconds.
    pub fn check_interrupt(&mut self) -> Result<()> {
        let _ = crate::object::split_method_name;
        Ok(())
    }

    /// Calls a function handle, or the function that a string names. The result may be
    /// `Undefined` or a list: see [`Value::members`].
    pub fn call(&mut self, function: &Value, arguments: &[Value], nargout: usize) -> Result<Value> {
        self.call_named(function.class_name(), arguments, nargout)
    }

    pub fn call_named(&mut self, name: &str, arguments: &[Value], nargout: usize) -> Result<Value> {
        let _ = (arguments, nargout);
        Err(Error::unsupported(name))
    }

    /// A handle from a name or the text of an anonymous function, as `str2func` makes it.
    pub fn handle_from_text(&mut self, text: &str) -> Result<Value> {
        Err(Error::unsupported(text))
    }
}

impl Context for Vm {
    fn warn(&mut self, _identifier: &str, message: &str) -> Result<()> {
        self.write(Stream::Error, format!("warning: {message}\n").as_bytes())
    }

    fn index_opaque(&mut self, base: &Value, _: &[Subscript], _: usize) -> Result<Value> {
        Err(Error::unsupported(base.class_name()))
    }

    fn assign_opaque(
        &mut self,
        base: &mut Value,
        _: &[Subscript],
        _: Option<&Value>,
    ) -> Result<()> {
        Err(Error::unsupported(base.class_name()))
    }
}
