//! Octave source text to a syntax tree.

pub mod ast;
mod error;
mod help;
mod lexer;
mod parser;
mod print;
mod token;
pub mod walk;

pub use error::ParseError;
pub use help::help_text;
pub use parser::{MAX_NESTING, MAX_OPERATOR_CHAIN, needs_more_input, parse_file, parse_statements};
pub use token::{KEYWORDS, is_identifier, is_keyword};
