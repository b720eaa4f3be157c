//! Index chains such as `s(i).c{2}`, read and assigned.

mod reading;
mod writing;

pub use reading::{count_places, read};
pub use writing::write;

use crate::{Error, Value};

/// One step of a chain. The text `':'` among subscripts means the whole extent.
#[derive(Clone, Copy, Debug)]
pub enum Subscript<'a> {
    Paren(&'a [Value]),
    Brace(&'a [Value]),
    Field(&'a str),
}

#[cold]
fn indexed_list() -> Error {
    Error::new("a cs-list cannot be further indexed")
}
