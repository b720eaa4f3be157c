//! The operators of linear algebra. Scalar operands have been dealt with before these are called.

mod bridge;
mod power;
mod special;

use ottava_numeric::product::multiply_into;
use ottava_numeric::structure::Structure;
use ottava_numeric::{ViewMut, solve};

pub use bridge::{Float, float_type, view};
pub use power::power;
pub use special::{diagonal, inverse_order};

use crate::ops::{self, Unary};
use crate::{Array, Context, Dims, ElementType, Error, Result, Value, with_float_type};

/// `a * b`
pub fn multiply(a: &Value, b: &Value) -> Result<Value> {
    if let (Value::DoubleArray(x), Value::DoubleArray(y)) = (a, b)
        && x.dims().is(x.rows(), y.rows())
    {
        return dense_product(x, y);
    }
    let kind = operand_type("*", a, b)?;
    if a.is_sparse() || b.is_sparse() {
        return crate::sparse::product::multiply(a, b);
    }
    if shape(a).1 != shape(b).0 {
        return Err(nonconformant("*", a, b));
    }
    if let Some(product) = special::multiply(kind, a, b) {
        return product;
    }
    with_float_type!(Some(kind),
        T => dense_product(&a.to_array::<T>()?, &b.to_array::<T>()?),
        _ => Err(not_defined("*", a, b)))
}

fn dense_product<T: Float>(a: &Array<T>, b: &Array<T>) -> Result<Value> {
    let (a, b) = (view(a), view(b));
    let mut product = Array::<T>::padded(Dims::matrix(a.rows(), b.columns()))?;
    multiply_into(ViewMut::new(product.make_mut()?, a.rows(), b.columns()), a, b);
    Ok(product.into())
}

/// `a \ b`
pub fn left_divide(context: &mut dyn Context, a: &Value, b: &Value) -> Result<Value> {
    let kind = operand_type("\\", a, b)?;
    if shape(a).0 != shape(b).0 {
        return Err(nonconformant("\\", a, b));
    }
    if let Some(solution) = special::left_divide(kind, a, b) {
        return solution;
    }
    let (x, singular) = with_float_type!(Some(kind),
        T => dense_solution(&a.to_array::<T>()?, &b.to_array::<T>()?)?,
        _ => return Err(not_defined("\\", a, b)));
    if let Some(rcond) = singular {
        warn_singular(context, rcond)?;
    }
    Ok(x)
}

fn dense_solution<T: Float>(a: &Array<T>, b: &Array<T>) -> Result<(Value, Option<f64>)> {
    let (a, b) = (view(a), view(b));
    ensure_room::<T>(a.columns(), b.columns())?;
    let solution = solve::solve(a, Structure::of(a), b)?;
    Ok((solution.x.into(), solution.singular))
}

/// `a / b`
pub fn divide(context: &mut dyn Context, a: &Value, b: &Value) -> Result<Value> {
    operand_type("/", a, b)?;
    if shape(a).1 != shape(b).1 {
        return Err(nonconformant("/", a, b));
    }
    let adjoint = |x: &Value| ops::unary(Unary::ConjugateTranspose, x);
    adjoint(&left_divide(context, &adjoint(b)?, &adjoint(a)?)?)
}

/// Warns that a matrix is singular to working precision.
pub fn warn_singular(context: &mut dyn Context, rcond: f64) -> Result<()> {
    const MESSAGE: &str = "matrix singular to machine precision";
    if rcond == 0.0 {
        return context.warn("Octave:singular-matrix", MESSAGE);
    }
    context.warn("Octave:nearly-singular-matrix", &format!("{MESSAGE}, rcond = {rcond:.5e}"))
}

/// Fails if a matrix of this size cannot be allocated. Factorisations allocate infallibly, so
/// their callers ask first about any result that can be much larger than the input.
pub fn ensure_room<T>(rows: usize, columns: usize) -> Result<()> {
    let count = Dims::matrix(rows, columns).checked_numel()?;
    if count > 1 << 20 {
        std::hint::black_box(crate::try_vec::<T>(count)?);
    }
    Ok(())
}

/// Rows and columns, with any further dimensions counted as more columns.
fn shape(value: &Value) -> (usize, usize) {
    let dims = value.dims();
    (dims.rows(), dims.subscript_extent(1, 2))
}

fn operand_type(symbol: &str, a: &Value, b: &Value) -> Result<ElementType> {
    let accepted = |x: &Value| x.class().is_number_like() && !x.class().is_integer();
    if accepted(a) && accepted(b) {
        Ok(float_type(&[a, b]))
    } else {
        Err(not_defined(symbol, a, b))
    }
}

#[cold]
fn not_defined(symbol: &str, a: &Value, b: &Value) -> Error {
    let (a, b) = (a.class_name(), b.class_name());
    Error::new(format!("binary operator '{symbol}' not implemented for '{a}' by '{b}' matrices"))
}

#[cold]
fn nonconformant(symbol: &str, a: &Value, b: &Value) -> Error {
    let sizes = format!("op1 is {}, op2 is {}", a.dims(), b.dims());
    let message = format!("operator {symbol}: nonconformant arguments ({sizes})");
    Error::with_id("Octave:nonconformant-args", message)
}
