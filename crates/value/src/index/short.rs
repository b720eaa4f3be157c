//! A short selection from a matrix of doubles, text, truths or cells, with its subscripts read where
//! they lie. Parsing them into [`super::Selection`]s would take several times as long as the copying.

use super::is_colon;
use super::selection::position_of;
use crate::{Array, Dims, Element, Value};

const MOST_ELEMENTS: usize = 1024;
/// Adding this to a whole number below it leaves that in the low bits of the sum.
const BIAS: f64 = (1u64 << 52) as f64;

/// What [`super::paren`] gives for one or two subscripts, if they are within bounds.
pub fn read_short(base: &Value, first: &Value, second: Option<&Value>) -> Option<Value> {
    match base {
        Value::DoubleArray(reals) => read(reals, first, second).map(Into::into),
        Value::CharArray(text) => {
            Some(read(text, first, second)?.with_quote(text.quote()).ok()?.into())
        }
        Value::BoolArray(truths) => read(truths, first, second).map(Into::into),
        Value::Cell(cell) => read(cell, first, second).map(Into::into),
        _ => None,
    }
}

/// What [`crate::assign::paren`] does, if the size and the class stay. Otherwise it changes nothing.
pub fn write_short(
    base: &mut Value,
    first: &Value,
    second: Option<&Value>,
    value: &Value,
) -> Option<()> {
    match base {
        Value::DoubleArray(reals) => write(reals, first, second, value),
        Value::BoolArray(truths) => write(truths, first, second, value),
        Value::CharArray(text) => write(text, first, second, value),
        _ => None,
    }
}

fn read<T: Element>(array: &Array<T>, first: &Value, second: Option<&Value>) -> Option<Array<T>> {
    let block = Block::of(array, first, second)?;
    let (rows, columns) = match (second, block.down.shape) {
        (Some(_), _) | (_, None) => (block.down.count, block.across.count),
        (_, Some((1, count) | (count, 1))) if array.rows() == 1 => (1, count),
        (_, Some((1, count) | (count, 1))) if array.columns() == 1 => (count, 1),
        (_, Some(shape)) => shape,
    };
    let fill = |taken: &mut Vec<T>| {
        block.across.for_each(|column| {
            let line = &array[column * block.height..][..block.height];
            match block.down.places {
                Places::Stride { start, step: 1 } if block.down.count > 4 => {
                    taken.extend_from_slice(&line[start..][..block.down.count])
                }
                _ => block.down.for_each(|row| taken.push(line[row].clone())),
            }
        })
    };
    Array::build(&Dims::matrix(rows, columns), fill).ok()
}

fn write<T: Element + Copy>(
    array: &mut Array<T>,
    first: &Value,
    second: Option<&Value>,
    value: &Value,
) -> Option<()> {
    let (block, source) = (Block::of(array, first, second)?, value.elements::<T>()?);
    let (rows, columns) = (block.down.count, block.across.count);
    let fits = |dims: &Dims| {
        second.is_none() || dims.is(rows, columns) || dims.is(columns, rows) && dims.is_vector()
    };
    let is_whole =
        source.len() == rows * columns && T::stored_array(value).is_some_and(|it| fits(it.dims()));
    (source.len() == 1 || is_whole).then_some(())?;
    let (elements, step, mut next) = (array.make_mut().ok()?, usize::from(source.len() != 1), 0);
    block.across.for_each(|column| {
        block.down.for_each(|row| {
            elements[column * block.height + row] = source[next];
            next += step;
        })
    });
    Some(())
}

/// With one subscript, the array counts as one column.
struct Block<'a> {
    down: Axis<'a>,
    across: Axis<'a>,
    height: usize,
}

impl<'a> Block<'a> {
    #[inline(always)]
    fn of<T>(array: &Array<T>, first: &'a Value, second: Option<&'a Value>) -> Option<Self> {
        (array.dims().rank() == 2 && array.len() > 1).then_some(())?;
        let (height, across) = match second {
            Some(second) => (array.rows(), Axis::of(second, array.columns())?),
            None => (array.len(), Axis::stride(0, 1, 1)),
        };
        let down = Axis::of(first, height)?;
        (down.count.checked_mul(across.count)? <= MOST_ELEMENTS).then_some(Self {
            down,
            across,
            height,
        })
    }
}

struct Axis<'a> {
    places: Places<'a>,
    count: usize,
    /// That of the result where the subscript alone decides it. A colon has none.
    shape: Option<(usize, usize)>,
}

#[derive(Clone, Copy)]
enum Places<'a> {
    Stride { start: usize, step: isize },
    List(&'a [f64]),
    Mask(&'a [bool]),
}

impl<'a> Axis<'a> {
    fn stride(start: usize, step: isize, count: usize) -> Self {
        Self { places: Places::Stride { start, step }, count, shape: Some((1, count)) }
    }

    #[inline(always)]
    fn of(subscript: &'a Value, extent: usize) -> Option<Self> {
        let inside = |real: f64| position_of(real).filter(|&position| position < extent);
        let is_short = |dims: &Dims| dims.rank() == 2 && dims.numel() <= MOST_ELEMENTS;
        match subscript {
            &Value::Double(real) => Some(Self::stride(inside(real)?, 1, 1)),
            Value::Range(range) => {
                let step = range.step as isize;
                inside(range.start + range.step * (range.count - 1) as f64)?;
                (step as f64 == range.step).then_some(Self::stride(
                    inside(range.start)?,
                    step,
                    range.count,
                ))
            }
            Value::DoubleArray(list) if is_short(list.dims()) => {
                let is_inside = |x: f64| (x >= 1.0) & (x <= extent as f64) & (x + BIAS - BIAS == x);
                let shape = Some((list.rows(), list.columns()));
                let are_inside = list.iter().fold(true, |all, &real| all & is_inside(real));
                are_inside.then_some(Self { places: Places::List(list), count: list.len(), shape })
            }
            Value::BoolArray(mask) if is_short(mask.dims()) && mask.len() <= extent => {
                let count = mask.iter().map(|&chosen| u16::from(chosen)).sum::<u16>().into();
                let shape = Some(if mask.rows() == 1 { (1, count) } else { (count, 1) });
                Some(Self { places: Places::Mask(mask), count, shape })
            }
            _ => is_colon(subscript).then_some(Self { shape: None, ..Self::stride(0, 1, extent) }),
        }
    }

    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        match self.places {
            Places::Stride { start, step } => (0..self.count as isize)
                .for_each(|index| visit(start.wrapping_add_signed(index * step))),
            Places::List(list) => list
                .iter()
                .for_each(|real| visit(((real + BIAS).to_bits() - BIAS.to_bits() - 1) as usize)),
            // A branch for each element would be mispredicted as often as the mask changes.
            Places::Mask(mask) => {
                for (word, start) in mask.chunks(64).zip((0..).step_by(64)) {
                    let mut bits =
                        word.iter().rev().fold(0, |bits, &chosen| bits << 1 | u64::from(chosen));
                    while bits != 0 {
                        visit(start + bits.trailing_zeros() as usize);
                        bits &= bits - 1;
                    }
                }
            }
        }
    }
}
