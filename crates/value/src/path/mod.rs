//! Index chains such as `s(i).c{2}`, read and assigned.

mod reading;
mod writing;

use std::borrow::Cow;

pub use reading::{count_places, read};
pub use writing::{write, write_within};

use crate::{Context, Error, Result, Value};

/// One step of a chain. The text `':'` among subscripts means the whole extent.
#[derive(Clone, Copy, Debug)]
pub enum Subscript<'a> {
    Paren(&'a [Value]),
    Brace(&'a [Value]),
    Field(&'a str),
}

/// The subscripts of an array, with objects converted and ranges of fractions rounded.
#[inline]
fn plain<'a>(context: &mut dyn Context, subscripts: &'a [Value]) -> Result<Cow<'a, [Value]>> {
    let mut plain = Cow::Borrowed(subscripts);
    for (place, subscript) in subscripts.iter().enumerate() {
        let replacement = match subscript {
            Value::Object(_) => context.object_as_subscript(subscript)?,
            Value::Range(range) if range.start.fract() != 0.0 || range.step.fract() != 0.0 => {
                let message = "non-integer range used as index";
                context.warn("Octave:noninteger-range-as-index", message)?;
                range.to_array()?.map(|position| position.round())?.into()
            }
            _ => continue,
        };
        plain.to_mut()[place] = replacement;
    }
    Ok(plain)
}

#[cold]
fn indexed_list() -> Error {
    Error::new("a cs-list cannot be further indexed")
}
