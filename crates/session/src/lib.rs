//! The interface that embeds Ottava in a program.

mod compiler;
mod debugger;
mod inspector;
mod start_up;
mod workers;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[cfg(feature = "pictures")]
use ottava_graphics as _;
use ottava_language as language;
pub use ottava_order::Strategy;
pub use ottava_syntax::is_identifier;
pub use ottava_value::{self as value, Error, ErrorKind, Result, StackFrame, Value};
pub use ottava_vm::{
    Assistant, Attention, FigureFormat, FigureStage, Host, Signal, Stream, Workspace,
};
use ottava_vm::{Callee, Library, Target, Vm};
// Built-ins register themselves, but only if their crates are linked.
use {
    ottava_arrays as _, ottava_classes as _, ottava_containers as _, ottava_files as _,
    ottava_handles as _, ottava_math as _, ottava_solvers as _, ottava_sparse as _,
    ottava_storage as _, ottava_text as _,
};

use self::compiler::Compiler;
pub use self::debugger::{Debugger, LineBreakpoint, Resumption};
pub use self::inspector::{Call, Completeness, Inspector};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The program's name, then what `argv` gives.
    pub command_line: Vec<OsString>,
    /// The function search path to start with.
    pub path: Vec<PathBuf>,
    /// A folder to read the standard library from, instead of the embedded copy.
    pub library: Option<PathBuf>,
    /// Makes [`Session::run_start_up_files`] do nothing.
    pub skips_start_up_files: bool,
    /// How many threads run `parfor`, if not one for each core. With 0, it is `for`.
    pub workers: Option<usize>,
    pub jit: JitOptions,
}

#[derive(Clone, Debug, Default)]
pub struct JitOptions {
    pub off: bool,
    /// Compile at once, and fail guards at seeded random.
    pub stress: bool,
    /// The names of optimisations to leave out.
    pub disabled: Vec<String>,
    /// The most bytes of native code, if not the default.
    pub code_cache: Option<usize>,
    /// How native code is laid out, if not along the typical path.
    pub placement: Option<Strategy>,
    /// Report counts when the session finishes.
    pub stats: bool,
    /// Report what kept hot code slow when the session finishes.
    pub explain: bool,
}

/// One running Octave program, with its variables, functions, files and settings.
///
/// It stays on the thread that made it. Sessions on different threads share only the process's
/// current folder and environment.
pub struct Session {
    vm: Vm,
    compiler: Compiler,
    explains: bool,
    has_started_up: bool,
}

impl Session {
    /// The stack that a session's thread needs to reach the documented limits on nesting.
    pub const STACK_BYTES: usize = 512 << 20;

    /// The release of GNU Octave whose behaviour Ottava follows.
    pub const OCTAVE_VERSION: &str = language::OCTAVE_VERSION;

    /// Whether this build can draw figures as PNG.
    pub const DRAWS_BITMAPS: bool = cfg!(feature = "pictures");

    pub fn new(host: Box<dyn Host>, options: Options) -> Result<Self> {
        let library = match &options.library {
            Some(folder) => Library::Folder(folder.clone()),
            None => Library::Embedded(ottava_library::FILES),
        };
        let mut vm = Vm::new(host, library);
        language::set_command_line(&mut vm, &options.command_line);
        language::add_to_front_of_path(&mut vm, &options.path)?;
        workers::use_threads(&mut vm, &options);
        let explains = options.jit.explain;
        let compiler = Compiler::install(&mut vm, options.jit)?;
        Ok(Self { vm, compiler, explains, has_started_up: options.skips_start_up_files })
    }

    /// Replaces [`Options::command_line`].
    pub fn set_command_line(&mut self, words: &[OsString]) {
        language::set_command_line(&mut self.vm, words);
    }

    pub fn add_to_path(&mut self, folders: &[PathBuf]) -> Result<()> {
        language::add_to_front_of_path(&mut self.vm, folders)
    }

    /// Runs statements at the top level.
    pub fn eval(&mut self, code: &[u8]) -> Result<()> {
        language::run_command(&mut self.vm, Workspace::BASE, code)
    }

    /// As [`Self::eval`], and gives `nargout` results of the last statement.
    pub fn results_of(&mut self, code: &[u8], nargout: usize) -> Result<Vec<Value>> {
        self.vm.refresh_functions();
        Ok(self.vm.evaluate(Workspace::BASE, code, nargout)?.members().to_vec())
    }

    /// Runs a script, or defines the functions of a function file.
    pub fn source(&mut self, file: &Path) -> Result<()> {
        language::source_file(&mut self.vm, Workspace::BASE, file).map(drop)
    }

