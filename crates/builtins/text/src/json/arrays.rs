//! Which kind of array the members of a JSON array make.

use ottava_value::{Array, Class, Dims, Result, Struct, Value, try_vec};

pub(super) enum Item {
    Null,
    Plain(Value),
    Array(Value),
}

impl Item {
    pub fn into_value(self) -> Value {
        match self {
            Self::Null => Value::empty(),
            Self::Plain(value) | Self::Array(value) => value,
        }
    }
}

pub(super) fn combine(items: Vec<Item>) -> Result<Value> {
    let as_number = |item: &Item| match item {
        Item::Null => Some(f64::NAN),
        Item::Plain(Value::Double(real)) => Some(*real),
        _ => None,
    };
    if let Some(numbers) = items.iter().map(as_number).collect::<Option<Vec<_>>>() {
        return Ok(if numbers.is_empty() { Value::empty() } else { Array::column(numbers).into() });
    }
    let nested = items.iter().all(|item| matches!(item, Item::Array(_)));
    let plain =
        items.iter().all(|item| matches!(item, Item::Plain(Value::Bool(_) | Value::Struct(_))));
    let values: Vec<_> = items.into_iter().map(Item::into_value).collect();
    match nested || plain {
        true if values.iter().all(|value| agree(&values[0], value)) => stacked(&values),
        _ => Ok(Array::column(values).into()),
    }
}

fn agree(a: &Value, b: &Value) -> bool {
    let same_kind = match (a, b) {
        (Value::Struct(a), Value::Struct(b)) => a.layout().names() == b.layout().names(),
        _ => a.class().is_number_like() && b.class().is_number_like(),
    };
    same_kind && !a.is_empty() && a.dims() == b.dims()
}

/// Joins arrays of one size along a new first dimension.
fn stacked(values: &[Value]) -> Result<Value> {
    let dims = Dims::new(&[&[values.len()], &*values[0].dims()].concat());
    let (count, length) = (values.len(), dims.numel());
    if let Value::Struct(first) = &values[0] {
        let records: Vec<_> = values.iter().filter_map(Value::as_struct).collect();
        let mut fields = try_vec(length * first.layout().width())?;
        (0..length).for_each(|k| fields.extend_from_slice(records[k % count].record(k / count)));
        return Ok(Struct::new(first.layout().clone(), dims, fields).into());
    }
    let arrays = values.iter().map(Value::to_array::<f64>).collect::<Result<Vec<_>>>()?;
    let numbers =
        Value::from(Array::collect(dims, (0..length).map(|k| arrays[k % count][k / count]))?);
    match values.iter().all(|value| value.class() == Class::Logical) {
        true => numbers.to_class(Class::Logical),
        false => Ok(numbers),
    }
}
