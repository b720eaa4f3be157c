//! Complex scalars, as two doubles.
//!
//! A result whose imaginary part is zero becomes real, and real operands follow other rules for
//! zeros and infinities. The two doubles therefore stand for either, and the plain formulas are used
//! only where both sets of rules agree.

use ottava_value::ops::{Binary, Unary};
use ottava_value::{Complex64, Tag, scalar};
use ottava_vm::bytecode::Operand;
use ottava_vm::feedback::{Detail, Feedback, Observation, Tags};

use super::arithmetic::{Number, arithmetic_of};
use super::ownership::Place;
use super::{Builder, Fact};
use crate::ir::{Comparison, FloatOp, IntOp, Node, Op, Region, Repr, Width};
use crate::kind::Kind;
use crate::reason::Reason;
use crate::runtime::Helper;

/// The imaginary part is missing if the number is known to be real.
#[derive(Clone, Copy)]
pub struct Parts {
    re: Node,
    im: Option<Node>,
}

extern "C" fn magnitude(re: f64, im: f64) -> f64 {
    scalar::complex_abs(Complex64::new(re, im))
}

/// The real and the imaginary part of a product in which either factor may be real.
extern "C" fn real_of_product(a: f64, b: f64, c: f64, d: f64) -> f64 {
    if b == 0.0 || d == 0.0 { a * c } else { a * c - b * d }
}

extern "C" fn imaginary_of_product(a: f64, b: f64, c: f64, d: f64) -> f64 {
    match (b == 0.0, d == 0.0) {
        (true, true) => 0.0,
        (true, false) => a * d,
        (false, true) => b * c,
        (false, false) => a * d + b * c,
    }
}

