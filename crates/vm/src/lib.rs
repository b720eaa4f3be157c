//! Ottava's bytecode, interpreter, frames and name lookup.

extern crate self as ottava_vm;

mod args;
mod builtin;
pub mod bytecode;
mod call;
pub mod compile;
mod evaluate;
pub mod feedback;
mod frame;
mod function;
mod handle;
mod host;
mod interpret;
mod load_path;
mod lookup;
mod machine;
pub mod native;
mod object;
mod registers;
mod settings;
mod signals;
mod unwind;
mod warnings;
mod workspace;

pub use args::Args;
pub use builtin::{Builtin, ScalarForm};
pub use frame::Frame;
pub use function::{Callee, Function, FunctionKind, NameState, Signature, Source};
pub use handle::Target;
pub use host::{Host, Stream};
#[doc(hidden)]
pub use inventory;
pub use load_path::{Library, LoadPath};
pub use machine::Vm;
pub use object::{Behaviour, behaviour_of, downcast_object, new_object};
pub use ottava_macros::builtin;
pub use signals::{Attention, CleanupQueue, Signal};
pub use unwind::error_to_value;
pub use warnings::{WarningState, Warnings};
pub use workspace::Workspace;
