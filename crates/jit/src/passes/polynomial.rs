//! Addresses as sums of products, so that equal ones are recognised however they were computed.
//!
//! Arithmetic wraps, so every rearrangement is exact.

use smallvec::SmallVec;

use crate::ir::{BlockId, Graph, IntOp, Node, Nodes, Op};

const MOST_TERMS: usize = 12;
const HIGHEST_DEGREE: usize = 4;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Polynomial {
    /// The factors of each term, and its coefficient. Both levels are sorted.
    pub terms: SmallVec<[(Nodes, i64); 3]>,
    pub constant: i64,
}

impl Polynomial {
    pub fn constant(constant: i64) -> Self {
        Self { terms: SmallVec::new(), constant }
    }

    pub fn atom(node: Node) -> Self {
        Self { terms: smallvec::smallvec![(Nodes::from_slice(&[node]), 1)], constant: 0 }
    }

    /// One level of a node, if it is a constant, a sum or a product, and not too large.
    pub fn of_operation(
        op: Op,
        arguments: &[Node],
        mut operand: impl FnMut(Node) -> Self,
    ) -> Option<Self> {
        let result = match (op, arguments) {
            (Op::Constant(constant), _) => Self::constant(constant),
            (Op::Int(IntOp::Add), &[a, b]) => operand(a).plus(&operand(b), 1),
            (Op::Int(IntOp::Sub), &[a, b]) => operand(a).plus(&operand(b), -1),
            (Op::Int(IntOp::Mul) | Op::CheckedMul, &[a, b]) => operand(a).times(&operand(b)),
            _ => return None,
        };
        let is_low = result.terms.iter().all(|(factors, _)| factors.len() <= HIGHEST_DEGREE);
        (is_low && result.terms.len() <= MOST_TERMS).then_some(result)
    }

    pub fn atoms(&self) -> impl Iterator<Item = Node> + '_ {
        self.terms.iter().flat_map(|(factors, _)| factors).copied()
    }

    pub fn add_term(&mut self, mut factors: Nodes, coefficient: i64) {
        if factors.is_empty() {
            return self.constant = self.constant.wrapping_add(coefficient);
        }
        factors.sort_unstable();
        match self.terms.binary_search_by(|(known, _)| known.cmp(&factors)) {
            Ok(at) => self.terms[at].1 = self.terms[at].1.wrapping_add(coefficient),
            Err(at) => self.terms.insert(at, (factors, coefficient)),
        }
        self.terms.retain(|(_, coefficient)| *coefficient != 0);
    }

    fn all_terms(&self) -> impl Iterator<Item = (&[Node], i64)> {
        let terms = self.terms.iter().map(|(factors, coefficient)| (&factors[..], *coefficient));
        terms.chain((self.constant != 0).then_some((&[][..], self.constant)))
    }

    pub fn plus(mut self, other: &Self, scale: i64) -> Self {
        for (factors, coefficient) in other.all_terms() {
            self.add_term(Nodes::from_slice(factors), coefficient.wrapping_mul(scale));
        }
        self
    }

    fn times(&self, other: &Self) -> Self {
        let mut product = Self::default();
        for (left, a) in self.all_terms() {
            for (right, b) in other.all_terms() {
                product.add_term(left.iter().chain(right).copied().collect(), a.wrapping_mul(b));
            }
        }
        product
    }

    pub fn substituted(&self, mut value_of: impl FnMut(Node) -> Self) -> Self {
        self.all_terms().fold(Self::default(), |sum, (factors, coefficient)| {
            let term =
                factors.iter().fold(Self::constant(1), |so_far, &it| so_far.times(&value_of(it)));
            sum.plus(&term, coefficient)
        })
    }

    /// What is defined earliest is computed first, so that outer loops can take it over.
    pub fn emit(&self, graph: &mut Graph, block: BlockId) -> Node {
        let mut terms = self.terms.clone();
        terms.iter_mut().for_each(|(factors, _)| factors.sort_by_key(|&it| graph[it].block));
        terms.sort_by_key(|(factors, _)| factors.last().map(|&latest| graph[latest].block));
        let mut sum = graph.int(0);
        for (factors, coefficient) in terms {
            let scale = graph.int(coefficient);
            let term = factors
                .iter()
                .fold(scale, |so_far, &it| graph.int_op(block, IntOp::Mul, so_far, it));
            sum = graph.int_op(block, IntOp::Add, sum, term);
        }
        graph.int_op_with(block, IntOp::Add, sum, self.constant)
    }
}
