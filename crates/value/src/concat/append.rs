//! `x = [x, more]`, in the storage of `x`, so that a loop of them takes linear time.

use std::rc::Rc;

use crate::{Array, Dims, Element, Error, Quote, Result, Struct, Value, with_element_type};

/// A concatenation that only adds elements after those of its first part.
pub struct Append {
    dims: Dims,
}

impl Append {
    /// The arguments are those of [`super::matrix_literal`].
    pub fn of(values: &[Value], row_lengths: &[usize]) -> Option<Self> {
        let (first, rest) = values.split_first()?;
        let (old, stored) = (first.dims(), first.element_type());
        let axis = match row_lengths {
            [_] => 1,
            _ if old.is_column() && row_lengths.iter().all(|&length| length == 1) => 0,
            _ => return None,
        };
        let mut extent = 0;
        for value in values {
            let dims = value.dims();
            let is_alike = match (first, value) {
                (Value::Struct(a), Value::Struct(b)) => Rc::ptr_eq(a.layout(), b.layout()),
                _ => with_element_type!(stored, T => value.elements::<T>().is_some(), _ => false),
            };
            if !is_alike || dims.rank() != 2 || dims[1 - axis] != old[1 - axis] {
                return None;
            }
            extent = dims[axis].checked_add(extent)?;
        }
        let keeps_quote =
            first.quote() == Quote::Single || rest.iter().all(|part| part.quote() == Quote::Double);
        let is_worthwhile =
            first.numel() > 1 && !stored.is_some_and(|stored| stored.is_complex()) && keeps_quote;
        is_worthwhile.then(|| Self { dims: old.with_extent(axis, extent) })
    }

    /// On an error `first` is unchanged.
    pub fn apply(self, first: &mut Value, rest: &[Value]) -> Result<()> {
        if let Value::Struct(records) = first {
            return self.extend_records(records, rest);
        }
        with_element_type!(first.element_type(),
            T => self.extend(T::stored_array_mut(first).expect("it holds several"), rest),
            _ => unreachable!("its type was checked"))
    }

    fn extend_records(self, records: &mut Struct, rest: &[Value]) -> Result<()> {
        let (layout, parts) = (records.layout().clone(), rest.iter().filter_map(Value::as_struct));
        let length = self.dims.checked_numel()?.saturating_mul(layout.width());
        records.edit(|dims, values| {
            values.try_reserve(length - values.len()).map_err(|_| Error::out_of_memory())?;
            parts.for_each(|part| layout.routines().copy(values, part.values()));
            *dims = self.dims;
            Ok(())
        })?
    }

    fn extend<T: Element>(self, array: &mut Array<T>, rest: &[Value]) -> Result<()> {
        array.edit(|dims, elements| {
            let more = self.dims.numel() - elements.len();
            elements.try_reserve(more).map_err(|_| Error::out_of_memory())?;
            rest.iter().flat_map(Value::elements).for_each(|part| elements.extend_from_slice(part));
            *dims = self.dims;
            Ok(())
        })?
    }
}
