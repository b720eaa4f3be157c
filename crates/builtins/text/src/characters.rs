//! Making char arrays.

use ottava_value::{Array, Char, Context, Dims, Quote, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::strings::{self, deeper, owned_text, rows};

/// text = char (x)
/// text = char (s1, s2, ...)
///
/// Convert codes to characters, or stack strings and the strings of cell arrays as the rows of a
/// matrix, padded with spaces.
#[builtin(name = "char", outputs = 1, leaf)]
fn to_char(vm: &mut Vm, args: Args) -> Result<Value> {
    match args.values {
        [only] if only.as_cell().is_none() => characters(vm, args, only),
        [Value::Cell(cell)] if cell.is_empty() => Ok("".into()),
        _ => stacked(vm, args, true),
    }
}

/// text = strvcat (s1, s2, ...)
///
/// Stack strings as `char` does, but leave out the empty ones.
#[builtin(outputs = 1, leaf)]
fn strvcat(vm: &mut Vm, args: Args) -> Result<Value> {
    stacked(vm, args, false)
}

fn stacked(vm: &mut Vm, args: Args, keep_empty: bool) -> Result<Value> {
    let mut texts = Vec::new();
    gather(vm, args, args.values, &mut texts, 0)?;
    let mut lines = Vec::with_capacity(texts.len());
    for text in &texts {
        match text.dims().rows() {
            _ if text.is_empty() && !keep_empty => {}
            0 => lines.push(Default::default()),
            _ => lines.extend(rows(text)),
        }
    }
    strings::matrix(&lines)
}

fn gather(
    vm: &mut Vm,
    args: Args,
    values: &[Value],
    texts: &mut Vec<Value>,
    depth: usize,
) -> Result<()> {
    for value in values {
        match value {
            Value::Cell(cell) if cell.is_empty() => texts.push("".into()),
            Value::Cell(cell) => gather(vm, args, cell, texts, deeper(depth)?)?,
            _ if value.dims().rank() > 2 => {
                return Err(args.error("cannot stack an array of more than two dimensions"));
            }
            _ => texts.push(characters(vm, args, value)?),
        }
    }
    Ok(())
}

fn characters(vm: &mut Vm, args: Args, value: &Value) -> Result<Value> {
    match value {
        &Value::Double(code @ 0.0..=255.0) => {
            Ok(Value::Char(Char(code.round() as u8), Quote::Single))
        }
        _ if value.is_char() => Ok(value.clone()),
        Value::Function(handle) if handle.target().is_anonymous() => {
            Ok(handle.target().text().into())
        }
        Value::Function(handle) => Ok(format!("@{}", handle.target().text()).into()),
        _ if value.class().is_number_like() && !value.is_complex() => {
            let codes = value.to_array::<f64>()?;
            if codes.iter().any(|code| code.is_nan()) {
                return Err(args.error("invalid conversion from NaN to character"));
            }
            if codes.iter().any(|&code| from_code(code).is_none()) {
                vm.warn("", "range error for conversion to character value")?;
            }
            Ok(codes.map(|&code| from_code(code).unwrap_or_default())?.into())
        }
        _ => Err(args.error(value.not_a("string or real array"))),
    }
}

pub(crate) fn from_code(code: f64) -> Option<Char> {
    (code > -0.5 && code < 255.5).then_some(Char((code + 0.5) as u8))
}

/// text = blanks (n)
///
/// A string of `n` spaces.
#[builtin(inputs = 1..=1, outputs = 1)]
fn blanks(args: Args) -> Result<Value> {
    let count = args.count(0)?;
    let spaces = Array::filled(Dims::matrix(count.min(1), count), Char(b' '))?;
    Ok(spaces.with_quote(Quote::Double)?.into())
}

/// c = newline ()
///
/// The character that ends a line.
#[builtin(inputs = 0..=0, outputs = 1)]
fn newline(_: Args) -> Result<Value> {
    Ok("\n".into())
}

/// text = list_in_columns (names)
/// text = list_in_columns (names, width, prefix)
///
/// Arrange strings in as many columns as fit in `width` characters, with `prefix` before each line.
#[builtin(inputs = 1..=3, outputs = 1)]
fn list_in_columns(args: Args) -> Result<Value> {
    let names: Vec<_> = match &args[0] {
        Value::Cell(cell) if args[0].is_cellstr() => {
            cell.iter().filter_map(strings::first_row).collect()
        }
        value if value.is_char() => rows(value).collect(),
        _ => return Err(args.must_be(0, "a char matrix or a cell array of strings")),
    };
    let width = match args.get(1) {
        Some(width) if width.is_char() => return Err(args.must_be(1, "an integer")),
        Some(width) if !width.is_empty() => args.count(1)?,
        _ => 80,
    };
    let prefix = args.optional(2, Args::bytes)?.unwrap_or_default();
    let column_width = names.iter().map(|name| name.len()).max().unwrap_or(0) + 2;
    let columns = (width.saturating_sub(prefix.len()) / column_width).max(1);
    let height = names.len().div_ceil(columns).max(1);
    let mut text = Vec::new();
    for row in 0..height {
        text.extend(prefix);
        let start = text.len();
        for (column, name) in names.iter().skip(row).step_by(height).enumerate() {
            text.resize(start + column * column_width, b' ');
            text.extend(name.iter());
        }
        text.push(b'\n');
    }
    Ok(owned_text(text))
}
