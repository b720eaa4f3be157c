//! Small matrices of doubles, which live in machine registers until something needs them on the heap.

use ottava_value::ops::{Binary, Unary};
use ottava_value::{Tag, memory};
use ottava_vm::bytecode::{Literal, Op, Operand, RangeOperands, Register};
use ottava_vm::feedback::{Detail, Feedback, MOST_SMALL_ELEMENTS, Observation};

use super::arithmetic::{Number, arithmetic_of};
use super::ownership::Place;
use super::{Builder, Fact};
use crate::ir::{Comparison, FloatOp, IntOp, Node, Region, Width};
use crate::kind::{Hold, Kind, Reference};
use crate::reason::Reason;

/// Larger products go to a kernel that adds in another order.
const LARGEST_ORDERED_PRODUCT: usize = 8;
/// Between these, a sum of squares needs no scaling.
const SAFE_SQUARES: [f64; 2] = [1e-280, 1e280];

#[derive(Clone)]
pub struct Matrix {
    pub rows: usize,
    pub columns: usize,
    pub elements: Vec<Node>,
}

impl Matrix {
    pub fn build(
        rows: usize,
        columns: usize,
        mut element: impl FnMut(usize, usize) -> Node,
    ) -> Option<Self> {
        let positions =
            (0..rows * columns).map(|position| element(position % rows, position / rows));
        (rows * columns <= MOST_SMALL_ELEMENTS).then(|| Self {
            rows,
            columns,
            elements: positions.collect(),
        })
    }

    /// A single row or column is repeated, as broadcasting does.
    pub fn at(&self, row: usize, column: usize) -> Node {
        self.elements[row % self.rows + column % self.columns * self.rows]
    }

    fn is_scalar(&self) -> bool {
        self.elements.len() == 1
    }

    pub fn is_vector(&self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    pub fn into_fact(self) -> Fact {
        let kind = if self.is_scalar() {
            Kind::FLOAT
        } else {
            Kind::Small(self.rows as u8, self.columns as u8)
        };
        Fact::new(kind, &self.elements)
    }
}

impl Builder<'_> {
    pub(super) fn guard_rank(&mut self, pointer: Node, most: usize) {
        let rank = self.header(pointer, memory::RANK);
        let is_low = self.compare_with(Comparison::LessEqual, rank, most as i64);
        self.guard(is_low, Reason::Shape);
    }

    /// The elements of a scalar, or of an array that has been small.
    pub(super) fn matrix_of(&mut self, fact: &Fact, seen: Detail) -> Option<Matrix> {
        let (rows, columns) = match (&fact.kind, seen) {
            (&Kind::Small(rows, columns), _) => {
                return Some(Matrix {
                    rows: rows.into(),
                    columns: columns.into(),
                    elements: fact.nodes.to_vec(),
                });
            }
            (
                Kind::Reference(Reference {
                    tag: Tag::DoubleArray,
                    hint: Detail::Shape(rows, columns),
                    ..
                }),
                _,
            ) => (usize::from(*rows), usize::from(*columns)),
            (
                Kind::Reference(Reference { tag: Tag::DoubleArray, .. }),
                Detail::Shape(rows, columns),
            ) => (rows.into(), columns.into()),
            _ => {
                let number = Number::of(fact)
                    .filter(|number| number.tag != Tag::Char && number.acts_as_double())?;
                return Some(Matrix {
                    rows: 1,
                    columns: 1,
                    elements: vec![self.as_float(number.node)],
                });
            }
        };
        if self.has_failed(Reason::Shape) || !self.options.small_arrays {
            return None;
        }
        let sizes = [
            self.extent(fact.node(), 0),
            self.extent(fact.node(), 1),
            self.header(fact.node(), memory::LENGTH),
        ];
        for (size, expected) in sizes.into_iter().zip([rows, columns, rows * columns]) {
            self.guard_equal(size, expected as i64, Reason::Shape);
        }
        let data = self.header(fact.node(), memory::DATA);
        Matrix::build(rows, columns, |row, column| {
            self.load(
                Width::Double,
                Place::new(Region::Elements, data, 8 * (row + column * rows) as i32),
            )
        })
    }

    pub(super) fn matrix_operand(
        &mut self,
        operand: Operand,
        seen: &Observation,
    ) -> Option<Matrix> {
        let fact = self.peek_seen(operand, seen);
        self.matrix_of(&fact, seen.detail())
    }

