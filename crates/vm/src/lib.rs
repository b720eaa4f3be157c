//! Ottava's bytecode, interpreter, frames and name lookup.

extern crate self as ottava_vm;

mod args;
mod builtin;
pub mod bytecode;
mod call;
mod call_site;
pub mod compile;
mod deferred;
mod dispatch;
mod evaluate;
pub mod feedback;
mod figures;
mod frame;
mod function;
mod handle;
mod host;
mod interpret;
mod listings;
mod load_path;
mod lookup;
mod machine;
mod missing;
pub mod native;
mod nested;
mod object;
mod parallel;
mod registers;
mod settings;
mod signals;
mod unwind;
mod warnings;
mod workspace;

pub use args::Args;
pub use builtin::{Builtin, ScalarForm};
pub use call::CallObserver;
pub use call_site::WrittenArgument;
pub use dispatch::{ClassLoader, without_overloads};
pub use figures::{FigureFormat, FigureSource, FigureStage};
pub use frame::Frame;
pub use function::{Callee, Function, FunctionKind, NameState, Signature, Source};
pub use handle::Target;
pub use host::{Assistant, Host, Stream};
#[doc(hidden)]
pub use inventory;
pub use load_path::{Library, LoadPath};
pub use lookup::function_places;
pub use machine::Vm;
pub use missing::existence_in_octave;
pub use object::{Behaviour, behaviour_of, downcast_object, new_object};
pub use ottava_macros::builtin;
pub use parallel::ParallelLoop;
pub use signals::{Attention, CleanupQueue, Signal};
pub use unwind::{ERROR_METHODS, error_to_value, stack_to_value, traceback};
pub use warnings::{WarningState, Warnings};
pub use workspace::Workspace;
