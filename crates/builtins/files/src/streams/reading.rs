//! Reading text: by the line, or as a template says.

use std::io::{self, BufRead};

use ottava_text::byte_order::mark_length;
use ottava_text::scanf;
use ottava_value::{Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::{End, OpenFile, STDIN, StreamId};
use crate::outcome::results;

/// [line, n] = fgetl (fid)
/// [line, n] = fgetl (fid, most)
///
/// Read a line, or at most `most` bytes of it, without its ending. At the end of the file the
/// result is -1. A line ends in a line feed, a carriage return, or both. A byte order mark at the
/// start of the file is passed over.
#[builtin(inputs = 1..=2, outputs = 2)]
fn fgetl(vm: &mut Vm, args: Args) -> Result<Value> {
    line(vm, args, false)
}

/// [line, n] = fgets (fid)
/// [line, n] = fgets (fid, most)
///
/// Read a line as `fgetl` does, but keep its ending.
#[builtin(inputs = 1..=2, outputs = 2)]
fn fgets(vm: &mut Vm, args: Args) -> Result<Value> {
    line(vm, args, true)
}

fn line(vm: &mut Vm, args: Args, keep_ending: bool) -> Result<Value> {
    let id = StreamId::of(vm, args, 0)?;
    let most = args.optional(1, Args::count)?.unwrap_or(usize::MAX);
    if !keep_ending && most == usize::MAX {
        skip_mark(vm, args, id)?;
    }
    let mut text = Vec::new();
    let ending = id.read(vm, args, |source| read_line(source, most, &mut text))?;
    let stream = id.stream(vm);
    if text.is_empty() && ending.is_empty() && most > 0 {
        if stream.is_readable() {
            id.note(vm, args, "at end of file");
        }
        return results(args, [(-1.0).into(), 0.0.into()]);
    }
    if !ending.is_empty() {
        stream.end = End::Possible;
    }
    if keep_ending {
        text.extend(ending);
    }
    let text = id.decode(vm, Value::text(text))?;
    let count = text.numel();
    results(args, [text, count.into()])
}

/// Appends the line to `text`, and returns its ending.
pub fn read_line(
    source: &mut dyn BufRead,
    most: usize,
    text: &mut Vec<u8>,
) -> io::Result<&'static [u8]> {
    while text.len() < most {
        let buffer = source.fill_buf()?;
        let buffer = &buffer[..buffer.len().min(most - text.len())];
        let length = memchr::memchr2(b'\n', b'\r', buffer).unwrap_or(buffer.len());
        let (ending, exhausted) = (buffer.get(length).copied(), buffer.is_empty());
        text.try_reserve(length)?;
        text.extend_from_slice(&buffer[..length]);
        source.consume(length + usize::from(ending.is_some()));
        match ending {
            Some(b'\n') => return Ok(b"\n"),
            Some(_) if source.fill_buf()?.starts_with(b"\n") => {
                source.consume(1);
                return Ok(b"\r\n");
            }
            Some(_) => return Ok(b"\r"),
            None if exhausted => break,
            None => {}
        }
    }
    Ok(b"")
}

/// n = fskipl (fid)
/// n = fskipl (fid, count)
///
/// Skip one line, or `count` lines, which may be Inf. `n` is the number that were skipped.
#[builtin(inputs = 1..=2, outputs = 1)]
fn fskipl(vm: &mut Vm, args: Args) -> Result<Value> {
    let count = args.optional(1, Args::count)?.unwrap_or(1);
    let skipped = StreamId::of(vm, args, 0)?.read(vm, args, |source| {
        let (mut skipped, mut text) = (0, Vec::new());
        while skipped < count && !read_line(source, usize::MAX, &mut text)?.is_empty() {
            skipped += 1;
            text.clear();
        }
        Ok(skipped)
    })?;
    Ok(skipped.into())
}

/// [values, count, message] = fscanf (fid, template)
/// [values, count, message] = fscanf (fid, template, size)
/// [value1, value2, ..., count, message] = fscanf (fid, template, "C")
///
/// Read from a stream as the template says, which takes the conversions of C's scanf. It is used
/// again until the input fails to match, or `size` is filled: a count or `[rows, columns]`, where
/// Inf means as many as there are. With "C" it is used once, and each conversion gives a result.
#[builtin(inputs = 2..=3)]
fn fscanf(vm: &mut Vm, args: Args) -> Result<Value> {
    StreamId::of(vm, args, 0).and_then(|id| scan(vm, args, id, &args[1..]))
}

/// [values, count, message] = scanf (template)
/// [values, count, message] = scanf (template, size)
///
/// Read from standard input, as `fscanf` does.
#[builtin(inputs = 1..=2)]
fn scanf(vm: &mut Vm, args: Args) -> Result<Value> {
    scan(vm, args, StreamId(STDIN), args.values)
}

fn scan(vm: &mut Vm, args: Args, id: StreamId, request: &[Value]) -> Result<Value> {
    if !request[0].bytes().is_some_and(reads_raw_bytes) {
        skip_mark(vm, args, id)?;
    }
    let values = id.read(vm, args, |source| {
        Ok(scanf::scan(args.name(), source, &request[0], request.get(1)))
    })??;
    let wanted = values.into_iter().take(args.nargout.max(1));
    Ok(Value::list(wanted.map(|value| id.decode(vm, value)).collect::<Result<_>>()?))
}

/// Passes over the byte order mark at the start of a file that has no encoding named.
fn skip_mark(vm: &mut Vm, args: Args, id: StreamId) -> Result<()> {
    if id.stream(vm).encoding.is_some() || !id.file(vm).is_some_and(OpenFile::is_at_start) {
        return Ok(());
    }
    let skip = |source: &mut dyn BufRead| {
        Ok(mark_length(source.fill_buf()?).map(|length| source.consume(length)))
    };
    id.read(vm, args, skip)?
        .or_else(|fault| vm.warn("Octave:utf-16-file", &format!("{}: {fault}", args.name())))
}

/// Whether the template begins with something that a byte order mark could match.
fn reads_raw_bytes(template: &[u8]) -> bool {
    let is_modifier = |byte: &&u8| b"%*hlL ".contains(byte) || byte.is_ascii_digit();
    matches!(template.iter().find(|byte| !is_modifier(byte)), Some(b'c' | 0xef))
}
