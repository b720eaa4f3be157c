//! The factorisations of sparse matrices, and what is computed from them.

use ottava_elimination::cholesky::Cholesky;
use ottava_elimination::incomplete::{self, Breakdown, Keep, LuOptions};
use ottava_elimination::lu::{Lu, Strategy};
use ottava_elimination::qr::Qr;
use ottava_elimination::solve::{Solver, least_squares, pivot_ratio};
use ottava_elimination::structure::Band;
use ottava_elimination::{Columns, Compressed, inverse_order, ordering};
use ottava_numeric::inverse::product;
use ottava_numeric::{C64, Double, Matrix};
use ottava_value::matrix::{Float, diagonal, ensure_room, permutation};
use ottava_value::ops::{self, Binary};
use ottava_value::sparse::Entry;
use ottava_value::{Array, Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::factor::QrRequest;
use crate::inverse::sign_of;
use crate::operand::{Operands, copy, from_one, with_double};

/// An element of a sparse matrix that can be factored.
pub trait Field: Float + Double + Entry {}

impl Field for f64 {}
impl Field for C64 {}

pub fn lu<T: Field>(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut strategy =
        Strategy { reorder: args.nargout > 3, scale: args.nargout > 4, ..Strategy::default() };
    let mut as_vector = false;
    for position in 1..args.len() {
        if args[position].is_char() {
            as_vector = args.choice(position, &["vector"]).map(|_| true)?;
            continue;
        }
        strategy.thresholds = match args.array::<f64>(position)?[..] {
            [both] => [both, both],
            [general, symmetric] => [general, symmetric],
            _ => return Err(args.must_be(position, "one or two thresholds")),
        };
    }
    if !strategy.reorder {
        let message =
            "lu: without a fourth result, the function may fail to keep the factors sparse";
        vm.warn("Octave:lu:sparse_input", message)?;
    }
    let Lu { l, u, rows, columns, scales } = Lu::new(args[0].to_csc::<T>()?.view(), strategy);
    if args.nargout < 2 {
        let steps: Vec<usize> = (0..u.rows).collect();
        let mut below = l.view().select(&steps, &|i, j| i != j).sorted();
        (steps.len()..columns.len()).for_each(|_| below.end_column());
        let above = Compressed { rows: rows.len(), ..u.sorted() };
        return ops::binary(vm, Binary::Add, &below.into(), &above.into());
    }
    let l = if args.nargout == 2 { l.renumbered(&rows) } else { l.sorted() };
    let (p, q) = match as_vector {
        true => (Array::column(from_one(&rows)).into(), Array::column(from_one(&columns)).into()),
        false => (permutation(inverse_order(&rows)), permutation(columns)),
    };
    let scales = diagonal(rows.len(), rows.len(), Array::column(scales).into()).to_sparse()?;
    args.results(vec![l.into(), u.sorted().into(), p, q, scales])
}

/// The factor, as far as it exists, whether it failed, and the ordering.
pub fn cholesky<T: Field>(args: Args, lower: bool, as_vector: bool) -> Result<Vec<Value>> {
    let given = args[0].to_csc::<T>()?;
    let turned = lower.then(|| given.view().adjoint());
    let a = turned.as_ref().map_or(given.view(), Compressed::view);
    let order =
        if args.nargout > 2 { ordering::symmetric(a.pattern()) } else { (0..a.rows).collect() };
    let cholesky = Cholesky::new(a, order);
    let factor = if lower { cholesky.lower() } else { cholesky.lower().view().adjoint() };
    let failure = f64::from(!cholesky.is_complete);
    Ok(vec![factor.into(), failure.into(), column_order(cholesky.order, as_vector)?])
}

fn column_order(order: Vec<usize>, as_vector: bool) -> Result<Value> {
    if as_vector { Ok(Array::row(from_one(&order)).into()) } else { permutation(order).to_sparse() }
}

pub fn qr<T: Field>(args: Args, request: QrRequest) -> Result<Value> {
    let a = args[0].to_csc::<T>()?;
    let a = a.view();
    let b = match (request.right_side, args.nargout) {
        (Some(b), 0 | 1) => {
            let x = Value::from(least_squares(a, &copy(b)?));
            return if b.is_sparse() { x.to_sparse() } else { Ok(x) };
        }
        (Some(b), _) => copy(b)?,
        (None, 0 | 1) => Matrix::zeros(a.rows, 0),
        (None, _) => ensure_room::<T>(a.rows, a.rows).map(|()| Matrix::identity(a.rows, a.rows))?,
    };
    let order =
        if args.nargout > 2 { ordering::columns(a.pattern()) } else { (0..a.columns()).collect() };
    let Qr { r_rows, c, order } = Qr::new(a, order, &b);
    let kept = if request.economy { a.rows.min(a.columns()) } else { a.rows };
    let r = Compressed { rows: kept, ..r_rows.view().transposed() };
    if args.nargout < 2 {
        return Ok(r.into());
    }
    let c = c.block(0..kept, 0..c.columns());
    let first = if request.right_side.is_some() { c.to_matrix() } else { c.adjoint() };
    args.results(vec![first.into(), r.into(), column_order(order, request.as_vector)?])
}

/// The determinant, and a rough reciprocal condition number.
pub fn determinant<T: Field>(a: &Value) -> Result<(Value, f64)> {
    let lu = Lu::new(a.to_csc::<T>()?.view(), Strategy { scale: false, ..Strategy::default() });
    let (pivots, sign) = (lu.pivots(), sign_of(&lu.rows) * sign_of(&lu.columns));
    Ok((product(pivots.iter().copied()).times(sign).wrap_scalar(), pivot_ratio(&pivots)))
}

/// The inverse, and a rough reciprocal condition number. A singular matrix gives its own pattern,
/// filled with `Inf`.
pub fn inverse<T: Field>(args: Args) -> Result<(Value, f64)> {
    let a = args[0].to_csc::<T>()?;
    if a.values.is_empty() {
        return Err(args.error("the inverse of the null matrix is not defined"));
    }
    let band = Band::of(a.view().pattern());
    let rcond = match band.below.min(band.above) {
        0 if a.view().diagonal().contains(&T::ZERO) => None,
        0 => Some(if a.values.iter().all(|x| x.finite()) {
            pivot_ratio(&a.view().diagonal())
        } else {
            0.0
        }),
        _ => Some(pivot_ratio(&Lu::new(a.view(), Strategy::default()).pivots()))
            .filter(|&ratio| ratio > 0.0),
    };
    let Some(rcond) = rcond else { return Ok((a.with_values(|_| f64::INFINITY)?.into(), 0.0)) };
    let identity = permutation((0..a.rows).collect());
    Ok((Solver::new(a.view()).solve_sparse(identity.to_csc::<T>()?.view()).into(), rcond))
}

/// [l, u, order] = __ilu__ (a, upper_limits, lower_limits, compensate, threshold, substitute)
///
/// The incomplete factorisation behind `ilu`. An entry is kept if it reaches the greater of the
/// limits for its row and its column, which are the two columns of the argument for its factor.
/// With empty limits, the pattern of the matrix is kept.
#[builtin(name = "__ilu__", inputs = 6..=6, outputs = 3)]
fn incomplete_lu(args: Args) -> Result<Value> {
    let order = args.common_order(1)?;
    let [upper, lower] = [limits(args, 1, 2 * order)?, limits(args, 2, 2 * order)?];
    let limit = |i: usize, j: usize| {
        let limits = if i < j { &upper } else { &lower };
        limits[i].max(limits[order + j])
    };
    let options = LuOptions {
        keep: if upper.is_empty() || lower.is_empty() {
            Keep::Pattern
        } else {
            Keep::Large(&limit)
        },
        compensate: args.flag(3)?,
        threshold: args.real(4)?,
        substitute: args.real(5)?,
    };
    with_double!(args[0].is_complex(), T => match incomplete::lu(args[0].to_csc::<T>()?.view(), &options) {
        Ok((l, u, rows)) => args.results(vec![l.into(), u.into(), Array::row(from_one(&rows)).into()]),
        Err(Breakdown(column)) => ottava_value::bail!("ilu: encountered a pivot equal to 0 at step {}", column + 1),
    })
}

/// l = __ichol__ (lower, limits, compensate)
///
/// The incomplete factorisation behind `ichol`. An entry is kept if it reaches the limit for its
/// column. With empty limits, the pattern of the lower triangle is kept.
#[builtin(name = "__ichol__", inputs = 3..=3, outputs = 1)]
fn incomplete_cholesky(args: Args) -> Result<Value> {
    let order = args.common_order(1)?;
    let (limits, compensate) = (limits(args, 1, order)?, args.flag(2)?);
    let limit = |_, j: usize| limits[j];
    let keep = if limits.is_empty() { Keep::Pattern } else { Keep::Large(&limit) };
    with_double!(args[0].is_complex(), T => {
        let a = args[0].to_csc::<T>()?;
        let lower = Columns::select(&a.view(), &(0..order).collect::<Vec<_>>(), &|i, j| i >= j);
        match incomplete::cholesky(lower.view(), keep, compensate) {
            Ok(l) => Ok(l.into()),
            Err(Breakdown(column)) => ottava_value::bail!("ichol: negative pivot encountered in column {}", column + 1),
        }
    })
}

fn limits(args: Args, position: usize, count: usize) -> Result<Array<f64>> {
    let limits = args.array::<f64>(position)?;
    if limits.is_empty() || limits.len() == count {
        Ok(limits)
    } else {
        Err(args.must_be(position, "a full set of limits"))
    }
}
