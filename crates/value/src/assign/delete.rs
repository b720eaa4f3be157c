//! `base(subscripts) = []`

use std::ops::Range;

use crate::index::{self, Region, Selection, Selections};
use crate::{Dims, Element, Error, Result, Value, bail, with_element_type};

/// On an error `base` is unchanged.
pub fn delete(base: &mut Value, subscripts: &[Value]) -> Result<()> {
    if matches!(base, Value::Function(_)) {
        return Err(super::not_an_array(base));
    }
    let dims = base.dims();
    let selections = index::parse(&dims, subscripts)?;
    match &*selections {
        [] => bail!("invalid empty index list"),
        [only] => delete_elements(base, &dims, only),
        _ => match axis_to_cut(&dims, &selections)? {
            Some(axis) => delete_slices(base, &dims, axis, &selections[axis]),
            None => Ok(()),
        },
    }
}

/// The axis of the one subscript that is no colon. `None` if nothing is selected.
fn axis_to_cut(dims: &Dims, selections: &[Selection]) -> Result<Option<usize>> {
    let mut given = (0..selections.len()).filter(|&axis| !selections[axis].is_colon());
    let (first, None) = (given.next(), given.next()) else {
        let partial = |&(axis, one): &(usize, &Selection)| !one.is_whole(dims.extent(axis));
        if selections.iter().enumerate().filter(partial).take(2).any(|(_, one)| one.count() == 0) {
            return Ok(None);
        }
        bail!("a null assignment can only have one non-colon index");
    };
    Ok(Some(first.unwrap_or(0)))
}

fn delete_elements(base: &mut Value, dims: &Dims, doomed: &Selection) -> Result<()> {
    let count = dims.numel();
    check_bound("A(I)", doomed, count)?;
    if doomed.is_colon() && base.is_defined() {
        *base = index::gather(base, Vec::new(), Dims::EMPTY)?;
        return Ok(());
    }
    if doomed.count() == 0 {
        return Ok(());
    }
    let is_column = match doomed.as_span() {
        Some(_) => dims.is_column() && count != 1,
        None => !dims.is_row() || count == 1,
    };
    let shape = if is_column { Dims::column } else { Dims::row };
    if let Some(span) = doomed.as_span()
        && cut_in_place(base, span, &shape(count - doomed.count()))?
    {
        return Ok(());
    }
    let kept = [doomed.complement(count)?];
    *base = index::take(base, &Region::new(dims, &kept), shape(kept[0].count()))?;
    Ok(())
}

fn delete_slices(base: &mut Value, dims: &Dims, axis: usize, doomed: &Selection) -> Result<()> {
    let (before, extent, after) = dims.split_at_axis(axis);
    check_bound("A(..,I,..)", doomed, extent)?;
    if doomed.count() == 0 {
        return Ok(());
    }
    if let (Some(span), 1) = (doomed.as_span(), after) {
        let smaller = dims.with_extent(axis, extent - span.len());
        if cut_in_place(base, span.start * before..span.end * before, &smaller)? {
            return Ok(());
        }
    }
    let whole = (0..dims.rank().max(axis + 1)).map(|axis| Selection::all(dims.extent(axis)));
    let mut kept: Selections = whole.collect();
    kept[axis] = doomed.complement(extent)?;
    *base = index::select(base, &kept)?;
    Ok(())
}

fn check_bound(form: &str, doomed: &Selection, extent: usize) -> Result<(), Error> {
    if doomed.end() > extent {
        bail!(
            id = "Octave:index-out-of-bounds",
            "{form} = []: index out of bounds: value {} out of bound {extent}",
            doomed.end()
        );
    }
    Ok(())
}

/// Closes a gap in the storage of `base`, so that popping a stack takes constant time.
fn cut_in_place(base: &mut Value, gap: Range<usize>, smaller: &Dims) -> Result<bool> {
    fn settle<T>(dims: &mut Dims, elements: &mut Vec<T>, smaller: &Dims) {
        if elements.len() < elements.capacity() / 4 {
            elements.shrink_to(elements.len() * 2);
        }
        dims.clone_from(smaller);
    }
    if let Value::Struct(records) = base {
        let layout = records.layout().clone();
        let gap = gap.start * layout.width()..gap.end * layout.width();
        records.edit(|dims, values| {
            layout.routines().finalise(values, gap);
            settle(dims, values, smaller);
        })?;
        return Ok(true);
    }
    with_element_type!(base.element_type(),
        T => {
            let Some(array) = T::stored_array_mut(base) else { return Ok(false) };
            array.edit(|dims, elements| {
                elements.drain(gap);
                settle(dims, elements, smaller);
            })?;
            *base = array.clone().into();
            Ok(true)
        },
        _ => Ok(false))
}
