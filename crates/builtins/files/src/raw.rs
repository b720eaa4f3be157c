//! Real numbers as the bytes that stand for them in a file.

use std::io::{self, Read};
use std::ops::Range;

use ottava_value::{Array, Char, Class, Dims, Error, Result, Value, try_vec, with_number_type};

/// Evaluates `$body` with `$T` as the plain-data type that stores the class.
macro_rules! with_stored_type {
    ($class:expr, $T:ident => $body:expr) => {
        with_stored_type!(@arms $class, $T, $body, Double f64, Single f32, Int8 i8, Int16 i16,
            Int32 i32, Int64 i64, UInt16 u16, UInt32 u32, UInt64 u64, Char Char)
    };
    (@arms $class:expr, $T:ident, $body:expr, $($variant:ident $rust:ty),*) => {
        match $class {
            $(Class::$variant => {
                type $T = $rust;
                $body
            })*
            _ => {
                type $T = u8;
                $body
            }
        }
    };
}

/// The number of bytes in one element.
pub fn width(class: Class) -> usize {
    with_stored_type!(class, T => size_of::<T>())
}

fn order_bytes(bytes: &mut [u8], width: usize, big_endian: bool) {
    if big_endian != cfg!(target_endian = "big") {
        bytes.chunks_exact_mut(width).for_each(<[u8]>::reverse);
    }
}

/// A column of the whole elements in `bytes`, which it may scramble. Logicals come as uint8.
pub fn decode(class: Class, bytes: &mut [u8], big_endian: bool) -> Result<Value> {
    order_bytes(bytes, width(class), big_endian);
    with_stored_type!(class, T => {
        let elements = bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned::<T>);
        Ok(Array::collect(Dims::column(elements.len()), elements)?.into())
    })
}

/// An array that is read straight into its place. Memory is touched only as the data arrives.
/// Logicals come as uint8.
pub fn read(
    input: &mut dyn Read,
    class: Class,
    dims: Dims,
    big_endian: bool,
) -> Result<io::Result<Value>> {
    const PIECE_BYTES: usize = 1 << 18;
    let count = dims.checked_numel()?;
    with_stored_type!(class, T => {
        let mut elements = try_vec::<T>(count)?;
        while elements.len() < count {
            let start = elements.len();
            elements.resize(count.min(start + PIECE_BYTES / size_of::<T>()), T::default());
            let bytes = bytemuck::cast_slice_mut(&mut elements[start..]);
            if let Err(error) = input.read_exact(bytes) {
                return Ok(Err(error));
            }
            order_bytes(bytes, size_of::<T>(), big_endian);
        }
        Ok(Ok(Array::new(dims, elements).into()))
    })
}

/// The real parts of the elements, converted to `class`.
pub fn encode(numbers: &Value, class: Class, big_endian: bool) -> Result<Vec<u8>> {
    let converted = if class == Class::Logical { &numbers.to_class(class)? } else { numbers };
    let mut bytes = with_stored_type!(class,
        T => bytemuck::cast_slice::<T, u8>(&converted.to_array::<T>()?).to_vec());
    order_bytes(&mut bytes, width(class), big_endian);
    Ok(bytes)
}

/// What `encode` would give in little-endian order, if the array already lies so in memory.
pub fn in_place(numbers: &Value, class: Class) -> Option<&[u8]> {
    let bytes = with_stored_type!(class, T => numbers.elements::<T>().map(bytemuck::cast_slice));
    bytes.filter(|_| numbers.class() == class && cfg!(target_endian = "little"))
}

/// One byte for each element, as C converts to `char`.
pub fn low_bytes(numbers: &Value) -> Result<Vec<u8>> {
    Ok(numbers.to_array::<i64>()?.iter().map(|&integer| integer as u8).collect())
}

/// Some elements of a dense array of numbers, as a column.
pub fn slice(numbers: &Value, range: Range<usize>) -> Result<Value> {
    with_number_type!(numbers.element_type(),
        T => Ok(Array::column(numbers.to_array::<T>()?[range].to_vec()).into()),
        _ => Err(numbers.not_a("numeric array")))
}

pub fn extend<T: Clone>(elements: &mut Vec<T>, more: &Array<T>) -> Result<()> {
    elements.try_reserve(more.len()).map_err(|_| Error::out_of_memory())?;
    elements.extend_from_slice(more);
    Ok(())
}
