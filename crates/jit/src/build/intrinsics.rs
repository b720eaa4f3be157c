//! Built-ins whose meaning on scalars and small matrices the compiler knows.

use ottava_value::{Class, Tag, Value};
use ottava_vm::bytecode::Operand;
use ottava_vm::feedback::{Feedback, MOST_SMALL_ELEMENTS};
use ottava_vm::{Builtin, ScalarForm};

use super::arithmetic::Number;
use super::small::Matrix;
use super::{Builder, Fact};
use crate::ir::{Comparison, FloatOp, IntOp, Node, Repr};
use crate::kind::{Kind, scalar_tag};
use crate::reason::Reason;

const CONSTANTS: &[&str] = &[
    "pi", "e", "eps", "Inf", "inf", "NaN", "nan", "true", "false", "realmax", "realmin",
    "flintmax", "i", "j", "I", "J",
];

impl Builder<'_> {
    /// The one result of a call, which owns nothing.
    pub(super) fn intrinsic(
        &mut self,
        builtin: &'static Builtin,
        arguments: &[Operand],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let name = builtin.name;
        let special = match *arguments {
            [] => return self.nullary(builtin),
            [only] => self.complex_function(name, only, feedback),
            [mask, a, b] if matches!(name, "merge" | "ifelse") => self.choice([mask, a, b]),
            _ => None,
        };
        special
            .or_else(|| self.size_query(name, arguments, feedback))
            .or_else(|| self.class_query(name, arguments, feedback))
            .or_else(|| self.vector_function(name, arguments, feedback))
            .or_else(|| self.small_constant(builtin, arguments))
            .or_else(|| match *arguments {
                [only] => self.function_of_one(builtin, only, feedback),
                [a, b] => {
                    let facts = [
                        self.peek_seen(a, &feedback.inputs[0]),
                        self.peek_seen(b, &feedback.inputs[1]),
                    ];
                    match facts.each_ref().map(Number::of) {
                        [Some(a), Some(b)] => self.function_of_two(builtin, [a, b], feedback),
                        _ => self.function_of_pairs(builtin, facts, feedback),
                    }
                }
                _ => None,
            })
    }

    fn choice(&mut self, operands: [Operand; 3]) -> Option<Fact> {
        let [mask, a, b] = operands.map(|operand| Number::of(&self.peek(operand)));
        let (mask, a, b) = (mask?, a?, b?);
        if [mask.tag, a.tag, b.tag] != [Tag::Bool, Tag::Double, Tag::Double] {
            return None;
        }
        let are_integers = self.is_int(a.node) && self.is_int(b.node);
        let [a, b] = [a.node, b.node].map(|it| if are_integers { it } else { self.as_float(it) });
        let chosen = self.select(mask.node, a, b);
        Some(self.double(chosen))
    }

    fn nullary(&mut self, builtin: &'static Builtin) -> Option<Fact> {
        let call = &self.scope().call;
        let value = match builtin.name {
            "nargin" if !call.function.borrows_workspace() => Value::from(call.nargin),
            "nargout" if !call.function.borrows_workspace() => Value::from(call.nargout),
            name if CONSTANTS.contains(&name) => self.vm.call_without_frames(builtin, &[]).ok()?,
            _ => return None,
        };
        Some(self.constant_fact(&value))
    }

    fn small_constant(&mut self, builtin: &'static Builtin, arguments: &[Operand]) -> Option<Fact> {
        let name = builtin.name;
        if !matches!(name, "zeros" | "ones" | "eye")
            || arguments.len() > 2
            || !self.options.small_arrays
        {
            return None;
        }
        let mut extent = |operand: &Operand| {
            let fact = Some(self.peek(*operand)).filter(|fact| fact.kind == Kind::INTEGER)?;
            usize::try_from(self.graph.integer_of(fact.node())?)
                .ok()
                .filter(|extent| (1..=MOST_SMALL_ELEMENTS).contains(extent))
        };
        let (rows, columns) = (extent(arguments.first()?)?, extent(arguments.last()?)?);
        if name == "eye" {
            let identity =
                self.vm.call_without_frames(builtin, &[rows.into(), columns.into()]).ok()?;
            return Some(self.constant_fact(&identity));
        }
        let elements = vec![self.float(if name == "ones" { 1.0 } else { 0.0 }); rows * columns];
        (elements.len() <= MOST_SMALL_ELEMENTS)
            .then(|| Matrix { rows, columns, elements }.into_fact())
    }

    fn function_of_one(
        &mut self,
        builtin: &Builtin,
        operand: Operand,
        feedback: &Feedback,
    ) -> Option<Fact> {
        let fact = self.peek_seen(operand, &feedback.inputs[0]);
        let Some(number) = Number::of(&fact) else {
            let ScalarForm::Unary(_) = builtin.scalar else { return None };
            let matrix = self.matrix_of(&fact, feedback.inputs[0].detail())?;
            return self.map_matrix(&matrix, |builder, element| {
                builder.of_double(builtin, element, feedback)
            });
        };
        if let Some(tag) = Class::named(builtin.name).and_then(scalar_tag) {
            return self.convert(number, tag);
        }
        if number.tag != Tag::Double {
            return None;
        }
        let truth = match builtin.name {
            "isnan" => self.compare(Comparison::NotEqual, number.node, number.node),
            "isinf" | "isfinite" => {
                let real = self.as_float(number.node);
                let (size, infinity) =
                    (self.float_op(FloatOp::Abs, &[real]), self.float(f64::INFINITY));
                self.compare(
                    if builtin.name == "isinf" { Comparison::Equal } else { Comparison::Less },
                    size,
                    infinity,
                )
            }
            "isreal" => self.int(1),
            _ => {
                let result = self.of_double(builtin, number.node, feedback)?;
                return Some(self.double(result));
            }
        };
        Some(Fact::new(Kind::BOOL, &[truth]))
    }

    fn of_double(&mut self, builtin: &Builtin, number: Node, feedback: &Feedback) -> Option<Node> {
        Some(match (builtin.name, builtin.scalar) {
            ("floor" | "ceil" | "fix" | "round", _) => {
                self.rounded(builtin.name, number, &feedback.result)
            }
            ("real" | "conj", _) => number,
            ("abs", _) if self.is_int(number) => {
                let zero = self.int(0);
                let negated = self.int_op(IntOp::Sub, zero, number);
                self.int_op(IntOp::Max, number, negated)
            }
            ("abs", _) => self.float_op(FloatOp::Abs, &[number]),
            ("sqrt", _) if !self.has_failed(Reason::Domain) => {
                let (real, zero) = (self.as_float(number), self.float(0.0));
                let has_root = self.compare(Comparison::LessEqual, zero, real);
                self.guard(has_root, Reason::Domain);
                self.float_op(FloatOp::Sqrt, &[real])
            }
            (_, ScalarForm::Unary(function)) => {
                let real = self.as_float(number);
                self.math(function as usize, &[real])?
            }
            _ => return None,
        })
    }

    fn convert(&mut self, number: Number, tag: Tag) -> Option<Fact> {
        let node = match tag {
            Tag::Char => return None,
            _ if number.tag == tag => number.node,
            Tag::Bool if number.tag != Tag::Char => self.truth(number),
            _ if number.is_wide() => return None,
            Tag::Double => number.node,
            Tag::Single => self.as_single(number),
            _ if (Number { tag, ..number }).is_short_integer() => {
                return Some(self.saturate(tag, number.node));
            }
            _ => return None,
        };
        Some(Fact::new(Kind::Scalar(tag, self.graph[node].repr), &[node]))
    }

    /// The smaller or the larger. It ignores a NaN, and of two equal numbers it gives `b`.
    pub(super) fn extreme(&mut self, is_min: bool, a: Node, b: Node) -> Node {
        let mut integer =
            |node: Node| if self.is_int(node) { Some(node) } else { self.graph.integer_in(node) };
        if let (Some(a), Some(b)) = (integer(a), integer(b)) {
            return self.int_op(if is_min { IntOp::Min } else { IntOp::Max }, a, b);
        }
        [a, b].into_iter().for_each(|candidate| self.wish(candidate));
        let (a, b) = (self.as_float(a), self.as_float(b));
        let better = self.float_op(if is_min { FloatOp::Min } else { FloatOp::Max }, &[a, b]);
        if self.has_failed(Reason::Domain) {
            let is_missing = self.compare(Comparison::NotEqual, b, b);
            return self.select(is_missing, a, better);
        }
        self.guard_not_nan(b);
        better
    }

    /// On the elements of a small matrix, with a scalar or with another of its size.
    fn function_of_pairs(
        &mut self,
        builtin: &Builtin,
        [a, b]: [Fact; 2],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let is_logical = a.kind == Kind::BOOL || b.kind == Kind::BOOL;
        if is_logical
            || !matches!(builtin.scalar, ScalarForm::Binary(_))
            || self.has_failed(Reason::Integer)
        {
            return None;
        }
        let (x, y) = (
            self.matrix_of(&a, feedback.inputs[0].detail())?,
            self.matrix_of(&b, feedback.inputs[1].detail())?,
        );
        let larger = if x.elements.len() == 1 { &y } else { &x };
        if y.elements.len() != 1 && (y.rows, y.columns) != (larger.rows, larger.columns) {
            return None;
        }
        let mut others = x.elements.iter().cycle().zip(y.elements.iter().cycle());
        self.map_matrix(larger, |builder, _| {
            let pair: [&Node; 2] = others.next()?.into();
            Some(
                builder
                    .function_of_two(
                        builtin,
                        pair.map(|&node| Number { tag: Tag::Double, node }),
                        feedback,
                    )?
                    .node(),
            )
        })
    }

    fn function_of_two(
        &mut self,
        builtin: &Builtin,
        numbers @ [a, b]: [Number; 2],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let on_integers = match builtin.name {
            "mod" | "rem" => self.remainder(builtin.name == "mod", numbers, feedback),
            "bitand" => self.bitwise(IntOp::And, numbers, feedback),
            "bitor" => self.bitwise(IntOp::Or, numbers, feedback),
            "bitxor" => self.bitwise(IntOp::Xor, numbers, feedback),
            "bitshift" => self.shifted(numbers, feedback),
            "min" | "max" if a.tag == b.tag && (a.tag == Tag::Double || a.is_short_integer()) => {
                let node = self.extreme(builtin.name == "min", a.node, b.node);
                let repr = if self.is_int(node) { Repr::Int } else { Repr::Float };
                Some(Fact::new(Kind::Scalar(a.tag, repr), &[node]))
            }
            _ => None,
        };
        on_integers.or_else(|| {
            let (ScalarForm::Binary(function), Tag::Double, Tag::Double) =
                (builtin.scalar, a.tag, b.tag)
            else {
                return None;
            };
            let arguments = [self.as_float(a.node), self.as_float(b.node)];
            let result = self.math(function as usize, &arguments)?;
            Some(self.double(result))
        })
    }
}
