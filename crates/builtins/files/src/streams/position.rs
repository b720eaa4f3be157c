//! Where a stream is, and what state it is in.

use std::io;

use ottava_value::{Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::{End, OpenFile, StreamId};
use crate::outcome::{constants, if_wanted, results};

#[derive(Clone, Copy)]
enum Origin {
    Start = -1,
    Current = 0,
    End = 1,
}

constants! {
    "SEEK_SET" = Origin::Start as i8, "The origin that makes `fseek` count from the start.";
    "SEEK_CUR" = Origin::Current as i8, "The origin that makes `fseek` count from where it is.";
    "SEEK_END" = Origin::End as i8, "The origin that makes `fseek` count from the end.";
}

fn seekable<'a>(vm: &'a mut Vm, args: Args, id: StreamId) -> Result<&'a mut OpenFile> {
    id.file(vm).ok_or_else(|| args.error("invalid operation on a standard stream"))
}

/// status = fseek (fid, offset)
/// status = fseek (fid, offset, origin)
///
/// Move to `offset` bytes from the origin: "bof" (the default), "cof" or "eof", or SEEK_SET,
/// SEEK_CUR or SEEK_END. The status is 0, or -1 if that lies outside the file.
#[builtin(inputs = 2..=3, outputs = 1)]
fn fseek(vm: &mut Vm, args: Args) -> Result<Value> {
    let origin = match args.get(2).map(|origin| (origin.as_text(), origin.as_real())) {
        None | Some((Some(b"bof"), _) | (_, Some(-1.0))) => Origin::Start,
        Some((Some(b"cof"), _) | (_, Some(0.0))) => Origin::Current,
        Some((Some(b"eof"), _) | (_, Some(1.0))) => Origin::End,
        _ => return Err(args.must_be(2, "\"bof\", \"cof\" or \"eof\"")),
    };
    Ok(seek(vm, args, args.real(1)? as i64, origin)?.into())
}

/// status = frewind (fid)
///
/// Move to the start of a file. The status is 0, or -1 after a failure.
#[builtin(inputs = 1..=1, outputs = 1)]
fn frewind(vm: &mut Vm, args: Args) -> Result<Value> {
    if_wanted(args, seek(vm, args, 0, Origin::Start)?)
}

fn seek(vm: &mut Vm, args: Args, offset: i64, origin: Origin) -> Result<f64> {
    let id = StreamId::of(vm, args, 0)?;
    let moved = move_by(seekable(vm, args, id)?, offset, origin);
    let stream = id.stream(vm);
    (stream.end, stream.last_error) = (End::NotMet, None);
    if moved.is_err() {
        id.note(vm, args, "failed to seek");
    }
    Ok(if moved.is_ok() { 0.0 } else { -1.0 })
}

fn move_by(file: &mut OpenFile, offset: i64, origin: Origin) -> io::Result<()> {
    let length = file.length()?.unwrap_or(u64::MAX);
    let base = match origin {
        Origin::Start => 0,
        Origin::Current => file.position()?,
        Origin::End => length,
    };
    let target = base.checked_add_signed(offset).filter(|&target| target <= length);
    file.move_to(target.ok_or(io::ErrorKind::InvalidInput)?)
}

/// position = ftell (fid)
///
/// Give the number of bytes before the place where a file is next read or written, or -1.
#[builtin(inputs = 1..=1, outputs = 1)]
fn ftell(vm: &mut Vm, args: Args) -> Result<Value> {
    let id = StreamId::of(vm, args, 0)?;
    Ok(seekable(vm, args, id)?.position().map_or(-1.0, |position| position as f64).into())
}

/// tf = feof (fid)
///
/// Give 1 if reading has met the end of the file, and otherwise 0.
#[builtin(inputs = 1..=1, outputs = 1)]
fn feof(vm: &mut Vm, args: Args) -> Result<Value> {
    let id = StreamId::of(vm, args, 0)?;
    if id.stream(vm).end == End::Possible {
        id.read(vm, args, |source| source.fill_buf().map(drop))?;
    }
    Ok(f64::from(id.stream(vm).end == End::Met).into())
}

/// [message, number] = ferror (fid)
/// [message, number] = ferror (fid, "clear")
///
/// Tell why the last operation on a stream failed; the number is 0 if it did not.
#[builtin(inputs = 1..=2, outputs = 2)]
fn ferror(vm: &mut Vm, args: Args) -> Result<Value> {
    let clears = args.optional(1, Args::bytes)? == Some(b"clear");
    let error = &mut StreamId::of(vm, args, 0)?.stream(vm).last_error;
    let message = if clears { error.take() } else { error.clone() };
    let number = if message.is_some() { -1.0 } else { 0.0 };
    results(args, [message.unwrap_or_default().into(), number.into()])
}

/// fclear (fid)
///
/// Forget that a stream has failed or met its end.
#[builtin(inputs = 1..=1, outputs = 0)]
fn fclear(vm: &mut Vm, args: Args) -> Result<Value> {
    let stream = StreamId::of(vm, args, 0)?.stream(vm);
    (stream.end, stream.last_error) = (End::NotMet, None);
    Ok(Value::Undefined)
}
