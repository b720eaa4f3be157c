//! The walk over the bytecode, and the operations that only move values or control.

use ottava_value::{Tag, Value};
use ottava_vm::bytecode::{Op, Operand, Pc, Register, for_state};
use ottava_vm::feedback::{Event, Feedback, Tags};

use super::ownership::{Place, proper_values};
use super::{Builder, State};
use crate::ir::{Comparison, Node};
use crate::kind::Kind;
use crate::reason::Reason;

impl Builder<'_> {
    /// Builds the operations from `start` up to `end`. Jumps past them stay pending.
    pub(super) fn walk(&mut self, start: Pc, end: Pc) {
        let mut pc = start;
        while pc < end {
            self.arrive(pc);
            match self.scope().loops.get(&pc) {
                Some(&last) if self.reachable => {
                    self.build_loop(pc, last);
                    pc = last;
                }
                _ => self.operation(),
            }
            pc += 1;
        }
    }

    pub(super) fn arrive(&mut self, pc: Pc) {
        self.scope_mut().call.pc = pc;
        if let Some(states) = self.scope_mut().pending.remove(&pc) {
            self.merge(states);
        }
    }

    pub(super) fn operation(&mut self) {
        if !self.reachable {
            return;
        }
        let function = self.function();
        let (op, feedback) =
            (&function.code.ops[self.pc() as usize], &function.feedback[self.pc() as usize]);
        self.resolve_operands(op);
        if !self.reachable {
            return;
        }
        self.checks.clear();
        self.fuse(op, feedback);
        match *op {
            _ if !self.reachable => {}
            Op::Statement => self.statement(feedback),
            Op::Clear { register } => self.clear(self.slot_of(register)),
            Op::EndFor { state } => {
                (state..state + for_state::SIZE)
                    .for_each(|register| self.clear(self.slot_of(register)));
            }
            Op::Jump { target } => {
                let state = std::mem::take(&mut self.state);
                self.scope_mut().pending.entry(target).or_default().push(state);
                self.reachable = false;
            }
            Op::ForNext { state, target } => self.for_next(state, target),
            Op::Loop { .. } => self.close_pass(),
            Op::Return => self.finish_call(),
            Op::Fail { .. } => self.leave(Reason::Error),
            _ => self.for_each_form(op, feedback),
        }
        if self.reachable {
            self.vectorize(feedback);
        }
    }

    /// Emits a fast form of the operation. On `None`, it has emitted nothing but guards and changes
    /// of form.
    pub(super) fn specialised(&mut self, op: &Op, feedback: &Feedback) -> Option<()> {
        let meets_object = feedback.inputs.iter().any(|seen| seen.tags().contains(Tag::Object));
        if meets_object && self.call_operator(op, feedback).is_some() {
            return Some(());
        }
        let (to, result) = match *op {
            Op::Move { to, from } | Op::Receive { to, from, .. } => {
                self.peek_seen(from, &feedback.result);
                return self.copy(to, from);
            }
            Op::Unary { operator, to, operand } => (to, self.unary(operator, operand, feedback)?),
            Op::Binary { operator, to, a, b } => (to, self.binary(operator, [a, b], feedback)?),
            Op::Matrix { to, ref literal } => (to, self.small_literal(literal, feedback)?),
            Op::Range { to, range } => (to, self.small_subscripts(to, range, feedback)?),
            Op::End { to, ref candidates } => (to, self.end(candidates, feedback)?),
            Op::ForValue { to, state } => (to, self.for_value(state, feedback)?),
            Op::Index { .. } => return self.index(op, feedback),
            Op::Assign { base, ref path, value: Some(value), spread: false } => {
                return self.assign(op, base, path, value, feedback);
            }
            Op::ForRange { state, range, target } => {
                return self.for_range(op, state, range, target, feedback);
            }
            Op::Answer { ans, value, variable: None, prints: false } => {
                return if self.peek(value).kind == Kind::Undefined {
                    Some(())
                } else {
                    self.copy(ans, value)
                };
            }
            Op::CountPlaces { total, count, base, ref path } => {
                return self.count_places(total, count, base, path);
            }
            Op::Rethrow { pending } => {
                return matches!(self.fact(pending).kind, Kind::Scalar(..)).then_some(());
            }
            _ => return self.decision(op, feedback),
        };
        self.finish(op, to, result);
        Some(())
    }

    fn statement(&mut self, feedback: &Feedback) {
        self.state.snapshot = None;
        if feedback.has(Event::Breakpoint) {
            return self.leave(Reason::Attention);
        }
        if self.vm.has_finalisers() {
            self.poll();
        }
        self.stress();
    }

    pub(super) fn copy(&mut self, to: Register, from: Operand) -> Option<()> {
        let fact = self.peek_any(from, proper_values())?;
        let fact = self.take(from, fact);
        self.write(to, fact);
        Some(())
    }

    /// An operation that jumps or not.
    fn decision(&mut self, op: &Op, feedback: &Feedback) -> Option<()> {
        let (condition, when) = match *op {
            Op::Branch { condition, when, .. } => {
                let truth = self.truth_of(condition, feedback)?;
                self.consume(op);
                (truth, when)
            }
            Op::ShortCircuit { operand, when, target } => {
                let truth = self.truth_of(operand, feedback)?;
                let (jumped, fell) = self.split(truth, when);
                let jumped =
                    jumped.and_then(|state| self.aside(state, |builder| builder.consume(op)));
                self.go_both_ways(jumped, fell, target, feedback);
                return Some(());
            }
            Op::Case { subject, label, .. } => {
                let matches = match self.scalar_operands([subject, label], feedback) {
                    Some([a, b]) => self.compare_numbers(Comparison::Equal, a, b)?,
                    None => self.text_matches([subject, label], feedback)?,
                };
                self.consume(op);
                (matches, false)
            }
            Op::IfDefined { register, .. } => {
                let tags = self.fact(register).kind.tags();
                let is_defined = !tags.contains(Tag::Undefined);
                if tags.contains(Tag::Char) || !is_defined && tags != Tags::of(Tag::Undefined) {
                    return None;
                }
                (self.int(is_defined.into()), true)
            }
            Op::Global { register, .. } => {
                let name = self.function().code.names[register as usize].clone();
                let link = self.vm.global(&name);
                (self.declare(register, Value::Link(link))?, true)
            }
            Op::Persistent { register, slot, .. } => {
                let link = self.function().persistents.borrow()[slot as usize].clone()?;
                (self.declare(register, Value::Link(link))?, true)
            }
            _ => return None,
        };
        let (jumped, fell) = self.split(condition, when);
        self.go_both_ways(jumped, fell, op.target()?, feedback);
        Some(())
    }

    fn truth_of(&mut self, operand: Operand, feedback: &Feedback) -> Option<Node> {
        let number = self.scalar_operand(operand, &feedback.inputs[0])?;
        Some(self.truth(number))
    }

    /// Links a variable whose storage has been initialised.
    fn declare(&mut self, register: Register, link: Value) -> Option<Node> {
        let allowed = Tags::of(Tag::Undefined) | Tags::of(Tag::Link);
        if !self.fact(register).kind.tags().is_within(allowed) || self.has_failed(Reason::Type) {
            return None;
        }
        let link = self.constant_fact(&link);
        let place = Place::linked(link.node(), &self.function().code.names[register as usize]);
        let tag = self.load_tag(place);
        let is_initialised = self.compare_with(Comparison::NotEqual, tag, Tag::Undefined as i64);
        self.guard(is_initialised, Reason::Type);
        self.clear(self.slot_of(register));
        self.set_slot(self.slot_of(register), link);
        Some(self.int(1))
    }

    /// The states in which `condition` is `when`, and is not. A state is missing if the condition is
    /// a constant.
    pub(super) fn split(&mut self, condition: Node, when: bool) -> (Option<State>, Option<State>) {
        let yes = self.fork(condition);
        let no = std::mem::take(&mut self.reachable).then(|| std::mem::take(&mut self.state));
        if when { (yes, no) } else { (no, yes) }
    }

    /// Goes on from the two sides of a jump. A side that has never run is left to the interpreter.
    pub(super) fn go_both_ways(
        &mut self,
        jumped: Option<State>,
        fell: Option<State>,
        target: Pc,
        feedback: &Feedback,
    ) {
        let may_prune = !self.has_ever_failed(Reason::Unreached)
            && jumped.is_some()
            && fell.is_some()
            && !self.options.stress;
        let next = self.pc() + 1;
        let mut prune = |state: State, has_jumped: bool, next: Pc| {
            let share = feedback.share(has_jumped);
            self.graph.blocks[state.block].share = self.graph.blocks[state.block].share.or(share);
            let leaves_anyway = self.scopes.len() == 1 && next >= self.root_end;
            if !may_prune || share != Some(0.0) || leaves_anyway {
                return Some(state);
            }
            self.aside(state, |builder| {
                builder.take_snapshot(next);
                builder.leave(Reason::Unreached);
            })
        };
        let jumped = jumped.and_then(|state| prune(state, true, target));
        let fell = fell.and_then(|state| prune(state, false, next));
        self.scope_mut().pending.entry(target).or_default().extend(jumped);
        self.merge(fell.into_iter().collect());
    }
}
