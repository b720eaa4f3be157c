//! Norms of vectors and matrices.

use ottava_numeric::svd::{Svd, Vectors};
use ottava_numeric::vector::{self, largest, position_of_largest};
use ottava_numeric::{C64, Scalar};
use ottava_value::matrix::{self, Float, view};
use ottava_value::ops::{self, Unary};
use ottava_value::{Array, Class, Dims, Result, Value};
use ottava_vm::{Args, builtin};

use crate::operand::{Operands, copy, with_double, with_float};

/// The 2-norm of a sparse matrix with more elements than this is found by iteration.
const MOST_DENSIFIED: usize = 1 << 20;

/// n = norm (a)
/// n = norm (a, p)
/// n = norm (a, p, "rows")
/// n = norm (a, p, "columns")
///
/// The p-norm of a vector or a matrix, or of each row or column. `p` is a number (2 by default),
/// "inf", "-inf" or "fro"; for a matrix it must be at least 1.
#[builtin(inputs = 1..=3, outputs = 1)]
fn norm(args: Args) -> Result<Value> {
    if let [Value::DoubleArray(x)] = args.values
        && x.dims().is_vector()
    {
        return Ok(vector::norm(x).into());
    }
    let a = args.matrix(0)?;
    if !a.class().is_float() {
        return Err(args.must_be(0, "a floating-point matrix"));
    }
    let (mut p, mut is_frobenius, mut lines) = (2.0, false, None);
    for position in 1..args.len() {
        if !args[position].is_char() && position == 1 {
            p = args.real(position)?;
            continue;
        }
        let choices = ["rows", "columns", "cols", "fro", "inf", "-inf"];
        let choices = if position == 2 {
            &choices[..3]
        } else if args.len() == 3 {
            &choices[3..]
        } else {
            &choices
        };
        match args.choice(position, choices)? {
            "fro" => is_frobenius = true,
            "inf" => p = f64::INFINITY,
            "-inf" => p = f64::NEG_INFINITY,
            direction => lines = Some(direction),
        }
    }
    let norm: Value = match lines {
        Some("rows") => Array::column(column_norms(&transposed(a)?, p)?).into(),
        Some(_) => Array::row(column_norms(a, p)?).into(),
        None if a.is_empty() => 0.0.into(),
        None if a.is_sparse() && is_frobenius => vector::norm(&column_norms(a, p)?).into(),
        None if is_frobenius || a.dims().is_vector() => {
            with_float!(a, T => p_norm(&a.to_array::<T>()?, p).into())
        }
        None if p >= 1.0 => matrix_norm(a, p)?.into(),
        None => return Err(args.error("p must be at least 1 for a matrix")),
    };
    if a.class() == Class::Single { norm.to_class(Class::Single) } else { Ok(norm) }
}

fn transposed(a: &Value) -> Result<Value> {
    ops::unary(Unary::ConjugateTranspose, a)
}

fn p_norm<T: Float>(x: &[T], p: f64) -> f64 {
    let moduli = || x.iter().map(|x| x.modulus());
    match p {
        2.0 => vector::norm(x),
        1.0 => vector::norm_one(x),
        0.0 => moduli().filter(|&x| x != 0.0).count() as f64,
        _ => {
            // Scaling by the term that dominates keeps the powers in range.
            let unit =
                match p > 0.0 {
                    true => largest(moduli()),
                    false => moduli().fold(f64::INFINITY, |least, x| {
                        if x < least || x.is_nan() { x } else { least }
                    }),
                };
            if p.is_infinite() || unit == 0.0 || !unit.is_finite() {
                return unit;
            }
            unit * moduli().map(|x| (x / unit).powf(p)).sum::<f64>().powf(1.0 / p)
        }
    }
}

fn column_norms(a: &Value, p: f64) -> Result<Vec<f64>> {
    if a.is_sparse() && p >= 0.0 {
        return with_double!(a.is_complex(), T => {
            let a = a.to_csc::<T>()?;
            Ok((0..a.columns()).map(|j| p_norm(a.view().values_of(j), p)).collect())
        });
    }
    with_float!(a, T => {
        let a = a.to_array::<T>()?;
        let norms = (0..a.columns()).map(|j| p_norm(view(&a).column(j), p));
        Array::collect(Dims::row(a.columns()), norms)?.into_vec()
    })
}

fn matrix_norm(a: &Value, p: f64) -> Result<f64> {
    if p.is_infinite() {
        return matrix_norm(&transposed(a)?, 1.0);
    }
    let sums = column_norms(a, 1.0)?;
    let one_norm = largest(sums.iter().copied());
    if p == 1.0 || one_norm == 0.0 {
        Ok(one_norm)
    } else if !one_norm.is_finite() {
        Ok(f64::NAN)
    } else if p == 2.0 && !(a.is_sparse() && a.numel() > MOST_DENSIFIED) {
        with_double!(a.is_complex(), T => Ok(Svd::new(copy::<T>(a)?, Vectors::None)?.values[0]))
    } else {
        // The iteration finds a local maximum, so it starts from two places.
        let heaviest = position_of_largest(sums.iter().copied());
        let start =
            |weight: &dyn Fn(usize) -> f64| (0..sums.len()).map(|j| weight(j).into()).collect();
        let from_column = power_method(a, p, start(&|j| f64::from(j == heaviest)))?;
        Ok(from_column.max(power_method(a, p, start(&|j| 1.5 + (j as f64).sin()))?))
    }
}

/// Boyd's power method for the p-norm, from the vector `x`.
fn power_method(a: &Value, p: f64, mut x: Vec<C64>) -> Result<f64> {
    let adjoint = transposed(a)?;
    let apply =
        |a: &Value, x: Vec<C64>| matrix::multiply(a, &Array::column(x).into())?.to_array::<C64>();
    let dual = |y: &[C64], p: f64| -> Vec<C64> {
        let unit = p_norm(y, f64::INFINITY);
        y.iter().map(|y| y.phase() * (y.modulus() / unit).powf(p - 1.0)).collect()
    };
    let mut best = 0.0;
    for _ in 0..2000 {
        let length = p_norm(&x, p);
        let image = apply(a, x)?;
        let estimate = p_norm(&image, p) / length;
        if estimate <= best * (1.0 + 1e-14) {
            break;
        }
        best = estimate;
        x = dual(&apply(&adjoint, dual(&image, p))?, p / (p - 1.0));
    }
    Ok(best)
}
