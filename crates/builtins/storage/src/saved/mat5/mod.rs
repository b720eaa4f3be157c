//! MAT-files of versions 5 to 7: tagged elements, each padded to eight bytes. An array is an
//! element that holds others: its flags, size, name and data. Version 7 compresses each variable.

mod read;
mod write;

use ottava_value::Class;

pub use read::Reader;
pub use write::{file_header, write};

pub const HEADER_LENGTH: usize = 128;

/// The types of elements.
const INT8: u32 = 1;
const INT32: u32 = 5;
const UINT32: u32 = 6;
const ARRAY: u32 = 14;
const COMPRESSED: u32 = 15;
const UTF8: u32 = 16;
const UTF16: u32 = 17;
const UTF32: u32 = 18;

/// The classes of arrays.
const CELL: u32 = 1;
const STRUCT: u32 = 2;
const OBJECT: u32 = 3;
const CHAR: u32 = 4;
const SPARSE: u32 = 5;

/// Flags, beside the class of an array.
const LOGICAL: u32 = 0x200;
const GLOBAL: u32 = 0x400;
const COMPLEX: u32 = 0x800;

/// Each class of numbers, with its code as the type of an element and as the class of an array.
const NUMBERS: [(Class, u32, u32); 10] = [
    (Class::Double, 9, 6),
    (Class::Single, 7, 7),
    (Class::Int8, INT8, 8),
    (Class::UInt8, 2, 9),
    (Class::Int16, 3, 10),
    (Class::UInt16, 4, 11),
    (Class::Int32, INT32, 12),
    (Class::UInt32, UINT32, 13),
    (Class::Int64, 12, 14),
    (Class::UInt64, 13, 15),
];

/// If the bytes start like such a file, whether it is big-endian.
pub fn byte_order(start: &[u8]) -> Option<bool> {
    match start.get(HEADER_LENGTH - 4..HEADER_LENGTH)? {
        b"\0\x01IM" => Some(false),
        b"\x01\0MI" => Some(true),
        _ => None,
    }
}
