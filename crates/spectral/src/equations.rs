//! Square roots and Sylvester's equation, both solved on a triangular Schur form.

use ottava_numeric::Form::{Adjoint, Plain};
use ottava_numeric::product::{add_matrix_vector, multiply, multiply_forms};
use ottava_numeric::rotation::Rotation;
use ottava_numeric::schur::Schur;
use ottava_numeric::vector::add_multiple;
use ottava_numeric::{C64, Double, Matrix, Scalar};

/// Split each 2-by-2 block of a real Schur form with a complex rotation.
pub fn to_complex<T: Double>(real: &Schur<T>) -> Schur<C64> {
    let mut schur = Schur::<C64> { t: real.t.cast(), u: real.u.cast() };
    let order = real.t.rows();
    for k in (1..order).filter(|&k| real.t[(k, k - 1)] != T::ZERO) {
        let block = [(k - 1, k - 1), (k - 1, k), (k, k - 1), (k, k)].map(|place| schur.t[place]);
        let mut value = ottava_numeric::schur::nearer_eigenvalue(block);
        value.im = value.im.abs();
        let (turn, _) = Rotation::zeroing(value - block[3], block[2]);
        schur.rotate(k - 1, turn, 0..k + 1, k - 1..order);
        schur.t[(k, k - 1)] = C64::ZERO;
        if value.im != 0.0 {
            (schur.t[(k - 1, k - 1)], schur.t[(k, k)]) = (value, value.conj());
        }
    }
    schur
}

/// The principal square root of the matrix with this triangular Schur form, by the recurrence of
/// Björck and Hammarling.
pub fn square_root(Schur { mut t, u }: Schur<C64>) -> Matrix<C64> {
    for j in 0..t.rows() {
        // Adding zero keeps a negative real eigenvalue above the branch cut.
        let root = C64::new(t[(j, j)].re, t[(j, j)].im + 0.0).sqrt();
        t[(j, j)] = root;
        for i in (0..j).rev() {
            let [column, earlier] = t.column_pair(j, i);
            if column[i] != C64::ZERO {
                let entry = column[i].divide(earlier[i] + root);
                column[i] = entry;
                add_multiple(&mut column[..i], -entry, earlier);
            }
        }
    }
    if u == Matrix::identity(t.rows(), t.rows()) { t } else { change_basis(&u, &t, &u) }
}

/// Solve `a * x + x * b = c`, given triangular Schur forms, by the method of Bartels and Stewart.
pub fn sylvester(a: &Schur<C64>, b: &Schur<C64>, c: &Matrix<C64>) -> Matrix<C64> {
    let mut x = multiply(&multiply_forms((a.u.view(), Adjoint), (c.view(), Plain)), &b.u);
    let size =
        |schur: &Schur<C64>| schur.t.data().iter().fold(0.0, |size: f64, x| size.max(x.size()));
    let least = (f64::EPSILON * size(a).max(size(b))).max(f64::MIN_POSITIVE);
    for j in 0..x.columns() {
        let (solved, mut rest) = x.view_mut().split_columns(j);
        let column = rest.column(0);
        add_matrix_vector(column, -1.0, (solved.view(), Plain), &b.t.column(j)[..j]);
        for i in (0..column.len()).rev() {
            let pivot = a.t[(i, i)] + b.t[(j, j)];
            let entry = column[i].divide(if pivot.size() < least { least.into() } else { pivot });
            column[i] = entry;
            add_multiple(&mut column[..i], -entry, a.t.column(i));
        }
    }
    change_basis(&a.u, &x, &b.u)
}

fn change_basis(left: &Matrix<C64>, a: &Matrix<C64>, right: &Matrix<C64>) -> Matrix<C64> {
    multiply_forms((multiply(left, a).view(), Plain), (right.view(), Adjoint))
}
