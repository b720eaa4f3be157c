//! Joining and splitting the names of files, without looking at any file.

use ottava_value::{Cell, Dims, Result, Value};
use ottava_vm::{Args, builtin};

use crate::outcome::results;

const SEPARATOR: u8 = b'/';

/// name = fullfile (folder, ..., file)
///
/// Join the parts of a file's name with single separators. Parts that are cell arrays of strings
/// give a cell array of names.
#[builtin(outputs = 1)]
fn fullfile(args: Args) -> Result<Value> {
    let sizes = || args.iter().filter_map(Value::as_cell).map(Cell::dims);
    let Some(dims) = sizes().find(|dims| !dims.is_scalar()).or(sizes().next()) else {
        return joined(args, 0);
    };
    if sizes().any(|other: &Dims| other != dims && !other.is_scalar()) {
        return Err(args.error("cell arrays of parts must be of the same size"));
    }
    let names = (0..dims.numel()).map(|index| joined(args, index)).collect::<Result<_>>()?;
    Ok(Cell::new(dims.clone(), names).into())
}

/// The name that takes element `index` from each cell array.
fn joined(args: Args, index: usize) -> Result<Value> {
    let mut name = Vec::new();
    let parts =
        args.iter().map(|part| part.as_cell().map_or(part, |cell| &cell[index % cell.len()]));
    for part in parts.filter(|part| !part.is_empty()) {
        let text = part.as_text();
        let text =
            text.ok_or_else(|| args.error("input must either be strings or cell strings"))?;
        if !name.is_empty() {
            name.push(SEPARATOR);
        }
        name.extend_from_slice(text);
    }
    name.dedup_by(|next, last| *next == SEPARATOR && *last == SEPARATOR);
    Ok(Value::text(name))
}

/// [folder, name, extension] = fileparts (file)
///
/// Split a file's name at its last separator and the last dot after that.
#[builtin(inputs = 1..=1, outputs = 3)]
fn fileparts(args: Args) -> Result<Value> {
    let file = args[0].as_text().ok_or_else(|| args.error("FILENAME must be a single string"))?;
    let (folder, rest) = match memchr::memrchr(SEPARATOR, file) {
        Some(last) => (&file[..last.max(1)], &file[last + 1..]),
        None => (&file[..0], file),
    };
    let (name, extension) = rest.split_at(memchr::memrchr(b'.', rest).unwrap_or(rest.len()));
    results(args, [folder, name, extension].map(Value::text))
}
