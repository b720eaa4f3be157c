//! Debugging from an editor, in place of the debug prompt.

use std::path::Path;
use std::rc::Rc;

pub use ottava_language::debug::editor::LineBreakpoint;
use ottava_language::debug::{self, editor};

use crate::{Error, Inspector, Result, Session, Signal, Value};

pub trait Debugger {
    /// Runs between two statements, soon after any thread has raised [`Signal::Watch`], and at
    /// other times too. It returns whether the program should stop there.
    fn listen(&self, program: &mut Inspector) -> Result<bool>;

    /// The program has stopped, perhaps at an error. It goes on when this returns, as
    /// [`Inspector::resume`] has said.
    fn stopped(&self, program: &mut Inspector, error: Option<&Error>) -> Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resumption {
    Continue,
    StepOver,
    StepIn,
    StepOut,
    /// Abandon the program, running its cleanup blocks.
    Quit,
}

impl Session {
    pub fn attach(&mut self, debugger: Rc<dyn Debugger>) {
        let listener = debugger.clone();
        editor::listen(&mut self.vm, Rc::new(move |vm| listener.listen(&mut Inspector { vm })));
        debug::set_front_end(
            &mut self.vm,
            Rc::new(move |vm, error| {
                let outcome = debugger.stopped(&mut Inspector { vm }, error);
                // Code that ran during the stop may have used up a call for attention.
                vm.attention().raise(Signal::Watch);
                outcome
            }),
        );
    }
}

impl Inspector<'_> {
    /// Replaces the breakpoints of a file, and gives the line where each has come to stand.
    pub fn set_breakpoints(&mut self, file: &Path, all: Vec<LineBreakpoint>) -> Vec<Result<u32>> {
        editor::set_breakpoints(self.vm, file, all)
    }

    /// Chooses whether to stop at errors that nothing will catch, and at those that `try` will.
    pub fn stop_on_errors(&mut self, uncaught: bool, caught: bool) -> Result<()> {
        let command = |stops| if stops { "dbstop" } else { "dbclear" };
        self.command(command(uncaught), &["if", "error"])?;
        self.command(command(caught), &["if", "caught", "error"])
    }

    pub fn stop_at_next_statement(&mut self) {
        editor::stop_at_next_statement(self.vm);
    }

    pub fn resume(&mut self, how: Resumption) -> Result<()> {
        match how {
            Resumption::Continue => self.command("dbcont", &[]),
            Resumption::StepOver => self.command("dbstep", &[]),
            Resumption::StepIn => self.command("dbstep", &["in"]),
            Resumption::StepOut => self.command("dbstep", &["out"]),
            Resumption::Quit => {
                // One that is still pending would cut the cleanup blocks short.
                self.vm.attention().lower(Signal::Interrupt);
                self.command("dbquit", &[])
            }
        }
    }

    /// Whether [`Self::resume`], or a command such as `dbcont`, has ended the stop.
    pub fn is_resuming(&mut self) -> bool {
        debug::is_resuming(self.vm)
    }

    fn command(&mut self, name: &str, words: &[&str]) -> Result<()> {
        let words: Vec<_> = words.iter().map(Value::text).collect();
        let command = self.vm.find_builtin(name).expect("the debugger's commands are built in");
        command.call(self.vm, &words, 0).map(drop)
    }
}
