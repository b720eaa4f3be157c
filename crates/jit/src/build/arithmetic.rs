//! Operators on real scalars.

use ottava_value::ops::{Binary, Unary};
use ottava_value::{Tag, scalar};
use ottava_vm::bytecode::Operand;
use ottava_vm::feedback::{Feedback, Observation, Tags};

use super::{Builder, Fact};
use crate::ir::{Comparison, FloatOp, IntOp, Interval, Node, Op, Repr};
use crate::kind::{Kind, width_of};
use crate::reason::Reason;

/// A real scalar. Its node is an integer unless it is a single, or a double that is not narrowed.
#[derive(Clone, Copy)]
pub struct Number {
    pub tag: Tag,
    pub node: Node,
}

impl Number {
    pub fn of(fact: &Fact) -> Option<Self> {
        match fact.kind {
            Kind::Scalar(tag, _) => Some(Self { tag, node: fact.node() }),
            Kind::Char => Some(Self { tag: Tag::Char, node: fact.node() }),
            _ => None,
        }
    }

    /// Whether arithmetic takes it as a double.
    pub fn acts_as_double(self) -> bool {
        matches!(self.tag, Tag::Double | Tag::Bool | Tag::Char)
    }

    /// A 64-bit integer, which a double cannot always hold.
    pub fn is_wide(self) -> bool {
        matches!(self.tag, Tag::Int64 | Tag::UInt64)
    }

    /// Of an integer class that a double can hold.
    pub fn is_short_integer(self) -> bool {
        !self.acts_as_double() && !self.is_wide() && self.tag != Tag::Single
    }
}

/// The arithmetic that an operator stands for on scalars, and whether it swaps its operands.
pub fn arithmetic_of(operator: Binary) -> Option<(FloatOp, bool)> {
    Some(match operator {
        Binary::Add => (FloatOp::Add, false),
        Binary::Subtract => (FloatOp::Sub, false),
        Binary::Multiply | Binary::ElementMultiply => (FloatOp::Mul, false),
        Binary::Divide | Binary::ElementDivide => (FloatOp::Div, false),
        Binary::LeftDivide | Binary::ElementLeftDivide => (FloatOp::Div, true),
        _ => return None,
    })
}

extern "C" fn power(base: f64, exponent: f64) -> f64 {
    scalar::power(base, exponent)
}

extern "C" fn array_power(base: f64, exponent: f64) -> f64 {
    scalar::array_power(base, exponent)
}

