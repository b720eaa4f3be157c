//! The operators of linear algebra. Scalar operands have been dealt with before these are called.

use crate::{Context, Error, Result, Value};

/// `a * b`
pub fn multiply(a: &Value, b: &Value) -> Result<Value> {
    let _ = (a, b);
    Err(Error::unsupported("the matrix product"))
}

/// `a \ b`
pub fn left_divide(context: &mut dyn Context, a: &Value, b: &Value) -> Result<Value> {
    let _ = (context, a, b);
    Err(Error::unsupported("matrix division"))
}

/// `a / b`
pub fn divide(context: &mut dyn Context, a: &Value, b: &Value) -> Result<Value> {
    let _ = (context, a, b);
    Err(Error::unsupported("matrix division"))
}

/// `a ^ b`, where at most one is a scalar.
pub fn power(context: &mut dyn Context, a: &Value, b: &Value) -> Result<Value> {
    let _ = (context, a, b);
    Err(Error::unsupported("the matrix power"))
}
