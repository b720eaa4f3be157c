//! What a kernel computes for each element: straight-line code over doubles.
//!
//! A truth is a mask, with all its bits set or none.

use ottava_special::elementary::Elementary;
use ottava_value::ElementType;

/// The position of an operation in its program, which stands for its result.
pub type Id = usize;
/// The position of a scalar among a formula's numbers.
pub type Slot = usize;

/// How the elements of a view lie in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Double,
    Single,
    Int8,
    Int16,
    Int32,
    /// Also logicals and characters.
    UInt8,
    UInt16,
    UInt32,
    Complex,
    SingleComplex,
    /// There is no memory: the value of an element is its address. Ranges are made from these.
    Position,
}

impl Storage {
    pub fn of(element_type: ElementType) -> Option<Self> {
        Some(match element_type {
            ElementType::Double => Self::Double,
            ElementType::Single => Self::Single,
            ElementType::Int8 => Self::Int8,
            ElementType::Int16 => Self::Int16,
            ElementType::Int32 => Self::Int32,
            ElementType::UInt8 | ElementType::Logical | ElementType::Char => Self::UInt8,
            ElementType::UInt16 => Self::UInt16,
            ElementType::UInt32 => Self::UInt32,
            ElementType::Complex => Self::Complex,
            ElementType::SingleComplex => Self::SingleComplex,
            ElementType::Int64 | ElementType::UInt64 | ElementType::Cell => return None,
        })
    }

    #[inline]
    pub fn size(self) -> isize {
        match self {
            Self::Int8 | Self::UInt8 | Self::Position => 1,
            Self::Int16 | Self::UInt16 => 2,
            Self::Single | Self::Int32 | Self::UInt32 => 4,
            Self::Double | Self::SingleComplex => 8,
            Self::Complex => 16,
        }
    }
}

// A function that seems to differ from itself is only called twice.
#[allow(unpredictable_function_pointer_comparisons)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// The second, unless the first is less.
    Lesser,
    Greater,
    And,
    Or,
    Xor,
    /// The bits of the second that the first lacks.
    AndNot,
    IsLess,
    IsLessEqual,
    IsEqual,
    IsNotEqual,
    Sqrt,
    Floor,
    Ceil,
    Truncate,
    ToSingle,
    /// The second where the first is true, and otherwise the third.
    Select,
    /// With the same function for many numbers at once, if there is one.
    Call(extern "C" fn(f64) -> f64, Option<Elementary>),
    CallWithTwo(extern "C" fn(f64, f64) -> f64),
}

/// Something to do with the function that an operation stands for, compiled for each in turn.
pub trait Visitor {
    type Output;

    fn visit(self, function: impl Fn(f64, f64, f64) -> f64) -> Self::Output;
}

#[inline(always)]
pub fn mask(truth: bool) -> f64 {
    f64::from_bits(u64::from(truth).wrapping_neg())
}

impl Operation {
    #[inline(always)]
    pub fn accept<V: Visitor>(self, visitor: V) -> V::Output {
        let (bits, real) = (f64::to_bits, f64::from_bits);
        match self {
            Self::Add => visitor.visit(|a, b, _| a + b),
            Self::Subtract => visitor.visit(|a, b, _| a - b),
            Self::Multiply => visitor.visit(|a, b, _| a * b),
            Self::Divide => visitor.visit(|a, b, _| a / b),
            Self::Lesser => visitor.visit(|a, b, _| if a < b { a } else { b }),
            Self::Greater => visitor.visit(|a, b, _| if a > b { a } else { b }),
            Self::And => visitor.visit(|a, b, _| real(bits(a) & bits(b))),
            Self::Or => visitor.visit(|a, b, _| real(bits(a) | bits(b))),
            Self::Xor => visitor.visit(|a, b, _| real(bits(a) ^ bits(b))),
            Self::AndNot => visitor.visit(|a, b, _| real(!bits(a) & bits(b))),
            Self::IsLess => visitor.visit(|a, b, _| mask(a < b)),
            Self::IsLessEqual => visitor.visit(|a, b, _| mask(a <= b)),
            Self::IsEqual => visitor.visit(|a, b, _| mask(a == b)),
            Self::IsNotEqual => visitor.visit(|a, b, _| mask(a != b)),
            Self::Sqrt => visitor.visit(|a, _, _| a.sqrt()),
            Self::Floor => visitor.visit(|a, _, _| a.floor()),
            Self::Ceil => visitor.visit(|a, _, _| a.ceil()),
            Self::Truncate => visitor.visit(|a, _, _| a.trunc()),
            Self::ToSingle => visitor.visit(|a, _, _| f64::from(a as f32)),
            Self::Select => visitor.visit(|a, b, c| real(bits(a) & bits(b) | !bits(a) & bits(c))),
            Self::Call(function, _) => visitor.visit(|a, _, _| function(a)),
            Self::CallWithTwo(function) => visitor.visit(|a, b, _| function(a, b)),
        }
    }

    #[inline]
    pub fn apply(self, arguments: [f64; 3]) -> f64 {
        struct Once([f64; 3]);

        impl Visitor for Once {
            type Output = f64;

            #[inline(always)]
            fn visit(self, function: impl Fn(f64, f64, f64) -> f64) -> f64 {
                function(self.0[0], self.0[1], self.0[2])
            }
        }

        self.accept(Once(arguments))
    }

