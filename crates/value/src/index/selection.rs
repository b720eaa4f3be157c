//! One subscript, parsed into positions that count from 0.

use std::borrow::Cow;

use ottava_numeric::vector::vectorised;

use super::complaint::Complaint;
use crate::{Array, Char, Class, Dims, Number, Range, Result, Value, try_vec, with_integer_type};

#[derive(Clone, Debug)]
pub(super) enum Positions {
    Colon,
    Stride { start: usize, step: isize },
    List(Vec<usize>),
}

#[derive(Clone, Debug)]
pub struct Selection {
    pub(super) positions: Positions,
    count: usize,
    end: usize,
    shape: Dims,
}

/// Whether the subscript is the text `':'`, which stands for a whole extent.
#[inline]
pub fn is_colon(subscript: &Value) -> bool {
    matches!(subscript, Value::Char(Char(b':'), _))
}

#[inline]
pub(super) fn position_of(real: f64) -> Option<usize> {
    let whole = real as i64;
    (whole as f64 == real && whole > 0 && whole < i64::MAX).then(|| whole as usize - 1)
}

fn checked_position(real: f64) -> Result<usize, Complaint> {
    position_of(real).ok_or(Complaint::NotAPosition(real))
}

impl Selection {
    /// Parses a lone subscript. A colon stands for `extent` positions.
    pub fn parse(subscript: &Value, extent: usize) -> Result<Self> {
        Self::parse_at(subscript, extent, 0, 1)
    }

    /// Errors show the subscript at place `axis` of `count`.
    pub fn parse_at(subscript: &Value, extent: usize, axis: usize, count: usize) -> Result<Self> {
        Self::of(subscript, extent).map_err(|complaint| complaint.about(subscript, axis, count))
    }

    pub fn all(extent: usize) -> Self {
        Self {
            positions: Positions::Colon,
            count: extent,
            end: extent,
            shape: Dims::column(extent),
        }
    }

    /// `count` neighbours from `start` on.
    pub fn span(start: usize, count: usize) -> Self {
        let end = if count == 0 { 0 } else { start + count };
        let positions = Positions::Stride { start: start.min(end), step: 1 };
        Self { positions, count, end, shape: Dims::row(count) }
    }

