//! Making structs, and listing, removing and reordering their fields.

use std::borrow::Cow;

use ottava_value::{Array, Cell, Dims, Layout, Result, Struct, Value, try_vec};
use ottava_vm::{Args, Vm, builtin};

/// s = struct ()
/// s = struct (name, value, ...)
/// s = struct ([], names)
/// s = struct (object)
///
/// Make a struct from pairs of field names and values. Values that are cell arrays make a struct
/// array of their size, with one element of each in every record.
#[builtin(name = "struct", outputs = 1)]
pub(crate) fn new_struct(args: Args) -> Result<Value> {
    match args.values {
        [records @ Value::Struct(_)] => return Ok(records.clone()),
        [empty, Value::Cell(_)] if empty.is_empty() && empty.class().is_float() => {
            return Ok(Struct::padded(Layout::of(field_names(args, 1)?), empty.dims())?.into());
        }
        [empty] if empty.is_empty() && empty.class().is_float() => {
            return Ok(Struct::padded(Layout::empty(), empty.dims())?.into());
        }
        _ => {}
    }
    let (pairs, odd) = args.values.as_chunks::<2>();
    if !odd.is_empty() || pairs.iter().any(|[name, _]| name.as_text().is_none()) {
        return Err(args.error("the arguments must occur as \"field\", VALUE pairs"));
    }
    let mut spread = pairs.iter().filter_map(|[_, value]| value.as_cell()).filter(|c| c.len() != 1);
    let dims = spread.next().map_or(Dims::SCALAR, |cell| cell.dims().clone());
    if let Some(other) = spread.find(|cell| *cell.dims() != dims) {
        let other = other.dims();
        return Err(
            args.error(format!("dimensions of the values do not match ({dims} vs {other})"))
        );
    }
    let names = pairs.iter().filter_map(|[name, _]| name.as_str());
    build(names, dims, |record, field| match &pairs[field][1] {
        Value::Cell(cell) => cell[if cell.len() == 1 { 0 } else { record }].clone(),
        value => value.clone(),
    })
}

/// Asks `value_of (record, field)` for each value. Of a name that is repeated, the last counts.
fn build<S: AsRef<str>>(
    names: impl Iterator<Item = S> + Clone,
    dims: Dims,
    mut value_of: impl FnMut(usize, usize) -> Value,
) -> Result<Value> {
    let layout = Layout::of(names.clone());
    let mut sources: smallvec::SmallVec<[usize; 16]> = (0..layout.width()).collect();
    if names.clone().count() > layout.width() {
        for (field, name) in names.enumerate() {
            sources[layout.position(name.as_ref()).expect("the layout has every name")] = field;
        }
    }
    let mut values = try_vec(dims.checked_numel()?.saturating_mul(sources.len()))?;
    if !sources.is_empty() {
        for record in 0..dims.numel() {
            values.extend(sources.iter().map(|&field| value_of(record, field)));
        }
    }
    Ok(Struct::new(layout, dims, values).into())
}

/// The fields at `positions`, in that order.
fn select(records: &Struct, positions: &[usize]) -> Result<Value> {
    let names = positions.iter().map(|&position| &records.layout().names()[position]);
    build(names, records.dims().clone(), |record, k| records.record(record)[positions[k]].clone())
}

/// tf = isstruct (x)
///
/// True if `x` is a struct or a struct array.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isstruct(args: Args) -> Result<Value> {
    Ok(args[0].as_struct().is_some().into())
}

/// names = fieldnames (s)
///
/// List the fields of a struct, or the properties of an object, as a column of strings.
#[builtin(name = "fieldnames", name = "__fieldnames__", inputs = 1..=1, outputs = 1, leaf)]
fn fieldnames(vm: &mut Vm, args: Args) -> Result<Value> {
    if let Value::Object(_) = &args[0] {
        return vm.call_named("properties", args.values, 1);
    }
    let names = args.records(0)?.layout().names();
    Ok(Cell::column(names.iter().map(|name| Value::from(&**name)).collect()).into())
}

/// n = numfields (s)
///
/// Count the fields of the struct `s`.
#[builtin(inputs = 1..=1, outputs = 1)]
fn numfields(args: Args) -> Result<Value> {
    Ok(args.records(0)?.layout().width().into())
}

/// tf = isfield (s, name)
/// tf = isfield (s, names)
///
/// True if `s` is a struct with a field of that name. A cell array of names gives an array.
#[builtin(inputs = 2..=2, outputs = 1)]
fn isfield(args: Args) -> Result<Value> {
    let Some(records) = args[0].as_struct() else { return Ok(false.into()) };
    let has = |name: &Value| name.as_str().and_then(|n| records.layout().position(&n)).is_some();
    Ok(match &args[1] {
        Value::Cell(names) => names.map(has)?.into(),
        name => has(name).into(),
    })
}

