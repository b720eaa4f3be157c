//! Bitwise operations.

use std::ops::{BitAnd, BitOr, BitXor};

use ottava_value::{Class, Element, Number, Result, Value, with_integer_type};
use ottava_vm::{Args, builtin};

use super::pairs::{matching_or_scalar, scalar_as, zip_with};
use crate::operands::{cannot_combine, common_class, numeric, numeric_or_logical};

#[derive(Clone, Copy)]
enum Bitwise {
    And,
    Or,
    Xor,
}

impl Bitwise {
    #[inline]
    fn on<T: BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>>(self, x: T, y: T) -> T {
        match self {
            Self::And => x & y,
            Self::Or => x | y,
            Self::Xor => x ^ y,
        }
    }

    /// Floating-point numbers take part as `uint64` would convert them.
    #[inline]
    fn on_reals(self, x: f64, y: f64) -> f64 {
        self.on(u64::from_f64(x), u64::from_f64(y)) as f64
    }

    fn apply(self, args: Args) -> Result<Value> {
        let (a, b) = (numeric_or_logical(args, 0)?, numeric_or_logical(args, 1)?);
        matching_or_scalar(args, a, b)?;
        if a.class() == Class::Logical && b.class() == Class::Logical {
            return Ok(zip_with(args, a, b, |x: bool, y| self.on(x, y))?.into());
        }
        let class = common_class(a.class(), b.class()).ok_or_else(|| cannot_combine(args, a, b))?;
        with_integer_type!(ottava_value::ElementType::of(class, false),
            T => match (scalar_as::<T>(a), scalar_as::<T>(b)) {
                (Some(x), Some(y)) => Ok(self.on(x, y).wrap_scalar()),
                _ => Ok(zip_with(args, a, b, |x: T, y| self.on(x, y))?.into()),
            },
            _ => Value::from(zip_with(args, a, b, |x, y| self.on_reals(x, y))?).to_class(class))
    }
}

/// z = bitand (x, y)
///
/// Keep the bits that are set in both of each pair of integers.
#[builtin(inputs = 2..=2, outputs = 1, real2 = |x, y| Bitwise::And.on_reals(x, y))]
fn bitand(args: Args) -> Result<Value> {
    Bitwise::And.apply(args)
}

/// z = bitor (x, y)
///
/// Keep the bits that are set in either of each pair of integers.
#[builtin(inputs = 2..=2, outputs = 1, real2 = |x, y| Bitwise::Or.on_reals(x, y))]
fn bitor(args: Args) -> Result<Value> {
    Bitwise::Or.apply(args)
}

/// z = bitxor (x, y)
///
/// Keep the bits that are set in just one of each pair of integers.
#[builtin(inputs = 2..=2, outputs = 1, real2 = |x, y| Bitwise::Xor.on_reals(x, y))]
fn bitxor(args: Args) -> Result<Value> {
    Bitwise::Xor.apply(args)
}

/// y = bitshift (x, k)
/// y = bitshift (x, k, bits)
///
/// Shift the bits of `x` left by `k` places, or right if `k` is negative. Bits that leave the
/// class, or the lowest `bits` places, are lost.
#[builtin(inputs = 2..=3, outputs = 1, real2 = shift_double)]
fn bitshift(args: Args) -> Result<Value> {
    let (array, places) = (numeric(args, 0)?, numeric_or_logical(args, 1)?);
    matching_or_scalar(args, array, places)?;
    let counts = places.to_elements::<f64>()?;
    if counts.iter().any(|count| count.fract() != 0.0) {
        return Err(args.must_be(1, "made of integers"));
    }
    let kept = args.optional(2, Args::count)?.map_or(64, |bits| bits.min(64) as u32);
    let pairs = ottava_value::ops::Broadcast::new(args.name(), &array.dims(), &places.dims())?;
    with_integer_type!(array.element_type(),
    T => {
        let shift = |x: T, count: f64| {
            let signed = u32::from(T::MIN != 0);
            let mask = ((1_i128 << kept) - 1) as T | T::MIN;
            mask & shift_integer(x.into(), count as i32, T::BITS - signed) as T
        };
        match (&*array.to_elements::<T>()?, &*counts) {
            (&[x], &[count]) => Ok(shift(x, count).wrap_scalar()),
            (elements, counts) => Ok(pairs.zip(elements, counts, shift)?.into()),
        }
    },
    _ => {
        let single = array.class() == Class::Single;
        let bits = kept.min(if single { f32::MANTISSA_DIGITS } else { f64::MANTISSA_DIGITS });
        let shift = |x, count: f64| shift_real(x, count as i32, bits);
        Value::from(pairs.zip(&array.to_elements()?, &counts, shift)?).to_class(array.class())
    })
}

/// A left shift by `width` places or more leaves nothing.
#[inline]
fn shift_integer(x: i128, count: i32, width: u32) -> i128 {
    match count.unsigned_abs() {
        distance if count < 0 => x >> distance.min(127),
        distance if distance < width => x << distance,
        _ => 0,
    }
}

/// The magnitude is shifted and cut to `bits`, and the sign is kept.
#[inline]
fn shift_real(x: f64, count: i32, bits: u32) -> f64 {
    let magnitude = shift_integer((x.abs() as u64).into(), count, bits) as i64 & ((1 << bits) - 1);
    (if x < 0.0 { -magnitude } else { magnitude }) as f64
}

fn shift_double(x: f64, count: f64) -> f64 {
    let whole = count as i32;
    if f64::from(whole) == count { shift_real(x, whole, f64::MANTISSA_DIGITS) } else { f64::NAN }
}
