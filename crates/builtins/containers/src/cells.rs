//! Making cell arrays, and asking about them.

use ottava_value::{Cell, Char, Dims, Result, Value, index};
use ottava_vm::{Args, builtin};

/// c = cell (n)
/// c = cell (m, n, ...)
/// c = cell ([m, n, ...])
///
/// Make a cell array of the given size, whose elements are all `[]`. Given a cell array, return it.
#[builtin(outputs = 1)]
fn cell(args: Args) -> Result<Value> {
    if let [given @ Value::Cell(_)] = args.values {
        return Ok(given.clone());
    }
    let dims = if args.is_empty() { Dims::EMPTY } else { args.size_from(0..args.len())? };
    Ok(Cell::padded(dims)?.into())
}

/// tf = iscell (x)
///
/// True if `x` is a cell array.
#[builtin(inputs = 1..=1, outputs = 1)]
fn iscell(args: Args) -> Result<Value> {
    Ok(args[0].as_cell().is_some().into())
}

/// tf = iscellstr (x)
///
/// True if `x` is a cell array that holds nothing but text.
#[builtin(inputs = 1..=1, outputs = 1)]
fn iscellstr(args: Args) -> Result<Value> {
    Ok(args[0].is_cellstr().into())
}

/// c = cellstr (text)
///
/// Make a column of strings from the rows of `text`, without their trailing spaces.
/// A cell array of strings is returned as it is.
#[builtin(inputs = 1..=1, outputs = 1)]
fn cellstr(args: Args) -> Result<Value> {
    if args[0].is_cellstr() {
        return Ok(args[0].clone());
    }
    let mut strings = Vec::new();
    let mut pending = vec![&args[0]];
    while let Some(value) = pending.pop() {
        if let Value::Cell(cell) = value {
            pending.extend(cell.iter().rev());
        } else if value.class().is_number_like() && value.dims().rank() == 2 {
            push_trimmed_rows(&mut strings, value)?;
        } else {
            return Err(args.must_be(0, "a 2-D character array"));
        }
    }
    Ok(Cell::column(strings).into())
}

fn push_trimmed_rows(strings: &mut Vec<Value>, value: &Value) -> Result<()> {
    let text = value.to_array::<Char>()?;
    let rows = text.rows().max(1);
    strings.try_reserve(rows).map_err(|_| ottava_value::Error::out_of_memory())?;
    for row in 0..rows {
        let mut bytes: Vec<u8> = text.iter().skip(row).step_by(rows).map(|c| c.0).collect();
        bytes.truncate(bytes.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1));
        strings.push(Value::text(bytes));
    }
    Ok(())
}

/// [a, b, ...] = deal (x)
/// [a, b, ...] = deal (x, y, ...)
///
/// Copy the one argument to every result, or each argument to the result in the same place.
#[builtin(inputs = 1..)]
fn deal(args: Args) -> Result<Value> {
    match args.values {
        [only] if args.nargout <= 1 => Ok(only.clone()),
        [only] => Ok(Value::list(vec![only.clone(); args.nargout])),
        all if all.len() == args.nargout => Ok(Value::list(all.to_vec())),
        _ => Err(args.error("nargin > 1 and nargin != nargout")),
    }
}

/// d = cellindexmat (c, subscript, ...)
///
/// Index each element of the cell array `c` with the same subscripts.
#[builtin(inputs = 1.., outputs = 1)]
fn cellindexmat(args: Args) -> Result<Value> {
    Ok(args.cell(0)?.try_map(|element| index::paren(element, &args[1..]))?.into())
}
