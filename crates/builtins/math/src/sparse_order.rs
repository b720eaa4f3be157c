//! What depends only on where a matrix has entries: orderings, trees and matchings.

use ottava_elimination::matching::{BlockForm, maximum_matching};
use ottava_elimination::structure::{self, Band};
use ottava_elimination::{Compressed, NONE, Pattern, ordering, tree};
use ottava_value::ops::{self, Unary};
use ottava_value::{Array, Result, Value, matrix, with_csc};
use ottava_vm::{Args, builtin};

use crate::operand::{Operands, with_double};

/// The length of the vector of statistics that the orderings may return.
const STATISTICS: usize = 20;

fn with_pattern<R>(a: &Value, function: impl FnOnce(Pattern) -> R) -> Result<R> {
    let Value::Sparse(sparse) = a.to_sparse()? else { return Err(a.not_a("sparse matrix")) };
    Ok(function(with_csc!(&*sparse, csc => csc.view().pattern())))
}

/// A row of positions as a program counts them, with 0 for none.
fn positions(indices: &[usize]) -> Value {
    Array::row(indices.iter().map(|index| index.wrapping_add(1) as f64).collect()).into()
}

/// p = amd (s)
/// p = amd (s, options)
///
/// An approximate minimum degree ordering, for which `chol (s(p, p))` tends to be sparse. Rows with
/// more than `options.dense * sqrt (n)` entries go last, and `options.aggressive` turns on
/// aggressive absorption.
#[builtin(inputs = 1..=2, outputs = 1)]
fn amd(args: Args) -> Result<Value> {
    let (a, options) = (args.square(0)?, args.optional(1, Args::records)?);
    let option = |name, default| match options.and_then(|options| options.field(name)) {
        Some(value) => {
            value.as_real().ok_or_else(|| args.error(format_args!("{name} must be a real scalar")))
        }
        None => Ok(default),
    };
    let (dense, aggressive) = (option("dense", 10.0)?, option("aggressive", 1.0)? != 0.0);
    if a.is_empty() {
        return Ok(positions(&[]));
    }
    with_pattern(a, |a| positions(&ordering::minimum_degree(a, dense, aggressive)))
}

/// [p, statistics] = colamd (s, knobs)
/// [p, statistics] = ccolamd (s, knobs, groups)
///
/// A column ordering for which the LU and QR factors of `s(:, p)` tend to be sparse. Columns of a
/// lower group come first. The knobs are ignored, and the statistics are all 0, for a valid matrix.
#[builtin(name = "colamd", name = "ccolamd", inputs = 1..=3, outputs = 2)]
fn colamd(args: Args) -> Result<Value> {
    grouped(args, with_pattern(args.matrix(0)?, ordering::columns)?)
}

/// [p, statistics] = symamd (s, knobs)
/// [p, statistics] = csymamd (s, knobs, groups)
///
/// An ordering for which `chol (s(p, p))` tends to be sparse. For the other arguments see `colamd`.
#[builtin(name = "symamd", name = "csymamd", inputs = 1..=3, outputs = 2)]
fn symamd(args: Args) -> Result<Value> {
    args.common_order(1)?;
    grouped(args, with_pattern(&args[0], ordering::symmetric_postordered)?)
}

fn grouped(args: Args, mut order: Vec<usize>) -> Result<Value> {
    if let Some(groups) = args.optional(2, Args::array::<f64>)?.filter(|groups| !groups.is_empty())
    {
        if groups.len() != order.len() {
            return Err(args.must_be(2, "a vector with a group for each column"));
        }
        order.sort_by(|&i, &j| groups[i].total_cmp(&groups[j]));
    }
    args.results(vec![positions(&order), Array::row(vec![0.0; STATISTICS]).into()])
}

/// p = symrcm (s)
///
/// The reverse Cuthill-McKee ordering, for which `s(p, p)` tends to have a narrow band.
#[builtin(inputs = 1..=1, outputs = 1)]
fn symrcm(args: Args) -> Result<Value> {
    let a = args.square(0)?;
    if a.is_empty() {
        return Ok(Value::empty());
    }
    with_pattern(a, |a| match a.values.is_empty() {
        true => positions(&(0..a.rows).collect::<Vec<_>>()),
        false => positions(&ordering::reverse_cuthill_mckee(a)),
    })
}

/// [parents, postorder] = etree (s)
/// [parents, postorder] = etree (s, "col")
///
/// The elimination tree of a sparse symmetric matrix, or with "col" of `s' * s`, in which a root
/// has the parent 0; and its nodes in postorder.
#[builtin(inputs = 1..=2, outputs = 2)]
fn etree(args: Args) -> Result<Value> {
    if !args[0].is_sparse() {
        return Err(args.must_be(0, "a sparse matrix"));
    }
    let parents = match args.optional(1, Args::bytes)? {
        Some([b'c' | b'C', ..]) => with_pattern(&args[0], tree::column_tree)?,
        _ => with_pattern(args.common_order(1).map(|_| &args[0])?, tree::elimination_tree)?,
    };
    args.results(vec![positions(&parents), positions(&tree::postorder(&parents))])
}