    /// As [`Self::source`], and then calls the function that the file is named after.
    pub fn run_file(&mut self, file: &Path) -> Result<()> {
        match language::source_file(&mut self.vm, Workspace::BASE, file)? {
            Callee::Function(main)
                if !main.borrows_workspace()
                    && file.file_stem().is_some_and(|stem| stem == &*main.name) =>
            {
                let stand_in = main.stand_in.borrow().clone();
                self.vm.invoke(&Callee::Function(stand_in.unwrap_or(main)), &mut [], 0).map(drop)
            }
            _ => Ok(()),
        }
    }

    /// Runs the commands that the host reads. Without `prompts`, the first error ends them.
    pub fn read_commands(&mut self, prompts: bool) -> Result<()> {
        language::read_commands(&mut self.vm, prompts)
    }

    pub fn call(&mut self, name: &str, arguments: &[Value], nargout: usize) -> Result<Vec<Value>> {
        Ok(self.vm.call_named(name, arguments, nargout)?.members().to_vec())
    }

    /// Calls a handle or a name as a command would, noticing files that have changed. `nargout`
    /// chooses how many results to ask for, given the most that the function can give.
    pub fn feval(
        &mut self,
        function: &Value,
        arguments: &[Value],
        nargout: impl FnOnce(Option<usize>) -> usize,
    ) -> Result<Vec<Value>> {
        self.vm.refresh_functions();
        let nargout = nargout(self.most_outputs(function, arguments)?);
        Ok(self.vm.call(function, arguments, nargout)?.members().to_vec())
    }

    /// `None` if there is no limit, or none that is known before the call.
    fn most_outputs(&mut self, function: &Value, arguments: &[Value]) -> Result<Option<usize>> {
        let (name, bound) = match function {
            Value::Function(handle) => match Target::of(handle) {
                Target::Named { name, callee } => ((**name).into(), callee.clone()),
                Target::Anonymous(_) => return Ok(None),
            },
            other => (other.as_str().unwrap_or_default(), None),
        };
        let callee = match self.vm.find_method(&name, arguments)?.or(bound) {
            None => self.vm.find_function(&name)?,
            found => found,
        };
        Ok(match callee {
            Some(Callee::Builtin(builtin)) if builtin.outputs < usize::MAX => Some(builtin.outputs),
            Some(Callee::Function(function)) if function.signature.varargout.is_none() => {
                Some(function.signature.outputs.len())
            }
            _ => None,
        })
    }

    pub fn variable(&self, name: &str) -> Option<Value> {
        self.vm.variable(Workspace::BASE, name)
    }

    pub fn set_variable(&mut self, name: &str, value: Value) {
        self.vm.set_variable(Workspace::BASE, name, value);
    }

    pub fn clear_variable(&mut self, name: &str) {
        self.vm.clear_variable(Workspace::BASE, name);
    }

    pub fn inspector(&mut self) -> Inspector<'_> {
        Inspector { vm: &mut self.vm }
    }

    /// Gives the host the figures that have changed. A front end calls it after each command.
    pub fn show_figures(&mut self) -> Result<()> {
        self.vm.show_figures(FigureStage::Finished)
    }

    /// Lets another thread, or a signal handler, interrupt the session.
    pub fn attention(&self) -> Attention {
        self.vm.attention().clone()
    }

    /// Shows an error or an interrupt, and fails only if the program has asked to exit.
    pub fn carry_on(&mut self, outcome: Result<()>) -> Result<()> {
        language::carry_on(&mut self.vm, outcome)
    }

    /// Reports how the program ended, runs what it left to be run, and gives its exit status.
    pub fn finish(mut self, outcome: Result<()>) -> i32 {
        let status = self.status_after(outcome);
        language::run_exit_functions(&mut self.vm);
        let cleared = language::release_variables(&mut self.vm);
        let loops = self.explains.then(|| ottava_parallel::explanation(&mut self.vm));
        let report = self.compiler.report() + &loops.unwrap_or_default();
        let reported = self.vm.write(Stream::Error, report.as_bytes());
        let flushed = self.vm.host().flush();
        let flushed = flushed.map_err(|error| Error::new(format!("cannot write output: {error}")));
        if status == 0 { self.status_after(cleared.and(reported).and(flushed)) } else { status }
    }

    fn status_after(&mut self, outcome: Result<()>) -> i32 {
        let Err(error) = outcome else { return 0 };
        if let ErrorKind::Exit(status) = error.kind {
            return status;
        }
        // If even the report fails, the status is all that is left to say.
        let _ = self.carry_on(Err(error));
        1
    }
}
