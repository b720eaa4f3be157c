//! The bytes of numbers, as hexadecimal digits.

use ottava_value::{Array, Char, Class, Dims, ElementType, Result, Value};
use ottava_vm::{Args, builtin};

use crate::strings::{self, first_row, rows};

/// Evaluates the first arm with `$T` as a type whose every bit pattern is a value.
macro_rules! with_plain_type {
    ($type:expr, $T:ident => $body:expr, _ => $otherwise:expr) => {
        ottava_value::with_number_type!(@arms $type, $T, $body, $otherwise,
            Double f64, Single f32, Char Char, Int8 i8, Int16 i16, Int32 i32, Int64 i64,
            UInt8 u8, UInt16 u16, UInt32 u32, UInt64 u64)
    };
}

/// The bytes of a real array as they lie in memory, and how many an element takes.
pub(crate) fn stored_bytes(value: &Value) -> Result<Option<(Vec<u8>, usize)>> {
    Ok(with_plain_type!(value.element_type(),
        T => Some((bytemuck::cast_slice(&value.to_array::<T>()?).to_vec(), size_of::<T>())),
        _ => None))
}

pub(crate) fn hexadecimal(bytes: &[u8]) -> Vec<u8> {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| b"0123456789abcdef"[usize::from(digit)]).collect()
}

/// Changes between the machine's order and that in which the most significant byte comes first.
fn reorder(bytes: &mut [u8], size: usize) {
    if cfg!(target_endian = "little") {
        bytes.chunks_mut(size).for_each(<[u8]>::reverse);
    }
}

/// text = num2hex (x)
/// strings = num2hex (x, "cell")
///
/// The bytes of each element of `x` as a row of hexadecimal digits.
#[builtin(inputs = 1..=2, outputs = 1)]
fn num2hex(args: Args) -> Result<Value> {
    let (mut bytes, size) =
        stored_bytes(&args[0])?.ok_or_else(|| args.must_be(0, "real and numeric"))?;
    reorder(&mut bytes, size);
    let lines: Vec<_> = bytes.chunks(size).map(hexadecimal).collect();
    match args.optional(1, Args::bytes)? {
        None => strings::matrix(&lines),
        Some(b"cell") => Ok(Array::column(lines.into_iter().map(Value::text_row).collect()).into()),
        Some(_) => Err(args.must_be(1, "\"cell\"")),
    }
}

/// x = hex2num (text)
/// x = hex2num (text, class)
///
/// The doubles, or numbers of another class, whose bytes the rows of `text` give in hexadecimal.
/// Missing digits at the end are zeros.
#[builtin(inputs = 1..=2, outputs = 1)]
fn hex2num(args: Args) -> Result<Value> {
    let class =
        args.optional(1, Args::str)?.map_or(Some(Class::Double), |name| Class::named(&name));
    with_plain_type!(class.and_then(|class| ElementType::of(class, false)),
        T => {
            let (bytes, dims) = read_bytes(args, size_of::<T>())?;
            Ok(Array::<T>::collect(dims, bytes.chunks(size_of::<T>()).map(bytemuck::pod_read_unaligned))?.into())
        },
        _ => Err(args.must_be(1, "the name of a numeric class")))
}

fn read_bytes(args: Args, size: usize) -> Result<(Vec<u8>, Dims)> {
    let (lines, dims): (Vec<_>, _) = match &args[0] {
        Value::Cell(cell) if args[0].is_cellstr() => {
            (cell.iter().filter_map(first_row).collect(), cell.dims().clone())
        }
        text if text.is_char() => (rows(text).collect(), Dims::column(text.dims().rows())),
        _ => return Err(args.must_be(0, "a string or a cell array of strings")),
    };
    let mut bytes = vec![0; lines.len() * size];
    for (line, element) in lines.iter().zip(bytes.chunks_mut(size)) {
        if line.len() > 2 * size {
            return Err(args.error(format_args!("a number has at most {} digits", 2 * size)));
        }
        for (position, character) in line.iter().copied().map(char::from).enumerate() {
            let digit = character
                .to_digit(16)
                .ok_or_else(|| args.error(format_args!("invalid character '{character}'")))?;
            element[position / 2] |= (digit as u8) << if position % 2 == 0 { 4 } else { 0 };
        }
    }
    reorder(&mut bytes, size);
    Ok((bytes, dims))
}
