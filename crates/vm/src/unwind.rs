//! From an error to the handler that takes it.

use ottava_value::{Dims, Error, Layout, Result, StackFrame, Struct, Subscript, Value};

use crate::bytecode::{HandlerKind, Pc};
use crate::native::Activation;
use crate::{Behaviour, Vm, downcast_object, new_object};

/// The functions that a caught error has as methods, although it is a struct.
pub const ERROR_METHODS: [&str; 5] = ["addCause", "getReport", "rethrow", "throw", "throwAsCaller"];

/// Whether the chain calls one of [`ERROR_METHODS`] on a caught error.
pub(crate) fn is_error_method_call(base: &Value, path: &[Subscript]) -> bool {
    let (Value::Struct(record), [Subscript::Field(name), ..]) = (base, path) else { return false };
    ERROR_METHODS.contains(name)
        && record.field(name).is_none()
        && ["message", "identifier", "stack"].iter().all(|field| record.field(field).is_some())
}

/// What `catch` binds.
pub fn error_to_value(error: &Error) -> Value {
    if error.thrown.is_defined() {
        return error.thrown.clone();
    }
    Struct::scalar([
        ("message", error.message.as_str().into()),
        ("identifier", error.identifier.as_str().into()),
        ("stack", stack_to_value(error.stack.as_deref().unwrap_or_default())),
    ])
    .into()
}

pub fn stack_to_value(frames: &[StackFrame]) -> Value {
    let fields = frames.iter().flat_map(|frame| {
        let [line, column] = [frame.line, frame.column].map(|number| Value::Double(number as f64));
        [frame.file.as_str().into(), frame.name.as_str().into(), line, column]
    });
    let layout = Layout::of(["file", "name", "line", "column"]);
    Struct::new(layout, Dims::column(frames.len()), fields.collect()).into()
}

/// The lines that follow a report of this `kind`, each place as `describe` ends it. A run of
/// recursive calls is shown once.
pub fn traceback(kind: &str, frames: &[StackFrame], describe: fn(&StackFrame) -> String) -> String {
    if frames.is_empty() {
        return String::new();
    }
    let lines = frames.chunk_by(PartialEq::eq).map(|run| {
        let frame @ StackFrame { name, line, column, .. } = &run[0];
        format!("    {name} at line {line} column {column}{}\n", describe(frame))
    });
    format!("{kind}: called from\n{}", lines.collect::<String>())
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
            error.stack = Some(self.error_trace());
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
