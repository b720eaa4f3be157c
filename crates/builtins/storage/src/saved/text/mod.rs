//! Octave's text form: numbers, under comments of the form `# keyword: value`.

mod read;
mod write;

pub use read::{Reader, is_header_line};
pub use write::Writer;
