//! Freeing a session's functions, which refer to each other in cycles.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::bytecode::Op;
use crate::feedback::Observation;
use crate::{Callee, Function, Target};

/// Cuts every reference that these functions, and those that they lead to, have gained by running.
pub fn dismantle(mut work: Vec<Rc<Function>>) {
    let (mut visited, mut kept) = (FxHashSet::default(), Vec::new());
    while let Some(function) = work.pop() {
        if !visited.insert(Rc::as_ptr(&function)) {
            continue;
        }
        for scope in function.source.scopes() {
            work.extend(scope.functions.take().into_values().chain(scope.methods.take()));
        }
        work.extend(function.stand_in.take());
        function.persistents.take();
        for name in &function.name_states {
            if let Some((_, Callee::Function(callee))) = name.callee.take() {
                work.push(callee);
            }
            [&name.linked, &name.received, &name.returned]
                .into_iter()
                .for_each(Observation::forget_detail);
        }
        for (op, feedback) in function.code.ops.iter().zip(&function.feedback) {
            feedback.inputs.iter().chain([&feedback.result]).for_each(Observation::forget_detail);
            match op {
                Op::Index { path, .. } | Op::Assign { path, .. } => {
                    path.iter().for_each(|step| step.seen.forget_detail())
                }
                Op::NamedHandle { last, .. } => drop(last.take()),
                Op::Closure { target, .. } if let Target::Anonymous(inner) = &**target => {
                    work.push(inner.clone())
                }
                Op::Define { function } => work.push(function.clone()),
                _ => {}
            }
        }
        // Its address must not be reused while it is in `visited`.
        kept.push(function);
    }
}
