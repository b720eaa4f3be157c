//! The debugger's engine: when to stop, and what holds while the program is stopped.
//!
//! It knows nothing of terminals. When the program stops, the engine hands control to a
//! [`FrontEnd`], and the program goes on when that returns.

mod breakpoints;
mod commands;
pub mod editor;
mod setting;
mod terminal;

use std::rc::Rc;

use ottava_value::{Error, ErrorKind, Result};
use ottava_vm::bytecode::{HandlerKind, Op};
use ottava_vm::{Frame, FunctionKind, Signal, Vm};

use self::breakpoints::Breakpoints;

/// Talks to the user while the program is stopped, until [`is_resuming`].
pub type FrontEnd = dyn Fn(&mut Vm, Option<&Error>) -> Result<()>;

#[derive(Default)]
struct Debugger {
    breakpoints: Breakpoints,
    /// For each [`Event`], `None` if it does not stop the program, or else the identifiers for
    /// which it does. No identifiers stands for all.
    events: [Option<Vec<String>>; 4],
    step: Option<Step>,
    /// A command at one stop may run into another.
    stops: Vec<Stop>,
    front_end: Option<Rc<FrontEnd>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Event {
    Error,
    CaughtError,
    Warning,
    Interrupt,
}

/// Stop at the statement after `skipped` others, counting only those this few frames deep.
#[derive(Clone, Copy)]
struct Step {
    deepest: usize,
    skipped: usize,
}

struct Stop {
    /// How many frames the program has.
    depth: usize,
    /// The index of the frame that commands apply to.
    selected: usize,
    resumption: Option<Resumption>,
}

#[derive(Clone, Copy)]
enum Resumption {
    Continue,
    Step(Step),
    Quit,
}

/// Replaces the debug prompt, as an editor does.
pub fn set_front_end(vm: &mut Vm, front_end: Rc<FrontEnd>) {
    debugger(vm).front_end = Some(front_end);
}

/// Whether a command such as `dbcont` has ended the current stop.
pub fn is_resuming(vm: &mut Vm) -> bool {
    debugger(vm).stops.last().is_none_or(|stop| stop.resumption.is_some())
}

/// A step ends with the command that was being stepped through.
pub(crate) fn cancel_step(vm: &mut Vm) {
    set_step(vm, None);
}

pub(crate) fn stops_on_warnings(vm: &mut Vm) -> bool {
    stops_on(vm, Event::Warning, "")
}

pub(crate) fn stop_on_warnings(vm: &mut Vm, stops: bool) {
    switch_event(vm, Event::Warning, stops);
}

fn switch_event(vm: &mut Vm, event: Event, stops: bool) {
    if stops {
        attach(vm);
    }
    debugger(vm).events[event as usize] = stops.then(Vec::new);
}

fn debugger(vm: &mut Vm) -> &mut Debugger {
    vm.state()
}

/// Until something asks for debugging, it costs the program nothing.
fn attach(vm: &mut Vm) {
    vm.watch_frames();
    vm.statement_hook = Some(Rc::new(before_statement));
    vm.error_hook = Some(Rc::new(on_error));
    vm.warning_hook = Some(Rc::new(on_warning));
}

fn set_step(vm: &mut Vm, step: Option<Step>) {
    debugger(vm).step = step;
    match step {
        Some(_) => vm.attention().raise(Signal::Watch),
        None => _ = vm.attention().lower(Signal::Watch),
    }
}

fn stops_on(vm: &mut Vm, event: Event, identifier: &str) -> bool {
    let chosen = debugger(vm).events[event as usize].as_ref();
    chosen.is_some_and(|chosen| chosen.is_empty() || chosen.iter().any(|each| each == identifier))
}

/// Whether the frame runs a function or a script, rather than a line of text.
fn is_listed(frame: &Frame) -> bool {
    !matches!(frame.function.kind, FunctionKind::Snippet)
}

fn before_statement(vm: &mut Vm) -> Result<()> {
    if stops_on(vm, Event::Interrupt, "") && vm.attention().lower(Signal::Interrupt) {
        return stop(vm, None);
    }
    if editor::wants_pause(vm)? {
        return stop(vm, None);
    }
    let frame = vm.frame();
    let at_statement = matches!(frame.function.code.ops[frame.pc as usize], Op::Statement);
    if at_statement && is_listed(frame) && (step_is_over(vm) || breakpoints::is_hit(vm)?) {
        return stop(vm, None);
    }
    Ok(())
}

fn step_is_over(vm: &mut Vm) -> bool {
    let file = vm.frame().function.source.file.as_ref();
    let (depth, in_library) =
        (vm.frames().len(), file.is_some_and(|file| vm.load_path().is_in_library(file)));
    match &mut debugger(vm).step {
        Some(step) if depth <= step.deepest && !in_library => {
            step.deepest = depth;
            step.skipped.checked_sub(1).map(|left| step.skipped = left).is_none()
        }
        _ => false,
    }
}

fn on_error(vm: &mut Vm, error: &Error) -> Result<()> {
    let catches = |frame: &Frame| {
        let mut handlers = frame.function.code.handlers.iter();
        handlers.any(|handler| {
            matches!(handler.kind, HandlerKind::Catch(_)) && handler.covers.contains(&frame.pc)
        })
    };
    let first = debugger(vm).stops.last().map_or(0, |stop| stop.depth);
    let frames = &vm.frames()[first..];
    let event = if frames.iter().any(catches) { Event::CaughtError } else { Event::Error };
    if error.is_catchable()
        && frames.iter().any(is_listed)
        && stops_on(vm, event, &error.identifier)
    {
        // The program unwinds in any case, so quitting changes nothing.
        return stop(vm, Some(error))
            .or_else(|end| if end.kind == ErrorKind::Interrupt { Ok(()) } else { Err(end) });
    }
    Ok(())
}

fn on_warning(vm: &mut Vm, identifier: &str) -> Result<()> {
    let is_wanted = stops_on(vm, Event::Warning, identifier) && vm.frames().iter().any(is_listed);
    if is_wanted { stop(vm, None) } else { Ok(()) }
}

fn stop(vm: &mut Vm, error: Option<&Error>) -> Result<()> {
    attach(vm);
    set_step(vm, None);
    let (depth, selected) =
        (vm.frames().len(), vm.frames().iter().rposition(is_listed).unwrap_or(0));
    debugger(vm).stops.push(Stop { depth, selected, resumption: None });
    let outcome = match debugger(vm).front_end.clone() {
        Some(front_end) => front_end(vm, error),
        None => terminal::converse(vm, error),
    };
    let resumption = debugger(vm).stops.pop().and_then(|stop| stop.resumption);
    outcome?;
    match resumption {
        None | Some(Resumption::Continue) => {}
        Some(Resumption::Step(step)) => set_step(vm, Some(step)),
        Some(Resumption::Quit) => return Err(Error::of_kind(ErrorKind::Interrupt)),
    }
    Ok(())
}

/// The index of the frame that the user is looking at, if the program is stopped.
fn selected_frame(vm: &mut Vm) -> Option<usize> {
    Some(debugger(vm).stops.last()?.selected)
}
