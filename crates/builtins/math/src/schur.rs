//! Hessenberg and Schur forms, and the functions that are computed on them.

use ottava_numeric::eigen::Sides;
use ottava_numeric::product::multiply;
use ottava_numeric::schur::Schur;
use ottava_numeric::vector::norm;
use ottava_numeric::{C64, Double, Matrix, Scalar, hessenberg};
use ottava_spectral::equations::{self, to_complex};
use ottava_spectral::qz::{Qz, Wanted};
use ottava_spectral::reorder::Reorder;
use ottava_value::matrix::Float;
use ottava_value::{Context, Error, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::operand::{Operands, copy, empty_results, with_double};

/// h = hess (a)
/// [p, h] = hess (a)
///
/// Reduce a square matrix to upper Hessenberg form: `a = p * h * p'`, with `p` unitary.
#[builtin(inputs = 1..=1, outputs = 2)]
fn hess(args: Args) -> Result<Value> {
    let a = args.square(0)?;
    if a.is_empty() {
        return empty_results(args);
    }
    with_double!(a.is_complex(), T => {
        let mut h = copy::<T>(a)?;
        let p = hessenberg::reduce(&mut h, 0..a.dims().rows(), args.nargout > 1);
        form_results(args, Schur { t: h, u: p })
    })
}

/// The form alone, or after its basis.
fn form_results<T: Float>(args: Args, Schur { t, u }: Schur<T>) -> Result<Value> {
    if args.nargout < 2 {
        args.narrow(t)
    } else {
        args.results(vec![args.narrow(u)?, args.narrow(t)?])
    }
}

/// The Schur form, which is all NaN if the matrix is not finite.
fn decompose<T: Float + Double>(a: &Value) -> Result<Schur<T>> {
    let a = copy::<T>(a)?;
    if a.view().all_finite() {
        return Ok(Schur::new(a)?);
    }
    let u = Matrix::filled(a.rows(), a.rows(), T::from_real(f64::NAN));
    let mut t = u.clone();
    t.clear_below(0);
    Ok(Schur { t, u })
}

/// The triangular Schur form. That of a real matrix keeps its real eigenvalues exactly real.
fn decompose_fully(a: &Value) -> Result<Schur<C64>> {
    if a.is_complex() { decompose(a) } else { Ok(to_complex(&decompose::<f64>(a)?)) }
}

fn too_close(args: Args) -> Error {
    let message = format!("{}: the eigenvalues are too close to be reordered", args.name());
    Error::with_id(format!("Octave:{}:reordering_failed", args.name()), message)
}

/// s = schur (a)
/// [u, s] = schur (a, option)
///
/// The Schur form `s = u' * a * u`, with `u` unitary. A real matrix keeps each pair of complex
/// eigenvalues in a 2-by-2 block, unless the option is "complex". "a" puts the eigenvalues with
/// negative real parts first, and "d" those inside the unit circle.
#[builtin(inputs = 1..=2, outputs = 2)]
fn schur(args: Args) -> Result<Value> {
    let a = args.square(0)?;
    let option =
        if args.len() > 1 { args.choice(1, &["real", "complex", "a", "d", "u"])? } else { "u" };
    if a.is_empty() {
        return empty_results(args);
    } else if option == "complex" {
        return form_results(args, decompose_fully(a)?);
    }
    with_double!(a.is_complex(), T => {
        let mut schur = decompose::<T>(a)?;
        let leads = |z: &C64| f64::from((option == "a" && z.re < 0.0) || (option == "d" && z.norm() < 1.0));
        let priorities: Vec<f64> = schur.eigenvalues().iter().map(leads).collect();
        schur.reorder(&priorities).map_err(|_| too_close(args))?;
        form_results(args, schur)
    })
}

/// [u, t] = rsf2csf (ur, tr)
///
/// Convert a real Schur decomposition, which may have 2-by-2 blocks, to a triangular complex one.
#[builtin(inputs = 2..=2, outputs = 2)]
fn rsf2csf(args: Args) -> Result<Value> {
    args.common_order(2)?;
    if args.any_complex() {
        return Err(args.error("both matrices must be real"));
    }
    let Schur { t, u } = to_complex(&Schur::<f64> { u: copy(&args[0])?, t: copy(&args[1])? });
    args.results(vec![args.narrow(u)?, args.narrow(t)?])
}

/// [ur, sr] = ordschur (u, s, select)
///
/// Reorder a Schur decomposition so that the eigenvalues which `select` marks come first.
#[builtin(inputs = 3..=3, outputs = 2)]
fn ordschur(args: Args) -> Result<Value> {
    let order = args.common_order(2)?;
    let priorities = args.array::<f64>(2)?.map(|&x| f64::from(x != 0.0))?;
    if priorities.len() != order {
        return Err(args.must_be(2, "a vector with an element for each eigenvalue"));
    }
    with_double!(args.any_complex(), T => {
        let mut schur = Schur::<T> { u: copy(&args[0])?, t: copy(&args[1])? };
        schur.reorder(&priorities).map_err(|_| too_close(args))?;
        args.results(vec![args.narrow(schur.u)?, args.narrow(schur.t)?])
    })
}

/// [aa, bb, q, z, v, w] = qz (a, b)
/// [aa, bb, q, z, v, w] = qz (a, b, "real")
///
/// The generalised Schur form `aa = q * a * z`, `bb = q * b * z`, with the right and left
/// eigenvectors of the pencil. Both are triangular, and in general complex; with "real", real
/// matrices stay real, `aa` may have 2-by-2 blocks, and the two columns of `v` and `w` for such a
/// block are the real and imaginary parts of one eigenvector.
#[builtin(inputs = 2..=3, outputs = 6, leaf)]
fn qz(vm: &mut Vm, args: Args) -> Result<Value> {
    args.common_order(2)?;
    let real = args.len() > 2 && args.choice(2, &["real", "complex"])? == "real";
    if real && args.any_complex() {
        vm.warn("Octave:qz:complex-default", "qz: complex matrices have no real decomposition")?;
    }
    with_double!(args.any_complex() || !real, T => {
        let wanted = if args.nargout > 2 { Wanted::Bases } else { Wanted::Forms };
        let qz = Qz::new(args.finite::<T>(0)?, args.finite::<T>(1)?, wanted)?;
        let eigen = qz.eigen(if args.nargout > 4 { Sides::Both } else { Sides::None });
        let ends_pair = |j: usize| j > 0 && qz.s[(j, j - 1)] != T::ZERO;
        let packed = |v: Matrix<C64>| {
            Matrix::<T>::from_fn(v.rows(), v.columns(), |i, j| if ends_pair(j) { v[(i, j - 1)].im.cast() } else { v[(i, j)].cast() })
        };
        let vectors = [args.narrow(packed(eigen.right))?, args.narrow(packed(eigen.left))?];
        let mut results = pencil_results(args, qz)?;
        results.extend(vectors);
        args.results(results)
    })
}

fn pencil_results<T: Float>(args: Args, qz: Qz<T>) -> Result<Vec<Value>> {
    [qz.s, qz.t, qz.q.adjoint(), qz.z].into_iter().map(|matrix| args.narrow(matrix)).collect()
}

/// [ar, br, qr, zr] = ordqz (aa, bb, q, z, region)
/// [ar, br, qr, zr] = ordqz (aa, bb, q, z, select)
///
/// Reorder a generalised Schur decomposition. The eigenvalues that come first are those in a
/// region ("lhp" or "-", "rhp" or "+", "udi" or "S", "udo" or "B": a half-plane, or the inside or
/// outside of the unit circle), or those for which `select` is greatest.
#[builtin(inputs = 5..=5)]
fn ordqz(args: Args) -> Result<Value> {
    let fault =
        |kind: &str, error: Error| Error::with_id(format!("Octave:ordqz:{kind}"), &error.message);
    if args.nargout > 4 {
        return Err(fault("nargout", args.usage_error()));
    }
    let order =
        args.common_order(4).map_err(|error| fault("input_not_square_or_same_size", error))?;
    with_double!(args.any_complex(), T => {
        let [s, t, q, z] = [0, 1, 2, 3].map(|position| copy::<T>(&args[position]));
        let mut qz = Qz { s: s?, t: t?, q: q?.adjoint(), z: z?, live: 0..order };
        if !is_schur_form(&qz.s, !T::COMPLEX) || !is_schur_form(&qz.t, false) {
            return Err(fault("input_not_triangular", args.error("AA and BB must be in generalised Schur form")));
        }
        let priorities = if args[4].is_char() {
            let regions = ["lhp", "-", "rhp", "+", "udi", "S", "udo", "B"];
            let region = args.choice(4, &regions).map_err(|error| fault("unknown-keyword", error))?;
            let values = qz.eigenvalues();
            values.iter().map(|value| f64::from(is_in(region, value.alpha, value.beta))).collect()
        } else {
            args.array::<f64>(4).map_err(|error| fault("unknown-arg", error))?.into_vec()?
        };
        if !args[4].is_empty() && !args[4].dims().is_vector() {
            return Err(fault("select-not-vector", args.must_be(4, "a vector")));
        } else if priorities.len() != order {
            return Err(fault("numel_select", args.must_be(4, "a vector with an element for each eigenvalue")));
        }
        qz.reorder(&priorities).map_err(|_| too_close(args))?;
        args.results(pencil_results(args, qz)?)
    })
}

/// Whether a matrix is upper triangular, but for separate 2-by-2 blocks if `with_blocks`.
fn is_schur_form<T: Float>(a: &Matrix<T>, with_blocks: bool) -> bool {
    (0..a.columns()).all(|j| {
        let may_start_block = with_blocks && (j == 0 || a[(j, j - 1)] == T::ZERO);
        a.column(j).iter().skip(j + 1 + usize::from(may_start_block)).all(|&x| x == T::ZERO)
    })
}

fn is_in(region: &str, alpha: C64, beta: f64) -> bool {
    let (is_left, is_inside) = (alpha.re * beta.signum() < 0.0, alpha.norm() < beta.abs());
    match region {
        "lhp" | "-" => is_left,
        "rhp" | "+" => !is_left,
        "udi" | "S" => is_inside,
        _ => !is_inside,
    }
}

/// s = sqrtm (a)
/// [s, error] = sqrtm (a)
///
/// The principal square root of a square matrix, and the relative error of `s * s`.
#[builtin(inputs = 1..=1, outputs = 2, leaf)]
fn sqrtm(vm: &mut Vm, args: Args) -> Result<Value> {
    let a = args.square(0)?;
    if a.is_empty() {
        return empty_results(args);
    } else if let (Value::Diagonal(a), 0 | 1) = (a, args.nargout) {
        let roots = a.entries.to_array::<C64>()?.iter().map(|z| z.sqrt()).collect();
        return args.diagonal(a.rows, a.columns, roots);
    }
    let schur = decompose_fully(a)?;
    let values = schur.t.diagonal();
    let mut root = equations::square_root(schur);
    if values.contains(&0.0.into()) && !root.view().all_finite() {
        vm.warn(
            "Octave:sqrtm:SingularMatrix",
            "sqrtm: the matrix is singular and may have no square root",
        )?;
        root.data_mut().fill(f64::NAN.into());
    }
    let mut error = 0.0;
    if args.nargout > 1 {
        let (a, mut square) = (a.to_array::<C64>()?, multiply(&root, &root));
        square.data_mut().iter_mut().zip(a.iter()).for_each(|(x, a)| *x -= a);
        error = norm(square.data()) / norm(&a);
    }
    let is_real = !a.is_complex() && !values.iter().any(|z| z.im == 0.0 && z.re < 0.0);
    args.results(vec![real_if(args, is_real, root)?, args.narrow(error)?])
}

fn real_if(args: Args, is_real: bool, x: Matrix<C64>) -> Result<Value> {
    if is_real { args.narrow(x.cast::<f64>()) } else { args.narrow(x) }
}

/// x = sylvester (a, b, c)
///
/// Solve `a * x + x * b = c`, for square `a` and `b`.
#[builtin(inputs = 3..=3, outputs = 1)]
fn sylvester(args: Args) -> Result<Value> {
    let (a, b, c) = (args.square(0)?, args.square(1)?, args.matrix(2)?);
    if args.iter().any(Value::is_empty) {
        return empty_results(args);
    } else if !c.dims().is(a.dims().rows(), b.dims().rows()) {
        return Err(
            args.error("nonconformant matrices: C needs the rows of A and the columns of B")
        );
    }
    let x = equations::sylvester(&decompose_fully(a)?, &decompose_fully(b)?, &copy(c)?);
    real_if(args, !args.any_complex(), x)
}
