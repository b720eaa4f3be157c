//! Matrix products.

use crate::Form::{Adjoint, Plain};
use crate::threads::{PARALLEL_ELEMENTS, PARALLEL_WORK, both, in_pool};
use crate::vector::{add_multiple, dot, four_dots, vectorised};
use crate::{Form, Matrix, Scalar, View, ViewMut};

/// Products with no dimension above this use one ordered loop, which compiled code repeats inline.
pub const ORDERED_LIMIT: usize = 8;

/// Work is split at multiples of the kernel's tile.
const SPLIT_MULTIPLE: usize = 32;

/// A matrix, and the form in which it takes part.
pub type Factor<'a, T> = (View<'a, T>, Form);

/// The product of two matrices, each as it is.
pub fn multiply<T: Scalar>(a: &Matrix<T>, b: &Matrix<T>) -> Matrix<T> {
    multiply_forms((a.view(), Plain), (b.view(), Plain))
}

pub fn multiply_forms<T: Scalar>(a: Factor<T>, b: Factor<T>) -> Matrix<T> {
    let mut c = Matrix::zeros(a.0.shape(a.1).0, b.0.shape(b.1).1);
    add_product(c.view_mut(), 1.0, a, b);
    c
}

/// Octave's `a * b`, into a `c` that holds zeros.
#[inline(never)]
pub fn multiply_into<T: Scalar>(mut c: ViewMut<T>, a: View<T>, b: View<T>) {
    let (rows, inner, columns) = (a.rows(), a.columns(), b.columns());
    if rows == 0 || inner == 0 || columns == 0 {
        return;
    }
    if rows.max(inner).max(columns) <= ORDERED_LIMIT {
        for j in 0..columns {
            for i in 0..rows {
                let first = a[(i, 0)] * b[(0, j)];
                c[(i, j)] = (1..inner).fold(first, |sum, k| sum + a[(i, k)] * b[(k, j)]);
            }
        }
    } else if rows == columns && rows > 1 && is_adjoint_pair(a, b) {
        multiply_hermitian(c, (a, Plain), b);
    } else {
        add_product(c, 1.0, (a, Plain), (b, Plain));
    }
}

/// Octave's `a' * b`, into a `c` that holds zeros, without the order of [`ORDERED_LIMIT`].
#[inline(never)]
pub fn multiply_adjoint_into<T: Scalar>(c: ViewMut<T>, a: View<T>, b: View<T>) {
    let is_square = c.rows() == c.columns() && c.rows() > 1;
    if is_square && (0..a.columns()).all(|j| a.column(j) == b.column(j)) {
        multiply_hermitian(c, (a, Adjoint), b);
    } else {
        add_product(c, 1.0, (a, Adjoint), (b, Plain));
    }
}

/// Programs go on to ask whether `a' * a` is Hermitian, so it has to be exactly.
fn multiply_hermitian<T: Scalar>(mut c: ViewMut<T>, a: Factor<T>, b: View<T>) {
    in_pool(c.rows() * b.rows() * b.columns(), || {
        add_upper_product(c.reborrow(), 1.0, a, (b, Plain));
    });
    c.mirror_upper();
}

fn is_adjoint_pair<T: Scalar>(a: View<T>, b: View<T>) -> bool {
    (0..b.columns()).all(|j| b.column(j).iter().enumerate().all(|(i, &x)| x == a[(j, i)].conj()))
}

/// `c += alpha * a * b`.
#[inline(never)]
pub fn add_product<T: Scalar>(mut c: ViewMut<T>, alpha: f64, a: Factor<T>, b: Factor<T>) {
    let (rows, inner, columns) = (c.rows(), a.0.shape(a.1).1, c.columns());
    if rows == 0 || inner == 0 || columns == 0 {
        return;
    }
    if b.1 == Plain && (columns <= 2 || inner == 1) {
        for j in 0..columns {
            add_matrix_vector(c.column(j), alpha, a, b.0.column(j));
        }
    } else if rows == 1 && (a.1, b.1) == (Plain, Plain) {
        add_product(c, alpha, (a.0.adjoint().view(), Adjoint), b);
    } else if rows == 1 && b.1 == Plain {
        let mut sums = vec![T::ZERO; columns];
        add_matrix_vector(&mut sums, alpha, (b.0, Adjoint), a.0.column(0));
        sums.iter().enumerate().for_each(|(j, sum)| c[(0, j)] += sum.conj());
    } else {
        // Rounding depends on the sizes of the parts, so those must not depend on the cores.
        let shares = (rows * inner).saturating_mul(columns) / PARALLEL_WORK;
        add_in_parallel(c, alpha, a, b, shares.checked_ilog(16).map_or(0, |digits| digits + 1));
    }
}

