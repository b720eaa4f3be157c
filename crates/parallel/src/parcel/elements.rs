//! The elements of an array on their way to another thread: copied, or lent without copying.

use std::any::Any;
use std::{ptr, slice};

use ottava_value::{Array, Dims, Loan, Number, Quote, Result, try_vec};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub enum Elements {
    Owned(Vec<u8>),
    Lent(*const [u8]),
}

// SAFETY: lent bytes are only read, and stay unchanged for as long as `lent` demands.
unsafe impl Send for Elements {}
// SAFETY: as for `Send`.
unsafe impl Sync for Elements {}

fn bytes_of<T: Number>(elements: &[T]) -> &[u8] {
    // SAFETY: no type of number has padding.
    unsafe { slice::from_raw_parts(elements.as_ptr().cast(), size_of_val(elements)) }
}

impl Elements {
    pub fn copied<T: Number>(elements: &[T]) -> Result<Self> {
        let mut bytes = try_vec(size_of_val(elements))?;
        bytes.extend_from_slice(bytes_of(elements));
        Ok(Self::Owned(bytes))
    }

    /// # Safety
    /// The elements must stay alive and unchanged until the last use of the result, and until
    /// every loan that [`Self::to_array`] has made of it is dropped.
    pub unsafe fn lent<T: Number>(elements: &[T]) -> Self {
        Self::Lent(bytes_of(elements))
    }

    fn bytes(&self) -> &[u8] {
        match self {
            Self::Owned(bytes) => bytes,
            // SAFETY: see `lent`.
            &Self::Lent(bytes) => unsafe { &*bytes },
        }
    }

    /// # Safety
    /// `T` must be the type that the elements had.
    pub unsafe fn to_vec<T: Number>(&self) -> Result<Vec<T>> {
        let bytes = self.bytes();
        let count = bytes.len() / size_of::<T>();
        let mut elements = try_vec::<T>(count)?;
        // SAFETY: there is room for `count` elements, and these are the bytes of so many.
        unsafe {
            ptr::copy_nonoverlapping(
                bytes.as_ptr(),
                elements.as_mut_ptr().cast(),
                count * size_of::<T>(),
            );
            elements.set_len(count);
        }
        Ok(elements)
    }

    /// # Safety
    /// As for [`Self::to_vec`]. And no elements may be borrowed when `loans` are dropped.
    pub unsafe fn to_array<T: Number>(
        &self,
        dims: Dims,
        quote: Quote,
        loans: &mut Vec<Box<dyn Any>>,
    ) -> Result<Array<T>> {
        let &Self::Lent(bytes) = self else {
            // SAFETY: passed on to the caller.
            return Array::new(dims, unsafe { self.to_vec() }?).with_quote(quote);
        };
        // SAFETY: the bytes are an array of `T`, which outlives the loan: see `lent`.
        let loan = unsafe {
            Loan::new(
                slice::from_raw_parts(bytes.cast::<T>(), bytes.len() / size_of::<T>()),
                dims,
                quote,
            )
        };
        let array = loan.array();
        loans.push(Box::new(loan));
        Ok(array)
    }
}

impl Serialize for Elements {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.bytes())
    }
}

impl<'de> Deserialize<'de> for Elements {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_bytes::deserialize(deserializer).map(Self::Owned)
    }
}
