//! A generic function is compiled in the first crate that gives it types, and later crates reuse
//! that code. Giving the large ones their types here keeps them out of every rebuild above.

use crate::eigen::Eigen;
use crate::qr::Qr;
use crate::schur::Schur;
use crate::solve::Factored;
use crate::structure::Structure;
use crate::{C32, C64, Double, Scalar, power, product, solve};

#[doc(hidden)]
#[inline(never)]
pub fn instances() -> Vec<*const ()> {
    [
        direct::<f32>(),
        direct::<f64>(),
        direct::<C32>(),
        direct::<C64>(),
        spectral::<f64>(),
        spectral::<C64>(),
    ]
    .concat()
}

fn direct<T: Scalar>() -> Vec<*const ()> {
    vec![
        product::multiply_into::<T> as _,
        product::multiply_adjoint_into::<T> as _,
        power::integer_power::<T> as _,
        solve::solve::<T> as _,
        Structure::of::<T> as _,
        Factored::<T>::inverse as _,
    ]
}

fn spectral<T: Double>() -> Vec<*const ()> {
    vec![
        power::map_eigenvalues::<T> as _,
        Eigen::new::<T> as _,
        Schur::<T>::new as _,
        Qr::<T>::pivoted as _,
    ]
}
