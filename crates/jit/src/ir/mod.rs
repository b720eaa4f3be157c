//! The compiler's SSA form: machine-level operations, guards, and the snapshots that guards exit to.
//!
//! Blocks are numbered so that every edge but a loop's back edge goes to a higher number. Only
//! `Jump` passes arguments, so the successors of a `Branch` have one predecessor each.

mod fold;
mod op;
mod print;

use std::rc::Rc;

use ottava_vm::Function;
use ottava_vm::bytecode::Pc;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::op::{Access, Comparison, FloatOp, IntOp, Interval, Op, Region, Repr, Width};
use crate::kind::Kind;
use crate::reason::Reason;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(pub u32);

pub type BlockId = usize;
pub type ExitId = u32;
pub type Nodes = SmallVec<[Node; 4]>;

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    pub arguments: Nodes,
    pub repr: Repr,
    pub block: BlockId,
    /// What is known of an integer without looking at how it is computed.
    pub bounds: Interval,
    pub exit: Option<ExitId>,
    /// The checks that make its address valid.
    pub checks: Nodes,
}

#[derive(Default)]
pub enum Terminator {
    /// The block is unfinished, or cannot be reached.
    #[default]
    Open,
    Jump(BlockId, Vec<Node>),
    Branch(Node, BlockId, BlockId),
    Exit(ExitId),
    Return(Vec<Node>),
}

#[derive(Default)]
pub struct Block {
    pub parameters: Vec<Node>,
    pub body: Vec<Node>,
    pub end: Terminator,
    pub cold: bool,
    /// For one side of a branch, the share of the runs that took it, if the interpreter counted.
    pub share: Option<f32>,
    /// For a loop's header, the exit to the start of the loop that hoisted guards may take.
    pub hoisting_exit: Option<ExitId>,
    /// The preheaders of the loops around it, outermost first. The last pass fills it in.
    pub loops: SmallVec<[BlockId; 4]>,
}

/// One call, inlined or not, at one operation.
#[derive(Clone)]
pub struct Call {
    pub function: Rc<Function>,
    /// Its first register, counted from the unit's.
    pub base: usize,
    pub pc: Pc,
    pub nargin: usize,
    pub nargout: usize,
    pub ignored_outputs: u32,
}

/// How to rebuild the interpreter's state: the calls, and each register that is not in memory.
#[derive(Clone)]
pub struct Snapshot {
    pub calls: Rc<[Call]>,
    pub registers: Rc<[(usize, Kind)]>,
    /// Those of each kind in turn.
    pub nodes: Vec<Node>,
}

#[derive(Clone)]
pub struct Exit {
    pub snapshot: usize,
    pub reason: Reason,
    /// The operation whose speculation failed.
    pub function: Rc<Function>,
    pub pc: Pc,
    /// Its failures when this code was compiled.
    pub known_failures: u32,
}

#[derive(Default)]
pub struct Graph {
    pub instructions: Vec<Instruction>,
    pub blocks: Vec<Block>,
    pub snapshots: Vec<Snapshot>,
    pub exits: Vec<Exit>,
    constants: FxHashMap<(Repr, i64), Node>,
}

impl std::ops::Index<Node> for Graph {
    type Output = Instruction;

    fn index(&self, node: Node) -> &Instruction {
        &self.instructions[node.0 as usize]
    }
}

impl std::ops::IndexMut<Node> for Graph {
    fn index_mut(&mut self, node: Node) -> &mut Instruction {
        &mut self.instructions[node.0 as usize]
    }
}

impl Terminator {
    pub fn nodes_mut(&mut self) -> &mut [Node] {
        match self {
            Self::Jump(_, nodes) | Self::Return(nodes) => nodes,
            Self::Branch(condition, ..) => std::slice::from_mut(condition),
            Self::Open | Self::Exit(_) => &mut [],
        }
    }
}

impl Graph {
    pub fn new_block(&mut self, cold: bool) -> BlockId {
        self.blocks.push(Block { cold, ..Block::default() });
        self.blocks.len() - 1
    }

    /// A node that is in no block's body yet.
    pub fn create(&mut self, block: BlockId, op: Op, repr: Repr, arguments: &[Node]) -> Node {
        let (arguments, checks) = (Nodes::from_slice(arguments), Nodes::new());
        let bounds = if let Op::Narrow(interval) = op { interval } else { Interval::ANY };
        self.instructions.push(Instruction {
            op,
            arguments,
            repr,
            block,
            bounds,
            exit: None,
            checks,
        });
        Node(self.instructions.len() as u32 - 1)
    }

    pub fn append(&mut self, block: BlockId, op: Op, repr: Repr, arguments: &[Node]) -> Node {
        let node = self.create(block, op, repr, arguments);
        self.blocks[block].body.push(node);
        node
    }

    pub fn check(&mut self, block: BlockId, op: Op, arguments: &[Node], exit: ExitId) -> Node {
        let node = self.append(block, op, Repr::Int, arguments);
        self[node].exit = Some(exit);
        node
    }

