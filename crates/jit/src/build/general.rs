//! Operations without a fast form, which the interpreter runs while the code around stays native.

use ottava_value::Tag;
use ottava_vm::bytecode::{Op, Results, for_state};
use ottava_vm::feedback::{Detail, Feedback, Tags};
use ottava_vm::{Builtin, Callee};

use super::{Builder, Fact};
use crate::ir::{self, Comparison, Interval, Node, Repr};
use crate::kind::{Hold, Kind, Reference};
use crate::reason::Reason;
use crate::runtime::{Helper, Site};
use crate::unit::Entry;

impl Builder<'_> {
    pub(super) fn site(
        &mut self,
        expects_disturbance: bool,
        leaf: Option<(&'static Builtin, usize)>,
    ) -> Node {
        let calls = self.scopes.iter().map(|scope| scope.call.clone()).collect();
        self.keep(Site { calls, expects_disturbance, leaf })
    }

    /// Whether the operation is known to call Octave code, look at frames or print. If another one
    /// turns out to, it fails harmlessly and says so.
    fn needs_frames(&mut self, op: &Op) -> bool {
        self.has_ever_failed(Reason::Frames)
            || match *op {
                Op::Show { .. } | Op::Define { .. } | Op::Answer { prints: true, .. } => true,
                Op::Index { base, ref path, .. } => {
                    match base.register().map(|r| (r, self.fact(r).kind.tags().only())) {
                        Some((register, Some(Tag::Undefined)))
                            if self.function().code.is_named(register) =>
                        {
                            let callee = self.vm.callee_of(&self.function(), register);
                            path.len() > 1
                                || !matches!(callee, Ok(Some(Callee::Builtin(builtin))) if builtin.leaf)
                        }
                        Some((_, tag)) => path.last().is_some_and(|last| {
                            tag == Some(Tag::Function) || last.seen.tags().contains(Tag::Function)
                        }),
                        None => false,
                    }
                }
                _ => false,
            }
    }

    pub(super) fn general(&mut self, op: &Op, feedback: &Feedback) {
        if !self.graph.blocks[self.state.block].cold {
            self.general.push((self.function(), self.pc()));
        }
        let with_frames = self.needs_frames(op);
        if with_frames && matches!(self.entry, Entry::Direct(_)) {
            if self.options.stress && feedback.result.tags() == Tags::NONE {
                return self.leave(Reason::Unreached);
            }
            self.needs_frames = true;
        }
        let next = if with_frames { self.step_with_frames(op) } else { self.step(op) };
        let Some(target) = op.target() else {
            self.forget_operands(op, true);
            return self.expect_results(op, feedback);
        };
        let has_jumped = self.compare_with(Comparison::Equal, next, target.into());
        let (jumped, fell) = self.split(has_jumped, true);
        let jumped =
            jumped.and_then(|state| self.aside(state, |builder| builder.forget_operands(op, true)));
        let fell = fell.and_then(|state| {
            self.aside(state, |builder| {
                builder.forget_operands(op, !matches!(op, Op::ShortCircuit { .. }));
                builder.expect_results(op, feedback);
            })
        });
        self.go_both_ways(jumped, fell, target, feedback);
    }

    fn spill_operands(&mut self, op: &Op) {
        op.for_each_operand(|operand| {
            if let Some(register) = operand.register() {
                self.spill(self.slot_of(register));
                self.forget_unique(&self.fact(register).clone());
            }
        });
    }

    fn step(&mut self, op: &Op) -> Node {
        self.spill_operands(op);
        self.prepare_results(op);
        let (exit, site) = (self.exit(Reason::Frames), self.site(false, None));
        let next = self.call(Helper::Step, &[site, self.registers]);
        self.guard_status(next, exit);
        next
    }

    /// Readies the registers that the operation writes.
    pub(super) fn prepare_results(&mut self, op: &Op) {
        for slot in op.written().map(|register| self.slot_of(register)).collect::<Vec<_>>() {
            match self.state.slots[slot].fact.kind {
                Kind::Latent(..) => self.settle(slot),
                Kind::Reference(
                    Reference { hold: Hold::Owned, .. } | Reference { tag: Tag::Link, .. },
                ) => self.spill(slot),
                // The old value need not be there, as long as the interpreter finds none to release.
                _ if !self.state.slots[slot].in_memory => {
                    self.store_plain(self.place_of(slot), &Fact::undefined())
                }
                _ => {}
            }
        }
    }

    fn step_with_frames(&mut self, op: &Op) -> Node {
        let calls = self.scopes.iter().map(|scope| &scope.call);
        let named: Vec<_> =
            calls.flat_map(|call| call.base..call.base + call.function.code.names.len()).collect();
        named.iter().for_each(|&slot| self.spill(slot));
        op.written().for_each(|register| self.spill(self.slot_of(register)));
        self.spill_operands(op);

        let is_disturbing = self.has_ever_failed(Reason::Disturbed) && self.scopes.len() == 1;
        self.take_snapshot(self.pc());
        let (exit, site) = (self.exit(Reason::Disturbed), self.site(is_disturbing, None));
        let next = self.call(Helper::StepWithFrames, &[site, self.registers]);
        self.guard_status(next, exit);
        for slot in named {
            match &mut self.state.slots[slot].fact.kind {
                _ if is_disturbing => self.forget(slot, true),
                Kind::Reference(reference) => reference.unique = false,
                _ => {}
            }
        }
        next
    }

    /// Accounts for what the interpreter has done to the registers.
    pub(super) fn forget_operands(&mut self, op: &Op, consumed: bool) {
        let changed = |builder: &mut Self, register| {
            if builder.linked_place(register).is_none() {
                let is_named = builder.function().code.is_named(register);
                let may_be_link =
                    is_named && builder.fact(register).kind.tags().contains(Tag::Link);
                builder.forget(builder.slot_of(register), may_be_link);
            }
        };
        op.for_each_operand(|operand| match operand.register() {
            Some(register) if operand.is_consumed() && consumed => {
                self.set_slot(self.slot_of(register), Fact::undefined())
            }
            Some(register) if operand.is_movable() => changed(self, register),
            _ => {}
        });
        op.written().for_each(|register| changed(self, register));
        if let Op::Global { register, .. }
        | Op::Persistent { register, .. }
        | Op::Share { register, .. } = *op
        {
            self.forget(self.slot_of(register), true);
        }
    }

    /// Speculates on what the operation, which is complete, has left in its registers.
    pub(super) fn expect_results(&mut self, op: &Op, feedback: &Feedback) {
        let to = match *op {
            Op::ForRange { state, .. }
            | Op::ForEach { state, .. }
            | Op::ForFields { state, .. } => {
                for slot in (state..state + for_state::SOURCE)
                    .map(|register| self.slot_of(register))
                    .collect::<Vec<_>>()
                {
                    let real = self.load_known(
                        self.place_of(slot),
                        Tag::Double,
                        Hold::Owned,
                        Detail::Unknown,
                    );
                    let integer = self.emit(ir::Op::FloatToInt, Repr::Int, &[real.node()]);
                    self.state.slots[slot].fact =
                        Fact::new(Kind::INTEGER, &[self.bounded(integer, Interval::EXACT)]);
                }
                state + for_state::SOURCE
            }
            Op::Index { results: Results::Several { .. }, .. } | Op::Answer { .. } => return,
            _ => match op.written().next() {
                Some(to) => to,
                None => return,
            },
        };
        if !self.fact(to).kind.tags().contains(Tag::Link) {
            self.take_snapshot(self.pc() + 1);
            self.specialise(self.slot_of(to), &feedback.result);
        }
    }
}
