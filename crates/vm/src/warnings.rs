//! Warnings, and the states that silence them or make them errors.

use ottava_value::{Error, Result};

use crate::{Stream, Vm, traceback};

const OFF_AT_FIRST: [&str; 12] = [
    "array-as-logical",
    "array-to-scalar",
    "array-to-vector",
    "imag-to-real",
    "language-extension",
    "missing-semicolon",
    "neg-dim-as-zero",
    "separator-insert",
    "single-quote-string",
    "str-to-num",
    "mixed-string-concat",
    "variable-switch-label",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WarningState {
    On,
    Off,
    Error,
}

#[derive(Clone)]
pub struct Warnings {
    pub default: WarningState,
    /// The identifiers that differ from the default, in the order in which they were set.
    pub states: Vec<(String, WarningState)>,
    pub backtrace: bool,
    /// Warnings are recorded but not shown.
    pub quiet: bool,
    pub last_message: String,
    pub last_identifier: String,
}

impl Default for Warnings {
    fn default() -> Self {
        Self {
            default: WarningState::On,
            states: OFF_AT_FIRST.map(|name| (format!("Octave:{name}"), WarningState::Off)).into(),
            backtrace: true,
            quiet: false,
            last_message: String::new(),
            last_identifier: String::new(),
        }
    }
}

impl Warnings {
    pub fn state(&self, identifier: &str) -> WarningState {
        self.states.iter().find(|entry| entry.0 == identifier).map_or(self.default, |entry| entry.1)
    }
}

impl Vm {
    /// A message that ends in a newline gets no backtrace.
    pub(crate) fn issue_warning(&mut self, identifier: &str, message: &str) -> Result<()> {
        let line = message.strip_suffix('\n').unwrap_or(message);
        let state = self.warnings.state(identifier);
        match state {
            WarningState::Off => {}
            WarningState::Error => return Err(Error::with_id(identifier, line)),
            WarningState::On => self.require_frames()?,
        }
        line.clone_into(&mut self.warnings.last_message);
        identifier.clone_into(&mut self.warnings.last_identifier);
        if self.warnings.quiet || state == WarningState::Off {
            return Ok(());
        }
        let mut text = format!("warning: {line}\n");
        let stack = self.stack_trace();
        if self.warnings.backtrace && line.len() == message.len() && !stack.is_empty() {
            text += &traceback("warning", &stack, |_| String::new());
            text.push('\n');
        }
        self.write(Stream::Error, text.as_bytes())?;
        self.warning_hook.clone().map_or(Ok(()), |hook| hook(self, identifier))
    }
}
