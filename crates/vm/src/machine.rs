//! The state of one session, and what built-ins may ask of it.

use std::any::{Any, TypeId};
use std::path::Path;
use std::rc::Rc;

use ottava_syntax::ast::Name;
use ottava_value::display::{self, Format};
use ottava_value::{Context, Error, Link, Result, Subscript, Value, bail, ops, path};
use rustc_hash::FxHashMap;

use crate::frame::Unlisted;
use crate::lookup::Functions;
use crate::native::Compiler;
use crate::parallel::Parallelism;
use crate::registers::RegisterStack;
use crate::{
    Attention, CallObserver, CleanupQueue, Frame, Function, FunctionKind, Host, Library, Stream,
    Warnings, behaviour_of, compile,
};

pub type StatementHook = dyn Fn(&mut Vm) -> Result<()>;
pub type ErrorHook = dyn Fn(&mut Vm, &Error) -> Result<()>;
pub type LoadHook = dyn Fn(&mut Vm, &Path);
pub type PersistentHook = fn(&mut Vm, &Rc<Function>, usize) -> Result<Link>;
pub type WarningHook = dyn Fn(&mut Vm, &str) -> Result<()>;

pub struct Vm {
    pub(crate) stack: RegisterStack,
    pub(crate) frames: Vec<Frame>,
    /// Native code is running an operation without having built its frames.
    pub(crate) frames_hidden: bool,
    /// Those of the frames that are no calls of the program's.
    pub(crate) uncounted_frames: usize,
    /// The `~` outputs of the call that is being made, for the next frame to take.
    pub(crate) ignored_outputs: u32,
    pub(crate) functions: Functions,
    pub(crate) globals: FxHashMap<Name, Link>,
    pub(crate) attention: Attention,
    pub(crate) cleanups: CleanupQueue,
    pub(crate) has_finalisers: bool,
    pub(crate) has_ranked_classes: bool,
    pub(crate) frames_watched: bool,
    pub(crate) compiler: Option<Rc<dyn Compiler>>,
    /// How many calls, or passes round a loop, make code hot.
    pub(crate) heat_threshold: u32,
    pub(crate) native_revision: u32,
    /// Variables that `eval` made in inlined calls, kept until those calls get their frames back.
    pub(crate) displaced: Vec<(*mut Value, Unlisted)>,
    pub max_recursion_depth: usize,
    pub warnings: Warnings,
    pub last_error: Option<Error>,
    /// Runs before a statement that has a breakpoint, and whenever a signal is raised.
    pub statement_hook: Option<Rc<StatementHook>>,
    /// Runs once for each error, in the frame where it arose.
    pub error_hook: Option<Rc<ErrorHook>>,
    /// Runs after a warning has been shown, with its identifier.
    pub warning_hook: Option<Rc<WarningHook>>,
    /// Runs when a file has been compiled.
    pub load_hook: Option<Rc<LoadHook>>,
    /// Makes the storage of a function's persistent variable, when it is first declared.
    pub persistent_hook: Option<PersistentHook>,
    pub(crate) parallelism: Parallelism,
    pub(crate) observer: Option<Rc<dyn CallObserver>>,
    /// The text that each running `evalc` has collected.
    captures: Vec<Vec<u8>>,
    /// The file that gets a copy of the output, while `diary` is on.
    pub diary: Option<std::fs::File>,
    /// Statements without a semicolon show nothing, except at the prompt.
    pub silent_functions: bool,
    states: Vec<(TypeId, Box<dyn Any>)>,
    last_state: usize,
    host: Box<dyn Host>,
}

impl Vm {
    pub fn new(host: Box<dyn Host>, library: Library) -> Self {
        let attention = Attention::default();
        let mut vm = Self {
            stack: RegisterStack::new(),
            frames: Vec::new(),
            frames_hidden: false,
            uncounted_frames: 0,
            ignored_outputs: 0,
            functions: Functions::new(library),
            globals: FxHashMap::default(),
            cleanups: CleanupQueue::new(attention.clone()),
            attention,
            has_finalisers: false,
            has_ranked_classes: false,
            frames_watched: false,
            compiler: None,
            heat_threshold: u32::MAX,
            native_revision: 0,
            displaced: Vec::new(),
            max_recursion_depth: 256,
            warnings: Warnings::default(),
            last_error: None,
            statement_hook: None,
            error_hook: None,
            warning_hook: None,
            load_hook: None,
            persistent_hook: None,
            parallelism: Parallelism::default(),
            observer: None,
            captures: Vec::new(),
            diary: None,
            silent_functions: false,
            states: Vec::new(),
            last_state: 0,
            host,
        };
        let top = compile::script("".into(), FunctionKind::Snippet, Vec::new(), &Rc::default());
        let window = vm.stack.push(&top).expect("the stack is empty");
        vm.push_record(top, window, 0, 0);
        vm
    }

    /// The session's one `T`: where built-ins keep open files, random streams and settings.
    #[inline]
    pub fn state<T: Any + Default>(&mut self) -> &mut T {
        // A loop that draws random numbers or writes to a file asks for one state again and again.
        if self.states.get(self.last_state).is_none_or(|(id, _)| *id != TypeId::of::<T>()) {
            self.find_state(TypeId::of::<T>(), || Box::<T>::default());
        }
        self.states[self.last_state].1.downcast_mut().expect("states are filed by their type")
    }

