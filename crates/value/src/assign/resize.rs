//! Changing the size of an array while each element keeps its subscripts.

use crate::index::{Region, Selection, Selections};
use crate::{
    Array, Dims, Element, Error, Result, Struct, Value, bail, try_vec, with_csc, with_element_type,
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
    array.edit(|dims, elements| resize_storage(dims, elements, 1, new))?
}

pub(crate) fn resize_records(records: &mut Struct, new: &Dims) -> Result<()> {
    if records.dims() == new {
        return Ok(());
    }
    let width = records.layout().width();
    records.edit(|dims, values| resize_storage(dims, values, width, new))?
}

fn resize_storage<T: Element>(
    dims: &mut Dims,
    elements: &mut Vec<T>,
    width: usize,
    new: &Dims,
) -> Result<()> {
    let length = new.checked_numel()?.saturating_mul(width);
    if length == 0 || elements.is_empty() || keeps_positions(dims, new) {
        let more = length.saturating_sub(elements.len());
        // Spare room makes repeated growth cheap, but is not worth failing for.
        let reserved = elements.try_reserve(more).or_else(|_| elements.try_reserve_exact(more));
        reserved.map_err(|_| Error::out_of_memory())?;
        elements.resize(length, T::padding());
    } else {
        let mut moved = try_vec(length)?;
        moved.resize(length, T::padding());
        let common = common_corner(dims, new);
        let (from, to) = (Region::new(dims, &common), Region::new(new, &common));
        if from.count() == dims.numel() {
            to.scatter(&mut moved, elements, width);
        } else {
            to.scatter(&mut moved, &from.gather(elements, width)?, width);
        }
        *elements = moved;
    }
    dims.clone_from(new);
    Ok(())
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
