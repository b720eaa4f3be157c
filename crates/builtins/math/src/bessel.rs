//! The special functions that take a parameter: Bessel's, Airy's and Jacobi's.

use ottava_special::bessel::{Airy, Bessel, Status};
use ottava_special::elliptic::jacobi;
use ottava_value::{Array, Complex64, Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::operand::Operands;

/// Evaluate at each parameter with its point. One may be a scalar, and a row of parameters with a
/// column of points makes a table.
fn pairwise<T>(
    args: Args,
    parameters: usize,
    points: usize,
    evaluate: impl Fn(f64, Complex64) -> T,
) -> Result<Array<T>> {
    let parameters = args.numbers(parameters)?.to_array::<f64>()?;
    let points = args.numbers(points)?.to_array::<Complex64>()?;
    if let [parameter] = parameters[..] {
        points.map(|&z| evaluate(parameter, z))
    } else if let [z] = points[..] {
        parameters.map(|&parameter| evaluate(parameter, z))
    } else if parameters.dims() == points.dims() {
        Array::collect(
            points.dims().clone(),
            parameters.iter().zip(points.iter()).map(|(&p, &z)| evaluate(p, z)),
        )
    } else if parameters.dims().is_row() && points.dims().is_column() {
        let table = parameters.iter().flat_map(|&p| points.iter().map(move |&z| (p, z)));
        Array::collect(
            points.dims().with_extent(1, parameters.len()),
            table.map(|(p, z)| evaluate(p, z)),
        )
    } else {
        Err(args
            .error("the arguments must have one size, or be a scalar, or be a row and a column"))
    }
}

fn with_status(args: Args, outcomes: Array<(Complex64, Status)>) -> Result<Value> {
    let mut results = vec![args.narrow(outcomes.map(|outcome| outcome.0)?)?];
    if args.nargout > 1 {
        results.push(args.narrow(outcomes.map(|outcome| f64::from(outcome.1 as u8))?)?);
    }
    args.results(results)
}

fn bessel(args: Args, kind: Bessel, points: usize) -> Result<Value> {
    let option = points + 1;
    let scaled = match args.get(option).map(|value| value.as_real().filter(|_| !value.is_char())) {
        None | Some(Some(0.0)) => false,
        Some(Some(1.0)) => true,
        _ => return Err(args.must_be(option, "true or false")),
    };
    with_status(args, pairwise(args, 0, points, |order, z| kind.evaluate(order, z, scaled))?)
}

/// [j, status] = besselj (order, z, scaled)
///
/// Bessel's function of the first kind; if `scaled`, times `exp (-abs (imag (z)))`. A row of orders
/// with a column of points gives a table. `status` is 0, or 1 for bad input, 2 for overflow, 3 if
/// half the digits are lost, 4 if all are, and 5 if the algorithm did not converge.
#[builtin(inputs = 2..=3, outputs = 2)]
fn besselj(args: Args) -> Result<Value> {
    bessel(args, Bessel::J, 1)
}

/// [y, status] = bessely (order, z, scaled)
///
/// Bessel's function of the second kind; if `scaled`, times `exp (-abs (imag (z)))`. See `besselj`.
#[builtin(inputs = 2..=3, outputs = 2)]
fn bessely(args: Args) -> Result<Value> {
    bessel(args, Bessel::Y, 1)
}

/// [i, status] = besseli (order, z, scaled)
///
/// The modified Bessel function of the first kind; if `scaled`, times `exp (-abs (real (z)))`.
/// See `besselj`.
#[builtin(inputs = 2..=3, outputs = 2)]
fn besseli(args: Args) -> Result<Value> {
    bessel(args, Bessel::I, 1)
}

/// [k, status] = besselk (order, z, scaled)
///
/// The modified Bessel function of the second kind; if `scaled`, times `exp (z)`. See `besselj`.
#[builtin(inputs = 2..=3, outputs = 2)]
fn besselk(args: Args) -> Result<Value> {
    bessel(args, Bessel::K, 1)
}

/// [h, status] = besselh (order, z)
/// [h, status] = besselh (order, kind, z, scaled)
///
/// Hankel's function of kind 1 (the default) or 2; if `scaled`, times `exp (-i * z)` or
/// `exp (i * z)`. See `besselj`.
#[builtin(inputs = 2..=4, outputs = 2)]
fn besselh(args: Args) -> Result<Value> {
    match args[1].as_real() {
        _ if args.len() == 2 => bessel(args, Bessel::HankelFirst, 1),
        Some(1.0) => bessel(args, Bessel::HankelFirst, 2),
        Some(2.0) => bessel(args, Bessel::HankelSecond, 2),
        _ => Err(args.must_be(1, "1 or 2")),
    }
}

/// a = airy (z)
/// [a, status] = airy (k, z, scaled)
///
/// Airy's function Ai for `k` = 0, its derivative for 1, Bi for 2 and its derivative for 3. If
/// `scaled`, the exponential growth or decay is divided out. For `status` see `besselj`.
#[builtin(inputs = 1..=3, outputs = 2)]
fn airy(args: Args) -> Result<Value> {
    const KINDS: [Airy; 4] = [Airy::Ai, Airy::AiDerivative, Airy::Bi, Airy::BiDerivative];
    let (index, position) = if args.len() > 1 { (args.count(0)?, 1) } else { (0, 0) };
    let kind = KINDS.get(index).ok_or_else(|| args.must_be(0, "0, 1, 2 or 3"))?;
    let scaled = args.optional(2, Args::flag)?.unwrap_or(false);
    with_status(
        args,
        args.numbers(position)?.to_array::<Complex64>()?.map(|&z| kind.evaluate(z, scaled))?,
    )
}

/// [sn, cn, dn, status] = ellipj (u, m)
///
/// Jacobi's elliptic functions, for a parameter `m` from 0 to 1. A column `u` with a row `m` gives
/// tables. `status` is 0, since the algorithm always converges.
#[builtin(inputs = 2..=3, outputs = 4, leaf)]
fn ellipj(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.array::<f64>(1)?.iter().any(|&m| m.clamp(0.0, 1.0) != m && !m.is_nan()) {
        vm.warn("Octave:ellipj-invalid-m", "ellipj: the parameter M must be from 0 to 1")?;
    }
    let triples = pairwise(args, 1, 0, |m, u| jacobi(u, m))?;
    let part =
        |k: usize| Ok(triples.map(|triple| triple.get(k).copied().unwrap_or_default())?.into());
    args.results((0..args.nargout.max(1)).map(part).collect::<Result<_>>()?)
}
