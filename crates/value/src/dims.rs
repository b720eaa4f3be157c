//! The size of an array.

use std::fmt;
use std::ops::Deref;

use crate::{Error, Result};

pub(crate) const INLINE_RANK: usize = 4;

/// At least two extents, with no trailing 1 after the second. It dereferences to them.
#[derive(Clone, PartialEq, Eq)]
#[repr(C)]
pub struct Dims {
    pub(crate) rank: usize,
    /// The first extents, padded with 1, where generated code can read them.
    pub(crate) leading: [usize; INLINE_RANK],
    /// Every extent, if they do not fit in `leading`. Boxed twice to be one word.
    all: Option<Box<Box<[usize]>>>,
}

impl Dims {
    pub const SCALAR: Self = Self::matrix(1, 1);
    pub const EMPTY: Self = Self::matrix(0, 0);

    #[inline]
    pub const fn matrix(rows: usize, columns: usize) -> Self {
        Self { rank: 2, leading: [rows, columns, 1, 1], all: None }
    }

    #[inline]
    pub const fn row(length: usize) -> Self {
        Self::matrix(1, length)
    }

    #[inline]
    pub const fn column(length: usize) -> Self {
        Self::matrix(length, 1)
    }

    /// Missing extents are 1.
    pub fn new(extents: &[usize]) -> Self {
        let used = extents.iter().rposition(|&extent| extent != 1).map_or(0, |last| last + 1);
        Self {
            rank: used.max(2),
            leading: std::array::from_fn(|axis| extents.get(axis).copied().unwrap_or(1)),
            all: (used > INLINE_RANK).then(|| Box::new(extents[..used].into())),
        }
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.rank
    }

    #[inline]
    pub fn rows(&self) -> usize {
        self.leading[0]
    }

    #[inline]
    pub fn columns(&self) -> usize {
        self.leading[1]
    }

    /// The extent along `axis`, which counts from 0 and may lie past the rank.
    #[inline]
    pub fn extent(&self, axis: usize) -> usize {
        self.get(axis).copied().unwrap_or(1)
    }

    /// The extent that subscript `position` of `count` ranges over: the last spans all the rest.
    #[inline]
    pub fn subscript_extent(&self, position: usize, count: usize) -> usize {
        if position + 1 < count {
            self.extent(position)
        } else {
            self.iter().skip(position).fold(1, |product, &extent| product.saturating_mul(extent))
        }
    }

    pub fn with_extent(&self, axis: usize, extent: usize) -> Self {
        match (self.rank, axis) {
            (2, 0) => return Self::matrix(extent, self.columns()),
            (2, 1) => return Self::matrix(self.rows(), extent),
            _ if extent == self.extent(axis) => return self.clone(),
            _ => {}
        }
        let mut extents = smallvec::SmallVec::<[usize; INLINE_RANK]>::from_slice(self);
        extents.resize(self.rank.max(axis + 1), 1);
        extents[axis] = extent;
        Self::new(&extents)
    }

    /// The number of elements, which saturates for a size that no array could have.
    #[inline]
    pub fn numel(&self) -> usize {
        if self.rank == 2 {
            self.rows().saturating_mul(self.columns())
        } else {
            self.subscript_extent(0, 1)
        }
    }

    pub fn checked_numel(&self) -> Result<usize> {
        Some(self.numel()).filter(|&n| n <= isize::MAX as usize).ok_or_else(Error::out_of_memory)
    }

    #[inline]
    pub fn is_scalar(&self) -> bool {
        self.is(1, 1)
    }

    #[inline]
    pub fn is(&self, rows: usize, columns: usize) -> bool {
        self.rank == 2 && self.rows() == rows && self.columns() == columns
    }

    #[inline]
    pub fn is_row(&self) -> bool {
        self.rank == 2 && self.rows() == 1
    }

    #[inline]
    pub fn is_column(&self) -> bool {
        self.rank == 2 && self.columns() == 1
    }

    #[inline]
    pub fn is_vector(&self) -> bool {
        self.is_row() || self.is_column()
    }

    pub fn is_square(&self) -> bool {
        self.rank == 2 && self.rows() == self.columns()
    }

    /// The axis that a reduction takes by default.
    pub fn first_non_singleton(&self) -> usize {
        self.iter().position(|&extent| extent != 1).unwrap_or(0)
    }

    /// The number of elements before, along and after `axis`. The first is the stride.
    pub fn split_at_axis(&self, axis: usize) -> (usize, usize, usize) {
        let before = self.iter().take(axis).product();
        (before, self.extent(axis), self.iter().skip(axis.saturating_add(1)).product())
    }
}

impl Deref for Dims {
    type Target = [usize];

    #[inline]
    fn deref(&self) -> &[usize] {
        match &self.all {
            None => &self.leading[..self.rank],
            Some(all) => all,
        }
    }
}

impl fmt::Display for Dims {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.rows())?;
        self[1..].iter().try_for_each(|extent| write!(formatter, "x{extent}"))
    }
}

impl fmt::Debug for Dims {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
