//! Built-ins for strings, patterns and formatted text.

pub mod escapes;
pub mod printf;
mod strings;
