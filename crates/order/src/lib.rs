//! Orders functions so that those which run together lie together.

mod callgrind;
mod graph;
mod linker;

pub use self::callgrind::{Error, Profile};
pub use self::graph::{CallGraph, Strategy};
pub use self::linker::Format;
