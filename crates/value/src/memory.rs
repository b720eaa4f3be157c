//! Where generated code finds the parts of a value, in bytes.

use std::cell::RefCell;
use std::mem::offset_of;
use std::rc::Rc;

use crate::array::ArrayBody;
use crate::handle::{HandleBody, ObjectBody};
use crate::record::StructBody;
use crate::shared::Counted;
use crate::{Diagonal, Layout, Link, Range, Value};

const fn offset(bytes: usize) -> i32 {
    bytes as i32
}

pub const VALUE_SIZE: i32 = offset(size_of::<Value>());
pub const TAG: i32 = 0;
pub const PAYLOAD: i32 = 8;

/// From the payload of any counted value.
pub const COUNT: i32 = 0;

type Dense = Counted<ArrayBody<f64>>;

/// From the payload of a dense array, a cell or a struct; for a handle, its captures.
pub const DATA: i32 = offset(offset_of!(Dense, contents.elements.data));
/// The number of elements; for a struct, of the fields of all its records.
pub const LENGTH: i32 = offset(offset_of!(Dense, contents.elements.len));
pub const CAPACITY: i32 = offset(offset_of!(Dense, contents.elements.capacity));
pub const RANK: i32 = offset(offset_of!(Dense, contents.dims.rank));
/// The first `INLINE_RANK` extents, a word each, padded with 1.
pub const EXTENTS: i32 = offset(offset_of!(Dense, contents.dims.leading));
pub const INLINE_RANK: usize = crate::dims::INLINE_RANK;
pub const QUOTE: i32 = offset(offset_of!(Dense, contents.quote));

/// From the payload of a struct, to the word that [`layout_word`] gives.
pub const LAYOUT: i32 = offset(offset_of!(Counted<StructBody>, contents.layout));
/// From the payload of a function handle.
pub const HANDLE_IDENTITY: i32 = offset(offset_of!(Counted<HandleBody>, contents.identity));
/// From the payload of an object.
pub const OBJECT_CLASS: i32 = offset(offset_of!(Counted<ObjectBody>, contents.class));
pub const OBJECT_SLOTS: i32 = offset(offset_of!(Counted<ObjectBody>, contents.slots));

/// From the payload of a diagonal matrix: its rows and columns, and the value of its entries.
pub const DIAGONAL_EXTENTS: [i32; 2] = [
    offset(offset_of!(Counted<Diagonal>, contents.rows)),
    offset(offset_of!(Counted<Diagonal>, contents.columns)),
];
pub const DIAGONAL_ENTRIES: i32 = offset(offset_of!(Counted<Diagonal>, contents.entries));

/// From the payload of a range: its start, its step and its last element, and its length.
pub const RANGE_BOUNDS: [i32; 3] = [
    offset(offset_of!(Counted<Range>, contents.start)),
    offset(offset_of!(Counted<Range>, contents.step)),
    offset(offset_of!(Counted<Range>, contents.last)),
];
pub const RANGE_COUNT: i32 = offset(offset_of!(Counted<Range>, contents.count));

const _: () = {
    assert!(VALUE_SIZE == 16);
    assert!(offset(offset_of!(Counted<StructBody>, contents.values.data)) == DATA);
    assert!(offset(offset_of!(Counted<StructBody>, contents.dims.rank)) == RANK);
    assert!(offset(offset_of!(Counted<HandleBody>, contents.captures.data)) == DATA);
};

pub fn layout_word(layout: &Rc<Layout>) -> usize {
    // SAFETY: an `Rc` of a sized type is one pointer, which is only read here.
    unsafe { std::mem::transmute_copy(layout) }
}

/// From the payload of a link, to the value that it holds.
pub fn linked_value() -> i32 {
    let link = Link::new(RefCell::default());
    offset(link.as_ptr().addr() - Link::address(&link))
}

/// The payload as generated code holds it: an integer extended to a word, the bits of a real as a
/// double, or a pointer.
pub fn payload_word(value: &Value) -> i64 {
    match *value {
        Value::Single(real) => f64::from(real).to_bits() as i64,
        Value::Double(real) => real.to_bits() as i64,
        Value::Int64(integer) => integer,
        Value::UInt64(integer) => integer as i64,
        // SAFETY: the second word of a counted value is its pointer.
        _ if value.is_counted() => unsafe { std::ptr::from_ref(value).cast::<i64>().add(1).read() },
        _ => value.as_real().unwrap_or(0.0) as i64,
    }
}
