//! Finds the simplices that hold some points.
//!
//! The points go into a k-d tree, and each simplex tests those in its bounding box. That needs no
//! neighbours, so the simplices may overlap or leave holes.

use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::simplices::Frame;
use super::{Rows, difference, one_based, read_points, read_simplices};

/// How far below zero a barycentric coordinate may be.
const TOLERANCE: f64 = 1e-12;

/// [found, weights] = __locate_in_simplices__ (points, simplices, queries)
///
/// Give the first simplex that holds each row of `queries`, or NaN, and the barycentric coordinates
/// there.
#[builtin(inputs = 3..=3, outputs = 2)]
fn __locate_in_simplices__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (points, queries) = (read_points(args, 0)?, read_points(args, 2)?);
    let simplices = read_simplices(args, 1, &points)?;
    if queries.width != points.width {
        return Err(args.must_be(2, "of the dimension of the points"));
    }
    let is_finite = |&query: &usize| queries[query].iter().all(|x| x.is_finite());
    let mut tree: Vec<usize> = (0..queries.len()).filter(is_finite).collect();
    arrange(&mut tree, &queries, 0);

    let mut found = vec![f64::NAN; queries.len()];
    let mut weights =
        Rows { width: simplices.width, elements: vec![f64::NAN; found.len() * simplices.width] };
    let (mut frame, mut bounds, mut near) = (Frame::new(points.width), Vec::new(), Vec::new());
    for (number, simplex) in simplices.iter().enumerate() {
        vm.check_interrupt()?;
        bounds.clear();
        bounds.extend((0..points.width).map(|axis| extent(&points, simplex, axis)));
        search(&tree, &queries, &bounds, 0, &mut near);
        near.retain(|&query| found[query].is_nan());
        if near.is_empty() {
            continue;
        }
        frame.place(&points, simplex);
        for query in near.drain(..) {
            let shares = weights.row_mut(query);
            for (share, dual) in shares[1..].iter_mut().zip(frame.duals.iter()) {
                let offset = difference(&queries[query], &points[simplex[0]]);
                *share = offset.zip(dual).map(|(x, y)| x * y).sum();
            }
            shares[0] = 1.0 - shares[1..].iter().sum::<f64>();
            if shares.iter().all(|&share| share >= -TOLERANCE) {
                found[query] = one_based(&number);
            } else {
                shares.fill(f64::NAN);
            }
        }
    }
    let mut results = vec![Array::column(found).into()];
    if args.nargout == 2 {
        results.push(weights.to_value(|&x| x)?);
    }
    Ok(Value::list(results))
}

fn extent(points: &Rows<f64>, simplex: &[usize], axis: usize) -> [f64; 2] {
    let along = || simplex.iter().map(|&vertex| points[vertex][axis]);
    let (low, high) = (along().fold(f64::NAN, f64::min), along().fold(f64::NAN, f64::max));
    let margin = TOLERANCE * (high - low) + f64::EPSILON * low.abs();
    [low - margin, high + margin]
}

/// Puts the median along `axis` in the middle, and does the same to each side on the next axis.
fn arrange(tree: &mut [usize], queries: &Rows<f64>, axis: usize) {
    if tree.len() > 1 {
        let order = |&a: &usize, &b: &usize| queries[a][axis].total_cmp(&queries[b][axis]);
        let (before, _, after) = tree.select_nth_unstable_by(tree.len() / 2, order);
        arrange(before, queries, (axis + 1) % queries.width);
        arrange(after, queries, (axis + 1) % queries.width);
    }
}

fn search(
    tree: &[usize],
    queries: &Rows<f64>,
    bounds: &[[f64; 2]],
    axis: usize,
    near: &mut Vec<usize>,
) {
    let (before, rest) = tree.split_at(tree.len() / 2);
    let Some((&middle, after)) = rest.split_first() else { return };
    let (point, next) = (&queries[middle], if axis + 1 == bounds.len() { 0 } else { axis + 1 });
    if point.iter().zip(bounds).all(|(x, [low, high])| low <= x && x <= high) {
        near.push(middle);
    }
    if bounds[axis][0] <= point[axis] {
        search(before, queries, bounds, next, near);
    }
    if point[axis] <= bounds[axis][1] {
        search(after, queries, bounds, next, near);
    }
}