impl Builder<'_> {
    /// The operand as a real scalar. A variable that is sometimes logical is taken as a double, so
    /// the caller must treat the two alike.
    pub(super) fn scalar_operand(
        &mut self,
        operand: Operand,
        seen: &Observation,
    ) -> Option<Number> {
        let fact = self.peek_seen(operand, seen);
        let either = Tags::of(Tag::Double) | Tags::of(Tag::Bool);
        match fact.kind {
            Kind::Stored(tags) if tags & seen.tags() == either || tags == either => {
                let loaded = self.peek_any(operand, either)?;
                let Kind::Dynamic(_) = loaded.kind else { return Number::of(&loaded) };
                let is_double =
                    self.compare_with(Comparison::Equal, loaded.node(), Tag::Double as i64);
                let truth = self.int_op_with(IntOp::And, loaded.nodes[1], 1);
                let (real, truth) = (self.reinterpret(loaded.nodes[1]), self.as_float(truth));
                Some(Number { tag: Tag::Double, node: self.select(is_double, real, truth) })
            }
            _ => Number::of(&fact),
        }
    }

    pub(super) fn scalar_operands(
        &mut self,
        [a, b]: [Operand; 2],
        feedback: &Feedback,
    ) -> Option<[Number; 2]> {
        let (a, b) = (
            self.scalar_operand(a, &feedback.inputs[0]),
            self.scalar_operand(b, &feedback.inputs[1]),
        );
        Some([a?, b?])
    }

    pub(super) fn truth(&mut self, number: Number) -> Node {
        if number.tag == Tag::Bool {
            return number.node;
        }
        self.guard_not_nan(number.node);
        self.compare_with(Comparison::NotEqual, number.node, 0)
    }

    pub(super) fn unary(
        &mut self,
        operator: Unary,
        operand: Operand,
        feedback: &Feedback,
    ) -> Option<Fact> {
        let fact = self.peek_seen(operand, &feedback.inputs[0]);
        match operator {
            Unary::Not => {
                let number = self.scalar_operand(operand, &feedback.inputs[0])?;
                let truth = self.truth(number);
                Some(Fact::new(Kind::BOOL, &[self.not(truth)]))
            }
            _ if Number::of(&fact).is_none() => self
                .complex_unary(operator, operand, feedback)
                .or_else(|| self.small_unary(operator, operand, feedback)),
            Unary::Negate => self.negate(Number::of(&fact)?),
            Unary::Plus => {
                matches!(fact.kind, Kind::Scalar(tag, _) if tag != Tag::Bool).then_some(fact)
            }
            Unary::Transpose | Unary::ConjugateTranspose => Some(fact),
        }
    }

    fn negate(&mut self, number: Number) -> Option<Fact> {
        let zero = self.int(0);
        if number.is_short_integer() {
            let negated = self.int_op(IntOp::Sub, zero, number.node);
            return Some(self.saturate(number.tag, negated));
        }
        if !matches!(number.tag, Tag::Double | Tag::Single) {
            return None;
        }
        let is_known = self.graph.integer_of(number.node).is_some_and(|known| known != 0);
        if self.is_int(number.node) && (is_known || self.wants_integer()) {
            let is_nonzero = self.compare_with(Comparison::NotEqual, number.node, 0);
            self.guard(is_nonzero, Reason::Integer);
            return Some(Fact::new(Kind::INTEGER, &[self.int_op(IntOp::Sub, zero, number.node)]));
        }
        let real = self.as_float(number.node);
        let negated = self.float_op(FloatOp::Negate, &[real]);
        Some(Fact::new(Kind::Scalar(number.tag, Repr::Float), &[self.offer_integer(negated)]))
    }

    pub(super) fn binary(
        &mut self,
        operator: Binary,
        operands: [Operand; 2],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let Some([a, b]) = self.scalar_operands(operands, feedback) else {
            return self
                .complex_binary(operator, operands, feedback)
                .or_else(|| self.small_binary(operator, operands, feedback));
        };
        if let Some((op, swapped)) = arithmetic_of(operator) {
            return if swapped { self.arithmetic(op, b, a) } else { self.arithmetic(op, a, b) };
        }
        let truth = match operator {
            Binary::Less => self.compare_numbers(Comparison::Less, a, b)?,
            Binary::LessEqual => self.compare_numbers(Comparison::LessEqual, a, b)?,
            Binary::Greater => self.compare_numbers(Comparison::Less, b, a)?,
            Binary::GreaterEqual => self.compare_numbers(Comparison::LessEqual, b, a)?,
            Binary::Equal => self.compare_numbers(Comparison::Equal, a, b)?,
            Binary::NotEqual => self.compare_numbers(Comparison::NotEqual, a, b)?,
            Binary::And | Binary::Or => {
                let (a, b) = (self.truth(a), self.truth(b));
                self.int_op(if operator == Binary::And { IntOp::And } else { IntOp::Or }, a, b)
            }
            _ if a.acts_as_double() && b.acts_as_double() => {
                let power = self.power(a.node, b.node)?;
                return Some(self.double(power));
            }
            _ => return None,
        };
        Some(Fact::new(Kind::BOOL, &[truth]))
    }

    pub(super) fn compare_numbers(
        &mut self,
        comparison: Comparison,
        a: Number,
        b: Number,
    ) -> Option<Node> {
        let is_single = |number: Number| number.tag == Tag::Single;
        if a.tag == Tag::UInt64 || b.tag == Tag::UInt64 || is_single(a) != is_single(b) {
            return None;
        }
        if self.is_int(a.node) && self.is_int(b.node) {
            return Some(self.compare(comparison, a.node, b.node));
        }
        let (x, y) = (self.as_float(a.node), self.as_float(b.node));
        (!a.is_wide() && !b.is_wide()).then(|| {
            self.compare_magnitude(comparison, [x, y])
                .unwrap_or_else(|| self.compare(comparison, x, y))
        })
    }

    fn arithmetic(&mut self, op: FloatOp, a: Number, b: Number) -> Option<Fact> {
        if a.acts_as_double() && b.acts_as_double() {
            let result = self.on_doubles(op, a.node, b.node);
            return Some(self.double(result));
        }
        let tag = if a.acts_as_double() { b.tag } else { a.tag };
        if [a, b]
            .iter()
            .any(|number| number.is_wide() || !number.acts_as_double() && number.tag != tag)
        {
            return None;
        }
        if tag == Tag::Single {
            let operands = [self.as_single(a), self.as_single(b)];
            let result = self.float_op(op, &operands);
            return Some(Fact::new(
                Kind::Scalar(tag, Repr::Float),
                &[self.float_op(FloatOp::RoundToSingle, &[result])],
            ));
        }
        let result = match (op, self.is_int(a.node) && self.is_int(b.node)) {
            (FloatOp::Add, true) => self.int_op(IntOp::Add, a.node, b.node),
            (FloatOp::Sub, true) => self.int_op(IntOp::Sub, a.node, b.node),
            (FloatOp::Mul, true) if [a, b].iter().all(|it| self.is_short(*it)) => {
                self.int_op(IntOp::Mul, a.node, b.node)
            }
            (FloatOp::Div, true)
                if width_of(a.tag).interval().low == 0
                    && let Some(divisor @ 1..0x1_0000) = self.graph.integer_of(b.node) =>
            {
                let raised = self.offset(a.node, divisor / 2);
                self.int_op(IntOp::Div, raised, b.node)
            }
            _ => {
                let operands = [self.as_float(a.node), self.as_float(b.node)];
                self.float_op(op, &operands)
            }
        };
        Some(self.saturate(tag, result))
    }

    /// Whether it is an integer that fits 32 bits with its sign.
    fn is_short(&self, number: Number) -> bool {
        let bounds = if self.graph.bits_of(number.node).is_some() {
            self.graph[number.node].bounds
        } else {
            width_of(number.tag).interval()
        };
        bounds.is_within(Interval::SHORT)
    }

    pub(super) fn as_single(&mut self, number: Number) -> Node {
        let real = self.as_float(number.node);
        if number.tag == Tag::Single {
            real
        } else {
            self.float_op(FloatOp::RoundToSingle, &[real])
        }
    }

    /// Rounds and clamps a number to an integer class of at most 32 bits.
    pub(super) fn saturate(&mut self, tag: Tag, mut node: Node) -> Fact {
        if !self.is_int(node) {
            let nudged = self.nudged(node);
            node = self.emit(Op::FloatToInt, Repr::Int, &[nudged]);
        }
        let Interval { low, high } = width_of(tag).interval();
        let raised = self.int_op_with(IntOp::Max, node, low);
        Fact::new(Kind::Scalar(tag, Repr::Int), &[self.int_op_with(IntOp::Min, raised, high)])
    }

    /// Either operand may be narrowed, and so may the result.
    pub(super) fn on_doubles(&mut self, op: FloatOp, a: Node, b: Node) -> Node {
        let are_integers = self.is_int(a) && self.is_int(b) && !self.has_failed(Reason::Integer);
        let exact = match op {
            FloatOp::Add if are_integers => self.int_op(IntOp::Add, a, b),
            FloatOp::Sub if are_integers => self.int_op(IntOp::Sub, a, b),
            FloatOp::Mul if are_integers && self.wants_integer() => self.integer_product(a, b),
            FloatOp::Div
                if are_integers
                    && self.wants_integer()
                    && let Some(divisor @ 1..) = self.graph.integer_of(b) =>
            {
                let remainder = self.int_op_with(IntOp::Rem, a, divisor);
                self.guard_equal(remainder, 0, Reason::Integer);
                return self.int_op(IntOp::Div, a, b);
            }
            _ => {
                // Converting an integer that changes would lengthen the chain that it is part of.
                let is_changing =
                    |node: Node| self.is_int(node) && self.graph.bits_of(node).is_none();
                if matches!(op, FloatOp::Add | FloatOp::Sub) && (is_changing(a) || is_changing(b)) {
                    [a, b].into_iter().for_each(|term| self.wish(term));
                }
                let operands = [self.as_float(a), self.as_float(b)];
                let result = self.float_op(op, &operands);
                return match self
                    .graph
                    .float_of(result)
                    .and_then(ottava_vm::feedback::exact_integer)
                {
                    Some(integer) => self.int(integer),
                    None if matches!(op, FloatOp::Mul | FloatOp::Div)
                        && self.gives_integers()
                        && (op == FloatOp::Mul || self.graph.integer_of(b) > Some(0)) =>
                    {
                        self.offer_integer(result)
                    }
                    None => result,
                };
            }
        };
        self.guard_within(exact, Interval::EXACT, Reason::Integer);
        exact
    }

    fn integer_product(&mut self, a: Node, b: Node) -> Node {
        let [a, b] = if self.graph.bits_of(a).is_some() { [b, a] } else { [a, b] };
        let exit = self.exit(Reason::Integer);
        let product = self.check(Op::CheckedMul, &[a, b], exit);
        let is_positive = |node| self.graph.integer_of(node).is_some_and(|constant| constant > 0);
        if a != b && !is_positive(a) && !is_positive(b) {
            // Zero times a negative number is negative zero.
            let signs = self.int_op(IntOp::Or, a, b);
            let (has_no_sign, is_nonzero) =
                (self.is_at_least(signs, 0), self.compare_with(Comparison::NotEqual, product, 0));
            let is_exact = self.int_op(IntOp::Or, is_nonzero, has_no_sign);
            self.guard(is_exact, Reason::Integer);
        }
        product
    }

    pub(super) fn power(&mut self, base: Node, exponent: Node) -> Option<Node> {
        if self.graph.integer_of(exponent) == Some(2) {
            return Some(self.on_doubles(FloatOp::Mul, base, base));
        }
        let arguments = [self.as_float(base), self.as_float(exponent)];
        if let Some((base, exponent)) =
            self.graph.float_of(arguments[0]).zip(self.graph.float_of(arguments[1]))
        {
            let result = Some(power(base, exponent)).filter(|result| !result.is_nan())?;
            return Some(self.constant_fact(&result.into()).node());
        }
        match self.graph.integer_of(exponent).and_then(scalar::low_power_routine) {
            Some(routine) => self.math(routine as usize, &arguments[..1]),
            None => self.math(power as *const () as usize, &arguments),
        }
    }

    pub(super) fn array_power(&mut self, base: Node, exponent: Node) -> Option<Node> {
        let [x, y] = [base, exponent].map(|node| self.as_float(node));
        match self.graph.float_of(y) {
            Some(3.0) => {
                let square = self.on_doubles(FloatOp::Mul, x, x);
                Some(self.on_doubles(FloatOp::Mul, square, x))
            }
            Some(-1.0) => {
                let one = self.constant_fact(&1.0.into()).node();
                Some(self.on_doubles(FloatOp::Div, one, x))
            }
            Some(_) => self.power(base, exponent),
            None => self.math(array_power as *const () as usize, &[x, y]),
        }
    }

    /// A function of doubles, whose NaN leaves the decision to the interpreter.
    pub(super) fn math(&mut self, address: usize, arguments: &[Node]) -> Option<Node> {
        if self.has_failed(Reason::Domain) {
            return None;
        }
        let result = self.emit(Op::Math(address), Repr::Float, arguments);
        self.guard_not_nan(result);
        Some(result)
    }
}
