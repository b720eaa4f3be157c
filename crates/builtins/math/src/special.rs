//! The gamma and error functions, and their relatives.

use ottava_special::error_function::{self, ComplexErrorFunctions, RealErrorFunctions};
use ottava_special::gamma::{self, digamma, polygamma};
use ottava_value::{Complex64, Result, Value};
use ottava_vm::{Args, builtin};

use crate::operand::Operands;

/// Apply a function to each element. Without a `complex` form it refuses complex numbers.
fn map(
    args: Args,
    real: fn(f64) -> f64,
    complex: Option<fn(Complex64) -> Complex64>,
) -> Result<Value> {
    if let Value::Double(x) = args[0] {
        return Ok(real(x).into());
    }
    each_element(args, &|x| match complex {
        _ if !x.is_complex() => Ok(x.to_array::<f64>()?.map(|&x| real(x))?.into()),
        Some(complex) => Ok(x.to_array::<Complex64>()?.map(|&z| complex(z))?.into()),
        None => Err(args.must_be(0, "real")),
    })
}

/// Apply a function of dense arrays to the first argument, keeping its class and its sparsity.
fn each_element(args: Args, function: &dyn Fn(&Value) -> Result<Value>) -> Result<Value> {
    match args.numbers(0)? {
        Value::Sparse(x) if function(&0.0.into())?.as_real() == Some(0.0) => {
            x.with_values(&function(&x.stored_values()?)?)
        }
        x if x.is_sparse() => function(x)?.to_sparse(),
        x => args.narrow(function(x)?),
    }
}

macro_rules! mappers {
    ($($(#[doc = $doc:tt])* $name:ident: $real:expr, $complex:expr;)*) => {$(
        $(#[doc = $doc])*
        #[builtin(inputs = 1..=1, outputs = 1, real = $real)]
        fn $name(args: Args) -> Result<Value> {
            map(args, $real, $complex)
        }
    )*};
}

mappers! {
    /// y = gamma (x)
    ///
    /// The gamma function of each real element: `gamma (n)` is the factorial of `n - 1`.
    gamma: gamma::gamma, None;

    /// y = erf (z)
    ///
    /// The error function of each element.
    erf: |x| error_function::erf(x), Some(ComplexErrorFunctions::erf);

    /// y = erfc (z)
    ///
    /// The complementary error function, `1 - erf (z)`, accurate also where that is tiny.
    erfc: |x| error_function::erfc(x), Some(ComplexErrorFunctions::erfc);

    /// y = erfcx (z)
    ///
    /// The scaled complementary error function, `exp (z^2) * erfc (z)`.
    erfcx: RealErrorFunctions::erfcx, Some(ComplexErrorFunctions::erfcx);

    /// y = erfi (z)
    ///
    /// The imaginary error function, `-i * erf (i * z)`.
    erfi: RealErrorFunctions::erfi, Some(ComplexErrorFunctions::erfi);

    /// y = dawson (z)
    ///
    /// Dawson's integral, `sqrt (pi) / 2 * exp (-z^2) * erfi (z)`.
    dawson: RealErrorFunctions::dawson, Some(ComplexErrorFunctions::dawson);

    /// x = erfinv (y)
    ///
    /// The inverse of the error function, for `y` from -1 to 1.
    erfinv: error_function::erf_inverse, None;

    /// x = erfcinv (y)
    ///
    /// The inverse of the complementary error function, for `y` from 0 to 2.
    erfcinv: error_function::erfc_inverse, None;
}

/// NaN where the result is complex.
fn real_log_gamma(x: f64) -> f64 {
    let logarithm = gamma::log_gamma(x);
    if logarithm.im == 0.0 { logarithm.re } else { f64::NAN }
}

/// y = gammaln (x)
/// y = lgamma (x)
///
/// The natural logarithm of the gamma function of each real element.
#[builtin(name = "gammaln", name = "lgamma", inputs = 1..=1, outputs = 1, real = real_log_gamma)]
fn gammaln(args: Args) -> Result<Value> {
    if args.any_complex() {
        return Err(args.must_be(0, "real"));
    }
    each_element(args, &|x| Ok(x.to_array::<f64>()?.map(|&x| gamma::log_gamma(x))?.into()))
}

/// y = psi (z)
/// y = psi (k, x)
///
/// The digamma function, the derivative of `gammaln`; or its `k`-th derivative, for real `x` that
/// is not negative.
#[builtin(inputs = 1..=2, outputs = 1, real = |x: f64| digamma(x.into()).re)]
fn psi(args: Args) -> Result<Value> {
    let (last, order) = (args.len() - 1, if args.len() > 1 { args.count(0)? } else { 0 });
    let z = &args[last];
    if !z.class().is_float() {
        return Err(args.must_be(last, "a floating-point array"));
    }
    let points = z.to_array::<Complex64>()?;
    let values: Value = match u32::try_from(order) {
        Ok(0) => points.map(|&z| digamma(z))?.into(),
        Ok(order) if points.iter().all(|z| z.im == 0.0 && (z.re >= 0.0 || z.re.is_nan())) => {
            points.map(|z| polygamma(order, z.re))?.into()
        }
        Ok(_) => {
            return Err(args.error("a derivative needs arguments that are real and not negative"));
        }
        Err(_) => return Err(args.error("the order of the derivative is too large")),
    };
    values.to_class(z.class())
}