    /// Marks a check or a store that its block has dropped.
    pub fn prove(&mut self, node: Node) {
        (self[node].op, self[node].exit) = (Op::Proven, None);
        self[node].arguments.clear();
    }

    pub fn add_parameter(&mut self, block: BlockId, repr: Repr, bounds: Interval) -> Node {
        let node = self.create(block, Op::Parameter, repr, &[]);
        self[node].bounds = bounds;
        self.blocks[block].parameters.push(node);
        node
    }

    pub fn constant(&mut self, repr: Repr, bits: i64) -> Node {
        if let Some(&node) = self.constants.get(&(repr, bits)) {
            return node;
        }
        let node = self.create(0, Op::Constant(bits), repr, &[]);
        self[node].bounds = Interval::new(bits, bits);
        self.constants.insert((repr, bits), node);
        node
    }

    pub fn int(&mut self, integer: i64) -> Node {
        self.constant(Repr::Int, integer)
    }

    pub fn float(&mut self, real: f64) -> Node {
        self.constant(Repr::Float, real.to_bits() as i64)
    }

    pub fn bits_of(&self, node: Node) -> Option<i64> {
        if let Op::Constant(bits) = self[node].op { Some(bits) } else { None }
    }

    pub fn integer_of(&self, node: Node) -> Option<i64> {
        self.bits_of(node).filter(|_| self[node].repr == Repr::Int)
    }

    pub fn float_of(&self, node: Node) -> Option<f64> {
        let bits = self.bits_of(node).filter(|_| self[node].repr == Repr::Float)?;
        Some(f64::from_bits(bits as u64))
    }

    /// The operation and the arguments, for matching together.
    pub fn parts(&self, node: Node) -> (Op, &[Node]) {
        (self[node].op, &self[node].arguments)
    }

    /// The node as another plus a constant, which may be 0.
    pub fn split_sum(&self, node: Node) -> (Node, i64) {
        match self.parts(node) {
            (Op::Int(IntOp::Add), &[term, constant]) => {
                self.integer_of(constant).map_or((node, 0), |constant| (term, constant))
            }
            _ => (node, 0),
        }
    }

    pub fn saved_by(&self, exit: ExitId) -> &[Node] {
        &self.snapshots[self.exits[exit as usize].snapshot].nodes
    }

    pub fn successors(&self, block: BlockId) -> SmallVec<[BlockId; 2]> {
        match self.blocks[block].end {
            Terminator::Jump(target, _) => smallvec::smallvec![target],
            Terminator::Branch(_, yes, no) => smallvec::smallvec![yes, no],
            _ => SmallVec::new(),
        }
    }

    /// The arguments with which the block jumps.
    pub fn passed(&self, block: BlockId) -> &[Node] {
        if let Terminator::Jump(_, arguments) = &self.blocks[block].end { arguments } else { &[] }
    }

    /// Adds an argument, for a parameter that the target of the block's jump has gained.
    pub fn pass(&mut self, block: BlockId, argument: Node) {
        let Terminator::Jump(_, arguments) = &mut self.blocks[block].end else {
            unreachable!("only jumps lead to a block with parameters")
        };
        arguments.push(argument);
    }

    /// For each block parameter, the arguments that are passed to it.
    pub fn incoming(&self) -> FxHashMap<Node, Nodes> {
        let mut incoming = FxHashMap::<Node, Nodes>::default();
        for block in &self.blocks {
            if let Terminator::Jump(target, arguments) = &block.end {
                for (&parameter, &argument) in self.blocks[*target].parameters.iter().zip(arguments)
                {
                    incoming.entry(parameter).or_default().push(argument);
                }
            }
        }
        incoming
    }

    /// For each node, whether the code depends on it, directly or not.
    pub fn needed_nodes(&self, with_snapshots: bool) -> Vec<bool> {
        let is_removable = |op: Op| op.is_pure() || matches!(op, Op::Load(_) | Op::Result(_));
        let (mut work, mut exits) = (Vec::new(), Vec::new());
        for block in &self.blocks {
            work.extend(block.body.iter().filter(|&&node| !is_removable(self[node].op)));
            exits.extend(block.body.iter().filter_map(|&node| self[node].exit));
            match &block.end {
                Terminator::Branch(condition, ..) => work.push(*condition),
                Terminator::Exit(exit) => exits.push(*exit),
                Terminator::Return(results) => work.extend(results),
                // A parameter that only snapshots use must still be passed.
                Terminator::Jump(_, arguments) if !with_snapshots => work.extend(arguments),
                Terminator::Open | Terminator::Jump(..) => {}
            }
        }
        exits.dedup_by_key(|exit| self.exits[*exit as usize].snapshot);
        work.extend(
            exits.into_iter().filter(|_| with_snapshots).flat_map(|exit| self.saved_by(exit)),
        );
        let (incoming, mut needed) = (self.incoming(), vec![false; self.instructions.len()]);
        while let Some(node) = work.pop() {
            if !std::mem::replace(&mut needed[node.0 as usize], true) {
                work.extend(&self[node].arguments);
                if self[node].op == Op::Parameter {
                    work.extend(incoming.get(&node).into_iter().flatten());
                }
            }
        }
        needed
    }
}
