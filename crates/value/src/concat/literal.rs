//! Matrices and cell arrays written out between brackets.

use super::{Joint, Kind};
use crate::index::quoted;
use crate::{Array, Char, Context, Dims, ElementType, Quote, Result, Value, bail};

/// `[a, b; c]`, where `row_lengths` says how many of `values` each row has.
pub fn matrix_literal(
    context: &mut dyn Context,
    values: &[Value],
    row_lengths: &[usize],
) -> Result<Value> {
    match values {
        [] => return Ok(Value::empty()),
        [only @ (Value::Function(_) | Value::Object(_))] => return Ok(only.clone()),
        _ => {}
    }
    if let Some(grid) = grid_of_doubles(values, row_lengths) {
        return Ok(grid?.into());
    }
    let kind = Kind::of(values)?;
    let is_text = matches!(kind, Kind::Dense(ElementType::Char, _));
    let all_text = is_text && values.iter().all(Value::is_char);
    if is_text && !all_text {
        context.warn("Octave:num-to-str", "implicit conversion from numeric to char")?;
    }
    if row_lengths.len() == 1 {
        return kind.join(Joint::bracketed(1), values);
    }
    let (mut rows, mut rest) = (Vec::with_capacity(row_lengths.len()), values);
    for &length in row_lengths {
        let (row, after) = rest.split_at(length);
        rows.push(kind.join(Joint::bracketed(1), row)?);
        rest = after;
    }
    match kind {
        Kind::Dense(_, quote) if all_text && rows.iter().all(|row| row.dims().rank() == 2) => {
            stack_text(&rows, quote)
        }
        _ => kind.join(Joint::bracketed(0), &rows),
    }
}

/// `{a, b; c, d}`
pub fn cell_literal(values: &[Value], row_lengths: &[usize]) -> Result<Value> {
    let mut lengths = row_lengths.iter().filter(|&&length| length != 0);
    let Some(&columns) = lengths.next() else { return Ok(Array::<Value>::empty().into()) };
    if lengths.any(|&length| length != columns) {
        bail!("number of columns must match");
    }
    Ok(by_columns(values, columns, Value::clone)?.into())
}

fn grid_of_doubles(values: &[Value], row_lengths: &[usize]) -> Option<Result<Array<f64>>> {
    let columns = *row_lengths.first()?;
    let is_grid = row_lengths.iter().all(|&length| length == columns)
        && values.iter().all(|value| matches!(value, Value::Double(_)));
    is_grid.then(|| by_columns(values, columns, |value| value.as_real().unwrap_or_default()))
}

/// `values` are listed row by row.
fn by_columns<T>(values: &[Value], columns: usize, read: impl Fn(&Value) -> T) -> Result<Array<T>> {
    let column = |column: usize| values[column..].iter().step_by(columns).map(&read);
    Array::collect(Dims::matrix(values.len() / columns, columns), (0..columns).flat_map(column))
}

/// Rows of text are padded with blanks to the longest. Empty ones count only after some text.
fn stack_text(blocks: &[Value], quote: Quote) -> Result<Value> {
    let first = blocks.iter().position(|block| !block.is_empty()).unwrap_or(blocks.len() - 1);
    let blocks = &blocks[first..];
    let rows = blocks.iter().fold(0_usize, |rows, block| rows.saturating_add(block.dims().rows()));
    let columns = blocks.iter().map(|block| block.dims().columns()).max().unwrap_or(0);
    let dims = Dims::matrix(rows, columns);
    let mut text = Array::filled(dims.clone(), Char(b' '))?.into_vec()?;
    let mut top = 0;
    for block in blocks {
        let height = block.dims().rows();
        for (column, part) in block.to_elements()?.chunks(height.max(1)).enumerate() {
            text[column * rows + top..][..height].copy_from_slice(part);
        }
        top += height;
    }
    quoted(dims, text, quote)
}
