//! Parts of a sparse matrix.

use std::ops::Range;

use super::{Csc, Entry, SharedSparse};
use crate::index::{Region, Selection, selected_dims};
use crate::{Dims, Number, Result, Value, bail, try_vec, with_csc, with_entry_type};

pub(crate) fn check_count(subscripts: usize) -> Result<()> {
    if subscripts > 2 {
        bail!("sparse indexing needs 1 or 2 indices");
    }
    Ok(())
}

pub(crate) fn select(matrix: &SharedSparse, selections: &[Selection]) -> Result<Value> {
    check_count(selections.len())?;
    let (old, new) = (matrix.dims(), selected_dims(&matrix.dims(), selections));
    let one_by_one = || take(matrix, &Region::new(&old, selections), &new);
    if matrix.is_draft() && matrix.is_few(new.numel()) {
        return one_by_one();
    }
    let single = Selection::all(1);
    with_csc!(&**matrix, csc => Ok(match selections {
        [rows, columns] => block(csc, rows, columns)?,
        [all] if all.is_colon() => csc.reshaped(all.count(), 1)?,
        [rows] if old.is_column() && new.is_column() => block(csc, rows, &single)?,
        [columns] if old.is_row() && new.is_row() => block(csc, &single, columns)?,
        _ => return one_by_one(),
    }
    .into()))
}

/// The elements of `region`, as a matrix of size `dims`.
pub(crate) fn take(matrix: &SharedSparse, region: &Region, dims: &Dims) -> Result<Value> {
    let (rows, columns, height) = (dims.rows(), dims.subscript_extent(1, 2), matrix.dims().rows());
    let stored = crate::ElementType::of(matrix.class(), matrix.is_complex());
    with_entry_type!(stored, T => {
        let (mut taken, mut count) = (Csc::<T>::with_room(rows, columns, 0)?, 0);
        region.for_each_position(&mut |position| {
            taken.end_columns_until(count / rows);
            taken.push(count % rows, matrix.get(position % height, position / height).cast());
            count += 1;
        });
        taken.end_columns_until(columns);
        Ok(taken.into())
    })
}

fn block<T: Entry>(csc: &Csc<T>, rows: &Selection, columns: &Selection) -> Result<Csc<T>> {
    let mut part = Csc::with_room(rows.count(), columns.count(), 0)?;
    if let Some(places) = places_of_distinct(rows, csc.rows) {
        return permuted_block(csc, &places, part, columns);
    }
    if let Some(span) = rows.as_span() {
        return band(csc, span, part, columns);
    }
    let (places, mut found) = (Places::of(rows)?, Vec::new());
    for column in columns.iter() {
        let span = csc.span(column);
        found.clear();
        if rows.count() < span.len() / 8 {
            found.extend(rows.iter().map(|row| csc.get(row, column)).enumerate());
        } else {
            for (row, value) in csc.column(column) {
                found.extend(places.of_position(row).map(|place| (place, value)));
            }
            found.sort_unstable_by_key(|entry| entry.0);
        }
        part.reserve(found.len())?;
        found.iter().for_each(|&(row, value)| part.push(row, value));
        part.end_column();
    }
    Ok(part)
}

fn band<T: Entry>(
    csc: &Csc<T>,
    rows: Range<usize>,
    mut part: Csc<T>,
    columns: &Selection,
) -> Result<Csc<T>> {
    for span in columns.iter().map(|column| csc.span(column)) {
        let stored = &csc.row_indices[span.clone()];
        if stored.first().is_some_and(|&first| first < rows.end)
            && stored.last() >= Some(&rows.start)
        {
            let [start, end] =
                [rows.start, rows.end].map(|bound| stored.partition_point(|&row| row < bound));
            part.reserve(end - start)?;
            part.row_indices.extend(stored[start..end].iter().map(|row| row - rows.start));
            part.values.extend_from_slice(&csc.values[span][start..end]);
        }
        part.end_column();
    }
    Ok(part)
}

/// For a list that takes much of the extent, and nothing twice, where each position is in it.
fn places_of_distinct(selection: &Selection, extent: usize) -> Option<Vec<u32>> {
    if selection.as_span().is_some()
        || selection.count() < extent / 4
        || extent >= u32::MAX as usize
    {
        return None;
    }
    let mut places = vec![u32::MAX; extent];
    let is_distinct = selection
        .iter()
        .zip(0..)
        .all(|(position, place)| std::mem::replace(&mut places[position], place) == u32::MAX);
    is_distinct.then_some(places)
}

fn permuted_block<T: Entry>(
    csc: &Csc<T>,
    places: &[u32],
    mut part: Csc<T>,
    columns: &Selection,
) -> Result<Csc<T>> {
    part.reserve(columns.iter().map(|column| csc.span(column).len()).sum())?;
    let mut found = Vec::new();
    for column in columns.iter() {
        found.clear();
        found.extend(csc.column(column).map(|(row, value)| (places[row], value)));
        found.sort_unstable_by_key(|entry| entry.0);
        found
            .iter()
            .take_while(|entry| entry.0 != u32::MAX)
            .for_each(|&(row, value)| part.push(row as usize, value));
        part.end_column();
    }
    Ok(part)
}

/// A subscript turned round: where in it each position occurs.
pub(super) enum Places {
    Span(Range<usize>),
    /// `(position, place)`, ascending.
    Sorted(Vec<(usize, usize)>),
}

impl Places {
    pub(super) fn of(selection: &Selection) -> Result<Self> {
        if let Some(span) = selection.as_span() {
            return Ok(Self::Span(span));
        }
        let mut pairs = try_vec(selection.count())?;
        pairs.extend(selection.iter().zip(0..));
        pairs.sort_unstable();
        Ok(Self::Sorted(pairs))
    }

    /// In ascending order.
    pub(super) fn of_position(&self, position: usize) -> impl Iterator<Item = usize> {
        let (within_span, pairs) = match self {
            Self::Span(span) => (span.contains(&position).then(|| position - span.start), &[][..]),
            Self::Sorted(pairs) => {
                // In a permutation, the commonest list, each position is at its own place.
                let is_first = |at: usize| {
                    pairs.get(at).is_some_and(|pair| pair.0 == position)
                        && (at == 0 || pairs[at - 1].0 < position)
                };
                let search = || pairs.partition_point(|pair| pair.0 < position);
                (None, &pairs[if is_first(position) { position } else { search() }..])
            }
        };
        let listed = pairs.iter().take_while(move |pair| pair.0 == position).map(|pair| pair.1);
        within_span.into_iter().chain(listed)
    }
}
