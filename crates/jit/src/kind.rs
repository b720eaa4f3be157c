//! The forms that a register's value can take in native code.
//!
//! A double that holds an integer may be kept as one. That is exact as long as the integer stays
//! below 2^53 and is not negative zero, which each operation that could break it checks. Narrowing
//! every such double would only add conversions, so a loaded value is narrowed only where it flows
//! into a subscript or an integer operation.

use ottava_value::{Class, Tag};
use ottava_vm::feedback::{Detail, Tags};

use crate::ir::{Interval, Repr, Width};

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Undefined,
    /// One node. A single is held as a double, and a double perhaps as an integer.
    Scalar(Tag, Repr),
    /// Its code and its quote.
    Char,
    /// Two doubles, which stand for a real number if the second is zero.
    Complex,
    /// A matrix of doubles with these rows and columns, and a node for each element.
    Small(u8, u8),
    /// One node, the payload of a counted value.
    Reference(Reference),
    /// A tag and a payload, on their way from one place to another.
    Dynamic(Tags),
    /// No nodes: the value is in the register's memory.
    Stored(Tags),
    /// A truth, and the nodes of a scalar or virtual kind. Where the truth is false, the register's memory holds
    /// a value with one of the tags instead.
    Latent(Box<Self>, Tags),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    pub tag: Tag,
    pub hold: Hold,
    /// It is known to have no other owner.
    pub unique: bool,
    /// Only a guess, which must be checked before it is used.
    pub hint: Detail,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Owned,
    /// Something else keeps it alive for now: a container, or the variable of a caller.
    Borrowed,
    /// It lives as long as the code.
    Constant,
}

/// For each dense real class: its scalar, its array, its class, and the form of an element.
const DENSE: [(Tag, Tag, Class, Width); 12] = [
    (Tag::Double, Tag::DoubleArray, Class::Double, Width::Double),
    (Tag::Bool, Tag::BoolArray, Class::Logical, Width::Unsigned(1)),
    (Tag::Char, Tag::CharArray, Class::Char, Width::Unsigned(1)),
    (Tag::Single, Tag::SingleArray, Class::Single, Width::Single),
    (Tag::Int8, Tag::Int8Array, Class::Int8, Width::Signed(1)),
    (Tag::Int16, Tag::Int16Array, Class::Int16, Width::Signed(2)),
    (Tag::Int32, Tag::Int32Array, Class::Int32, Width::Signed(4)),
    (Tag::Int64, Tag::Int64Array, Class::Int64, Width::Signed(8)),
    (Tag::UInt8, Tag::UInt8Array, Class::UInt8, Width::Unsigned(1)),
    (Tag::UInt16, Tag::UInt16Array, Class::UInt16, Width::Unsigned(2)),
    (Tag::UInt32, Tag::UInt32Array, Class::UInt32, Width::Unsigned(4)),
    (Tag::UInt64, Tag::UInt64Array, Class::UInt64, Width::Unsigned(8)),
];

/// The scalars that an array holds, if it is dense and real.
pub fn element_tag(array: Tag) -> Option<Tag> {
    DENSE.iter().find(|entry| entry.1 == array).map(|entry| entry.0)
}

pub fn scalar_tag(class: Class) -> Option<Tag> {
    DENSE.iter().find(|entry| entry.2 == class).map(|entry| entry.0)
}

pub fn width_of(scalar: Tag) -> Width {
    DENSE.iter().find(|entry| entry.0 == scalar).expect("the tag of a scalar").3
}

/// The class of every value with this tag.
pub fn class_of(tag: Tag) -> Option<Class> {
    match tag {
        Tag::ComplexArray | Tag::Range | Tag::Permutation => Some(Class::Double),
        Tag::SingleComplexArray => Some(Class::Single),
        Tag::Cell => Some(Class::Cell),
        Tag::Struct => Some(Class::Struct),
        Tag::Function => Some(Class::FunctionHandle),
        _ => DENSE.iter().find(|entry| entry.0 == tag || entry.1 == tag).map(|entry| entry.2),
    }
}

/// Whether the payload points to a header with extents.
pub fn has_extents(tag: Tag) -> bool {
    (Tag::DoubleArray..=Tag::SingleComplexArray).contains(&tag)
        || matches!(tag, Tag::Cell | Tag::Struct)
}

impl Kind {
    pub const FLOAT: Self = Self::Scalar(Tag::Double, Repr::Float);
    pub const INTEGER: Self = Self::Scalar(Tag::Double, Repr::Int);
    pub const BOOL: Self = Self::Scalar(Tag::Bool, Repr::Int);

    pub fn reference(tag: Tag, hold: Hold, hint: Detail) -> Self {
        Self::Reference(Reference { tag, hold, unique: false, hint })
    }

