//! Built-ins for strings, patterns and formatted text.

pub mod escapes;
pub mod printf;
pub mod scanf;
mod strings;
