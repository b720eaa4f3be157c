//! The arguments of a built-in, with checks whose errors name the function and the argument.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Deref;

use ottava_value::{Array, Cell, Dims, Error, Number, Result, Struct, Value};

use crate::Builtin;
use crate::feedback::small_natural;

const MOST_DIMENSIONS: usize = 1 << 16;

/// It dereferences to the values. Positions count from 0.
#[derive(Clone, Copy)]
pub struct Args<'a> {
    pub values: &'a [Value],
    pub nargout: usize,
    pub builtin: &'static Builtin,
}

impl<'a> Args<'a> {
    /// The name by which the built-in was called.
    pub fn name(self) -> &'static str {
        self.builtin.name
    }

    /// An error whose message starts with the function's name.
    #[cold]
    pub fn error(self, message: impl Display) -> Error {
        Error::new(format!("{}: {message}", self.name()))
    }

    #[cold]
    pub fn usage_error(self) -> Error {
        self.builtin.usage_error()
    }

    /// `expected` follows "must be", as in "a real scalar".
    #[cold]
    pub fn must_be(self, position: usize, expected: &str) -> Error {
        let Some(value) = self.values.get(position) else { return self.usage_error() };
        let complex = if value.is_complex() { "complex " } else { "" };
        let found = format!("a {} {complex}{}", value.dims(), value.class_name());
        self.error(format_args!("argument {} must be {expected}, but is {found}", position + 1))
    }

    fn checked<T>(
        self,
        position: usize,
        expected: &str,
        convert: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Result<T> {
        self.values.get(position).and_then(convert).ok_or_else(|| self.must_be(position, expected))
    }

    /// `read` the argument, if it was given: `args.optional(1, Args::real)?`.
    pub fn optional<T>(
        self,
        position: usize,
        read: impl FnOnce(Self, usize) -> Result<T>,
    ) -> Result<Option<T>> {
        (position < self.values.len()).then(|| read(self, position)).transpose()
    }

    pub fn real(self, position: usize) -> Result<f64> {
        self.checked(position, "a real scalar", Value::as_real)
    }

    pub fn flag(self, position: usize) -> Result<bool> {
        self.checked(position, "true or false", |value| Some(value.as_real()? != 0.0))
    }

    pub fn integer(self, position: usize) -> Result<i64> {
        self.checked(position, "an integer", whole_number)
    }

    pub fn count(self, position: usize) -> Result<usize> {
        self.checked(position, "an integer that is not negative", |value| {
            whole_number(value)?.try_into().ok()
        })
    }

    /// A dimension, which programs count from 1, as an axis counted from 0.
    pub fn axis(self, position: usize) -> Result<usize> {
        self.checked(position, "a valid dimension", |value| {
            let dimension = usize::try_from(whole_number(value)?).ok()?;
            Some(dimension.checked_sub(1)?.min(MOST_DIMENSIONS))
        })
    }

    pub fn bytes(self, position: usize) -> Result<&'a [u8]> {
        self.checked(position, "a string", Value::as_text)
    }

    pub fn str(self, position: usize) -> Result<Cow<'a, str>> {
        self.checked(position, "a string", Value::as_str)
    }

    pub fn cell(self, position: usize) -> Result<&'a Cell> {
        self.checked(position, "a cell array", Value::as_cell)
    }

    pub fn records(self, position: usize) -> Result<&'a Struct> {
        self.checked(position, "a struct", Value::as_struct)
    }

    /// Numbers, logicals or text, converted to a dense array of `T`.
    pub fn array<T: Number>(self, position: usize) -> Result<Array<T>> {
        self.checked(position, "numeric", |value| value.class().is_number_like().then_some(value))?
            .to_array()
    }

    /// The size that `zeros` would take from these arguments: `()`, `(n)`, `([m n])` or `(m, n)`.
    #[inline]
    pub fn size_from(self, positions: std::ops::Range<usize>) -> Result<Dims> {
        if let [Value::Double(rows), Value::Double(columns)] = self.values[positions.clone()]
            && let (Some(rows), Some(columns)) = (small_natural(rows), small_natural(columns))
        {
            return Ok(Dims::matrix(rows as usize, columns as usize));
        }
        let mut extents = smallvec::SmallVec::<[usize; 4]>::new();
        for position in positions.clone() {
            match &self[position] {
                &Value::Double(real) => extents.push(self.extent(real)?),
                value if positions.len() > 1 && value.is_empty() => extents.push(0),
                value if positions.len() > 1 && !value.is_scalar() => {
                    return Err(self.must_be(position, "a scalar extent"));
                }
                value if !value.is_empty() && !value.dims().is_vector() => {
                    return Err(self.must_be(position, "a vector of extents"));
                }
                _ => {
                    for &real in self.array::<f64>(position)?.iter() {
                        extents.push(self.extent(real)?);
                    }
                }
            }
        }
        let dims = match extents[..] {
            [] if !positions.is_empty() => Dims::EMPTY,
            [order] => Dims::matrix(order, order),
            _ => Dims::new(&extents),
        };
        dims.checked_numel()?;
        Ok(dims)
    }

    fn extent(self, real: f64) -> Result<usize> {
        if real.trunc() == real {
            Ok(real as usize)
        } else {
            Err(self.error(format_args!("a size must be an integer, but is {real}")))
        }
    }
}

fn whole_number(value: &Value) -> Option<i64> {
    value.as_real().filter(|real| real.trunc() == *real).map(|real| real as i64)
}

impl Deref for Args<'_> {
    type Target = [Value];

    #[inline]
    fn deref(&self) -> &[Value] {
        self.values
    }
}
