//! The debug prompt: the debugger's front end for a person at a terminal.

use ottava_value::{Error, ErrorKind, Result};
use ottava_vm::{Frame, Function, Vm};

use super::{is_listed, is_resuming, selected_frame};
use crate::prompt::{read_command, run_command};
use crate::report::report;
use crate::{carry_on, print};

pub(super) fn converse(vm: &mut Vm, error: Option<&Error>) -> Result<()> {
    error.map(|error| report(vm, error)).transpose()?;
    announce(vm)?;
    while !is_resuming(vm) {
        let selected = selected_frame(vm).unwrap_or(0);
        let workspace = vm.frames()[selected].workspace;
        let outcome = match read_command(vm, workspace, Some("debug> ".into())) {
            Ok(Some(code)) if code.trim_ascii() != b"return" => run_command(vm, workspace, &code),
            Ok(_) => break,
            Err(error) if error.kind == ErrorKind::Interrupt => Err(error),
            Err(error) => return Err(error),
        };
        carry_on(vm, outcome)?;
    }
    Ok(())
}

fn announce(vm: &mut Vm) -> Result<()> {
    let selected = selected_frame(vm).unwrap_or(0);
    let frame = &vm.frames()[selected];
    let number = frame.position().line as usize;
    let line = source_lines(vm, &frame.function).into_iter().nth(number.wrapping_sub(1));
    let text =
        location(frame) + &line.map(|line| format!("{number}: {line}\n")).unwrap_or_default();
    print(vm, &text).map(drop)
}

pub(super) fn location(frame: &Frame) -> String {
    if !is_listed(frame) {
        return "at top level\n".into();
    }
    let place = frame.describe();
    format!("stopped in {} at line {} [{}] \n", place.name, place.line, place.file)
}

/// Nothing, for a function that has no file.
pub(super) fn source_lines(vm: &Vm, function: &Function) -> Vec<String> {
    let text = function.source.file.as_ref().and_then(|file| vm.load_path().read(file).ok());
    String::from_utf8_lossy(&text.unwrap_or_default()).lines().map(String::from).collect()
}
