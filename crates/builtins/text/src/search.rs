//! Finding and replacing fixed text.

use std::borrow::Cow;

use memchr::memmem;
use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, builtin};

use crate::strings::{self, append, common_dims, first_row, member, owned_text, rows, tabulate};

/// Where `pattern` starts in `text`. An empty pattern is found nowhere.
fn occurrences<'a>(
    text: &'a [u8],
    pattern: &'a [u8],
    overlaps: bool,
) -> impl Iterator<Item = usize> {
    // Preparing a finder takes longer than searching a short text without one.
    let finder = (text.len() > 64 && pattern.len() > 1).then(|| memmem::Finder::new(pattern));
    let mut from = 0;
    std::iter::from_fn(move || {
        let (rest, first) = (text.get(from..)?, *pattern.first()?);
        let start = from
            + match &finder {
                Some(finder) => finder.find(rest)?,
                None => {
                    memchr::memchr_iter(first, rest).find(|&at| rest[at..].starts_with(pattern))?
                }
            };
        from = start + if overlaps { 1 } else { pattern.len() };
        Some(start)
    })
}

/// Reads the pairs of a name and a truth value that start at `first`, into `flags`.
fn read_flags(args: Args, first: usize, flags: &mut [(&str, &mut bool)]) -> Result<()> {
    if !(args.len() - first).is_multiple_of(2) {
        return Err(args.usage_error());
    }
    for position in (first..args.len()).step_by(2) {
        let name = args.str(position)?;
        let flag = flags.iter_mut().find(|flag| flag.0.eq_ignore_ascii_case(&name));
        *flag.ok_or_else(|| args.error(format_args!("unknown option: {name}")))?.1 =
            args.flag(position + 1)?;
    }
    Ok(())
}

fn string_in(args: Args<'_>, position: usize, index: usize) -> Result<Cow<'_, [u8]>> {
    first_row(member(&args.values[position], index))
        .ok_or_else(|| args.must_be(position, "a string or a cell array of strings"))
}

/// positions = strfind (text, pattern)
/// positions = strfind (text, pattern, "overlaps", tf, "forcecelloutput", tf)
///
/// Find every place at which `pattern` starts in `text`. Cell arrays give a cell array.
#[builtin(inputs = 2..=6, outputs = 1)]
fn strfind(args: Args) -> Result<Value> {
    let (mut overlaps, mut force_cell) = (true, false);
    read_flags(args, 2, &mut [("overlaps", &mut overlaps), ("forcecelloutput", &mut force_cell)])?;
    let bytes = |position: usize, index| {
        let bytes = member(&args.values[position], index).bytes();
        bytes.ok_or_else(|| args.must_be(position, "a string or a cell array of strings"))
    };
    let mut find = |index| {
        let starts = occurrences(bytes(0, index)?, bytes(1, index)?, overlaps);
        let positions: Vec<f64> = starts.map(|start| (start + 1) as f64).collect();
        Ok(if positions.is_empty() { Value::empty() } else { Array::row(positions).into() })
    };
    match common_dims(args, &args[..2])? {
        Some(dims) => tabulate(dims, &mut find),
        None if force_cell => Ok(Array::scalar(find(0)?).into()),
        None => find(0),
    }
}

/// changed = strrep (text, pattern, replacement)
/// changed = strrep (text, pattern, replacement, "overlaps", tf)
///
/// Replace every occurrence of `pattern` in `text`. Cell arrays give a cell array.
#[builtin(inputs = 3..=5, outputs = 1)]
fn strrep(args: Args) -> Result<Value> {
    let mut overlaps = true;
    read_flags(args, 3, &mut [("overlaps", &mut overlaps)])?;
    let mut replace_in = |index| {
        string_in(args, 0, index)?;
        let (pattern, replacement) = (string_in(args, 1, index)?, string_in(args, 2, index)?);
        let replace = |row: &[u8]| replaced(row, &pattern, &replacement, overlaps);
        let text = member(&args[0], index);
        match text.as_text() {
            Some([]) => Ok(text.clone()),
            Some(row) => replace(row).map(owned_text),
            None => {
                strings::matrix(&rows(text).map(|row| replace(&row)).collect::<Result<Vec<_>>>()?)
            }
        }
    };
    match common_dims(args, &args[..3])? {
        Some(dims) => tabulate(dims, &mut replace_in),
        None => replace_in(0),
    }
}

fn replaced(text: &[u8], pattern: &[u8], replacement: &[u8], overlaps: bool) -> Result<Vec<u8>> {
    let (mut result, mut copied) = (Vec::with_capacity(text.len()), 0);
    for start in occurrences(text, pattern, overlaps) {
        append(&mut result, &text[copied.min(start)..start])?;
        append(&mut result, replacement)?;
        copied = start + pattern.len();
    }
    append(&mut result, &text[copied..])?;
    Ok(result)
}
