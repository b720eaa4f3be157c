//! Built-ins that save and load variables, and read tables of text.

mod number;
mod saved;
mod tables;
mod textscan;
