//! A piece of native code, and what it assumes.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use ottava_code_cache::{Claim, Slot, Usage};
use ottava_value::{Tag, Value};
use ottava_vm::bytecode::{Pc, Register};
use ottava_vm::feedback::{Detail, Tags, exact_integer};
use ottava_vm::{Callee, Function, Vm};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Call, Exit};
use crate::kind::Kind;

/// What the interpreter checks of one register before it enters.
#[derive(Clone)]
pub struct Expectation {
    pub register: Register,
    pub tags: Tags,
    pub integer: bool,
    /// Checked for a function handle; otherwise a hint.
    pub detail: Detail,
}

impl Expectation {
    #[inline]
    pub fn admits_type(&self, value: &Value) -> bool {
        self.tags.contains(value.tag())
            && (value.tag() != Tag::Function || self.detail.describes(value))
    }

    #[inline]
    pub fn admits(&self, value: &Value) -> bool {
        match *value {
            Value::Double(real) if self.integer => exact_integer(real).is_some(),
            _ => self.admits_type(value),
        }
    }
}

/// How native code calls a function that needs no frame.
#[derive(Clone, PartialEq)]
pub struct Convention {
    pub parameters: Vec<Kind>,
    pub results: Vec<Kind>,
}

#[derive(Clone)]
pub enum Entry {
    /// From the interpreter, with the registers in memory.
    Frame(Vec<Expectation>),
    /// From other native code, with the arguments in machine registers.
    Direct(Convention),
}

/// What stays true of the program's functions while the code is valid.
#[derive(Default)]
pub struct Assumptions {
    pub names: Vec<(Rc<Function>, Register, Callee)>,
    pub revisions: Vec<(Rc<Function>, u32)>,
    /// Everything whose address is in the code.
    pub kept: Vec<Box<dyn Any>>,
}

/// A snapshot, as the exit helper needs it.
pub struct Recipe {
    pub calls: Rc<[Call]>,
    pub registers: Rc<[(usize, Kind)]>,
    /// One for each node.
    pub sources: Vec<Source>,
}

/// Where the exit helper finds the bits of a node.
pub enum Source {
    Constant(i64),
    /// A word that the exit has saved, plus `addend`, perhaps converted to a double.
    Saved {
        word: u32,
        addend: i64,
        converts: bool,
    },
}

pub struct ExitPoint {
    pub recipe: Rc<Recipe>,
    pub exit: Exit,
    pub unit: Weak<Unit>,
    pub taken: Cell<u32>,
}

pub struct Compiled {
    pub entry: Entry,
    pub assumptions: Assumptions,
    pub exits: Vec<Rc<ExitPoint>>,
    /// The units that it calls. Each entry from the interpreter keeps all that it can reach alive.
    pub callees: Vec<Weak<Unit>>,
    pub native_revision: u32,
}

pub struct Unit {
    /// The address of the code, through which other units call it.
    pub slot: Slot,
    pub call: Call,
    pub convention: Option<Convention>,
    pub compiled: OnceCell<Compiled>,
    pub discarded: Cell<bool>,
    pub exits_taken: Cell<u32>,
}

/// A unit that the interpreter enters.
pub struct Root {
    pub unit: Rc<Unit>,
    /// Itself, and every unit that it may come to call.
    pub reachable: Vec<Rc<Unit>>,
    /// The lookup epoch and the compiler's count of discards when it was last found valid.
    pub checked_at: Cell<(u64, u64)>,
    pub usage: Usage,
}

/// What the compiler keeps for one function.
#[derive(Default)]
pub struct Versions {
    pub roots: RefCell<Vec<Weak<Root>>>,
    pub direct: RefCell<Vec<Weak<Unit>>>,
    /// It does something that needs frames, so other native code cannot call it directly.
    pub needs_frames: Cell<bool>,
    /// Registers that have held both integers and fractions on entry.
    pub fractional: RefCell<FxHashSet<Register>>,
    pub recompilations: Cell<u32>,
    /// The entries for which no code could be generated.
    pub refused: RefCell<FxHashSet<Pc>>,
    /// For each entry, its standing with the code cache.
    pub claims: RefCell<FxHashMap<Pc, Claim>>,
}

impl Versions {
    #[inline]
    pub fn of(function: &Function) -> &Self {
        let native = function.native.get_or_init(|| Box::<Self>::default());
        native.downcast_ref().expect("only this crate fills it")
    }
}

impl Unit {
    pub fn new(call: Call, convention: Option<Convention>) -> Rc<Self> {
        Rc::new(Self {
            slot: Slot::default(),
            call,
            convention,
            compiled: OnceCell::new(),
            discarded: Cell::new(false),
            exits_taken: Cell::new(0),
        })
    }

    pub fn is_valid(&self, vm: &mut Vm) -> bool {
        let Some(compiled) = self.compiled.get() else { return !self.discarded.get() };
        let Assumptions { names, revisions, .. } = &compiled.assumptions;
        !self.discarded.get()
            && compiled.native_revision == vm.native_revision()
            && revisions.iter().all(|(function, revision)| function.revision.get() == *revision)
            && names.iter().all(|(function, register, callee)| {
                vm.callee_of(function, *register).is_ok_and(|now| now.as_ref() == Some(callee))
            })
    }

    /// Itself and all that it may call, unless one of them is gone.
    pub fn reachable(self: &Rc<Self>) -> Option<Vec<Rc<Self>>> {
        let mut found = vec![self.clone()];
        let mut visited = 0;
        while let Some(unit) = found.get(visited).cloned() {
            for callee in unit.compiled.get().iter().flat_map(|compiled| &compiled.callees) {
                let callee = callee.upgrade()?;
                if !found.iter().any(|known| Rc::ptr_eq(known, &callee)) {
                    found.push(callee);
                }
            }
            visited += 1;
        }
        Some(found)
    }
}
