//! The interface that embeds Ottava in a program.

mod compiler;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[cfg(feature = "pictures")]
use ottava_graphics as _;
use ottava_language as language;
pub use ottava_order::Strategy;
pub use ottava_value::{Error, ErrorKind, Result, Value};
pub use ottava_vm::{Assistant, Attention, FigureFormat, FigureStage, Host, Signal, Stream};
use ottava_vm::{Callee, Library, Vm, Workspace};
// Built-ins register themselves, but only if their crates are linked.
use {
    ottava_arrays as _, ottava_classes as _, ottava_containers as _, ottava_files as _,
    ottava_math as _, ottava_solvers as _, ottava_sparse as _, ottava_storage as _,
    ottava_text as _,
};

use self::compiler::Compiler;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The program's name, then what `argv` gives.
    pub command_line: Vec<OsString>,
    /// The function search path to start with.
    pub path: Vec<PathBuf>,
    /// A folder to read the standard library from, instead of the embedded copy.
    pub library: Option<PathBuf>,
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
}

impl Session {
    /// The stack that a session's thread needs to reach the documented limits on nesting.
    pub const STACK_BYTES: usize = 512 << 20;

    pub fn new(host: Box<dyn Host>, options: Options) -> Result<Self> {
        let library = match options.library {
            Some(folder) => Library::Folder(folder),
            None => Library::Embedded(ottava_library::FILES),
        };
        let mut vm = Vm::new(host, library);
        language::set_command_line(&mut vm, &options.command_line);
        language::add_to_front_of_path(&mut vm, &options.path)?;
        Ok(Self { compiler: Compiler::install(&mut vm, options.jit)?, vm })
    }

    /// Runs statements at the top level.
    pub fn eval(&mut self, code: &[u8]) -> Result<()> {
        self.vm.refresh_functions();
        self.vm.evaluate(Workspace::BASE, code, 0).map(drop)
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
                self.vm.invoke(&Callee::Function(main), &mut [], 0).map(drop)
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

    pub fn variable(&self, name: &str) -> Option<Value> {
        self.vm.variable(Workspace::BASE, name)
    }

    pub fn set_variable(&mut self, name: &str, value: Value) {
        self.vm.set_variable(Workspace::BASE, name, value);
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
        let reported = self.vm.write(Stream::Error, self.compiler.report().as_bytes());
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
