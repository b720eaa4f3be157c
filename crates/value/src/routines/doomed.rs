//! Values that have left a vector, and are still to be released.

use std::ops::Range;
use std::{ptr, slice};

use super::{Operation, Routine};
use crate::Value;

/// It releases them in order, and then closes the gap. It is `Vec::drain` with a quicker loop.
pub struct Doomed<'a> {
    /// It ends before the gap for now.
    values: &'a mut Vec<Value>,
    /// Those that are not yet released.
    remaining: Range<usize>,
    old_length: usize,
}

impl<'a> Doomed<'a> {
    #[inline]
    pub fn new(values: &'a mut Vec<Value>, gap: Range<usize>) -> Self {
        let old_length = values.len();
        assert!(gap.start <= gap.end && gap.end <= old_length);
        // SAFETY: it only shortens the vector.
        unsafe { values.set_len(gap.start) };
        Self { values, remaining: gap, old_length }
    }

    #[inline]
    pub fn remaining(&self) -> &[Value] {
        let Range { start, end } = self.remaining;
        // SAFETY: they are still in the vector's memory, and nothing else owns them.
        unsafe { slice::from_raw_parts(self.values.as_ptr().add(start), end - start) }
    }

    /// Releases as many as the routine can.
    #[inline]
    pub fn release_with(&mut self, routine: &Routine) {
        let first = self.values.as_mut_ptr().wrapping_add(self.remaining.start);
        // SAFETY: we own these values, and forget those that it has released.
        self.remaining.start +=
            unsafe { routine.run(Operation::Finalise, first, first, self.remaining.len()) };
    }

    /// Releases the first field of every record, then the second, and so on.
    #[cold]
    pub fn release_by_field(&mut self, width: usize) {
        let Range { start, end } = self.remaining;
        self.remaining.start = end;
        for place in (start..start + width).flat_map(|first| (first..end).step_by(width)) {
            // SAFETY: we own these values, visit each once, and have already forgotten them.
            unsafe { Value::release(self.values.as_mut_ptr().add(place)) }
        }
    }
}

impl Drop for Doomed<'_> {
    #[inline]
    fn drop(&mut self) {
        let (start, kept) = (self.values.as_mut_ptr(), self.values.len());
        let followers = self.old_length - self.remaining.end;
        // SAFETY: each remaining value is released once. The followers were never touched, and
        // the vector takes them back in their new place.
        unsafe {
            self.remaining.clone().for_each(|place| Value::release(start.add(place)));
            if followers > 0 {
                ptr::copy(start.add(self.remaining.end), start.add(kept), followers);
            }
            self.values.set_len(kept + followers);
        }
    }
}
