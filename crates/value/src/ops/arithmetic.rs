//! Sums, differences, products, quotients and powers, element by element.

use num_traits::Float;

use super::{Binary, Broadcast, tiles, wide};
use crate::scalar::{complex_divide, complex_power, power};
use crate::{Array, Class, Complex32, Complex64, ElementType, Number, Result, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

impl Arithmetic {
    /// What `operator` does to each pair of elements, and whether it takes them in reverse.
    pub fn of(operator: Binary) -> Option<(Self, bool)> {
        Some(match operator {
            Binary::Add => (Self::Add, false),
            Binary::Subtract => (Self::Subtract, false),
            Binary::Multiply | Binary::ElementMultiply => (Self::Multiply, false),
            Binary::Divide | Binary::ElementDivide => (Self::Divide, false),
            Binary::LeftDivide | Binary::ElementLeftDivide => (Self::Divide, true),
            Binary::Power | Binary::ElementPower => (Self::Power, false),
            _ => return None,
        })
    }

    /// NaN where the result is complex.
    #[inline]
    pub fn on_reals(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Power => power(a, b),
        }
    }

    #[inline]
    fn on_complexes(self, a: Complex64, b: Complex64) -> Complex64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => complex_divide(a, b),
            Self::Power => complex_power(a, b),
        }
    }

    #[inline]
    fn on_complex_and_real(self, a: Complex64, b: f64) -> Complex64 {
        match self {
            Self::Add => Complex64::new(a.re + b, a.im),
            Self::Subtract => Complex64::new(a.re - b, a.im),
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Power => complex_power(a, b.into()),
        }
    }

    #[inline]
    fn on_real_and_complex(self, a: f64, b: Complex64) -> Complex64 {
        match self {
            Self::Add | Self::Multiply => self.on_complex_and_real(b, a),
            Self::Subtract => Complex64::new(a - b.re, -b.im),
            Self::Divide | Self::Power => self.on_complexes(a.into(), b),
        }
    }

    /// `class` is that of the result.
    pub(super) fn apply(
        self,
        class: Class,
        pairing: &Broadcast,
        a: &Value,
        b: &Value,
    ) -> Result<Value> {
        match class {
            _ if a.is_complex() || b.is_complex() => self.complex(class, pairing, a, b),
            Class::Double => self.real::<f64>(pairing, a, b),
            Class::Single => self.real::<f32>(pairing, a, b),
            Class::Int8 => self.narrow::<i8>(pairing, a, b),
            Class::Int16 => self.narrow::<i16>(pairing, a, b),
            Class::Int32 => self.narrow::<i32>(pairing, a, b),
            Class::UInt8 => self.narrow::<u8>(pairing, a, b),
            Class::UInt16 => self.narrow::<u16>(pairing, a, b),
            Class::UInt32 => self.narrow::<u32>(pairing, a, b),
            Class::Int64 => self.wide::<i64>(pairing, a, b),
            _ => self.wide::<u64>(pairing, a, b),
        }
    }

    fn real<T: Float + Number>(self, pairing: &Broadcast, a: &Value, b: &Value) -> Result<Value> {
        let (x, y) = (&*a.to_elements::<T>()?, &*b.to_elements::<T>()?);
        let result = match self {
            Self::Add => pairing.zip(x, y, |x, y| x + y)?,
            Self::Subtract => pairing.zip(x, y, |x, y| x - y)?,
            Self::Multiply => pairing.zip(x, y, |x, y| x * y)?,
            Self::Divide => pairing.zip(x, y, |x, y| x / y)?,
            Self::Power if y == [T::from_f64(2.0)] => {
                Array::collect(a.dims(), x.iter().map(|&x| x * x))?
            }
            // As in `scalar::array_power`.
            Self::Power if y == [T::from_f64(3.0)] && x.len() > 1 => {
                Array::collect(a.dims(), x.iter().map(|&x| x * x * x))?
            }
            Self::Power if y == [T::from_f64(-1.0)] && x.len() > 1 => {
                Array::collect(a.dims(), x.iter().map(|&x| x.recip()))?
            }
            Self::Power => {
                let raise = |x, y| T::from_f64(power(Number::to_f64(x), Number::to_f64(y)));
                let powers = pairing.zip(x, y, raise)?;
                if powers.iter().any(|power| power.is_nan()) {
                    return self.complex(T::CLASS, pairing, a, b);
                }
                powers
            }
        };
        Ok(result.into())
    }

    /// Single precision is computed in double, and rounded once.
    fn complex(self, class: Class, pairing: &Broadcast, a: &Value, b: &Value) -> Result<Value> {
        let (a, b) = (in_precision(a, class)?, in_precision(b, class)?);
        let result = match (a.is_complex(), b.is_complex()) {
            (true, true) => {
                pairing.zip(&a.to_elements()?, &b.to_elements()?, |x, y| self.on_complexes(x, y))?
            }
            (_, false) => pairing
                .zip(&a.to_elements()?, &b.to_elements()?, |x, y| self.on_complex_and_real(x, y))?,
            (false, true) => pairing
                .zip(&a.to_elements()?, &b.to_elements()?, |x, y| self.on_real_and_complex(x, y))?,
        };
        in_precision(&result.into(), class)
    }

    /// Integers of up to 32 bits, for which a double holds every result that matters.
    fn narrow<T: Number>(self, pairing: &Broadcast, a: &Value, b: &Value) -> Result<Value> {
        let truncates = self == Self::Power && a.class() == b.class();
        if !truncates && let (Some(x), Some(y)) = (a.as_real(), b.as_real()) {
            return Ok(T::from_f64(self.on_reals(x, y)).wrap_scalar());
        }
        let result = tiles::zip(pairing, a, b, |x, y, results| {
            self.on_tiles(x, y, truncates);
            results.extend(x.iter().map(|&real| T::from_f64(real)));
        })?;
        Ok(result.into())
    }

    /// With `truncates`, a negative power of an integer other than 1 and -1 is 0.
    fn on_tiles(self, a: &mut [f64], b: &[f64], truncates: bool) {
        let pairs = a.iter_mut().zip(b);
        match self {
            Self::Add => pairs.for_each(|(x, y)| *x += y),
            Self::Subtract => pairs.for_each(|(x, y)| *x -= y),
            Self::Multiply => pairs.for_each(|(x, y)| *x *= y),
            Self::Divide => pairs.for_each(|(x, y)| *x /= y),
            Self::Power => pairs.for_each(|(x, &y)| {
                *x = if truncates && y < 0.0 && x.abs() != 1.0 { 0.0 } else { power(*x, y) };
            }),
        }
    }

    fn wide<T: Number>(self, pairing: &Broadcast, a: &Value, b: &Value) -> Result<Value> {
        let whole = |x: T| x.to_integer().unwrap_or_default();
        let result = match (self, a.elements::<T>().zip(b.elements::<T>())) {
            (Self::Add, Some((x, y))) => {
                pairing.zip(x, y, |x, y| T::from_integer(whole(x) + whole(y)))
            }
            (Self::Subtract, Some((x, y))) => {
                pairing.zip(x, y, |x, y| T::from_integer(whole(x) - whole(y)))
            }
            (Self::Multiply, Some((x, y))) => {
                pairing.zip(x, y, |x, y| T::from_integer(whole(x).saturating_mul(whole(y))))
            }
            _ => wide::zip(pairing, a, b, &|x, y| T::from_integer(wide::apply(self, x, y))),
        };
        Ok(result?.into())
    }
}

/// Rounds a double to single if `class` is that, and keeps it real or complex.
pub(super) fn in_precision(value: &Value, class: Class) -> Result<Value> {
    Ok(match ElementType::of(class, value.is_complex()) {
        Some(ElementType::Single) => value.to_array::<f32>()?.into(),
        Some(ElementType::SingleComplex) => value.to_array::<Complex32>()?.into(),
        _ => value.clone(),
    })
}
