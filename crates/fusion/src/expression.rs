//! Chooses how much of a statement becomes one kernel.

use ottava_kernels::{Builder, Settings};
use ottava_vm::Vm;
use ottava_vm::bytecode::Pc;
use ottava_vm::native::Activation;

use crate::trace::{Effect, Trace};
use crate::{Shortcut, Work};

const MOST_OPERATIONS: usize = 200;

/// The longest stretch from `start` on that leaves just one result.
pub fn trace(vm: &mut Vm, here: Activation, start: Pc, settings: Settings) -> Option<Shortcut> {
    let code = &here.function.code;
    let mut trace = Trace::new(here, Builder::new(settings));
    let mut endings = Vec::new();
    for (op, end) in code.ops[start as usize..].iter().zip(start + 1..).take(MOST_OPERATIONS) {
        let Some(effect) = trace.follow(vm, op) else { break };
        let next = match &effect {
            Effect::Set(to, term) if !code.is_named(*to) => Some((*to, term.clone())),
            _ => None,
        };
        if trace.terms.is_empty() {
            endings.push((end, trace.clone(), effect));
        }
        let Some((to, term)) = next else { break };
        trace.set(to, term);
    }
    endings.into_iter().rev().find_map(|(end, Trace { builder, names, dying, .. }, effect)| {
        let formula = match effect {
            Effect::Set(to, term) => builder.assign(to as usize, &term, dying),
            Effect::Reduce { to, reduction, arguments, axis } => {
                builder.assign_reduced(to as usize, reduction, &arguments, axis, dying)
            }
            Effect::Store { base, subscripts, value } => {
                builder.assign_slice(&base, &subscripts, &value, dying)
            }
        };
        Some(Shortcut::new(end, Work::Expression(formula?), names, None))
    })
}