/// A string, or a cell array of them.
fn field_names<'a>(args: Args<'a>, position: usize) -> Result<Vec<Cow<'a, str>>> {
    let argument = &args.values[position];
    let names = argument.as_cell().map_or(std::slice::from_ref(argument), |cell| cell);
    let names: Option<_> = names.iter().map(Value::as_str).collect();
    names.ok_or_else(|| args.must_be(position, "a string or a cell array of strings"))
}

/// t = rmfield (s, name)
/// t = rmfield (s, names)
///
/// Copy the struct `s` without the named fields, which it must have.
#[builtin(inputs = 2..=2, outputs = 1, leaf)]
fn rmfield(vm: &mut Vm, args: Args) -> Result<Value> {
    let records = args.records(0)?;
    if args[1].is_char() && args[1].as_text().is_none() {
        let names = vm.call_named("cellstr", &args[1..], 1)?;
        return rmfield(vm, Args { values: &[args[0].clone(), names], ..args });
    }
    let mut kept = vec![true; records.layout().width()];
    for name in field_names(args, 1)? {
        match records.layout().position(&name) {
            Some(position) if kept[position] => kept[position] = false,
            _ => return Err(args.error(format_args!("structure does not contain field {name}"))),
        }
    }
    select(records, &(0..kept.len()).filter(|&position| kept[position]).collect::<Vec<_>>())
}

/// [t, p] = orderfields (s)
/// [t, p] = orderfields (s, order)
///
/// Put the fields of `s` in alphabetical order, or in that of `order`: another struct, a cell
/// array of names or a permutation. `p` is the permutation that was applied.
#[builtin(inputs = 1..=2, outputs = 2)]
fn orderfields(args: Args) -> Result<Value> {
    let records = args.records(0)?;
    let layout = records.layout();
    let positions: Option<Vec<usize>> = match args.get(1) {
        None => {
            let mut positions: Vec<usize> = (0..layout.width()).collect();
            positions.sort_by_key(|&position| &layout.names()[position]);
            Some(positions)
        }
        Some(Value::Struct(model)) => {
            model.layout().names().iter().map(|name| layout.position(name)).collect()
        }
        Some(Value::Cell(_)) => {
            field_names(args, 1)?.iter().map(|name| layout.position(name)).collect()
        }
        Some(order) if order.class().is_numeric() => {
            let position = |&k: &f64| (k >= 1.0 && k.fract() == 0.0).then(|| k as usize - 1);
            order.to_array::<f64>()?.iter().map(position).collect()
        }
        Some(_) => return Err(args.must_be(1, "a struct, a cell array of names or a permutation")),
    };
    let is_permutation = |positions: &Vec<usize>| {
        let mut sorted = positions.clone();
        sorted.sort_unstable();
        sorted.into_iter().eq(0..layout.width())
    };
    let Some(positions) = positions.filter(is_permutation) else {
        return Err(args.error("the order must name each field of the struct once"));
    };
    let mut results = vec![select(records, &positions)?];
    if args.nargout > 1 {
        results.push(Array::column(positions.iter().map(|&k| k as f64 + 1.0).collect()).into());
    }
    Ok(Value::list(results))
}

/// c = struct2cell (s)
///
/// Collect the values of `s` in a cell array whose first dimension runs over the fields.
#[builtin(inputs = 1..=1, outputs = 1)]
fn struct2cell(args: Args) -> Result<Value> {
    let records = args.records(0)?;
    let extents = [&[records.layout().width()], &records.dims()[..]].concat();
    Ok(Cell::collect(Dims::new(&extents), records.values().iter().cloned())?.into())
}

/// s = cell2struct (c, names)
/// s = cell2struct (c, names, dim)
///
/// Make a struct array from `c`, whose dimension `dim` (by default 1) runs over the named fields.
#[builtin(inputs = 2..=3, outputs = 1)]
fn cell2struct(args: Args) -> Result<Value> {
    let (cell, names) = (args.cell(0)?, field_names(args, 1)?);
    if args.get(2).is_some_and(|dimension| !dimension.class().is_number_like()) {
        return Err(args.must_be(2, "a valid dimension"));
    }
    let axis = args.optional(2, Args::axis)?.unwrap_or(0);
    let (stride, width, _) = cell.dims().split_at_axis(axis);
    if width != names.len() {
        let count = names.len();
        let message = format!("number of fields ({count}) does not match the dimension ({width})");
        return Err(args.error(message));
    }
    let others = cell.dims().iter().enumerate().filter(|&(other, _)| other != axis);
    let dims = Dims::new(&others.map(|(_, &extent)| extent).collect::<Vec<_>>());
    build(names.iter(), dims, |record, field| {
        cell[record % stride + stride * (field + width * (record / stride))].clone()
    })
}
