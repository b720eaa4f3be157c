//! The statements at which the program stops.
//!
//! Leaving native code to test a condition would make a hot loop crawl. So a function with
//! conditional breakpoints is compiled again with the tests in it, and later calls run that copy.
//! Calls that are already under way stop at every pass, and have the condition tested here.

use std::rc::Rc;

use ottava_syntax::ast::{Expression, Position, Statement, StatementKind};
use ottava_value::{Error, Result, bail, ops};
use ottava_vm::bytecode::{Op, Pc};
use ottava_vm::compile::{self, Guard};
use ottava_vm::feedback::Event;
use ottava_vm::{Function, Vm};

use super::{attach, debugger};

#[derive(Default)]
pub(super) struct Breakpoints {
    pub list: Vec<Breakpoint>,
    /// Every function that has had one, and the copies of it, which may still be running.
    versions: Vec<Rc<Function>>,
}

#[derive(Clone)]
pub(super) struct Breakpoint {
    pub function: Rc<Function>,
    pub position: Position,
    pub condition: Option<Condition>,
}

#[derive(Clone)]
pub(super) struct Condition {
    pub text: String,
    expression: Expression,
    code: Rc<Function>,
}

impl Breakpoint {
    fn is_at(&self, function: &Function, position: Position) -> bool {
        self.function.is_version_of(function) && self.position == position
    }
}

/// Brings every version of the function into line with its breakpoints.
fn install(vm: &mut Vm, function: &Rc<Function>) {
    let Breakpoints { list, versions } = &mut debugger(vm).breakpoints;
    let own: Vec<_> = list.iter().filter(|each| each.function.is_version_of(function)).collect();
    let guard = |each: &&Breakpoint| {
        Some(Guard {
            position: each.position,
            condition: each.condition.as_ref()?.expression.clone(),
        })
    };
    let guards: Vec<_> = own.iter().filter_map(guard).collect();
    let copy = (!guards.is_empty()).then(|| compile::with_guards(function, &guards)).flatten();
    if !versions.iter().any(|known| Rc::ptr_eq(known, function)) {
        versions.push(function.clone());
    }
    let older: Vec<_> =
        versions.iter().filter(|each| each.is_version_of(function)).cloned().collect();
    for version in &older {
        mark(version, |pc, position| {
            !version.guarded_stops.contains(&pc) && own.iter().any(|each| each.position == position)
        });
        version.stand_in.replace(copy.clone());
    }
    if let Some(copy) = copy {
        let always_stops =
            |position| own.iter().any(|each| each.position == position && each.condition.is_none());
        mark(&copy, |pc, position| copy.guarded_stops.contains(&pc) || always_stops(position));
        versions.push(copy);
    }
    older.iter().for_each(|version| vm.discard_native_code(version));
}

fn mark(function: &Function, stops: impl Fn(Pc, Position) -> bool) {
    for (pc, position) in statements(function) {
        let feedback = &function.feedback[pc];
        match stops(pc as Pc, position) {
            true => feedback.note(Event::Breakpoint),
            false => feedback.forget(Event::Breakpoint),
        }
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
            if !members.iter().any(|known| known.is_version_of(&relative)) {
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
    let all = &mut debugger(vm).breakpoints.list;
    all.push(Breakpoint { function: function.clone(), position, condition });
    all.sort_by_key(|each| (each.function.source.file.clone(), each.position));
    install(vm, &function);
    Ok(())
}

fn compiled(function: &Function, text: &str) -> Result<Condition> {
    let enclosed = format!("({text})").into_bytes();
    let body = ottava_syntax::parse_statements(&enclosed, &|_| true).map_err(|error| {
        Error::new(format!("dbstop: invalid condition: {}", error.render(&enclosed, None)))
    })?;
    let [Statement { kind: StatementKind::Expression { expression, .. }, .. }] = &body[..] else {
        bail!("dbstop: the condition must be one expression");
    };
    let expression = expression.clone();
    Ok(Condition {
        text: text.into(),
        expression,
        code: compile::snippet_with_results(body, &function.source),
    })
}

pub(super) fn remove(vm: &mut Vm, is_chosen: impl Fn(&Breakpoint) -> bool) {
    let removed: Vec<_> =
        debugger(vm).breakpoints.list.extract_if(.., |each| is_chosen(each)).collect();
    removed.iter().for_each(|breakpoint| install(vm, &breakpoint.function));
}

/// Whether the statement that is about to run has a breakpoint whose condition holds.
pub(super) fn is_hit(vm: &mut Vm) -> Result<bool> {
    let (function, position, pc) =
        (vm.frame().function.clone(), vm.frame().position(), vm.frame().pc);
    let is_marked = function.feedback[pc as usize].has(Event::Breakpoint);
    if !is_marked || function.guarded_stops.contains(&pc) {
        return Ok(is_marked);
    }
    let here = debugger(vm).breakpoints.list.iter().find(|each| each.is_at(&function, position));
    let Some(breakpoint) = here else { return Ok(false) };
    let Some(code) = breakpoint.condition.as_ref().map(|condition| condition.code.clone()) else {
        return Ok(true);
    };
    match vm.run_in(vm.workspace(), &code, 1).and_then(|value| ops::is_true(&value)) {
        Err(error) if error.is_catchable() => crate::report::report(vm, &error).map(|()| true),
        outcome => outcome,
    }
}
