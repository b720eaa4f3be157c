//! Warnings, and the states that silence them or make them errors.

use std::fmt::Write;

use ottava_value::{Error, Result};

use crate::{Stream, Vm};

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
            states: Vec::new(),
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
        match self.warnings.state(identifier) {
            WarningState::Off => return Ok(()),
            WarningState::Error => return Err(Error::with_id(identifier, line)),
            WarningState::On => self.require_frames()?,
        }
        self.warnings.last_message = line.into();
        self.warnings.last_identifier = identifier.into();
        if self.warnings.quiet {
            return Ok(());
        }
        let mut text = format!("warning: {line}\n");
        let stack = self.stack_trace();
        if self.warnings.backtrace && line.len() == message.len() && !stack.is_empty() {
            text.push_str("warning: called from\n");
            for frame in stack {
                _ = writeln!(
                    text,
                    "    {} at line {} column {}",
                    frame.name, frame.line, frame.column
                );
            }
            text.push('\n');
        }
        self.write(Stream::Error, text.as_bytes())
    }
}
