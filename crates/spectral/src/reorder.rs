//! Moving chosen eigenvalues to the front of a Schur form, by exchanging neighbouring blocks.

use std::ops::Range;

use ottava_numeric::Form::{Adjoint, Plain};
use ottava_numeric::lu::Lu;
use ottava_numeric::product::multiply_forms;
use ottava_numeric::qr::Qr;
use ottava_numeric::rotation::Rotation;
use ottava_numeric::schur::Schur;
use ottava_numeric::vector::norm;
use ottava_numeric::{Double, Matrix};

use crate::qz::Qz;

/// Two blocks have eigenvalues too close for an exchange to be accurate.
#[derive(Debug)]
pub struct TooClose;

pub trait Reorder<T: Double> {
    /// The factor whose subdiagonal marks the 2-by-2 blocks.
    fn quasi_triangle(&self) -> &Matrix<T>;

    /// Exchange the block that starts at `window.start` and has `first` rows with the next one.
    fn exchange(&mut self, window: Range<usize>, first: usize) -> Result<(), TooClose>;

    /// Sort the blocks stably, by falling priority. A pair has the higher of its two.
    fn reorder(&mut self, priorities: &[f64]) -> Result<(), TooClose> {
        let mut blocks: Vec<(usize, f64)> = Vec::new();
        for (k, &priority) in priorities.iter().enumerate() {
            match blocks.last_mut() {
                Some(block) if block.0 == 1 && self.quasi_triangle()[(k, k - 1)] != T::ZERO => {
                    *block = (2, block.1.max(priority));
                }
                _ => blocks.push((1, priority)),
            }
        }
        let mut placed = 0;
        for index in 0..blocks.len() {
            let (size, priority) = blocks[index];
            let mut start = placed;
            for place in (0..index).rev() {
                let (other_size, other_priority) = blocks[place];
                if other_priority >= priority {
                    break;
                }
                self.exchange(start - other_size..start + size, other_size)?;
                blocks.swap(place, place + 1);
                start -= other_size;
            }
            placed += size;
        }
        Ok(())
    }
}

impl<T: Double> Reorder<T> for Schur<T> {
    fn quasi_triangle(&self) -> &Matrix<T> {
        &self.t
    }

    fn exchange(&mut self, window: Range<usize>, first: usize) -> Result<(), TooClose> {
        let (k, size) = (window.start, window.len());
        if size == 2 {
            let (upper, lower) = (self.t[(k, k)], self.t[(k + 1, k + 1)]);
            let (turn, _) = Rotation::zeroing(self.t[(k, k + 1)], lower - upper);
            self.rotate(k, turn, 0..k + 2, k..self.t.rows());
            (self.t[(k, k)], self.t[(k + 1, k)], self.t[(k + 1, k + 1)]) = (lower, T::ZERO, upper);
            return Ok(());
        }
        let [basis, _] =
            exchange_bases([window_of(&self.t, &window), Matrix::identity(size, size)], first);
        transform(&mut self.t, &window, &basis, &basis, size - first)?;
        multiply_columns(&mut self.u, &window, &basis);
        for block in exchanged_blocks(&window, first).into_iter().filter(|block| block.len() == 2) {
            self.standardise_pair(block.start);
        }
        Ok(())
    }
}

impl<T: Double> Reorder<T> for Qz<T> {
    fn quasi_triangle(&self) -> &Matrix<T> {
        &self.s
    }

    fn exchange(&mut self, window: Range<usize>, first: usize) -> Result<(), TooClose> {
        let [right, left] =
            exchange_bases([window_of(&self.s, &window), window_of(&self.t, &window)], first);
        transform(&mut self.s, &window, &left, &right, window.len() - first)?;
        transform(&mut self.t, &window, &left, &right, window.len() - first)?;
        multiply_columns(&mut self.q, &window, &left);
        multiply_columns(&mut self.z, &window, &right);
        for block in exchanged_blocks(&window, first) {
            if block.len() == 2 {
                self.restore_triangle(block.start + 1, block.end);
                self.standardise_pair(block.start);
            } else {
                self.make_positive(block.start);
            }
        }
        Ok(())
    }
}

fn exchanged_blocks(window: &Range<usize>, first: usize) -> [Range<usize>; 2] {
    [window.start..window.end - first, window.end - first..window.end]
}

fn window_of<T: Double>(a: &Matrix<T>, window: &Range<usize>) -> Matrix<T> {
    a.block(window.clone(), window.clone()).to_matrix()
}

/// Unitary matrices that begin with the right and the left deflating subspace of the second block
/// of a pencil. Those are spanned by `[-r; I]` and `[-l; I]`, where `m11 * r - l * m22 = m12` for
/// each of its two matrices.
fn exchange_bases<T: Double>(pencil: [Matrix<T>; 2], first: usize) -> [Matrix<T>; 2] {
    let size = pencil[0].rows();
    let (second, unknowns) = (size - first, first * (size - first));
    let (mut system, mut solution) =
        (Matrix::zeros(2 * unknowns, 2 * unknowns), Matrix::zeros(2 * unknowns, 1));
    for (part, m) in pencil.iter().enumerate() {
        let unit = norm(m.data()).max(f64::MIN_POSITIVE);
        for index in 0..unknowns {
            let (i, j, row) = (index % first, index / first, part * unknowns + index);
            solution[(row, 0)] = m[(i, first + j)].over(unit);
            (0..first).for_each(|k| system[(row, k + j * first)] = m[(i, k)].over(unit));
            (0..second).for_each(|k| {
                system[(row, unknowns + i + k * first)] = -m[(first + k, first + j)].over(unit)
            });
        }
    }
    let mut lu = Lu::new(system);
    for k in 0..2 * unknowns {
        if lu.factors[(k, k)] == T::ZERO {
            lu.factors[(k, k)] = T::from_real(f64::EPSILON.powi(2));
        }
    }
    lu.solve(solution.view_mut());
    [0, unknowns].map(|offset| {
        let span = Matrix::from_fn(size, second, |i, j| match i < first {
            true => -solution[(offset + i + j * first, 0)],
            false => T::from_real(f64::from(i - first == j)),
        });
        Qr::new(span).q().to_matrix(size)
    })
}

/// Apply `left' * a * right` in a window, and clear what lies below its first `leading` columns.
fn transform<T: Double>(
    a: &mut Matrix<T>,
    window: &Range<usize>,
    left: &Matrix<T>,
    right: &Matrix<T>,
    leading: usize,
) -> Result<(), TooClose> {
    let tolerance = 100.0 * f64::EPSILON * norm(window_of(a, window).data());
    let mut rows = a.block_mut(window.clone(), window.start..a.columns());
    rows.copy_from(multiply_forms((left.view(), Adjoint), (rows.view(), Plain)).view());
    multiply_columns(a, window, right);
    let split = window.start + leading;
    for j in window.start..split {
        let below = &mut a.column_mut(j)[split..window.end];
        if norm(below) > tolerance {
            return Err(TooClose);
        }
        below.fill(T::ZERO);
    }
    Ok(())
}

fn multiply_columns<T: Double>(a: &mut Matrix<T>, window: &Range<usize>, by: &Matrix<T>) {
    let mut columns = a.block_mut(0..a.rows(), window.clone());
    columns.copy_from(multiply_forms((columns.view(), Plain), (by.view(), Plain)).view());
}
