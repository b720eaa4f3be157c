//! Loops.
//!
//! The first pass of an innermost loop is built on its own if it differs from the rest: if it changes a
//! variable's class or copies a shared array, or if checks cannot be moved out of the loop.

use ottava_value::{Array, Tag, Value, memory};
use ottava_vm::bytecode::{Op, Pc, RangeOperands, Register, for_state};
use ottava_vm::feedback::{Feedback, exact_integer};

use super::{Builder, Fact};
use crate::ir::{self, Comparison, IntOp, Interval, Node};
use crate::kind::{Kind, Reference, element_tag};
use crate::reason::Reason;
use crate::runtime::Helper;

const LONGEST_PEELED_LOOP: Pc = 300;
/// A loop with constant bounds is written out whole if that takes no more operations than this.
const LONGEST_UNROLLED_LOOP: i64 = 160;
/// Inlined calls make a short loop long, so the nodes are counted too.
const MOST_UNROLLED_NODES: usize = 1500;
/// Past this many nodes, no more code is copied for the sake of speed.
pub const COPYING_BUDGET: usize = 12_000;

impl Builder<'_> {
    pub(super) fn build_loop(&mut self, header: Pc, last: Pc) {
        let function = self.function();
        let body = &function.code.ops[header as usize..last as usize];
        let is_innermost = !body.iter().any(|op| matches!(op, Op::Loop { .. }));
        let may_peel = is_innermost
            && last - header <= LONGEST_PEELED_LOOP
            && self.graph.instructions.len() < COPYING_BUDGET;
        self.scope_mut().call.pc = last;
        let is_peeled = self.memory.peeled.contains(&(self.copy, header)) || self.has_given_up();
        let passes = self
            .passes_left(last)
            .filter(|passes| passes * i64::from(last - header) <= LONGEST_UNROLLED_LOOP)
            .filter(|_| !self.memory.rolled.contains(&(self.copy, header)));
        if let Some(passes) = passes.or(is_peeled.then_some(1)).filter(|_| may_peel) {
            let before = self.graph.instructions.len();
            self.peel(header, last, passes);
            if passes > 1 && self.graph.instructions.len() - before > MOST_UNROLLED_NODES {
                self.memory.rolled.insert((self.copy, header));
            }
        }
        if !self.reachable {
            return;
        }
        let written = body.iter().flat_map(Op::written).map(|register| self.slot_of(register));
        let written: Vec<_> = written.collect();
        self.scope_mut().call.pc = last;
        let entered = self.enter_header(header, &written);
        let first = self.graph.instructions.len();
        self.pass(header, last);
        let has_lost = self.reachable && self.close_header(entered);
        let copies =
            self.graph.instructions[first..].iter().any(|it| matches!(it.op, ir::Op::Unshare(_)));
        if may_peel && !is_peeled && (has_lost || copies) {
            self.memory.peeled.insert((self.copy, header));
        }
    }

    fn peel(&mut self, header: Pc, last: Pc, passes: i64) {
        self.in_copy(header, None, |builder| {
            builder.pass(header, last);
            if passes > 1 && builder.reachable {
                builder.peel(header, last, passes - 1);
            }
        });
    }

    /// Builds the body once, and goes on from its back edge.
    fn pass(&mut self, header: Pc, last: Pc) {
        self.scope_mut().call.pc = header;
        self.operation();
        self.walk(header + 1, last + 1);
        let back_edge = self.back_edge.take();
        self.merge(back_edge.into_iter().collect());
    }

    /// For a `for` loop whose state is constant.
    fn passes_left(&mut self, last: Pc) -> Option<i64> {
        let Op::ForNext { state, .. } = self.function().code.ops[last as usize - 1] else {
            return None;
        };
        let constant =
            |part: Register| self.graph.integer_of(*self.fact(state + part).nodes.first()?);
        let distance = constant(for_state::LAST)? - constant(for_state::CURRENT)?;
        Some((distance.checked_div(constant(for_state::STEP)?)? + 1).min(i32::MAX.into()))
    }

    pub(super) fn close_pass(&mut self) {
        let function = self.function();
        // A `for` loop has polled before its test.
        if !matches!(function.code.ops[self.pc() as usize - 1], Op::ForNext { .. }) {
            self.take_snapshot(self.pc());
            self.poll();
        }
        self.back_edge = Some(std::mem::take(&mut self.state));
        self.reachable = false;
    }

    pub(super) fn for_range(
        &mut self,
        op: &Op,
        state: Register,
        range: RangeOperands,
        target: Pc,
        feedback: &Feedback,
    ) -> Option<()> {
        let [start, step, limit] = self.integer_range(range, feedback)?;

        let is_empty = match self.graph.integer_of(step) {
            Some(0) => return None,
            Some(1..) => self.compare(Comparison::Less, limit, start),
            Some(_) => self.compare(Comparison::Less, start, limit),
            None if self.has_failed(Reason::Sign) => return None,
            None => {
                self.guard_within(step, Interval::new(1, i64::MAX), Reason::Sign);
                self.compare(Comparison::Less, limit, start)
            }
        };
        let last = match self.graph.integer_of(step) {
            Some(1 | -1) => limit,
            stride => {
                let stride = stride.map_or(step, |stride| self.int(stride.abs()));
                let is_falling = self.graph.integer_of(step).is_some_and(|step| step < 0);
                let ([from, to], back) = if is_falling {
                    ([limit, start], IntOp::Add)
                } else {
                    ([start, limit], IntOp::Sub)
                };
                let distance = self.int_op(IntOp::Sub, to, from);
                let overshoot = self.int_op(IntOp::Rem, distance, stride);
                self.int_op(back, limit, overshoot)
            }
        };
        self.consume(op);
        let (empty, started) = self.split(is_empty, true);
        let empty = empty.and_then(|empty| {
            self.aside(empty, |builder| {
                let nothing = builder.constant_fact(&Value::from(Array::<f64>::row(Vec::new())));
                builder.write(state + for_state::SOURCE, nothing);
            })
        });
        let started = started.and_then(|started| {
            self.aside(started, |builder| {
                builder.clear(builder.slot_of(state + for_state::SOURCE));
                (state..)
                    .zip([start, last, step])
                    .for_each(|(to, node)| builder.write(to, builder.double(node)));
            })
        });
        self.go_both_ways(empty, started, target, feedback);
        Some(())
    }

    /// The start, the step and the limit, if they are doubles that have always held integers.
    pub(super) fn integer_range(
        &mut self,
        range: RangeOperands,
        feedback: &Feedback,
    ) -> Option<[Node; 3]> {
        let mut integer = |operand, position: usize| {
            let seen = &feedback.inputs[position];
            let fact = self.peek_seen(operand, seen);
            let may_narrow =
                fact.kind == Kind::FLOAT && !seen.fractional() && !self.has_failed(Reason::Integer);
            (fact.kind == Kind::INTEGER || may_narrow).then(|| self.as_integer(fact.node(), seen))
        };
        let (start, limit) = (integer(range.start, 0)?, integer(range.limit, 1)?);
        let step = match range.step {
            Some(step) => integer(step, 0)?,
            None => self.int(1),
        };
        Some([start, step, limit])
    }

    /// One of a loop's counters, which always hold integers.
    fn counter(&mut self, register: Register) -> Node {
        let slot = self.slot_of(register);
        self.restrict(slot, ottava_vm::feedback::Tags::of(Tag::Double));
        let integer = self.narrowed(self.fact(register).node(), Interval::EXACT);
        self.state.slots[slot].fact = self.double(integer);
        integer
    }

    pub(super) fn for_value(&mut self, state: Register, feedback: &Feedback) -> Option<Fact> {
        let source = self.fact(state + for_state::SOURCE).clone();
        let current = self.counter(state + for_state::CURRENT);
        let position = self.offset(current, -1);
        match source.kind {
            Kind::Undefined => Some(self.double(current)),
            Kind::Reference(Reference { tag: Tag::Range, .. }) => {
                let bits = self.call(Helper::RangeElement, &[source.node(), position]);

                let real = self.reinterpret(bits);
                let real = self.narrowed_if_wanted(real, &feedback.result);
                Some(self.double(real))
            }
            Kind::Reference(Reference { tag, .. })
                if feedback.result.tags().only() == element_tag(tag) =>
            {
                let (element, rows) = (element_tag(tag)?, self.extent(source.node(), 0));
                self.guard_equal(rows, 1, Reason::Shape);
                let data = self.header(source.node(), memory::DATA);
                Some(self.load_element(source.node(), data, element, position, &feedback.result))
            }
            _ => None,
        }
    }

    /// The step of the loop, from the operation that started it, if that leaves no doubt.
    fn written_step(&self, state: Register) -> Option<i64> {
        let code = &self.scope().call.function.code;
        let header = code.ops[self.pc() as usize + 1].target()?;
        let Op::ForRange { range: RangeOperands { step: Some(step), .. }, .. } =
            code.ops[header as usize - 1]
        else {
            return Some(1);
        };
        let is_plain =
            step.is_constant() && self.fact(state + for_state::SOURCE).kind == Kind::Undefined;
        exact_integer(code.constants.get(step.index() as usize).filter(|_| is_plain)?.as_real()?)
    }

    pub(super) fn for_next(&mut self, state: Register, target: Pc) {
        let (current, last) =
            (self.counter(state + for_state::CURRENT), self.counter(state + for_state::LAST));
        let step = match self.written_step(state) {
            Some(step) => self.int(step),
            None => self.counter(state + for_state::STEP),
        };
        let direction = match self.graph.integer_of(step) {
            Some(step) => step.signum(),
            None if self.has_failed(Reason::Sign) => 0,
            None => {
                self.guard_within(step, Interval::new(1, i64::MAX), Reason::Sign);
                1
            }
        };
        let next = self.int_op(IntOp::Add, current, step);
        if self.graph.bits_of(next).is_none() {
            self.take_snapshot(self.pc());
            self.poll();
        }
        let goes_on = match direction {
            1 => self.compare(Comparison::LessEqual, next, last),
            -1 => self.compare(Comparison::LessEqual, last, next),
            _ => self.compare(Comparison::NotEqual, current, last),
        };
        let (again, finished) = self.split(goes_on, true);
        self.scope_mut().pending.entry(target).or_default().extend(finished);
        self.merge(again.into_iter().collect());
        if self.reachable {
            self.write(state + for_state::CURRENT, self.double(next));
        }
    }
}