    /// A square diagonal matrix as a full one, which is how it is added to any other.
    fn diagonal_operand(&mut self, operand: Operand, seen: &Observation) -> Option<Matrix> {
        let fact = self.peek(operand);
        let (Kind::Reference(Reference { tag: Tag::Diagonal, .. }), Detail::Shape(order, _)) =
            (&fact.kind, seen.detail())
        else {
            return None;
        };
        if self.has_failed(Reason::Shape) || self.has_failed(Reason::Type) {
            return None;
        }
        for offset in memory::DIAGONAL_EXTENTS {
            let extent = self.header_word(fact.node(), offset);
            self.guard_equal(extent, order.into(), Reason::Shape);
        }
        let place = Place::new(Region::Fixed, fact.node(), memory::DIAGONAL_ENTRIES);
        let entries =
            self.load_expected(place, Tag::DoubleArray, Hold::Borrowed, &Observation::default());
        let (entries, zero) = (self.matrix_of(&entries, Detail::Shape(order, 1))?, self.float(0.0));
        Matrix::build(order.into(), order.into(), |row, column| {
            if row == column { entries.at(row, 0) } else { zero }
        })
    }

    pub(super) fn small_literal(&mut self, literal: &Literal, feedback: &Feedback) -> Option<Fact> {
        let facts: Vec<_> = literal
            .elements
            .iter()
            .map(|&element| self.peek_seen(element, &feedback.inputs[0]))
            .collect();
        let has_double = facts.iter().any(|fact| fact.kind != Kind::BOOL);
        if !has_double || facts.len() > MOST_SMALL_ELEMENTS || !self.options.small_arrays {
            return None;
        }
        let mut blocks = facts.iter();
        let mut lines: Vec<Vec<Node>> = Vec::new();
        for &length in &literal.row_lengths {
            let row = blocks
                .by_ref()
                .take(length)
                .map(|fact| self.matrix_of(fact, feedback.inputs[0].detail()));
            let row = row.collect::<Option<Vec<_>>>()?;
            let height = row.first()?.rows;
            if row.iter().any(|block| block.rows != height) {
                return None;
            }
            let line = |index| {
                row.iter()
                    .flat_map(|block| (0..block.columns).map(move |column| block.at(index, column)))
                    .collect()
            };
            lines.extend((0..height).map(line));
        }
        let width = lines.first()?.len();
        if lines.iter().any(|line| line.len() != width) {
            return None;
        }
        Matrix::build(lines.len(), width, |row, column| lines[row][column]).map(Matrix::into_fact)
    }

    /// A range of known length, such as `k:k+2`, where it only serves as the subscript of an array.
    pub(super) fn small_subscripts(
        &mut self,
        to: Register,
        range: RangeOperands,
        feedback: &Feedback,
    ) -> Option<Fact> {
        let (function, temporary) = (self.function(), Operand::consumed(to));
        let user = function.code.ops[self.pc() as usize + 1..].iter().find(|op| {
            let mut is_user = false;
            op.for_each_operand(|operand| is_user |= operand.register() == Some(to));
            is_user
        });
        let (Op::Index { path, .. } | Op::Assign { path, .. }) = user? else { return None };
        let step = path.iter().find(|step| step.kind.operands().contains(&temporary))?;
        if step.seen.tags().only() != Some(Tag::DoubleArray)
            || !self.options.small_arrays
            || self.has_failed(Reason::Shape)
        {
            return None;
        }
        let Detail::Shape(_, length) = feedback.result.detail() else { return None };
        let [start, step, limit] = self.integer_range(range, feedback)?;
        let step = self.graph.integer_of(step).filter(|step| matches!(step, 1 | -1))?;
        let distance = self.int_op(IntOp::Sub, limit, start);
        self.guard_equal(distance, step * (i64::from(length) - 1), Reason::Shape);
        let row = Matrix::build(1, length.into(), |_, column| {
            let subscript = self.offset(start, step * column as i64);
            self.as_float(subscript)
        });
        row.map(Matrix::into_fact)
    }

    pub(super) fn small_unary(
        &mut self,
        operator: Unary,
        operand: Operand,
        feedback: &Feedback,
    ) -> Option<Fact> {
        let matrix = self.matrix_operand(operand, &feedback.inputs[0])?;
        match operator {
            Unary::Negate => {
                self.map_matrix(&matrix, |builder, x| Some(builder.float_op(FloatOp::Negate, &[x])))
            }
            Unary::Transpose | Unary::ConjugateTranspose => {
                Matrix::build(matrix.columns, matrix.rows, |row, column| matrix.at(column, row))
                    .map(Matrix::into_fact)
            }
            Unary::Plus | Unary::Not => None,
        }
    }

    pub(super) fn map_matrix(
        &mut self,
        matrix: &Matrix,
        mut function: impl FnMut(&mut Self, Node) -> Option<Node>,
    ) -> Option<Fact> {
        let mut apply =
            |&element: &Node| function(self, element).map(|result| self.as_float(result));
        let elements = matrix.elements.iter().map(&mut apply).collect::<Option<_>>()?;
        Some(Matrix { elements, ..*matrix }.into_fact())
    }

