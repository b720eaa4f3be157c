//! Built-ins for strings, patterns and formatted text.

mod characters;
mod classes;
mod compare;
pub mod escapes;
mod join;
pub mod numbers;
pub mod printf;
mod regexp;
pub mod scanf;
mod search;
mod split;
mod strings;
mod trim;
