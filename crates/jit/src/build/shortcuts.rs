//! Takes the vector kernels that the interpreter has found for expressions and loops.
//!
//! The ordinary operations are built beside a kernel only once it has been seen to decline.

use std::rc::Rc;

use ottava_fusion::{Nest, Progress, Shortcut};
use ottava_value::Tag;
use ottava_vm::bytecode::{Op, Register, for_state};
use ottava_vm::feedback::{Detail, Feedback};

use super::{Builder, State};
use crate::ir::{self, Comparison, IntOp};
use crate::kind::{Hold, Kind, Reference};
use crate::reason::Reason;
use crate::runtime::Helper;

impl Builder<'_> {
    /// Before the operation. Whether that is reached afterwards is for the caller to see.
    pub(super) fn fuse(&mut self, op: &Op, feedback: &Feedback) {
        let shortcut = self.runtime.fusion.shortcut_at(feedback);
        let Some(shortcut) = shortcut.filter(|one| one.nest.is_none() && self.may_meet_array(op))
        else {
            return;
        };
        let (function, end) = (self.function(), shortcut.end);
        let ops = &function.code.ops[self.pc() as usize..end as usize];
        if self.start_kernel(&shortcut, &function.feedback[end as usize - 1]).is_some() {
            let finished = std::mem::take(&mut self.state);
            self.scope_mut().pending.entry(end).or_default().push(finished);
            self.reachable = false;
        }
        if !self.reachable {
            return;
        }
        let mut computed = Vec::new();
        for op in ops {
            op.for_each_operand(|operand| {
                if let Some(register) = operand.register().filter(|r| !computed.contains(r)) {
                    self.spill(self.slot_of(register));
                }
            });
            computed.extend(op.written());
        }
        let last = ops.last().expect("a shortcut stands for something");
        self.prepare_results(last);

        let finished = self.take_shortcut(shortcut, |_| {}).and_then(|state| {
            self.aside(state, |builder| {
                ops.iter().for_each(|op| builder.forget_operands(op, true));
                let start = std::mem::replace(&mut builder.scope_mut().call.pc, end - 1);
                builder.expect_results(last, &function.feedback[end as usize - 1]);
                builder.scope_mut().call.pc = start;
            })
        });
        self.scope_mut().pending.entry(end).or_default().extend(finished);
    }

    /// Scalars and small matrices are better off in machine registers.
    fn may_meet_array(&self, op: &Op) -> bool {
        let mut may = matches!(op, Op::Range { .. });
        op.for_each_operand(|operand| {
            let kind = operand.register().map(|register| &self.fact(register).kind);
            may |= matches!(kind, Some(Kind::Reference(_) | Kind::Stored(_) | Kind::Dynamic(_)));
        });
        may
    }

    /// After the operation that has started a loop.
    pub(super) fn vectorize(&mut self, feedback: &Feedback) {
        let Some(shortcut) = self.runtime.fusion.shortcut_at(feedback) else { return };
        let Some(nest) = shortcut.nest.as_ref() else { return };
        let counters =
            [for_state::CURRENT, for_state::LAST].map(|part| self.fact(nest.state + part));
        if counters.iter().any(|counter| counter.kind != Kind::INTEGER) {
            return;
        }
        let [first, last] = counters.map(|counter| counter.node());
        let (up, down) =
            (self.int_op(IntOp::Sub, last, first), self.int_op(IntOp::Sub, first, last));
        let distance = self.int_op(IntOp::Max, up, down);
        let is_long = self.is_at_least(distance, nest.shortest as i64 - 1);
        let declined = self
            .fork(is_long)
            .and_then(|long| self.aside(long, |builder| builder.run_nest(&shortcut, nest)));
        self.merge(declined.into_iter().collect());

        let (function, header) = (self.function(), self.pc() + 1);
        let body = &function.feedback[header as usize..shortcut.end as usize];
        let has_run = body.iter().any(|op| op.share(true).is_some());
        if self.reachable && !has_run && !self.has_ever_failed(Reason::Unreached) {
            self.take_snapshot(header);
            self.leave(Reason::Unreached);
        }
    }

    fn run_nest(&mut self, shortcut: &Rc<Shortcut>, nest: &Nest) {
        let (function, header) = (self.function(), self.pc() + 1);
        let mut used: Vec<Register> = (nest.state..nest.state + for_state::SIZE).collect();
        for op in &function.code.ops[header as usize..shortcut.end as usize] {
            op.for_each_operand(|operand| used.extend(operand.register()));
            used.extend(op.written());
        }
        used.retain(|&register| {
            function.code.is_named(register) || register.wrapping_sub(nest.state) < for_state::SIZE
        });
        used.into_iter().for_each(|register| self.spill(self.slot_of(register)));
        self.take_snapshot(header);

        let reload =
            |builder: &mut Self| nest.arrays.iter().for_each(|&array| builder.reload(array));
        let finished = self.take_shortcut(shortcut.clone(), reload).and_then(|state| {
            self.aside(state, |builder| {
                for &(register, is_double) in &nest.scalars {
                    let slot = builder.slot_of(register);
                    builder.forget(slot, false);
                    if is_double {
                        let place = builder.place_of(slot);
                        builder.state.slots[slot].fact =
                            builder.load_known(place, Tag::Double, Hold::Owned, Detail::Unknown);
                    }
                }
            })
        });
        self.scope_mut().pending.entry(shortcut.end).or_default().extend(finished);
    }

    /// The array may have been replaced by a copy.
    fn reload(&mut self, register: Register) {
        let slot = self.slot_of(register);
        if let Kind::Reference(Reference { tag, unique: false, ref hint, .. }) =
            self.fact(register).kind
            && tag != Tag::Link
        {
            let hint = hint.clone();
            self.state.slots[slot].fact =
                self.load_known(self.place_of(slot), tag, Hold::Owned, hint);
        }
    }

    /// Goes on where the shortcut has declined, and returns the state in which it has finished.
    fn take_shortcut(
        &mut self,
        shortcut: Rc<Shortcut>,
        after: impl FnOnce(&mut Self),
    ) -> Option<State> {
        let may_decline =
            shortcut.has_declined() || self.has_failed(Reason::Shape) || self.options.stress;
        let exit = self.exit(if may_decline { Reason::Attention } else { Reason::Shape });
        let (site, shortcut) = (self.site(false, None), self.keep(shortcut));
        let status = self.call(Helper::TakeShortcut, &[site, self.registers, shortcut]);
        let has_finished = self.compare_with(Comparison::Equal, status, Progress::Finished as i64);
        if may_decline {
            self.guard_status(status, exit);
            after(self);
            return self.fork(has_finished);
        }
        self.check(ir::Op::Guard, &[has_finished], exit);
        after(self);
        self.reachable = false;
        Some(std::mem::take(&mut self.state))
    }
}
