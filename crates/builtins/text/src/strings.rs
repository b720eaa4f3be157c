//! Between char arrays and bytes.

use std::borrow::Cow;

use ottava_value::{Array, Cell, Char, Dims, Error, Quote, Result, Value, try_vec};
use ottava_vm::Args;

/// A row of text, which is 1-by-0 if it is empty.
pub(crate) fn quoted_row(bytes: Vec<u8>, quote: Quote) -> Value {
    let row = Array::row(bytes.into_iter().map(Char).collect());
    row.with_quote(quote).expect("a new array needs no copy").into()
}

/// As [`Value::text`], without a copy.
pub(crate) fn owned_text(bytes: Vec<u8>) -> Value {
    if bytes.is_empty() { "".into() } else { Value::text_row(bytes) }
}

#[inline]
pub(crate) fn append(text: &mut Vec<u8>, bytes: &[u8]) -> Result<()> {
    text.try_reserve(bytes.len()).map_err(|_| Error::out_of_memory())?;
    text.extend_from_slice(bytes);
    Ok(())
}

/// The rows of a char array, with its pages side by side; of anything else, none.
pub(crate) fn rows(value: &Value) -> impl ExactSizeIterator<Item = Cow<'_, [u8]>> {
    let (bytes, count) = value.bytes().map_or((&[][..], 0), |bytes| (bytes, value.dims().rows()));
    (0..count).map(move |row| match count {
        1 => bytes.into(),
        _ => bytes.iter().skip(row).step_by(count).copied().collect(),
    })
}

/// What stands for a char array where one string is needed.
#[inline]
pub(crate) fn first_row(value: &Value) -> Option<Cow<'_, [u8]>> {
    match value.as_text() {
        Some(text) => Some(text.into()),
        None => rows(value).next(),
    }
}

/// [`first_row`], where numbers are taken for character codes.
pub(crate) fn coerced<'a>(args: Args, value: &'a Value) -> Result<Cow<'a, [u8]>> {
    if let Some(text) = first_row(value) {
        return Ok(text);
    }
    if !value.class().is_number_like() {
        return Err(args.error(value.not_a("string")));
    }
    let codes = value.to_array::<u8>()?;
    Ok(codes.iter().step_by(codes.rows().max(1)).copied().collect())
}

/// A char matrix with these rows, the shorter ones filled up with spaces.
pub(crate) fn matrix(rows: &[impl AsRef<[u8]>]) -> Result<Value> {
    let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
    let mut matrix = Array::filled(Dims::matrix(rows.len(), width), Char(b' '))?;
    let characters = matrix.make_mut()?;
    for (index, row) in rows.iter().enumerate() {
        for (column, &byte) in row.as_ref().iter().enumerate() {
            characters[column * rows.len() + index] = Char(byte);
        }
    }
    Ok(matrix.into())
}

/// An array of the size of the char array `value`, made one row at a time.
pub(crate) fn map_rows<T: Copy + Default>(
    value: &Value,
    mut convert: impl FnMut(&[u8], &mut Vec<T>),
) -> Result<Array<T>> {
    let (dims, mut converted) = (value.dims(), try_vec(value.numel())?);
    if !value.is_empty() {
        rows(value).for_each(|row| convert(&row, &mut converted));
    }
    let (height, width) = (dims.rows(), dims.subscript_extent(1, 2));
    if height == 1 {
        return Ok(Array::new(dims, converted));
    }
    Array::collect(dims, (0..converted.len()).map(|k| converted[k % height * width + k / height]))
}

/// Applies `convert` to a value, or to every value in a nest of cell arrays.
pub(crate) fn map_nested(
    value: &Value,
    convert: &dyn Fn(&Value) -> Result<Value>,
) -> Result<Value> {
    fn descend(
        value: &Value,
        convert: &dyn Fn(&Value) -> Result<Value>,
        depth: usize,
    ) -> Result<Value> {
        let Value::Cell(cell) = value else { return convert(value) };
        let depth = deeper(depth)?;
        Ok(cell.try_map(|inner| descend(inner, convert, depth))?.into())
    }
    descend(value, convert, 0)
}

/// Counts one more level of a nest that is walked on the machine's stack.
pub(crate) fn deeper(depth: usize) -> Result<usize> {
    const DEEPEST_NEST: usize = 1000;
    if depth == DEEPEST_NEST {
        return Err(Error::new(format!("values are nested more than {DEEPEST_NEST} levels deep")));
    }
    Ok(depth + 1)
}

/// The size that the cell arrays among `values` share, where one of a single element fits any.
pub(crate) fn common_dims(args: Args, values: &[Value]) -> Result<Option<Dims>> {
    let mut common: Option<&Dims> = None;
    for dims in values.iter().filter_map(Value::as_cell).map(Cell::dims) {
        match common {
            Some(size) if size == dims || dims.is_scalar() => {}
            Some(size) if !size.is_scalar() => {
                return Err(
                    args.error(format_args!("nonconformant cell arrays ({size} vs {dims})"))
                );
            }
            _ => common = Some(dims),
        }
    }
    Ok(common.cloned())
}

/// The part of an argument that goes with element `index` of the [`common_dims`].
pub(crate) fn member(value: &Value, index: usize) -> &Value {
    match value {
        Value::Cell(cell) => &cell[if cell.len() == 1 { 0 } else { index }],
        _ => value,
    }
}

/// A cell array of `compute (index)`.
pub(crate) fn tabulate(
    dims: Dims,
    compute: &mut dyn FnMut(usize) -> Result<Value>,
) -> Result<Value> {
    let mut values = try_vec(dims.numel())?;
    for index in 0..dims.numel() {
        values.push(compute(index)?);
    }
    Ok(Array::new(dims, values).into())
}

/// As C's `isspace`, which unlike Rust's test includes the vertical tab.
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

pub(crate) fn without_trailing_spaces(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)]
}

/// Removes the first byte of `text` if it is one of `choices`.
pub(crate) fn take_one_of(text: &mut &[u8], choices: &[u8]) -> Option<u8> {
    text.first().filter(|byte| choices.contains(byte))?;
    text.split_off_first().copied()
}
