//! Orders functions so that those which run together lie together.

mod graph;

pub use self::graph::{CallGraph, Strategy};
