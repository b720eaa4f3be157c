//! The four floating-point element types behind one trait.

use std::fmt::Debug;
use std::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use num_complex::Complex;

use crate::householder::hypotenuse;

pub type C32 = Complex<f32>;
pub type C64 = Complex<f64>;

/// A real or complex number of either precision. Real quantities derived from one are doubles.
pub trait Scalar:
    Copy
    + Debug
    + PartialEq
    + Send
    + Sync
    + 'static
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
    + MulAssign
{
    /// The same kind of number in double precision.
    type Wide: Double;

    const COMPLEX: bool;
    /// The distance from 1 to the next number.
    const EPSILON: f64;
    const ZERO: Self;
    const ONE: Self;

    /// A real type drops `im`.
    fn from_parts(re: f64, im: f64) -> Self;
    fn re(self) -> f64;
    fn im(self) -> f64;
    fn conj(self) -> Self;
    /// Multiply by a real.
    fn times(self, factor: f64) -> Self;
    /// Divide by a real.
    fn over(self, divisor: f64) -> Self;
    /// Divide without needless overflow.
    fn divide(self, divisor: Self) -> Self;
    /// `self + a * b`, in one rounding for the real types.
    fn plus_product(self, a: Self, b: Self) -> Self;

    #[inline]
    fn from_real(re: f64) -> Self {
        Self::from_parts(re, 0.0)
    }

    #[inline]
    fn cast<U: Scalar>(self) -> U {
        U::from_parts(self.re(), self.im())
    }

    #[inline]
    fn modulus(self) -> f64 {
        if Self::COMPLEX { hypotenuse(self.re(), self.im()) } else { self.re().abs() }
    }

    /// `|re| + |im|`: a cheap stand-in for the modulus.
    #[inline]
    fn size(self) -> f64 {
        if Self::COMPLEX { self.re().abs() + self.im().abs() } else { self.re().abs() }
    }

    #[inline]
    fn modulus_squared(self) -> f64 {
        let square = self.re() * self.re();
        if Self::COMPLEX { square + self.im() * self.im() } else { square }
    }

    /// The number of modulus 1 in the same direction; 1 for zero.
    #[inline]
    fn phase(self) -> Self {
        match self == Self::ZERO {
            true => Self::ONE,
            false if Self::COMPLEX => self.over(self.modulus()),
            false => Self::from_real(self.re().signum()),
        }
    }

    #[inline]
    fn finite(self) -> bool {
        self.re().is_finite() && self.im().is_finite()
    }

    #[inline]
    fn has_nan(self) -> bool {
        self.re().is_nan() || self.im().is_nan()
    }
}

/// A real or complex number in double precision.
pub trait Double: Scalar {}

impl Double for f64 {}
impl Double for C64 {}

macro_rules! real_scalar {
    ($real:ty) => {
        impl Scalar for $real {
            type Wide = f64;

            const COMPLEX: bool = false;
            const EPSILON: f64 = <$real>::EPSILON as f64;
            const ZERO: Self = 0.0;
            const ONE: Self = 1.0;

            #[inline(always)]
            fn from_parts(re: f64, _: f64) -> Self {
                re as $real
            }
            #[inline(always)]
            fn re(self) -> f64 {
                self as f64
            }
            #[inline(always)]
            fn im(self) -> f64 {
                0.0
            }
            #[inline(always)]
            fn conj(self) -> Self {
                self
            }
            #[inline(always)]
            fn times(self, factor: f64) -> Self {
                self * factor as $real
            }
            #[inline(always)]
            fn over(self, divisor: f64) -> Self {
                self / divisor as $real
            }
            #[inline(always)]
            fn divide(self, divisor: Self) -> Self {
                self / divisor
            }
            #[inline(always)]
            fn plus_product(self, a: Self, b: Self) -> Self {
                a.mul_add(b, self)
            }
        }
    };
}

macro_rules! complex_scalar {
    ($real:ty) => {
        impl Scalar for Complex<$real> {
            type Wide = C64;

            const COMPLEX: bool = true;
            const EPSILON: f64 = <$real>::EPSILON as f64;
            const ZERO: Self = Complex::new(0.0, 0.0);
            const ONE: Self = Complex::new(1.0, 0.0);

            #[inline(always)]
            fn from_parts(re: f64, im: f64) -> Self {
                Complex { re: re as $real, im: im as $real }
            }
            #[inline(always)]
            fn re(self) -> f64 {
                self.re as f64
            }
            #[inline(always)]
            fn im(self) -> f64 {
                self.im as f64
            }
            #[inline(always)]
            fn conj(self) -> Self {
                Complex { re: self.re, im: -self.im }
            }
            #[inline(always)]
            fn times(self, factor: f64) -> Self {
                Complex { re: self.re * factor as $real, im: self.im * factor as $real }
            }
            #[inline(always)]
            fn over(self, divisor: f64) -> Self {
                Complex { re: self.re / divisor as $real, im: self.im / divisor as $real }
            }
            fn divide(self, divisor: Self) -> Self {
                let Complex { re, im } = divisor;
                if im == 0.0 {
                    self / re
                } else if re.abs() >= im.abs() {
                    let ratio = im / re;
                    Complex::new(self.re + self.im * ratio, self.im - self.re * ratio)
                        / (re + im * ratio)
                } else {
                    let ratio = re / im;
                    Complex::new(self.re * ratio + self.im, self.im * ratio - self.re)
                        / (re * ratio + im)
                }
            }
            #[inline(always)]
            fn plus_product(self, a: Self, b: Self) -> Self {
                Complex {
                    re: self.re + (a.re * b.re - a.im * b.im),
                    im: self.im + (a.re * b.im + a.im * b.re),
                }
            }
        }
    };
}

real_scalar!(f32);
real_scalar!(f64);
complex_scalar!(f32);
complex_scalar!(f64);
