//! Joining strings.

use std::borrow::Cow;

use ottava_value::{Array, Class, Result, Value, concat};
use ottava_vm::{Args, builtin};
use smallvec::SmallVec;

use crate::escapes::expand;
use crate::strings::{
    self, append, common_dims, member, owned_text, rows, without_trailing_spaces,
};

/// joined = strcat (s1, s2, ...)
///
/// Join strings side by side, row by row or cell by cell. Char arrays lose their trailing spaces;
/// the strings in a cell array do not.
#[builtin(outputs = 1)]
fn strcat(args: Args) -> Result<Value> {
    if args.is_empty() {
        return Ok("".into());
    }
    if args.iter().all(|value| value.as_text().is_some()) {
        let mut joined = Vec::new();
        for text in args.iter().filter_map(Value::as_text) {
            append(&mut joined, without_trailing_spaces(text))?;
        }
        return Ok(Value::text_row(joined));
    }
    let cells =
        (0..args.len()).map(|position| as_cell(args, position)).collect::<Result<Vec<_>>>()?;
    let dims = common_dims(args, &cells)?.expect("there is at least one cell array");
    let joined = strings::tabulate(dims, &mut |index| {
        let parts = cells.iter().map(|cell| member(cell, index));
        match parts.clone().map(Value::as_text).collect::<Option<SmallVec<[_; 8]>>>() {
            Some(texts) => Ok(owned_text(texts.concat())),
            None => concat::horizontal(&parts.cloned().collect::<Vec<_>>()),
        }
    })?;
    match &joined {
        Value::Cell(lines) if !args.iter().any(|value| value.class() == Class::Cell) => {
            strings::matrix(&lines.iter().filter_map(Value::as_text).collect::<Vec<_>>())
        }
        _ => Ok(joined),
    }
}

fn as_cell(args: Args, position: usize) -> Result<Value> {
    let text = match &args[position] {
        cell @ Value::Cell(_) => return Ok(cell.clone()),
        value if value.class().is_number_like() => value.to_class(Class::Char)?,
        _ => return Err(args.must_be(position, "a string or a cell array of strings")),
    };
    let mut lines: Vec<_> =
        rows(&text).map(|row| Value::text(without_trailing_spaces(&row))).collect();
    if lines.is_empty() {
        lines.push("".into());
    }
    Ok(Array::column(lines).into())
}

/// joined = strjoin (strings)
/// joined = strjoin (strings, delimiter)
///
/// Join a cell array of strings into one, with a space or `delimiter` between them. A cell array
/// of delimiters gives one for each gap; in a single delimiter, escapes are expanded.
#[builtin(inputs = 1..=2, outputs = 1)]
fn strjoin(args: Args) -> Result<Value> {
    if !args[0].is_cellstr() {
        return Err(args.usage_error());
    }
    let strings = args.cell(0)?;
    let delimiters: Vec<Cow<[u8]>> = match args.get(1) {
        None => vec![b" ".into()],
        Some(Value::Cell(cell)) => {
            let texts =
                cell.iter().map(|text| text.as_text().map(Cow::from)).collect::<Option<_>>();
            texts.ok_or_else(|| args.usage_error())?
        }
        Some(text) => vec![expand(text.as_text().ok_or_else(|| args.usage_error())?, &mut drop)],
    };
    if delimiters.len() != 1 && delimiters.len() + 1 != strings.len().max(1) {
        let mut error =
            args.error("there must be one delimiter, or one for each gap between the strings");
        error.identifier = "Octave:strjoin:cellstring_delimiter_mismatch".into();
        return Err(error);
    }
    let mut joined = Vec::new();
    for (index, string) in strings.iter().enumerate() {
        if index > 0 {
            append(&mut joined, &delimiters[(index - 1) % delimiters.len()])?;
        }
        append(
            &mut joined,
            string.as_text().ok_or_else(|| args.error("each string must be a row"))?,
        )?;
    }
    Ok(owned_text(joined))
}
