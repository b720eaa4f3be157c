//! Register bytecode.
//!
//! A frame has a register for every name that its code mentions, then temporaries. A name's
//! register is undefined while the name means a function, so `x(i)` is one operation that decides
//! at run time between an index and a call.
//!
//! Two rules let native code hand any operation back to the interpreter. An operation that fails
//! before it has called anything leaves every register as it was. And a temporary is released by
//! the operation that consumes it, so that between statements only loops and `switch` hold any.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use ottava_syntax::ast::{Name, Position};
use ottava_value::ops::{Binary, Unary};
use ottava_value::{Handle, Value};

use crate::feedback::Observation;
use crate::{Function, Target};

pub type Register = u32;
pub type Pc = u32;

/// A register or a constant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Operand(u32);

impl Operand {
    const CONSTANT: u32 = 1 << 31;
    const CONSUMED: u32 = 1 << 30;
    const MOVABLE: u32 = 1 << 29;

    pub fn constant(index: usize) -> Self {
        Self(index as u32 | Self::CONSTANT)
    }

    /// A register that keeps its value.
    pub fn kept(register: Register) -> Self {
        Self(register)
    }

    /// A temporary, at its last use.
    pub fn consumed(register: Register) -> Self {
        Self(register | Self::CONSUMED)
    }

    /// The argument `a` of `a = f (a)`, where only `f` could see the old value again.
    pub fn movable(register: Register) -> Self {
        Self(register | Self::MOVABLE)
    }

    pub fn without_consuming(self) -> Self {
        Self(self.0 & !Self::CONSUMED)
    }

    /// The number of the register or the constant.
    #[inline(always)]
    pub fn index(self) -> u32 {
        self.0 & (Self::MOVABLE - 1)
    }

    #[inline(always)]
    pub fn is_constant(self) -> bool {
        self.0 & Self::CONSTANT != 0
    }

    #[inline(always)]
    pub fn is_consumed(self) -> bool {
        self.0 & Self::CONSUMED != 0
    }

    pub fn is_movable(self) -> bool {
        self.0 & Self::MOVABLE != 0
    }

    #[inline(always)]
    pub fn register(self) -> Option<Register> {
        (!self.is_constant()).then(|| self.index())
    }
}

impl fmt::Debug for Operand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.is_constant() { 'k' } else { 'r' };
        write!(formatter, "{prefix}{}{}", self.index(), if self.is_consumed() { "!" } else { "" })
    }
}

/// The four temporaries of a `for` loop, counted from its `state`. Without a source, the loop's
/// values are the integers that `CURRENT` takes; with one, they are its columns of those numbers.
pub mod for_state {
    pub const CURRENT: u32 = 0;
    pub const LAST: u32 = 1;
    pub const STEP: u32 = 2;
    pub const SOURCE: u32 = 3;
    pub const SIZE: u32 = 4;
}

#[derive(Debug)]
#[repr(u8)]
pub enum Op {
    /// The only place where Ctrl-C, `onCleanup` and the debugger get control.
    Statement,
    /// Takes the first of a list.
    Move {
        to: Register,
        from: Operand,
    },
    /// As `Move`, for result `number` of a multiple assignment.
    Receive {
        to: Register,
        from: Operand,
        number: u32,
    },
    Clear {
        register: Register,
    },
    Unary {
        operator: Unary,
        to: Register,
        operand: Operand,
    },
    Binary {
        operator: Binary,
        to: Register,
        a: Operand,
        b: Operand,
    },
    Range {
        to: Register,
        range: RangeOperands,
    },
    Matrix {
        to: Register,
        literal: Box<Literal>,
    },
    Cell {
        to: Register,
        literal: Box<Literal>,
    },
    /// Reads a variable or calls a function, then applies `path`, which may be empty.
    Index {
        to: Register,
        base: Operand,
        path: Path,
        results: Results,
    },
    /// Without a value, it deletes. With `spread`, a list fills several places.
    Assign {
        base: Register,
        path: Path,
        value: Option<Operand>,
        spread: bool,
    },
    /// The value of `end`, from the first candidate that is not a function.
    End {
        to: Register,
        candidates: Box<[EndCandidate]>,
    },
    /// Adds the number of places that a target stands for to `total`.
    CountPlaces {
        total: Register,
        count: Register,
        base: Register,
        path: Path,
    },
    /// Takes the first `count` values off the list in `from`.
    TakeResults {
        to: Register,
        from: Register,
        count: Operand,
    },
    NamedHandle {
        to: Register,
        name: Name,
        last: RefCell<Option<Handle>>,
    },
    Closure {
        to: Register,
        target: Rc<Target>,
        captures: Box<[Register]>,
    },