fn add_in_parallel<T: Scalar>(
    mut c: ViewMut<T>,
    alpha: f64,
    a: Factor<T>,
    b: Factor<T>,
    halvings: u32,
) {
    let (rows, columns) = (c.rows(), c.columns());
    // The kernel packs `a`, so both halves of a split by columns would pack all of it.
    let by_rows = rows > (columns / 8).max(2 * SPLIT_MULTIPLE) || rows > columns;
    let extent = if by_rows { rows } else { columns };
    let split = (extent + SPLIT_MULTIPLE) / 2 / SPLIT_MULTIPLE * SPLIT_MULTIPLE;
    if halvings == 0 || extent <= SPLIT_MULTIPLE {
        return c.add_packed(alpha, a, b);
    }
    let ((first, second), (a_first, a_second), (b_first, b_second)) = if by_rows {
        (c.split_rows(split), split_rows(a, split), (b, b))
    } else {
        (c.split_columns(split), (a, a), split_columns(b, split))
    };
    both(
        Box::new(move || add_in_parallel(first, alpha, a_first, b_first, halvings - 1)),
        Box::new(move || add_in_parallel(second, alpha, a_second, b_second, halvings - 1)),
    );
}

/// Add `alpha * a * b` to the upper triangle of the square `c`. What lies below is left undefined.
pub fn add_upper_product<T: Scalar>(c: ViewMut<T>, alpha: f64, a: Factor<T>, b: Factor<T>) {
    let order = c.rows();
    if order <= 64 {
        return add_product(c, alpha, a, b);
    }
    let half = (order / 2).next_multiple_of(SPLIT_MULTIPLE);
    let ((a_top, a_bottom), (b_left, b_right)) = (split_rows(a, half), split_columns(b, half));
    let (left, right) = c.split_columns(half);
    let (corner, last) = right.split_rows(half);
    let beside = move || add_product(corner, alpha, a_top, b_right);
    let diagonal = move || {
        add_upper_product(left.split_rows(half).0, alpha, a_top, b_left);
        add_upper_product(last, alpha, a_bottom, b_right);
    };
    if order * order * a.0.shape(a.1).1 < 2 * PARALLEL_WORK {
        beside();
        return diagonal();
    }
    both(Box::new(diagonal), Box::new(beside));
}

fn split_rows<T: Scalar>((a, form): Factor<T>, at: usize) -> (Factor<T>, Factor<T>) {
    let part = |range| match form {
        Plain => (a.block(range, 0..a.columns()), form),
        Adjoint => (a.block(0..a.rows(), range), form),
    };
    (part(0..at), part(at..a.shape(form).0))
}

fn split_columns<T: Scalar>((a, form): Factor<T>, at: usize) -> (Factor<T>, Factor<T>) {
    let (first, second) = split_rows((a, if form == Plain { Adjoint } else { Plain }), at);
    ((first.0, form), (second.0, form))
}

/// `y += alpha * a * x`.
pub fn add_matrix_vector<T: Scalar>(y: &mut [T], alpha: f64, (a, form): Factor<T>, x: &[T]) {
    if y.len() * x.len() >= 4 * PARALLEL_ELEMENTS && y.len() >= 2 * SPLIT_MULTIPLE {
        let half = (y.len() / 2).next_multiple_of(SPLIT_MULTIPLE);
        let ((y_top, y_bottom), (top, bottom)) =
            (y.split_at_mut(half), split_rows((a, form), half));
        both(
            Box::new(move || add_matrix_vector_here(y_top, alpha, top, x)),
            Box::new(move || add_matrix_vector_here(y_bottom, alpha, bottom, x)),
        );
    } else {
        add_matrix_vector_here(y, alpha, (a, form), x);
    }
}

fn add_matrix_vector_here<T: Scalar>(y: &mut [T], alpha: f64, (a, form): Factor<T>, x: &[T]) {
    if form == Adjoint {
        let grouped = if x.len() < 64 { 0 } else { y.len() / 4 * 4 };
        for (group, y) in y[..grouped].chunks_exact_mut(4).enumerate() {
            let sums = four_dots([0, 1, 2, 3].map(|k| a.column(4 * group + k)), x);
            y.iter_mut().zip(sums).for_each(|(y, sum)| *y += sum.times(alpha));
        }
        for (j, y) in y.iter_mut().enumerate().skip(grouped) {
            *y += dot(a.column(j), x).times(alpha);
        }
    } else if let Some(row) = a.as_row().filter(|_| !T::COMPLEX) {
        y[0] += dot(row, x).times(alpha);
    } else if a.rows() == 1 {
        y[0] += dot(a.adjoint().data(), x).times(alpha);
    } else {
        let (groups, rest) = x.as_chunks::<4>();
        for (group, factors) in groups.iter().enumerate() {
            let columns = [0, 1, 2, 3].map(|k| a.column(4 * group + k));
            add_four_multiples(y, factors.map(|x| x.times(alpha)), columns);
        }
        for (k, x) in rest.iter().enumerate() {
            add_multiple(y, x.times(alpha), a.column(4 * groups.len() + k));
        }
    }
}

fn add_four_multiples<T: Scalar>(y: &mut [T], factors: [T; 4], [a, b, c, d]: [&[T]; 4]) {
    vectorised(
        #[inline(always)]
        move || {
            for ((((y, &a), &b), &c), &d) in y.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                let sum = y.plus_product(factors[0], a).plus_product(factors[1], b);
                *y = sum.plus_product(factors[2], c).plus_product(factors[3], d);
            }
        },
    );
}
