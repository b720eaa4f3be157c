//! Inverses, determinants, condition numbers and the structure that decides how they are found.

use ottava_numeric::condition::is_negligible;
use ottava_numeric::inverse::product;
use ottava_numeric::solve::Factored;
use ottava_numeric::structure::Structure;
use ottava_numeric::triangular::Triangle;
use ottava_numeric::vector::largest;
use ottava_value::matrix::{Float, diagonal, inverse_order, permutation, view, warn_singular};
use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::operand::{Operands, empty_results, with_double, with_float};
use crate::{sparse_factor, sparse_order};

/// x = inv (a)
/// [x, rcond] = inv (a)
///
/// Invert a square matrix. With one result, warn if it is singular to working precision; with two,
/// give the estimate of its reciprocal condition number instead.
#[builtin(name = "inv", name = "inverse", inputs = 1..=1, outputs = 2, leaf)]
fn inv(vm: &mut Vm, args: Args) -> Result<Value> {
    let a = args.square(0)?;
    if !a.class().is_numeric() {
        return Err(args.must_be(0, "numeric"));
    } else if a.is_empty() {
        return empty_results(args);
    }
    let (inverse, rcond) = match a {
        Value::Permutation(a) => (permutation(inverse_order(&a.rows)), 1.0),
        Value::Diagonal(d) => {
            with_float!(a, T => invert_diagonal(args, &d.entries.to_array::<T>()?)?)
        }
        Value::Sparse(_) => with_double!(a.is_complex(), T => sparse_factor::inverse::<T>(args)?),
        _ => with_float!(a, T => invert(&a.to_array::<T>()?)),
    };
    if args.nargout < 2 && !a.is_scalar() && with_float!(a, T => is_negligible::<T>(rcond)) {
        warn_singular(vm, rcond)?;
    }
    args.results(vec![inverse, args.narrow(rcond)?])
}

fn invert<T: Float>(a: &Array<T>) -> (Value, f64) {
    if let [x] = a[..] {
        let rcond =
            if x.size().is_nan() { f64::NAN } else { f64::from(x.finite() && x != T::ZERO) };
        return (reciprocal(x).wrap_scalar(), rcond);
    }
    let a = view(a);
    let (inverse, rcond) = Factored::new(a, Structure::of(a)).inverse(a);
    (inverse.into(), rcond)
}

fn reciprocal<T: Float>(x: T) -> T {
    match x.im() {
        0.0 => T::from_real(1.0 / x.re()),
        _ if x.modulus().is_infinite() => T::ZERO,
        _ => T::ONE.divide(x),
    }
}

fn invert_diagonal<T: Float>(args: Args, entries: &Array<T>) -> Result<(Value, f64)> {
    if entries.iter().all(|&x| x == T::ZERO) {
        return Err(args.error("the inverse of the null matrix is not defined"));
    }
    let is_singular = entries.contains(&T::ZERO);
    let inverse = entries.map(|&x| reciprocal(if is_singular { T::ZERO } else { x }))?;
    Ok((diagonal(entries.len(), entries.len(), inverse.into()), spread(entries)))
}

/// The least modulus over the greatest.
fn spread<T: Float>(entries: &[T]) -> f64 {
    let least = entries.iter().fold(f64::INFINITY, |least, x| least.min(x.modulus()));
    if least == 0.0 { 0.0 } else { least / largest(entries.iter().map(|x| x.modulus())) }
}

/// d = det (a)
/// [d, rcond] = det (a)
///
/// The determinant of a square matrix, and an estimate of its reciprocal condition number.
#[builtin(inputs = 1..=1, outputs = 2)]
fn det(args: Args) -> Result<Value> {
    let a = args.square(0)?;
    let (determinant, rcond) = match a {
        _ if a.is_empty() => (args.narrow(1.0)?, f64::INFINITY),
        Value::Permutation(a) => (sign_of(&a.rows).into(), 1.0),
        Value::Diagonal(d) => with_float!(a, T => {
            let entries = d.entries.to_array::<T>()?;
            (ottava_value::Element::wrap_scalar(product(entries.iter().copied())), spread(&entries))
        }),
        Value::Sparse(_) => with_double!(a.is_complex(), T => sparse_factor::determinant::<T>(a)?),
        _ => with_float!(a, T => determinant(&a.to_array::<T>()?, args.nargout > 1)),
    };
    args.results(vec![determinant, args.narrow(rcond)?])
}

fn determinant<T: Float>(a: &Array<T>, want_rcond: bool) -> (Value, f64) {
    let a = view(a);
    let factored = Factored::new(a, Structure::of(a));
    (factored.determinant().wrap_scalar(), if want_rcond { factored.rcond(a) } else { f64::NAN })
}

/// The determinant of a permutation.
pub fn sign_of(order: &[usize]) -> f64 {
    let (mut order, mut sign) = (order.to_vec(), 1.0);
    for place in 0..order.len() {
        while order[place] != place {
            let other = order[place];
            order.swap(place, other);
            sign = -sign;
        }
    }
    sign
}

/// r = rcond (a)
///
/// Estimate the reciprocal of the condition number of a full square matrix, in the 1-norm. It is
/// near 1 for a well-conditioned matrix and near 0 for a nearly singular one.
#[builtin(inputs = 1..=1, outputs = 1)]
fn rcond(args: Args) -> Result<Value> {
    let a = args.square(0)?;
    if a.is_sparse() {
        return Err(args.error("for a sparse matrix use rcond (full (a)) or condest (a)"));
    } else if a.is_empty() {
        return args.narrow(f64::INFINITY);
    }
    let rcond = with_float!(a, T => {
        let a = a.to_array::<T>()?;
        Factored::new(view(&a), Structure::of(view(&a))).rcond(view(&a))
    });
    args.narrow(if rcond.is_nan() { 0.0 } else { rcond })
}

/// type = matrix_type (a)
/// a = matrix_type (a, type, ...)
///
/// Name the structure that `\` finds in a matrix, such as "Upper" or "Positive Definite". Ottava
/// looks for the structure at each solve, so giving a type returns the matrix unchanged.
#[builtin(inputs = 1..=4, outputs = 1)]
fn matrix_type(args: Args) -> Result<Value> {
    const TYPES: &[&str] = &[
        "nocompute",
        "unknown",
        "full",
        "positive definite",
        "singular",
        "upper",
        "lower",
        "diagonal",
        "permuted diagonal",
        "banded",
        "banded positive definite",
    ];
    let a = args.matrix(0)?;
    if args.len() > 1 && args.choice(1, TYPES)? != "nocompute" {
        return Ok(a.clone());
    }
    Ok(Value::from(match a {
        Value::Diagonal(_) => "Diagonal",
        Value::Permutation(_) => "Permuted Diagonal",
        _ if a.is_scalar() => "Diagonal",
        _ if args.len() > 1 => "Unknown",
        Value::Sparse(_) => return Ok(sparse_order::type_name(a)?.into()),
        _ => match with_float!(a, T => Structure::of(view(&a.to_array::<T>()?))) {
            Structure::Triangular(Triangle::Upper) => "Upper",
            Structure::Triangular(_) => "Lower",
            Structure::LikelyPositiveDefinite => "Positive Definite",
            Structure::Full => "Full",
            Structure::Rectangular => "Rectangular",
        },
    }))
}
