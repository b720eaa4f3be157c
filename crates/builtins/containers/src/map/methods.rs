//! The methods of a map.

use ottava_value::{Array, Cell, Dims, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin, downcast_object};

use super::{Map, map_error};

pub(super) fn map_argument<'a>(args: Args<'a>, position: usize) -> Result<&'a Map> {
    let map = args.values.get(position).and_then(downcast_object);
    map.ok_or_else(|| args.must_be(position, "a containers.Map"))
}

/// The contents of a cell array, the elements of a numeric array, or else the value alone.
pub(super) fn members(list: &Value) -> Result<Cell> {
    match list {
        Value::Cell(cell) => Ok(cell.clone()),
        _ if list.is_char() || !list.class().is_number_like() => Ok(Cell::scalar(list.clone())),
        _ => crate::blocks::each_element(list),
    }
}

/// `this.name (arguments)`. The commonest need no look-up of the method.
pub(super) fn call(vm: &mut Vm, name: &str, this: &Value, arguments: &[Value]) -> Result<Value> {
    match (name, downcast_object::<Map>(this), arguments) {
        ("isKey", Some(map), [keys]) => has_keys(map, keys),
        _ => vm.call_named(name, &[std::slice::from_ref(this), arguments].concat(), 1),
    }
}

/// tf = isKey (m, key)
/// tf = isKey (m, keys)
///
/// True if the map has the key. A cell array of keys, or a numeric array, gives an array.
#[builtin(name = "@containers.Map/isKey", inputs = 2..=2, outputs = 1)]
fn is_key(args: Args) -> Result<Value> {
    has_keys(map_argument(args, 0)?, &args[1])
}

fn has_keys(map: &Map, keys: &Value) -> Result<Value> {
    if keys.is_char() || !keys.is_counted() {
        return Ok(map.contains(keys).into());
    }
    Ok(members(keys)?.map(|key| map.contains(key))?.into())
}

/// c = keys (m)
///
/// List the keys of the map in ascending order, as a row of cells.
#[builtin(name = "@containers.Map/keys", inputs = 1..=1, outputs = 1)]
fn keys(args: Args) -> Result<Value> {
    Ok(all_keys(map_argument(args, 0)?))
}

pub(super) fn all_keys(map: &Map) -> Value {
    Cell::row(map.list(|key, _| map.key_type.decode(key))).into()
}

/// c = values (m)
/// c = values (m, keys)
///
/// List the values of the map in the order of their keys, or those of a cell array of keys.
#[builtin(name = "@containers.Map/values", inputs = 1..=2, outputs = 1)]
fn values(args: Args) -> Result<Value> {
    let map = map_argument(args, 0)?;
    match args.get(1) {
        None => Ok(Cell::row(map.list(|_, value| value.clone())).into()),
        Some(Value::Cell(keys)) => Ok(keys.try_map(|key| map.get(key))?.into()),
        Some(_) => Err(map_error("the keys to look up must be a cell array")),
    }
}

/// m = remove (m, key)
/// m = remove (m, keys)
///
/// Delete the entries that have these keys. A key that the map lacks is ignored.
#[builtin(name = "@containers.Map/remove", inputs = 2..=2, outputs = 1)]
fn remove(args: Args) -> Result<Value> {
    let map = map_argument(args, 0)?;
    for key in members(&args[1])?.iter() {
        map.key_type.with_bytes(key, |key| map.entries.borrow_mut().swap_remove(key));
    }
    Ok(args[0].clone())
}

/// n = length (m)
///
/// Count the entries of the map.
#[builtin(name = "@containers.Map/length", inputs = 1..=1, outputs = 1)]
fn length(args: Args) -> Result<Value> {
    Ok(map_argument(args, 0)?.count().into())
}

/// tf = isempty (m)
///
/// True if the map has no entries.
#[builtin(name = "@containers.Map/isempty", inputs = 1..=1, outputs = 1)]
fn isempty(args: Args) -> Result<Value> {
    Ok((map_argument(args, 0)?.count() == 0).into())
}

/// sz = size (m)
/// n = size (m, dim)
/// n = rows (m)
///
/// Answer as for a column with one element for each entry of the map.
#[builtin(
    name = "@containers.Map/size",
    name = "@containers.Map/rows",
    name = "@containers.Map/isscalar",
    inputs = 1..,
    leaf
)]
fn size(vm: &mut Vm, args: Args) -> Result<Value> {
    let dims = Dims::column(map_argument(args, 0)?.count());
    let column = Struct::padded(ottava_value::Layout::empty(), dims)?;
    let question = args.name().trim_start_matches("@containers.Map/");
    vm.call_named(question, &[&[column.into()], &args[1..]].concat(), args.nargout)
}

/// names = properties (m)
///
/// List the properties of a map.
#[builtin(name = "@containers.Map/properties", inputs = 1..=1, outputs = 1)]
fn properties(_: Args) -> Result<Value> {
    Ok(Array::column(["KeyType", "ValueType", "Count"].map(Value::from).to_vec()).into())
}

/// s = struct (m)
///
/// Copy the state of a map into a struct: its properties, and its keys and values as cell arrays.
#[builtin(name = "@containers.Map/struct", inputs = 1.., outputs = 1)]
fn to_struct(args: Args) -> Result<Value> {
    if args.len() > 1 {
        return crate::structs::new_struct(args);
    }
    let map = map_argument(args, 0)?;
    let state = Struct::scalar([
        ("KeyType", map.key_type.class().name().into()),
        ("ValueType", map.value_type().into()),
        ("Count", Value::UInt64(map.count() as u64)),
        ("keys", all_keys(map)),
        ("values", values(args)?),
    ]);
    Ok(state.into())
}
