//! The singular value decomposition.

pub use crate::bidiagonal::Pair;

use crate::Form::Plain;
use crate::householder::{self, Reflectors};
use crate::product::add_matrix_vector;
use crate::qr::Qr;
use crate::rotation::{Pending, Rotation};
use crate::threads::{in_pool, on_each};
use crate::vector::{add_multiple, scale, update_and_use};
use crate::{Double, Matrix, NoConvergence, bidiagonal};

/// How many singular vectors to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectors {
    None,
    /// One pair for each singular value.
    Thin,
    /// A whole basis on each side.
    Full,
}

/// `a = u * diag (values) * v'`. The bases have no rows unless vectors were asked for.
pub struct Svd<T> {
    pub u: Matrix<T>,
    /// In descending order.
    pub values: Vec<f64>,
    pub v: Matrix<T>,
}

impl<T: Double> Svd<T> {
    /// Decompose a finite matrix.
    #[inline(never)]
    pub fn new(mut a: Matrix<T>, vectors: Vectors) -> Result<Self, NoConvergence> {
        let (rows, columns) = (a.rows(), a.columns());
        let (short, long) = (rows.min(columns), rows.max(columns));
        if short == 0 {
            let basis = |order| match vectors {
                Vectors::Full => Matrix::identity(order, order),
                _ => Matrix::zeros(order, 0),
            };
            return Ok(Self { u: basis(rows), values: Vec::new(), v: basis(columns) });
        }
        let unit = a.normalise_range();
        let wide = rows < columns;
        let tall = if wide { a.adjoint() } else { a };
        let mut svd = if long > short && long >= short * 8 / 5 {
            Self::through_triangle(tall, wide, vectors)?
        } else {
            Self::through_bidiagonal(tall, wide, vectors)?
        };
        scale(&mut svd.values, unit);
        Ok(svd)
    }

    /// Decompose `tall`, or its adjoint if `wide`, by way of its QR factorisation.
    fn through_triangle(
        tall: Matrix<T>,
        wide: bool,
        vectors: Vectors,
    ) -> Result<Self, NoConvergence> {
        let (long, short) = (tall.rows(), tall.columns());
        let qr = Qr::new(tall);
        let triangle = if wide { qr.r(short).adjoint() } else { qr.r(short) };
        let mut svd = Self::through_bidiagonal(triangle, false, vectors)?;
        if vectors != Vectors::None {
            let basis = if wide { &mut svd.v } else { &mut svd.u };
            let mut whole =
                Matrix::identity(long, if vectors == Vectors::Full { long } else { short });
            whole.block_mut(0..short, 0..short).copy_from(basis.view());
            qr.q().apply(Plain, whole.view_mut());
            *basis = whole;
        }
        Ok(svd)
    }

    fn through_bidiagonal(
        mut tall: Matrix<T>,
        wide: bool,
        vectors: Vectors,
    ) -> Result<Self, NoConvergence> {
        let (long, short) = (tall.rows(), tall.columns());
        let (left_taus, row_vectors, right_taus) =
            in_pool(long * short * short, || bidiagonalise(&mut tall));
        let mut d: Vec<f64> = (0..short).map(|k| tall[(k, k)].re()).collect();
        let mut e: Vec<f64> = (0..short - 1).map(|k| row_vectors[(k, k)].re()).collect();
        let (mut u, mut v) = (Matrix::zeros(0, short), Matrix::zeros(0, short));
        if vectors != Vectors::None {
            let columns = if vectors == Vectors::Full { long } else { short };
            u = Reflectors { vectors: tall.view(), taus: &left_taus }.to_matrix(columns);
            v = Reflectors { vectors: row_vectors.view(), taus: &right_taus }.to_bordered_matrix();
        }
        if wide {
            std::mem::swap(&mut u, &mut v);
        }
        let (mut left, mut right) = (Pending::new(&mut u), Pending::new(&mut v));
        if wide {
            // The adjoint's bidiagonal is a lower one: rotate it into an upper one.
            for k in 0..short - 1 {
                let turn;
                (turn, d[k]) = Rotation::zeroing(d[k], e[k]);
                (e[k], d[k + 1]) = turn.apply(0.0, d[k + 1]);
                left.push(k, k + 1, turn);
            }
        }
        bidiagonal::diagonalise(
            &mut d,
            &mut e,
            &mut |j, k, turn| left.push(j, k, turn),
            &mut |j, k, turn| right.push(j, k, turn),
        )?;
        left.flush();
        right.flush();
        let mut svd = Self { u, values: d, v };
        svd.make_positive_and_sort();
        Ok(svd)
    }

