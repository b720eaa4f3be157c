//! `base(subscripts) = value`

use crate::{Context, Error, Result, Value};

/// On an error `base` is unchanged.
pub fn paren(
    context: &mut dyn Context,
    base: &mut Value,
    subscripts: &[Value],
    value: &Value,
) -> Result<()> {
    let _ = (context, base, subscripts, value);
    Err(Error::unsupported("indexed assignment"))
}