    pub fn list(positions: Vec<usize>) -> Self {
        let (count, end) = (positions.len(), positions.iter().max().map_or(0, |last| last + 1));
        Self { positions: Positions::List(positions), count, end, shape: Dims::column(count) }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The least extent that holds every position.
    #[inline]
    pub fn end(&self) -> usize {
        self.end
    }

    /// The size of the result where the subscript alone decides it.
    pub fn shape(&self) -> &Dims {
        &self.shape
    }

    pub fn is_colon(&self) -> bool {
        matches!(self.positions, Positions::Colon)
    }

    /// The positions, if they are known to be ascending neighbours.
    #[inline]
    pub fn as_span(&self) -> Option<std::ops::Range<usize>> {
        match self.positions {
            Positions::Colon | Positions::Stride { step: 1, .. } => {
                Some(self.end - self.count..self.end)
            }
            _ => None,
        }
    }

    /// Whether it takes all of `extent`, in order.
    pub fn is_whole(&self, extent: usize) -> bool {
        self.count == extent
            && self.end == extent
            && (self.as_span().is_some() || self.iter().eq(0..extent))
    }

    #[inline]
    pub fn position(&self, index: usize) -> usize {
        match &self.positions {
            Positions::Colon => index,
            Positions::Stride { start, step } => start.wrapping_add_signed(index as isize * step),
            Positions::List(positions) => positions[index],
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        (0..self.count).map(|index| self.position(index))
    }

    pub fn to_list(&self) -> Cow<'_, [usize]> {
        match &self.positions {
            Positions::List(positions) => positions.into(),
            _ => self.iter().collect(),
        }
    }

    /// The positions below `extent` that it leaves out.
    pub fn complement(&self, extent: usize) -> Result<Self> {
        let mut kept = try_vec(extent)?;
        kept.resize(extent, true);
        self.iter().for_each(|position| kept[position] = false);
        Self::of_mask(&kept, &Dims::column(extent))
    }

    fn of(subscript: &Value, extent: usize) -> Result<Self, Complaint> {
        let positions = match subscript {
            &Value::Double(real) => return Ok(Self::span(checked_position(real)?, 1)),
            &Value::Bool(true) => return Ok(Self::span(0, 1)),
            &Value::Bool(false) => return Ok(Self { shape: Dims::EMPTY, ..Self::span(0, 0) }),
            Value::BoolArray(mask) => return Ok(Self::of_mask(mask, mask.dims())?),
            Value::Range(range) => return Self::of_range(range),
            Value::DoubleArray(reals) if let Some(selection) = Self::of_reals(reals)? => {
                return Ok(selection);
            }
            _ if is_colon(subscript) => return Ok(Self::all(extent)),
            _ if subscript.is_complex() || !subscript.class().is_number_like() => {
                return Err(Complaint::NotANumber);
            }
            Value::Sparse(_) if subscript.class() == Class::Logical => {
                let (mask, dims) = (subscript.to_csc::<bool>()?, subscript.dims());
                dims.checked_numel()?;
                let positions = mask.entries().map(|(row, column, _)| column * mask.rows + row);
                return Ok(match dims.is_scalar() {
                    true => Self::of(&subscript.to_dense()?, extent)?,
                    false => Self::of_true_positions(positions.collect(), &dims),
                });
            }
            _ => with_integer_type!(subscript.element_type(),
                T => positions_of(subscript.elements::<T>().unwrap_or_default())?,
                _ => positions_of(&subscript.to_array::<f64>()?)?),
        };
        Ok(match *positions {
            [only] => Self::span(only, 1),
            _ => Self { shape: subscript.dims(), ..Self::list(positions) },
        })
    }

    /// One pass that the optimiser can vectorise. `None` if a subscript is doubtful.
    fn of_reals(reals: &Array<f64>) -> Result<Option<Self>> {
        // Adding this to a whole number below it leaves that in the low bits of the sum.
        const BIAS: f64 = (1u64 << 52) as f64;
        let mut positions = try_vec(reals.len())?;
        let (reals_in_order, slots) = (&reals[..], positions.spare_capacity_mut());
        let (doubts, end) = vectorised(
            #[inline(always)]
            move || {
                let (mut doubts, mut end) = (0, 0);
                for (slot, &real) in slots.iter_mut().zip(reals_in_order) {
                    let biased = real + BIAS;
                    let position = biased.to_bits().wrapping_sub(BIAS.to_bits() + 1);
                    doubts |= position >> 51 | (biased - BIAS).to_bits() ^ real.to_bits();
                    end = end.max(position as isize);
                    slot.write(position as usize);
                }
                (doubts, end as usize)
            },
        );
        // SAFETY: there is room for every position, and the loop has written them all.
        unsafe { positions.set_len(reals.len()) };
        let (count, shape) = (positions.len(), reals.dims().clone());
        let positions = Positions::List(positions);
        Ok((doubts == 0 && count > 1).then(|| Self { positions, count, end: end + 1, shape }))
    }

    fn of_range(range: &Range) -> Result<Self, Complaint> {
        let start = checked_position(range.start)?;
        let step = checked_position(range.element(1))? as isize - start as isize;
        let last = checked_position(range.last)?;
        let (count, end) = (range.count, start.max(last) + 1);
        Ok(Self {
            positions: Positions::Stride { start, step },
            count,
            end,
            shape: Dims::row(count),
        })
    }

    fn of_mask(mask: &[bool], dims: &Dims) -> Result<Self> {
        let count = mask.iter().filter(|&&chosen| chosen).count();
        // One spare place lets the loop store without a branch.
        let mut positions = try_vec(count + 1)?;
        positions.resize(count + 1, 0);
        let mut found = 0;
        for (position, &chosen) in mask.iter().enumerate() {
            positions[found] = position;
            found += usize::from(chosen);
        }
        positions.truncate(count);
        Ok(Self::of_true_positions(positions, dims))
    }

    /// The ascending `positions` at which a mask of size `dims` is true.
    fn of_true_positions(positions: Vec<usize>, dims: &Dims) -> Self {
        let (count, end) = (positions.len(), positions.last().map_or(0, |last| last + 1));
        let shape = super::long_axis(dims)
            .map_or(Dims::column(count), |axis| dims.with_extent(axis, count));
        Self { positions: Positions::List(positions), count, end, shape }
    }
}

fn positions_of<T: Number>(subscripts: &[T]) -> Result<Vec<usize>, Complaint> {
    const INVALID: usize = usize::MAX;
    let mut positions = try_vec(subscripts.len())?;
    positions.extend(subscripts.iter().map(|one| position_of(one.to_f64()).unwrap_or(INVALID)));
    match positions.iter().position(|&position| position == INVALID) {
        Some(bad) => Err(Complaint::NotAPosition(subscripts[bad].to_f64())),
        None => Ok(positions),
    }
}
