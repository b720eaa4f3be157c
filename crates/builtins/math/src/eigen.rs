//! Eigenvalues, and the balancing that prepares for them.

use ottava_numeric::balance::Balance;
use ottava_numeric::eigen::{Eigen, Sides};
use ottava_numeric::{C64, Matrix};
use ottava_spectral::pencil;
use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, builtin};

use crate::operand::{Operands, copy, empty_results, from_one, with_double};

/// lambda = eig (a)
/// [v, lambda, w] = eig (a)
/// [...] = eig (a, b)
/// [...] = eig (..., option)
///
/// The eigenvalues of a square matrix or of the pencil `a - lambda * b`, with the right
/// eigenvectors `v` and the left ones `w`. Options: "vector" or "matrix" for the shape of `lambda`;
/// "balance" or "nobalance" for one matrix; "chol" or "qz" for the method on a Hermitian pencil.
#[builtin(inputs = 1..=4, outputs = 3)]
fn eig(args: Args) -> Result<Value> {
    let count = if args.len() > 1 && !args[1].is_char() { 2 } else { 1 };
    if args[..count].iter().any(Value::is_empty) {
        return empty_results(args);
    } else if let Some(position) = args[..count].iter().position(|x| !x.class().is_float()) {
        return Err(args.must_be(position, "a floating-point matrix"));
    }
    let order = args.common_order(count)?;
    let [usual, other] = if count == 1 { ["balance", "nobalance"] } else { ["chol", "qz"] };
    let read = |position| args.choice(position, &["vector", "matrix", usual, other]);
    let options = (count..args.len()).map(read).collect::<Result<Vec<_>>>()?;
    let has = |option| options.contains(&option);
    if (has("vector") && has("matrix")) || (has(usual) && has(other)) {
        return Err(args.error(format_args!("the options {options:?} contradict each other")));
    }
    let (as_matrix, usual_method) =
        (has("matrix") || (args.nargout > 1 && !has("vector")), !has(other));
    let sides = [Sides::None, Sides::None, Sides::Right, Sides::Both][args.nargout];
    let Eigen { values, right, left } = with_double!(args.any_complex(), T => match count {
        1 => Eigen::new(args.finite::<T>(0)?, sides, usual_method)?,
        _ => pencil::eigen(args.finite::<T>(0)?, args.finite::<T>(1)?, sides, usual_method)?,
    });
    let values = if as_matrix {
        args.diagonal(order, order, values)?
    } else {
        args.narrow(Array::column(values))?
    };
    if sides == Sides::None {
        Ok(values)
    } else {
        args.results(vec![args.narrow(right)?, values, args.narrow(left)?])
    }
}

/// aa = balance (a)
/// [dd, aa] = balance (a, option)
/// [d, p, aa] = balance (a, option)
/// [cc, dd, aa, bb] = balance (a, b)
///
/// Permute and scale a matrix, `aa = dd \ a * dd`, so that its rows and columns are of like size;
/// `dd` is `eye (n)(:, p) * diag (d)`. "noperm" only scales and "noscal" only permutes. A pencil is
/// scaled on both sides: `aa = cc * a * dd` and `bb = cc * b * dd`.
#[builtin(inputs = 1..=3, outputs = 4)]
fn balance(args: Args) -> Result<Value> {
    let count = if args.len() > 1 && !args[1].is_char() { 2 } else { 1 };
    let order = args.common_order(count)?;
    let (mut permute, mut scale) = (true, true);
    for position in count..args.len() {
        let option = args.choice(position, &["noperm", "S", "noscal", "P", "N", "B"])?;
        permute &= !matches!(option, "noperm" | "S" | "N");
        scale &= !matches!(option, "noscal" | "P" | "N");
    }
    if count == 2 {
        return balance_pencil(args, order, scale);
    }
    let (balanced, Balance { order: places, scales, .. }) = with_double!(args.any_complex(), T => {
        let mut a = copy::<T>(&args[0])?;
        let balance = Balance::new(&mut a, permute, scale);
        (args.narrow(a)?, balance)
    });
    args.results(match args.nargout {
        0 | 1 => vec![balanced],
        2 => {
            let similarity =
                Matrix::from_fn(order, order, |i, j| if places[j] == i { scales[j] } else { 0.0 });
            vec![args.narrow(similarity)?, balanced]
        }
        _ => vec![
            args.narrow(Array::column(scales))?,
            args.narrow(Array::column(from_one(&places)))?,
            balanced,
        ],
    })
}

fn balance_pencil(args: Args, order: usize, scale: bool) -> Result<Value> {
    if args.nargout == 3 {
        return Err(args.error("a pencil gives one, two or four results"));
    }
    let (a, b) = (args.finite::<C64>(0)?, args.finite::<C64>(1)?);
    let [left, right] = match scale && order > 0 {
        true => pencil::balancing_scales([&a, &b])?,
        false => [vec![1.0; order], vec![1.0; order]],
    };
    let side = |scales: &[f64]| {
        args.narrow(Matrix::from_fn(order, order, |i, j| f64::from(i == j) * scales[i]))
    };
    let scaled = |m: &Matrix<C64>| {
        args.narrow(Matrix::from_fn(order, order, |i, j| m[(i, j)] * left[i] * right[j]))
    };
    let mut results = vec![side(&left)?, side(&right)?, scaled(&a)?, scaled(&b)?];
    args.results(if args.nargout == 4 { results } else { results.split_off(2) })
}
