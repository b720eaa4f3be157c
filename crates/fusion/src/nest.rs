//! Traces a `for` loop whose body is assignments, or ends with another such loop.

use ottava_kernels::{Builder, Settings};
use ottava_vm::Vm;
use ottava_vm::bytecode::{Code, Op, Operand, Pc, Register, for_state};
use ottava_vm::native::Activation;

use crate::trace::{Effect, Trace};
use crate::{Nest, Shortcut, Work};

const MOST_OPERATIONS: Pc = 200;

/// `start` is the `ForRange`, which has run.
pub fn trace(vm: &mut Vm, here: Activation, start: Pc, settings: Settings) -> Option<Shortcut> {
    let code = &here.function.code;
    let Op::ForRange { state, target, .. } = code.ops[start as usize] else { return None };
    (target - start <= MOST_OPERATIONS).then_some(())?;
    let (arrays, carried) = assigned_in(code, start)?;
    let changed = arrays.iter().chain(&carried).map(|&register| register as usize).collect();
    let mut trace = Trace::new(here, Builder::for_loop(settings, changed));
    trace.carried = carried;

    let [current, last, step] = [for_state::CURRENT, for_state::LAST, for_state::STEP]
        .map(|part| trace.term(vm, Operand::kept(state + part)));
    let outermost = trace.builder.open_loop(&current?, Some(&step?), &last?)?;
    let (mut variable, mut depth, mut statements) = (outermost.clone(), 1, Vec::new());
    let mut pc = start + 1;
    let innermost_end = loop {
        match code.ops[pc as usize] {
            Op::Statement => statements.push(pc),
            Op::ForValue { to, .. } if code.is_named(to) => trace.set(to, variable.clone()),
            Op::ForRange { range, .. } => {
                let (first, step, limit) = trace.bounds(vm, range)?;
                variable = trace.builder.open_loop(&first, step.as_ref(), &limit)?;
                let (_, carried) = assigned_in(code, pc)?;
                trace.terms.retain(|(register, _)| !carried.contains(register));
                depth += 1;
            }
            Op::ForNext { target, .. } => break target,
            ref op => match trace.follow(vm, op)? {
                Effect::Set(to, term) => trace.set(to, term),
                Effect::Store { base, subscripts, value } => {
                    trace.builder.store(&base, &subscripts, &value)?
                }
                Effect::Reduce { .. } => return None,
            },
        }
        pc += 1;
    };
    let end = (1..depth).try_fold(innermost_end, |end, _| match code.ops[end as usize + 1] {
        Op::ForNext { target, .. } => Some(target),
        _ => None,
    })?;

    let Trace { builder, names, terms, .. } = trace;
    let scalars = terms.iter().map(|(register, term)| (*register, term.is_double())).collect();
    let finals = terms.into_iter().chain([(state + for_state::CURRENT, outermost)]);
    let finals: Vec<_> = finals.map(|(register, term)| (register as usize, term)).collect();
    let shortest = if depth == 1 { settings.shortest_loop } else { settings.shortest_loop.isqrt() };
    let nest = Nest { state, scalars, arrays, shortest, statements };
    Some(Shortcut::new(end, Work::Loop(builder.close_loops(&finals)?), names, Some(nest)))
}

/// The variables that the loop which starts there assigns to in part, and those it does in whole.
fn assigned_in(code: &Code, start: Pc) -> Option<(Vec<Register>, Vec<Register>)> {
    let (mut parts, mut wholes) = (Vec::new(), Vec::new());
    for op in &code.ops[start as usize..code.ops[start as usize].target()? as usize] {
        let list = if matches!(op, Op::Assign { .. }) { &mut parts } else { &mut wholes };
        list.extend(op.written().filter(|&register| code.is_named(register)));
    }
    parts.iter().all(|register| !wholes.contains(register)).then_some((parts, wholes))
}
