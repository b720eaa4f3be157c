//! What the interpreter has seen at each operation, for the compiler to speculate on.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::ops::{BitAnd, BitOr};
use std::rc::{Rc, Weak};

use ottava_value::{Layout, Tag, Value};

use crate::{Blueprint, Slots, Target};

/// Doubles up to this magnitude hold integers with no gaps, and so do their neighbours.
pub const LARGEST_EXACT_INTEGER: i64 = (1 << 53) - 1;
/// Arrays of doubles up to this size may live in machine registers.
pub const MOST_SMALL_ELEMENTS: usize = 16;

const MOST_TARGETS: usize = 4;

/// The integer that `real` holds exactly. Negative zero holds none.
#[inline(always)]
pub fn exact_integer(real: f64) -> Option<i64> {
    let integer = real as i64;
    let in_range = integer.unsigned_abs() <= LARGEST_EXACT_INTEGER as u64;
    (in_range && (integer as f64).to_bits() == real.to_bits()).then_some(integer)
}

/// As [`exact_integer`], but quicker, for those from 0 up to 2^31.
#[inline(always)]
pub fn small_natural(real: f64) -> Option<u32> {
    let natural = (real + (1u64 << 52) as f64).to_bits() as u32 & i32::MAX as u32;
    (f64::from(natural as i32).to_bits() == real.to_bits()).then_some(natural)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tags(u64);

impl Tags {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Tag::ALL.len()) - 1);
    pub const UNCOUNTED: Self = Self((1 << Tag::FIRST_COUNTED as u64) - 1);

    #[inline(always)]
    pub const fn of(tag: Tag) -> Self {
        Self(1 << tag as u64)
    }

    #[inline(always)]
    pub fn contains(self, tag: Tag) -> bool {
        self & Self::of(tag) != Self::NONE
    }

    pub fn without(self, tag: Tag) -> Self {
        Self(self.0 & !Self::of(tag).0)
    }

    pub fn is_within(self, other: Self) -> bool {
        self & other == self
    }

    pub fn only(self) -> Option<Tag> {
        self.0.is_power_of_two().then(|| Tag::ALL[self.0.trailing_zeros() as usize])
    }

    pub fn iter(self) -> impl Iterator<Item = Tag> {
        Tag::ALL.iter().copied().filter(move |&tag| self.contains(tag))
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}

impl BitOr for Tags {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Tags {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.count_ones() > 8 {
            return formatter.write_str("any");
        }
        formatter.debug_set().entries(self.iter()).finish()
    }
}

/// What a tag leaves open about a value.
#[derive(Clone, Default)]
pub enum Detail {
    #[default]
    Unknown,
    /// The rows and columns of a small array of doubles, or 1 and 1 for a complex scalar.
    Shape(u8, u8),
    Layout(Rc<Layout>),
    Target(Rc<Target>),
    /// One of a few.
    Targets(Vec<Rc<Target>>),
    /// Those of the values that are objects. A link in a list is an object, or else `[]`.
    Classes(Vec<Weak<dyn Blueprint>>),
}

impl Detail {
    pub fn of(value: &Value) -> Self {
        match value {
            Value::DoubleArray(array)
                if (2..=MOST_SMALL_ELEMENTS).contains(&array.len()) && array.dims().rank() == 2 =>
            {
                Self::Shape(array.rows() as u8, array.columns() as u8)
            }
            Value::Range(range) if range.count <= MOST_SMALL_ELEMENTS => {
                Self::Shape(1, range.count as u8)
            }
            Value::Diagonal(matrix)
                if matrix.rows == matrix.columns
                    && (2..=MOST_SMALL_ELEMENTS.isqrt()).contains(&matrix.rows) =>
            {
                Self::Shape(matrix.rows as u8, matrix.rows as u8)
            }
            Value::ComplexArray(array) if array.len() == 1 => Self::Shape(1, 1),
            Value::Struct(records) if !records.layout().is_private() => {
                Self::Layout(records.layout().clone())
            }
            Value::Function(handle) => Self::Target(Target::shared(handle)),
            Value::Object(_) => Self::Classes(Vec::new()).widened(value),
            _ => Self::Unknown,
        }
    }

