//! A `Vec` with a fixed layout, which frees deep nests without deep recursion.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::fmt;
use std::mem::{self, ManuallyDrop, MaybeUninit};
use std::ops::{Deref, DerefMut};
use std::slice;

use crate::{Error, Result, routines};

/// An empty vector with room for `capacity` elements, or Octave's out-of-memory error.
#[inline]
pub fn try_vec<T>(capacity: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity).map_err(|_| Error::out_of_memory())?;
    Ok(vector)
}

#[repr(C)]
pub struct Buffer<T: 'static> {
    pub(crate) data: *mut T,
    pub(crate) len: usize,
    pub(crate) capacity: usize,
}

impl<T> From<Vec<T>> for Buffer<T> {
    #[inline]
    fn from(vector: Vec<T>) -> Self {
        let mut vector = ManuallyDrop::new(vector);
        Self { data: vector.as_mut_ptr(), len: vector.len(), capacity: vector.capacity() }
    }
}

impl<T> Buffer<T> {
    /// Moves the elements out, leaving none.
    #[inline]
    pub fn take(&mut self) -> Vec<T> {
        let old = ManuallyDrop::new(mem::replace(self, Vec::new().into()));
        // SAFETY: the three parts came from a `Vec`, and `old` is not dropped.
        unsafe { Vec::from_raw_parts(old.data, old.len, old.capacity) }
    }

    /// Appends as many as there is room for. Unlike `Vec::extend`, it is always inlined.
    #[inline(always)]
    pub(crate) fn fill_room(&mut self, elements: impl Iterator<Item = T>) {
        // SAFETY: this is the spare capacity of a `Vec` that `self` owns.
        let room: &mut [MaybeUninit<T>] = unsafe {
            slice::from_raw_parts_mut(self.data.add(self.len).cast(), self.capacity - self.len)
        };
        let mut written = 0;
        for (place, element) in room.iter_mut().zip(elements) {
            place.write(element);
            written += 1;
        }
        self.len += written;
    }

    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Vec<T>) -> R) -> R {
        let mut vector = self.take();
        let result = change(&mut vector);
        mem::forget(mem::replace(self, vector.into()));
        result
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the parts are those of a `Vec` that `self` owns.
        unsafe { slice::from_raw_parts(self.data, self.len) }
    }
}

impl<T> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: the parts are those of a `Vec` that `self` owns.
        unsafe { slice::from_raw_parts_mut(self.data, self.len) }
    }
}

impl<T: fmt::Debug> fmt::Debug for Buffer<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(formatter)
    }
}

const DEEPEST_NESTED_DROP: u32 = 200;

thread_local! {
    static DROP_DEPTH: Cell<u32> = const { Cell::new(0) };
    static POSTPONED: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
}

impl<T> Drop for Buffer<T> {
    #[inline]
    fn drop(&mut self) {
        let elements = self.take();
        if mem::needs_drop::<T>() && !elements.is_empty() {
            drop_nested(elements, |elements| {
                if let Some(values) = (elements as &mut dyn Any).downcast_mut() {
                    routines::clear(values);
                }
            });
        }
    }
}

/// What lies too deep waits until the outermost container has been freed. `clear` may empty the
/// vector, if it has a quicker way than dropping does.
pub(crate) fn drop_nested<T: 'static>(mut elements: Vec<T>, clear: impl FnOnce(&mut Vec<T>)) {
    let depth = DROP_DEPTH.get();
    if depth >= DEEPEST_NESTED_DROP {
        return POSTPONED.with_borrow_mut(|postponed| postponed.push(Box::new(elements)));
    }
    DROP_DEPTH.set(depth + 1);
    clear(&mut elements);
    drop(elements);
    if depth == 0 {
        while let Ok(Some(nest)) = POSTPONED.try_with(|postponed| postponed.borrow_mut().pop()) {
            drop(nest);
        }
    }
    DROP_DEPTH.set(depth);
}