    fn make_positive_and_sort(&mut self) {
        for (k, value) in self.values.iter_mut().enumerate() {
            if *value < 0.0 {
                self.v.column_mut(k).iter_mut().for_each(|x| *x = -*x);
            }
            *value = value.abs();
        }
        for last in (1..self.values.len()).rev() {
            let least = (0..=last).rev().min_by(|&i, &j| self.values[i].total_cmp(&self.values[j]));
            let least = least.unwrap_or(last);
            self.values.swap(least, last);
            self.u.swap_columns(least, last);
            self.v.swap_columns(least, last);
        }
    }
}

/// Reduce a tall matrix to a real upper bidiagonal. It keeps the diagonal and the left reflectors.
/// The results are their taus, a matrix with the superdiagonal on its diagonal and the right
/// reflectors below, and the taus of those.
fn bidiagonalise<T: Double>(a: &mut Matrix<T>) -> (Vec<T>, Matrix<T>, Vec<T>) {
    let (rows, columns) = (a.rows(), a.columns());
    let mut row_vectors = Matrix::zeros(columns - 1, columns - 1);
    let (mut left_taus, mut right_taus) = (Vec::new(), Vec::new());
    // One pass over the columns finishes the last reflection from the right, makes one from the
    // left, and sums the columns with the weights of the new row, from which the next one is made.
    let (mut image, mut sum, mut right_tau) = (vec![T::ZERO; rows], vec![T::ZERO; rows], T::ZERO);
    let (mut row, mut far_sum) = (vec![T::ZERO; columns], sum.clone());
    for k in 0..columns {
        add_multiple(&mut a.column_mut(k)[k..], -right_tau, &image[k..]);
        let tau = householder::make(&mut a.column_mut(k)[k..]);
        left_taus.push(tau);
        if k + 1 == columns {
            break;
        }
        let half = (columns - k) / 2;
        let (vector, rest) = a.block_mut(k..rows, k..columns).split_columns(1);
        let ((near, far), (near_row, far_row)) =
            (rest.split_columns(half), row[k + 1..].split_at_mut(half));
        let tail = &vector.view().column(0)[1..];
        let parts = [(0, near, near_row, &mut sum), (half, far, far_row, &mut far_sum)];
        on_each((rows - k) * (columns - k), parts, &|(start, mut part, weights, sum)| {
            sum.fill(T::ZERO);
            for (j, weight) in weights.iter_mut().enumerate() {
                let (column, owed) = (part.column(j), -right_tau * weight.conj());
                let (head, below) = (column[0].plus_product(owed, image[k]), &mut column[1..]);
                let overlap = update_and_use(below, [(owed, &image[k + 1..])], [], [tail]);
                let amount = -tau.conj() * (head + overlap);
                *weight = (head + amount).conj();
                let share = if start + j > 0 { *weight } else { T::ZERO };
                update_and_use(below, [(amount, tail)], [(share, &mut sum[k + 1..])], []);
            }
        });
        add_multiple(&mut sum[k + 1..], T::ONE, &far_sum[k + 1..]);
        let (head, vector) = (row[k + 1], &mut row[k + 1..]);
        right_tau = householder::make(vector);
        row_vectors.column_mut(k)[k..].copy_from_slice(vector);
        right_taus.push(right_tau);
        image.copy_from_slice(a.column(k + 1));
        if (head - vector[0]).size() > 1e-100 {
            add_multiple(&mut image, T::ONE.divide(head - vector[0]), &sum);
        } else {
            // The sum may have underflowed.
            add_matrix_vector(
                &mut image[k + 1..],
                1.0,
                (a.block(k + 1..rows, k + 2..columns), Plain),
                &vector[1..],
            );
        }
    }
    (left_taus, row_vectors, right_taus)
}
