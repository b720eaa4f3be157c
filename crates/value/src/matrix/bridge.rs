//! Between values and the matrices of `ottava_numeric`.

use ottava_numeric::{Matrix, NoConvergence, Scalar, View};

use crate::{Array, Class, Dims, ElementType, Error, Number, Value};

/// An element of a double or single array, real or complex.
pub trait Float: Scalar + Number {}

impl<T: Scalar + Number> Float for T {}

/// The type in which linear algebra on these values is done.
pub fn float_type(values: &[&Value]) -> ElementType {
    let single = values.iter().any(|value| value.class() == Class::Single);
    let complex = values.iter().any(|value| value.is_complex());
    ElementType::of(if single { Class::Single } else { Class::Double }, complex)
        .expect("both classes have element types")
}

/// The array as a matrix, with any further dimensions counted as more columns.
pub fn view<T: Scalar>(array: &Array<T>) -> View<'_, T> {
    View::new(array, array.rows(), array.dims().subscript_extent(1, 2))
}

impl<T: Float> From<Matrix<T>> for Value {
    fn from(matrix: Matrix<T>) -> Self {
        Array::new(Dims::matrix(matrix.rows(), matrix.columns()), matrix.into_data()).into()
    }
}

impl From<NoConvergence> for Error {
    fn from(_: NoConvergence) -> Self {
        Self::new("a matrix decomposition failed to converge")
    }
}
