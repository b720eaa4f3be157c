//! [`Data`] as the few kinds of Python object that `ottava._values` packs and unpacks: a float, a
//! bool, a [`Held`], or a tuple of a kind, a shape and the contents.

use std::sync::Arc;

use numpy::{PyArray1, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use ottava_session::value::{Complex32, Complex64, try_vec};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat};

use crate::data::{Content, Data, Numbers, Token, for_numbers};

/// The side of the squares in which a matrix is transposed, so that both sides stay in cache.
const TILE: usize = 32;

#[pyclass(frozen, module = "ottava._native")]
pub struct Held(Arc<Token>);

#[pymethods]
impl Held {
    #[getter]
    fn class_name(&self) -> &str {
        &self.0.class
    }
}

pub fn read_all(objects: &Bound<PyAny>) -> PyResult<Vec<Data>> {
    objects.try_iter()?.map(|object| read(&object?)).collect()
}

pub fn read(object: &Bound<PyAny>) -> PyResult<Data> {
    if let Ok(real) = object.cast::<PyFloat>() {
        return Ok(Data::Real(real.value()));
    }
    if let Ok(truth) = object.cast::<PyBool>() {
        return Ok(Data::Bool(truth.is_true()));
    }
    if let Ok(held) = object.cast::<Held>() {
        return Ok(Data::Held(held.get().0.clone()));
    }
    let (kind, shape, parts): (String, Vec<usize>, Bound<PyAny>) = object.extract()?;
    let indices = |position: usize| columns_of::<usize>(parts.get_item(position)?.cast()?);
    let content = match &*kind {
        "numbers" => Content::Numbers(read_numbers(&parts)?),
        "text" => Content::Text(parts.cast::<PyBytes>()?.as_bytes().to_vec()),
        "cell" => Content::Cell(read_all(&parts)?),
        "struct" => Content::Struct(parts.get_item(0)?.extract()?, read_all(&parts.get_item(1)?)?),
        "sparse" => Content::Sparse(indices(0)?, indices(1)?, read_numbers(&parts.get_item(2)?)?),
        other => return Err(PyTypeError::new_err(format!("unknown kind of value: {other}"))),
    };
    Ok(Data::Shaped(shape, content))
}

/// Copies an array that is stored by columns, or a matrix that is stored by rows.
fn columns_of<T: numpy::Element + Copy>(array: &Bound<PyArrayDyn<T>>) -> PyResult<Vec<T>> {
    let borrowed = array.try_readonly()?;
    let source = borrowed.as_slice()?;
    let mut copy = try_vec(source.len()).map_err(|_| PyMemoryError::new_err(()))?;
    match *array.shape() {
        _ if array.is_fortran_contiguous() => copy.extend_from_slice(source),
        [rows, columns] => append_transposed(&mut copy, source, rows, columns),
        _ => return Err(PyTypeError::new_err("the array must be in Fortran order")),
    }
    Ok(copy)
}

fn append_transposed<T: Copy>(target: &mut Vec<T>, source: &[T], rows: usize, columns: usize) {
    for left in (0..columns).step_by(TILE) {
        let right = columns.min(left + TILE);
        target.resize(right * rows, source[0]);
        for top in (0..rows).step_by(TILE) {
            let bottom = rows.min(top + TILE);
            for column in left..right {
                let piece = &mut target[column * rows..][top..bottom];
                let from = source[top * columns + column..].iter().step_by(columns);
                piece.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
            }
        }
    }
}

pub fn write_all(py: Python<'_>, all: Vec<Data>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    all.into_iter().map(|data| write(py, data)).collect()
}

fn write(py: Python<'_>, data: Data) -> PyResult<Bound<'_, PyAny>> {
    let (shape, content) = match data {
        Data::Real(real) => return real.into_bound_py_any(py),
        Data::Bool(truth) => return truth.into_bound_py_any(py),
        Data::Held(token) => return Held(token).into_bound_py_any(py),
        Data::Shaped(shape, content) => (shape, content),
    };
    let (kind, parts) = match content {
        Content::Numbers(numbers) => ("numbers", write_numbers(py, numbers)),
        Content::Text(bytes) => ("text", PyBytes::new(py, &bytes).into_any()),
        Content::Cell(elements) => ("cell", write_all(py, elements)?.into_bound_py_any(py)?),
        Content::Struct(names, values) => {
            ("struct", (names, write_all(py, values)?).into_bound_py_any(py)?)
        }
        Content::Sparse(rows, columns, values) => {
            let [rows, columns] = [rows, columns].map(|indices| PyArray1::from_vec(py, indices));
            ("sparse", (rows, columns, write_numbers(py, values)).into_bound_py_any(py)?)
        }
    };
    (kind, shape, parts).into_bound_py_any(py)
}

macro_rules! numbers {
    ($($name:ident $type:ty),*) => {
        fn read_numbers(array: &Bound<PyAny>) -> PyResult<Numbers> {
            $(if let Ok(array) = array.cast::<PyArrayDyn<$type>>() {
                return columns_of(array).map(Numbers::$name);
            })*
            Err(PyTypeError::new_err("Octave has no class for the elements of this array"))
        }

        /// NumPy takes over the storage.
        fn write_numbers(py: Python<'_>, numbers: Numbers) -> Bound<'_, PyAny> {
            match numbers {
                $(Numbers::$name(elements) => PyArray1::from_vec(py, elements).into_any(),)*
            }
        }
    };
}
for_numbers!(numbers);
