//! Ottava's bytecode, interpreter, frames and name lookup.

extern crate self as ottava_vm;

mod args;
mod builtin;
mod host;
mod machine;
mod object;

pub use args::Args;
pub use builtin::{Builtin, ScalarForm};
pub use host::{Host, Stream};
#[doc(hidden)]
pub use inventory;
pub use machine::Vm;
pub use object::{Behaviour, behaviour_of, downcast_object, new_object};
pub use ottava_macros::builtin;
