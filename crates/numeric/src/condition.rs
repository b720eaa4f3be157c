//! Estimating condition numbers, by the method of Hager and Higham.

use crate::Form::{Adjoint, Plain};
use crate::triangular::{self, Triangle};
use crate::vector::{self, largest, position_of_largest};
use crate::{Form, Scalar, View, ViewMut};

/// Overwrites a column with the solution of a system, or of its adjoint.
pub type Solver<'a, T> = &'a dyn Fn(Form, ViewMut<T>);

/// The largest sum of moduli in a column.
pub fn norm_one<T: Scalar>(a: View<T>) -> f64 {
    largest((0..a.columns()).map(|j| vector::norm_one(a.column(j))))
}

/// Whether a reciprocal condition number is too small for a solution to have any correct digit.
pub fn is_negligible<T: Scalar>(rcond: f64) -> bool {
    rcond <= T::EPSILON / 2.0 || rcond.is_nan()
}

/// The reciprocal condition number of a matrix that is zero outside `triangle`.
pub fn triangular_rcond<T: Scalar>(t: View<T>, triangle: Triangle) -> f64 {
    let norm = norm_one(t);
    if norm.is_nan() || (0..t.rows()).any(|k| t[(k, k)] == T::ZERO) {
        return 0.0;
    }
    estimate_rcond(t.rows(), norm, &|form, x| triangular::solve(t, triangle, form, x))
}

/// The reciprocal condition number in the 1-norm, from the matrix's norm and a few solves.
#[inline(never)]
pub fn estimate_rcond<T: Scalar>(order: usize, norm: f64, solve: Solver<T>) -> f64 {
    if norm.is_nan() {
        return norm;
    }
    if norm == 0.0 || norm.is_infinite() {
        return 0.0;
    }
    let inverse_norm = estimate_inverse_norm(order, solve);
    if inverse_norm > 0.0 { T::from_real(1.0 / inverse_norm / norm).re() } else { 0.0 }
}

/// Climb from corner to corner of the unit ball, towards the one that the inverse stretches most.
fn estimate_inverse_norm<T: Scalar>(order: usize, solve: Solver<T>) -> f64 {
    let apply = |form, x: &mut [T]| {
        solve(form, ViewMut::new(x, order, 1));
        vector::norm_one(x)
    };
    let mut x = vec![T::from_real(1.0 / order as f64); order];
    let mut estimate = apply(Plain, &mut x);
    if order == 1 || !estimate.is_finite() {
        return estimate;
    }
    let mut signs = vec![T::ZERO; order];
    let mut corner: Option<usize> = None;
    for _ in 0..4 {
        x.iter_mut().for_each(|x| *x = x.phase());
        if x == signs {
            break;
        }
        signs.copy_from_slice(&x);
        apply(Adjoint, &mut x);
        let steepest = position_of_largest(x.iter().map(|x| x.modulus()));
        if corner.is_some_and(|corner| x[corner].modulus() == x[steepest].modulus()) {
            break;
        }
        corner = Some(steepest);
        x.fill(T::ZERO);
        x[steepest] = T::ONE;
        let previous = std::mem::replace(&mut estimate, apply(Plain, &mut x));
        if estimate <= previous {
            break;
        }
    }
    // An alternating ramp catches the matrices that mislead the climb.
    for (i, x) in x.iter_mut().enumerate() {
        let ramp = 1.0 + i as f64 / (order - 1) as f64;
        *x = T::from_real(if i % 2 == 0 { ramp } else { -ramp });
    }
    largest([estimate, apply(Plain, &mut x) * 2.0 / (3 * order) as f64].into_iter())
}
