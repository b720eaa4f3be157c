//! Appending nodes, with constants folded, and guards with their snapshots.

use std::any::Any;

use ottava_value::memory;

use super::Builder;
use super::ownership::Place;
use crate::ir::{
    Access, Comparison, Exit, ExitId, FloatOp, IntOp, Interval, Node, Op, Region, Repr, Snapshot,
    Terminator, Width,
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
        self.graph.compute(self.state.block, op, repr, arguments)
    }

    /// A node that may exit. What the current operation reads from now on depends on it.
    pub(super) fn check(&mut self, op: Op, arguments: &[Node], exit: ExitId) -> Node {
        let node = self.graph.check(self.state.block, op, arguments, exit);
        self.checks.push(node);
        if op.has_effect() {
            self.state.snapshot = None;
        }
        node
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
        self.emit(Op::Int(op), Repr::Int, &[a, b])
    }

    pub(super) fn int_op_with(&mut self, op: IntOp, a: Node, constant: i64) -> Node {
        let b = self.int(constant);
        self.int_op(op, a, b)
    }

    pub(super) fn offset(&mut self, node: Node, amount: i64) -> Node {
        self.int_op_with(IntOp::Add, node, amount)
    }

    pub(super) fn float_op(&mut self, op: FloatOp, arguments: &[Node]) -> Node {
        self.emit(Op::Float(op), Repr::Float, arguments)
    }

    pub(super) fn compare(&mut self, comparison: Comparison, a: Node, b: Node) -> Node {
        self.emit(Op::Compare(comparison), Repr::Int, &[a, b])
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
        self.emit(Op::Select, self.graph[yes].repr, &[condition, yes, no])
    }

    pub(super) fn as_float(&mut self, node: Node) -> Node {
        if self.is_int(node) { self.emit(Op::IntToFloat, Repr::Float, &[node]) } else { node }
    }

    pub(super) fn reinterpret(&mut self, node: Node) -> Node {
        let repr = if self.is_int(node) { Repr::Float } else { Repr::Int };
        self.emit(Op::Reinterpret, repr, &[node])
    }

    pub(super) fn load(&mut self, width: Width, place: Place) -> Node {
        let node = self.emit(Op::Load(place.access(width)), width.repr(), &[place.address]);
        self.depend_on_checks(node);
        self.bounded(node, width.interval())
    }

    fn depend_on_checks(&mut self, node: Node) {
        self.graph[node].checks =
            self.checks.iter().copied().filter(|&check| check != node).collect();
    }

    /// Exits unless memory holds the integer.
    pub(super) fn expect(&mut self, access: Access, address: Node, expected: i64, reason: Reason) {
        let exit = self.exit(reason);
        let node = self.check(Op::Expect(access, expected), &[address], exit);
        if !matches!(access.region, Region::Count(_) | Region::Registers) {
            self.depend_on_checks(node);
        }
        self.stress();
    }

    pub(super) fn store(&mut self, width: Width, place: Place, value: Node) {
        self.emit(Op::Store(place.access(width)), Repr::Int, &[place.address, value]);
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

    /// Whether the current operation has only ever given whole numbers.
    pub(super) fn gives_integers(&self) -> bool {
        !self.scope().call.function.feedback[self.pc() as usize].result.fractional()
            && !self.has_failed(Reason::Integer)
    }

    fn failures(&self) -> u32 {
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
        let (mut registers, mut nodes) = (Vec::new(), Vec::new());
        for (index, slot) in self.state.slots.iter().enumerate().filter(|(_, slot)| !slot.in_memory)
        {
            registers.push((index, slot.fact.kind.clone()));
            nodes.extend_from_slice(&slot.fact.nodes);
        }
        self.graph.snapshots.push(Snapshot {
            calls: calls.into(),
            registers: registers.into(),
            nodes,
        });
        self.state.snapshot = Some(self.graph.snapshots.len() - 1);
    }

    pub(super) fn snapshot(&mut self) -> usize {
        if self.state.snapshot.is_none() {
            self.take_snapshot(self.pc());
        }
        self.state.snapshot.expect("taken above")
    }

    /// An exit from which the current operation is run again, so it must not have changed anything
    /// but the form of its operands yet.
    pub(super) fn exit(&mut self, reason: Reason) -> ExitId {
        let snapshot = self.snapshot();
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
            self.check(Op::Guard, &[condition], exit);
            self.stress();
        }
    }

    /// A guard on the status of a call. It is never failed on purpose, since the call has run.
    pub(super) fn guard_status(&mut self, status: Node, exit: ExitId) {
        let succeeded = self.is_at_least(status, 0);
        self.check(Op::Guard, &[succeeded], exit);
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
            self.check(Op::Within(interval), &[node], exit);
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
            self.graph.check(self.state.block, Op::Guard, &[lucky], exit);
        }
    }

    pub(super) fn poll(&mut self) {
        let exit = self.exit(Reason::Attention);
        self.graph.check(self.state.block, Op::Poll, &[], exit);
    }
}
