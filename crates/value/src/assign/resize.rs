//! Changing the size of an array while each element keeps its subscripts.

use crate::index::{Region, Selection, Selections};
use crate::{
    Array, Dims, Element, Error, Result, Struct, Value, bail, routines, try_vec, with_csc,
    with_element_type,
};

/// Cuts `value` or pads it to `dims`, with zeros or for containers with empty matrices.
pub fn resize(value: &Value, dims: &Dims) -> Result<Value> {
    if let Value::Struct(records) = value {
        let mut records = records.clone();
        resize_records(&mut records, dims)?;
        return Ok(records.into());
    }
    if let Value::Sparse(matrix) = value {
        let &[rows, columns] = &**dims else { bail!("a sparse matrix has only two dimensions") };
        return Ok(with_csc!(&**matrix, csc => csc.resized(rows, columns)?.into()));
    }
    with_element_type!(value.element_type(),
        T => {
            let mut array = value.to_array::<T>()?;
            resize_array(&mut array, dims)?;
            Ok(array.into())
        },
        _ => Err(value.not_a("resizable array")))
}

pub(crate) fn resize_array<T: Element>(array: &mut Array<T>, new: &Dims) -> Result<()> {
    if array.dims() == new {
        return Ok(());
    }
    let (old, length) = (array.dims(), new.checked_numel()?);
    if length == 0 || array.is_empty() || keeps_positions(old, new) {
        return array.edit(|dims, elements| {
            make_room(elements, length)?;
            elements.resize(length, T::padding());
            dims.clone_from(new);
            Ok(())
        })?;
    }
    let (mut moved, common) = (try_vec(length)?, common_corner(old, new));
    moved.resize(length, T::padding());
    let (from, to) = (Region::new(old, &common), Region::new(new, &common));
    if from.count() == array.len() {
        to.scatter(&mut moved, array);
    } else {
        to.scatter(&mut moved, &from.gather(array)?);
    }
    *array = Array::new(new.clone(), moved).with_quote(array.quote())?;
    Ok(())
}

pub(crate) fn resize_records(records: &mut Struct, new: &Dims) -> Result<()> {
    if records.dims() == new {
        return Ok(());
    }
    let (old, layout) = (records.dims(), records.layout().clone());
    let length = new.checked_numel()?.saturating_mul(layout.width());
    if length == 0 || records.values().is_empty() || keeps_positions(old, new) {
        return records.edit(|dims, values| {
            make_room(values, length)?;
            match length.checked_sub(values.len()) {
                Some(more) => routines::fill(values, &[Value::empty()], more),
                None => layout.routines().finalise(values, length..values.len()),
            }
            dims.clone_from(new);
            Ok(())
        })?;
    }
    let (mut moved, common) =
        (Struct::padded(layout.clone(), new.clone())?, common_corner(old, new));
    let (from, to) = (Region::new(old, &common), Region::new(new, &common));
    let kept = match from.count() == records.numel() {
        true => records.clone(),
        false => Struct::new(layout, Dims::row(from.count()), from.gather_records(records)?),
    };
    to.scatter_records(moved.make_mut()?, &kept);
    *records = moved;
    Ok(())
}

/// Spare room makes repeated growth cheap, but is not worth failing for.
fn make_room<T>(elements: &mut Vec<T>, length: usize) -> Result<()> {
    let more = length.saturating_sub(elements.len());
    let reserved = elements.try_reserve(more).or_else(|_| elements.try_reserve_exact(more));
    reserved.map_err(|_| Error::out_of_memory())
}

/// Whether the elements that both sizes hold lie at the same linear positions in each.
fn keeps_positions(old: &Dims, new: &Dims) -> bool {
    let mut axes = 0..old.rank().max(new.rank());
    axes.find(|&axis| old.extent(axis) != new.extent(axis));
    axes.all(|axis| old.extent(axis) == 1 && new.extent(axis) == 1)
}

fn common_corner(old: &Dims, new: &Dims) -> Selections {
    let axes = 0..old.rank().max(new.rank());
    axes.map(|axis| Selection::span(0, old.extent(axis).min(new.extent(axis)))).collect()
}
