//! What a generator of routines must supply.

use std::any::Any;

use crate::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Fills the target with copies of the one record at the source: all of them, or none.
    Initialise,
    /// Fills the target with a copy of the source.
    Copy,
    /// Drops the source's values, in order.
    Finalise,
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub width: usize,
    /// A bit for each field that may hold a counted reference. The others are plain.
    pub counted: u64,
}

impl Shape {
    pub const WIDEST: usize = u64::BITS as usize;
}

/// Takes the source, the target and a number of values, which make at least one record. It stops
/// before the first record that has a counted reference in a plain field, and returns the number
/// of values that it has done.
pub type Entry = unsafe extern "C" fn(*const Value, *mut Value, usize) -> usize;

pub trait Generator {
    fn generate(&self, operation: Operation, shape: Shape) -> Option<Routine>;
}

pub struct Routine {
    operation: Operation,
    width: usize,
    entry: Entry,
    _code: Box<dyn Any>,
}

impl Routine {
    /// # Safety
    /// For as long as `code` lives, `entry` must carry out the operation on records of this shape.
    pub unsafe fn new(operation: Operation, shape: Shape, entry: Entry, code: impl Any) -> Self {
        Self { operation, width: shape.width, entry, _code: Box::new(code) }
    }

    /// Returns whether it has appended the records.
    #[inline]
    pub(super) fn initialise(
        &self,
        values: &mut Vec<Value>,
        record: &[Value],
        count: usize,
    ) -> bool {
        assert_eq!(record.len(), self.width);
        // SAFETY: the source holds one record.
        unsafe { self.append(Operation::Initialise, values, record, record.len() * count) > 0 }
    }

    /// Returns how many values it has appended.
    #[inline]
    pub(super) fn copy(&self, values: &mut Vec<Value>, records: &[Value]) -> usize {
        // SAFETY: the source holds that many values.
        unsafe { self.append(Operation::Copy, values, records, records.len()) }
    }

    /// # Safety
    /// The source must hold what the operation reads to make `length` values.
    #[inline]
    unsafe fn append(
        &self,
        operation: Operation,
        values: &mut Vec<Value>,
        source: &[Value],
        length: usize,
    ) -> usize {
        values.reserve(length);
        let target = values.spare_capacity_mut().as_mut_ptr().cast();
        // SAFETY: the target has room, and the vector takes the values that have been made.
        unsafe {
            let done = self.run(operation, source.as_ptr(), target, length);
            values.set_len(values.len() + done);
            done
        }
    }

    /// # Safety
    /// The source and the target must suit the operation, on `length` values.
    #[inline]
    pub(super) unsafe fn run(
        &self,
        operation: Operation,
        source: *const Value,
        target: *mut Value,
        length: usize,
    ) -> usize {
        assert!(operation == self.operation && length > 0 && length.is_multiple_of(self.width));
        // SAFETY: see `new`.
        unsafe { (self.entry)(source, target, length) }
    }
}
