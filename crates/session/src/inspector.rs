//! A look into a session that is waiting: between two commands, or stopped in the debugger.

use std::path::Path;

use ottava_language::{self as language, Vocabulary};
use ottava_value::{Subscript, path};
use ottava_vm::{Assistant, FunctionKind, Vm};

use crate::{Error, Result, StackFrame, Value, Workspace};

pub struct Inspector<'vm> {
    pub(crate) vm: &'vm mut Vm,
}

/// A function or a script that is under way.
pub struct Call {
    pub place: StackFrame,
    pub workspace: Workspace,
    /// Its file is part of the standard library, and so may not exist on disk.
    pub is_in_library: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completeness {
    Complete,
    Incomplete,
    Invalid,
}

impl Inspector<'_> {
    /// Innermost first.
    pub fn calls(&self) -> Vec<Call> {
        let frames = self.vm.frames().iter().rev();
        let listed = frames.filter(|frame| !matches!(frame.function.kind, FunctionKind::Snippet));
        let is_in_library = |file: &Path| self.vm.load_path().is_in_library(file);
        listed
            .map(|frame| Call {
                place: frame.describe(),
                workspace: frame.workspace,
                is_in_library: frame.function.source.file.as_deref().is_some_and(is_in_library),
            })
            .collect()
    }

    /// The text of a file that a [`Call`] names.
    pub fn source_text(&self, file: &Path) -> std::io::Result<String> {
        Ok(String::from_utf8_lossy(&self.vm.load_path().read(file)?).into())
    }

    /// In alphabetical order.
    pub fn variables(&self, workspace: Workspace) -> Vec<(String, Value)> {
        let names = self.vm.variable_names(workspace).into_iter();
        names
            .filter_map(|name| Some((name.to_string(), self.variable(workspace, &name)?)))
            .collect()
    }

    pub fn variable(&self, workspace: Workspace, name: &str) -> Option<Value> {
        self.vm.variable(workspace, name)
    }

    /// Runs statements, as a prompt in that workspace would.
    pub fn run(&mut self, workspace: Workspace, code: &str) -> Result<()> {
        language::run_command(self.vm, workspace, code.as_bytes())
    }

    pub fn evaluate(&mut self, workspace: Workspace, expression: &str) -> Result<Value> {
        first(self.vm.evaluate(workspace, expression.as_bytes(), 1)?)
    }

    /// The first result of a function.
    pub fn call(&mut self, name: &str, arguments: &[Value]) -> Result<Value> {
        first(self.vm.call_named(name, arguments, 1)?)
    }

    /// The element of an array at a linear index, counted from 0.
    pub fn element(&mut self, array: &Value, index: usize) -> Result<Value> {
        path::read(self.vm, array, &[Subscript::Paren(&[(index + 1).into()])], 1)
    }

    /// Everything that an object holds, private or not, as a struct.
    pub fn properties(&mut self, object: &Value) -> Result<Value> {
        self.capture(|this| this.vm.fields_of_object(object)).0
    }

    /// Returns what `run` prints, instead of showing it.
    pub fn capture<R>(&mut self, run: impl FnOnce(&mut Inspector) -> R) -> (R, String) {
        let (result, text) = self.vm.capture_output(|vm| run(&mut Inspector { vm }));
        (result, String::from_utf8_lossy(&text).into())
    }

    /// What the statement `name` would print if the variable had this value.
    pub fn display(&mut self, name: &str, value: &Value) -> Result<String> {
        let (outcome, text) = self.capture(|this| this.vm.show(name, value));
        outcome.map(|()| text)
    }

    /// What the prompt would say of an error that nothing caught. It becomes the last error.
    pub fn report(&mut self, error: &Error) -> String {
        self.capture(|this| language::carry_on(this.vm, Err(error.clone()))).1
    }

    /// The name, with any fields, that `code` ends in, and the names that begin with it.
    pub fn completions<'code>(
        &self,
        workspace: Workspace,
        code: &'code str,
    ) -> (&'code str, Vec<String>) {
        let word = Self::last_word(code);
        (word, Vocabulary::of(self.vm, workspace).completions(word))
    }

    /// The name, with any fields, that `code` ends in.
    pub fn last_word(code: &str) -> &str {
        let before = code.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "_.".contains(c));
        &code[before.len()..]
    }

    pub fn completeness(&self, workspace: Workspace, code: &str) -> Completeness {
        let is_variable = |name: &str| self.variable(workspace, name).is_some();
        if ottava_syntax::needs_more_input(code.as_bytes(), &is_variable) {
            return Completeness::Incomplete;
        }
        match ottava_syntax::parse_statements(code.as_bytes(), &is_variable) {
            Ok(_) => Completeness::Complete,
            Err(_) => Completeness::Invalid,
        }
    }
}

fn first(results: Value) -> Result<Value> {
    results.members().first().cloned().ok_or_else(|| Error::new("the expression has no value"))
}
