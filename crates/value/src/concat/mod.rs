//! Joining arrays.

mod append;
mod literal;
mod shape;
mod vectors;

use std::borrow::Cow;
use std::rc::Rc;

pub use append::Append;
pub use literal::{cell_literal, matrix_literal};
use shape::Joint;
use smallvec::SmallVec;
pub use vectors::{extend_row, join_columns, join_rows};

use crate::display::type_name;
use crate::index::quoted;
use crate::sparse::joining;
use crate::sparse::operators::accepts;
use crate::{
    Char, Class, Dims, Element, ElementType, Error, Layout, Quote, Result, Struct, Value, bail,
    try_vec, with_element_type, with_entry_type,
};

/// As `horzcat`.
pub fn horizontal(values: &[Value]) -> Result<Value> {
    concatenate(Joint::forgiving(1), values)
}

/// As `vertcat`.
pub fn vertical(values: &[Value]) -> Result<Value> {
    concatenate(Joint::forgiving(0), values)
}

/// As `cat`, with `axis` counted from 0.
pub fn along(axis: usize, values: &[Value]) -> Result<Value> {
    concatenate(Joint::strict(axis), values)
}

fn concatenate(joint: Joint, values: &[Value]) -> Result<Value> {
    match values {
        [] => Ok(Value::empty()),
        [only] => Ok(only.clone()),
        _ => Kind::of(values)?.join(joint, values),
    }
}

/// What some values make when they are joined.
enum Kind {
    Dense(ElementType, Quote),
    Sparse(ElementType),
    Records(Rc<Layout>),
}

impl Kind {
    fn of(values: &[Value]) -> Result<Self> {
        if values.iter().any(|value| value.as_cell().is_some()) {
            return Ok(Self::Dense(ElementType::Cell, Quote::Single));
        }
        let Some(odd) = values.iter().find(|value| !value.class().is_number_like()) else {
            return Self::of_numbers(values);
        };
        let suits = |value: &&Value| {
            value.as_struct().is_some() || value.class().is_number_like() && value.is_empty()
        };
        if let Some(unfit) = values.iter().find(|value| !suits(value)) {
            return Err(cannot_join(odd, unfit));
        }
        let mut layouts = values.iter().filter_map(Value::as_struct).map(Struct::layout);
        Ok(Self::Records(
            layouts.find(|one| one.width() != 0).cloned().unwrap_or_else(Layout::empty),
        ))
    }

    fn of_numbers(values: &[Value]) -> Result<Self> {
        let weakness = |value: &&Value| match value.class() {
            Class::Char => 0,
            Class::Single => 2,
            Class::Double => 3,
            Class::Logical => 4,
            _ => 1,
        };
        let strongest = values.iter().min_by_key(weakness).unwrap_or(&Value::Double(0.0));
        let (class, complex) = (strongest.class(), values.iter().find(|value| value.is_complex()));
        if let Some(complex) = complex.filter(|_| !class.is_float()) {
            return Err(cannot_join(strongest, complex));
        }
        let double_quoted = values.iter().all(|value| value.quote() == Quote::Double);
        let quote = if double_quoted { Quote::Double } else { Quote::Single };
        let stored = ElementType::of(class, complex.is_some()).expect("numbers have a type");
        match values.iter().find(|value| value.is_sparse()) {
            Some(sparse) if !accepts(strongest) => Err(cannot_join(sparse, strongest)),
            Some(_) if class != Class::Char => Ok(Self::Sparse(stored)),
            _ => Ok(Self::Dense(stored, quote)),
        }
    }

    fn join(&self, joint: Joint, values: &[Value]) -> Result<Value> {
        let mut parts = SmallVec::<[Value; 8]>::new();
        for value in values {
            parts.extend(self.admit(value)?);
        }
        let dims = joint.joined_dims(&parts)?;
        let layers = dims.subscript_extent(joint.axis + 1, 0);
        match self {
            &Self::Sparse(stored) => {
                with_entry_type!(Some(stored), T => joining::join::<T>(joint.axis, &parts, &dims))
            }
            Self::Records(layout) => {
                let records = parts.iter().filter_map(Value::as_struct);
                let stores: Vec<_> = records.map(|one| Cow::Borrowed(one.values())).collect();
                let copy = |joined: &mut _, layer: &_| layout.routines().copy(joined, layer);
                Ok(Struct::new(layout.clone(), dims, interleave(&stores, layers, copy)?).into())
            }
            &Self::Dense(stored, quote) => with_element_type!(Some(stored),
                T => join_elements::<T>(&parts, dims, layers, quote),
                _ => unreachable!("every element type has an arm")),
        }
    }

    /// `value` as a part of the result, unless it is left out.
    fn admit(&self, value: &Value) -> Result<Option<Value>> {
        Ok(Some(match (self, value) {
            (Self::Dense(ElementType::Cell, _), Value::Cell(_)) => value.clone(),
            (Self::Dense(ElementType::Cell, _), _) => {
                if value.is_empty() && !matches!(value, Value::Object(_)) {
                    return Ok(None);
                }
                value.clone().wrap_scalar()
            }
            (Self::Dense(ElementType::Char, _), _) if !value.is_char() => {
                value.to_array::<f64>()?.map(|&code| Char(code as i64 as u8))?.into()
            }
            (Self::Dense(..) | Self::Sparse(_), _) => value.clone(),
            (Self::Records(layout), Value::Struct(records)) => match records.in_layout(layout)? {
                Some(records) => records.into(),
                None if records.layout().width() == 0 && value.is_empty() => return Ok(None),
                None => bail!("cat: field names mismatch in concatenating structs"),
            },
            (Self::Records(_), _) => return Ok(None),
        }))
    }
}

fn join_elements<T: Element>(
    parts: &[Value],
    dims: Dims,
    layers: usize,
    quote: Quote,
) -> Result<Value> {
    let mut stores = SmallVec::<[Cow<[T]>; 8]>::new();
    for part in parts {
        stores.push(part.to_elements()?);
    }
    quoted(dims, interleave(&stores, layers, Vec::extend_from_slice)?, quote)
}

/// Takes one layer from each store in turn.
fn interleave<T: Clone>(
    stores: &[Cow<[T]>],
    layers: usize,
    copy: impl Fn(&mut Vec<T>, &[T]),
) -> Result<Vec<T>> {
    let total = stores.iter().fold(0_usize, |total, store| total.saturating_add(store.len()));
    let mut joined = try_vec(total)?;
    if total == 0 {
        return Ok(joined);
    }
    let lengths: SmallVec<[usize; 8]> = stores.iter().map(|store| store.len() / layers).collect();
    for layer in 0..layers {
        for (store, &length) in stores.iter().zip(&lengths) {
            match length {
                1 => joined.push(store[layer].clone()),
                _ => copy(&mut joined, &store[layer * length..][..length]),
            }
        }
    }
    Ok(joined)
}

#[cold]
fn cannot_join(a: &Value, b: &Value) -> Error {
    let (a, b) = (type_name(a), type_name(b));
    Error::new(format!("concatenation operator not implemented for '{a}' by '{b}' operations"))
}
