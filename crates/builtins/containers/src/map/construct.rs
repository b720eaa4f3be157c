//! Making maps: from types, from keys and values, and from other maps.

use ottava_value::{Class, Context, Result, Value};
use ottava_vm::{Args, Vm, builtin, new_object};

use super::methods::{map_argument, members};
use super::{KeyType, Map, map_error};

/// m = containers.Map ()
/// m = containers.Map (keys, values)
/// m = containers.Map (keys, values, "UniformValues", false)
/// m = containers.Map ("KeyType", key_type, "ValueType", value_type)
///
/// Make a table of values that are found by a key, which is a string or a real number.
/// `m(key)` reads a value and `m(key) = value` stores one. Copies of a map share its entries.
///
/// The properties are Count, KeyType and ValueType; the methods are isKey, keys, values, remove
/// and length.
#[builtin(name = "containers.Map", outputs = 1, leaf)]
fn new_map(vm: &mut Vm, args: Args) -> Result<Value> {
    let names = |value: &Value, name| value.as_str().is_some_and(|s| s.eq_ignore_ascii_case(name));
    let map = match args.values {
        [] => Map::new(KeyType::TEXT, None),
        [keys, values] => from_lists(vm, keys, values, None)?,
        [keys, values, option, uniform] if names(option, "UniformValues") => {
            let is_flag = |real: &f64| !uniform.is_char() && (*real == 0.0 || *real == 1.0);
            let Some(uniform) = uniform.as_real().filter(is_flag) else {
                return Err(map_error("'UniformValues' must be a logical scalar"));
            };
            from_lists(vm, keys, values, Some(uniform != 0.0))?
        }
        [a, keys, b, values] | [b, values, a, keys]
            if names(a, "KeyType") && names(b, "ValueType") =>
        {
            from_types(keys, values)?
        }
        [_, _, _, _] => return Err(map_error("missing parameter name 'KeyType' or 'ValueType'")),
        _ => return Err(map_error("incorrect number of inputs specified")),
    };
    Ok(new_object(map))
}

fn from_types(keys: &Value, values: &Value) -> Result<Map> {
    let class_named = |name: &Value| Class::named(&name.as_str()?);
    let key_type = class_named(keys).and_then(KeyType::of);
    let key_type = key_type.ok_or_else(|| map_error("unsupported KeyType"))?;
    let value_class = class_named(values).filter(|class| class.is_number_like());
    if value_class.is_none() && values.as_text() != Some(b"any") {
        return Err(map_error("unsupported ValueType"));
    }
    Ok(Map::new(key_type, value_class))
}

fn from_lists(vm: &mut Vm, keys: &Value, values: &Value, uniform: Option<bool>) -> Result<Map> {
    let keys = members(keys)?;
    let values = match values {
        Value::Cell(cell) => cell.to_vec(),
        _ if keys.len() == 1 => vec![values.clone()],
        _ => members(values)?.to_vec(),
    };
    from_entries(key_type_of(vm, &keys)?, &keys, &values, uniform)
}

fn from_entries(
    key_type: KeyType,
    keys: &[Value],
    values: &[Value],
    uniform: Option<bool>,
) -> Result<Map> {
    if keys.len() != values.len() {
        return Err(map_error("the number of keys and values must match"));
    }
    let is_single = |x: &Value| x.is_char() || x.is_scalar();
    let value_class = common_class(values).filter(|_| values.iter().all(is_single));
    if uniform == Some(true) && value_class.is_none() {
        return Err(map_error(
            "when 'UniformValues' is true, all values must be scalars of the same data type",
        ));
    }
    let value_class = value_class.filter(|class| class.is_number_like() && uniform != Some(false));
    let map = Map::new(key_type, value_class);
    keys.iter().zip(values).try_for_each(|(key, value)| map.insert(key, value))?;
    Ok(map)
}

fn common_class(values: &[Value]) -> Option<Class> {
    let class = values.first()?.class();
    values.iter().all(|value| value.class() == class).then_some(class)
}

fn key_type_of(vm: &mut Vm, keys: &[Value]) -> Result<KeyType> {
    if !keys.iter().all(|key| key.as_text().is_some() || key.as_real().is_some()) {
        return Err(map_error("keys must be real scalar numeric values or char vectors"));
    }
    if let Some(class) = common_class(keys) {
        return Ok(KeyType::of(class).unwrap_or(KeyType::DOUBLE));
    }
    if keys.iter().any(Value::is_char) {
        return Err(map_error("when using multiple key types, all types must be numeric"));
    }
    vm.warn("", "containers.Map: all keys will be converted to double")?;
    Ok(KeyType::DOUBLE)
}

/// m = loadobj (s)
///
/// Make the map of which `s` is the `struct`, for `load`.
#[builtin(name = "@containers.Map/loadobj", inputs = 1..=1, outputs = 1)]
fn loadobj(args: Args) -> Result<Value> {
    let state = args.records(0)?;
    let field = |name| state.field(name).ok_or_else(|| map_error("the saved map is incomplete"));
    let map = from_types(field("KeyType")?, field("ValueType")?)?;
    let (keys, values) = (members(field("keys")?)?, members(field("values")?)?);
    keys.iter().zip(values.iter()).try_for_each(|(key, value)| map.insert(key, value))?;
    Ok(new_object(map))
}

/// m = [m1; m2; ...]
///
/// Make a new map with the entries of all. Of a key that several have, the last value counts.
/// The keys take the type of the first map's.
#[builtin(name = "@containers.Map/vertcat", name = "@containers.Map/horzcat", outputs = 1)]
fn merge(args: Args) -> Result<Value> {
    let first = map_argument(args, 0)?;
    let (mut keys, mut values) = (Vec::new(), Vec::new());
    for position in 0..args.len() {
        let map = map_argument(args, position)?;
        if (map.key_type == KeyType::TEXT) != (first.key_type == KeyType::TEXT) {
            return Err(map_error("cannot concatenate maps with numeric and string keys"));
        }
        keys.extend(map.list(|key, _| map.key_type.decode(key)));
        values.extend(map.list(|_, value| value.clone()));
    }
    if keys.is_empty() {
        return Ok(new_object(Map::new(first.key_type, first.value_class)));
    }
    Ok(new_object(from_entries(first.key_type, &keys, &values, None)?))
}
