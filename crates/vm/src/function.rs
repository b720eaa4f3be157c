//! Compiled functions and scripts, and the things that a name can call.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::path::PathBuf;
use std::rc::Rc;

use ottava_syntax::ast::{self, Name};
use ottava_value::{Link, Value};
use rustc_hash::FxHashMap;

use crate::Builtin;
use crate::bytecode::{Code, Pc, Register};
use crate::feedback::{Feedback, Observation};
use crate::interpret::quick::Quick;

#[derive(Clone)]
pub enum Callee {
    Builtin(&'static Builtin),
    Function(Rc<Function>),
    /// An object that stands for the name and takes its whole index chain, as a class does.
    Object(Value),
}

impl PartialEq for Callee {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Builtin(a), Self::Builtin(b)) => std::ptr::eq(*a, *b),
            (Self::Function(a), Self::Function(b)) => Rc::ptr_eq(a, b),
            (Self::Object(Value::Object(a)), Self::Object(Value::Object(b))) => a.is_same(b),
            _ => false,
        }
    }
}

/// What the functions of one file share.
#[derive(Default)]
pub struct Source {
    pub file: Option<PathBuf>,
    /// The class whose private members its code may use.
    pub class: Option<Name>,
    pub(crate) has_private_folder: OnceCell<bool>,
    /// The subfunctions of a function file, or the functions nested in one function, by name.
    pub functions: RefCell<FxHashMap<Name, Rc<Function>>>,
    /// The functions of a `classdef` block, which only a debugger looks for here.
    pub methods: RefCell<Vec<Rc<Function>>>,
    /// For the inside of a function that has nested ones, what lies around it.
    pub(crate) outer: Option<Rc<Source>>,
}

impl Source {
    /// From this one out to the file's.
    pub(crate) fn scopes(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |scope| scope.outer.as_deref())
    }

    /// The nested functions and the subfunctions that code here can call, in the file's order.
    pub fn visible_functions(&self) -> Vec<Rc<Function>> {
        let of_scope =
            |scope: &Self| scope.functions.borrow().values().cloned().collect::<Vec<_>>();
        let mut functions: Vec<_> = self.scopes().flat_map(of_scope).collect();
        functions.sort_by_key(|function| function.code.positions.last().copied());
        functions
    }

    pub fn subfunctions(&self) -> Vec<Rc<Function>> {
        self.scopes().last().map(Self::visible_functions).unwrap_or_default()
    }

    /// The file's own.
    pub fn outermost(this: &Rc<Self>) -> &Rc<Self> {
        this.outer.as_ref().map_or(this, Self::outermost)
    }

    pub fn is_within_function(&self) -> bool {
        self.outer.is_some()
    }
}

pub enum FunctionKind {
    Function(Rc<ast::Function>),
    Anonymous(Rc<ast::Anonymous>),
    /// A file of statements, which runs in the workspace of its caller.
    Script,
    /// As a script, but from `eval` or the prompt, and absent from stack traces.
    Snippet,
}

/// Where a call puts its arguments and finds its results.
#[derive(Debug, Default)]
pub struct Signature {
    /// A `~` has a register too, with a name that no program can write.
    pub parameters: Vec<Register>,
    pub varargin: Option<Register>,
    pub outputs: Vec<Register>,
    pub varargout: Option<Register>,
    /// The registers that a closure's captured values go to.
    pub captures: Vec<Register>,
    /// For code that is one expression, the temporary that holds its result or results.
    pub result: Option<Register>,
}

/// What belongs to one named register across calls.
#[derive(Default)]
pub struct NameState {
    /// What the name calls, and the lookup epoch in which that was found.
    pub(crate) callee: RefCell<Option<(u64, Callee)>>,
    /// Its values as a global or persistent variable.
    pub linked: Observation,
    /// Its values as a parameter, or as a variable that a closure has captured.
    pub received: Observation,
    /// Its values as an output.
    pub returned: Observation,
}

pub struct Function {
    pub name: Name,
    pub kind: FunctionKind,
    /// The syntax of a script or a snippet.
    pub(crate) statements: Rc<ast::Block>,
    pub source: Rc<Source>,
    pub signature: Signature,
    pub code: Code,
    pub registers: FxHashMap<Name, Register>,
    /// It mentions a function that could look into its own frame or its caller's.
    pub inspects_frames: bool,
    pub persistents: Rc<RefCell<Vec<Option<Link>>>>,
    /// A copy with the conditions of breakpoints compiled in, which calls by name get instead.
    pub stand_in: RefCell<Option<Rc<Function>>>,
    /// In such a copy, the statements that are reached only if a condition holds.
    pub guarded_stops: Vec<Pc>,
    pub name_states: Box<[NameState]>,
    /// One for each operation.
    pub feedback: Box<[Feedback]>,
    pub(crate) quick: Box<[Quick]>,
    pub calls: Cell<u32>,
    /// Raised by [`crate::Vm::discard_native_code`].
    pub revision: Cell<u32>,
    /// Whatever the compiler keeps for this function.
    pub native: OnceCell<Box<dyn Any>>,
}

impl Function {
    /// Whether they are the same function, or one stands in for the other.
    pub fn is_version_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.persistents, &other.persistents)
    }

    /// For a subfunction or a nested function, the name of its file.
    pub fn enclosing_name(&self) -> Option<&str> {
        let lists_it = |scope: &Source| {
            scope
                .functions
                .borrow()
                .get(&self.name)
                .is_some_and(|listed| listed.is_version_of(self))
        };
        self.source
            .file
            .as_ref()
            .filter(|_| self.source.scopes().any(lists_it))?
            .file_stem()?
            .to_str()
    }

    /// As a stack trace shows it: `file>name`, unless it is the file's own function.
    pub fn full_name(&self) -> String {
        self.enclosing_name()
            .map_or_else(|| self.name.to_string(), |file| format!("{file}>{}", self.name))
    }

    /// An anonymous function has no statements.
    pub fn body(&self) -> &ast::Block {
        if let FunctionKind::Function(syntax) = &self.kind {
            &syntax.body
        } else {
            &self.statements
        }
    }

    pub fn borrows_workspace(&self) -> bool {
        matches!(self.kind, FunctionKind::Script | FunctionKind::Snippet)
    }

    /// Whether native code may call it without building a frame until something needs one.
    pub fn can_run_without_frame(&self) -> bool {
        !self.borrows_workspace() && !self.inspects_frames && self.source.outer.is_none()
    }

    pub fn accepts_inputs(&self, count: usize) -> bool {
        count <= self.signature.parameters.len() || self.signature.varargin.is_some()
    }

    pub fn accepts_outputs(&self, count: usize) -> bool {
        let Signature { outputs, varargout, result, .. } = &self.signature;
        count <= outputs.len() || varargout.is_some() || result.is_some()
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}
