//! Octave's `a \ b` for a sparse `a`: the cheapest method that suits the matrix.

use ottava_numeric::condition::is_negligible;
use ottava_numeric::threads::{PARALLEL_ELEMENTS, both};
use ottava_numeric::vector::largest;
use ottava_numeric::{Double, Matrix, ViewMut};

use crate::band::BandLu;
use crate::cholesky::Cholesky;
use crate::frontal_lu::FrontalLu;
use crate::lu::{Lu, Strategy, is_nearly_symmetric, row_scales};
use crate::qr::Qr;
use crate::structure::{Band, has_full_diagonal, is_likely_positive_definite};
use crate::tridiagonal::TridiagonalLu;
use crate::{Columns, Compressed, ordering};

/// A sparse right-hand side is written out this many elements at a time.
const MOST_WRITTEN_OUT: usize = 1 << 22;

/// Below this order, the fronts are too small to pay.
const SMALLEST_FRONTAL: usize = 400;

/// Below this order, an ordering costs more than the fill that it saves.
const SMALLEST_ORDERED: usize = 48;

pub struct Solver<'a, T> {
    a: Columns<'a, T>,
    method: Method<T>,
    /// A rough reciprocal condition number of a square matrix that is singular to working precision.
    pub singular: Option<f64>,
}

enum Method<T> {
    Triangular { upper: bool },
    Tridiagonal(TridiagonalLu<T>),
    Band(BandLu<T>),
    Frontal(FrontalLu<T>),
    Cholesky(Cholesky<T>),
    Lu(Lu<T>),
    LeastSquares,
}

/// The least modulus of a pivot over the greatest.
pub fn pivot_ratio<T: Double>(pivots: &[T]) -> f64 {
    let least = pivots.iter().fold(f64::INFINITY, |least, x| least.min(x.modulus()));
    if least == 0.0 { 0.0 } else { least / largest(pivots.iter().map(|x| x.modulus())) }
}

impl<'a, T: Double> Solver<'a, T> {
    #[inline(never)]
    pub fn new(a: Columns<'a, T>) -> Self {
        let with = |method, rcond: f64| Self {
            a,
            method,
            singular: is_negligible::<T>(rcond).then_some(rcond),
        };
        let (pattern, band) = (a.pattern(), Band::of(a.pattern()));
        if a.rows != a.columns() {
            return with(Method::LeastSquares, 1.0);
        }
        if band.density(pattern) == 1.0 || has_full_diagonal(pattern) {
            if band.below == 0 || band.above == 0 {
                return with(Method::Triangular { upper: band.below == 0 }, 1.0);
            } else if (band.below, band.above) == (1, 1) {
                return TridiagonalLu::new(a).map_or(with(Method::LeastSquares, 0.0), |lu| {
                    with(Method::Tridiagonal(lu), 1.0)
                });
            } else if band.density(pattern) > 0.5 {
                return BandLu::new(a, band)
                    .map_or(with(Method::LeastSquares, 0.0), |lu| with(Method::Band(lu), 1.0));
            }
        }
        if is_likely_positive_definite(a) {
            let order = if a.rows < SMALLEST_ORDERED {
                (0..a.rows).collect()
            } else {
                ordering::symmetric(pattern)
            };
            let cholesky = Cholesky::new(a, order);
            let rcond = pivot_ratio(&cholesky.pivots());
            if cholesky.is_complete && !is_negligible::<T>(rcond) {
                return with(Method::Cholesky(cholesky), rcond);
            }
        }
        let [_, threshold] = Strategy::default().thresholds;
        if a.rows >= SMALLEST_FRONTAL
            && is_nearly_symmetric(pattern)
            && let Some(lu) =
                FrontalLu::new(a, ordering::symmetric(pattern), row_scales(a), threshold)
        {
            let rcond = pivot_ratio(&lu.pivots());
            return with(Method::Frontal(lu), rcond);
        }
        let lu = Lu::new(a, Strategy::default());
        let rcond = pivot_ratio(&lu.pivots());
        with(if rcond == 0.0 { Method::LeastSquares } else { Method::Lu(lu) }, rcond)
    }

    #[inline(never)]
    pub fn solve(&self, mut b: Matrix<T>) -> Matrix<T> {
        match self.method {
            _ if b.columns() == 0 => return Matrix::zeros(self.a.columns(), 0),
            Method::LeastSquares => return least_squares(self.a, &b),
            _ => self.solve_columns(b.view_mut()),
        }
        b
    }

    fn solve_columns(&self, mut b: ViewMut<T>) {
        if b.columns() > 1 && b.columns() * self.a.values.len() >= PARALLEL_ELEMENTS {
            let half = b.columns() / 2;
            let (left, right) = b.split_columns(half);
            let task = |part| Box::new(move || self.solve_columns(part));
            return both(task(left), task(right));
        }
        for j in 0..b.columns() {
            let x = b.column(j);
            match &self.method {
                Method::Triangular { upper } => self.a.solve_triangle(*upper, x),
                Method::Band(lu) => lu.solve(x),
                Method::Cholesky(cholesky) => cholesky.solve(x),
                Method::Tridiagonal(lu) => lu.solve(x),
                Method::Frontal(lu) => self.refine(x, &|x| lu.solve(x)),
                Method::Lu(lu) => self.refine(x, &|x| lu.solve(x)),
                Method::LeastSquares => unreachable!("its solution has another size"),
            }
        }
    }

    /// One step of refinement makes up for pivots that were chosen for sparsity.
    fn refine(&self, x: &mut [T], solve: &dyn Fn(&mut [T])) {
        let mut correction = x.to_vec();
        solve(x);
        self.a.subtract_product(x, &mut correction);
        solve(&mut correction);
        if self.singular.is_none() && correction.iter().all(|x| x.finite()) {
            x.iter_mut().zip(correction).for_each(|(x, correction)| *x += correction);
        }
    }

    pub fn solve_sparse(&self, b: Columns<T>) -> Compressed<T> {
        let mut x = Compressed::new(self.a.columns());
        if matches!(self.method, Method::Triangular { .. }) && self.a.values.len() == b.rows {
            for j in 0..b.columns() {
                b.column(j).for_each(|(i, entry)| x.push(i, entry.divide(self.a.values[i])));
                x.end_column();
            }
            return x;
        }
        let step = (MOST_WRITTEN_OUT / b.rows.max(x.rows).max(1)).max(1);
        for first in (0..b.columns()).step_by(step) {
            x.extend(&self.solve(b.to_dense(first..(first + step).min(b.columns()))));
        }
        x
    }
}

/// The solution of least norm if the rows of `a` are independent, and otherwise a basic one.
pub fn least_squares<T: Double>(a: Columns<T>, b: &Matrix<T>) -> Matrix<T> {
    if a.rows < a.columns() {
        let adjoint = a.adjoint();
        let adjoint = adjoint.view();
        let qr =
            Qr::new(adjoint, ordering::columns(adjoint.pattern()), &Matrix::zeros(adjoint.rows, 0));
        if qr.rank() == a.rows {
            let mut x = Matrix::zeros(a.columns(), b.columns());
            // The seminormal equations, solved a second time for the residual of the first.
            for j in (0..b.columns()).flat_map(|j| [j, j]) {
                let mut residual = b.column(j).to_vec();
                a.subtract_product(x.column(j), &mut residual);
                qr.solve_normal(&mut residual);
                residual.iter_mut().for_each(|x| *x = -*x);
                adjoint.subtract_product(&residual, x.column_mut(j));
            }
            return x;
        }
    }
    Qr::new(a, ordering::columns(a.pattern()), b).basic_solution()
}
