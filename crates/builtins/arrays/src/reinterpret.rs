//! The bytes and bits that numbers are stored as.

use ottava_value::{Array, Class, Dims, ElementType, Result, Value, with_number_type};
use ottava_vm::{Args, builtin};

use crate::operands::{number_like, of_class};

/// Evaluates the first arm with `$T` as an element type that every bit pattern is valid for.
macro_rules! with_plain_type {
    ($type:expr, $T:ident => $body:expr, _ => $otherwise:expr) => {
        with_number_type!(@arms $type, $T, $body, $otherwise,
            Double f64, Single f32, Int8 i8, Int16 i16, Int32 i32, Int64 i64,
            UInt8 u8, UInt16 u16, UInt32 u32, UInt64 u64, Char ottava_value::Char,
            Complex ottava_value::Complex64, SingleComplex ottava_value::Complex32)
    };
}

/// Lends `read` the bytes of the first argument.
fn with_bytes(args: Args, read: &dyn Fn(&[u8]) -> Result<Value>) -> Result<Value> {
    let array = number_like(args, 0)?;
    with_plain_type!(array.element_type(),
        T => read(bytemuck::cast_slice(&array.to_elements::<T>()?)),
        _ => read(&array.to_elements::<u8>()?))
}

/// A row for a row, and otherwise a column.
fn vector_like(input: &Value, length: usize) -> Dims {
    match input.dims() {
        dims if dims.is(0, 0) => dims,
        dims if dims.is_row() => Dims::row(length),
        _ => Dims::column(length),
    }
}

/// Reads `bytes` as the class that the second argument names.
fn from_bytes(args: Args, bytes: &[u8]) -> Result<Value> {
    let name = args.str(1)?;
    let (class, complex) =
        name.strip_suffix(" complex").map_or((&*name, false), |real| (real, true));
    let class = Class::named(class).filter(|class| class.is_float() || !complex);
    with_plain_type!(class.and_then(|class| ElementType::of(class, complex)),
        T => {
            if !bytes.len().is_multiple_of(size_of::<T>()) {
                return Err(args.error(format!("{} bytes do not make whole values of {name}", bytes.len())));
            }
            let dims = vector_like(&args[0], bytes.len() / size_of::<T>());
            let elements = bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned::<T>);
            Ok(Array::collect(dims, elements)?.into())
        },
        _ => Err(args.error(format!("cannot make values of class '{name}'"))))
}

/// y = typecast (x, class)
///
/// Read the bytes of `x` as values of another class, which may be "double complex" or
/// "single complex". The result is a row if `x` is, and otherwise a column.
#[builtin(inputs = 2..=2, outputs = 1)]
fn typecast(args: Args) -> Result<Value> {
    with_bytes(args, &|bytes| from_bytes(args, bytes))
}

/// y = bitpack (bits, class)
///
/// Read a logical array as the bits of values of `class`, the lowest bit of each byte first.
#[builtin(inputs = 2..=2, outputs = 1)]
fn bitpack(args: Args) -> Result<Value> {
    let bits = of_class(args, 0, |class| class == Class::Logical, "logical")?.to_array::<bool>()?;
    let (octets, []) = bits.as_chunks::<8>() else {
        return Err(args.error(format!("{} bits do not make whole bytes", bits.len())));
    };
    let pack = |octet: &[bool; 8]| octet.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
    from_bytes(args, &Array::collect(Dims::row(octets.len()), octets.iter().map(pack))?)
}

/// bits = bitunpack (x)
///
/// Give the bits of the numbers or text `x` as a logical vector, the lowest of each byte first.
#[builtin(inputs = 1..=1, outputs = 1)]
fn bitunpack(args: Args) -> Result<Value> {
    let array = of_class(args, 0, |class| class != Class::Logical, "numeric or text")?;
    with_bytes(args, &|bytes| {
        let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1 == 1));
        Ok(Array::collect(vector_like(array, bytes.len() * 8), bits)?.into())
    })
}
