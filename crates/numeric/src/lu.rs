//! LU factorisation with row pivoting.

use crate::Form::{Adjoint, Plain};
use crate::product::{add_matrix_vector, add_product};
use crate::threads::in_pool;
use crate::triangular::Triangle::{UnitLower, Upper};
use crate::vector::{position_of_largest, scale};
use crate::{Form, Matrix, Scalar, View, ViewMut, condition, triangular};

/// Panels up to this width are factored a column at a time; wider ones are halved.
const PANEL: usize = 16;

pub struct Lu<T> {
    /// U, and below its diagonal L.
    pub factors: Matrix<T>,
    /// Step `k` exchanged row `k` with row `swaps[k]`.
    swaps: Vec<usize>,
}

impl<T: Scalar> Lu<T> {
    #[inline(never)]
    pub fn new(mut factors: Matrix<T>) -> Self {
        let mut swaps = vec![0; factors.rows().min(factors.columns())];
        in_pool(factors.data().len() * swaps.len(), || factor(factors.view_mut(), &mut swaps));
        Self { factors, swaps }
    }

    /// Row `i` of `L * U` is row `row_order()[i]` of the matrix.
    pub fn row_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.factors.rows()).collect();
        self.swaps.iter().enumerate().for_each(|(k, &other)| order.swap(k, other));
        order
    }

    pub fn is_odd(&self) -> bool {
        self.swaps.iter().enumerate().filter(|&(k, &other)| k != other).count() % 2 == 1
    }

    pub fn has_zero_pivot(&self) -> bool {
        (0..self.swaps.len()).any(|k| self.factors[(k, k)] == T::ZERO)
    }

    /// Overwrite `b` with the solution, for a square matrix.
    pub fn solve(&self, mut b: ViewMut<T>) {
        exchange_rows(b.reborrow(), &self.swaps);
        self.solve_factors(Plain, b);
    }

    fn solve_factors(&self, form: Form, mut b: ViewMut<T>) {
        for triangle in if form == Plain { [UnitLower, Upper] } else { [Upper, UnitLower] } {
            triangular::solve(self.factors.view(), triangle, form, b.reborrow());
        }
    }

    /// The reciprocal condition number of a square matrix whose 1-norm is `norm`.
    pub fn rcond(&self, norm: f64) -> f64 {
        if self.has_zero_pivot() {
            return 0.0;
        }
        condition::estimate_rcond(self.swaps.len(), norm, &|form, x| self.solve_factors(form, x))
    }

    #[inline(never)]
    pub fn inverse(&self) -> Matrix<T> {
        let mut adjoint = triangular::invert_upper(self.factors.view()).adjoint();
        triangular::solve(self.factors.view(), UnitLower, Adjoint, adjoint.view_mut());
        let mut inverse = adjoint.adjoint();
        self.swaps.iter().enumerate().rev().for_each(|(k, &other)| inverse.swap_columns(k, other));
        inverse
    }
}

fn factor<T: Scalar>(a: ViewMut<T>, swaps: &mut [usize]) {
    let steps = swaps.len();
    if a.columns() == steps && steps <= PANEL {
        return factor_panel(a, swaps);
    }
    let half = if steps <= PANEL { steps } else { (steps / 2).next_multiple_of(8) };
    let (mut left, mut right) = a.split_columns(half);
    let (first_swaps, later_swaps) = swaps.split_at_mut(half);
    factor(left.reborrow(), first_swaps);
    exchange_rows(right.reborrow(), first_swaps);
    let ((pivots, below), (mut corner, mut rest)) = (left.split_rows(half), right.split_rows(half));
    triangular::solve(pivots.view(), UnitLower, Plain, corner.reborrow());
    if !later_swaps.is_empty() {
        add_product(rest.reborrow(), -1.0, (below.view(), Plain), (corner.view(), Plain));
        factor(rest, later_swaps);
        exchange_rows(below, later_swaps);
        later_swaps.iter_mut().for_each(|row| *row += half);
    }
}

fn factor_panel<T: Scalar>(mut a: ViewMut<T>, swaps: &mut [usize]) {
    let rows = a.rows();
    for (j, swap) in swaps.iter_mut().enumerate() {
        let (done, mut rest) = a.reborrow().split_columns(j);
        let (done, (upper, lower)): (View<T>, _) = (done.view(), rest.column(0).split_at_mut(j));
        triangular::solve_vector(done.block(0..j, 0..j), UnitLower, Plain, upper);
        add_matrix_vector(lower, -1.0, (done.block(j..rows, 0..j), Plain), upper);
        *swap = j + position_of_largest(lower.iter().map(|x| x.size()));
        (0..a.columns()).for_each(|k| a.column(k).swap(j, *swap));
        let (pivot, below) = a.column(j)[j..].split_first_mut().expect("a row for each step");
        let reciprocal = T::ONE.divide(*pivot);
        if reciprocal.finite() {
            scale(below, reciprocal);
        } else if *pivot != T::ZERO {
            below.iter_mut().for_each(|x| *x = x.divide(*pivot));
        }
    }
}

fn exchange_rows<T: Scalar>(mut a: ViewMut<T>, swaps: &[usize]) {
    for j in 0..a.columns() {
        let column = a.column(j);
        swaps.iter().enumerate().for_each(|(k, &other)| column.swap(k, other));
    }
}
