//! The LU, Cholesky and QR factorisations.

use ottava_numeric::cholesky::Cholesky;
use ottava_numeric::lu::Lu;
use ottava_numeric::qr::Qr;
use ottava_numeric::rotation::Rotation;
use ottava_numeric::{C64, Double, Form, Matrix};
use ottava_value::matrix::{Float, ensure_room, inverse_order, permutation};
use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::operand::{Operands, copy, empty_results, from_one, with_double, with_float};
use crate::sparse_factor;

/// [l, u] = lu (a)
/// [l, u, p] = lu (a)
/// [l, u, p, q] = lu (s)
/// [l, u, p, q, r] = lu (s, threshold)
/// [...] = lu (..., "vector")
/// y = lu (a)
///
/// Factor `p * a = l * u` with row pivoting. With two results `l` is permuted so that `a = l * u`,
/// and with one both factors share a matrix. For a sparse matrix, asking for `q` reorders the
/// columns to keep the factors sparse: `p * (r \ s) * q = l * u`.
#[builtin(inputs = 1..=3, outputs = 5, leaf)]
fn lu(vm: &mut Vm, args: Args) -> Result<Value> {
    let a = args.matrix(0)?;
    if a.is_sparse() {
        return with_double!(a.is_complex(), T => sparse_factor::lu::<T>(vm, args));
    } else if args.len() > 2 || args.nargout > 3 {
        return Err(args.error("a threshold and a column ordering apply only to a sparse matrix"));
    }
    let as_vector = args.len() > 1 && args.choice(1, &["vector"]).map(|_| true)?;
    if a.is_empty() {
        return empty_results(args);
    }
    with_float!(a, T => dense_lu(args, Lu::new(copy::<T>(a)?), as_vector))
}

fn dense_lu<T: Float>(args: Args, lu: Lu<T>, as_vector: bool) -> Result<Value> {
    if args.nargout < 2 {
        return Ok(lu.factors.into());
    }
    let (rows, columns, order) = (lu.factors.rows(), lu.factors.columns(), lu.row_order());
    let (steps, places) = (rows.min(columns), inverse_order(&order));
    let lower = Matrix::from_fn(rows, steps, |i, j| {
        let i = if args.nargout == 2 { places[i] } else { i };
        if i > j { lu.factors[(i, j)] } else { T::from_real(f64::from(i == j)) }
    });
    let mut upper = lu.factors.block(0..steps, 0..columns).to_matrix();
    upper.clear_below(0);
    let pivots =
        if as_vector { Array::column(from_one(&order)).into() } else { permutation(places) };
    args.results(vec![lower.into(), upper.into(), pivots])
}

/// r = chol (a)
/// [r, failure] = chol (a)
/// [r, failure, q] = chol (s)
/// [...] = chol (..., "lower")
/// [...] = chol (s, "vector")
///
/// The upper triangular `r` with `r' * r = a`, for a positive definite matrix of which only the
/// upper triangle is read; "lower" reads and returns the other. With a second result, a matrix that
/// is not positive definite gives the column at which that showed, instead of an error. For a
/// sparse matrix, asking for `q` reorders it to keep the factor sparse: `r' * r = q' * s * q`.
#[builtin(inputs = 1..=3, outputs = 3)]
fn chol(args: Args) -> Result<Value> {
    let a = args.square(0)?;
    let (mut lower, mut as_vector) = (false, false);
    for position in 1..args.len() {
        match args.choice(position, &["lower", "upper", "vector"])? {
            "vector" => as_vector = true,
            triangle => lower = triangle == "lower",
        }
    }
    if a.is_empty() {
        return args.results(vec![Value::empty(), 0.0.into(), Value::empty()]);
    }
    let results = if a.is_sparse() {
        with_double!(a.is_complex(), T => sparse_factor::cholesky::<T>(args, lower, as_vector)?)
    } else if as_vector || args.nargout > 2 {
        return Err(args.error("a reordering applies only to a sparse matrix"));
    } else {
        with_float!(a, T => dense_cholesky(copy::<T>(a)?, lower))
    };
    if results[1].as_real() != Some(0.0) && args.nargout < 2 {
        return Err(args.error("input matrix must be positive definite"));
    }
    args.results(results)
}

