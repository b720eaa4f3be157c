//! Errors, and the other reasons for which a program unwinds.

use std::fmt;
use std::ops::{Deref, DerefMut};

use crate::{Dims, Value};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Returns an error with a formatted message, and optionally an identifier:
/// `bail!(id = "Octave:some-id", "{name}: text")`.
#[macro_export]
macro_rules! bail {
    (id = $identifier:expr, $($format:tt)*) => {
        return Err($crate::Error::with_id($identifier, format!($($format)*)))
    };
    ($($format:tt)*) => {
        return Err($crate::Error::new(format!($($format)*)))
    };
}

#[derive(Clone, Debug)]
pub struct Error(Box<ErrorData>);

#[derive(Clone, Debug, Default)]
pub struct ErrorData {
    pub kind: ErrorKind,
    pub identifier: String,
    pub message: String,
    /// Innermost first. The interpreter fills it in where the error first meets a frame.
    pub stack: Option<Vec<StackFrame>>,
    /// The message ended in a newline, which asks for no traceback.
    pub quiet: bool,
    /// The object that was thrown, if any.
    pub thrown: Value,
    /// The message starts with `index `, which the name of the indexed variable should replace.
    pub wants_variable_name: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ErrorKind {
    /// The only kind that `try` catches.
    #[default]
    Error,
    Interrupt,
    Exit(i32),
    /// Native code has not built its frames. Nothing has been done yet: the interpreter will
    /// build them and repeat the operation.
    NeedsFrames,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StackFrame {
    pub file: String,
    pub name: String,
    pub line: i64,
    pub column: i64,
}

impl Error {
    pub const UNDEFINED: &str = "Octave:undefined-function";

    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self::with_id("", message)
    }

    #[cold]
    pub fn with_id(identifier: impl Into<String>, message: impl Into<String>) -> Self {
        let (identifier, message) = (identifier.into(), message.into());
        Self(Box::new(ErrorData { identifier, message, ..ErrorData::default() }))
    }

    #[cold]
    pub fn of_kind(kind: ErrorKind) -> Self {
        Self(Box::new(ErrorData { kind, ..ErrorData::default() }))
    }

    /// Something that GNU Octave has and Ottava lacks.
    #[cold]
    pub fn unsupported(what: impl fmt::Display) -> Self {
        Self::with_id(Self::UNDEFINED, format!("{what} is not yet implemented in Ottava"))
    }

    #[cold]
    pub fn out_of_memory() -> Self {
        Self::with_id("Octave:out-of-memory", "out of memory or dimension too large")
    }

    /// The operands of `operation` have sizes that do not go together.
    #[cold]
    pub fn nonconformant(operation: &str, a: &Dims, b: &Dims) -> Self {
        let message = format!("{operation}: nonconformant arguments (op1 is {a}, op2 is {b})");
        Self::with_id("Octave:nonconformant-args", message)
    }

    pub fn is_catchable(&self) -> bool {
        self.kind == ErrorKind::Error
    }

    /// Turns `index (7): ...` into `name(7): ...`.
    pub fn naming_variable(mut self, name: &str) -> Self {
        if std::mem::take(&mut self.wants_variable_name)
            && let Some(rest) = self.message.strip_prefix("index ")
        {
            self.message = format!("{name}{rest}");
        }
        self
    }
}

impl Deref for Error {
    type Target = ErrorData;

    fn deref(&self) -> &ErrorData {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut ErrorData {
        &mut self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
