//! What `parfor` needs of the machine that runs a loop, and of a worker's.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use ottava_syntax::ast::{Name, Position};
use ottava_value::StackFrame;

use crate::{FunctionKind, Signal, Vm, Workspace};

/// The outermost `parfor` that is running, for as long as this lives.
pub struct ParallelLoop {
    frame: usize,
    position: Position,
    variable: Name,
}

#[derive(Default)]
pub(crate) struct Parallelism {
    running: Weak<ParallelLoop>,
    /// How many of the outermost workspaces must not be reached by name.
    sealed: Cell<usize>,
    is_seal_broken: Cell<bool>,
}

impl Vm {
    pub fn is_in_parallel_loop(&self) -> bool {
        self.parallelism.running.strong_count() > 0
    }

    /// For the loop that the current frame is starting.
    pub fn enter_parallel_loop(&mut self, variable: Name) -> Rc<ParallelLoop> {
        let (frame, position) = (self.frames.len() - 1, self.frame().position());
        let running = Rc::new(ParallelLoop { frame, position, variable });
        self.parallelism.running = Rc::downgrade(&running);
        running
    }

    /// Interrupts `call` if anything reaches by name for a variable of the function that it calls,
    /// or of the top level. Also returns whether that happened.
    pub fn with_sealed_variables<R>(&mut self, call: impl FnOnce(&mut Self) -> R) -> (R, bool) {
        self.parallelism.sealed.set(self.frames.len() + 1);
        let result = call(self);
        self.parallelism.sealed.set(0);
        (result, self.parallelism.is_seal_broken.take())
    }

    pub(crate) fn note_access_by_name(&self, workspace: Workspace) {
        if workspace.0 < self.parallelism.sealed.get() {
            self.parallelism.is_seal_broken.set(true);
            self.attention.raise(Signal::Interrupt);
        }
    }

    /// The stack trace, with the iteration of a `parfor` after the frame that runs it.
    pub(crate) fn error_trace(&self) -> Vec<StackFrame> {
        let mut trace = self.stack_trace();
        let Some(running) = self.parallelism.running.upgrade() else { return trace };
        let ParallelLoop { frame, position: Position { line, column }, ref variable } = *running;
        let Some(owner) = self.frames.get(frame) else { return trace };
        let sealed = self.parallelism.sealed.take();
        let value = self.variable(owner.workspace, variable).and_then(|value| value.as_real());
        self.parallelism.sealed.set(sealed);
        let name = value.map_or_else(
            || "parfor".into(),
            |value| format!("parfor iteration {variable} = {value}"),
        );
        let inner = self.frames[frame..]
            .iter()
            .filter(|it| !matches!(it.function.kind, FunctionKind::Snippet));
        trace.insert(
            inner.count(),
            StackFrame { name, line: line.into(), column: column.into(), ..owner.describe() },
        );
        trace
    }
}