impl Builder<'_> {
    /// Compares `abs (z)` with a constant by their squares, unless they are too close to tell.
    pub(super) fn compare_magnitude(
        &mut self,
        comparison: Comparison,
        sides: [Node; 2],
    ) -> Option<Node> {
        let at = sides
            .iter()
            .position(|&side| self.graph[side].op == Op::Math(magnitude as *const () as usize))?;
        let limit =
            self.graph.float_of(sides[1 - at]).filter(|limit| (1e-100..1e100).contains(limit))?;
        if !matches!(comparison, Comparison::Less | Comparison::LessEqual)
            || self.has_failed(Reason::Domain)
        {
            return None;
        }
        let parts = self.graph[sides[at]].arguments.clone();
        let squares = [parts[0], parts[1]].map(|part| self.float_op(FloatOp::Mul, &[part, part]));
        let sum = self.float_op(FloatOp::Add, &squares);
        let [below, above] =
            [-1e-14, 1e-14].map(|margin| self.float(limit * limit * (1.0 + margin)));
        let (is_less, is_greater) = (
            self.compare(Comparison::Less, sum, below),
            self.compare(Comparison::Less, above, sum),
        );
        let is_clear = self.int_op(IntOp::Or, is_less, is_greater);
        self.guard(is_clear, Reason::Domain);
        Some(if at == 0 { is_less } else { is_greater })
    }

    fn parts(&mut self, operand: Operand, seen: &Observation) -> Option<Parts> {
        let fact = self.peek_seen(operand, seen);
        if let Some(number) = Number::of(&fact) {
            return number
                .acts_as_double()
                .then(|| Parts { re: self.as_float(number.node), im: None });
        }
        let fact = if fact.kind == Kind::Complex { fact } else { self.unboxed(operand, seen)? };
        Some(Parts { re: fact.node(), im: Some(fact.nodes[1]) })
    }

    /// Takes a complex scalar off the heap, for good if it is in a register.
    fn unboxed(&mut self, operand: Operand, seen: &Observation) -> Option<Fact> {
        let is_scalar =
            seen.tags().contains(Tag::ComplexArray) && seen.detail() == Detail::Shape(1, 1);
        if !is_scalar || self.has_failed(Reason::Shape) {
            return None;
        }
        let boxed = self.peek_any(operand, Tags::of(Tag::Double) | Tags::of(Tag::ComplexArray))?;
        let fact = self.unbox_complex(&boxed);
        if let Some(register) =
            operand.register().filter(|&register| self.linked_place(register).is_none())
        {
            self.write(register, fact.clone());
        }
        Some(fact)
    }

    pub(super) fn unbox_complex(&mut self, boxed: &Fact) -> Fact {
        let (exit, words) = (self.exit(Reason::Shape), self.plain_words(boxed));
        let status = self.call(Helper::UnboxComplex, &words);
        self.guard_status(status, exit);
        let scratch =
            Place::new(Region::Registers, self.address(self.runtime.scratch.as_ptr().addr()), 0);
        Self::complex(
            self.load(Width::Double, scratch.plus(8)),
            self.load(Width::Double, scratch.plus(16)),
        )
    }

    fn complex(re: Node, im: Node) -> Fact {
        Fact::new(Kind::Complex, &[re, im])
    }

    /// The imaginary part, after a real operand of this value has been applied to a complex one.
    fn unless_real(&mut self, im: Node, result: Node) -> Node {
        let (is_real, zero) = (self.compare_with(Comparison::Equal, im, 0), self.float(0.0));
        self.select(is_real, zero, result)
    }

    pub(super) fn complex_unary(
        &mut self,
        operator: Unary,
        operand: Operand,
        feedback: &Feedback,
    ) -> Option<Fact> {
        let Parts { re, im: Some(im) } = self.parts(operand, &feedback.inputs[0])? else {
            return None;
        };
        let mut negated = |node| self.float_op(FloatOp::Negate, &[node]);
        Some(match operator {
            Unary::Negate => Self::complex(negated(re), negated(im)),
            Unary::ConjugateTranspose => Self::complex(re, negated(im)),
            _ => Self::complex(re, im),
        })
    }

    pub(super) fn complex_binary(
        &mut self,
        operator: Binary,
        [a, b]: [Operand; 2],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let (x, y) = (self.parts(a, &feedback.inputs[0])?, self.parts(b, &feedback.inputs[1])?);
        if matches!(operator, Binary::Power | Binary::ElementPower) {
            let is_square = y.im.is_none() && self.graph.float_of(y.re) == Some(2.0);
            return is_square.then(|| self.product([x.re, x.im?, x.re, x.im?])).flatten();
        }
        let (op, false) = arithmetic_of(operator)? else { return None };
        let im = match (op, x.im, y.im) {
            (FloatOp::Mul, Some(b), Some(d)) => return self.product([x.re, b, y.re, d]),
            (FloatOp::Div, b, Some(d)) => return self.quotient(x.re, b, [y.re, d]),
            (FloatOp::Add | FloatOp::Sub, Some(b), Some(d)) => self.float_op(op, &[b, d]),
            (FloatOp::Add | FloatOp::Sub, Some(b), None) | (FloatOp::Add, None, Some(b)) => b,
            (FloatOp::Sub, None, Some(d)) => self.float_op(FloatOp::Negate, &[d]),
            (FloatOp::Mul | FloatOp::Div, Some(b), None) => {
                let scaled = self.float_op(op, &[b, y.re]);
                self.unless_real(b, scaled)
            }
            (FloatOp::Mul, None, Some(d)) => {
                let scaled = self.float_op(op, &[x.re, d]);
                self.unless_real(d, scaled)
            }
            _ => return None,
        };
        Some(Self::complex(self.float_op(op, &[x.re, y.re]), im))
    }

    fn product(&mut self, parts @ [a, b, c, d]: [Node; 4]) -> Option<Fact> {
        if self.has_failed(Reason::Domain) {
            let functions =
                [real_of_product as *const () as usize, imaginary_of_product as *const () as usize];
            let [re, im] =
                functions.map(|address| self.emit(Op::Math(address), Repr::Float, &parts));
            return Some(Self::complex(re, im));
        }
        let [ac, bd, ad, bc] =
            [[a, c], [b, d], [a, d], [c, b]].map(|pair| self.float_op(FloatOp::Mul, &pair));
        let (re, im) =
            (self.float_op(FloatOp::Sub, &[ac, bd]), self.float_op(FloatOp::Add, &[ad, bc]));
        // A real factor would only have changed the sign of a zero, or avoided a NaN.
        if a == c && b == d {
            self.guard_not_nan(re);
        } else {
            let (size, zero) = (self.float_op(FloatOp::Abs, &[re]), self.float(0.0));
            let is_ordinary = self.compare(Comparison::Less, zero, size);
            self.guard(is_ordinary, Reason::Domain);
        }
        self.guard_not_nan(im);
        Some(Self::complex(re, im))
    }

    /// As [`scalar::complex_divide`], or the plain division if the divisor is real.
    fn quotient(&mut self, a: Node, b: Option<Node>, [c, d]: [Node; 2]) -> Option<Fact> {
        if self.has_failed(Reason::Domain) {
            return None;
        }
        let b = match b {
            Some(b) => self.unless_real(b, b),
            None => self.float(0.0),
        };
        let sizes = [c, d].map(|part| self.float_op(FloatOp::Abs, &[part]));
        let is_steep = self.compare(Comparison::Less, sizes[0], sizes[1]);
        let [small, large, scaled, kept] = [[c, d], [d, c], [a, b], [b, a]]
            .map(|[steep, flat]| self.select(is_steep, steep, flat));
        let ratio = self.float_op(FloatOp::Div, &[small, large]);
        let [divisor, re] = [[small, large], [scaled, kept]].map(|[factor, term]| {
            let product = self.float_op(FloatOp::Mul, &[factor, ratio]);
            self.float_op(FloatOp::Add, &[product, term])
        });
        let product = self.float_op(FloatOp::Mul, &[kept, ratio]);
        let [steep, flat] =
            [[product, a], [b, product]].map(|pair| self.float_op(FloatOp::Sub, &pair));
        let im = self.select(is_steep, steep, flat);
        let is_real = self.compare_with(Comparison::Equal, d, 0);
        let [re, im] = [[a, re], [b, im]].map(|[plain, part]| {
            let part = self.select(is_real, plain, part);
            self.float_op(FloatOp::Div, &[part, divisor])
        });
        [re, im].into_iter().for_each(|part| self.guard_not_nan(part));
        Some(Self::complex(re, im))
    }

    pub(super) fn complex_function(
        &mut self,
        name: &str,
        operand: Operand,
        feedback: &Feedback,
    ) -> Option<Fact> {
        if !matches!(name, "real" | "imag" | "abs" | "conj") {
            return None;
        }
        let Parts { re, im: Some(im) } = self.parts(operand, &feedback.inputs[0])? else {
            return None;
        };
        let real = match name {
            "real" => re,
            "imag" => self.unless_real(im, im),
            "abs" => {
                // The guard of a comparison then has no need of the result.
                self.snapshot();
                self.emit(Op::Math(magnitude as *const () as usize), Repr::Float, &[re, im])
            }
            _ => return Some(Self::complex(re, self.float_op(FloatOp::Negate, &[im]))),
        };
        Some(self.double(real))
    }
}
