//! Built-ins for evaluation, workspaces, errors and function lookup; the prompt and the debugger.

mod calls;
mod clear;
mod completion;
pub mod debug;
mod definition;
mod errors;
mod evaluation;
mod exception;
mod handles;
mod help;
mod listing;
mod profile;
mod program;
mod prompt;
mod report;
mod search_path;
mod selection;
mod settings;
mod transcript;
mod variables;
mod warning;

pub use clear::release_variables;
pub use completion::Vocabulary;
pub use evaluation::source_file;
pub use program::{OCTAVE_VERSION, run_exit_functions, set_command_line};
pub use prompt::{read_commands, run_command};
pub use report::carry_on;
pub use search_path::add_to_front_of_path;

use ottava_value::{Array, Dims, Result, Value};
use ottava_vm::{Args, Stream, Vm};

/// A column of strings; with none, `{}`.
fn name_column<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Value {
    let names: Vec<_> = names.into_iter().map(|name| Value::from(name.as_ref())).collect();
    Array::new(if names.is_empty() { Dims::EMPTY } else { Dims::column(names.len()) }, names).into()
}

/// Every argument, as a string.
fn words(args: Args) -> Result<Vec<String>> {
    (0..args.len()).map(|position| Ok(args.str(position)?.into_owned())).collect()
}

/// Ends a built-in that shows its answer.
fn print(vm: &mut Vm, text: &str) -> Result<Value> {
    vm.write(Stream::Output, text.as_bytes()).map(|()| Value::Undefined)
}

/// Ends a built-in that sets something, and gives the old value only on request.
fn if_wanted(args: Args, value: Value) -> Result<Value> {
    Ok(if args.nargout > 0 { value } else { Value::Undefined })
}

/// Ends a built-in with as many of its results as were asked for.
fn results(args: Args, values: impl IntoIterator<Item = Value>) -> Result<Value> {
    Ok(Value::list(values.into_iter().take(args.nargout.max(1)).collect()))
}
