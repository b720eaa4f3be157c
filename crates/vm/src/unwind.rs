//! From an error to the handler that takes it.

use ottava_value::{Dims, Error, Layout, Result, Struct, Value};

use crate::bytecode::{HandlerKind, Pc};
use crate::native::Activation;
use crate::{Behaviour, Vm, downcast_object, new_object};

/// What `catch` binds.
pub fn error_to_value(error: &Error) -> Value {
    if error.thrown.is_defined() {
        return error.thrown.clone();
    }
    let frames = error.stack.as_deref().unwrap_or_default();
    let fields = frames.iter().flat_map(|frame| {
        let [line, column] = [frame.line, frame.column].map(|number| Value::Double(number as f64));
        [frame.file.as_str().into(), frame.name.as_str().into(), line, column]
    });
    let layout = Layout::of(["file", "name", "line", "column"]);
    let stack = Struct::new(layout, Dims::column(frames.len()), fields.collect());
    Struct::scalar([
        ("message", error.message.as_str().into()),
        ("identifier", error.identifier.as_str().into()),
        ("stack", stack.into()),
    ])
    .into()
}

/// An error that waits for a cleanup block to end.
struct Postponed(Error);

impl Behaviour for Postponed {
    fn class_name(&self) -> &str {
        "postponed error"
    }
}

pub(crate) fn rethrow(pending: &Value) -> Result<()> {
    downcast_object::<Postponed>(pending).map_or(Ok(()), |postponed| Err(postponed.0.clone()))
}

impl Vm {
    /// Returns where the current frame goes on after an error at `pc`, if it handles it.
    #[cold]
    pub(crate) fn unwind(&mut self, here: Activation, pc: Pc, mut error: Error) -> Result<Pc> {
        self.frame_mut().pc = pc;
        self.ignored_outputs = 0;
        if error.stack.is_none() {
            error.stack = Some(self.stack_trace());
            if let Some(hook) = self.error_hook.clone() {
                hook(self, &error)?;
            }
        }
        let code = &here.function.code;
        let Some(handler) = code.handlers.iter().find(|handler| {
            handler.covers.contains(&pc)
                && (error.is_catchable() || matches!(handler.kind, HandlerKind::Cleanup(_)))
        }) else {
            return Err(error);
        };
        for register in handler.first_abandoned..code.register_count {
            self.stack.get_mut(here.window, register).set(Value::Undefined);
        }
        if error.is_catchable() {
            self.last_error = Some(error.clone());
        }
        match handler.kind {
            HandlerKind::Catch(None) => {}
            HandlerKind::Catch(Some(variable)) => {
                self.store(here, variable, error_to_value(&error))?
            }
            HandlerKind::Cleanup(pending) => {
                self.store(here, pending, new_object(Postponed(error)))?
            }
        }
        Ok(handler.target)
    }
}
