//! `a ^ b`.

use ottava_numeric::power::{integer_power, map_eigenvalues};
use ottava_numeric::solve::Factored;
use ottava_numeric::structure::Structure;
use ottava_numeric::{C64, Matrix};

use super::{
    Float, diagonal, inverse_order, left_divide, multiply, operand_type, permutation, view,
    warn_singular,
};
use crate::ops::{self, Binary};
use crate::{Array, Class, Context, Dims, Permutation, Result, Value, bail, with_float_type};

/// `a ^ b`, where at most one is a scalar.
pub fn power(context: &mut dyn Context, a: &Value, b: &Value) -> Result<Value> {
    let kind = operand_type(Binary::Power, a, b)?;
    let matrix = if b.is_scalar() { a } else { b };
    if matrix.is_empty() {
        return if a.is_sparse() { Value::empty().to_sparse() } else { Ok(Value::empty()) };
    }
    if !matrix.dims().is_square() || !(a.is_scalar() || b.is_scalar()) {
        bail!(
            "for x^y, only square matrix arguments are permitted and one argument must be \
             scalar; use .^ for elementwise power"
        );
    }
    let whole = b.as_real().filter(|x| x.trunc() == *x && x.abs() < i64::MAX as f64);
    match (a, whole) {
        (Value::Diagonal(base), _) => {
            let entries = ops::binary(context, Binary::ElementPower, &base.entries, b)?;
            Ok(diagonal(base.rows, base.columns, entries))
        }
        (Value::Permutation(base), Some(exponent)) => permutation_power(base, exponent as i64),
        (Value::Sparse(_), Some(exponent)) => {
            let identity = permutation((0..a.dims().rows()).collect()).to_sparse()?;
            let step = if exponent < 0.0 { left_divide(context, a, &identity)? } else { a.clone() };
            repeated_product(identity, step, exponent.abs() as u64)
        }
        (_, Some(exponent)) => with_float_type!(Some(kind),
            T => whole_power(context, &a.to_array::<T>()?, exponent as i64),
            _ => Err(ops::not_implemented(Binary::Power, a, b))),
        _ if [a, b].iter().any(|x| x.class() == Class::Single) => {
            spectral_power(a, b)?.to_class(Class::Single)
        }
        _ => spectral_power(a, b),
    }
}

fn permutation_power(base: &Permutation, exponent: i64) -> Result<Value> {
    let step =
        permutation(if exponent < 0 { inverse_order(&base.rows) } else { base.rows.clone() });
    repeated_product(permutation((0..base.order()).collect()), step, exponent.unsigned_abs())
}

/// `start * step ^ count`, by repeated squaring.
fn repeated_product(mut start: Value, mut step: Value, mut count: u64) -> Result<Value> {
    while count > 0 {
        if count % 2 == 1 {
            start = multiply(&start, &step)?;
        }
        count /= 2;
        if count > 0 {
            step = multiply(&step, &step)?;
        }
    }
    Ok(start)
}

fn whole_power<T: Float>(
    context: &mut dyn Context,
    base: &Array<T>,
    exponent: i64,
) -> Result<Value> {
    let base = view(base);
    let order = base.rows();
    if exponent == 0 {
        return Ok(diagonal(order, order, Array::filled(Dims::column(order), T::ONE)?.into()));
    }
    if exponent > 0 {
        return Ok(integer_power(base, exponent.unsigned_abs()).into());
    }
    let (inverse, rcond) = Factored::new(base, Structure::of(base)).inverse(base);
    if ottava_numeric::condition::is_negligible::<T>(rcond) {
        warn_singular(context, rcond)?;
    }
    Ok(integer_power(inverse.view(), exponent.unsigned_abs()).into())
}

/// The power in double precision, through the matrix's eigenvalues.
fn spectral_power(a: &Value, b: &Value) -> Result<Value> {
    let (matrix, scalar) = if b.is_scalar() { (a, b) } else { (b, a) };
    let (entries, scalar) = (matrix.to_array::<C64>()?, scalar.to_array::<C64>()?[0]);
    if !view(&entries).all_finite() {
        bail!("for x^y, the matrix must not contain Inf or NaN unless y is an integer");
    }
    // A real matrix has a real power unless a base is negative.
    let stays_real = std::cell::Cell::new(!a.is_complex() && !b.is_complex());
    let function = |eigenvalue: C64| {
        let (base, exponent) =
            if b.is_scalar() { (eigenvalue, scalar) } else { (scalar, eigenvalue) };
        if base.im == 0.0 && base.re < 0.0 {
            stays_real.set(false);
        }
        let is_real = base.im == 0.0 && base.re >= 0.0 && exponent.im == 0.0;
        if is_real { base.re.powf(exponent.re).into() } else { base.powc(exponent) }
    };
    let result: Matrix<C64> = match matrix.is_complex() {
        true => map_eigenvalues(view(&entries).to_matrix(), &function)?,
        false => map_eigenvalues(view(&entries).cast::<f64>(), &function)?,
    };
    Ok(if stays_real.get() { result.cast::<f64>().into() } else { result.into() })
}