    #[inline(never)]
    fn find_state(&mut self, wanted: TypeId, new: fn() -> Box<dyn Any>) {
        self.last_state =
            self.states.iter().position(|(id, _)| *id == wanted).unwrap_or_else(|| {
                self.states.push((wanted, new()));
                self.states.len() - 1
            });
    }

    pub fn host(&mut self) -> &mut dyn Host {
        &mut *self.host
    }

    /// Writes to the host, or to the text that `evalc` is collecting.
    pub fn write(&mut self, stream: Stream, bytes: &[u8]) -> Result<()> {
        self.require_frames()?;
        match self.captures.last_mut() {
            Some(text) => {
                text.try_reserve(bytes.len()).map_err(|_| Error::out_of_memory())?;
                text.extend_from_slice(bytes);
                Ok(())
            }
            None => {
                self.host.write(stream, bytes).map_err(|error| Error::new(error.to_string()))?;
                if stream == Stream::Output { self.add_to_diary(bytes) } else { Ok(()) }
            }
        }
    }

    /// A diary that cannot be written is turned off, so that the error can be reported.
    pub fn add_to_diary(&mut self, bytes: &[u8]) -> Result<()> {
        let written = self.diary.as_mut().map(|file| std::io::Write::write_all(file, bytes));
        let Some(Err(error)) = written else { return Ok(()) };
        self.diary = None;
        bail!("diary: {error}")
    }

    /// Returns what `run` wrote, instead of showing it.
    pub fn capture_output<R>(&mut self, run: impl FnOnce(&mut Self) -> R) -> (R, Vec<u8>) {
        self.captures.push(Vec::new());
        (run(self), self.captures.pop().unwrap_or_default())
    }

    pub fn is_capturing_output(&self) -> bool {
        !self.captures.is_empty()
    }

    /// The settings of `format`, brought up to date with the width of the terminal.
    pub fn display_format(&mut self) -> &Format {
        let size = self.host.terminal_size();
        let format = self.state::<Format>();
        format.terminal_width = size.map_or(format.terminal_width, |(_, columns)| columns);
        format
    }

    /// Prints `name = value`.
    pub fn show(&mut self, name: &str, value: &Value) -> Result<()> {
        self.require_frames()?;
        if self.silent_functions && !matches!(self.frame().function.kind, FunctionKind::Snippet) {
            return Ok(());
        }
        if let Some(method) = self.find_method("display", std::slice::from_ref(value))? {
            return self.invoke(&method, &mut [value.clone()], 0).map(drop);
        }
        if self.find_method("disp", std::slice::from_ref(value))?.is_some() {
            return self.show_by_disp(name, value);
        }
        let text = display::named(self.display_format(), name, value)?;
        self.write(Stream::Output, &text)
    }

    /// Prints `name =`, and then the object by its class's `disp`.
    pub fn show_by_disp(&mut self, name: &str, object: &Value) -> Result<()> {
        self.write(Stream::Output, format!("{name} =\n\n").as_bytes())?;
        self.call_named("disp", std::slice::from_ref(object), 0)?;
        self.write(Stream::Output, b"\n")
    }
}

impl Context for Vm {
    fn warn(&mut self, identifier: &str, message: &str) -> Result<()> {
        self.issue_warning(identifier, message)
    }

    fn index_opaque(&mut self, base: &Value, path: &[Subscript], nargout: usize) -> Result<Value> {
        if let Some(object) = behaviour_of(base) {
            if !object.is_leaf() {
                self.require_frames()?;
            }
            return object.index(self, base, path, nargout);
        }
        match *path {
            [] => Ok(base.clone()),
            [Subscript::Paren(arguments)] => self.call(base, arguments, nargout),
            [Subscript::Paren(arguments), ref rest @ ..] => {
                let result = self.call(base, arguments, 1)?;
                path::read(self, &result, rest, nargout)
            }
            [Subscript::Brace(_), ..] => bail!("function handle cannot be indexed with {{"),
            [Subscript::Field(_), ..] => bail!("function handle cannot be indexed with ."),
        }
    }

    fn object_as_subscript(&mut self, object: &Value) -> Result<Value> {
        let Some(method) = self.find_method("subsindex", object.members())? else {
            bail!("no subsindex method defined for class {}", object.class_name());
        };
        let offsets = self.invoke(&method, &mut [object.clone()], 1)?;
        ops::elementwise(ops::Binary::Add, &offsets, &Value::Double(1.0))
    }

    fn assign_opaque(
        &mut self,
        base: &mut Value,
        path: &[Subscript],
        value: Option<&Value>,
    ) -> Result<()> {
        let Some(object) = behaviour_of(base) else {
            *base = self.start_object_array(base, path, value.unwrap_or(base))?;
            return Ok(());
        };
        if !object.is_leaf() {
            self.require_frames()?;
        }
        if let Some(changed) = object.assign(self, base, path, value)? {
            *base = changed;
        }
        Ok(())
    }
}
