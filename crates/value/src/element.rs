//! The types that dense arrays hold, and the way from a value to code that is generic over them.

use std::fmt::Debug;
use std::slice;

use crate::{Array, Class, Complex32, Complex64, Quote, Value};

/// One byte of text.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    bytemuck::Pod,
    bytemuck::Zeroable,
)]
#[repr(transparent)]
pub struct Char(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ElementType {
    Double,
    Single,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Logical,
    Char,
    Complex,
    SingleComplex,
    Cell,
}

impl ElementType {
    /// `complex` matters only for double and single.
    pub fn of(class: Class, complex: bool) -> Option<Self> {
        Some(match class {
            Class::Double if complex => Self::Complex,
            Class::Single if complex => Self::SingleComplex,
            Class::Double => Self::Double,
            Class::Single => Self::Single,
            Class::Int8 => Self::Int8,
            Class::Int16 => Self::Int16,
            Class::Int32 => Self::Int32,
            Class::Int64 => Self::Int64,
            Class::UInt8 => Self::UInt8,
            Class::UInt16 => Self::UInt16,
            Class::UInt32 => Self::UInt32,
            Class::UInt64 => Self::UInt64,
            Class::Logical => Self::Logical,
            Class::Char => Self::Char,
            Class::Cell => Self::Cell,
            Class::Struct | Class::FunctionHandle | Class::Object => return None,
        })
    }

    pub fn is_complex(self) -> bool {
        matches!(self, Self::Complex | Self::SingleComplex)
    }
}

/// Evaluates the first arm with `$T` as the [`Number`] type that an `Option<ElementType>` names.
///
/// `with_number_type!(x.element_type(), T => reverse(x.to_array::<T>()?), _ => return Err(..))`
#[macro_export]
macro_rules! with_number_type {
    ($type:expr, $T:ident => $body:expr, _ => $otherwise:expr $(,)?) => {
        $crate::with_number_type!(@arms $type, $T, $body, $otherwise,
            Double f64, Single f32, Int8 i8, Int16 i16, Int32 i32, Int64 i64,
            UInt8 u8, UInt16 u16, UInt32 u32, UInt64 u64, Logical bool, Char $crate::Char,
            Complex $crate::Complex64, SingleComplex $crate::Complex32)
    };
    (@arms $type:expr, $T:ident, $body:expr, $otherwise:expr, $($variant:ident $rust:ty),*) => {
        match $type {
            $(Some($crate::ElementType::$variant) => {
                type $T = $rust;
                $body
            })*
            _ => $otherwise,
        }
    };
}

/// As [`with_number_type`], but `$T` is any [`Element`], so cell arrays are included.
#[macro_export]
macro_rules! with_element_type {
    ($type:expr, $T:ident => $body:expr, _ => $otherwise:expr $(,)?) => {
        match $type {
            Some($crate::ElementType::Cell) => {
                type $T = $crate::Value;
                $body
            }
            other => $crate::with_number_type!(other, $T => $body, _ => $otherwise),
        }
    };
}

/// As [`with_number_type`], for the eight integer types.
#[macro_export]
macro_rules! with_integer_type {
    ($type:expr, $T:ident => $body:expr, _ => $otherwise:expr $(,)?) => {
        $crate::with_number_type!(@arms $type, $T, $body, $otherwise,
            Int8 i8, Int16 i16, Int32 i32, Int64 i64, UInt8 u8, UInt16 u16, UInt32 u32, UInt64 u64)
    };
}

/// As [`with_number_type`], for double and single, real and complex.
#[macro_export]
macro_rules! with_float_type {
    ($type:expr, $T:ident => $body:expr, _ => $otherwise:expr $(,)?) => {
        $crate::with_number_type!(@arms $type, $T, $body, $otherwise,
            Double f64, Single f32, Complex $crate::Complex64, SingleComplex $crate::Complex32)
    };
}

pub trait Element: Clone + Debug + 'static {
    const TYPE: ElementType;

    /// What fills the gaps when an array grows.
    fn padding() -> Self;
    /// Use `Value::from`.
    fn wrap(array: Array<Self>) -> Value;
    /// The 1-by-1 array of this element.
    fn wrap_scalar(self) -> Value;
    /// The array, if the value is stored as one of this type. Real scalars and ranges are not.
    fn stored_array(value: &Value) -> Option<&Array<Self>>;
    fn stored_array_mut(value: &mut Value) -> Option<&mut Array<Self>>;
    /// Use [`Value::elements`].
    fn stored_elements(value: &Value) -> Option<&[Self]>;
    /// Use [`Value::to_array`].
    fn convert(value: &Value) -> crate::Result<Array<Self>>;
}

