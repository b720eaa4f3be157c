//! From bytecode and feedback to IR.
//!
//! The builder interprets the bytecode abstractly. For each register it holds a [`Fact`]: the form
//! of the value, and the nodes that make it up. A register's memory is written only when the
//! interpreter is about to use it, and is garbage otherwise, so moving a counted value costs
//! nothing and every change of ownership is explicit.
//!
//! A loop is built on an assumption about the facts at its header. If the back edge contradicts
//! it, the assumption is widened and the whole unit is built again. That is simpler than undoing
//! part of a graph, and a few passes suffice. The same passes find the doubles worth narrowing.

mod access;
mod arithmetic;
mod calls;
mod complex;
mod emit;
mod entry;
mod flow;
mod general;
mod intrinsics;
mod latent;
mod lines;
mod loops;
mod merge;
mod mixed;
mod narrow;
mod objects;
mod ownership;
mod primitives;
mod queries;
mod rounding;
mod shortcuts;
mod small;
mod update;

use std::collections::BTreeMap;
use std::rc::Rc;

use ottava_vm::bytecode::Pc;
use ottava_vm::{Function, Vm};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub use self::calls::MOST_INLINED_DEPTH;
pub use self::entry::expectations;
use self::merge::Assumed;
use self::mixed::Attempt;
use self::narrow::Origin;
use crate::Options;
use crate::ir::{BlockId, Call, Graph, Interval, Node, Repr};
use crate::kind::Kind;
use crate::runtime::Runtime;
use crate::unit::{Assumptions, Entry, Unit};

const MOST_PASSES: usize = 60;

pub struct Built {
    pub graph: Graph,
    pub entry: Entry,
    pub assumptions: Assumptions,
    /// Some may be new, and still have to be built.
    pub callees: Vec<Rc<Unit>>,
    /// The operations that the interpreter runs for it.
    pub general: Vec<(Rc<Function>, Pc)>,
}

pub enum Refusal {
    /// It was to be called directly, but does something that needs frames.
    NeedsFrames,
    TooComplex,
}

pub fn build(
    vm: &mut Vm,
    runtime: &Runtime,
    options: &Options,
    call: &Call,
    entry: &Entry,
) -> Result<Built, Refusal> {
    let mut memory = Memory::default();
    for _ in 0..MOST_PASSES {
        let decisions = memory.decisions();
        let mut builder = Builder::new(vm, runtime, options, &mut memory, entry.clone());
        builder.unit(call);
        if builder.needs_frames {
            return Err(Refusal::NeedsFrames);
        }
        builder.learn_wanted_integers();
        if builder.memory.decisions() > decisions {
            memory.headers.clear();
        } else if !builder.widened {
            let Builder { graph, entry, assumptions, callees, general, .. } = builder;
            return Ok(Built { graph, entry, assumptions, callees, general });
        }
    }
    Err(Refusal::TooComplex)
}

#[derive(Clone, PartialEq)]
struct Fact {
    kind: Kind,
    nodes: SmallVec<[Node; 2]>,
}

impl Fact {
    fn undefined() -> Self {
        Self::without_nodes(Kind::Undefined)
    }

    fn without_nodes(kind: Kind) -> Self {
        Self { kind, nodes: SmallVec::new() }
    }

    fn new(kind: Kind, nodes: &[Node]) -> Self {
        Self { kind, nodes: SmallVec::from_slice(nodes) }
    }

    fn node(&self) -> Node {
        self.nodes[0]
    }
}

#[derive(Clone)]
struct Slot {
    fact: Fact,
    /// The register's memory holds the same value, and owns what the fact owns.
    in_memory: bool,
}

/// What is known at the end of an unfinished block.
#[derive(Clone, Default)]
struct State {
    block: BlockId,
    /// The registers of all the calls, outermost first.
    slots: Vec<Slot>,
    /// A snapshot since which nothing has had an effect, so that guards may share it.
    snapshot: Option<usize>,
}

/// A call that is being built.
struct Scope {
    call: Call,
    /// The states that have jumped forward, by their target.
    pending: BTreeMap<Pc, Vec<State>>,
    returns: Vec<State>,
    /// From each loop's header to its `Loop`.
    loops: FxHashMap<Pc, Pc>,
}

