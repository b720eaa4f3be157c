//! Keys as bytes that sort as the keys do, so that one table serves every key type.

use ottava_value::{Class, Element, Number, Value, with_number_type};
use smallvec::SmallVec;

pub type Key = SmallVec<[u8; 16]>;

const SIGN: u64 = 1 << 63;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct KeyType(Class);

impl KeyType {
    pub const TEXT: Self = Self(Class::Char);
    pub const DOUBLE: Self = Self(Class::Double);

    pub fn of(class: Class) -> Option<Self> {
        use Class::{Char, Double, Int32, Int64, Single, UInt32, UInt64};
        matches!(class, Char | Double | Single | Int32 | UInt32 | Int64 | UInt64)
            .then_some(Self(class))
    }

    pub fn class(self) -> Class {
        self.0
    }

    /// `None` if the value cannot be a key of this type.
    #[inline]
    pub fn with_bytes<R>(self, key: &Value, use_bytes: impl FnOnce(&[u8]) -> R) -> Option<R> {
        if self == Self::TEXT {
            key.as_text().map(use_bytes)
        } else {
            Some(use_bytes(&self.rank(key)?.to_be_bytes()))
        }
    }

    #[inline]
    fn rank(self, key: &Value) -> Option<u64> {
        let real = key.as_real().filter(|_| !key.is_char())?;
        Some(match self.0 {
            Class::Double => rank_of_real(real),
            Class::Single => rank_of_real(f64::from(real as f32)),
            class => match key.to_dense().ok()?.to_class(class).ok()? {
                Value::UInt64(integer) => integer,
                Value::Int64(integer) => integer as u64 ^ SIGN,
                narrow => rank_of_real(narrow.as_real()?),
            },
        })
    }

    pub fn decode(self, key: &[u8]) -> Value {
        if self == Self::TEXT {
            return Value::text(key);
        }
        let rank = u64::from_be_bytes(key.try_into().expect("a numeric key has eight bytes"));
        match self.0 {
            Class::UInt64 => Value::UInt64(rank),
            Class::Int64 => Value::Int64((rank ^ SIGN) as i64),
            class => {
                let real = f64::from_bits(if rank & SIGN == 0 { !rank } else { rank ^ SIGN });
                with_number_type!(ottava_value::ElementType::of(class, false),
                    T => T::from_f64(real).wrap_scalar(),
                    _ => unreachable!("a key type is text or numeric"))
            }
        }
    }
}

#[inline]
fn rank_of_real(real: f64) -> u64 {
    let bits = if real.is_nan() { f64::NAN } else { real }.to_bits();
    if bits & SIGN == 0 { bits ^ SIGN } else { !bits }
}
