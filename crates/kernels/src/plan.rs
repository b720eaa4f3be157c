//! A formula whose operands are all lines, for compiled code that finds them itself.
//!
//! Interpreting the prelude takes as long as a few hundred elements do. A compiler can fold most of
//! it, or move it out of a loop.

use ottava_value::{Class, ElementType, Value};

use crate::arrays::{new_array, writable};
pub use crate::formula::Outcome;
use crate::formula::{Extent, Formula};
pub use crate::operand::{Operand, Subscript};
pub use crate::prelude::{Input, Prelude, Role, Step, WHOLE_LIMIT};
pub use crate::program::{Operation, Slot};

pub struct Plan<'a> {
    pub prelude: &'a Prelude,
    pub operands: &'a [Operand],
    pub outcome: &'a Outcome,
    /// The numbers that the prelude sets and the loop reads.
    pub scalars: &'a [Slot],
    pub variable: usize,
    pub dying: &'a [usize],
}

impl Plan<'_> {
    /// Whether the result may be written over this array as it is read.
    pub fn keeps_pace_with(&self, array: usize) -> bool {
        self.operands.iter().all(|operand| operand.array != array || operand.is_whole())
    }
}

impl Formula {
    /// `None` unless it has run on lines, and gives real numbers that need no second look.
    pub fn plan(&self) -> Option<Plan<'_>> {
        let is_plain = match self.outcome {
            Outcome::Whole => true,
            Outcome::Slice(_) => self.flags.is_none(),
            Outcome::Reduced(totals) => {
                totals.axis.is_none()
                    && self.class == ElementType::Double
                    && matches!(totals.class, Class::Double | Class::Logical)
            }
        };
        (is_plain && !self.has_needed_views && !self.class.is_complex()).then_some(Plan {
            prelude: &self.prelude,
            operands: &self.operands,
            outcome: &self.outcome,
            scalars: &self.scalars,
            variable: self.target.variable,
            dying: &self.dying,
        })
    }

    /// Gives what the variable is to hold, or an undefined value after writing a slice of it. The
    /// result may take the storage of `spare`.
    ///
    /// # Safety
    /// `words` must hold the result's rows and columns; the address and the stride of each operand,
    /// and of the slice if there is one; and the bits of the plan's scalars. Each line must lie in its
    /// array and have that many elements. A slice's array must
    /// have one owner, and the operands must keep pace with `spare`.
    #[inline]
    pub unsafe fn run_planned(&mut self, words: &[u64], spare: &mut Value) -> Option<Value> {
        let lines = self.operands.len() + usize::from(matches!(self.outcome, Outcome::Slice(_)));
        let (&[rows, columns], rest) = words.split_first_chunk()?;
        (self.proper_arrays.is_empty() || rows * columns != 1).then_some(())?;
        let (places, numbers) = rest.split_at(2 * lines);
        for (view, &[address, stride]) in self.views.iter_mut().zip(places.as_chunks().0) {
            (view.address, view.strides[0]) = (address as usize, stride as isize);
        }
        for (&slot, &bits) in self.scalars.iter().zip(numbers) {
            self.prelude.numbers[slot] = f64::from_bits(bits);
        }
        let (rows, columns) = (rows as usize, columns as usize);
        match self.outcome {
            // SAFETY: passed on from the caller.
            Outcome::Whole => unsafe { self.fill_spare(spare, rows, columns) },
            Outcome::Slice(ref target) => {
                let array = target.array;
                // SAFETY: passed on from the caller.
                unsafe { self.write_line(|_, other| other == array, rows * columns) }?;
                Some(Value::Undefined)
            }
            Outcome::Reduced(totals) => {
                // SAFETY: passed on from the caller.
                match unsafe { self.total_of_line(totals, rows * columns) }? {
                    total if totals.class == Class::Logical => Some(Value::Bool(total != 0.0)),
                    total => Some(Value::Double(total)),
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn fill_spare(
        &mut self,
        spare: &mut Value,
        rows: usize,
        columns: usize,
    ) -> Option<Value> {
        let extent = Extent { shape: [rows, columns, 1, 1], is_line: true };
        // SAFETY: the room is that of the result, and see `run_planned`.
        unsafe {
            match writable(spare, self.class) {
                Some((address, dims)) if dims.is(rows, columns) && self.flags.is_none() => {
                    self.fill(address, extent);
                    Some(spare.clone())
                }
                _ => new_array(self.class, &extent.shape, &mut |room| self.fill(room, extent)),
            }
        }
    }
}
