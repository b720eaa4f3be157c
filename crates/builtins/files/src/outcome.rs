//! The ways in which a built-in tells a program that the operating system refused.

use std::io;

use nix::errno::Errno;
use ottava_value::{Result, Value};
use ottava_vm::Args;

/// The system's words for a failure, without the error number.
pub fn reason(error: &io::Error) -> String {
    error.raw_os_error().map_or_else(|| error.to_string(), |n| Errno::from_raw(n).desc().into())
}

/// As many of `values` as the caller asked for, and at least the first.
pub fn results<const N: usize>(args: Args, values: [Value; N]) -> Result<Value> {
    Ok(Value::list(values.into_iter().take(args.nargout.max(1)).collect()))
}

/// The value, if the caller asked for one.
pub fn if_wanted(args: Args, value: impl Into<Value>) -> Result<Value> {
    Ok(if args.nargout == 0 { Value::Undefined } else { value.into() })
}

/// `[status, message]`, where 0 is success. A caller that asks for neither gets an error instead.
pub fn status(args: Args, outcome: io::Result<()>) -> Result<Value> {
    match outcome {
        Ok(()) if args.nargout == 0 => Ok(Value::Undefined),
        Ok(()) => results(args, [0.0.into(), "".into()]),
        Err(error) if args.nargout == 0 => Err(failed(args, &error)),
        Err(error) => results(args, [(-1.0).into(), reason(&error).into()]),
    }
}

/// `[ok, message, identifier]`. A caller that asks for none of them gets an error instead.
pub fn success(args: Args, outcome: io::Result<()>) -> Result<Value> {
    match outcome {
        Ok(()) if args.nargout == 0 => Ok(Value::Undefined),
        Ok(()) => results(args, [true.into(), "".into(), "".into()]),
        Err(error) if args.nargout == 0 => Err(failed(args, &error)),
        Err(error) => results(args, [false.into(), reason(&error).into(), args.name().into()]),
    }
}

/// `[answer, status, message]`, with `fallback` as the answer after a failure.
pub fn answer(args: Args, outcome: io::Result<Value>, fallback: Value) -> Result<Value> {
    match outcome {
        Ok(value) => results(args, [value, 0.0.into(), "".into()]),
        Err(error) => results(args, [fallback, (-1.0).into(), reason(&error).into()]),
    }
}

/// `[number, message]`, where the number is -1 after a failure.
pub fn number(args: Args, outcome: io::Result<f64>) -> Result<Value> {
    match outcome {
        Ok(number) => results(args, [number.into(), "".into()]),
        Err(error) => results(args, [(-1.0).into(), reason(&error).into()]),
    }
}

fn failed(args: Args, error: &io::Error) -> ottava_value::Error {
    let subject = args.first().and_then(Value::as_str).map(|name| format!(" on '{name}'"));
    args.error(format_args!("operation failed{}: {}", subject.unwrap_or_default(), reason(error)))
}

/// Declares built-ins that each give one number.
macro_rules! constants {
    ($($name:literal = $value:expr, $help:literal;)*) => {$(
        const _: () = {
            #[doc = concat!(" n = ", $name, " ()\n\n ", $help)]
            #[ottava_vm::builtin(name = $name, inputs = 0..=0, outputs = 1)]
            fn constant(_: ottava_vm::Args) -> ottava_value::Result<ottava_value::Value> {
                Ok(f64::from($value).into())
            }
        };
    )*};
}

pub(crate) use constants;
