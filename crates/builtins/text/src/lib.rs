//! Built-ins for strings, patterns and formatted text.

mod base64;
pub mod byte_order;
mod characters;
mod classes;
mod compare;
mod encodings;
pub mod escapes;
mod hash;
mod join;
mod json;
pub mod numbers;
pub mod printf;
mod regexp;
pub mod scanf;
mod search;
mod sets;
mod showing;
mod split;
mod strings;
mod trim;