fn dense_cholesky<T: Float>(a: Matrix<T>, lower: bool) -> Vec<Value> {
    let turned = |a: Matrix<T>| if lower { a.adjoint() } else { a };
    match Cholesky::new(turned(a)) {
        Ok(whole) => vec![turned(whole.r).into(), 0.0.into()],
        Err(part) => vec![turned(part.r.clone()).into(), (part.r.rows() + 1).into()],
    }
}

/// The options of `qr`.
#[derive(Clone, Copy, Default)]
pub struct QrRequest<'a> {
    pub economy: bool,
    pub as_vector: bool,
    pub right_side: Option<&'a Value>,
}

/// [q, r] = qr (a)
/// [q, r, p] = qr (a)
/// [c, r] = qr (a, b)
/// x = qr (a)
/// x = qr (s, b)
/// [...] = qr (..., "econ")
/// [...] = qr (..., "vector")
///
/// Factor `a * p = q * r`, with `q` unitary and `r` upper triangular; given `b`, return
/// `c = q' * b` in place of `q`. "econ" drops the zero rows of `r`, "vector" gives `p` as indices,
/// and 0 means both. A single result holds `r` in its upper triangle, or for a sparse matrix with
/// `b` solves the least-squares problem.
#[builtin(inputs = 1..=3, outputs = 3)]
fn qr(args: Args) -> Result<Value> {
    let (a, last) = (args.matrix(0)?, args.len() - 1);
    let is_zero = |value: &Value| value.as_real() == Some(0.0) && !value.is_sparse();
    let has_option = last == 2 || (last == 1 && (args[1].is_char() || is_zero(&args[1])));
    let mut request = QrRequest::default();
    if has_option && is_zero(&args[last]) {
        (request.economy, request.as_vector) = (true, true);
    } else if has_option {
        let option = args.choice(last, &["econ", "vector", "matrix"])?;
        (request.economy, request.as_vector) = (option == "econ", option == "vector");
    }
    if last > usize::from(has_option) {
        let b = args.matrix(1)?;
        if b.dims().rows() != a.dims().rows() {
            return Err(args.must_be(1, "a matrix with as many rows as the first"));
        }
        request.right_side = Some(b);
    }
    if a.is_sparse() {
        return with_double!(args.any_complex(), T => sparse_factor::qr::<T>(args, request));
    } else if request.right_side.is_some() && args.nargout > 2 {
        return Err(args.error("a full matrix with a right-hand side gives at most two results"));
    }
    with_double!(args.any_complex(), T => dense_qr(args, copy::<T>(a)?, request))
}

fn dense_qr<T: Float + Double>(args: Args, a: Matrix<T>, request: QrRequest) -> Result<Value> {
    let kept = if request.economy { a.rows().min(a.columns()) } else { a.rows() };
    let (qr, order) = if args.nargout > 2 { Qr::pivoted(a) } else { (Qr::new(a), Vec::new()) };
    if args.nargout < 2 {
        return args.narrow(qr.factors);
    }
    let first = if let Some(b) = request.right_side {
        let mut c = copy::<T>(b)?;
        qr.q().apply(Form::Adjoint, c.view_mut());
        c.block(0..kept, 0..c.columns()).to_matrix()
    } else {
        ensure_room::<T>(qr.factors.rows(), kept)?;
        qr.q().to_matrix(kept)
    };
    let pivots = if request.as_vector {
        args.narrow(Array::row(from_one(&order)))?
    } else {
        permutation(order)
    };
    args.results(vec![args.narrow(first)?, args.narrow(qr.r(kept))?, pivots])
}

/// g = givens (x, y)
/// [c, s] = givens (x, y)
///
/// The rotation `g = [c, s; -s', c]` that takes `[x; y]` to a multiple of `[1; 0]`.
#[builtin(inputs = 2..=2, outputs = 2)]
fn givens(args: Args) -> Result<Value> {
    let scalar = |position| match args.numbers(position)?.to_array::<C64>()?[..] {
        [number] => Ok(number),
        _ => Err(args.must_be(position, "a scalar")),
    };
    let (Rotation { c, s }, _) = Rotation::zeroing(scalar(0)?, scalar(1)?);
    match args.nargout {
        2 => args.results(vec![args.narrow(c)?, args.narrow(s)?]),
        _ => args.narrow(Matrix::new(2, 2, vec![c.into(), -s.conj(), s, c.into()])),
    }
}
