//! Splitting strings at delimiters.

use std::borrow::Cow;
use std::ops::Range;

use ottava_value::{Array, Char, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::escapes::expand_if_single_quoted;
use crate::regexp;
use crate::strings::{coerced, is_space, rows};

const WHITE_SPACE: &[u8] = b" \x0c\n\r\t\x0b";

/// The text before, between and after the `gaps`.
pub(crate) fn between(text: &[u8], gaps: impl IntoIterator<Item = Range<usize>>) -> Value {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for gap in gaps {
        pieces.push(Value::text(&text[start.min(gap.start)..gap.start]));
        start = gap.end;
    }
    pieces.push(Value::text(&text[start..]));
    Array::row(pieces).into()
}

/// [parts, matches] = strsplit (text)
/// [parts, matches] = strsplit (text, delimiter)
/// [parts, matches] = strsplit (..., "collapsedelimiters", tf, "delimitertype", type)
///
/// Split a string at white space, or at a delimiter or any of a cell array of them. Adjacent
/// delimiters count as one by default. `type` is "simple" or "regularexpression".
#[builtin(inputs = 1.., outputs = 2, leaf)]
fn strsplit(vm: &mut Vm, args: Args) -> Result<Value> {
    let text = args.bytes(0)?;
    let delimiters = args.get(1).filter(|value| value.is_char() || value.as_cell().is_some());
    let options = SplitOptions::read(args, 1 + usize::from(delimiters.is_some()))?;
    let delimiters: Vec<Cow<[u8]>> = match delimiters {
        None => WHITE_SPACE.chunks(1).map(Cow::from).collect(),
        Some(given) => {
            let values = given.as_cell().map_or(std::slice::from_ref(given), |cell| cell);
            let texts = values.iter().map(|value| match options.are_patterns {
                true => value.as_text().map(Cow::from),
                false => value.as_text().map(|text| expand_if_single_quoted(value, text)),
            });
            texts
                .collect::<Option<_>>()
                .ok_or_else(|| args.must_be(1, "a string or a cell array of strings"))?
        }
    };
    let mut gaps = match options.are_patterns {
        true => regexp::find_all(vm, args, text, &delimiters.join(&b'|'))?,
        false => find_any(text, &delimiters),
    };
    if options.collapse {
        gaps.dedup_by(|next, gap| (gap.end == next.start).then(|| gap.end = next.end).is_some());
    }
    let parts = match text {
        [] => Array::scalar(args[0].clone()).into(),
        _ => between(text, gaps.iter().cloned()),
    };
    if args.nargout < 2 {
        return Ok(parts);
    }
    let matches = gaps.into_iter().map(|gap| Value::text(&text[gap])).collect();
    Ok(Value::list(vec![parts, Array::row(matches).into()]))
}

struct SplitOptions {
    collapse: bool,
    are_patterns: bool,
}

impl SplitOptions {
    fn read(args: Args, mut position: usize) -> Result<Self> {
        let mut options = Self { collapse: true, are_patterns: false };
        if args.get(position).is_some_and(|value| !value.is_char()) {
            options.collapse = args.flag(position)?;
            position += 1;
        }
        for position in (position..args.len()).step_by(2) {
            match args.str(position)?.to_lowercase().as_str() {
                "collapsedelimiters" => options.collapse = args.flag(position + 1)?,
                "delimitertype" => {
                    let kind = args.str(position + 1)?.to_lowercase();
                    options.are_patterns = !"simple".starts_with(&kind);
                    if options.are_patterns && !"regularexpression".starts_with(&kind) {
                        return Err(args.error(format_args!("invalid DELIMITERTYPE '{kind}'")));
                    }
                }
                name => {
                    let mut error = args.error(format_args!("invalid parameter name, '{name}'"));
                    error.identifier = "Octave:strsplit:invalid_parameter_name".into();
                    return Err(error);
                }
            }
        }
        Ok(options)
    }
}

/// Of several delimiters that start at one place, the first in the list counts.
fn find_any(text: &[u8], delimiters: &[Cow<[u8]>]) -> Vec<Range<usize>> {
    let may_start = byte_set(delimiters.iter().filter_map(|delimiter| delimiter.first()));
    let (mut gaps, mut start) = (Vec::new(), 0);
    while let Some(offset) = text[start..].iter().position(|&byte| may_start[usize::from(byte)]) {
        start += offset;
        let mut lengths =
            delimiters.iter().filter(|delimiter| text[start..].starts_with(delimiter));
        let length =
            lengths.find(|delimiter| !delimiter.is_empty()).map(|delimiter| delimiter.len());
        gaps.extend(length.map(|length| start..start + length));
        start += length.unwrap_or(1);
    }
    gaps
}

fn byte_set<'a>(members: impl IntoIterator<Item = &'a u8>) -> [bool; 256] {
    let mut set = [false; 256];
    members.into_iter().for_each(|&byte| set[usize::from(byte)] = true);
    set
}

/// parts = ostrsplit (text, separators)
/// parts = ostrsplit (text, separators, drop_empty)
///
/// Split each row of `text` at every one of the characters in `separators`.
#[builtin(inputs = 2..=3, outputs = 1)]
fn ostrsplit(args: Args) -> Result<Value> {
    args[0].bytes().ok_or_else(|| args.must_be(0, "a string"))?;
    let separators = byte_set(args[1].bytes().ok_or_else(|| args.must_be(1, "a string"))?);
    let drop_empty = args.optional(2, Args::flag)?.unwrap_or(false);
    if args[0].is_empty() {
        return Ok(Array::<Value>::empty().into());
    }
    let mut parts = Vec::new();
    for row in rows(&args[0]) {
        let pieces = row.split(|&byte| separators[usize::from(byte)]);
        let kept = pieces.filter(|piece| !(drop_empty && piece.is_empty()));
        parts.extend(kept.map(|piece| Value::text_row(piece.to_vec())));
    }
    Ok(Array::row(parts).into())
}

/// [token, rest] = strtok (text)
/// [token, rest] = strtok (text, delimiters)
///
/// Take the first run of characters that are not white space, or not among `delimiters`, from a
/// string or from each string of a cell array. `rest` starts at the delimiter that ends it.
#[builtin(inputs = 1..=2, outputs = 2)]
fn strtok(args: Args) -> Result<Value> {
    let given = args.get(1).filter(|value| !value.is_empty());
    let delimiters = given.map(|value| coerced(args, value)).transpose()?;
    let is_delimiter =
        |byte: &u8| delimiters.as_ref().map_or(is_space(*byte), |set| set.contains(byte));
    let part = |value: &Value, wants_rest: bool| {
        let text = value.bytes().filter(|text| text.is_empty() || value.dims().is_vector());
        let text = text.ok_or_else(|| args.must_be(0, "a string or a cell array of strings"))?;
        let start = text.iter().take_while(|byte| is_delimiter(byte)).count();
        let end = start + text[start..].iter().take_while(|byte| !is_delimiter(byte)).count();
        let part = if wants_rest { &text[end..] } else { &text[start..end] };
        match part {
            [] if wants_rest || text.is_empty() || !args[0].is_char() => Ok("".into()),
            _ if value.dims().is_row() => Ok(Value::text_row(part.to_vec())),
            _ => Ok(Array::column(part.iter().copied().map(Char).collect()).into()),
        }
    };
    let result = |wants_rest| match &args[0] {
        Value::Cell(cell) => Ok(cell.try_map(|value| part(value, wants_rest))?.into()),
        value => part(value, wants_rest),
    };
    if args.nargout < 2 {
        result(false)
    } else {
        Ok(Value::list(vec![result(false)?, result(true)?]))
    }
}
