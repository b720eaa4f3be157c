//! Joining arrays.

use crate::{Context, Error, Result, Value};

/// `[a, b; c]`, where `row_lengths` says how many of `values` each row has.
pub fn matrix_literal(
    context: &mut dyn Context,
    values: &[Value],
    row_lengths: &[usize],
) -> Result<Value> {
    let _ = (context, values, row_lengths);
    Err(Error::unsupported("concatenation"))
}

/// `{a, b; c, d}`
pub fn cell_literal(values: &[Value], row_lengths: &[usize]) -> Result<Value> {
    let _ = (values, row_lengths);
    Err(Error::unsupported("concatenation"))
}

/// As `horzcat`.
pub fn horizontal(values: &[Value]) -> Result<Value> {
    let _ = (values,);
    Err(Error::unsupported("concatenation"))
}

/// As `vertcat`.
pub fn vertical(values: &[Value]) -> Result<Value> {
    let _ = (values,);
    Err(Error::unsupported("concatenation"))
}

/// As `cat`, with `axis` counted from 0.
pub fn along(axis: usize, values: &[Value]) -> Result<Value> {
    let _ = (axis, values);
    Err(Error::unsupported("concatenation"))
}
