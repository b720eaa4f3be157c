//! Vectors of text, or of doubles, joined end to end: most of the concatenations that loops make.

use crate::{Array, Char, Dims, Element, Quote, Value};

/// `[parts...]`, if they are all rows of text or all rows of doubles, and not all empty.
#[inline]
pub fn join_rows<'a>(parts: impl Iterator<Item = &'a Value> + Clone) -> Option<Value> {
    match parts.clone().next()? {
        Value::Char(..) | Value::CharArray(_) => join::<Char>(parts),
        _ => join::<f64>(parts),
    }
}

/// `[parts; ...]`, if they are all columns of doubles, and not all empty.
#[inline]
pub fn join_columns<'a>(parts: impl Iterator<Item = &'a Value> + Clone) -> Option<Value> {
    let (length, _) =
        measure::<f64>(parts.clone(), Dims::is_column).filter(|&(length, _)| length > 0)?;
    Some(
        Array::build(&Dims::column(length), |elements| append::<f64>(elements, parts)).ok()?.into(),
    )
}

/// `row = [row, parts...]` in place, on the same terms and if `row` has no other owner. Otherwise
/// it changes nothing.
#[inline]
pub fn extend_row<'a>(
    row: &mut Value,
    parts: impl Iterator<Item = &'a Value> + Clone,
) -> Option<()> {
    match row {
        Value::CharArray(text) => extend(text, parts),
        Value::DoubleArray(reals) => extend(reals, parts),
        _ => None,
    }
}

#[inline]
fn join<'a, T: Element + Copy>(parts: impl Iterator<Item = &'a Value> + Clone) -> Option<Value> {
    let (length, quote) =
        measure::<T>(parts.clone(), Dims::is_row).filter(|&(length, _)| length > 0)?;
    let row = Array::build(&Dims::row(length), |elements| append::<T>(elements, parts)).ok()?;
    Some(row.with_quote(quote).ok()?.into())
}

#[inline]
fn extend<'a, T: Element + Copy>(
    row: &mut Array<T>,
    parts: impl Iterator<Item = &'a Value> + Clone,
) -> Option<()> {
    let (more, quote) = measure::<T>(parts.clone(), Dims::is_row)?;
    let keeps_quote = row.quote() == Quote::Single || quote == Quote::Double;
    if !keeps_quote || row.len() < 2 || !row.dims().is_row() || row.get_unique().is_none() {
        return None;
    }
    let grow = |dims: &mut Dims, elements: &mut Vec<T>| {
        elements.try_reserve(more).ok()?;
        append(elements, parts);
        dims.leading[1] = elements.len();
        Some(())
    };
    row.edit(grow).ok()?
}

/// The number of elements, and the quote that they would get.
#[inline]
fn measure<'a, T: Element>(
    parts: impl Iterator<Item = &'a Value>,
    lies_along: impl Fn(&Dims) -> bool,
) -> Option<(usize, Quote)> {
    let (mut length, mut quote) = (0_usize, Quote::Double);
    for part in parts {
        let dims = T::stored_array(part).map(Array::dims);
        if dims.is_some_and(|dims| !lies_along(dims) && !dims.is(0, 0)) {
            return None;
        }
        length = length.checked_add(part.elements::<T>()?.len())?;
        if part.quote() == Quote::Single {
            quote = Quote::Single;
        }
    }
    Some((length, quote))
}

#[inline]
fn append<'a, T: Element + Copy>(elements: &mut Vec<T>, parts: impl Iterator<Item = &'a Value>) {
    for part in parts {
        match part.elements::<T>().unwrap_or_default() {
            few if few.len() <= 4 => few.iter().for_each(|&element| elements.push(element)),
            several => elements.extend_from_slice(several),
        }
    }
}
