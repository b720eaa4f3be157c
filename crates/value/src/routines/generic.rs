//! The routines that serve any layout, and cells too.

use std::ptr;

use super::doomed::Doomed;
use crate::Value;

/// Fewer values than this are cloned more quickly than `memcpy` is called.
const FEWEST_COPIED_IN_BULK: usize = 32;
/// A block of this many values stays in the first-level cache while it is copied.
const LARGEST_BLOCK: usize = 512;

/// Appends `count` copies of `pattern`.
#[inline]
pub fn fill(values: &mut Vec<Value>, pattern: &[Value], count: usize) {
    if count > 0 {
        values.extend_from_slice(pattern);
    }
    if count > 1 {
        repeat_tail(values, pattern.len(), count - 1);
    }
}

/// Appends the last `length` values `times` more. Each count is raised once, by `times`.
pub fn repeat_tail(values: &mut Vec<Value>, length: usize, times: usize) {
    let (more, start) = (length.saturating_mul(times), values.len() - length);
    values.reserve(more);
    if more < FEWEST_COPIED_IN_BULK {
        return (start..start + more).for_each(|place| values.push(values[place].clone()));
    }
    let (first, total) = (values.as_mut_ptr().wrapping_add(start), length + more);
    let (mut filled, mut block) = (length, length);
    // SAFETY: there is room for `total` values from `first` on, and each block is copied from
    // the filled part to beyond it. With the counts raised, the bitwise copies are owners.
    unsafe {
        (0..length)
            .filter_map(|place| (*first.add(place)).count())
            .for_each(|count| *count += times);
        while filled < total {
            let step = block.min(total - filled);
            ptr::copy_nonoverlapping(first, first.add(filled), step);
            filled += step;
            if filled <= LARGEST_BLOCK {
                block = filled;
            }
        }
        values.set_len(start + total);
    }
}

#[inline]
pub fn clear(values: &mut Vec<Value>) {
    drop(Doomed::new(values, 0..values.len()));
}

impl Value {
    /// Where a counted value keeps its number of owners.
    #[inline(always)]
    fn count(&self) -> Option<*mut usize> {
        // SAFETY: the second word of a counted value is a `Shared`, which points at its count.
        self.is_counted().then(|| unsafe { *ptr::from_ref(self).cast::<*mut usize>().add(1) })
    }

    /// Drops it, with no dispatch on its class unless it is the last owner.
    ///
    /// # Safety
    /// As for `drop_in_place`.
    #[inline(always)]
    pub(super) unsafe fn release(value: *mut Self) {
        // SAFETY: passed on from the caller. A count above one is all that a drop would change.
        unsafe {
            match (*value).count() {
                Some(count) if *count > 1 => *count -= 1,
                Some(_) => ptr::drop_in_place(value),
                None => {}
            }
        }
    }
}
