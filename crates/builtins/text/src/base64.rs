//! Base 64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ottava_value::{Array, Dims, Element, Result, Value};
use ottava_vm::{Args, builtin};

use crate::numbers::stored_bytes;

/// text = base64_encode (x)
///
/// Encode the bytes of a real numeric array in base 64.
#[builtin(inputs = 1..=1, outputs = 1)]
fn base64_encode(args: Args) -> Result<Value> {
    match stored_bytes(&args[0])? {
        Some((bytes, _)) if !args[0].is_char() && !args[0].is_sparse() => {
            Ok(STANDARD.encode(bytes).into())
        }
        _ => Err(args.must_be(0, "a full, real, numeric array")),
    }
}

/// x = base64_decode (text)
/// x = base64_decode (text, size)
///
/// Decode base 64 to a row of doubles, or to an array of the given size.
#[builtin(inputs = 1..=2, outputs = 1)]
fn base64_decode(args: Args) -> Result<Value> {
    decoded::<f64>(args)
}

/// bytes = __base64_decode_bytes__ (text)
/// bytes = __base64_decode_bytes__ (text, size)
///
/// Decode base 64 to a row of `uint8`, or to an array of the given size.
#[builtin(inputs = 1..=2, outputs = 1)]
fn __base64_decode_bytes__(args: Args) -> Result<Value> {
    decoded::<u8>(args)
}

fn decoded<T: Element + bytemuck::Pod>(args: Args) -> Result<Value> {
    let bytes = STANDARD.decode(args.bytes(0)?);
    let bytes =
        bytes.map_err(|error| args.error(format_args!("input was not valid base64: {error}")))?;
    let dims = match args.len() {
        1 => Dims::row(bytes.len() / size_of::<T>()),
        _ => args.size_from(1..2)?,
    };
    if dims.numel().checked_mul(size_of::<T>()) != Some(bytes.len()) {
        return Err(args.error(format_args!("incorrect input size: {} bytes", bytes.len())));
    }
    Ok(Array::<T>::collect(dims, bytes.chunks(size_of::<T>()).map(bytemuck::pod_read_unaligned))?
        .into())
}
