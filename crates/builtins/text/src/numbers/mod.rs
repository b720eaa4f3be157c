//! Numbers as text, and text as numbers.

mod formatted;
mod hexadecimal;
mod parsed;
mod radix;

pub use self::parsed::parse_number;
