//! What an editor needs beyond the debugger's commands: breakpoints that belong to a file rather
//! than to one reading of it, and a way to be heard while the program runs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ottava_value::{Error, Result};
use ottava_vm::{Function, Signal, Vm};

use super::{Step, attach, breakpoints, debugger, is_listed, set_step};

/// Runs between two statements, soon after [`Signal::Watch`] is raised. It returns whether the
/// program should stop there.
pub type Listener = dyn Fn(&mut Vm) -> Result<bool>;

#[derive(Clone)]
pub struct LineBreakpoint {
    pub line: u32,
    /// Empty, if it always stops the program.
    pub condition: String,
}

#[derive(Default)]
struct Editor {
    listener: Option<Rc<Listener>>,
    files: HashMap<PathBuf, Vec<LineBreakpoint>>,
}

pub fn listen(vm: &mut Vm, listener: Rc<Listener>) {
    attach(vm);
    vm.state::<Editor>().listener = Some(listener);
}

pub(super) fn wants_pause(vm: &mut Vm) -> Result<bool> {
    let Some(listener) = vm.state::<Editor>().listener.clone() else { return Ok(false) };
    if debugger(vm).step.is_none() {
        vm.attention().lower(Signal::Watch);
    }
    Ok(listener(vm)? && vm.frames().iter().any(is_listed))
}

pub fn stop_at_next_statement(vm: &mut Vm) {
    attach(vm);
    set_step(vm, Some(Step { deepest: usize::MAX, skipped: 0 }));
}

/// Replaces the breakpoints of a file, and gives the line where each has come to stand. They are
/// set anew whenever the file is read again, as it is after `clear all`.
pub fn set_breakpoints(vm: &mut Vm, file: &Path, wanted: Vec<LineBreakpoint>) -> Vec<Result<u32>> {
    vm.load_hook = Some(Rc::new(|vm, file| drop(apply(vm, file))));
    let loaded = vm.load_file(file);
    let count = wanted.len();
    vm.state::<Editor>().files.insert(file.into(), wanted);
    let lines = apply(vm, file);
    loaded.map_or_else(|error| vec![Err(error); count], |_| lines)
}

fn apply(vm: &mut Vm, file: &Path) -> Vec<Result<u32>> {
    let Some(wanted) = vm.state::<Editor>().files.get(file).cloned() else { return Vec::new() };
    let is_in_file = |function: &Function| function.source.file.as_deref() == Some(file);
    breakpoints::remove(vm, |old| is_in_file(&old.function));
    // Calls that are under way may come from an earlier reading.
    let current = vm.outermost_functions(file);
    let is_current = |function: &Function| {
        current.iter().flat_map(breakpoints::family).any(|each| each.is_version_of(function))
    };
    let running = vm.frames().iter().filter(|frame| is_listed(frame)).map(|frame| &frame.function);
    let earlier = running.filter(|each| is_in_file(each)).find(|each| !is_current(each)).cloned();
    let set = |breakpoint: &LineBreakpoint| {
        // Whatever is wrong with it is reported for the current reading.
        let _ = set_among(vm, earlier.as_slice(), breakpoint);
        set_among(vm, &current, breakpoint)
    };
    wanted.iter().map(set).collect()
}

fn set_among(vm: &mut Vm, functions: &[Rc<Function>], wanted: &LineBreakpoint) -> Result<u32> {
    let places = functions.iter().filter_map(|each| breakpoints::place(each, Some(wanted.line)));
    let place = places.min_by_key(|(_, position)| *position);
    let place = place.ok_or_else(|| Error::new("there is no statement on or after this line"))?;
    let line = place.1.line;
    breakpoints::set(vm, place, &wanted.condition).map(|()| line)
}
