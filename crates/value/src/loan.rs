//! Arrays over elements that belong to another session.

use std::ptr;

use crate::array::ArrayBody;
use crate::{Array, Buffer, Dims, Quote, Shared};

/// It is always one of the array's owners, so every write copies and nothing frees the elements.
pub struct Loan<T: Copy + 'static>(Array<T>);

impl<T: Copy> Loan<T> {
    /// # Safety
    /// The elements must stay alive and unchanged until the loan is dropped, and nothing may be
    /// borrowing from the array then.
    pub unsafe fn new(elements: &[T], dims: Dims, quote: Quote) -> Self {
        assert_eq!(dims.numel(), elements.len(), "an array's size must match its elements");
        let (data, len) = (elements.as_ptr().cast_mut(), elements.len());
        let elements = Buffer { data, len, capacity: len };
        Self(Array(Shared::new(ArrayBody { elements, dims, quote })))
    }

    pub fn array(&self) -> Array<T> {
        self.0.clone()
    }
}

/// Any owners that remain get elements of their own.
impl<T: Copy> Drop for Loan<T> {
    fn drop(&mut self) {
        let body = &self.0.0;
        let own = if Shared::is_unique(body) { Vec::new() } else { body.elements.to_vec() };
        // SAFETY: nothing borrows from the array (see `new`), and the lent buffer is not dropped.
        unsafe { ptr::write(&raw mut (*Shared::as_ptr(body)).elements, own.into()) };
    }
}
