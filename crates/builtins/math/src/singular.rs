//! Singular values and the pseudoinverse.

use ottava_numeric::Form::{Adjoint, Plain};
use ottava_numeric::product::multiply_forms;
use ottava_numeric::svd::{Svd, Vectors};
use ottava_numeric::vector::largest;
use ottava_numeric::{C64, Double, Matrix, Scalar};
use ottava_value::matrix::{Float, ensure_room, inverse_order, permutation};
use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::operand::{Operands, copy, epsilon, with_double};

/// s = svd (a)
/// [u, s, v] = svd (a)
/// [u, s, v] = svd (a, "econ")
/// [u, s, v] = svd (a, 0)
///
/// The singular values of a matrix in descending order, or the decomposition `a = u * s * v'`.
/// "econ" makes `s` square; 0 does so only if `a` has more rows than columns.
#[builtin(inputs = 1..=2, outputs = 3)]
fn svd(args: Args) -> Result<Value> {
    let a = args.matrix(0)?;
    let (rows, columns) = (a.dims().rows(), a.dims().columns());
    let vectors = match args.get(1) {
        _ if args.nargout < 2 => Vectors::None,
        Some(option) if option.as_real() != Some(0.0) || rows > columns => Vectors::Thin,
        _ => Vectors::Full,
    };
    with_double!(a.is_complex(), T => {
        if vectors == Vectors::Full {
            ensure_room::<T>(rows.max(columns), rows.max(columns))?;
        }
        let Svd { u, values, v } = Svd::new(args.finite::<T>(0)?, vectors)?;
        if vectors == Vectors::None {
            return args.narrow(Array::column(values));
        }
        let s = args.diagonal(u.columns(), v.columns(), values)?;
        args.results(vec![args.narrow(u)?, s, args.narrow(v)?])
    })
}

#[derive(Default)]
struct Driver(Option<&'static str>);

/// name = svd_driver ()
/// old = svd_driver (name)
///
/// Query or set the name of the LAPACK routine that Octave's `svd` would use: "gesvd", "gesdd" or
/// "gejsv". Ottava has one algorithm, which follows "gesvd", whatever the name.
#[builtin(inputs = 0..=2, outputs = 1)]
fn svd_driver(vm: &mut Vm, args: Args) -> Result<Value> {
    let Driver(driver) = vm.state();
    let old = driver.unwrap_or("gesvd");
    if !args.is_empty() {
        *driver = Some(args.choice(0, &["gesvd", "gesdd", "gejsv"])?);
    }
    Ok(if args.is_empty() || args.nargout > 0 { old.into() } else { Value::Undefined })
}

/// x = pinv (a)
/// x = pinv (a, tolerance)
///
/// The Moore-Penrose pseudoinverse. Singular values below the tolerance, by default
/// `max (size (a)) * norm (a) * eps`, count as zero.
#[builtin(inputs = 1..=2, outputs = 1)]
fn pinv(args: Args) -> Result<Value> {
    let a = args.matrix(0)?;
    let given = args.optional(1, Args::real)?.unwrap_or(0.0);
    if !a.class().is_numeric() {
        return Err(args.must_be(0, "numeric"));
    } else if given < 0.0 {
        return Err(args.must_be(1, "a tolerance that is not negative"));
    }
    let (rows, columns) = (a.dims().rows(), a.dims().columns());
    let tolerance = |norm: f64| match given {
        0.0 => (rows.max(columns) as f64 * norm * epsilon(a)).max(f64::MIN_POSITIVE),
        _ => given,
    };
    match a {
        _ if a.is_empty() => args.narrow(Matrix::<f64>::zeros(columns, rows)),
        Value::Permutation(a) => Ok(permutation(inverse_order(&a.rows))),
        Value::Diagonal(a) => {
            let entries = a.entries.to_array::<C64>()?;
            let least = tolerance(largest(entries.iter().map(|x| x.modulus())));
            let invert =
                |&x: &C64| if x.modulus() < least { 0.0.into() } else { C64::from(1.0).divide(x) };
            args.diagonal(columns, rows, entries.iter().map(invert).collect())
        }
        _ => {
            with_double!(a.is_complex(), T => args.narrow(pseudoinverse(copy::<T>(a)?, &tolerance)?))
        }
    }
}

fn pseudoinverse<T: Float + Double>(
    a: Matrix<T>,
    tolerance: &dyn Fn(f64) -> f64,
) -> Result<Matrix<T>> {
    let (rows, columns) = (a.rows(), a.columns());
    if !a.view().all_finite() {
        return Ok(Matrix::filled(columns, rows, T::from_real(f64::NAN)));
    }
    let Svd { u, values, v } = Svd::new(a, Vectors::Thin)?;
    let least = tolerance(values[0]);
    let rank = values.iter().take_while(|&&value| value >= least).count();
    let scaled = Matrix::from_fn(columns, rank, |i, j| v[(i, j)].over(values[j]));
    Ok(multiply_forms((scaled.view(), Plain), (u.block(0..rows, 0..rank), Adjoint)))
}