    pub fn targets(&self) -> &[Rc<Target>] {
        match self {
            Self::Target(only) => std::slice::from_ref(only),
            Self::Targets(targets) => targets,
            _ => &[],
        }
    }

    /// What it has in common with a value that it does not describe.
    fn widened(&self, value: &Value) -> Self {
        match value {
            Value::Function(handle) if (1..MOST_TARGETS).contains(&self.targets().len()) => {
                Self::Targets([self.targets(), &[Target::shared(handle)]].concat())
            }
            _ if let (Self::Classes(known), Some(slots)) = (self, Slots::of(value)) => {
                let living = known.iter().filter(|class| class.strong_count() > 0).cloned();
                let all: Vec<_> = living.chain([Rc::downgrade(&slots.blueprint)]).collect();
                if all.len() <= MOST_TARGETS { Self::Classes(all) } else { Self::Unknown }
            }
            _ => Self::Unknown,
        }
    }

    /// Whether `value` has this detail. Every value has the unknown one.
    #[inline]
    pub fn describes(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Unknown, _) => true,
            (&Self::Shape(rows, columns), Value::DoubleArray(array)) => {
                array.dims().is(rows.into(), columns.into())
            }
            (&Self::Shape(rows, columns), Value::Diagonal(matrix)) => {
                (matrix.rows, matrix.columns) == (rows.into(), columns.into())
            }
            (&Self::Shape(1, length), Value::Range(range)) => range.count == length.into(),
            (Self::Shape(1, 1), Value::ComplexArray(array)) => array.len() == 1,
            (Self::Layout(layout), Value::Struct(records)) => Rc::ptr_eq(layout, records.layout()),
            (Self::Target(target), Value::Function(handle)) => {
                Rc::as_ptr(target).addr() == handle.identity()
            }
            (Self::Targets(targets), Value::Function(handle)) => {
                targets.iter().any(|target| Rc::as_ptr(target).addr() == handle.identity())
            }
            (Self::Classes(classes), Value::Object(object)) => {
                classes.iter().any(|class| class.as_ptr().addr() == object.class_word())
            }
            (Self::Classes(_), _) => true,
            _ => false,
        }
    }
}

impl PartialEq for Detail {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unknown, Self::Unknown) => true,
            (Self::Shape(a, b), Self::Shape(c, d)) => (a, b) == (c, d),
            (Self::Layout(a), Self::Layout(b)) => Rc::ptr_eq(a, b),
            (Self::Target(a), Self::Target(b)) => Rc::ptr_eq(a, b),
            (Self::Targets(a), Self::Targets(b)) => {
                a.iter().map(Rc::as_ptr).eq(b.iter().map(Rc::as_ptr))
            }
            (Self::Classes(a), Self::Classes(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.ptr_eq(b))
            }
            _ => false,
        }
    }
}

impl fmt::Debug for Detail {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => formatter.write_str("_"),
            Self::Shape(rows, columns) => write!(formatter, "{rows}x{columns}"),
            Self::Layout(layout) => layout.names().fmt(formatter),
            Self::Target(_) | Self::Targets(_) => formatter.write_str("@"),
            Self::Classes(classes) => write!(formatter, "{} classes", classes.len()),
        }
    }
}

/// A summary of the values that have passed one place.
#[derive(Default)]
pub struct Observation {
    tags: Cell<Tags>,
    /// The tags of the values that can tell it nothing new.
    settled: Cell<Tags>,
    spread: Cell<u8>,
    detail: RefCell<Detail>,
}

impl Observation {
    const FRACTIONAL: u8 = 1;
    const NEGATIVE: u8 = 2;
    const LARGE: u8 = 4;