/// An element that arithmetic accepts. Conversions round and saturate as Octave's do.
pub trait Number: Element + Copy + Default + PartialEq + Send + Sync {
    const CLASS: Class;

    /// The real part.
    fn to_f64(self) -> f64;
    fn from_f64(real: f64) -> Self;

    #[inline]
    fn to_complex(self) -> Complex64 {
        Complex64::new(self.to_f64(), 0.0)
    }

    #[inline]
    fn from_complex(complex: Complex64) -> Self {
        Self::from_f64(complex.re)
    }

    /// The exact value, for the integer types alone.
    #[inline]
    fn to_integer(self) -> Option<i128> {
        None
    }

    #[inline]
    fn from_integer(integer: i128) -> Self {
        Self::from_f64(integer as f64)
    }

    #[inline]
    fn cast<U: Number>(self) -> U {
        match self.to_integer() {
            Some(integer) if size_of::<Self>() == 8 => U::from_integer(integer),
            _ => U::from_complex(self.to_complex()),
        }
    }

    #[inline]
    fn is_nonzero(self) -> bool {
        self != Self::default()
    }

    #[inline]
    fn has_nan(self) -> bool {
        self.to_complex().is_nan()
    }
}

macro_rules! storage {
    ($type:ident, $array:ident $(, $scalar:ident)?) => {
        const TYPE: ElementType = ElementType::$type;

        #[inline]
        fn stored_array(value: &Value) -> Option<&Array<Self>> {
            if let Value::$array(array) = value { Some(array) } else { None }
        }

        #[inline]
        fn stored_array_mut(value: &mut Value) -> Option<&mut Array<Self>> {
            if let Value::$array(array) = value { Some(array) } else { None }
        }

        #[inline]
        fn stored_elements(value: &Value) -> Option<&[Self]> {
            match value {
                Value::$array(array) => Some(array),
                $(Value::$scalar(element, ..) => Some(slice::from_ref(element)),)?
                _ => None,
            }
        }
    };
}

macro_rules! number_storage {
    ($($arguments:ident),*) => {
        storage!($($arguments),*);

        #[inline]
        fn padding() -> Self {
            Self::default()
        }

        fn convert(value: &Value) -> crate::Result<Array<Self>> {
            crate::convert::to_numbers(value)
        }
    };
}

macro_rules! real_element {
    ($rust:ty, $type:ident, $array:ident, $scalar:ident) => {
        impl Element for $rust {
            number_storage!($type, $array, $scalar);

            #[inline]
            fn wrap(array: Array<Self>) -> Value {
                if let [only] = *array { Value::$scalar(only) } else { Value::$array(array) }
            }

            #[inline]
            fn wrap_scalar(self) -> Value {
                Value::$scalar(self)
            }
        }
    };
}

macro_rules! integer {
    ($($rust:ty, $class:ident, $array:ident;)*) => {$(
        real_element!($rust, $class, $array, $class);

        impl Number for $rust {
            const CLASS: Class = Class::$class;

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn from_f64(real: f64) -> Self {
                crate::scalar::nudge_for_rounding(real) as Self
            }

            #[inline]
            fn to_integer(self) -> Option<i128> {
                Some(self.into())
            }

            #[inline]
            fn from_integer(integer: i128) -> Self {
                integer.clamp(Self::MIN.into(), Self::MAX.into()) as Self
            }
        }
    )*};
}