/// What one pass hands to the next.
#[derive(Default)]
struct Memory {
    /// Numbers each copy of some code, by the copy that holds it and its place there.
    copies: FxHashMap<(u32, Pc, Option<u32>), u32>,
    headers: FxHashMap<(u32, Pc), Vec<Assumed>>,
    /// The loops whose first pass is built on its own.
    peeled: FxHashSet<(u32, Pc)>,
    /// The loops that proved too long to write out.
    rolled: FxHashSet<(u32, Pc)>,
    wanted_integers: FxHashSet<Origin>,
}

impl Memory {
    /// After each new one, the loops must find their assumptions afresh.
    fn decisions(&self) -> usize {
        self.peeled.len() + self.rolled.len() + self.wanted_integers.len()
    }
}

struct Builder<'a> {
    vm: &'a mut Vm,
    runtime: &'a Runtime,
    options: &'a Options,
    memory: &'a mut Memory,
    entry: Entry,
    graph: Graph,
    /// The address of the unit's first register.
    registers: Node,
    /// How many more calls may be nested.
    allowance: Node,
    state: State,
    reachable: bool,
    /// Those of the current operation.
    checks: Vec<Node>,
    scopes: Vec<Scope>,
    /// The code from here on is left to the interpreter.
    root_end: Pc,
    copy: u32,
    back_edge: Option<State>,
    attempt: Attempt,
    inlined_operations: usize,
    /// The doubles that could have been narrowed, and those that had to be converted.
    origins: FxHashMap<Node, Origin>,
    converted: Vec<Node>,
    /// Doubles that would be better as integers, but only if that took no conversion here.
    wished: Vec<Node>,
    assumptions: Assumptions,
    callees: Vec<Rc<Unit>>,
    general: Vec<(Rc<Function>, Pc)>,
    widened: bool,
    needs_frames: bool,
}

impl<'a> Builder<'a> {
    fn new(
        vm: &'a mut Vm,
        runtime: &'a Runtime,
        options: &'a Options,
        memory: &'a mut Memory,
        entry: Entry,
    ) -> Self {
        let mut graph = Graph::default();
        let block = graph.new_block(false);
        Self {
            vm,
            runtime,
            options,
            memory,
            entry,
            registers: graph.add_parameter(block, Repr::Int, Interval::ANY),
            allowance: graph.add_parameter(block, Repr::Int, Interval::new(0, i32::MAX.into())),
            graph,
            state: State::default(),
            reachable: true,
            checks: Vec::new(),
            scopes: Vec::new(),
            root_end: 0,
            copy: 0,
            back_edge: None,
            attempt: Attempt::default(),
            inlined_operations: 0,
            origins: FxHashMap::default(),
            converted: Vec::new(),
            wished: Vec::new(),
            assumptions: Assumptions::default(),
            callees: Vec::new(),
            general: Vec::new(),
            widened: false,
            needs_frames: false,
        }
    }

    fn scope(&self) -> &Scope {
        self.scopes.last().expect("a call is being built")
    }

    fn scope_mut(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("a call is being built")
    }

    fn function(&self) -> Rc<Function> {
        self.scope().call.function.clone()
    }

    fn pc(&self) -> Pc {
        self.scope().call.pc
    }

    fn open_scope(&mut self, call: Call) {
        let function = &call.function;
        let is_loop =
            |op: &ottava_vm::bytecode::Op| matches!(op, ottava_vm::bytecode::Op::Loop { .. });
        let ends = function.code.ops.iter().zip(0..).filter(|(op, _)| is_loop(op));
        let loops = ends.filter_map(|(op, end)| Some((op.target()?, end))).collect();
        self.assumptions.revisions.push((function.clone(), function.revision.get()));
        self.scopes.push(Scope { call, pending: BTreeMap::new(), returns: Vec::new(), loops });
    }

    /// Builds a further copy of some code: a peeled pass of a loop, or one of a call's callees.
    fn in_copy<R>(&mut self, pc: Pc, callee: Option<u32>, build: impl FnOnce(&mut Self) -> R) -> R {
        let next = self.memory.copies.len() as u32 + 1;
        let inner = *self.memory.copies.entry((self.copy, pc, callee)).or_insert(next);
        let outer = std::mem::replace(&mut self.copy, inner);
        let result = build(self);
        self.copy = outer;
        result
    }
}
