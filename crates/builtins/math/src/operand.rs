//! Matrix arguments and results.

use ottava_numeric::Matrix;
use ottava_value::matrix::{self, Float, view};
use ottava_value::{Array, Class, Result, Value};
use ottava_vm::Args;

/// Evaluates `$body` with `$T` as the complex or the real type of double precision.
macro_rules! with_double {
    ($is_complex:expr, $T:ident => $body:expr) => {
        if $is_complex {
            type $T = ottava_numeric::C64;
            $body
        } else {
            type $T = f64;
            $body
        }
    };
}

/// Evaluates `$body` with `$T` as the type in which linear algebra on `$value` is done.
macro_rules! with_float {
    ($value:expr, $T:ident => $body:expr) => {
        ottava_value::with_float_type!(Some(ottava_value::matrix::float_type(&[$value])),
            $T => $body,
            _ => unreachable!("`float_type` names only floating-point types"))
    };
}

pub(crate) use {with_double, with_float};

/// Checks on the arguments of a matrix function. Positions count from 0.
pub trait Operands<'a> {
    /// An array of numbers or logicals.
    fn numbers(self, position: usize) -> Result<&'a Value>;
    fn matrix(self, position: usize) -> Result<&'a Value>;
    /// A square matrix, or any empty one.
    fn square(self, position: usize) -> Result<&'a Value>;
    /// The order of the first `count` arguments, which must be square and of one size.
    fn common_order(self, count: usize) -> Result<usize>;
    /// A copy in which there is neither `Inf` nor `NaN`.
    fn finite<T: Float>(self, position: usize) -> Result<Matrix<T>>;
    /// Which of `choices` the argument names, in any case.
    fn choice(self, position: usize, choices: &[&'static str]) -> Result<&'static str>;
    fn any_complex(self) -> bool;
    /// A result that was computed in double precision, made single if any argument is.
    fn narrow(self, result: impl Into<Value>) -> Result<Value>;
    /// A diagonal matrix, narrowed likewise.
    fn diagonal<T: Float>(self, rows: usize, columns: usize, entries: Vec<T>) -> Result<Value>;
    /// As many of `values` as the caller asked for.
    fn results(self, values: Vec<Value>) -> Result<Value>;
}

impl<'a> Operands<'a> for Args<'a> {
    fn numbers(self, position: usize) -> Result<&'a Value> {
        let value = self.values.get(position);
        value
            .filter(|x| x.class().is_number_like() && !x.is_char())
            .ok_or_else(|| self.must_be(position, "numeric"))
    }

    fn matrix(self, position: usize) -> Result<&'a Value> {
        let value = self.numbers(position)?;
        if value.dims().rank() == 2 {
            Ok(value)
        } else {
            Err(self.must_be(position, "a 2-D matrix"))
        }
    }

    fn square(self, position: usize) -> Result<&'a Value> {
        let value = self.numbers(position)?;
        let is_square = value.dims().is_square() || value.is_empty();
        if is_square { Ok(value) } else { Err(self.must_be(position, "a square matrix")) }
    }

    fn common_order(self, count: usize) -> Result<usize> {
        let order = self.square(0)?.dims().rows();
        match (0..count).find(|&position| !self[position].dims().is(order, order)) {
            Some(position) => Err(self.must_be(position, &format!("a {order}x{order} matrix"))),
            None => {
                (1..count).try_for_each(|position| self.numbers(position).map(drop)).map(|()| order)
            }
        }
    }

    fn finite<T: Float>(self, position: usize) -> Result<Matrix<T>> {
        let matrix = copy::<T>(&self[position])?;
        match matrix.view().all_finite() {
            true => Ok(matrix),
            false => Err(self.error("the matrix must not contain Inf or NaN values")),
        }
    }

    fn choice(self, position: usize, choices: &[&'static str]) -> Result<&'static str> {
        let given = self.str(position)?;
        choices.iter().copied().find(|choice| choice.eq_ignore_ascii_case(&given)).ok_or_else(
            || self.error(format_args!("the option must be one of {choices:?}, but is {given:?}")),
        )
    }

    fn any_complex(self) -> bool {
        self.iter().any(Value::is_complex)
    }

    fn narrow(self, result: impl Into<Value>) -> Result<Value> {
        let is_single = self.iter().any(|value| value.class() == Class::Single);
        if is_single { result.into().to_class(Class::Single) } else { Ok(result.into()) }
    }

    fn diagonal<T: Float>(self, rows: usize, columns: usize, entries: Vec<T>) -> Result<Value> {
        Ok(matrix::diagonal(rows, columns, self.narrow(Array::column(entries))?))
    }

    fn results(self, mut values: Vec<Value>) -> Result<Value> {
        values.truncate(self.nargout.max(1));
        Ok(Value::list(values))
    }
}

/// The value as a dense matrix that an algorithm may overwrite.
pub fn copy<T: Float>(value: &Value) -> Result<Matrix<T>> {
    let array = value.to_array::<T>()?;
    let (rows, columns) = (array.rows(), view(&array).columns());
    Ok(Matrix::new(rows, columns, array.into_vec()?))
}

/// `[]` for each result that was asked for.
pub fn empty_results(args: Args) -> Result<Value> {
    args.results(vec![args.narrow(Value::empty())?; args.nargout.max(1)])
}

/// The distance from 1 to the next number of the value's class.
pub fn epsilon(value: &Value) -> f64 {
    if value.class() == Class::Single { f32::EPSILON.into() } else { f64::EPSILON }
}

/// Positions as a program counts them.
pub fn from_one(positions: &[usize]) -> Vec<f64> {
    positions.iter().map(|&position| (position + 1) as f64).collect()
}
