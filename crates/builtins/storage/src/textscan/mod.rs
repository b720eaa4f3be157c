//! `textscan`: columns of numbers and text, read as a format says.

mod column;
mod format;
mod options;
mod scanner;

use std::io::Read;

use ottava_files::streams::StreamId;
use ottava_value::{Cell, Context, Result, Value, concat, try_vec};
use ottava_vm::{Args, Vm, builtin};

use self::options::Options;
use self::scanner::{Outcome, Scanner};

/// How near the end of a part of a file scanning may stop, and not depend on what follows.
const LOOKAHEAD: usize = 256;

/// [columns, position, message] = textscan (source, format)
/// [columns, position, message] = textscan (source, format, count, option, value, ...)
///
/// Read text or an open file, using the format again until the end, or for `count` times or
/// lines. Each conversion gives one column in a row of cells. An empty format reads as many columns of numbers
/// as the first line has. `position` counts the bytes that were passed.
///
///   %f %n %f32          a number, which may be complex
///   %d %u %d8 ... %u64  an integer, by default of 32 bits
///   %s %q               a word; %q allows double quotes around it
///   %c  %[...] %[^...]  a character; a run of those that are, or are not, listed
///
/// A `*` after the `%` skips the field, and a number limits its width. Other text must match.
///
/// The options are Delimiter, Whitespace, EndOfLine, MultipleDelimsAsOne, HeaderLines,
/// CommentStyle, EmptyValue, TreatAsEmpty, CollectOutput and ReturnOnError.
#[builtin(name = "textscan", inputs = 1.., outputs = 3)]
fn textscan(vm: &mut Vm, args: Args) -> Result<Value> {
    let options = Options::from_arguments(args)?;
    let scan =
        |text: &[u8]| Scanner::scan(text, &options).map_err(|error| args.error(&error.message));
    let (outcome, stream) = match args[0].as_text() {
        Some(text) => (scan(text)?, None),
        None => {
            let id = StreamId::of(vm, args, 0)?;
            (scan_stream(vm, args, id, options.repeat, &scan)?, Some(id))
        }
    };
    let Outcome { columns, mut position, message, shifted_row } = outcome;
    // A single line is often scanned only for as much as fits.
    let is_one_line = args[0].as_text().is_some_and(|text| !text.trim_ascii().contains(&b'\n'));
    if let Some(row) = shifted_row {
        let fault = "has more or fewer fields than the format, so columns are shifted";
        vm.warn("Octave:textscan:ragged", &format!("textscan: a line at row {row} {fault}"))?;
    } else if !message.is_empty() && args.nargout < 3 && !is_one_line {
        vm.warn("Octave:textscan:mismatch", &format!("textscan: stopped early. {message}"))?;
    }
    let mut columns = columns.into_iter().map(|c| c.into_value()).collect::<Result<Vec<_>>>()?;
    if options.delimiters == [b","] && columns.iter().any(has_decimal_commas) {
        let fault = "the text seems to have semicolons between fields, and decimal commas";
        vm.warn("Octave:textscan:decimal-comma", &format!("textscan: {fault}"))?;
    }
    if let Some(id) = stream {
        position = id.position(vm).unwrap_or(position);
        for column in &mut columns {
            if let Value::Cell(words) = column {
                *words = words.try_map(|word| id.decode(vm, word.clone()))?;
            }
        }
    }
    if options.collects {
        let runs = columns.chunk_by(|a, b| a.class() == b.class());
        columns = runs.map(concat::horizontal).collect::<Result<_>>()?;
    }
    let results = [Cell::row(columns).into(), position.into(), message.into()];
    Ok(Value::list(results.into_iter().take(args.nargout.max(1)).collect()))
}

/// For a limited count it takes ever more of the stream until that is enough, so that reading a
/// file in pieces takes no longer than reading it at once.
fn scan_stream(
    vm: &mut Vm,
    args: Args,
    id: StreamId,
    repeat: usize,
    scan: &dyn Fn(&[u8]) -> Result<Outcome>,
) -> Result<Outcome> {
    let mut wanted = repeat.saturating_mul(64).saturating_add(4 * LOOKAHEAD);
    let mut text = try_vec(id.remaining(vm).unwrap_or(0).min(wanted))?;
    loop {
        let arrived =
            id.read(vm, args, |input| input.take(wanted as u64).read_to_end(&mut text))?;
        let outcome = scan(&text);
        let stopped_early =
            matches!(&outcome, Ok(found) if found.position + LOOKAHEAD < text.len());
        if arrived < wanted || stopped_early {
            let outcome = outcome?;
            id.unread(vm, &text[outcome.position..]);
            return Ok(outcome);
        }
        wanted = text.len();
    }
}

/// Whether every word is like the `Bob;20` that cutting `Bob;20,25` at its comma leaves.
fn has_decimal_commas(column: &Value) -> bool {
    let is_cut = |word: &Value| {
        let mut parts = word.bytes().unwrap_or_default().rsplit(|&byte| byte == b';');
        parts.next().and_then(crate::number::complex).is_some() && parts.next().is_some()
    };
    column.as_cell().is_some_and(|words| !words.is_empty() && words.iter().all(is_cut))
}
