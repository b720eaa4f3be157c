//! What a node does.

use ottava_value::{Tag, memory};
use ottava_vm::feedback::LARGEST_EXACT_INTEGER;

use crate::runtime::Helper;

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
    /// The upper word of an unsigned product.
    MulHigh,
    /// The divisions need a positive divisor, which a guard before them has checked. They round
    /// down, so a remainder is never negative.
    Div,
    Rem,
    UnsignedDiv,
    UnsignedRem,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    SignedShiftRight,
    Min,
    Max,
}

impl IntOp {
    pub fn is_division(self) -> bool {
        matches!(self, Self::Div | Self::Rem | Self::UnsignedDiv | Self::UnsignedRem)
    }

    pub fn commutes(self) -> bool {
        matches!(
            self,
            Self::Add | Self::Mul | Self::And | Self::Or | Self::Xor | Self::Min | Self::Max
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatOp {
    Add,
    Sub,
    Mul,
    Div,

    /// The second, unless the first is less.
    Min,
    /// The second, unless the first is greater.
    Max,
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
    /// A payload whose tag has been checked. A word that was read before the check cannot stand
    /// for it, or its header might be read too early.
    Pointer(Tag),
}

impl Width {
    pub const WORD: Self = Self::Signed(8);

    pub fn bytes(self) -> i64 {
        match self {
            Self::Signed(bytes) | Self::Unsigned(bytes) => bytes.into(),
            Self::Single => 4,
            Self::Double | Self::Pointer(_) => 8,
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

/// Memory that no access to another region can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Region {
    Registers,
    /// Of arrays of numbers.
    Elements,
    Cells,
    /// The field at this position, in any layout.
    Field(u32),
    /// The global and persistent variables whose names have this hash.
    Linked(u32),
    /// What never changes: the captures of a handle, and the entries of a diagonal matrix.
    Fixed,
    /// The counts of owners.
    Count(Tag),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub region: Region,
    pub width: Width,
    pub offset: i32,
    /// It is within a container that was found in another, so a second pointer may lead to it.
    pub is_nested: bool,
}

impl Access {
    /// The count of a value, from its pointer.
    pub fn count_of(tag: Tag) -> Self {
        Self {
            region: Region::Count(tag),
            width: Width::WORD,
            offset: memory::COUNT,
            is_nested: false,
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
    /// Those that are quickest to take out of a double, from the narrowest to the widest.
    pub const NATURAL: Self = Self::new(0, i32::MAX as i64);
    pub const SHORT: Self = Self::new(i32::MIN as i64, i32::MAX as i64);
    pub const LONG: Self = Self::new(-1 << 50, (1 << 50) - 1);

    pub const fn new(low: i64, high: i64) -> Self {
        Self { low, high }
    }

    pub fn contains(self, integer: i64) -> bool {
        (self.low..=self.high).contains(&integer)
    }

    pub fn is_within(self, other: Self) -> bool {
        other.low <= self.low && self.high <= other.high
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

    Load(Access),
    /// Takes the address, then the value.
    Store(Access),
    /// Takes a tag and a payload, and does nothing unless the tag is counted.
    Retain,
    Release,
    /// Gives a pointer with no other owner. Exits for lack of memory.
    Unshare(Tag),
    /// Takes an array with no other owner and its length, which is not 0, and gives it with one
    /// more element, which must be stored next. Exits unless it is a vector.
    Grow(Tag),
    Call(Helper),
    /// Calls the unit's callee of this number, and gives its status.
    CallUnit(u32),
    /// A further result of a `CallUnit`.
    Result(u32),

    /// Exits unless its argument is true.
    Guard,
    /// Exits unless its argument lies in the interval.
    Within(Interval),
    /// Exits if the product needs more than 64 bits.
    CheckedMul,
    /// The integer that a double holds. Exits unless there is one, in the interval.
    Narrow(Interval),
    /// Exits unless memory holds this integer.
    Expect(Access, i64),
    /// Exits if the attention byte is set.
    Poll,
    /// A check or a store that has been removed. What relied on it cannot leave its block.
    Proven,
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

    /// Whether it may exit, depending on its arguments alone.
    pub fn is_check(self) -> bool {
        matches!(self, Self::Guard | Self::Within(_) | Self::CheckedMul | Self::Narrow(_))
    }

    /// After one of these, running again from an earlier snapshot would be wrong.
    pub fn has_effect(self) -> bool {
        match self {
            Self::Call(helper) => !helper.is_unseen(),
            Self::Store(_) | Self::Retain | Self::Release | Self::CallUnit(_) => true,
            _ => matches!(self, Self::Unshare(_) | Self::Grow(_)),
        }
    }

    /// Its first argument is then the address.
    pub fn access(self) -> Option<Access> {
        match self {
            Self::Load(access) | Self::Store(access) | Self::Expect(access, _) => Some(access),
            _ => None,
        }
    }

    pub fn access_mut(&mut self) -> Option<&mut Access> {
        match self {
            Self::Load(access) | Self::Store(access) | Self::Expect(access, _) => Some(access),
            _ => None,
        }
    }
}
