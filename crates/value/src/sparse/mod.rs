//! Sparse matrices, in compressed columns.

pub(crate) mod assigning;
mod csc;
mod draft;
pub(crate) mod indexing;
pub(crate) mod joining;
pub(crate) mod operators;
pub(crate) mod product;

use std::borrow::Cow;

pub use csc::Csc;
pub use draft::SharedSparse;

use crate::{Array, Class, Complex64, Dims, ElementType, Number, Result, Value};

#[derive(Clone, Debug)]
pub enum Sparse {
    Real(Csc<f64>),
    Complex(Csc<Complex64>),
    Logical(Csc<bool>),
}

/// Evaluates `$body` with `$csc` bound to the storage, whichever type it has.
#[macro_export]
macro_rules! with_csc {
    ($sparse:expr, $csc:ident => $body:expr) => {
        match $sparse {
            $crate::Sparse::Real($csc) => $body,
            $crate::Sparse::Complex($csc) => $body,
            $crate::Sparse::Logical($csc) => $body,
        }
    };
}

/// Evaluates `$body` with `$T` as the [`Entry`] type that best holds an `Option<ElementType>`.
#[macro_export]
macro_rules! with_entry_type {
    ($type:expr, $T:ident => $body:expr) => {
        $crate::with_number_type!(@arms $type, $T, $body, { type $T = f64; $body },
            Logical bool, Complex $crate::Complex64, SingleComplex $crate::Complex64)
    };
}

/// An element that a sparse matrix can hold.
pub trait Entry: Number {
    fn stored_csc(matrix: &Sparse) -> Option<&Csc<Self>>;
    fn wrap_csc(csc: Csc<Self>) -> Sparse;
}

macro_rules! entries {
    ($($rust:ty: $variant:ident),*) => {$(
        impl Entry for $rust {
            fn stored_csc(matrix: &Sparse) -> Option<&Csc<Self>> {
                if let Sparse::$variant(csc) = matrix { Some(csc) } else { None }
            }

            fn wrap_csc(csc: Csc<Self>) -> Sparse {
                Sparse::$variant(csc)
            }
        }
    )*};
}

entries!(f64: Real, Complex64: Complex, bool: Logical);

impl Sparse {
    pub fn class(&self) -> Class {
        if matches!(self, Self::Logical(_)) { Class::Logical } else { Class::Double }
    }

    pub fn element_type(&self) -> ElementType {
        match self {
            Self::Real(_) => ElementType::Double,
            Self::Complex(_) => ElementType::Complex,
            Self::Logical(_) => ElementType::Logical,
        }
    }

    pub fn dims(&self) -> Dims {
        with_csc!(self, csc => csc.dims())
    }

    pub fn count_stored(&self) -> usize {
        with_csc!(self, csc => csc.values.len())
    }

    pub fn to_dense(&self) -> Result<Value> {
        with_csc!(self, csc => Ok(csc.to_array()?.into()))
    }

    /// The stored values, as a dense column.
    pub fn stored_values(&self) -> Result<Value> {
        with_csc!(self, csc => {
            Ok(Array::collect(Dims::column(csc.values.len()), csc.values.iter().copied())?.into())
        })
    }

    /// The same pattern with other stored values, less any that are zero.
    pub fn with_values(&self, values: &Value) -> Result<Value> {
        with_entry_type!(values.element_type(), T => {
            let values = values.to_elements::<T>()?;
            Ok(with_csc!(self, csc => csc.with_values(|place| values[place])?).into())
        })
    }
}

/// A complex matrix with no imaginary part becomes real.
impl<T: Entry> From<Csc<T>> for Value {
    fn from(csc: Csc<T>) -> Self {
        let is_real = |value: &T| value.to_complex().im == 0.0;
        if T::TYPE.is_complex() && csc.values.iter().all(is_real) {
            let Csc { rows, starts, row_indices, values } = csc;
            let values = values.into_iter().map(T::to_f64).collect();
            return Sparse::Real(Csc { rows, starts, row_indices, values }).into();
        }
        T::wrap_csc(csc).into()
    }
}

impl Value {
    /// Any numbers as compressed columns of `T`, lent if they are stored so. Dimensions after the
    /// second count as more columns.
    pub fn to_csc<T: Entry>(&self) -> Result<Cow<'_, Csc<T>>> {
        let dims = self.dims();
        let (rows, columns) = (dims.rows(), dims.subscript_extent(1, 2));
        let one_per_column = |count: usize, entry: &dyn Fn(usize) -> (usize, T)| -> Result<_> {
            let mut matrix = Csc::with_room(rows, columns, count)?;
            for (row, value) in (0..count).map(entry) {
                matrix.push(row, value);
                matrix.end_column();
            }
            matrix.end_columns_until(columns);
            Ok(matrix)
        };
        Ok(Cow::Owned(match self {
            Self::Sparse(matrix) => match T::stored_csc(matrix) {
                Some(csc) => return Ok(Cow::Borrowed(csc)),
                None => with_csc!(&**matrix, csc => csc.with_values(|k| csc.values[k].cast())?),
            },
            Self::Diagonal(matrix) => {
                let entries = matrix.entries.to_elements::<T>()?;
                one_per_column(entries.len(), &|k| (k, entries[k]))?
            }
            Self::Permutation(matrix) => {
                one_per_column(columns, &|k| (matrix.rows[k], T::from_f64(1.0)))?
            }
            _ => Csc::from_dense(rows, columns, &self.to_elements::<T>()?)?,
        }))
    }

    /// Any numbers as a sparse matrix: logical, or else of doubles.
    pub fn to_sparse(&self) -> Result<Value> {
        if self.is_sparse() {
            return Ok(self.clone());
        }
        with_entry_type!(self.element_type(), T => Ok(self.to_csc::<T>()?.into_owned().into()))
    }
}
