//! Keys whose natural order is the order in which Octave sorts.
//!
//! Real numbers of every class become `u64`, so there are only three kinds of key to compile
//! sorting and searching for. NaN comes last, and -0 equals 0.

use std::cmp::Ordering;
use std::f64::consts::PI;

use ottava_value::{Char, Class, Complex32, Complex64, Number, Result, Value, scalar, try_vec};

const SIGN: u64 = 1 << 63;
pub const NAN_KEY: u64 = u64::MAX;
pub const ZERO_KEY: u64 = SIGN;

#[inline]
pub fn real_key(real: f64) -> u64 {
    let bits = (real + 0.0).to_bits();
    if real.is_nan() { NAN_KEY } else { bits ^ ((bits as i64 >> 63) as u64 | SIGN) }
}

#[inline]
pub fn real_from_key(key: u64) -> f64 {
    f64::from_bits(key ^ ((!key as i64 >> 63) as u64 | SIGN))
}

/// By magnitude, and then by angle.
pub fn complex_key(z: Complex64) -> u128 {
    if z.is_nan() {
        return u128::MAX;
    }
    u128::from(real_key(scalar::complex_abs(z))) << 64 | u128::from(real_key(angle(z)))
}

fn angle(z: Complex64) -> f64 {
    Some(z.arg()).filter(|&angle| angle != -PI).unwrap_or(PI)
}

pub trait Keyed: Number {
    /// `None` if either is NaN.
    fn compare(self, other: Self) -> Option<Ordering>;

    /// Whether it is strictly on the `wanted` side of `best`. A number always beats NaN.
    #[inline]
    fn beats(self, best: Self, wanted: Ordering) -> bool {
        self.compare(best).map_or(!self.has_nan(), |ordering| ordering == wanted)
    }
}

macro_rules! keyed {
    ($($type:ty),* => |$a:ident, $b:ident| $ordering:expr) => {$(
        impl Keyed for $type {
            #[inline]
            fn compare(self, $b: Self) -> Option<Ordering> {
                let $a = self;
                $ordering
            }
        }
    )*};
}

keyed!(f64, f32, i8, i16, i32, i64, u8, u16, u32, u64, bool, Char => |a, b| a.partial_cmp(&b));
keyed!(Complex64, Complex32 => |a, b| {
    (!a.is_nan() && !b.is_nan()).then(|| scalar::complex_order(a.to_complex(), b.to_complex()))?
});

pub enum Keys<'a> {
    Real(Vec<u64>),
    Complex(Vec<u128>),
    Text(Vec<&'a [u8]>),
}

impl<'a> Keys<'a> {
    /// For numbers, logicals, characters or a cell array of strings. Keys of 64-bit integers can
    /// be compared only with those of the same class.
    pub fn of(array: &'a Value) -> Result<Self> {
        fn collect<T, K>(elements: &[T], key: impl FnMut(&T) -> K) -> Result<Vec<K>> {
            let mut keys = try_vec(elements.len())?;
            keys.extend(elements.iter().map(key));
            Ok(keys)
        }
        if let Value::Cell(cell) = array {
            let text = |member: &'a Value| member.bytes().ok_or_else(|| member.not_a("string"));
            return cell.iter().map(text).collect::<Result<_>>().map(Self::Text);
        }
        if array.is_complex() {
            return collect(&array.to_elements()?, |&z| complex_key(z)).map(Self::Complex);
        }
        Ok(Self::Real(match array.class() {
            Class::Int64 => collect(&array.to_elements()?, |&x: &i64| x as u64 ^ SIGN)?,
            Class::UInt64 => collect(&array.to_elements()?, |&x: &u64| x)?,
            _ => collect(&array.to_elements()?, |&x| real_key(x))?,
        }))
    }
}

/// Evaluates `$body` with `$keys` bound to the vector, whichever kind it holds.
macro_rules! with_keys {
    ($all:expr, $keys:ident => $body:expr) => {
        match $all {
            $crate::order::keys::Keys::Real($keys) => $body,
            $crate::order::keys::Keys::Complex($keys) => $body,
            $crate::order::keys::Keys::Text($keys) => $body,
        }
    };
}
pub(crate) use with_keys;
