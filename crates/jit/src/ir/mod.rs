//! The compiler's SSA form: machine-level operations, guards, and the snapshots that guards exit to.
//!
//! Blocks are numbered so that every edge but a loop's back edge goes to a higher number. Only
//! `Jump` passes arguments, so the successors of a `Branch` have one predecessor each.

mod print;

use std::rc::Rc;

use ottava_vm::Function;
use ottava_vm::bytecode::Pc;
use ottava_vm::feedback::LARGEST_EXACT_INTEGER;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::kind::Kind;
use crate::reason::Reason;
use crate::runtime::Helper;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node(pub u32);

pub type BlockId = usize;
pub type ExitId = u32;

/// An `Int` is 64 bits: an integer, an address, or a truth as 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Repr {
    Int,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntOp {
    Add,
    Sub,
    Mul,
    /// The divisions need a positive divisor, which a guard before them has checked.
    Div,
    Rem,
    UnsignedDiv,
    UnsignedRem,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatOp {
    Add,
    Sub,
    Mul,
    Div,
    CopySign,
    Negate,
    Abs,
    Sqrt,
    Floor,
    Ceil,
    Trunc,
    RoundToSingle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Less,
    LessEqual,
    Equal,
    NotEqual,
    /// Less, for integers taken as unsigned: a subscript check in one comparison.
    Below,
}

/// How a number lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Width {
    Signed(u8),
    Unsigned(u8),
    Single,
    Double,
}

impl Width {
    pub const WORD: Self = Self::Signed(8);

    pub fn bytes(self) -> i64 {
        match self {
            Self::Signed(bytes) | Self::Unsigned(bytes) => bytes.into(),
            Self::Single => 4,
            Self::Double => 8,
        }
    }

    pub fn repr(self) -> Repr {
        if matches!(self, Self::Single | Self::Double) { Repr::Float } else { Repr::Int }
    }

    pub fn interval(self) -> Interval {
        match self {
            Self::Signed(bytes @ ..8) => {
                Interval::new(-1 << (8 * bytes - 1), (1 << (8 * bytes - 1)) - 1)
            }
            Self::Unsigned(bytes @ ..8) => Interval::new(0, (1 << (8 * bytes)) - 1),
            _ => Interval::ANY,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interval {
    pub low: i64,
    pub high: i64,
}

impl Interval {
    pub const ANY: Self = Self::new(i64::MIN, i64::MAX);
    pub const TRUTH: Self = Self::new(0, 1);
    /// The integers that may stand for a double.
    pub const EXACT: Self = Self::new(-LARGEST_EXACT_INTEGER, LARGEST_EXACT_INTEGER);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    /// The bits of an integer or a double. Constants belong to no block.
    Constant(i64),
    Parameter,
    Int(IntOp),
    Float(FloatOp),
    /// Of two integers or two doubles. Only `NotEqual` holds for a NaN.
    Compare(Comparison),
    Select,
    IntToFloat,
    /// Truncates and saturates; NaN gives 0.
    FloatToInt,
    /// The same bits in the other representation.
    Reinterpret,
    /// The bits of a single, for a double that holds one.
    SingleBits,
    /// A function of doubles, at this address.
    Math(usize),
    /// Part of an array's header. It depends on the pointer alone, because an operation that
    /// changes a header gives the pointer a new node.
    Header(Width, i32),

    /// The new node of a pointer whose header has changed.
    Renamed,
    Load(Width, i32),
    /// Takes the address, then the value.
    Store(Width, i32),
    /// Reads the attention byte.
    Attention,
    /// Takes a tag and a payload, and does nothing unless the tag is counted.
    Retain,
    Release,
    /// Takes a tag and a pointer, and gives a pointer with no other owner, or 0 for lack of memory.
    Unshare,
    Call(Helper),
    /// Calls the unit's callee of this number, and gives its status.
    CallUnit(u32),
    /// A further result of a `CallUnit`.
    Result(u32),

    /// Exits unless its argument is true.
    Guard(ExitId),
    /// Exits unless its argument lies in the interval.
    Within(Interval, ExitId),
    /// Exits if the product needs more than 64 bits.
    CheckedMul(ExitId),
}

impl Op {
    /// Whether an equal operation with equal arguments gives the same.
    pub fn is_pure(self) -> bool {
        matches!(
            self,
            Self::Int(_)
                | Self::Float(_)
                | Self::Compare(_)
                | Self::Select
                | Self::IntToFloat
                | Self::FloatToInt
                | Self::Reinterpret
                | Self::SingleBits
                | Self::Math(_)
                | Self::Header(..)
        )
    }

    /// After one of these, running again from an earlier snapshot would be wrong.
    pub fn has_effect(self) -> bool {
        matches!(
            self,
            Self::Store(..)
                | Self::Retain
                | Self::Release
                | Self::Unshare
                | Self::Call(_)
                | Self::CallUnit(_)
        )
    }

    pub fn exit(self) -> Option<ExitId> {
        match self {
            Self::Guard(exit) | Self::Within(_, exit) | Self::CheckedMul(exit) => Some(exit),
            _ => None,
        }
    }
}

pub struct Instruction {
    pub op: Op,
    pub arguments: SmallVec<[Node; 3]>,
    pub repr: Repr,
    pub block: BlockId,
    /// What is known of an integer without looking at how it is computed.
    pub bounds: Interval,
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
    /// For a loop's header, the exit to the start of the loop that hoisted guards may take.
    pub hoisting_exit: Option<ExitId>,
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
pub struct Snapshot {
    pub calls: Vec<Call>,
    pub registers: Vec<(usize, Kind)>,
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
    pub known_failures: u16,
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

impl Graph {
    pub fn new_block(&mut self, cold: bool) -> BlockId {
        self.blocks.push(Block { cold, ..Block::default() });
        self.blocks.len() - 1
    }

    /// A node that is in no block's body yet.
    pub fn create(&mut self, block: BlockId, op: Op, repr: Repr, arguments: &[Node]) -> Node {
        let arguments = SmallVec::from_slice(arguments);
        self.instructions.push(Instruction { op, arguments, repr, block, bounds: Interval::ANY });
        Node(self.instructions.len() as u32 - 1)
    }

    pub fn append(&mut self, block: BlockId, op: Op, repr: Repr, arguments: &[Node]) -> Node {
        let node = self.create(block, op, repr, arguments);
        self.blocks[block].body.push(node);
        node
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
        self.constants.insert((repr, bits), node);
        node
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

    /// The node as another plus a constant, which may be 0.
    pub fn split_sum(&self, node: Node) -> (Node, i64) {
        match (self[node].op, &self[node].arguments[..]) {
            (Op::Int(IntOp::Add), &[term, constant]) => {
                self.integer_of(constant).map_or((node, 0), |constant| (term, constant))
            }
            _ => (node, 0),
        }
    }

    pub fn successors(&self, block: BlockId) -> SmallVec<[BlockId; 2]> {
        match self.blocks[block].end {
            Terminator::Jump(target, _) => smallvec::smallvec![target],
            Terminator::Branch(_, yes, no) => smallvec::smallvec![yes, no],
            _ => SmallVec::new(),
        }
    }

    /// For each block parameter, the arguments that are passed to it.
    pub fn incoming(&self) -> FxHashMap<Node, SmallVec<[Node; 2]>> {
        let mut incoming = FxHashMap::<Node, SmallVec<[Node; 2]>>::default();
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
}