    Jump {
        target: Pc,
    },
    Branch {
        condition: Operand,
        when: bool,
        target: Pc,
    },
    /// `|` and `&` in a condition: jumps, consuming the operand, if it is a deciding scalar.
    ShortCircuit {
        operand: Operand,
        when: bool,
        target: Pc,
    },
    /// Jumps unless the label matches.
    Case {
        subject: Operand,
        label: Operand,
        target: Pc,
    },
    IfDefined {
        register: Register,
        target: Pc,
    },
    /// Starts a loop, or jumps with the empty value as the source.
    ForRange {
        state: Register,
        range: RangeOperands,
        target: Pc,
    },
    ForEach {
        state: Register,
        values: Operand,
        target: Pc,
    },
    /// As `ForEach`, over a cell that has a column of value and name for each field.
    ForFields {
        state: Register,
        record: Operand,
        target: Pc,
    },
    ForValue {
        to: Register,
        state: Register,
    },
    /// Advances, or jumps if the loop has finished.
    ForNext {
        state: Register,
        target: Pc,
    },
    /// Releases the state of a loop that is over.
    EndFor {
        state: Register,
    },
    /// The one backward jump of a loop, and its last operation.
    Loop {
        target: Pc,
    },
    Return,
    /// Ends a cleanup block: raises the error that `pending` holds, if it holds one.
    Rethrow {
        pending: Register,
    },

    Show {
        register: Register,
    },
    /// Sets `ans`, unless the expression was just `variable` and that is defined.
    Answer {
        ans: Register,
        value: Operand,
        variable: Option<Register>,
        prints: bool,
    },
    /// Links the register, then jumps if the variable has been initialised.
    Global {
        register: Register,
        target: Pc,
    },
    Persistent {
        register: Register,
        slot: u32,
        target: Pc,
    },
    /// Makes a call's environment: the first links of its parent's, and new ones up to `total`.
    Enclose {
        environment: Register,
        inherited: u32,
        total: u32,
    },
    /// Links a variable that nested functions share.
    Share {
        register: Register,
        environment: Register,
        slot: u32,
    },
    Define {
        function: Rc<Function>,
    },
    /// A mistake that is reported only if it is reached.
    Fail {
        message: Box<str>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct RangeOperands {
    pub start: Operand,
    pub step: Option<Operand>,
    pub limit: Operand,
}

#[derive(Debug)]
pub struct Literal {
    pub elements: Box<[Operand]>,
    pub row_lengths: Box<[usize]>,
}

pub type Path = Box<[Step]>;

#[derive(Debug)]
pub struct Step {
    pub kind: StepKind,
    /// The values that the step has been applied to.
    pub seen: Observation,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Paren(Box<[Operand]>),
    Brace(Box<[Operand]>),
    Field(Name),
    DynamicField(Operand),
}

#[derive(Debug)]
pub struct EndCandidate {
    pub base: Operand,
    pub prefix: Path,
    pub position: u32,
    pub count: u32,
}

/// What a call is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Results {
    /// None, though it may give one.
    Optional,
    /// One, though indexing may give a list.
    One,
    /// That many, in consecutive temporaries. `ignored` has a bit for each `~`.
    Several { count: u16, ignored: u32 },
    /// As many as the register says, as a list.
    Counted(Register),
    /// As many as the anonymous function was asked for.
    Inherited,
}

#[derive(Debug)]
pub struct Handler {
    pub covers: Range<Pc>,
    pub target: Pc,
    /// The temporaries from here on belong to the abandoned code.
    pub first_abandoned: Register,
    pub kind: HandlerKind,
}

#[derive(Clone, Copy, Debug)]
pub enum HandlerKind {
    Catch(Option<Register>),
    /// `unwind_protect`, which keeps the error in a temporary for `Rethrow`.
    Cleanup(Register),
}

#[derive(Debug, Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// One for each operation.
    pub positions: Vec<Position>,
    pub constants: Vec<Value>,
    /// The names of the first registers.
    pub names: Vec<Name>,
    pub register_count: u32,
    /// Inner handlers come first.
    pub handlers: Vec<Handler>,
}