    /// The plain form of a value with this tag.
    pub fn of_tag(tag: Tag, hold: Hold, hint: Detail) -> Self {
        match tag {
            Tag::Undefined => Self::Undefined,
            Tag::Char => Self::Char,
            _ if tag.is_counted() => Self::reference(tag, hold, hint),
            _ => Self::Scalar(tag, width_of(tag).repr()),
        }
    }

    pub fn tags(&self) -> Tags {
        match *self {
            Self::Undefined => Tags::of(Tag::Undefined),
            Self::Scalar(tag, _) | Self::Reference(Reference { tag, .. }) => Tags::of(tag),
            Self::Char => Tags::of(Tag::Char),
            Self::Complex => Tags::of(Tag::Double) | Tags::of(Tag::ComplexArray),
            Self::Small(..) => Tags::of(Tag::DoubleArray),
            Self::Dynamic(tags) | Self::Stored(tags) => tags,
            Self::Latent(ref kind, tags) => kind.tags() | tags,
        }
    }

    /// The representation and the bounds of each of its nodes.
    pub fn parts(&self) -> impl Iterator<Item = (Repr, Interval)> + use<> {
        let (flag, kind) = match self {
            Self::Latent(kind, _) => (Some((Repr::Int, Interval::TRUTH)), &**kind),
            _ => (None, self),
        };
        let (count, repr, bounds) = match *kind {
            Self::Undefined | Self::Stored(_) | Self::Latent(..) => (0, Repr::Int, Interval::ANY),
            Self::Scalar(Tag::Double, repr) => (1, repr, Interval::EXACT),
            Self::Scalar(Tag::Bool, repr) => (1, repr, Interval::TRUTH),
            Self::Scalar(tag, repr) => (1, repr, width_of(tag).interval()),
            Self::Char => (2, Repr::Int, width_of(Tag::Char).interval()),
            Self::Complex => (2, Repr::Float, Interval::ANY),
            Self::Small(rows, columns) => (rows * columns, Repr::Float, Interval::ANY),
            Self::Reference(_) => (1, Repr::Int, Interval::ANY),
            Self::Dynamic(_) => (2, Repr::Int, Interval::ANY),
        };
        flag.into_iter().chain(std::iter::repeat_n((repr, bounds), count.into()))
    }

    /// Whether the interpreter would have it on the heap, and native code has not.
    pub fn is_virtual(&self) -> bool {
        matches!(self, Self::Small(..) | Self::Complex)
    }

    /// The `Latent` to which both can be brought, if they have just one kind to keep out of memory.
    pub fn latent_join(&self, other: &Self, keeps_scalars: bool) -> Option<Self> {
        let keeps_scalars =
            keeps_scalars || [self, other].iter().any(|kind| matches!(kind, Self::Latent(..)));
        let [(a, first), (b, second)] = [self, other].map(|kind| match kind {
            Self::Latent(kind, tags) => (Some(&**kind), *tags),
            Self::Scalar(..) if keeps_scalars => (Some(kind), Tags::NONE),
            _ if kind.is_virtual() => (Some(kind), Tags::NONE),
            _ => (None, kind.tags()),
        });
        let kind = a.or(b)?.join(b.or(a)?);
        let (is_kept, tags) =
            (kind.is_virtual() || matches!(kind, Self::Scalar(..)), first | second);
        (is_kept && !tags.contains(Tag::Link)).then(|| Self::Latent(Box::new(kind), tags))
    }

    /// The narrowest form to which both can be brought without a guard.
    pub fn join(&self, other: &Self) -> Self {
        let as_reference = |kind: &Self| match *kind {
            Self::Reference(ref reference) => Some(reference.clone()),
            Self::Small(rows, columns) => {
                let hint = Detail::Shape(rows, columns);
                Some(Reference { tag: Tag::DoubleArray, hold: Hold::Owned, unique: true, hint })
            }
            _ => None,
        };
        match (self, other) {
            _ if self == other => self.clone(),
            (Self::Scalar(Tag::Double, _), Self::Scalar(Tag::Double, _)) => Self::FLOAT,
            (Self::Scalar(Tag::Double, _), Self::Complex)
            | (Self::Complex, Self::Scalar(Tag::Double, _)) => Self::Complex,
            _ => match as_reference(self).zip(as_reference(other)) {
                Some((a, b)) if a.tag == b.tag => Self::Reference(Reference {
                    tag: a.tag,
                    hold: if a.hold == b.hold { a.hold } else { Hold::Owned },
                    unique: a.unique && b.unique,
                    hint: if a.hint == b.hint { a.hint } else { Detail::Unknown },
                }),
                _ => Self::Stored(self.tags() | other.tags()),
            },
        }
    }
}
