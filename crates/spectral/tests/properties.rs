//! Residuals and orthogonality of every dense decomposition, on seeded matrices of awkward kinds.

use ottava_numeric::Form::Plain;
use ottava_numeric::cholesky::Cholesky;
use ottava_numeric::eigen::{Eigen, Sides};
use ottava_numeric::lu::Lu;
use ottava_numeric::product::{multiply, multiply_into};
use ottava_numeric::qr::Qr;
use ottava_numeric::schur::Schur;
use ottava_numeric::solve::{Factored, solve};
use ottava_numeric::structure::{Structure, is_hermitian};
use ottava_numeric::svd::{Svd, Vectors};
use ottava_numeric::vector::norm;
use ottava_numeric::{C32, C64, Double, Matrix, Scalar};
use ottava_random::Twister;
use ottava_spectral::equations::{square_root, sylvester, to_complex};
use ottava_spectral::pencil;
use ottava_spectral::qz::{Qz, Wanted};
use ottava_spectral::reorder::Reorder;

const ORDERS: [usize; 7] = [0, 1, 2, 3, 4, 7, 18];

fn random<T: Scalar>(rows: usize, columns: usize, seed: u32) -> Matrix<T> {
    let mut twister = Twister::from_key(&[seed, rows as u32, columns as u32]);
    Matrix::from_fn(rows, columns, |_, _| {
        T::from_parts(twister.uniform() - 0.5, twister.uniform() - 0.5)
    })
}

/// Plain, huge, tiny, graded, singular, sparse, zero, constant, cyclic and defective matrices.
fn awkward<T: Double>(rows: usize, columns: usize, seed: u32) -> Vec<Matrix<T>> {
    let a = random::<T>(rows, columns, seed);
    let weighted = |weight: &dyn Fn(usize, usize) -> f64| {
        Matrix::from_fn(rows, columns, |i, j| a[(i, j)].times(weight(i, j)))
    };
    let ones_where = |test: &dyn Fn(usize, usize) -> bool| {
        Matrix::from_fn(rows, columns, |i, j| T::from_real(test(i, j).into()))
    };
    vec![
        a.clone(),
        weighted(&|_, _| 1e200),
        weighted(&|_, _| 1e-200),
        weighted(&|i, j| 0.1f64.powi((i + j) as i32)),
        multiply(&random(rows, rows / 2, seed), &random(rows / 2, columns, seed)),
        weighted(&|i, j| (a[(i, j)].re().abs() > 0.35).into()),
        ones_where(&|_, _| false),
        ones_where(&|_, _| true),
        ones_where(&|i, j| i == (j + 1) % rows),
        ones_where(&|i, j| i == j || i == j + 1),
    ]
}

fn squares<T: Double>() -> impl Iterator<Item = Matrix<T>> {
    ORDERS.into_iter().flat_map(|order| awkward(order, order, 1))
}

fn rectangles<T: Double>() -> impl Iterator<Item = Matrix<T>> {
    let shapes = [(0, 3), (3, 0), (1, 4), (5, 4), (4, 5), (20, 6), (6, 20)];
    let large = [random(90, 70, 1)];
    squares()
        .chain(shapes.into_iter().flat_map(|(rows, columns)| awkward(rows, columns, 1)))
        .chain(large)
}

fn diagonal<T: Scalar>(rows: usize, columns: usize, entries: &[impl Scalar]) -> Matrix<T> {
    Matrix::from_fn(rows, columns, |i, j| if i == j { entries[i].cast() } else { T::ZERO })
}

#[track_caller]
fn assert_near<T: Scalar>(found: &Matrix<T>, wanted: &Matrix<T>, size: f64) {
    assert_eq!((found.rows(), found.columns()), (wanted.rows(), wanted.columns()));
    let differences: Vec<T> =
        found.data().iter().zip(wanted.data()).map(|(&a, &b)| a - b).collect();
    let (error, allowed) =
        (norm(&differences), 20.0 * (found.rows() + 1) as f64 * T::EPSILON * size);
    assert!(error <= allowed, "an error of {error:e} exceeds {allowed:e} for {wanted:?}");
}

#[track_caller]
fn assert_orthonormal<T: Scalar>(q: &Matrix<T>) {
    assert_near(&multiply(&q.adjoint(), q), &Matrix::identity(q.columns(), q.columns()), 1.0);
}

/// Checks `a = left * middle * right'`, with orthonormal bases.
#[track_caller]
fn assert_equivalent<T: Scalar>(
    a: &Matrix<T>,
    left: &Matrix<T>,
    middle: &Matrix<T>,
    right: &Matrix<T>,
) {
    assert_orthonormal(left);
    assert_orthonormal(right);
    assert_near(&multiply(&multiply(left, middle), &right.adjoint()), a, norm(a.data()));
}

#[track_caller]
fn assert_quasi_triangular<T: Scalar>(t: &Matrix<T>) {
    let mut cleared = t.clone();
    cleared.clear_below(usize::from(!T::COMPLEX));
    assert_eq!(&cleared, t);
    assert!((2..t.rows()).all(|k| t[(k, k - 1)] == T::ZERO || t[(k - 1, k - 2)] == T::ZERO));
}

