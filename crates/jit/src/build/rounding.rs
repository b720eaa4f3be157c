//! Rounding, remainders and bit operations, on integers wherever the numbers allow.

use ottava_value::{Tag, scalar};
use ottava_vm::feedback::{Feedback, LARGEST_EXACT_INTEGER, Observation};

use super::arithmetic::Number;
use super::{Builder, Fact};
use crate::ir::{FloatOp, IntOp, Interval, Node, Op, Repr};
use crate::kind::{Kind, width_of};
use crate::reason::Reason;

const POSITIVE: Interval = Interval::new(1, i64::MAX);
const NATURAL: Interval = Interval::new(0, i64::MAX);

impl Builder<'_> {
    /// Truncating the result rounds to the nearest integer.
    pub(super) fn nudged(&mut self, real: Node) -> Node {
        let half = self.float(scalar::JUST_UNDER_HALF);
        let signed = self.float_op(FloatOp::CopySign, &[half, real]);
        self.float_op(FloatOp::Add, &[real, signed])
    }

    /// `floor`, `ceil`, `fix` or `round` of a double.
    pub(super) fn rounded(&mut self, name: &str, number: Node, seen: &Observation) -> Node {
        if self.is_int(number) {
            return number;
        }
        if let Some(quotient) = self.integer_quotient(name, number, seen) {
            return quotient;
        }
        let result = match name {
            "floor" => self.float_op(FloatOp::Floor, &[number]),
            "ceil" => self.float_op(FloatOp::Ceil, &[number]),
            "fix" => self.float_op(FloatOp::Trunc, &[number]),
            _ => {
                let nudged = self.nudged(number);
                self.float_op(FloatOp::Trunc, &[nudged])
            }
        };
        self.narrowed_if_wanted(result, seen)
    }

    /// Below 2^53, a quotient of integers is never rounded up to the next whole number.
    fn integer_quotient(&mut self, name: &str, quotient: Node, seen: &Observation) -> Option<Node> {
        let (Op::Float(FloatOp::Div), &[a, b]) =
            (self.graph[quotient].op, &self.graph[quotient].arguments[..])
        else {
            return None;
        };
        let is_integer = |node| {
            let constant = self.graph.float_of(node).and_then(ottava_vm::feedback::exact_integer);
            self.graph[node].op == Op::IntToFloat || constant.is_some()
        };
        if name == "round" || seen.fractional() || !is_integer(b) {
            return None;
        }
        if !is_integer(a) {
            self.wish(a);
            return None;
        }
        let (mut a, b) = (self.graph.integer_in(a)?, self.graph.integer_in(b)?);
        if self.has_failed(Reason::Sign) {
            return None;
        }
        self.guard_within(b, POSITIVE, Reason::Sign);
        // The others give negative zero for a small negative quotient.
        if name != "floor" {
            self.guard_within(a, NATURAL, Reason::Sign);
        }
        if name == "ceil" {
            let rest = self.offset(b, -1);
            a = self.int_op(IntOp::Add, a, rest);
        }
        Some(self.int_op(IntOp::Div, a, b))
    }

    /// The two arguments of a call as integers, with the class of the result.
    fn integer_arguments(
        &mut self,
        numbers: [Number; 2],
        feedback: &Feedback,
    ) -> Option<([Node; 2], Tag)> {
        let tag = numbers
            .iter()
            .map(|number| number.tag)
            .find(|&tag| tag != Tag::Double)
            .unwrap_or(Tag::Double);
        for (number, seen) in numbers.iter().zip(&feedback.inputs) {
            let may_narrow = !seen.fractional() && !self.has_failed(Reason::Integer);
            let is_allowed =
                number.tag == Tag::Double || number.tag == tag && number.is_short_integer();
            if !is_allowed || !self.is_int(number.node) && !may_narrow {
                return None;
            }
        }
        Some(([0, 1].map(|at| self.as_integer(numbers[at].node, &feedback.inputs[at])), tag))
    }

    /// `mod` or `rem`.
    pub(super) fn remainder(
        &mut self,
        is_mod: bool,
        numbers: [Number; 2],
        feedback: &Feedback,
    ) -> Option<Fact> {
        if self.has_failed(Reason::Sign) {
            return None;
        }
        let ([a, b], tag) = self.integer_arguments(numbers, feedback)?;
        let high = if tag == Tag::Double { i64::MAX } else { width_of(tag).interval().high };
        self.guard_within(b, Interval::new(1, high), Reason::Sign);
        if !is_mod || tag != Tag::Double {
            self.guard_within(a, Interval::new(0, high), Reason::Sign);
        }
        Some(Fact::new(Kind::Scalar(tag, Repr::Int), &[self.int_op(IntOp::Rem, a, b)]))
    }

    pub(super) fn bitwise(
        &mut self,
        op: IntOp,
        numbers: [Number; 2],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let ([a, b], tag) = match numbers {
            [a, b] if a.tag == b.tag && a.is_wide() => ([a.node, b.node], a.tag),
            _ if self.has_failed(Reason::Sign) => return None,
            _ => self.integer_arguments(numbers, feedback)?,
        };
        let high = if tag == Tag::Double { i64::MAX } else { width_of(tag).interval().high };
        for (node, _) in
            [a, b].into_iter().zip(numbers).filter(|(_, number)| number.tag == Tag::Double)
        {
            self.guard_within(node, Interval::new(0, high), Reason::Sign);
        }
        Some(Fact::new(Kind::Scalar(tag, Repr::Int), &[self.int_op(op, a, b)]))
    }

    pub(super) fn shifted(&mut self, numbers: [Number; 2], feedback: &Feedback) -> Option<Fact> {
        let is_unsigned =
            matches!(numbers[0].tag, Tag::Double | Tag::UInt8 | Tag::UInt16 | Tag::UInt32);
        if !is_unsigned || numbers[1].tag != Tag::Double || self.has_failed(Reason::Sign) {
            return None;
        }
        let ([a, count], tag) = self.integer_arguments(numbers, feedback)?;
        self.guard_within(a, NATURAL, Reason::Sign);
        self.guard_within(count, Interval::new(-63, 63), Reason::Sign);
        let (zero, mask) = (
            self.int(0),
            if tag == Tag::Double { LARGEST_EXACT_INTEGER } else { width_of(tag).interval().high },
        );
        let (opposite, left) =
            (self.int_op(IntOp::Sub, zero, count), self.int_op(IntOp::Max, count, zero));
        let (right, raised) =
            (self.int_op(IntOp::Max, opposite, zero), self.int_op(IntOp::ShiftLeft, a, left));
        let moved = self.int_op(IntOp::ShiftRight, raised, right);
        Some(Fact::new(Kind::Scalar(tag, Repr::Int), &[self.int_op_with(IntOp::And, moved, mask)]))
    }
}