impl Step {
    /// Reads a chain as a call of a method: what leads to the object, the step that names the
    /// method, that name, and the arguments.
    pub fn method_call(path: &[Self]) -> Option<(&[Self], &Self, &str, &[Operand])> {
        let (path, arguments) = match path {
            [path @ .., Self { kind: StepKind::Paren(arguments), .. }] => (path, &**arguments),
            _ => (path, &[][..]),
        };
        let [prefix @ .., step @ Self { kind: StepKind::Field(name), .. }] = path else {
            return None;
        };
        Some((prefix, step, name, arguments))
    }
}

impl StepKind {
    pub fn operands(&self) -> &[Operand] {
        match self {
            Self::Paren(operands) | Self::Brace(operands) => operands,
            Self::Field(_) => &[],
            Self::DynamicField(name) => std::slice::from_ref(name),
        }
    }
}

impl RangeOperands {
    pub fn operands(self) -> impl Iterator<Item = Operand> {
        [Some(self.start), self.step, Some(self.limit)].into_iter().flatten()
    }
}

pub fn path_operands(path: &[Step]) -> impl Iterator<Item = Operand> {
    path.iter().flat_map(|step| step.kind.operands()).copied()
}

impl Op {
    /// Everything that the operation reads, what it changes in place included.
    pub fn for_each_operand(&self, mut visit: impl FnMut(Operand)) {
        let kept = Operand::kept;
        match self {
            Self::Move { from: operand, .. }
            | Self::Receive { from: operand, .. }
            | Self::Unary { operand, .. }
            | Self::Branch { condition: operand, .. }
            | Self::ShortCircuit { operand, .. }
            | Self::ForEach { values: operand, .. }
            | Self::ForFields { record: operand, .. } => visit(*operand),
            Self::Binary { a, b, .. } | Self::Case { subject: a, label: b, .. } => {
                [*a, *b].into_iter().for_each(visit);
            }
            Self::Range { range, .. } | Self::ForRange { range, .. } => {
                range.operands().for_each(visit);
            }
            Self::Matrix { literal, .. } | Self::Cell { literal, .. } => {
                literal.elements.iter().copied().for_each(visit);
            }
            Self::Index { base, path, results, .. } => {
                if let Results::Counted(count) = results {
                    visit(kept(*count));
                }
                path_operands(path).chain([*base]).for_each(visit);
            }
            Self::Assign { base, path, value, .. } => {
                path_operands(path).chain(*value).chain([kept(*base)]).for_each(visit);
            }
            Self::End { candidates, .. } => candidates
                .iter()
                .flat_map(|candidate| path_operands(&candidate.prefix).chain([candidate.base]))
                .for_each(visit),
            Self::CountPlaces { total, base, path, .. } => {
                path_operands(path).chain([kept(*total), kept(*base)]).for_each(visit);
            }
            Self::TakeResults { from, count, .. } => {
                [kept(*from), *count].into_iter().for_each(visit);
            }
            Self::Closure { captures, .. } => captures.iter().copied().map(kept).for_each(visit),
            Self::ForValue { state, .. } | Self::ForNext { state, .. } => {
                (*state..state + for_state::SIZE).map(kept).for_each(visit);
            }
            Self::Answer { ans, value, variable, .. } => {
                variable.iter().chain([ans]).copied().map(kept).chain([*value]).for_each(visit);
            }
            Self::Share { register, environment, .. } => {
                [*register, *environment].into_iter().map(kept).for_each(visit);
            }
            Self::IfDefined { register, .. }
            | Self::Enclose { environment: register, .. }
            | Self::Show { register }
            | Self::Rethrow { pending: register }
            | Self::Global { register, .. }
            | Self::Persistent { register, .. } => visit(kept(*register)),
            Self::Statement
            | Self::Clear { .. }
            | Self::EndFor { .. }
            | Self::NamedHandle { .. }
            | Self::Jump { .. }
            | Self::Loop { .. }
            | Self::Return
            | Self::Define { .. }
            | Self::Fail { .. } => {}
        }
    }

