//! Residuals of the sparse factorisations and solves, and the shapes that the orderings promise.

use ottava_elimination::cholesky::Cholesky;
use ottava_elimination::incomplete::{self, Keep, LuOptions};
use ottava_elimination::lu::{Lu, Strategy};
use ottava_elimination::matching::BlockForm;
use ottava_elimination::qr::Qr;
use ottava_elimination::solve::Solver;
use ottava_elimination::structure::Band;
use ottava_elimination::{Compressed, ordering};
use ottava_numeric::product::multiply;
use ottava_numeric::vector::norm;
use ottava_numeric::{C64, Matrix};
use ottava_random::Twister;

type Full = Matrix<C64>;

fn random(rows: usize, columns: usize, density: f64) -> Full {
    let mut twister = Twister::from_key(&[rows as u32, columns as u32]);
    Matrix::from_fn(rows, columns, |_, _| {
        C64::new(twister.uniform(), twister.uniform() - 0.5)
            * f64::from(twister.uniform() < density)
    })
}

fn samples() -> impl Iterator<Item = Full> {
    let shapes = [(0, 0), (1, 1), (0, 3), (3, 0), (8, 8), (30, 30), (30, 12), (12, 30)];
    let small = shapes.into_iter().flat_map(|(rows, columns)| {
        [0.0, 0.06, 0.2, 1.0].map(|density| random(rows, columns, density))
    });
    small.chain([random(85, 70, 0.3), Matrix::filled(6, 6, 1.0.into())])
}

fn shifted(a: &Full, shift: f64) -> Full {
    Matrix::from_fn(a.rows(), a.columns(), |i, j| a[(i, j)] + shift * f64::from(i == j))
}

fn definite(a: &Full) -> Full {
    let mut square = shifted(&multiply(&a.adjoint(), a), 1.0);
    square.mirror_upper();
    square
}

fn sparse(a: &Full) -> Compressed<C64> {
    let mut compressed = Compressed::new(a.rows());
    compressed.extend(a);
    compressed
}

fn full(a: &Compressed<C64>) -> Full {
    a.view().to_dense(0..a.view().columns())
}

fn permuted(a: &Full, rows: &[usize], columns: &[usize]) -> Full {
    Matrix::from_fn(a.rows(), a.columns(), |i, j| a[(rows[i], columns[j])])
}

#[track_caller]
fn assert_near(found: &Full, wanted: &Full) {
    assert_eq!((found.rows(), found.columns()), (wanted.rows(), wanted.columns()));
    let differences: Vec<C64> =
        found.data().iter().zip(wanted.data()).map(|(a, b)| a - b).collect();
    assert!(
        norm(&differences) <= 1e-10 * (1.0 + norm(wanted.data())),
        "off by {:e}",
        norm(&differences)
    );
}

#[test]
fn lu_reproduces() {
    for a in samples() {
        let lu = Lu::new(sparse(&a).view(), Strategy::default());
        let scaled = Matrix::from_fn(a.rows(), a.columns(), |i, j| a[(i, j)] / lu.scales[i]);
        assert_near(
            &multiply(&full(&lu.l), &full(&lu.u)),
            &permuted(&scaled, &lu.rows, &lu.columns),
        );
        assert_eq!(Band::of(lu.l.sorted().view().pattern()).above, 0);
        assert_eq!(Band::of(lu.u.sorted().view().pattern()).below, 0);
    }
}

#[test]
fn cholesky_reproduces_or_says_that_it_cannot() {
    for a in samples().chain([random(150, 150, 0.02)]).map(|a| definite(&a)) {
        let compressed = sparse(&a);
        for order in [ordering::symmetric(compressed.view().pattern()), (0..a.rows()).collect()] {
            let cholesky = Cholesky::new(compressed.view(), order.clone());
            let lower = full(&cholesky.lower());
            assert_near(&multiply(&lower, &lower.adjoint()), &permuted(&a, &order, &order));
            assert_eq!(
                Cholesky::new(sparse(&shifted(&a, -1e4)).view(), order).is_complete,
                a.rows() == 0
            );
        }
    }
}

#[test]
fn qr_reproduces() {
    for a in samples() {
        let (compressed, identity) = (sparse(&a), Matrix::identity(a.rows(), a.rows()));
        let qr =
            Qr::new(compressed.view(), ordering::columns(compressed.view().pattern()), &identity);
        let r = full(&Compressed { rows: a.rows(), ..qr.r_rows.view().transposed() });
        assert_near(&multiply(&qr.c, &a.select_columns(&qr.order)), &r);
        assert_near(&multiply(&qr.c.adjoint(), &qr.c), &identity);
    }
}

#[test]
fn every_method_solves_the_normal_equations() {
    let general = random(40, 40, 1.0);
    let band = |below, above| {
        shifted(
            &Matrix::from_fn(40, 40, |i, j| {
                general[(i, j)] * f64::from(i <= j + below && j <= i + above)
            }),
            0.7,
        )
    };
    let structured = [
        band(0, 3),
        band(3, 0),
        band(1, 1),
        band(4, 2),
        definite(&random(40, 40, 0.05)),
        shifted(&random(40, 40, 0.1), 1.0),
    ];
    for a in samples().chain(structured) {
        let (compressed, b) = (sparse(&a), random(a.rows(), 2, 0.8));
        let solver = Solver::new(compressed.view());
        let x = solver.solve(b.clone());
        assert_near(&full(&solver.solve_sparse(sparse(&b).view())), &x);
        if solver.singular.is_none_or(|rcond| rcond == 0.0) {
            assert_near(&multiply(&a.adjoint(), &multiply(&a, &x)), &multiply(&a.adjoint(), &b));
        }
    }
}

#[test]
fn incomplete_factors_are_exact_if_nothing_is_dropped() {
    let (a, keep) = (random(20, 20, 0.4), Keep::Large(&|_, _| 0.0));
    let options = LuOptions { keep, compensate: false, threshold: 1.0, substitute: 0.0 };
    let (l, u, rows) = incomplete::lu(sparse(&a).view(), &options).unwrap();
    let columns: Vec<usize> = (0..20).collect();
    assert_near(&multiply(&full(&l), &full(&u)), &permuted(&a, &rows, &columns));
    let a = definite(&random(20, 20, 0.1));
    let lower = sparse(&a).view().select(&columns, &|i, j| i >= j);
    let l = full(&incomplete::cholesky(lower.view(), keep, false).unwrap());
    assert_near(&multiply(&l, &l.adjoint()), &a);
}

#[test]
fn block_form_is_block_triangular() {
    for a in samples() {
        let form = BlockForm::of(sparse(&a).view().pattern());
        let blocks = permuted(&a, &form.rows, &form.columns);
        for (&top, &left) in form.fine_rows.iter().zip(&form.fine_columns) {
            assert!(blocks.block(top..a.rows(), 0..left).elements().all(|x| x == C64::ZERO));
        }
        assert!(
            (0..form.coarse_rows[3]).all(|i| blocks[(i, i + form.coarse_columns[1])] != C64::ZERO)
        );
    }
}

#[test]
fn cuthill_mckee_unscrambles_a_chain() {
    let scrambled = Matrix::from_fn(23, 23, |i, j| {
        C64::from(f64::from((i * 7 % 23).abs_diff(j * 7 % 23) <= 1))
    });
    let order = ordering::reverse_cuthill_mckee(sparse(&scrambled).view().pattern());
    let band = Band::of(sparse(&permuted(&scrambled, &order, &order)).view().pattern());
    assert_eq!(band, Band { below: 1, above: 1 });
}
