//! Built-ins for the tree of graphics objects and their properties.
//!
//! A figure is only data until something asks for a picture. Setting a property checks and stores
//! it; automatic values, such as limits and ticks, are worked out on reading. What a loop that
//! redraws runs each time is here. The tables of properties, and what is rare or geometric, are
//! the `__go_*__` functions of the library.

mod dialogs;
mod lifetime;
mod line_format;
mod names;
mod queries;
mod reading;
mod showing;
mod tree;
mod values;
mod writing;
