//! The operators of linear algebra. Scalar operands have been dealt with before these are called.

mod bridge;
mod power;
mod sparse;
mod special;

use ottava_numeric::product::{multiply_adjoint_into, multiply_into};
use ottava_numeric::structure::Structure;
use ottava_numeric::{ViewMut, solve};

pub use bridge::{Float, float_type, view};
pub use ottava_elimination::inverse_order;
pub use power::power;
pub use special::{diagonal, permutation};

use crate::ops::{self, Binary, Unary, not_implemented};
use crate::{
    Array, Class, Complex64, Context, Dims, ElementType, Error, Result, Value, with_float_type,
};

/// `a * b`
pub fn multiply(a: &Value, b: &Value) -> Result<Value> {
    if let (Value::DoubleArray(x), Value::DoubleArray(y)) = (a, b)
        && x.dims().is(x.rows(), y.rows())
    {
        return dense_product(x, y);
    }
    let kind = operand_type(Binary::Multiply, a, b)?;
    if a.is_sparse() || b.is_sparse() {
        return crate::sparse::product::multiply(a, b);
    }
    if shape(a).1 != shape(b).0 {
        return Err(nonconformant(Binary::Multiply, a, b));
    }
    if let Some(product) = special::multiply(kind, a, b) {
        return product;
    }
    if let (Value::DoubleArray(x), Value::ComplexArray(z)) = (a, b)
        && x.len() > 4 * z.len().max(64)
    {
        return real_times_complex(x, z);
    }
    with_float_type!(Some(kind),
        T => dense_product(&a.to_array::<T>()?, &b.to_array::<T>()?),
        _ => Err(not_implemented(Binary::Multiply, a, b)))
}

/// `a' * b` with no copy of `a`, if both are real matrices that can be multiplied, and `b` is full.
pub fn transposed_product(a: &Value, b: &Value) -> Option<Result<Value>> {
    let Value::DoubleArray(b) = b else { return None };
    (a.dims().rank() == 2 && b.dims().rank() == 2 && a.dims().rows() == b.rows()).then(|| {
        let Value::DoubleArray(a) = a else {
            return crate::sparse::product::transposed_multiply(&*a.to_csc()?, b);
        };
        let mut product = Array::<f64>::padded(Dims::matrix(a.columns(), b.columns()))?;
        multiply_adjoint_into(
            ViewMut::new(product.make_mut()?, a.columns(), b.columns()),
            view(a),
            view(b),
        );
        Ok(product.into())
    })
}

fn dense_product<T: Float>(a: &Array<T>, b: &Array<T>) -> Result<Value> {
    let (a, b) = (view(a), view(b));
    if (a.rows(), b.columns()) == (1, 1) {
        let mut product = [T::default()];
        multiply_into(ViewMut::new(&mut product, 1, 1), a, b);
        return Ok(product[0].wrap_scalar());
    }
    let mut product = Array::<T>::padded(Dims::matrix(a.rows(), b.columns()))?;
    multiply_into(ViewMut::new(product.make_mut()?, a.rows(), b.columns()), a, b);
    Ok(product.into())
}

/// Spares a large real matrix its conversion, by taking the two parts of `b` side by side.
fn real_times_complex(a: &Array<f64>, b: &Array<Complex64>) -> Result<Value> {
    let parts = b.iter().map(|z| z.re).chain(b.iter().map(|z| z.im));
    let parts = Array::collect(Dims::matrix(b.rows(), 2 * b.columns()), parts)?;
    let product = dense_product(a, &parts)?.to_array::<f64>()?;
    let (re, im) = product.split_at(product.len() / 2);
    let joined = re.iter().zip(im).map(|(&re, &im)| Complex64::new(re, im));
    Ok(Array::collect(Dims::matrix(a.rows(), b.columns()), joined)?.into())
}

/// `a \ b`
pub fn left_divide(context: &mut dyn Context, a: &Value, b: &Value) -> Result<Value> {
    let kind = operand_type(Binary::LeftDivide, a, b)?;
    if shape(a).0 != shape(b).0 {
        return Err(nonconformant(Binary::LeftDivide, a, b));
    }
    if let Some(solution) = special::left_divide(kind, a, b) {
        return solution;
    }
    let (x, singular) = if a.is_sparse() {
        sparse::solution(a, b)?
    } else {
        with_float_type!(Some(kind),
            T => dense_solution(&a.to_array::<T>()?, &b.to_array::<T>()?)?,
            _ => return Err(not_implemented(Binary::LeftDivide, a, b)))
    };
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
    operand_type(Binary::Divide, a, b)?;
    if shape(a).1 != shape(b).1 {
        return Err(nonconformant(Binary::Divide, a, b));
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

fn operand_type(operator: Binary, a: &Value, b: &Value) -> Result<ElementType> {
    let is_sparse = a.is_sparse() || b.is_sparse();
    let accepted = |x: &Value| match x.class() {
        Class::Single => !is_sparse,
        class => class.is_number_like() && !class.is_integer(),
    };
    if accepted(a) && accepted(b) {
        Ok(float_type(&[a, b]))
    } else {
        Err(not_implemented(operator, a, b))
    }
}

#[cold]
fn nonconformant(operator: Binary, a: &Value, b: &Value) -> Error {
    Error::nonconformant(&format!("operator {}", operator.symbol()), &a.dims(), &b.dims())
}
