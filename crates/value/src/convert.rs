//! From a value to the array, number or text that a routine needs.

use std::borrow::Cow;

use crate::{Array, Class, Element, ElementType, Number, Quote, Result, Value, with_number_type};

impl Value {
    /// The value as a dense array of `T`, converted if it must be and shared if not.
    /// A real `T` drops imaginary parts.
    pub fn to_array<T: Element>(&self) -> Result<Array<T>> {
        T::stored_array(self).map_or_else(|| T::convert(self), |array| Ok(array.clone()))
    }

    /// As [`Self::to_array`], but a scalar of type `T` is lent, with no allocation.
    #[inline]
    pub fn to_elements<T: Element>(&self) -> Result<Cow<'_, [T]>> {
        match self.elements() {
            Some(elements) => Ok(Cow::Borrowed(elements)),
            None => Ok(Cow::Owned(T::convert(self)?.into_vec()?)),
        }
    }

    /// Writes out a range, or a diagonal, permutation or sparse matrix.
    pub fn to_dense(&self) -> Result<Value> {
        match self {
            Self::Range(range) => Ok(range.to_array()?.into()),
            Self::Diagonal(matrix) => matrix.to_dense(),
            Self::Permutation(matrix) => matrix.to_dense(),
            Self::Sparse(matrix) => matrix.to_dense(),
            _ => Ok(self.clone()),
        }
    }

    /// Converts numbers, text or logicals to a dense array of another such class.
    pub fn to_class(&self, class: Class) -> Result<Value> {
        with_number_type!(ElementType::of(class, self.is_complex()),
            T => Ok(self.to_array::<T>()?.into()),
            _ => Err(self.not_a(class.name())))
    }

    /// The number in a real 1-by-1 value of any class.
    #[inline]
    pub fn as_real(&self) -> Option<f64> {
        match *self {
            Self::Double(real) => Some(real),
            _ => self.as_converted_real(),
        }
    }

    fn as_converted_real(&self) -> Option<f64> {
        if !self.is_scalar() || self.is_complex() {
            return None;
        }
        let dense = self.to_dense().ok()?;
        with_number_type!(dense.element_type(),
            T => Some(dense.elements::<T>()?[0].to_f64()),
            _ => None)
    }

    /// The bytes of a char row, or of an empty char array.
    #[inline]
    pub fn as_text(&self) -> Option<&[u8]> {
        match self {
            Self::CharArray(text) if !(text.dims().is_row() || text.is_empty()) => None,
            _ => self.bytes(),
        }
    }

    /// [`Self::as_text`], for a name or an option.
    pub fn as_str(&self) -> Option<Cow<'_, str>> {
        self.as_text().map(String::from_utf8_lossy)
    }
}

pub(crate) fn to_numbers<T: Number>(value: &Value) -> Result<Array<T>> {
    let dense = value.to_dense()?;
    if let Some(array) = T::stored_array(&dense) {
        return Ok(array.clone());
    }
    let array = with_number_type!(dense.element_type(),
        Source => {
            let elements = dense.elements::<Source>().expect("a dense value stores its elements");
            Array::collect(dense.dims(), elements.iter().map(|element| element.cast::<T>()))?
        },
        _ => return Err(value.not_a("numeric array")));
    array.with_quote(if T::CLASS == Class::Char { dense.quote() } else { Quote::Single })
}
