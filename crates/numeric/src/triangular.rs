//! Solving with and inverting triangular matrices.

use crate::Form::{Adjoint, Plain};
use crate::product::add_product;
use crate::threads::{PARALLEL_WORK, both, in_pool};
use crate::vector::{add_multiple, dot, vectorised};
use crate::{Form, Matrix, Scalar, View, ViewMut};

/// Systems up to this order are solved by substitution; larger ones are halved.
const BASE_ORDER: usize = 32;

/// How many right-hand sides one substitution carries.
const WIDTH: usize = 16;

/// The part of a square matrix that is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triangle {
    Upper,
    Lower,
    /// Below the diagonal, with ones taken for the diagonal.
    UnitLower,
}

/// Overwrite `b` with `t \ b` or `t' \ b`.
#[inline(never)]
pub fn solve<T: Scalar>(t: View<T>, triangle: Triangle, form: Form, mut b: ViewMut<T>) {
    let (order, count) = (t.rows(), b.columns());
    if count <= 2 {
        (0..count).for_each(|j| solve_vector(t, triangle, form, b.column(j)));
    } else if order * order * count >= PARALLEL_WORK && count >= 4 * WIDTH {
        let (left, right) = b.split_columns((count / 2).next_multiple_of(WIDTH));
        in_pool(order * order * count, || {
            both(
                Box::new(move || solve_by_halves(t, triangle, form, left)),
                Box::new(move || solve_by_halves(t, triangle, form, right)),
            )
        });
    } else {
        solve_by_halves(t, triangle, form, b);
    }
}

/// Whether substitution starts from the first row.
fn runs_forward(triangle: Triangle, form: Form) -> bool {
    (triangle == Triangle::Upper) == (form == Adjoint)
}

fn solve_by_halves<T: Scalar>(t: View<T>, triangle: Triangle, form: Form, b: ViewMut<T>) {
    let order = t.rows();
    if order <= BASE_ORDER {
        return solve_small(t, triangle, form, b);
    }
    let half = (order / 2).next_multiple_of(8);
    let (head, tail) = (t.block(0..half, 0..half), t.block(half..order, half..order));
    let corner = match triangle {
        Triangle::Upper => t.block(0..half, half..order),
        _ => t.block(half..order, 0..half),
    };
    let (top, bottom) = b.split_rows(half);
    let ((first, mut solved), (second, mut rest)) = match runs_forward(triangle, form) {
        true => ((head, top), (tail, bottom)),
        false => ((tail, bottom), (head, top)),
    };
    solve_by_halves(first, triangle, form, solved.reborrow());
    add_product(rest.reborrow(), -1.0, (corner, form), (solved.view(), Plain));
    solve_by_halves(second, triangle, form, rest);
}

/// Substitution on a transposed tile of right-hand sides, which vectorises however short they are.
fn solve_small<T: Scalar>(t: View<T>, triangle: Triangle, form: Form, mut b: ViewMut<T>) {
    let order = t.rows();
    let forward = runs_forward(triangle, form);
    let place = |step: usize| if forward { step } else { order - 1 - step };
    let lower = Matrix::from_fn(order, order, |k, i| match form {
        Plain => t[(place(i), place(k))],
        Adjoint => t[(place(k), place(i))].conj(),
    });
    let mut tile = vec![[T::ZERO; WIDTH]; order];
    for first in (0..b.columns()).step_by(WIDTH) {
        let width = WIDTH.min(b.columns() - first);
        for lane in 0..width {
            let column = b.column(first + lane);
            tile.iter_mut().enumerate().for_each(|(i, row)| row[lane] = column[place(i)]);
        }
        substitute_tile(&lower, triangle == Triangle::UnitLower, &mut tile);
        for lane in 0..width {
            let column = b.column(first + lane);
            tile.iter().enumerate().for_each(|(i, row)| column[place(i)] = row[lane]);
        }
    }
}

/// Column `i` of `rows` holds row `i` of a lower triangle.
fn substitute_tile<T: Scalar>(rows: &Matrix<T>, unit: bool, tile: &mut [[T; WIDTH]]) {
    vectorised(
        #[inline(always)]
        || {
            for i in 0..tile.len() {
                let (row, mut x) = (rows.column(i), tile[i]);
                for (&entry, known) in row.iter().zip(&tile[..i]) {
                    for lane in 0..WIDTH {
                        x[lane] = x[lane].plus_product(-entry, known[lane]);
                    }
                }
                if !unit {
                    x.iter_mut().for_each(|x| *x = x.divide(row[i]));
                }
                tile[i] = x;
            }
        },
    );
}

/// Overwrite `x` with `t \ x` or `t' \ x`.
pub fn solve_vector<T: Scalar>(t: View<T>, triangle: Triangle, form: Form, x: &mut [T]) {
    let order = x.len();
    let forward = runs_forward(triangle, form);
    for step in 0..order {
        let j = if forward { step } else { order - 1 - step };
        let column = t.column(j);
        let others = if triangle == Triangle::Upper { 0..j } else { j + 1..order };
        if form == Adjoint {
            let known = dot(&column[others.clone()], &x[others.clone()]);
            x[j] -= known;
        }
        if triangle != Triangle::UnitLower {
            x[j] = x[j].divide(if form == Adjoint { column[j].conj() } else { column[j] });
        }
        if form == Plain {
            let factor = -x[j];
            add_multiple(&mut x[others.clone()], factor, &column[others]);
        }
    }
}

/// The inverse of the upper triangle of `t`.
#[inline(never)]
pub fn invert_upper<T: Scalar>(t: View<T>) -> Matrix<T> {
    let order = t.rows();
    let mut inverse = Matrix::identity(order, order);
    let step = if order <= BASE_ORDER { 1 } else { 8 * WIDTH };
    for first in (0..order).step_by(step) {
        let end = (first + step).min(order);
        solve(
            t.block(0..end, 0..end),
            Triangle::Upper,
            Plain,
            inverse.block_mut(0..end, first..end),
        );
    }
    inverse.clear_below(0);
    inverse
}