    #[inline(always)]
    pub fn record(&self, value: &Value) {
        match *value {
            Value::Double(real) => self.record_real(real),
            _ if self.settled.get().contains(value.tag()) => {}
            _ => self.record_other(value),
        }
    }

    #[inline(always)]
    pub fn record_real(&self, real: f64) {
        self.record_tag(Tag::Double);
        if !self.fractional() && small_natural(real).is_none() {
            let found = match exact_integer(real) {
                None => Self::FRACTIONAL,
                Some(integer) if i32::try_from(integer).is_ok() => Self::NEGATIVE,
                Some(_) => Self::LARGE,
            };
            self.spread.update(|spread| spread | found);
        }
    }

    #[inline(always)]
    pub fn record_tag(&self, tag: Tag) {
        self.tags.set(self.tags.get() | Tags::of(tag));
    }

    #[inline]
    fn record_other(&self, value: &Value) {
        if value.is_counted() {
            let is_first_object = value.tag() == Tag::Object && !self.tags().contains(Tag::Object);
            if is_first_object || self.tags.get().is_within(Tags::UNCOUNTED) {
                self.detail.replace(Detail::of(value));
            } else if !self.detail.borrow().describes(value) {
                self.detail.replace_with(|detail| detail.widened(value));
            }
        }
        self.record_tag(value.tag());
        if !value.is_counted() || matches!(*self.detail.borrow(), Detail::Unknown) {
            self.settled.update(|settled| settled | Tags::of(value.tag()));
        }
    }

    pub fn tags(&self) -> Tags {
        self.tags.get()
    }

    /// Whether it has seen a double scalar that held no exact integer.
    #[inline(always)]
    pub fn fractional(&self) -> bool {
        self.spread.get() & Self::FRACTIONAL != 0
    }

    pub fn negative(&self) -> bool {
        self.spread.get() & Self::NEGATIVE != 0
    }

    /// Whether it has seen a double scalar that held an integer of more than 32 bits.
    pub fn large(&self) -> bool {
        self.spread.get() & Self::LARGE != 0
    }

    pub(crate) fn forget_detail(&self) {
        self.detail.take();
    }

    /// What all its counted values had in common.
    pub fn detail(&self) -> Detail {
        self.detail.borrow().clone()
    }
}

impl fmt::Debug for Observation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tags().fmt(formatter)
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Event {
    /// The operation has taken one of its plain forms, for text, containers or short arrays.
    Plain = 4,
    /// An assignment has had to copy its array first.
    Copied = 8,
    /// An assignment has gone past the end of its array.
    Grew = 16,
    /// The debugger wants control at this statement.
    Breakpoint = 32,
}

#[derive(Default)]
pub struct Feedback {
    events: Cell<u8>,
    /// How often it has fallen through, and how often it has jumped.
    pub tallies: [Cell<u64>; 2],
    /// The speculations that have failed here, as bits that the compiler defines.
    pub failures: Cell<u32>,
    /// For a `Loop`, how often it has gone round. Otherwise the compiler's, to count what it is offered.
    pub heat: Cell<u32>,
    /// Whatever the compiler keeps for running the operations from here on at once.
    pub shortcuts: OnceCell<Box<dyn Any>>,
    /// The operands of an operator, or the arguments of a call (the first, then all others).
    pub inputs: [Observation; 2],
    pub result: Observation,
}

impl Feedback {
    #[inline(always)]
    pub fn note(&self, event: Event) {
        self.events.set(self.events.get() | event as u8);
    }

    /// The share of its runs in which it has jumped, or has not. `None` if it has never run.
    pub fn share(&self, jumped: bool) -> Option<f32> {
        let runs = self.tallies[0].get() + self.tallies[1].get();
        (runs > 0).then(|| self.tallies[usize::from(jumped)].get() as f32 / runs as f32)
    }

    pub fn forget(&self, event: Event) {
        self.events.set(self.events.get() & !(event as u8));
    }

    #[inline(always)]
    pub fn has(&self, event: Event) -> bool {
        self.events.get() & event as u8 != 0
    }
}
