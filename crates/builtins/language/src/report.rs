//! What the user is told of an error that nothing caught.

use std::path::Path;

use ottava_value::{Error, ErrorKind, Result, StackFrame};
use ottava_vm::{Stream, Vm, existence_in_octave, traceback};

use crate::definition::Catalogue;

/// Reports an error or an interrupt, and passes on only what must unwind further.
pub fn carry_on(vm: &mut Vm, outcome: Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind == ErrorKind::Interrupt => vm.write(Stream::Error, b"\n"),
        Err(error) if error.is_catchable() => report(vm, &error),
        other => other,
    }
}

pub(crate) fn report(vm: &mut Vm, error: &Error) -> Result<()> {
    vm.last_error = Some(error.clone());
    let advice = suggestion(vm, error).map(|name| format!("Did you mean '{name}'?\n"));
    vm.write(Stream::Error, (error_text(error) + &advice.unwrap_or_default()).as_bytes())
}

pub(crate) fn error_text(error: &Error) -> String {
    let stack = error.stack.as_deref().filter(|_| !error.quiet).unwrap_or_default();
    let file = |frame: &StackFrame| {
        let name = Path::new(&frame.file).file_name();
        name.map(|name| format!(" of {}", name.display())).unwrap_or_default()
    };
    format!("error: {error}\n{}", traceback("error", stack, file))
}

/// The variable or function that is spelt most like an undefined name.
fn suggestion(vm: &Vm, error: &Error) -> Option<String> {
    let (name, _) = error.message.strip_prefix('\'')?.split_once("' undefined")?;
    if existence_in_octave(name).is_some() {
        return None;
    }
    let variables = vm.variable_names(vm.workspace()).into_iter().map(|name| name.to_string());
    let candidates = variables.chain(Catalogue::of(vm).names()).filter(|other| other != name);
    let distance =
        |other: &String| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    candidates.min_by_key(distance).filter(|nearest| distance(nearest) <= name.len() / 4)
}
