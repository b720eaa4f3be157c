//! Numbers as text, and text as numbers.

mod formatted;
mod hexadecimal;
mod parsed;
mod radix;

pub(crate) use self::hexadecimal::{hexadecimal, stored_bytes};
pub use self::parsed::parse_number;