    /// The registers that the operation writes, apart from the temporaries that it consumes.
    pub fn written(&self) -> impl Iterator<Item = Register> + use<> {
        let (first, count, other) = match *self {
            Self::Index { to, results: Results::Several { count, .. }, .. } => {
                (to, count.into(), None)
            }
            Self::CountPlaces { total, count, .. } => (total, 1, Some(count)),
            Self::TakeResults { to, from, .. } => (to, 1, Some(from)),
            Self::ForRange { state, .. }
            | Self::ForEach { state, .. }
            | Self::ForFields { state, .. }
            | Self::EndFor { state } => (state, for_state::SIZE, None),
            Self::Move { to, .. }
            | Self::Receive { to, .. }
            | Self::Clear { register: to }
            | Self::Unary { to, .. }
            | Self::Binary { to, .. }
            | Self::Range { to, .. }
            | Self::Matrix { to, .. }
            | Self::Cell { to, .. }
            | Self::Index { to, .. }
            | Self::Assign { base: to, .. }
            | Self::End { to, .. }
            | Self::NamedHandle { to, .. }
            | Self::Closure { to, .. }
            | Self::ForValue { to, .. }
            | Self::ForNext { state: to, .. }
            | Self::Answer { ans: to, .. }
            | Self::Enclose { environment: to, .. }
            | Self::Share { register: to, .. }
            | Self::Global { register: to, .. }
            | Self::Persistent { register: to, .. } => (to, 1, None),
            _ => (0, 0, None),
        };
        (first..first + count).chain(other)
    }

    /// Whether control can reach the next operation.
    pub fn falls_through(&self) -> bool {
        !matches!(self, Self::Jump { .. } | Self::Loop { .. } | Self::Return | Self::Fail { .. })
    }
}

macro_rules! jump_target {
    ($op:expr) => {
        match $op {
            Op::Jump { target }
            | Op::Branch { target, .. }
            | Op::ShortCircuit { target, .. }
            | Op::Case { target, .. }
            | Op::IfDefined { target, .. }
            | Op::ForRange { target, .. }
            | Op::ForEach { target, .. }
            | Op::ForFields { target, .. }
            | Op::ForNext { target, .. }
            | Op::Loop { target }
            | Op::Global { target, .. }
            | Op::Persistent { target, .. } => Some(target),
            _ => None,
        }
    };
}

impl Op {
    pub fn target(&self) -> Option<Pc> {
        jump_target!(self).copied()
    }

    pub(crate) fn target_mut(&mut self) -> Option<&mut Pc> {
        jump_target!(self)
    }
}

impl Code {
    #[inline]
    pub fn is_named(&self, register: Register) -> bool {
        (register as usize) < self.names.len()
    }
}
