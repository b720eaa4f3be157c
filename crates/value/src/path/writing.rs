//! Assigning through an index chain.
//!
//! What exists is changed where it lies, so that nothing with one owner is copied. What is missing
//! is built apart and attached last, so that an error leaves no trace.

use super::{Subscript, indexed_list, plain, read};
use crate::assign::{self, Plan, resize_array, resize_records};
use crate::index::{cannot_index, single_position};
use crate::{Cell, Context, Dims, Layout, Result, Struct, Value, bail};

/// Each step of a chain is a level of recursion.
const LONGEST_CHAIN: usize = 1000;

/// Creates what is missing on the way, `base` too if it is undefined. `None` deletes, and a list
/// fills the places that [`super::count_places`] counts. On an error `base` is unchanged.
pub fn write(
    context: &mut dyn Context,
    base: &mut Value,
    path: &[Subscript],
    value: Option<&Value>,
) -> Result<()> {
    use Subscript::{Brace, Field, Paren};
    if path.len() > LONGEST_CHAIN {
        bail!("an assignment can go through at most {LONGEST_CHAIN} indexes");
    }
    match (&mut *base, path, value) {
        (_, [], _) => {
            base.set(value.cloned().unwrap_or_else(Value::empty));
            Ok(())
        }
        (Value::Object(_), ..) => context.assign_opaque(base, path, value),
        (Value::Function(_), ..) => Err(assign::not_an_array(base)),
        (_, [Paren(at)], None) => assign::delete(base, &plain(context, at)?),
        (_, [Paren(_)], Some(Value::List(_))) => bail!("a cs-list cannot be assigned to one place"),
        (array, [Paren(_)], Some(Value::Object(_))) if array.as_cell().is_none() => {
            context.assign_opaque(base, path, value)
        }
        (_, [Paren(at)], Some(value)) => {
            let at = plain(context, at)?;
            assign::paren(context, base, &at, value)
        }
        (Value::Cell(cell), [Brace(at), rest @ ..], _) => {
            write_contents(context, cell, at, rest, value)
        }
        (Value::Struct(records), [Field(name), rest @ ..], _) => {
            write_field(context, records, None, name, rest, value)
        }
        (Value::Struct(records), [Paren(at), Field(name), rest @ ..], _) => {
            write_field(context, records, Some(at), name, rest, value)
        }
        (Value::Cell(_), [Paren(at), Brace(_) | Paren(_), ..], _) => {
            let mut part = read(context, base, &path[..1], 1)?;
            write(context, &mut part, &path[1..], value)?;
            assign::paren(context, base, at, &part)
        }
        _ => {
            let mut container = new_container(base, path)?;
            write(context, &mut container, path, value)?;
            *base = container;
            Ok(())
        }
    }
}

/// The container that an empty `base` turns into, to suit the first steps of `path`.
fn new_container(base: &Value, path: &[Subscript]) -> Result<Value> {
    let is_blank = base.is_empty() && base.as_struct().is_none();
    let records = |dims| Ok(Struct::padded(Layout::empty(), dims)?.into());
    match path {
        [Subscript::Brace(_), ..] if is_blank => Ok(Cell::empty().into()),
        [Subscript::Field(_), ..] if is_blank => records(Dims::SCALAR),
        [Subscript::Paren(_), Subscript::Field(_), ..] if is_blank => records(Dims::EMPTY),
        [Subscript::Brace(_), ..] => Err(cannot_index(base, '{')),
        [Subscript::Field(_), ..] | [_, Subscript::Field(_), ..] => Err(cannot_index(base, '.')),
        _ => bail!("invalid assignment expression: () must be followed by . or end the index"),
    }
}

/// As [`write`], for a place within a container. There `[]` counts as missing, and so takes the
/// class of what is stored in it.
pub fn write_within(
    context: &mut dyn Context,
    slot: &mut Value,
    path: &[Subscript],
    value: Option<&Value>,
) -> Result<()> {
    match slot {
        Value::DoubleArray(array) if array.dims().is(0, 0) => *slot = build(context, path, value)?,
        _ => write(context, slot, path, value)?,
    }
    Ok(())
}

fn build(context: &mut dyn Context, path: &[Subscript], value: Option<&Value>) -> Result<Value> {
    let mut built = Value::Undefined;
    write(context, &mut built, path, value)?;
    Ok(if built.is_defined() { built } else { Value::empty() })
}

fn write_contents(
    context: &mut dyn Context,
    cell: &mut Cell,
    subscripts: &[Value],
    rest: &[Subscript],
    value: Option<&Value>,
) -> Result<()> {
    match locate(cell.dims(), Some(subscripts), rest, value)? {
        Places::Existing(position) => {
            write_within(context, &mut cell.make_mut()?[position], rest, value)
        }
        Places::Planned(plan) => {
            let new = build(context, rest, value)?;
            resize_array(cell, plan.dims())?;
            plan.region().scatter(cell.make_mut()?, new.members());
            Ok(())
        }
    }
}

fn write_field(
    context: &mut dyn Context,
    records: &mut Struct,
    subscripts: Option<&[Value]>,
    name: &str,
    rest: &[Subscript],
    value: Option<&Value>,
) -> Result<()> {
    let places = locate(records.dims(), subscripts, rest, value)?;
    if let (&Places::Existing(record), Some(field)) = (&places, records.layout().position(name)) {
        let position = record * records.layout().width() + field;
        return write_within(context, &mut records.make_mut()?[position], rest, value);
    }
    let new = build(context, rest, value)?;
    if let Places::Planned(plan) = &places {
        resize_records(records, plan.dims())?;
    }
    let field = records.ensure_field(name)?;
    let (width, mut members) = (records.layout().width(), new.members().iter());
    let values = records.make_mut()?;
    let mut store = |record: usize| {
        values[record * width + field] = members.next().expect("the places were counted").clone();
    };
    match places {
        Places::Existing(record) => store(record),
        Places::Planned(plan) => plan.region().for_each_position(&mut store),
    }
    Ok(())
}

#[expect(clippy::large_enum_variant, reason = "it is never stored, and a box would allocate")]
enum Places {
    /// One element, within bounds.
    Existing(usize),
    /// A new element, or one for each member of a list.
    Planned(Plan),
}

/// With no subscripts, every element is meant.
fn locate(
    dims: &Dims,
    subscripts: Option<&[Value]>,
    rest: &[Subscript],
    value: Option<&Value>,
) -> Result<Places> {
    let supplied = match value {
        Some(Value::List(values)) if rest.is_empty() => values.len(),
        _ => 1,
    };
    let single = match subscripts {
        Some(subscripts) => single_position(dims, subscripts),
        None => dims.is_scalar().then_some(0),
    };
    if let (Some(position), 1) = (single, supplied) {
        return Ok(Places::Existing(position));
    }
    let plan = match subscripts {
        Some(subscripts) => Plan::for_places(dims, subscripts)?,
        None => Plan::for_places(dims, &[":".into()])?,
    };
    match plan.count() {
        2.. if !rest.is_empty() => Err(indexed_list()),
        count if count != supplied => bail!(
            "invalid number of output arguments for expression: the index names {count} places \
             for {supplied} value(s)"
        ),
        1 if plan.dims() == dims => {
            let mut only = 0;
            plan.region().for_each_position(&mut |position| only = position);
            Ok(Places::Existing(only))
        }
        _ => Ok(Places::Planned(plan)),
    }
}
