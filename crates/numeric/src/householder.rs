//! Householder reflectors `I - tau * v * v'`, where `v` is a 1 followed by a stored tail.

use crate::Form::{Adjoint, Plain};
use crate::product::{add_matrix_vector, add_product, multiply_forms};
use crate::threads::{PARALLEL_ELEMENTS, both, in_pool};
use crate::vector::{add_multiple, dot, norm, scale};
use crate::{Double, Form, Matrix, View, ViewMut};

/// How many reflectors are applied together, as matrix products.
pub const BLOCK: usize = 48;

/// Find the reflector whose adjoint takes `x` to a real multiple of the first axis, of the sign
/// opposite to `x[0]`. That multiple replaces `x[0]`, the tail replaces the rest, and the result is
/// `tau`: zero if `x` is such a multiple already.
pub fn make<T: Double>(x: &mut [T]) -> T {
    let Some((head, tail)) = x.split_first_mut() else { return T::ZERO };
    let tail_norm = norm(tail);
    if tail_norm == 0.0 && head.im() == 0.0 {
        return T::ZERO;
    }
    let image = -hypotenuse(head.modulus(), tail_norm).copysign(head.re());
    if image.abs() < 1e-280 {
        // Subnormal numbers have too few digits to make an orthogonal reflector.
        const LIFT: f64 = 1e150;
        x.iter_mut().for_each(|x| *x = x.times(LIFT));
        let tau = make(x);
        x[0] = x[0].over(LIFT);
        return tau;
    }
    let difference = *head - T::from_real(image);
    scale(tail, T::ONE.divide(difference));
    *head = T::from_real(image);
    (-difference).over(image)
}

/// Faster than the C library's `hypot`, and good to a rounding or two.
#[inline]
pub fn hypotenuse(a: f64, b: f64) -> f64 {
    let squares = a * a + b * b;
    if squares > 1e-280 && squares < 1e280 { squares.sqrt() } else { a.hypot(b) }
}

/// Multiply `a` by a reflector from the left.
pub fn reflect_rows<T: Double>(tail: &[T], tau: T, mut a: ViewMut<T>) {
    if tau == T::ZERO {
        return;
    } else if a.rows() * a.columns() > PARALLEL_ELEMENTS / 2 && a.columns() > 1 {
        let half = a.columns() / 2;
        let (left, right) = a.split_columns(half);
        return both(
            Box::new(move || reflect_rows(tail, tau, left)),
            Box::new(move || reflect_rows(tail, tau, right)),
        );
    }
    for j in 0..a.columns() {
        let (head, rest) = a.column(j).split_first_mut().expect("a row for the leading 1");
        let amount = -tau * (*head + dot(tail, rest));
        *head += amount;
        add_multiple(rest, amount, tail);
    }
}

/// Multiply `a` by a reflector from the right.
pub fn reflect_columns<T: Double>(tail: &[T], tau: T, mut a: ViewMut<T>) {
    if tau == T::ZERO {
        return;
    }
    let mut image = a.column(0).to_vec();
    add_matrix_vector(&mut image, 1.0, (a.view().block(0..a.rows(), 1..a.columns()), Plain), tail);
    for (j, v) in [T::ONE].iter().chain(tail).enumerate() {
        add_multiple(a.column(j), -tau * v.conj(), &image);
    }
}

/// The unitary product of reflectors whose tails lie below the diagonal of `vectors`.
#[derive(Clone, Copy)]
pub struct Reflectors<'a, T> {
    pub vectors: View<'a, T>,
    pub taus: &'a [T],
}

impl<T: Double> Reflectors<'_, T> {
    /// Multiply `c` from the left by the product, or by its adjoint.
    #[inline(never)]
    pub fn apply(&self, form: Form, mut c: ViewMut<T>) {
        let (rows, columns) = (c.rows(), c.columns());
        let blocks = self.taus.len().div_ceil(BLOCK);
        in_pool(rows * columns * self.taus.len(), || {
            for step in 0..blocks {
                let first = BLOCK * if form == Adjoint { step } else { blocks - 1 - step };
                self.apply_block(first, form, c.block(first..rows, 0..columns));
            }
        });
    }

    /// The first `columns` columns of the product.
    #[inline(never)]
    pub fn to_matrix(&self, columns: usize) -> Matrix<T> {
        let rows = self.vectors.rows();
        let mut q = Matrix::identity(rows, columns);
        in_pool(rows * columns * self.taus.len(), || {
            for first in (0..self.taus.len().min(columns)).step_by(BLOCK).rev() {
                self.apply_block(first, Plain, q.block_mut(first..rows, first..columns));
            }
        });
        q
    }

    /// The whole product, below and to the right of a leading 1.
    pub fn to_bordered_matrix(&self) -> Matrix<T> {
        let order = self.vectors.rows();
        let mut q = Matrix::identity(order + 1, order + 1);
        q.block_mut(1..order + 1, 1..order + 1).copy_from(self.to_matrix(order).view());
        q
    }

    fn apply_block(&self, first: usize, form: Form, mut c: ViewMut<T>) {
        let count = BLOCK.min(self.taus.len() - first);
        let (rows, columns) = (c.rows(), c.columns());
        let vectors = self.vectors.block(first..first + rows, first..first + count);
        let taus = &self.taus[first..first + count];
        if columns < 16 || count < 4 || rows < 64 {
            for step in 0..count {
                let (k, tau) = match form {
                    Adjoint => (step, taus[step].conj()),
                    Plain => (count - 1 - step, taus[count - 1 - step]),
                };
                reflect_rows(&vectors.column(k)[k + 1..], tau, c.block(k..rows, 0..columns));
            }
            return;
        }
        let mut v = vectors.to_matrix();
        for k in 0..count {
            v.column_mut(k)[..k].fill(T::ZERO);
            v[(k, k)] = T::ONE;
        }
        let coupling = coupling(v.view(), taus);
        let projection = multiply_forms((v.view(), Adjoint), (c.view(), Plain));
        let amounts = multiply_forms((coupling.view(), form), (projection.view(), Plain));
        add_product(c, -1.0, (v.view(), Plain), (amounts.view(), Plain));
    }
}

/// The upper triangular `t` for which the product of the reflectors is `I - v * t * v'`.
fn coupling<T: Double>(v: View<T>, taus: &[T]) -> Matrix<T> {
    let gram = multiply_forms((v, Adjoint), (v, Plain));
    let mut t = Matrix::zeros(taus.len(), taus.len());
    for (j, &tau) in taus.iter().enumerate() {
        for k in 0..j {
            let [target, earlier] = t.column_pair(j, k);
            add_multiple(target, -tau * gram[(k, j)], earlier);
        }
        t[(j, j)] = tau;
    }
    t
}