integer! {
    i8, Int8, Int8Array;
    i16, Int16, Int16Array;
    i32, Int32, Int32Array;
    i64, Int64, Int64Array;
    u8, UInt8, UInt8Array;
    u16, UInt16, UInt16Array;
    u32, UInt32, UInt32Array;
    u64, UInt64, UInt64Array;
}

macro_rules! float {
    ($rust:ty, $class:ident, $array:ident, $complex:ty, $type:ident, $complex_array:ident) => {
        real_element!($rust, $class, $array, $class);

        impl Number for $rust {
            const CLASS: Class = Class::$class;

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn from_f64(real: f64) -> Self {
                real as Self
            }
        }

        impl Element for $complex {
            number_storage!($type, $complex_array);

            fn wrap(array: Array<Self>) -> Value {
                if array.iter().any(|z| z.im != 0.0) {
                    return Value::$complex_array(array);
                }
                // Without the memory to narrow it, the same numbers serve in complex storage.
                array.map(|z| z.re).map_or(Value::$complex_array(array), Value::from)
            }

            fn wrap_scalar(self) -> Value {
                if self.im == 0.0 {
                    Value::$class(self.re)
                } else {
                    Value::$complex_array(Array::scalar(self))
                }
            }
        }

        impl Number for $complex {
            const CLASS: Class = Class::$class;

            #[inline]
            fn to_f64(self) -> f64 {
                self.re as f64
            }

            #[inline]
            fn from_f64(real: f64) -> Self {
                Self::new(real as $rust, 0.0)
            }

            #[inline]
            fn to_complex(self) -> Complex64 {
                Complex64::new(self.re as f64, self.im as f64)
            }

            #[inline]
            fn from_complex(complex: Complex64) -> Self {
                Self::new(complex.re as $rust, complex.im as $rust)
            }
        }
    };
}

float!(f64, Double, DoubleArray, Complex64, Complex, ComplexArray);
float!(f32, Single, SingleArray, Complex32, SingleComplex, SingleComplexArray);

real_element!(bool, Logical, BoolArray, Bool);

impl Number for bool {
    const CLASS: Class = Class::Logical;

    #[inline]
    fn to_f64(self) -> f64 {
        u8::from(self).into()
    }

    #[inline]
    fn from_f64(real: f64) -> Self {
        real != 0.0
    }

    #[inline]
    fn from_complex(complex: Complex64) -> Self {
        complex.is_nonzero()
    }
}

impl Element for Char {
    number_storage!(Char, CharArray, Char);

    #[inline]
    fn wrap(array: Array<Self>) -> Value {
        if let [only] = *array { Value::Char(only, array.quote()) } else { Value::CharArray(array) }
    }

    #[inline]
    fn wrap_scalar(self) -> Value {
        Value::Char(self, Quote::Single)
    }
}

impl Number for Char {
    const CLASS: Class = Class::Char;

    #[inline]
    fn to_f64(self) -> f64 {
        self.0.into()
    }

    #[inline]
    fn from_f64(real: f64) -> Self {
        Self(u8::from_f64(real))
    }
}

impl Element for Value {
    storage!(Cell, Cell);

    fn padding() -> Self {
        Value::empty()
    }

    #[inline]
    fn wrap(array: Array<Self>) -> Value {
        Value::Cell(array)
    }

    fn wrap_scalar(self) -> Value {
        Value::Cell(Array::scalar(self))
    }

    fn convert(value: &Value) -> crate::Result<Array<Self>> {
        value.as_cell().cloned().ok_or_else(|| value.not_a("cell array"))
    }
}