macro_rules! real_and_complex {
    ($($name:ident),*) => {
        mod real {
            $(#[test] fn $name() { super::$name::<f64>() })*
        }
        mod complex {
            $(#[test] fn $name() { super::$name::<super::C64>() })*
        }
    };
}

real_and_complex!(
    lu_reproduces,
    qr_reproduces,
    svd_reproduces,
    schur_reproduces_and_reorders,
    eigenvectors_fit,
    qz_reproduces_and_reorders,
    pencil_vectors_fit,
    least_squares_is_stationary,
    equations_are_solved,
    square_systems_are_solved
);

#[test]
fn single_precision_systems_are_solved() {
    square_systems_are_solved::<f32>();
    square_systems_are_solved::<C32>();
}

fn square_systems_are_solved<T: Scalar>() {
    for order in [1, 2, 9, 40, 110] {
        let general = random::<T>(order, order, 2);
        let mut definite = Matrix::zeros(order, order);
        multiply_into(definite.view_mut(), general.adjoint().view(), general.view());
        assert!(is_hermitian(definite.view()));
        (0..order).for_each(|k| definite[(k, k)] += T::ONE);
        let upper = Cholesky::new(definite.clone()).ok().expect("a positive definite matrix").r;
        for a in [general, definite, upper.adjoint(), upper] {
            let structure = Structure::of(a.view());
            for b in [random(order, 1, 3), random(order, 20, 3)] {
                let x = solve(a.view(), structure, b.view()).unwrap().x;
                assert_near(&multiply(&a, &x), &b, norm(a.data()) * norm(x.data()));
            }
            let (inverse, rcond) = Factored::new(a.view(), structure).inverse(a.view());
            assert_near(&multiply(&inverse, &a), &Matrix::identity(order, order), 1.0 / rcond);
        }
    }
}

fn lu_reproduces<T: Double>() {
    for a in rectangles::<T>().chain([random(40, 75, 1)]) {
        let (lu, steps) = (Lu::new(a.clone()), a.rows().min(a.columns()));
        let lower = Matrix::from_fn(a.rows(), steps, |i, j| {
            if i > j { lu.factors[(i, j)] } else { T::from_real((i == j).into()) }
        });
        let mut upper = lu.factors.block(0..steps, 0..a.columns()).to_matrix();
        upper.clear_below(0);
        assert_near(
            &multiply(&lower, &upper),
            &a.adjoint().select_columns(&lu.row_order()).adjoint(),
            norm(a.data()),
        );
    }
}

fn qr_reproduces<T: Double>() {
    for a in rectangles::<T>() {
        let (rows, identity) = (a.rows(), Matrix::identity(a.columns(), a.columns()));
        let qr = Qr::new(a.clone());
        assert_equivalent(&a, &qr.q().to_matrix(rows), &qr.r(rows), &identity);
        let (qr, order) = Qr::pivoted(a.clone());
        let mut product = qr.r(rows);
        qr.q().apply(Plain, product.view_mut());
        assert_near(&product, &a.select_columns(&order), norm(a.data()));
        assert!(qr.factors.diagonal().is_sorted_by(|a, b| a.modulus() * 1.001 >= b.modulus()));
    }
}

fn svd_reproduces<T: Double>() {
    for a in rectangles::<T>() {
        let alone = Svd::new(a.clone(), Vectors::None).unwrap().values;
        assert!(alone.is_sorted_by(|a, b| a >= b && *b >= 0.0));
        for vectors in
            if a.rows() > 20 { &[Vectors::Thin][..] } else { &[Vectors::Thin, Vectors::Full] }
        {
            let Svd { u, values, v } = Svd::new(a.clone(), *vectors).unwrap();
            assert_eq!(values, alone);
            assert_equivalent(&a, &u, &diagonal(u.columns(), v.columns(), &values), &v);
        }
    }
}

fn least_squares_is_stationary<T: Double>() {
    for (rows, columns, rank) in [(9, 4, 4), (4, 9, 4), (9, 4, 1), (4, 9, 1)] {
        let a = if rank == 1 {
            Matrix::filled(rows, columns, T::ONE)
        } else {
            random(rows, columns, 4)
        };
        let b = random::<T>(rows, 2, 5);
        let x = ottava_numeric::least_squares::solve(a.clone(), b.clone(), 1e-14).unwrap();
        assert_near(&multiply(&a.adjoint(), &multiply(&a, &x)), &multiply(&a.adjoint(), &b), 10.0);
        let v = Svd::new(a, Vectors::Full).unwrap().v;
        let null_space = v.block(0..columns, rank..columns).adjoint();
        assert_near(&multiply(&null_space, &x), &Matrix::zeros(columns - rank, 2), 10.0);
    }
}

fn schur_reproduces_and_reorders<T: Double>() {
    for a in squares::<T>() {
        let mut schur = Schur::new(a.clone()).unwrap();
        assert_equivalent(&a, &schur.u, &schur.t, &schur.u);
        assert_quasi_triangular(&schur.t);
        let complex = to_complex(&schur);
        assert_equivalent(&a.cast(), &complex.u, &complex.t, &complex.u);
        let priorities: Vec<f64> = schur.eigenvalues().iter().map(|value| value.re).collect();
        if schur.reorder(&priorities).is_ok() {
            assert_equivalent(&a, &schur.u, &schur.t, &schur.u);
            assert_quasi_triangular(&schur.t);
        }
    }
    for a in awkward::<T>(84, 84, 6).into_iter().step_by(4) {
        let schur = Schur::new(a.clone()).unwrap();
        assert_equivalent(&a, &schur.u, &schur.t, &schur.u);
        assert_quasi_triangular(&schur.t);
    }
    let mut schur = Schur::new(random::<T>(15, 15, 6)).unwrap();
    schur.reorder(&schur.eigenvalues().iter().map(|value| value.re).collect::<Vec<_>>()).unwrap();
    assert!(schur.eigenvalues().is_sorted_by(|a, b| a.re >= b.re));
}

fn eigenvectors_fit<T: Double>() {
    for general in squares::<T>().chain([random(40, 40, 1)]) {
        let mut hermitian = general.clone();
        hermitian.mirror_upper();
        for a in [general, hermitian] {
            let Eigen { values, right, left } = Eigen::new(a.clone(), Sides::Both, false).unwrap();
            let (values, size) = (diagonal::<C64>(a.rows(), a.rows(), &values), norm(a.data()));
            assert_near(&multiply(&a.cast(), &right), &multiply(&right, &values), size);
            assert_near(
                &multiply(&left.adjoint(), &a.cast()),
                &multiply(&values, &left.adjoint()),
                size,
            );
            assert!((0..a.rows()).all(|j| (norm(right.column(j)) - 1.0).abs() < 1e-13));
        }
    }
}

#[test]
fn balancing_recovers_the_eigenvalues_of_a_badly_scaled_matrix() {
    let a = random::<f64>(6, 6, 7);
    let scaled = Matrix::from_fn(6, 6, |i, j| a[(i, j)] * 1e12f64.powi(i as i32 - j as i32));
    let [plain, recovered] = [a, scaled].map(|a| Eigen::new(a, Sides::None, true).unwrap().values);
    assert!(plain.iter().all(|value| recovered.iter().any(|other| (value - other).norm() < 1e-13)));
}

fn qz_reproduces_and_reorders<T: Double>() {
    for order in [0, 1, 2, 3, 4, 7] {
        for (a, b) in awkward::<T>(order, order, 1)
            .iter()
            .flat_map(|a| awkward(order, order, 2).into_iter().map(move |b| (a, b)))
        {
            let mut qz = Qz::new(a.clone(), b.clone(), Wanted::Bases).unwrap();
            let priorities: Vec<f64> = (0..order).map(|k| k as f64).collect();
            for _ in 0..2 {
                assert_equivalent(a, &qz.q, &qz.s, &qz.z);
                assert_equivalent(&b, &qz.q, &qz.t, &qz.z);
                assert_quasi_triangular(&qz.s);
                assert!(
                    (1..order).all(|k| qz.t[(k, k - 1)] == T::ZERO && qz.t[(k, k)].re() >= 0.0)
                );
                if qz.reorder(&priorities).is_err() {
                    break;
                }
            }
        }
    }
}

fn pencil_vectors_fit<T: Double>() {
    for order in [1, 2, 5, 16] {
        let (a, b) = (random::<T>(order, order, 8), random::<T>(order, order, 9));
        let [mut hermitian, mut definite] = [a.clone(), multiply(&b.adjoint(), &b)];
        hermitian.mirror_upper();
        definite.mirror_upper();
        for (a, b) in [(a, b), (hermitian, definite)] {
            let Eigen { values, right, left } =
                pencil::eigen(a.clone(), b.clone(), Sides::Both, true).unwrap();
            let size = (1.0 + norm(&values)) * norm(right.data());
            let (a, b, values, left) =
                (a.cast(), b.cast(), diagonal::<C64>(order, order, &values), left.adjoint());
            assert_near(&multiply(&a, &right), &multiply(&multiply(&b, &right), &values), size);
            assert_near(&multiply(&left, &a), &multiply(&values, &multiply(&left, &b)), size);
        }
    }
}

fn equations_are_solved<T: Double>() {
    let triangular = |a: &Matrix<T>| to_complex(&Schur::new(a.clone()).unwrap());
    let (a, b, c) = (random::<T>(7, 7, 10), random::<T>(4, 4, 11), random::<C64>(7, 4, 12));
    let root = square_root(triangular(&a));
    assert_near(&multiply(&root, &root), &a.cast(), norm(root.data()).powi(2));
    let x = sylvester(&triangular(&a), &triangular(&b), &c);
    let (left, right) = (multiply(&a.cast(), &x), multiply(&x, &b.cast()));
    assert_near(&Matrix::from_fn(7, 4, |i, j| left[(i, j)] + right[(i, j)]), &c, norm(x.data()));
}