    pub(super) fn small_binary(
        &mut self,
        operator: Binary,
        [a, b]: [Operand; 2],
        feedback: &Feedback,
    ) -> Option<Fact> {
        if operator == Binary::ElementPower {
            let exponent = self.peek(b);
            let exponent = Number::of(&exponent).filter(|number| number.tag == Tag::Double)?;
            let base = self.matrix_operand(a, &feedback.inputs[0])?;
            return self.map_matrix(&base, |builder, x| builder.array_power(x, exponent.node));
        }
        let (op, false) = arithmetic_of(operator)? else { return None };
        let [first, second] = &feedback.inputs;
        let (x, y) = match (self.matrix_operand(a, first), self.matrix_operand(b, second), op) {
            (Some(x), Some(y), _) => (x, y),
            (Some(x), None, FloatOp::Add | FloatOp::Sub) => (x, self.diagonal_operand(b, second)?),
            (None, Some(y), FloatOp::Add | FloatOp::Sub) => (self.diagonal_operand(a, first)?, y),
            _ => return None,
        };
        let broadcast = |a: usize, b: usize| (a == b || a.min(b) == 1).then_some(a.max(b));
        let result = match operator {
            Binary::Multiply if !x.is_scalar() && !y.is_scalar() => self.matrix_product(&x, &y),
            Binary::Divide if !y.is_scalar() => None,
            _ => Matrix::build(
                broadcast(x.rows, y.rows)?,
                broadcast(x.columns, y.columns)?,
                |row, column| self.float_op(op, &[x.at(row, column), y.at(row, column)]),
            ),
        };
        result.map(Matrix::into_fact)
    }

    /// Adds from the left, starting with `start` if there is one.
    fn sum_of(&mut self, start: Option<Node>, terms: Vec<Node>) -> Node {
        let terms = start.into_iter().chain(terms);
        terms
            .reduce(|sum, term| self.float_op(FloatOp::Add, &[sum, term]))
            .expect("a matrix has elements")
    }

    fn products(&mut self, pairs: impl Iterator<Item = (Node, Node)>) -> Vec<Node> {
        pairs.map(|(a, b)| self.float_op(FloatOp::Mul, &[a, b])).collect()
    }

    fn matrix_product(&mut self, x: &Matrix, y: &Matrix) -> Option<Matrix> {
        if x.columns != y.rows || x.rows.max(x.columns).max(y.columns) > LARGEST_ORDERED_PRODUCT {
            return None;
        }
        Matrix::build(x.rows, y.columns, |row, column| {
            let terms =
                self.products((0..x.columns).map(|inner| (x.at(row, inner), y.at(inner, column))));
            self.sum_of(None, terms)
        })
    }

    /// Functions of whole vectors.
    pub(super) fn vector_function(
        &mut self,
        name: &str,
        arguments: &[Operand],
        feedback: &Feedback,
    ) -> Option<Fact> {
        if !matches!(
            (name, arguments.len()),
            ("sum" | "sumsq" | "norm" | "min" | "max", 1) | ("dot" | "cross", 2)
        ) {
            return None;
        }
        let mut vectors = Vec::new();
        for (&argument, seen) in arguments.iter().zip(&feedback.inputs) {
            vectors.push(
                self.matrix_operand(argument, seen)
                    .filter(|matrix| matrix.is_vector() && !matrix.is_scalar())?,
            );
        }
        let (x, y, zero) = (&vectors[0], vectors.last()?, self.float(0.0));
        let pairs = x.elements.iter().copied().zip(y.elements.iter().copied());
        let result = match name {
            _ if (x.rows, x.columns) != (y.rows, y.columns) => return None,
            "sum" => self.sum_of(Some(zero), x.elements.clone()),
            "sumsq" | "dot" => {
                let terms = self.products(pairs);
                self.sum_of(Some(zero), terms)
            }
            "norm" if !self.has_failed(Reason::Domain) => {
                let squares = self.products(pairs);
                let (sum, [low, high]) =
                    (self.sum_of(None, squares), SAFE_SQUARES.map(|limit| self.float(limit)));
                for (a, b) in [(low, sum), (sum, high)] {
                    let is_safe = self.compare(Comparison::Less, a, b);
                    self.guard(is_safe, Reason::Domain);
                }
                self.float_op(FloatOp::Sqrt, &[sum])
            }
            "min" | "max" => x
                .elements
                .iter()
                .copied()
                .reduce(|best, next| self.extreme(name == "min", next, best))?,
            "cross" if x.elements.len() == 3 => {
                let component = |row: usize, column: usize| {
                    let (i, j) = ((row + column + 1) % 3, (row + column + 2) % 3);
                    let terms = self.products(
                        [(x.elements[i], y.elements[j]), (x.elements[j], y.elements[i])]
                            .into_iter(),
                    );
                    self.float_op(FloatOp::Sub, &terms)
                };
                return Matrix::build(x.rows, x.columns, component).map(Matrix::into_fact);
            }
            _ => return None,
        };
        Some(self.double(result))
    }
}
