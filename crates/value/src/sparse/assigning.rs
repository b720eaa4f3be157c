//! Storing into a sparse matrix.

use super::indexing::{Places, check_count};
use super::{Csc, Entry, SharedSparse};
use crate::assign::Plan;
use crate::index::Selection;
use crate::{Array, Complex64, Dims, ElementType, Result, Value, with_entry_type};

/// `stored` is the type of the entries afterwards.
pub(crate) fn store(
    stored: ElementType,
    base: &mut Value,
    plan: &Plan,
    value: &Value,
) -> Result<()> {
    check_count(plan.selections().len())?;
    let keeps_type = base.element_type() == Some(stored);
    if let Value::Sparse(matrix) = base
        && keeps_type
        && matrix.is_few(plan.count())
        && store_few(matrix, plan, &value.to_elements()?)?
    {
        return Ok(());
    }
    *base = with_entry_type!(Some(stored), T => store_many::<T>(base, plan, value)?.into());
    Ok(())
}

/// Declines if the matrix might become real, which only a look at all of it can tell.
fn store_few(matrix: &mut SharedSparse, plan: &Plan, values: &[Complex64]) -> Result<bool> {
    let height = plan.dims().rows();
    let for_each = |visit: &mut dyn FnMut(usize, usize, Complex64)| {
        let mut values = values.iter().cycle();
        let mut next = |row, column| visit(row, column, values.next().copied().unwrap_or_default());
        match plan.selections() {
            [rows, columns] => columns.iter().for_each(|j| rows.iter().for_each(|i| next(i, j))),
            linear => linear[0].iter().for_each(|k| next(k % height, k / height)),
        }
    };
    let mut may_become_real = false;
    if matrix.is_complex() && values.iter().all(|value| value.im == 0.0) {
        for_each(&mut |row, column, _| may_become_real |= matrix.get(row, column).im != 0.0);
    }
    if !may_become_real {
        matrix.prepare(plan.dims(), plan.count())?;
        for_each(&mut |row, column, value| matrix.set(row, column, value));
    }
    Ok(!may_become_real)
}

fn store_many<T: Entry>(base: &Value, plan: &Plan, value: &Value) -> Result<Csc<T>> {
    let (rows, columns) = (plan.dims().rows(), plan.dims().columns());
    let old = base.to_csc::<T>()?.resized(rows, columns)?;
    if plan.selections().len() == 1 {
        plan.dims().checked_numel()?;
    }
    match plan.selections() {
        [rows, columns] => replace(&old, rows, columns, value),
        [mask] if mask.iter().is_sorted_by(|a, b| a < b) => replace_in_order(&old, mask, value),
        linear => {
            let column = old.reshaped(rows * columns, 1)?;
            replace(&column, &linear[0], &Selection::all(1), value)?.reshaped(rows, columns)
        }
    }
}

/// For linear positions that ascend, as those of a mask do.
fn replace_in_order<T: Entry>(
    old: &Csc<T>,
    positions: &Selection,
    value: &Value,
) -> Result<Csc<T>> {
    let new = spread::<T>(value, positions.count(), 1)?;
    let mut result = Csc::with_room(old.rows, old.columns(), old.values.len() + new.values.len())?;
    let (mut places, mut given) =
        (positions.iter().enumerate().peekable(), new.column(0).peekable());
    for column in 0..old.columns() {
        let (top, mut kept) = (column * old.rows, old.column(column).peekable());
        while let Some((place, position)) =
            places.next_if(|&(_, position)| position < top + old.rows)
        {
            while let Some((row, value)) = kept.next_if(|&(row, _)| row <= position - top) {
                if row != position - top {
                    result.push(row, value);
                }
            }
            if let Some((_, value)) = given.next_if(|&(row, _)| row == place) {
                result.push(position - top, value);
            }
        }
        kept.for_each(|(row, value)| result.push(row, value));
        result.end_column();
    }
    Ok(result)
}

fn replace<T: Entry>(
    old: &Csc<T>,
    rows: &Selection,
    columns: &Selection,
    value: &Value,
) -> Result<Csc<T>> {
    let new = spread::<T>(value, rows.count(), columns.count())?;
    let (row_places, column_places) = (Places::of(rows)?, Places::of(columns)?);
    let mut result = Csc::with_room(old.rows, old.columns(), old.values.len() + new.values.len())?;
    let mut entries = Vec::new();
    for column in 0..old.columns() {
        entries.clear();
        entries.extend(old.column(column));
        // Where a subscript repeats, its last occurrence wins.
        if let Some(source) = column_places.of_position(column).last() {
            entries.retain(|&(row, _)| row_places.of_position(row).next().is_none());
            entries.extend(new.column(source).filter_map(|(place, value)| {
                let row = rows.position(place);
                (row_places.of_position(row).last() == Some(place)).then_some((row, value))
            }));
            entries.sort_by_key(|entry| entry.0);
        }
        entries.iter().for_each(|&(row, value)| result.push(row, value));
        result.end_column();
    }
    Ok(result)
}

/// `value` in the given shape, repeated if it is a scalar.
fn spread<T: Entry>(value: &Value, rows: usize, columns: usize) -> Result<Csc<T>> {
    if !value.is_scalar() {
        return value.to_csc::<T>()?.reshaped(rows, columns);
    }
    match value.to_elements::<T>()?[0] {
        only if only.is_nonzero() => {
            Csc::from_dense(rows, columns, &Array::filled(Dims::matrix(rows, columns), only)?)
        }
        _ => Csc::zeros(rows, columns),
    }
}
