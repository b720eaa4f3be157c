//! Following an index chain to its value.

use super::{Subscript, indexed_list, plain};
use crate::display::type_name;
use crate::index::{self, Region, cannot_index, single_position};
use crate::{Cell, Context, Result, Struct, Value, bail};

/// The result may be a list. `nargout` matters only if the chain ends in a call.
pub fn read(
    context: &mut dyn Context,
    base: &Value,
    mut path: &[Subscript],
    nargout: usize,
) -> Result<Value> {
    let mut computed = None;
    loop {
        let mut base = computed.as_ref().unwrap_or(base);
        while let Some((inner, rest)) = lend(base, path) {
            (base, path) = (inner, rest);
        }
        let Some((&step, rest)) = path.split_first() else { return Ok(base.clone()) };
        let next = match (base, step) {
            (Value::Object(_), _) | (Value::Function(_), Subscript::Paren(_)) => {
                return context.index_opaque(base, path, nargout);
            }
            (Value::List(_), _) => return Err(indexed_list()),
            (Value::Undefined, _) => bail!("indexing undefined value"),
            (_, Subscript::Paren([])) if base.class().is_number_like() => {
                let message = format!("'{}' object indexed with empty index list", type_name(base));
                context.warn("Octave:empty-index", &message)?;
                base.clone()
            }
            (_, Subscript::Paren(subscripts)) => index::paren(base, &plain(context, subscripts)?)?,
            (Value::Cell(cell), Subscript::Brace(subscripts)) => {
                contents(cell, &plain(context, subscripts)?)?
            }
            (Value::Struct(records), Subscript::Field(name)) => fields(records, name)?,
            (_, Subscript::Brace(_)) => return Err(cannot_index(base, '{')),
            (_, Subscript::Field(_)) => return Err(cannot_index(base, '.')),
        };
        if rest.is_empty() {
            return Ok(next);
        }
        (computed, path) = (Some(next), rest);
    }
}

/// The one stored value that the first steps lead to, and the steps that remain.
#[inline]
fn lend<'v, 'p, 's>(
    base: &'v Value,
    path: &'p [Subscript<'s>],
) -> Option<(&'v Value, &'p [Subscript<'s>])> {
    match (base, path) {
        (Value::Struct(records), [Subscript::Field(name), rest @ ..]) if records.numel() == 1 => {
            Some((records.field(name)?, rest))
        }
        (Value::Struct(records), [Subscript::Paren(at), Subscript::Field(name), rest @ ..]) => {
            let record = records.record(single_position(records.dims(), at)?);
            Some((&record[records.layout().position(name)?], rest))
        }
        (Value::Cell(cell), [Subscript::Brace(at), rest @ ..]) => {
            Some((&cell[single_position(cell.dims(), at)?], rest))
        }
        _ => None,
    }
}

fn contents(cell: &Cell, subscripts: &[Value]) -> Result<Value> {
    if subscripts.is_empty() {
        bail!("invalid empty index expression {{}}, use {{:}} instead");
    }
    let selections = index::parse_within(cell.dims(), subscripts)?;
    Ok(Value::list(Region::new(cell.dims(), &selections).gather(cell)?))
}

fn fields(records: &Struct, name: &str) -> Result<Value> {
    let Some(position) = records.layout().position(name) else {
        bail!(id = "Octave:invalid-indexing", "structure has no member '{name}'");
    };
    Ok(Value::list(records.field_values(position).cloned().collect()))
}

/// How many results the chain takes as a target in `[...] = f ()`.
pub fn count_places(context: &mut dyn Context, base: &Value, path: &[Subscript]) -> Result<usize> {
    let (prefix, subscripts) = match path {
        [prefix @ .., Subscript::Brace(subscripts)]
        | [prefix @ .., Subscript::Paren(subscripts), Subscript::Field(_)] => {
            (prefix, Some(*subscripts))
        }
        [prefix @ .., Subscript::Field(_)] => (prefix, None),
        _ => return Ok(1),
    };
    let container = match read(context, base, prefix, 1) {
        Ok(container) => container,
        // The assignment will create what is missing, or report what is wrong.
        Err(error) if error.is_catchable() => Value::Undefined,
        Err(error) => return Err(error),
    };
    match (&container, subscripts) {
        (Value::List(_), _) => Err(indexed_list()),
        (Value::Struct(records), None) => Ok(records.numel()),
        (_, None) => Ok(1),
        (Value::Object(_), Some(subscripts)) if subscripts.iter().any(Value::is_char) => Ok(1),
        (Value::Undefined, Some(subscripts)) if subscripts.iter().any(index::is_colon) => {
            bail!("invalid dimension inquiry of a non-existent value")
        }
        (_, Some(subscripts)) => {
            let dims = container.dims();
            Ok(index::selected_dims(&dims, &index::parse(&dims, subscripts)?).numel())
        }
    }
}
