//! Values as the prompt shows them.
//!
//! `nesting` lays out names, cells and structs; `matrices` lays out rows and pages; `column`
//! chooses one notation and width for all the numbers of a matrix; `notation` writes a number.

mod column;
mod format;
mod matrices;
mod nesting;
mod notation;
mod printer;
mod rational;

pub use self::format::{Format, Style};
pub use self::nesting::type_name;
use self::printer::Printer;
use crate::{Result, Value};

/// What the statement `name` prints.
pub fn named(format: &Format, name: &str, value: &Value) -> Result<Vec<u8>> {
    let mut printer = Printer::new(format);
    printer.named(name, value)?;
    Ok(printer.text)
}

/// What `disp` prints.
pub fn bare(format: &Format, value: &Value) -> Result<Vec<u8>> {
    let mut printer = Printer::new(format);
    printer.bare(value)?;
    Ok(printer.text)
}
