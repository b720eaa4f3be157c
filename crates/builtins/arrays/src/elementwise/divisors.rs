//! Greatest common divisors.

use num_traits::Num;
use ottava_value::ops::{self, Binary};
use ottava_value::{
    Array, Class, Complex64, ElementType, Number, Result, Value, with_integer_type,
};
use ottava_vm::{Args, builtin};

use super::pairs::{integer_pairs, zip_with};
use crate::operands::{cannot_combine, numeric_or_logical, widest_class};

/// g = gcd (a, b, ...)
/// [g, u, v, ...] = gcd (a, b, ...)
///
/// Find the greatest common divisor of integers, or Gaussian integers, element by element. The
/// other results are such that `g = u .* a + v .* b + ...`.
#[builtin(inputs = 2.., real2 = real_gcd)]
fn gcd(args: Args) -> Result<Value> {
    let mut divisor = integers(args, 0)?;
    let mut coefficients = vec![Value::Double(1.0)];
    for position in 1..args.len() {
        let next = integers(args, position)?;
        let class = widest_class(divisor.class(), next.class())
            .filter(|class| class.is_float() || !(divisor.is_complex() || next.is_complex()))
            .ok_or_else(|| cannot_combine(args, &divisor, &next))?;
        if args.nargout <= 1 {
            divisor = plain(args, &divisor, &next, class)?;
            continue;
        }
        let [common, earlier, own] = extended(args, &divisor, &next, class)?;
        for coefficient in &mut coefficients {
            *coefficient =
                ops::elementwise(Binary::Multiply, &coefficient.to_class(class)?, &earlier)?;
        }
        coefficients.push(own);
        divisor = common;
    }
    coefficients.insert(0, divisor);
    coefficients.truncate(args.nargout.max(1));
    Ok(Value::list(coefficients))
}

fn integers(args: Args, position: usize) -> Result<Value> {
    let array = numeric_or_logical(args, position)?.to_dense()?;
    let whole = |z: &Complex64| z.re.fract() == 0.0 && z.im.fract() == 0.0;
    if array.class().is_float() && !array.to_elements()?.iter().all(whole) {
        return Err(args.error("all values must be integers"));
    }
    Ok(array)
}

fn plain(args: Args, a: &Value, b: &Value, class: Class) -> Result<Value> {
    if class.is_integer() {
        let gcd =
            |x: i128, y: i128| binary_gcd(x.unsigned_abs() as u64, y.unsigned_abs() as u64).into();
        return integer_pairs(args, (a, b), class, gcd);
    }
    if a.is_complex() || b.is_complex() {
        return Value::from(zip_with(args, a, b, |x, y| gaussian_bezout(x, y)[0])?).to_class(class);
    }
    Value::from(zip_with(args, a, b, real_gcd)?).to_class(class)
}

/// NaN unless both are integers.
fn real_gcd(x: f64, y: f64) -> f64 {
    if x.fract() != 0.0 || y.fract() != 0.0 {
        return f64::NAN;
    }
    let (mut larger, mut smaller) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    while larger >= u64::MAX as f64 {
        if smaller == 0.0 {
            return larger;
        }
        (larger, smaller) = (smaller, larger % smaller);
    }
    binary_gcd(larger as u64, smaller as u64) as f64
}

/// Stein's algorithm, which needs no division.
fn binary_gcd(mut x: u64, mut y: u64) -> u64 {
    if x == 0 || y == 0 {
        return x | y;
    }
    let shared_twos = (x | y).trailing_zeros();
    x >>= x.trailing_zeros();
    while y != 0 {
        y >>= y.trailing_zeros();
        (x, y) = (x.min(y), x.abs_diff(y));
    }
    x << shared_twos
}

fn extended(args: Args, a: &Value, b: &Value, class: Class) -> Result<[Value; 3]> {
    with_integer_type!(ElementType::of(class, false),
    // A negative coefficient wraps around in an unsigned class.
    T => unzip(&zip_with(args, a, b, |x: T, y| {
        signed_bezout::<i128>(x.into(), y.into()).map(|n| n as T)
    })?),
    _ => {
        let [divisor, u, v] = if a.is_complex() || b.is_complex() {
            unzip(&zip_with(args, a, b, gaussian_bezout)?)?
        } else {
            unzip(&zip_with(args, a, b, signed_bezout::<f64>)?)?
        };
        Ok([divisor.to_class(class)?, u.to_class(class)?, v.to_class(class)?])
    })
}

fn unzip<T: Number>(triples: &Array<[T; 3]>) -> Result<[Value; 3]> {
    let part = |index: usize| triples.map(|triple| triple[index]).map(Value::from);
    Ok([part(0)?, part(1)?, part(2)?])
}

/// The divisor, and the coefficients of `x` and `y` that make it.
fn bezout<T: Num + Copy>(x: T, y: T, divide: impl Fn(T, T) -> (T, T)) -> [T; 3] {
    // Euclid needs under two steps for each bit of the largest double. Only rounding, in numbers
    // too large to be exact, could make it take more.
    const MOST_STEPS: usize = 4096;
    let (mut old, mut new) = ([x, T::one(), T::zero()], [y, T::zero(), T::one()]);
    for _ in 0..MOST_STEPS {
        if new[0].is_zero() {
            break;
        }
        let (quotient, rest) = divide(old[0], new[0]);
        (old, new) = (new, [rest, old[1] - quotient * new[1], old[2] - quotient * new[2]]);
    }
    old
}

fn signed_bezout<T: num_traits::Signed + Copy + PartialOrd>(x: T, y: T) -> [T; 3] {
    let [divisor, u, v] = bezout(x.abs(), y.abs(), |x, y| ((x - x % y) / y, x % y));
    let signed = |coefficient: T, like: T| {
        if like < T::zero() { T::zero() - coefficient } else { coefficient }
    };
    [divisor, signed(u, x), signed(v, y)]
}

fn gaussian_bezout(x: Complex64, y: Complex64) -> [Complex64; 3] {
    if x.norm() < y.norm() {
        let [divisor, v, u] = gaussian_bezout(y, x);
        return [divisor, u, v];
    }
    bezout(x, y, |x, y| {
        let exact = ottava_value::scalar::complex_divide(x, y);
        let quotient = Complex64::new(exact.re.round(), exact.im.round());
        (quotient, x - quotient * y)
    })
}
