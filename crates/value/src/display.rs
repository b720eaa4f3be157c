//! Values as the prompt shows them.

use crate::{Error, Result, Value};

/// The settings of `format` and its relatives.
#[derive(Clone, Debug, Default)]
pub struct Format {}

/// What the statement `name` prints.
pub fn named(format: &Format, name: &str, value: &Value) -> Result<Vec<u8>> {
    let _ = (format, name, value);
    Err(Error::unsupported("display"))
}

/// What `disp` prints.
pub fn bare(format: &Format, value: &Value) -> Result<Vec<u8>> {
    let _ = (format, value);
    Err(Error::unsupported("display"))
}
