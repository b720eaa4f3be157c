//! Index chains such as `s(i).c{2}`, read and assigned.

use crate::{Context, Error, Result, Value};

/// One step of a chain. The text `':'` among subscripts means the whole extent.
#[derive(Clone, Copy, Debug)]
pub enum Subscript<'a> {
    Paren(&'a [Value]),
    Brace(&'a [Value]),
    Field(&'a str),
}

/// The result may be a list. `nargout` matters only if the chain ends in a call.
pub fn read(
    context: &mut dyn Context,
    base: &Value,
    path: &[Subscript],
    nargout: usize,
) -> Result<Value> {
    let _ = (context, base, path, nargout);
    Err(Error::unsupported("indexing"))
}

/// Creates what is missing on the way, `base` too if it is undefined. `None` deletes, and a list
/// fills the places that [`count_places`] counts. On an error `base` is unchanged.
pub fn write(
    context: &mut dyn Context,
    base: &mut Value,
    path: &[Subscript],
    value: Option<&Value>,
) -> Result<()> {
    let _ = (context, base, path, value);
    Err(Error::unsupported("indexed assignment"))
}

/// How many results the chain takes as a target in `[...] = f ()`.
pub fn count_places(context: &mut dyn Context, base: &Value, path: &[Subscript]) -> Result<usize> {
    let _ = (context, base, path);
    Err(Error::unsupported("a list of targets"))
}
