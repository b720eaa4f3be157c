//! Least-squares solutions of minimum norm.

use crate::Form::{Adjoint, Plain};
use crate::condition::triangular_rcond;
use crate::product::multiply_forms;
use crate::qr::Qr;
use crate::svd::{Svd, Vectors};
use crate::triangular::{self, Triangle::Upper};
use crate::{Double, Form, Matrix, NoConvergence, ViewMut};

/// Singular values of at most `tolerance` times the largest count as zero.
#[inline(never)]
pub fn solve<T: Double>(
    a: Matrix<T>,
    mut b: Matrix<T>,
    tolerance: f64,
) -> Result<Matrix<T>, NoConvergence> {
    let (rows, columns, count) = (a.rows(), a.columns(), b.columns());
    if !a.view().all_finite() {
        let fill = if a.data().iter().any(|x| x.has_nan()) { f64::NAN } else { 0.0 };
        return Ok(Matrix::filled(columns, count, T::from_real(fill)));
    }
    if rows >= columns {
        let qr = Qr::new(a);
        qr.q().apply(Adjoint, b.view_mut());
        solve_triangle(qr.r(columns), Plain, b.block_mut(0..columns, 0..count), tolerance)?;
        Ok(b.block(0..columns, 0..count).to_matrix())
    } else {
        let qr = Qr::new(a.adjoint());
        solve_triangle(qr.r(rows), Adjoint, b.view_mut(), tolerance)?;
        let mut x = Matrix::zeros(columns, count);
        x.block_mut(0..rows, 0..count).copy_from(b.view());
        qr.q().apply(Plain, x.view_mut());
        Ok(x)
    }
}

/// Only a triangle whose rank is in doubt pays for a singular value decomposition.
fn solve_triangle<T: Double>(
    r: Matrix<T>,
    form: Form,
    mut b: ViewMut<T>,
    tolerance: f64,
) -> Result<(), NoConvergence> {
    if triangular_rcond(r.view(), Upper) > 10.0 * r.rows() as f64 * tolerance {
        triangular::solve(r.view(), Upper, form, b);
        return Ok(());
    }
    let Svd { u, values, v } =
        Svd::new(if form == Plain { r } else { r.adjoint() }, Vectors::Thin)?;
    let rank = values.iter().take_while(|&&value| value > tolerance * values[0]).count();
    let kept = |basis| Matrix::block(basis, 0..values.len(), 0..rank);
    let mut weights = multiply_forms((kept(&u), Adjoint), (b.view(), Plain));
    for j in 0..weights.columns() {
        weights.column_mut(j).iter_mut().zip(&values).for_each(|(x, &value)| *x = x.over(value));
    }
    b.copy_from(multiply_forms((kept(&v), Plain), (weights.view(), Plain)).view());
    Ok(())
}
