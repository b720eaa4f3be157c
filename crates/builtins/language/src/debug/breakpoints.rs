//! The statements at which the program stops.

use std::rc::Rc;

use ottava_syntax::ast::Position;
use ottava_value::{Error, Result, ops};
use ottava_vm::bytecode::Op;
use ottava_vm::feedback::Event;
use ottava_vm::{Function, Vm, compile};

use super::{attach, debugger};

#[derive(Default)]
pub(super) struct Breakpoints(pub Vec<Breakpoint>);

#[derive(Clone)]
pub(super) struct Breakpoint {
    pub function: Rc<Function>,
    pub position: Position,
    pub condition: Option<Condition>,
}

#[derive(Clone)]
pub(super) struct Condition {
    pub text: String,
    code: Rc<Function>,
}

impl Breakpoint {
    fn is_at(&self, function: &Rc<Function>, position: Position) -> bool {
        Rc::ptr_eq(&self.function, function) && self.position == position
    }

    /// The test of a `while` is compiled twice, so a statement may have several operations.
    fn mark(&self, vm: &mut Vm, is_set: bool) {
        for (pc, _) in statements(&self.function).filter(|&(_, position)| position == self.position)
        {
            let feedback = &self.function.feedback[pc];
            if is_set {
                feedback.note(Event::Breakpoint)
            } else {
                feedback.forget(Event::Breakpoint)
            }
        }
        vm.discard_native_code(&self.function);
    }
}

fn statements(function: &Function) -> impl Iterator<Item = (usize, Position)> {
    let placed = function.code.ops.iter().zip(&function.code.positions).enumerate();
    placed
        .filter(|(_, (op, _))| matches!(op, Op::Statement))
        .map(|(pc, (_, position))| (pc, *position))
}

/// The function, and the others that its file defines with it.
pub(super) fn family(function: &Rc<Function>) -> Vec<Rc<Function>> {
    let mut members = vec![function.clone()];
    let mut next = 0;
    while let Some(member) = members.get(next).cloned() {
        let defined = member.code.ops.iter().filter_map(|op| match op {
            Op::Define { function } => Some(function.clone()),
            _ => None,
        });
        for relative in member.source.visible_functions().into_iter().chain(defined) {
            if !members.iter().any(|known| Rc::ptr_eq(known, &relative)) {
                members.push(relative);
            }
        }
        next += 1;
    }
    members
}

/// The first statement on or after `line` of the function's file, or else the function's first.
pub(super) fn place(
    function: &Rc<Function>,
    line: Option<u32>,
) -> Option<(Rc<Function>, Position)> {
    let candidates = if line.is_some() { family(function) } else { vec![function.clone()] };
    let places = candidates
        .iter()
        .flat_map(|member| statements(member).map(move |(_, position)| (member.clone(), position)));
    places.filter(|(_, position)| Some(position.line) >= line).min_by_key(|(_, position)| *position)
}

pub(super) fn set(
    vm: &mut Vm,
    (function, position): (Rc<Function>, Position),
    condition: &str,
) -> Result<()> {
    let condition = (!condition.is_empty()).then(|| compiled(&function, condition)).transpose()?;
    remove(vm, |old| old.is_at(&function, position));
    attach(vm);
    let breakpoint = Breakpoint { function, position, condition };
    breakpoint.mark(vm, true);
    let all = &mut debugger(vm).breakpoints.0;
    all.push(breakpoint);
    all.sort_by_key(|each| (each.function.source.file.clone(), each.position));
    Ok(())
}

fn compiled(function: &Function, text: &str) -> Result<Condition> {
    let enclosed = format!("({text})").into_bytes();
    let body = ottava_syntax::parse_statements(&enclosed, &|_| true).map_err(|error| {
        Error::new(format!("dbstop: invalid condition: {}", error.render(&enclosed, None)))
    })?;
    Ok(Condition { text: text.into(), code: compile::snippet_with_results(body, &function.source) })
}

pub(super) fn remove(vm: &mut Vm, is_chosen: impl Fn(&Breakpoint) -> bool) {
    let removed: Vec<_> =
        debugger(vm).breakpoints.0.extract_if(.., |each| is_chosen(each)).collect();
    removed.iter().for_each(|breakpoint| breakpoint.mark(vm, false));
}

/// Whether the statement that is about to run has a breakpoint whose condition holds.
pub(super) fn is_hit(vm: &mut Vm) -> Result<bool> {
    let (function, position) = (vm.frame().function.clone(), vm.frame().position());
    let here = debugger(vm).breakpoints.0.iter().find(|each| each.is_at(&function, position));
    let Some(breakpoint) = here else { return Ok(false) };
    let Some(code) = breakpoint.condition.as_ref().map(|condition| condition.code.clone()) else {
        return Ok(true);
    };
    match vm.run_in(vm.workspace(), &code, 1).and_then(|value| ops::is_true(&value)) {
        Err(error) if error.is_catchable() => crate::report::report(vm, &error).map(|()| true),
        outcome => outcome,
    }
}