/// [counts, height, parents, postorder, r] = symbfact (s, kind, "lower")
///
/// The pattern `r` of a Cholesky factor, the number of entries in each of its rows, and its
/// elimination tree. The matrix is given by the upper triangle of `s` for the kind "sym", by the
/// lower one for "lo", and is `s' * s` for "col" or `s * s'` for "row". "lower" transposes `r`.
#[builtin(inputs = 1..=3, outputs = 5)]
fn symbfact(args: Args) -> Result<Value> {
    let a = args.matrix(0)?;
    if !a.is_sparse() {
        return Err(args.must_be(0, "a sparse matrix"));
    }
    let has_kind = args.get(1).is_some_and(|kind| !kind.is_empty());
    let kind = if has_kind {
        args.choice(1, &["sym", "lo", "col", "row", "s", "l", "c", "r"])?
    } else {
        "sym"
    };
    let lower = args.len() > 2 && args.choice(2, &["lower", "L"]).map(|_| true)?;
    let ones = with_pattern(a, |a| filled(a.transposed().view().transposed(), 1.0))?;
    let turned = ops::unary(Unary::Transpose, &ones)?;
    let symmetric = match &kind[..1] {
        "c" => matrix::multiply(&turned, &ones)?,
        "r" => matrix::multiply(&ones, &turned)?,
        first => args.common_order(1).map(|_| if first == "l" { turned } else { ones })?,
    };
    let parents = with_pattern(&symmetric, tree::elimination_tree)?;
    let upper = with_pattern(&symmetric, |a| tree::factor_pattern(a, &parents))?;
    let mut depths = vec![1; parents.len()];
    (0..parents.len())
        .rev()
        .filter(|&k| parents[k] != NONE)
        .for_each(|k| depths[k] += depths[parents[k]]);
    let transposed = upper.view().transposed();
    let counts = transposed.starts.windows(2).map(|ends| (ends[1] - ends[0]) as f64).collect();
    args.results(vec![
        Array::row(counts).into(),
        depths.into_iter().max().unwrap_or(0usize).into(),
        positions(&parents),
        positions(&tree::postorder(&parents)),
        filled(if lower { transposed } else { upper }, true),
    ])
}

fn filled<T: ottava_value::sparse::Entry>(pattern: Compressed<()>, value: T) -> Value {
    let Compressed { rows, starts, row_indices, values } = pattern;
    Compressed { rows, starts, row_indices, values: vec![value; values.len()] }.into()
}

/// p = dmperm (s)
/// [p, q, r, s, cc, rr] = dmperm (s)
///
/// Match as many columns as can be to different rows: `p(j)` is the row of column `j`, or 0. With
/// more results, `s(p, q)` is block upper triangular; its blocks start at the rows `r` and the
/// columns `s`, and the parts of the coarse decomposition at the rows `rr` and the columns `cc`.
#[builtin(inputs = 1..=1, outputs = 6)]
fn dmperm(args: Args) -> Result<Value> {
    if args.nargout < 2 {
        return with_pattern(args.matrix(0)?, |a| positions(&maximum_matching(a)));
    }
    let form = with_pattern(args.matrix(0)?, BlockForm::of)?;
    let lists: [&[usize]; 6] = [
        &form.rows,
        &form.columns,
        &form.fine_rows,
        &form.fine_columns,
        &form.coarse_columns,
        &form.coarse_rows,
    ];
    args.results(lists.map(positions).into())
}

/// r = sprank (s)
///
/// The structural rank of a sparse matrix: the highest rank that its pattern allows.
#[builtin(inputs = 1..=1, outputs = 1)]
fn sprank(args: Args) -> Result<Value> {
    if !args[0].is_sparse() {
        return Err(args.must_be(0, "a sparse matrix"));
    }
    with_pattern(&args[0], |a| {
        maximum_matching(a).iter().filter(|&&row| row != NONE).count().into()
    })
}

/// What `matrix_type` calls a sparse matrix.
pub fn type_name(a: &Value) -> Result<String> {
    let is_definite = with_double!(a.is_complex(), T => structure::is_likely_positive_definite(a.to_csc::<T>()?.view()));
    let name = with_pattern(a, |a| {
        let (band, is_square) = (Band::of(a), a.rows == a.columns());
        let has_diagonal = structure::has_full_diagonal(a);
        match (band.below, band.above) {
            (0, 0) if has_diagonal => "Diagonal",
            _ if structure::is_permuted_diagonal(a) => "Permuted Diagonal",
            (0, _) if has_diagonal && a.rows >= a.columns() => "Upper",
            (_, 0) if has_diagonal && a.rows <= a.columns() => "Lower",
            (1, 1) if has_diagonal && is_square && band.density(a) > 0.5 => "Tridiagonal",
            _ if has_diagonal && is_square && band.density(a) > 0.5 => "Banded",
            _ if a.rows >= a.columns() && structure::is_permuted_upper(a) => "Permuted Upper",
            _ if a.rows <= a.columns() && structure::is_permuted_upper(a.transposed().view()) => {
                "Permuted Lower"
            }
            _ if is_square => "Full",
            _ => "Rectangular",
        }
    })?;
    Ok(match name {
        "Full" if is_definite => "Positive Definite".into(),
        "Tridiagonal" | "Banded" if is_definite => format!("{name} Positive Definite"),
        _ => name.into(),
    })
}
