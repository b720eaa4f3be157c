//! An array with its subscripts, and where the elements that they select lie.
//!
//! Nothing here gives a result unless every element is within the array.

use smallvec::SmallVec;

use crate::arrays::Stored;
use crate::prelude::{Integer, Prelude};
use crate::view::{RANK, Shape, View};

#[derive(Clone, Copy, PartialEq)]
pub enum Subscript {
    One(Integer),
    All,
    Span {
        first: Integer,
        step: Integer,
        count: Integer,
    },
    /// One element in each pass of a nest of loops, with a step for each loop.
    Moving {
        first: Integer,
        steps: [Integer; RANK],
    },
}

#[derive(Clone, PartialEq)]
pub struct Operand {
    pub array: usize,
    /// Of one element.
    pub size: isize,
    /// None for the whole array, and at most `RANK`.
    pub subscripts: SmallVec<[Subscript; 2]>,
    pub transposed: bool,
}

/// Elements at equal distances, perhaps none. Most operands are, and this is quicker than a view.
#[derive(Clone, Copy)]
pub struct Line {
    pub address: usize,
    pub stride: isize,
    pub rows: usize,
    pub columns: usize,
}

/// What a subscript selects, counted from 0.
struct Run {
    offset: isize,
    step: isize,
    count: usize,
}

impl Subscript {
    #[inline(always)]
    fn run(self, extent: usize, integers: &[isize]) -> Option<Run> {
        let is_inside = |offset: isize| (offset as usize) < extent;
        match self {
            Self::One(number) => {
                let offset = integers[number] - 1;
                is_inside(offset).then_some(Run { offset, step: 1, count: 1 })
            }
            Self::All => Some(Run { offset: 0, step: 1, count: extent }),
            Self::Span { first, step, count } => {
                let (offset, step, count) = (integers[first] - 1, integers[step], integers[count]);
                let last = offset.wrapping_add(step.checked_mul(count - 1)?);
                let is_valid = count == 0 || step != 0 && is_inside(offset) && is_inside(last);
                is_valid.then_some(Run { offset, step, count: count as usize })
            }
            Self::Moving { .. } => None,
        }
    }
}

impl Operand {
    pub fn is_whole(&self) -> bool {
        self.subscripts.is_empty() && !self.transposed
    }

    /// `None` also if it is not a line.
    #[inline(always)]
    pub fn line(&self, prelude: &Prelude) -> Option<Line> {
        let (array, integers) = (&prelude.arrays[self.array], &prelude.integers[..]);
        let [height, width, 1, 1] = array.shape else { return None };
        let (offset, step, rows, columns) = match self.subscripts[..] {
            [] if self.transposed && height != 1 && width != 1 => return None,
            [] => (0, 1, height, width),
            [only] => {
                let Run { offset, step, count } = only.run(array.count, integers)?;
                let is_column = matches!(only, Subscript::All) || width == 1 && height != 1;
                if is_column { (offset, step, count, 1) } else { (offset, step, 1, count) }
            }
            [down, across] => {
                let (down, across) = (down.run(height, integers)?, across.run(width, integers)?);
                let step = match (down.count, across.count) {
                    (1, _) => across.step.wrapping_mul(height as isize),
                    (_, 1) => down.step,
                    _ => return None,
                };
                let offset = across.offset.wrapping_mul(height as isize).wrapping_add(down.offset);
                (offset, step, down.count, across.count)
            }
            _ => return None,
        };
        let (rows, columns) = if self.transposed { (columns, rows) } else { (rows, columns) };
        let address = array.address.wrapping_add_signed(offset.wrapping_mul(self.size));
        Some(Line { address, stride: step.wrapping_mul(self.size), rows, columns })
    }

    /// `None` also if it is empty.
    pub fn view(&self, prelude: &Prelude) -> Option<View> {
        let array = Some(&prelude.arrays[self.array]).filter(|array| array.count != 0)?;
        let mut view = View::dense(array.address, self.size, array.shape);
        if !self.subscripts.is_empty() {
            (view.shape, view.strides) = ([1; RANK], [0; RANK]);
        }
        let mut passed = self.size;
        for (position, subscript) in self.subscripts.iter().enumerate() {
            let extent = array.extent(position, self.subscripts.len());
            let run = subscript.run(extent, &prelude.integers).filter(|run| run.count != 0)?;
            let axis = match self.subscripts[..] {
                [Subscript::Span { .. }] => long_axis(&array.shape).unwrap_or(1),
                _ => position,
            };
            view.address = view.address.wrapping_add_signed(run.offset * passed);
            view.shape[axis] = run.count;
            view.strides[axis] = if run.count == 1 { 0 } else { run.step * passed };
            passed *= extent as isize;
        }
        if self.transposed { view.transposed() } else { Some(view) }
    }

    /// The address, where every subscript is one number.
    pub fn element(&self, arrays: &[Stored], integers: &[isize]) -> Option<usize> {
        let array = &arrays[self.array];
        let (mut address, mut passed) = (array.address, self.size);
        for (position, subscript) in self.subscripts.iter().enumerate() {
            let extent = array.extent(position, self.subscripts.len());
            let offset = subscript.run(extent, integers)?.offset;
            address = address.wrapping_add_signed(offset.wrapping_mul(passed));
            passed = passed.wrapping_mul(extent as isize);
        }
        Some(address)
    }

    /// The elements that loops of so many passes visit, with an axis for each loop.
    pub fn over_passes(&self, prelude: &Prelude, passes: &Shape) -> Option<View> {
        let array = Some(&prelude.arrays[self.array]).filter(|array| array.count != 0)?;
        let (address, size) = (array.address, self.size);
        let mut view = View { address, strides: [0; RANK], shape: *passes, origin: address, size };
        let mut passed = size;
        for (position, subscript) in self.subscripts.iter().enumerate() {
            let Subscript::Moving { first, steps } = *subscript else { return None };
            let extent = array.extent(position, self.subscripts.len()) as isize;
            let offset = prelude.integers[first] - 1;
            let (mut low, mut high) = (offset, offset);
            for axis in (0..RANK).filter(|&axis| passes[axis] != 1) {
                let step = prelude.integers[steps[axis]];
                let reach = step.checked_mul(passes[axis] as isize - 1)?;
                (low, high) = (low.checked_add(reach.min(0))?, high.checked_add(reach.max(0))?);
                view.strides[axis] = view.strides[axis].wrapping_add(step.wrapping_mul(passed));
            }
            (low >= 0 && high < extent).then_some(())?;
            view.address = view.address.wrapping_add_signed(offset * passed);
            passed *= extent;
        }
        Some(view)
    }
}

impl Line {
    #[inline]
    pub fn count(&self) -> usize {
        self.rows * self.columns
    }

    /// Whether writing it might change what another line of its array, from `address`, reads later.
    #[inline]
    pub fn disturbs(&self, address: usize, stride: isize) -> bool {
        let (distance, gap) = (self.address.abs_diff(address), stride.unsigned_abs());
        stride != self.stride
            || distance >= gap && distance < gap * self.count() && distance.is_multiple_of(gap)
    }
}

/// The one axis whose extent is not 1, if there is just one.
fn long_axis(shape: &Shape) -> Option<usize> {
    let mut long = (0..RANK).filter(|&axis| shape[axis] != 1);
    long.next().filter(|_| long.next().is_none())
}
