//! Appending nodes, with constants folded, and guards with their snapshots.

use std::any::Any;

use ottava_value::memory;

use super::Builder;
use crate::ir::{
    Comparison, Exit, ExitId, FloatOp, IntOp, Interval, Node, Op, Repr, Snapshot, Terminator, Width,
};
use crate::reason::{GAVE_UP, Reason};
use crate::runtime::Helper;

/// No array is longer, since it must fit in the address space.
const LONGEST_ARRAY: i64 = 1 << 48;
/// Under stress, one guard in so many gets a companion that fails one time in so many.
const STRESSED_GUARDS: u64 = 4;
const STRESS_ODDS: i64 = 24;

impl Builder<'_> {
    pub(super) fn emit(&mut self, op: Op, repr: Repr, arguments: &[Node]) -> Node {
        if op.has_effect() {
            self.state.snapshot = None;
        }
        self.graph.append(self.state.block, op, repr, arguments)
    }

    pub(super) fn terminate(&mut self, end: Terminator) {
        self.graph.blocks[self.state.block].end = end;
        self.reachable = false;
    }

    pub(super) fn int(&mut self, integer: i64) -> Node {
        self.graph.constant(Repr::Int, integer)
    }

    pub(super) fn float(&mut self, real: f64) -> Node {
        self.graph.constant(Repr::Float, real.to_bits() as i64)
    }

    pub(super) fn address(&mut self, address: usize) -> Node {
        self.int(address as i64)
    }

    /// Keeps `thing` alive as long as the code, and returns its address.
    pub(super) fn keep<T: Any>(&mut self, thing: T) -> Node {
        let boxed = Box::new(thing);
        let address = std::ptr::from_ref::<T>(&boxed).expose_provenance();
        self.assumptions.kept.push(boxed);
        self.address(address)
    }

    pub(super) fn bounded(&mut self, node: Node, bounds: Interval) -> Node {
        if self.graph.bits_of(node).is_none() {
            self.graph[node].bounds = bounds;
        }
        node
    }

    pub(super) fn is_int(&self, node: Node) -> bool {
        self.graph[node].repr == Repr::Int
    }

    pub(super) fn int_op(&mut self, op: IntOp, a: Node, b: Node) -> Node {
        match (op, self.graph.integer_of(a), self.graph.integer_of(b)) {
            (_, Some(a), Some(b)) if let Some(folded) = fold(op, a, b) => self.int(folded),
            (IntOp::Add | IntOp::Mul | IntOp::And | IntOp::Or, Some(_), None) => {
                self.int_op(op, b, a)
            }
            (IntOp::Sub, _, Some(b)) => self.offset(a, b.wrapping_neg()),
            (IntOp::Add, _, Some(b)) => self.offset(a, b),
            (IntOp::Or | IntOp::Xor | IntOp::ShiftLeft | IntOp::ShiftRight, _, Some(0)) => a,
            (IntOp::Mul | IntOp::Div, _, Some(1)) => a,
            (IntOp::Mul | IntOp::And, _, Some(0)) => b,
            _ => self.emit(Op::Int(op), Repr::Int, &[a, b]),
        }
    }

    pub(super) fn int_op_with(&mut self, op: IntOp, a: Node, constant: i64) -> Node {
        let b = self.int(constant);
        self.int_op(op, a, b)
    }

    pub(super) fn offset(&mut self, node: Node, amount: i64) -> Node {
        let (term, earlier) = self.graph.split_sum(node);
        match (self.graph.integer_of(term), earlier.wrapping_add(amount)) {
            (Some(constant), total) => self.int(constant.wrapping_add(total)),
            (None, 0) => term,
            (None, total) => {
                let total = self.int(total);
                self.emit(Op::Int(IntOp::Add), Repr::Int, &[term, total])
            }
        }
    }

    pub(super) fn float_op(&mut self, op: FloatOp, arguments: &[Node]) -> Node {
        let constant =
            |position: usize| arguments.get(position).and_then(|&node| self.graph.float_of(node));
        let folded = match (op, constant(0), constant(1)) {
            (FloatOp::Add, Some(a), Some(b)) => a + b,
            (FloatOp::Sub, Some(a), Some(b)) => a - b,
            (FloatOp::Mul, Some(a), Some(b)) => a * b,
            (FloatOp::Div, Some(a), Some(b)) => a / b,
            (FloatOp::Negate, Some(a), _) => -a,
            _ => return self.emit(Op::Float(op), Repr::Float, arguments),
        };
        self.float(folded)
    }

    pub(super) fn compare(&mut self, comparison: Comparison, a: Node, b: Node) -> Node {
        let (integers, floats) = (
            self.graph.integer_of(a).zip(self.graph.integer_of(b)),
            self.graph.float_of(a).zip(self.graph.float_of(b)),
        );
        let order = match (integers, floats) {
            (Some((a, b)), _) if comparison == Comparison::Below => {
                Some((a as u64).cmp(&(b as u64)))
            }
            (Some((a, b)), _) => Some(a.cmp(&b)),
            (_, Some((a, b))) => a.partial_cmp(&b),
            _ => return self.emit(Op::Compare(comparison), Repr::Int, &[a, b]),
        };
        let holds = match comparison {
            Comparison::Less | Comparison::Below => order.is_some_and(|order| order.is_lt()),
            Comparison::LessEqual => order.is_some_and(|order| order.is_le()),
            Comparison::Equal => order.is_some_and(|order| order.is_eq()),
            Comparison::NotEqual => order.is_none_or(|order| order.is_ne()),
        };
        self.int(holds.into())
    }

    pub(super) fn compare_with(&mut self, comparison: Comparison, a: Node, constant: i64) -> Node {
        let b = if self.is_int(a) { self.int(constant) } else { self.float(constant as f64) };
        self.compare(comparison, a, b)
    }

    pub(super) fn is_at_least(&mut self, node: Node, constant: i64) -> Node {
        let bound = self.int(constant);
        self.compare(Comparison::LessEqual, bound, node)
    }

    pub(super) fn not(&mut self, truth: Node) -> Node {
        self.compare_with(Comparison::Equal, truth, 0)
    }

    pub(super) fn select(&mut self, condition: Node, yes: Node, no: Node) -> Node {
        match self.graph.integer_of(condition) {
            Some(0) => no,
            Some(_) => yes,
            None => self.emit(Op::Select, self.graph[yes].repr, &[condition, yes, no]),
        }
    }

    pub(super) fn as_float(&mut self, node: Node) -> Node {
        match self.graph.integer_of(node) {
            Some(integer) => self.float(integer as f64),
            None if self.is_int(node) => self.emit(Op::IntToFloat, Repr::Float, &[node]),
            None => node,
        }
    }

    pub(super) fn reinterpret(&mut self, node: Node) -> Node {
        let repr = if self.is_int(node) { Repr::Float } else { Repr::Int };
        match self.graph.bits_of(node) {
            Some(bits) => self.graph.constant(repr, bits),
            None => self.emit(Op::Reinterpret, repr, &[node]),
        }
    }

    pub(super) fn load(&mut self, width: Width, address: Node, offset: i32) -> Node {
        let node = self.emit(Op::Load(width, offset), width.repr(), &[address]);
        self.bounded(node, width.interval())
    }

    pub(super) fn store(&mut self, width: Width, address: Node, offset: i32, value: Node) {
        self.emit(Op::Store(width, offset), Repr::Int, &[address, value]);
    }

    pub(super) fn header(&mut self, pointer: Node, offset: i32) -> Node {
        let (width, bounds) = match offset {
            memory::QUOTE => (Width::Unsigned(1), Interval::TRUTH),
            memory::LENGTH => (Width::WORD, Interval::new(0, LONGEST_ARRAY)),
            _ => (Width::WORD, Interval::ANY),
        };
        let node = self.emit(Op::Header(width, offset), Repr::Int, &[pointer]);
        self.bounded(node, bounds)
    }

    /// A word of a header that is not an array's.
    pub(super) fn header_word(&mut self, pointer: Node, offset: i32) -> Node {
        self.emit(Op::Header(Width::WORD, offset), Repr::Int, &[pointer])
    }

    pub(super) fn extent(&mut self, pointer: Node, axis: usize) -> Node {
        let node = self.header(pointer, memory::EXTENTS + 8 * axis as i32);
        self.bounded(node, Interval::new(0, i64::MAX))
    }

    pub(super) fn call(&mut self, helper: Helper, arguments: &[Node]) -> Node {
        self.emit(Op::Call(helper), Repr::Int, arguments)
    }

    fn failures(&self) -> u16 {
        self.scope().call.function.feedback[self.pc() as usize].failures.get()
    }

    /// Whether this speculation has failed at the current operation.
    pub(super) fn has_failed(&self, reason: Reason) -> bool {
        self.failures() & (reason.bit() | GAVE_UP) != 0
    }

    pub(super) fn has_ever_failed(&self, reason: Reason) -> bool {
        self.failures() & reason.bit() != 0
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.failures() & GAVE_UP != 0
    }

    /// From the snapshot, the interpreter runs the operation at `resume` of the innermost call.
    pub(super) fn take_snapshot(&mut self, resume: u32) {
        let mut calls: Vec<_> = self.scopes.iter().map(|scope| scope.call.clone()).collect();
        calls.last_mut().expect("a call is being built").pc = resume;
        let mut snapshot = Snapshot { calls, registers: Vec::new(), nodes: Vec::new() };
        for (index, slot) in self.state.slots.iter().enumerate().filter(|(_, slot)| !slot.in_memory)
        {
            snapshot.registers.push((index, slot.fact.kind.clone()));
            snapshot.nodes.extend_from_slice(&slot.fact.nodes);
        }
        self.graph.snapshots.push(snapshot);
        self.state.snapshot = Some(self.graph.snapshots.len() - 1);
    }

    /// An exit from which the current operation is run again, so it must not have changed anything
    /// but the form of its operands yet.
    pub(super) fn exit(&mut self, reason: Reason) -> ExitId {
        if self.state.snapshot.is_none() {
            self.take_snapshot(self.pc());
        }
        let snapshot = self.state.snapshot.expect("taken above");
        let (function, pc, known_failures) = (self.function(), self.pc(), self.failures());
        self.graph.exits.push(Exit { snapshot, reason, function, pc, known_failures });
        self.graph.exits.len() as ExitId - 1
    }

    pub(super) fn leave(&mut self, reason: Reason) {
        let exit = self.exit(reason);
        self.graph.blocks[self.state.block].cold = true;
        self.terminate(Terminator::Exit(exit));
    }

    pub(super) fn guard(&mut self, condition: Node, reason: Reason) {
        if self.graph.integer_of(condition).is_none_or(|truth| truth == 0) {
            let exit = self.exit(reason);
            self.emit(Op::Guard(exit), Repr::Int, &[condition]);
            self.stress();
        }
    }

    /// A guard on the status of a call. It is never failed on purpose, since the call has run.
    pub(super) fn guard_status(&mut self, status: Node, exit: ExitId) {
        let succeeded = self.is_at_least(status, 0);
        self.emit(Op::Guard(exit), Repr::Int, &[succeeded]);
    }

    pub(super) fn guard_equal(&mut self, node: Node, constant: i64, reason: Reason) {
        let equal = self.compare_with(Comparison::Equal, node, constant);
        self.guard(equal, reason);
    }

    pub(super) fn guard_within(&mut self, node: Node, interval: Interval, reason: Reason) {
        if self
            .graph
            .integer_of(node)
            .is_none_or(|known| known < interval.low || known > interval.high)
        {
            let exit = self.exit(reason);
            self.emit(Op::Within(interval, exit), Repr::Int, &[node]);
        }
    }

    pub(super) fn guard_not_nan(&mut self, node: Node) {
        if !self.is_int(node) {
            let is_number = self.compare(Comparison::Equal, node, node);
            self.guard(is_number, Reason::Domain);
        }
    }

    pub(super) fn stress(&mut self) {
        if self.options.stress && self.runtime.random().is_multiple_of(STRESSED_GUARDS) {
            let (exit, odds) = (self.exit(Reason::Stress), self.int(STRESS_ODDS));
            let lucky =
                self.graph.append(self.state.block, Op::Call(Helper::Chance), Repr::Int, &[odds]);
            self.emit(Op::Guard(exit), Repr::Int, &[lucky]);
        }
    }

    pub(super) fn poll(&mut self) {
        let attention = self.emit(Op::Attention, Repr::Int, &[]);
        self.guard_equal(attention, 0, Reason::Attention);
    }
}

fn fold(op: IntOp, a: i64, b: i64) -> Option<i64> {
    Some(match op {
        IntOp::Add => a.wrapping_add(b),
        IntOp::Sub => a.wrapping_sub(b),
        IntOp::Mul => a.wrapping_mul(b),
        IntOp::Div => a.checked_div(b)?,
        IntOp::Rem => a.checked_rem(b)?,
        IntOp::And => a & b,
        IntOp::Or => a | b,
        IntOp::Xor => a ^ b,
        IntOp::ShiftLeft => a.wrapping_shl(b as u32),
        IntOp::Min => a.min(b),
        IntOp::Max => a.max(b),
        IntOp::UnsignedDiv | IntOp::UnsignedRem | IntOp::ShiftRight => return None,
    })
}
