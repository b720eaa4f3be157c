//! `base(subscripts)`

mod complaint;
mod region;
mod selection;
mod short;
mod special;

use smallvec::SmallVec;

pub(crate) use complaint::out_of_bound;
pub use region::Region;
pub use selection::{Selection, is_colon};
pub use short::{read_short, write_short};

use crate::display::type_name;
use crate::{
    Array, Dims, Element, Error, Quote, Result, Struct, Value, sparse, try_vec, with_element_type,
};

/// One parsed subscript for each axis.
pub type Selections = SmallVec<[Selection; 2]>;

/// For arrays of every kind, cells and structs included.
pub fn paren(base: &Value, subscripts: &[Value]) -> Result<Value> {
    if subscripts.is_empty() {
        return Ok(base.clone());
    }
    if base.is_sparse() {
        sparse::indexing::check_count(subscripts.len())?;
    }
    let dims = base.dims();
    if let Some(position) = single_position(&dims, subscripts) {
        return element(base, position);
    }
    let selections = parse_within(&dims, subscripts)?;
    match special::select(base, &selections) {
        Some(structured) => structured,
        None => select(base, &selections),
    }
}

/// The element that scalar subscripts within bounds name, counted from 0.
#[inline]
pub fn single_position(dims: &Dims, subscripts: &[Value]) -> Option<usize> {
    let (mut position, mut stride) = (0_usize, 1_usize);
    for (axis, subscript) in subscripts.iter().enumerate() {
        let &Value::Double(real) = subscript else { return None };
        let extent = dims.subscript_extent(axis, subscripts.len());
        let offset = selection::position_of(real).filter(|&offset| offset < extent)?;
        position = position.checked_add(offset.checked_mul(stride)?)?;
        stride = stride.saturating_mul(extent);
    }
    (!subscripts.is_empty()).then_some(position)
}

/// Parses the subscripts of an array of size `dims`. They may reach past its end.
pub fn parse(dims: &Dims, subscripts: &[Value]) -> Result<Selections> {
    let mut selections = Selections::new();
    for (axis, subscript) in subscripts.iter().enumerate() {
        let extent = dims.subscript_extent(axis, subscripts.len());
        selections.push(Selection::parse_at(subscript, extent, axis, subscripts.len())?);
    }
    Ok(selections)
}

/// As [`parse`], but every subscript must be within bounds.
pub fn parse_within(dims: &Dims, subscripts: &[Value]) -> Result<Selections> {
    let selections = parse(dims, subscripts)?;
    for (axis, selection) in selections.iter().enumerate() {
        if selection.end() > dims.subscript_extent(axis, selections.len()) {
            return Err(out_of_bound(selection.end(), axis, selections.len(), dims));
        }
    }
    Ok(selections)
}

/// The size of what `selections` take from an array of size `dims`.
pub fn selected_dims(dims: &Dims, selections: &[Selection]) -> Dims {
    let [only] = selections else {
        return Dims::new(&selections.iter().map(Selection::count).collect::<SmallVec<[_; 4]>>());
    };
    match long_axis(dims) {
        Some(axis) if !only.is_colon() && long_axis(only.shape()).is_some() => {
            dims.with_extent(axis, only.count())
        }
        _ => only.shape().clone(),
    }
}

/// The one axis whose extent is not 1, if there is just one.
fn long_axis(dims: &Dims) -> Option<usize> {
    let mut long = (0..dims.rank()).filter(|&axis| dims[axis] != 1);
    long.next().filter(|_| long.next().is_none())
}

/// As [`paren`], for parsed subscripts that are within bounds.
pub fn select(base: &Value, selections: &[Selection]) -> Result<Value> {
    if let Value::Sparse(matrix) = base {
        return sparse::indexing::select(matrix, selections);
    }
    let (old, new) = (base.dims(), selected_dims(&base.dims(), selections));
    let is_stored = !matches!(base, Value::Range(_) | Value::Diagonal(_) | Value::Permutation(_));
    if old == new && is_stored && !base.is_complex() && selections.iter().all(Selection::is_colon) {
        return Ok(base.clone());
    }
    take(base, &Region::new(&old, selections), new)
}

/// The array of size `dims` that holds the elements at `positions`, which count from 0 and must
/// be within bounds.
pub fn gather(base: &Value, positions: Vec<usize>, dims: Dims) -> Result<Value> {
    take(base, &Region::new(&base.dims(), &[Selection::list(positions)]), dims)
}

/// `base(position + 1)`, which must be within bounds.
pub fn element(base: &Value, position: usize) -> Result<Value> {
    Ok(match base {
        Value::CharArray(text) => Value::Char(text[position], text.quote()),
        Value::Range(range) => Value::Double(range.element(position)),
        Value::Struct(records) => {
            let values = records.record(position).to_vec();
            Struct::new(records.layout().clone(), Dims::SCALAR, values).into()
        }
        Value::Diagonal(matrix) => special::diagonal_element(matrix, position)?,
        Value::Permutation(matrix) => {
            let (row, column) = (position % matrix.order(), position / matrix.order());
            Value::Double(f64::from(matrix.rows[column] == row))
        }
        _ if !base.is_counted() => base.clone(),
        _ => with_element_type!(base.element_type(),
            T => match base.elements::<T>() {
                Some(elements) => T::clone(&elements[position]).wrap_scalar(),
                None => gather(base, vec![position], Dims::SCALAR)?,
            },
            _ => base.clone()),
    })
}

/// The elements of `region`, as an array of size `dims`.
pub(crate) fn take(base: &Value, region: &Region, dims: Dims) -> Result<Value> {
    match base {
        Value::Range(range) => {
            let mut elements = try_vec(dims.numel())?;
            region.for_each_position(&mut |position| elements.push(range.element(position)));
            Ok(Array::new(dims, elements).into())
        }
        Value::Struct(records) => {
            let values = region.gather_records(records)?;
            Ok(Struct::new(records.layout().clone(), dims, values).into())
        }
        Value::Sparse(matrix) => sparse::indexing::take(matrix, region, &dims),
        Value::Diagonal(_) | Value::Permutation(_) => {
            let part = take(&base.to_sparse()?, region, dims.clone())?.to_class(base.class())?;
            take(&part, &Region::new(&dims, &[Selection::all(dims.numel())]), dims)
        }
        _ => with_element_type!(base.element_type(),
            T => {
                let elements = base.elements::<T>().expect("a dense value stores its elements");
                quoted(dims, region.gather(elements)?, base.quote())
            },
            _ => Err(cannot_index(base, '('))),
    }
}

pub(crate) fn quoted<T: Element>(dims: Dims, elements: Vec<T>, quote: Quote) -> Result<Value> {
    Ok(Array::new(dims, elements).with_quote(quote)?.into())
}

#[cold]
pub(crate) fn cannot_index(base: &Value, bracket: char) -> Error {
    let kind = if base.as_struct().is_some() { "struct".into() } else { type_name(base) };
    Error::new(format!("{kind} cannot be indexed with {bracket}"))
}
