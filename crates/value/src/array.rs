//! Dense arrays: counted, copied on write, and stored column by column.

use std::ops::Deref;

use crate::{Buffer, Dims, Element, Result, Shared, try_vec};

/// How text was written. Some functions expand escapes only in single-quoted text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Quote {
    #[default]
    Single,
    Double,
}

#[derive(Debug)]
#[repr(C)]
pub(crate) struct ArrayBody<T: 'static> {
    pub(crate) elements: Buffer<T>,
    pub(crate) dims: Dims,
    pub(crate) quote: Quote,
}

/// It dereferences to its elements. Cloning it copies none.
#[derive(Debug)]
#[repr(transparent)]
pub struct Array<T: 'static>(pub(crate) Shared<ArrayBody<T>>);

impl<T> Array<T> {
    // Out of line, the size would be copied just after it was written, which stalls the processor.
    #[inline(always)]
    pub fn new(dims: Dims, elements: Vec<T>) -> Self {
        assert_eq!(dims.numel(), elements.len(), "an array's size must match its elements");
        Self(Shared::new(ArrayBody { elements: elements.into(), dims, quote: Quote::Single }))
    }

    pub fn row(elements: Vec<T>) -> Self {
        Self::new(Dims::row(elements.len()), elements)
    }

    pub fn column(elements: Vec<T>) -> Self {
        Self::new(Dims::column(elements.len()), elements)
    }

    pub fn scalar(element: T) -> Self {
        Self::new(Dims::SCALAR, vec![element])
    }

    /// The 0-by-0 array.
    pub fn empty() -> Self {
        Self::new(Dims::EMPTY, Vec::new())
    }

    /// `elements` must yield as many as `dims` holds.
    #[inline]
    pub fn collect(dims: Dims, elements: impl IntoIterator<Item = T>) -> Result<Self> {
        let mut vector = try_vec(dims.numel())?;
        vector.extend(elements);
        Ok(Self::new(dims, vector))
    }

    #[inline]
    pub fn dims(&self) -> &Dims {
        &self.0.dims
    }

    #[inline]
    pub fn rows(&self) -> usize {
        self.dims().rows()
    }

    #[inline]
    pub fn columns(&self) -> usize {
        self.dims().columns()
    }

    #[inline]
    pub fn quote(&self) -> Quote {
        self.0.quote
    }

    #[inline]
    pub fn map<U>(&self, function: impl FnMut(&T) -> U) -> Result<Array<U>> {
        Array::collect(self.dims().clone(), self.iter().map(function))
    }

    pub fn try_map<U>(&self, mut function: impl FnMut(&T) -> Result<U>) -> Result<Array<U>> {
        let mut mapped = try_vec(self.len())?;
        for element in self.iter() {
            mapped.push(function(element)?);
        }
        Ok(Array::new(self.dims().clone(), mapped))
    }

    /// The elements for writing, unless the array has another owner.
    #[inline]
    pub fn get_unique(&mut self) -> Option<&mut [T]> {
        Shared::get_mut(&mut self.0).map(|body| &mut *body.elements)
    }
}

impl<T: Clone> Array<T> {
    pub fn filled(dims: Dims, element: T) -> Result<Self> {
        let count = dims.numel();
        Self::collect(dims, std::iter::repeat_n(element, count))
    }

    #[inline]
    fn body_mut(&mut self) -> Result<&mut ArrayBody<T>> {
        Shared::try_make_mut(&mut self.0, |body| {
            let elements = body.elements.try_clone()?;
            Ok(ArrayBody { elements, dims: body.dims.clone(), quote: body.quote })
        })
    }

    /// The elements for writing, copied first if the array has another owner.
    #[inline]
    pub fn make_mut(&mut self) -> Result<&mut [T]> {
        Ok(&mut self.body_mut()?.elements)
    }

    /// Changes the size and the storage together; `change` must leave them in agreement.
    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Dims, &mut Vec<T>) -> R) -> Result<R> {
        let ArrayBody { elements, dims, .. } = self.body_mut()?;
        let result = elements.edit(|elements| change(dims, elements));
        assert_eq!(dims.numel(), elements.len(), "an array's size must match its elements");
        Ok(result)
    }

    /// `dims` must hold as many elements as the array.
    pub fn reshaped(mut self, dims: Dims) -> Result<Self> {
        if *self.dims() != dims {
            self.edit(|old, _| *old = dims)?;
        }
        Ok(self)
    }

    pub fn with_quote(mut self, quote: Quote) -> Result<Self> {
        if self.quote() != quote {
            self.body_mut()?.quote = quote;
        }
        Ok(self)
    }

    pub fn into_vec(mut self) -> Result<Vec<T>> {
        Ok(self.body_mut()?.elements.take())
    }
}

impl<T: Element> Array<T> {
    /// Zeros, or for a cell array empty matrices.
    pub fn padded(dims: Dims) -> Result<Self> {
        Self::filled(dims, T::padding())
    }
}

impl<T> Clone for Array<T> {
    #[inline]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0.elements
    }
}
