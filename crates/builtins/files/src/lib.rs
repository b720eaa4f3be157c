//! Built-ins for streams, files, processes and time.

mod accounts;
mod calendar;
mod clocks;
mod directories;
mod environment;
mod names;
mod outcome;
pub mod paths;
mod processes;
pub mod raw;
mod status;
pub mod streams;

pub use outcome::reason;
