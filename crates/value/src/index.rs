//! `base(subscripts)`

use crate::{Error, Result, Value};

/// For arrays of every kind, cells and structs included.
pub fn paren(base: &Value, subscripts: &[Value]) -> Result<Value> {
    let _ = (base, subscripts);
    Err(Error::unsupported("indexing"))
}
