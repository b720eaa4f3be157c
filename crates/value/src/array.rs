//! Dense arrays: counted, copied on write, and stored column by column.

use std::ops::Deref;

use crate::{Buffer, Dims, Element, Result, Shared, spares, try_vec};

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

impl<T> ArrayBody<T> {
    #[inline(never)]
    fn with_room(dims: &Dims) -> Result<Shared<Self>> {
        let elements = try_vec(dims.numel())?.into();
        Ok(Shared::new(Self { elements, dims: dims.clone(), quote: Quote::Single }))
    }

    #[inline]
    fn check(&self) {
        assert!(self.dims.numel() == self.elements.len, "an array's size must match its elements");
    }
}

/// It dereferences to its elements. Cloning it copies none.
#[derive(Debug)]
#[repr(transparent)]
pub struct Array<T: 'static>(pub(crate) Shared<ArrayBody<T>>);

impl<T> Array<T> {
    // Out of line, the size would be copied just after it was written, which stalls the processor.
    #[inline(always)]
    pub fn new(dims: Dims, elements: Vec<T>) -> Self {
        let body = Shared::new(ArrayBody { elements: elements.into(), dims, quote: Quote::Single });
        body.check();
        Self(body)
    }

    /// `fill` must push as many elements as `dims` holds, for which there is room.
    #[inline(always)]
    pub fn build(dims: &Dims, fill: impl FnOnce(&mut Vec<T>)) -> Result<Self> {
        Self::in_buffer(dims, |buffer| buffer.edit(fill))
    }

    /// As `collect`, but quicker for an iterator over slices.
    #[inline(always)]
    pub(crate) fn tabulate(dims: &Dims, elements: impl Iterator<Item = T>) -> Result<Self> {
        Self::in_buffer(dims, |buffer| buffer.fill_room(elements))
    }

    #[inline(always)]
    fn in_buffer(dims: &Dims, fill: impl FnOnce(&mut Buffer<T>)) -> Result<Self> {
        let spare = if dims.rank() == 2 { spares::take(dims.numel()) } else { None };
        let mut shared = spare.map_or_else(|| ArrayBody::with_room(dims), Ok)?;
        let body = Shared::get_mut(&mut shared).expect("it is new");
        (body.dims.leading[0], body.dims.leading[1]) = (dims.rows(), dims.columns());
        body.quote = Quote::Single;
        fill(&mut body.elements);
        body.check();
        Ok(Self(shared))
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
        Self::build(&dims, |vector| vector.extend(elements))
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
        Array::tabulate(self.dims(), self.iter().map(function))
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
    #[inline]
    pub fn filled(dims: Dims, element: T) -> Result<Self> {
        Self::tabulate(&dims, (0..dims.numel()).map(|_| element.clone()))
    }

    #[inline]
    fn body_mut(&mut self) -> Result<&mut ArrayBody<T>> {
        if !Shared::is_unique(&self.0) {
            self.unshare()?;
        }
        Ok(Shared::get_mut(&mut self.0).expect("it has no other owner"))
    }

    #[inline(never)]
    fn unshare(&mut self) -> Result<()> {
        let mut copy = Self::build(self.dims(), |elements| elements.extend_from_slice(self))?;
        Shared::get_mut(&mut copy.0).expect("it is new").quote = self.quote();
        *self = copy;
        Ok(())
    }

    /// The elements for writing, copied first if the array has another owner.
    #[inline]
    pub fn make_mut(&mut self) -> Result<&mut [T]> {
        Ok(&mut self.body_mut()?.elements)
    }

    /// Changes the size and the storage together; `change` must leave them in agreement.
    #[inline]
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Dims, &mut Vec<T>) -> R) -> Result<R> {
        let body = self.body_mut()?;
        let result = body.elements.edit(|elements| change(&mut body.dims, elements));
        body.check();
        Ok(result)
    }

    /// `dims` must hold as many elements as the array.
    pub fn reshaped(mut self, dims: Dims) -> Result<Self> {
        if *self.dims() != dims {
            self.edit(|old, _| *old = dims)?;
        }
        Ok(self)
    }

    #[inline]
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

impl<T> Drop for Array<T> {
    #[inline]
    fn drop(&mut self) {
        spares::offer(&mut self.0);
    }
}

impl<T> Deref for Array<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.0.elements
    }
}
