//! A counted pointer whose count is the first word of its allocation.
//!
//! `Rc` makes no promise about its layout. With this one, copying any counted value is the same
//! increment, in Rust and in generated code.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::NonNull;

#[repr(C)]
pub(crate) struct Counted<T> {
    count: Cell<usize>,
    pub(crate) contents: T,
}

#[repr(transparent)]
pub struct Shared<T>(NonNull<Counted<T>>, PhantomData<Counted<T>>);

impl<T> Shared<T> {
    #[inline(always)]
    pub fn new(contents: T) -> Self {
        // With nothing to drop if allocating fails, the parts go to the heap from registers.
        let contents = ManuallyDrop::new(contents);
        let place = Box::new_uninit();
        let contents = ManuallyDrop::into_inner(contents);
        let counted = Box::write(place, Counted { count: Cell::new(1), contents });
        Self(NonNull::from(Box::leak(counted)), PhantomData)
    }

    #[inline]
    fn counted(&self) -> &Counted<T> {
        // SAFETY: the allocation lives until the last `Shared` is dropped.
        unsafe { self.0.as_ref() }
    }

    #[inline]
    pub fn is_unique(this: &Self) -> bool {
        this.counted().count.get() == 1
    }

    /// Identifies the allocation, for as long as it lives.
    #[inline]
    pub fn address(this: &Self) -> usize {
        this.0.as_ptr() as usize
    }

    pub(crate) fn as_ptr(this: &Self) -> *mut T {
        // SAFETY: the allocation lives, and no reference is made.
        unsafe { &raw mut (*this.0.as_ptr()).contents }
    }

    #[inline]
    pub fn get_mut(this: &mut Self) -> Option<&mut T> {
        if !Self::is_unique(this) {
            return None;
        }
        // SAFETY: there is no other owner, and the borrow of `this` prevents a clone.
        Some(unsafe { &mut this.0.as_mut().contents })
    }

    /// The contents for writing, after `copy` has replaced them if they have another owner.
    #[inline]
    pub fn try_make_mut<E>(
        this: &mut Self,
        copy: impl FnOnce(&T) -> Result<T, E>,
    ) -> Result<&mut T, E> {
        if !Self::is_unique(this) {
            *this = Self::new(copy(this)?);
        }
        // SAFETY: as in `get_mut`.
        Ok(unsafe { &mut this.0.as_mut().contents })
    }

    pub fn make_mut(this: &mut Self) -> &mut T
    where
        T: Clone,
    {
        let Ok(contents) =
            Self::try_make_mut::<std::convert::Infallible>(this, |contents| Ok(contents.clone()));
        contents
    }

    #[inline(never)]
    fn free(&mut self) {
        // SAFETY: the pointer came from a `Box`, and the caller saw the last owner go.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &self.counted().contents
    }
}

impl<T> Clone for Shared<T> {
    #[inline]
    fn clone(&self) -> Self {
        self.counted().count.update(|count| count + 1);
        Self(self.0, PhantomData)
    }
}

impl<T> Drop for Shared<T> {
    #[inline]
    fn drop(&mut self) {
        match self.counted().count.get() {
            1 => self.free(),
            count => self.counted().count.set(count - 1),
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Shared<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, formatter)
    }
}