    pub fn is_call(self) -> bool {
        matches!(self, Self::Call(..) | Self::CallWithTwo(_))
    }

    /// Roughly, in eighths of a cycle for each element.
    pub fn cost(self) -> usize {
        match self {
            Self::Call(_, Some(_)) => 70,
            _ if self.is_call() => 200,
            Self::Divide | Self::Sqrt => 12,
            _ => 1,
        }
    }
}

/// How an element is combined with what the output holds already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Product,
    /// A sum of zeros and ones, whose order makes no difference.
    Count,
    /// Passes over NaN. Of two zeros it may give either.
    Least,
    Greatest,
}

impl Fold {
    pub fn identity(self) -> f64 {
        match self {
            Self::Sum | Self::Count => 0.0,
            Self::Product => 1.0,
            Self::Least => f64::INFINITY,
            Self::Greatest => f64::NEG_INFINITY,
        }
    }

    /// It takes the element first.
    pub fn operation(self) -> Operation {
        match self {
            Self::Sum | Self::Count => Operation::Add,
            Self::Product => Operation::Multiply,
            Self::Least => Operation::Lesser,
            Self::Greatest => Operation::Greater,
        }
    }

    pub fn is_ordered(self) -> bool {
        matches!(self, Self::Sum | Self::Product)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Scalar(Slot),
    Load {
        view: usize,
        imaginary: bool,
    },
    /// The arguments that it does not need repeat the first.
    Apply(Operation, [Id; 3]),
    /// Sets a bit of the kernel's result if the mask is true anywhere.
    Flag {
        bit: u32,
        mask: Id,
    },
    /// The second part matters only to complex storage. Stores come after all loads.
    Store {
        view: usize,
        parts: [Id; 2],
    },
    /// Into a view with a stride of 0 along the axis that is reduced.
    Fold {
        view: usize,
        fold: Fold,
        value: Id,
    },
}

impl Op {
    pub fn arguments(&self) -> &[Id] {
        match self {
            Self::Scalar(_) | Self::Load { .. } => &[],
            Self::Apply(_, arguments) => arguments,
            Self::Store { parts, .. } => parts,
            Self::Flag { mask: only, .. } | Self::Fold { value: only, .. } => {
                std::slice::from_ref(only)
            }
        }
    }

    pub fn arguments_mut(&mut self) -> &mut [Id] {
        match self {
            Self::Scalar(_) | Self::Load { .. } => &mut [],
            Self::Apply(_, arguments) => arguments,
            Self::Store { parts, .. } => parts,
            Self::Flag { mask: only, .. } | Self::Fold { value: only, .. } => {
                std::slice::from_mut(only)
            }
        }
    }

    /// Whether it gives each element a value of its own.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Load { .. } | Self::Apply(..))
    }
}

pub struct Program {
    pub ops: Vec<Op>,
    /// One for each view.
    pub storages: Vec<Storage>,
    /// For each operation, the tile or register of its result. Scalars are numbered apart from
    /// temporaries, and no result shares a place with one of its arguments.
    pub places: Vec<usize>,
    pub temporaries: usize,
    pub scalars: usize,
}

impl Program {
    pub fn new(ops: Vec<Op>, storages: Vec<Storage>) -> Self {
        let mut last_uses: Vec<Id> = (0..ops.len()).collect();
        for (id, op) in ops.iter().enumerate() {
            op.arguments().iter().for_each(|&argument| last_uses[argument] = id);
        }
        // For each place, the operation after which it is free.
        let (mut busy_until, mut scalars) = (Vec::<Id>::new(), 0);
        let place = |(id, op): (Id, &Op)| match op {
            Op::Scalar(_) => {
                scalars += 1;
                scalars - 1
            }
            _ if op.is_temporary() => {
                let free = busy_until.iter().position(|&until| until < id);
                let place = free.unwrap_or(busy_until.len());
                busy_until.resize(busy_until.len().max(place + 1), 0);
                busy_until[place] = last_uses[id];
                place
            }
            _ => 0,
        };
        let places = ops.iter().enumerate().map(place).collect();
        Self { ops, storages, places, temporaries: busy_until.len(), scalars }
    }

    /// Roughly, in eighths of a cycle for each element.
    pub fn cost(&self) -> usize {
        let cost = |op: &Op| match *op {
            Op::Apply(operation, _) => operation.cost(),
            Op::Scalar(_) => 0,
            _ => 3,
        };
        self.ops.iter().map(cost).sum()
    }

    pub fn has_flags(&self) -> bool {
        self.ops.iter().any(|op| matches!(op, Op::Flag { .. }))
    }

    pub fn calls(&self) -> bool {
        self.ops.iter().any(|op| matches!(op, Op::Apply(operation, _) if operation.is_call()))
    }

    /// The view that it reduces into, and how.
    pub fn fold(&self) -> Option<(usize, Fold)> {
        match *self.ops.last()? {
            Op::Fold { view, fold, .. } => Some((view, fold)),
            _ => None,
        }
    }
}
