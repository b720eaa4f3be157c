//! Roughly how many elements an operation is about to work on.

use std::cell::Cell;

use ottava_kernels::followed;
use ottava_value::index::is_colon;
use ottava_value::{Tag, Value};
use ottava_vm::Vm;
use ottava_vm::bytecode::{Op, Operand, Pc, Register, Step, StepKind, for_state};
use ottava_vm::feedback::Feedback;
use ottava_vm::native::Activation;

use crate::Site;

/// Of the short ranges that one operation has made.
#[derive(Default)]
pub struct Lengths {
    first: Cell<Option<usize>>,
    have_varied: Cell<bool>,
}

/// Native code keeps a short array in registers only if its length is fixed.
pub fn has_varied(feedback: &Feedback, length: usize) -> bool {
    let Lengths { first, have_varied } = &Site::made_for(feedback).lengths;
    have_varied
        .update(|varied| varied || first.replace(Some(length)).is_some_and(|old| old != length));
    have_varied.get()
}

pub fn of_operation(vm: &Vm, here: Activation, op: &Op) -> Option<usize> {
    let value = |operand: Operand| match operand.register() {
        Some(register) => followed(&vm.registers(here)[register as usize]),
        None => &here.function.code.constants[operand.index() as usize],
    };
    let count = |operand: Operand| elements(value(operand));
    let selected = |base: Operand, path: &[Step]| {
        let [Step { kind: StepKind::Paren(subscripts), .. }] = path else { return None };
        if !value(base).is_defined() {
            return subscripts.iter().copied().map(count).max();
        }
        let extent = |position| value(base).dims().subscript_extent(position, subscripts.len());
        let length = |(position, &subscript)| match value(subscript) {
            Value::Range(range) => range.count,
            colon if is_colon(colon) => extent(position),
            other => usize::from(!other.is_counted()),
        };
        (count(base) != 0)
            .then(|| subscripts.iter().enumerate().map(length).fold(1, usize::saturating_mul))
    };
    match *op {
        Op::Binary { a, b, .. } => Some(count(a).max(count(b))),
        Op::Unary { operand, .. } => Some(count(operand)),
        Op::Index { base, ref path, .. } => selected(base, path),
        Op::Assign { base, ref path, .. } => selected(Operand::kept(base), path),
        Op::Range { range, .. } => {
            let real =
                |operand| if let Value::Double(real) = *value(operand) { Some(real) } else { None };
            let step = range.step.map_or(Some(1.0), real)?;
            Some(((real(range.limit)? - real(range.start)?) / step + 1.0) as usize)
        }
        _ => None,
    }
}

#[inline]
fn elements(value: &Value) -> usize {
    if (Tag::DoubleArray..=Tag::Range).contains(&value.tag()) { value.numel() } else { 0 }
}

/// The passes of a loop that has just been started. One inside it is taken to have as many.
pub fn of_loop(vm: &Vm, here: Activation, pc: Pc, state: Register) -> Option<usize> {
    let state = &vm.registers(here)[state as usize..];
    let [current, last, step] = counters(state);
    let passes = ((last - current) / step + 1.0) as usize;
    let ops = &here.function.code.ops;
    let ends_with_loop = matches!(ops[ops[pc as usize].target()? as usize - 3], Op::EndFor { .. });
    let all = if ends_with_loop { passes.saturating_mul(passes) } else { passes };
    (!state[for_state::SOURCE as usize].is_defined()).then_some(all)
}

/// The current value, the last and the step.
pub fn counters(state: &[Value]) -> [f64; 3] {
    [for_state::CURRENT, for_state::LAST, for_state::STEP].map(|part| match state[part as usize] {
        Value::Double(real) => real,
        _ => unreachable!("a loop's counters are doubles"),
    })
}
