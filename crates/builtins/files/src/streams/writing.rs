//! Writing text.

use std::io::Write;

use ottava_text::printf;
use ottava_value::{Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::{STDOUT, StreamId};
use crate::outcome::if_wanted;

/// printf (template, ...)
///
/// Print the arguments as the template says. It takes the conversions of C's printf, and is used
/// again until every element of every argument has been printed.
#[builtin(inputs = 1.., outputs = 1, leaf)]
fn printf(vm: &mut Vm, args: Args) -> Result<Value> {
    print(vm, args, StreamId(STDOUT), args.values)
}

/// n = fprintf (template, ...)
/// n = fprintf (fid, template, ...)
///
/// Write to a stream, by default standard output, as `printf` does. `n` counts the bytes.
#[builtin(inputs = 1.., outputs = 1, leaf)]
fn fprintf(vm: &mut Vm, args: Args) -> Result<Value> {
    match args.values {
        [template, ..] if template.is_char() => print(vm, args, StreamId(STDOUT), args.values),
        [_] => Err(args.usage_error()),
        _ => StreamId::of(vm, args, 0).and_then(|id| print(vm, args, id, &args[1..])),
    }
}

fn print(vm: &mut Vm, args: Args, id: StreamId, values: &[Value]) -> Result<Value> {
    let text = printf::format(args.name(), &values[0], &values[1..])?;
    if_wanted(args, if id.write_text(vm, args, &text)? { text.len() } else { 0 })
}

/// status = puts (text)
///
/// Print `text` as it is. The status is 0, or -1 if it is not text.
#[builtin(inputs = 1..=1, outputs = 1, leaf)]
fn puts(vm: &mut Vm, args: Args) -> Result<Value> {
    put(vm, args, StreamId(STDOUT), &args[0])
}

/// status = fputs (fid, text)
///
/// Write `text` to a stream as it is. The status is 0, or -1 after a failure.
#[builtin(inputs = 2..=2, outputs = 1, leaf)]
fn fputs(vm: &mut Vm, args: Args) -> Result<Value> {
    StreamId::of(vm, args, 0).and_then(|id| put(vm, args, id, &args[1]))
}

fn put(vm: &mut Vm, args: Args, id: StreamId, text: &Value) -> Result<Value> {
    let written = match (text.as_text(), text.bytes()) {
        (Some(row), _) => id.write_text(vm, args, row)?,
        (None, Some(matrix)) => {
            let first_row: Vec<u8> = matrix.iter().step_by(text.dims().rows()).copied().collect();
            id.write_text(vm, args, &first_row)?
        }
        (None, None) => {
            id.note(vm, args, "argument must be a string");
            false
        }
    };
    if_wanted(args, if written { 0.0 } else { -1.0 })
}

/// fdisp (fid, x)
///
/// Write to a stream what `disp (x)` would print.
#[builtin(inputs = 2..=2, outputs = 0)]
fn fdisp(vm: &mut Vm, args: Args) -> Result<Value> {
    let id = StreamId::of(vm, args, 0)?;
    let text = vm.call_named("disp", &args[1..], 1)?;
    if !id.write_text(vm, args, text.bytes().ok_or_else(|| text.not_a("string"))?)? {
        return Err(args.error("stream not open for writing"));
    }
    Ok(Value::Undefined)
}

/// status = fflush (fid)
///
/// Write out what a stream has buffered. The status is 0, or -1 after a failure.
#[builtin(inputs = 1..=1, outputs = 1, leaf)]
fn fflush(vm: &mut Vm, args: Args) -> Result<Value> {
    let outcome = match StreamId::of(vm, args, 0)?.file(vm) {
        Some(file) => file.flush(),
        None => vm.host().flush(),
    };
    Ok(if outcome.is_ok() { 0.0 } else { -1.0 }.into())
}
