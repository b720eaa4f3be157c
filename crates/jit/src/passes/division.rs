//! Dividing by a constant without a division.
//!
//! With `m = ceil (2^s / d)`, `a * m >> s` is the quotient as long as `a * (m * d - 2^s) < 2^s`. The
//! smaller the dividend is known to be, the smaller `s`, and often one word holds the product.

use rustc_hash::FxHashMap;

use super::Replacements;
use crate::ir::{BlockId, Graph, IntOp, Interval, Node, Op};

/// `dividends` has the interval of the first argument of each division.
pub fn by_constants(graph: &mut Graph, dividends: &FxHashMap<Node, Interval>) {
    let mut replacements = Replacements::default();
    for block in 0..graph.blocks.len() {
        for node in std::mem::take(&mut graph.blocks[block].body) {
            match dividends.get(&node).and_then(|&known| rewritten(graph, node, known)) {
                Some(result) => replacements.insert(node, result),
                None => graph.blocks[block].body.push(node),
            }
        }
    }
    replacements.apply(graph);
}

fn rewritten(graph: &mut Graph, node: Node, known: Interval) -> Option<Node> {
    let (Op::Int(op), &[dividend, divisor]) = graph.parts(node) else { return None };
    let (block, divisor) = (graph[node].block, graph.integer_of(divisor).filter(|&it| it > 0)?);
    let wants_quotient = matches!(op, IntOp::Div | IntOp::UnsignedDiv);
    if divisor.count_ones() == 1 {
        return Some(match wants_quotient {
            true => {
                graph.int_op_with(block, IntOp::SignedShiftRight, dividend, divisor.ilog2().into())
            }
            false => graph.int_op_with(block, IntOp::And, dividend, divisor - 1),
        });
    }
    // Adding a multiple of the divisor makes the dividend natural.
    let multiples = known.low.min(0).div_euclid(divisor).checked_neg()?;
    let bias = multiples.checked_mul(divisor)?;
    let largest = known.high.checked_add(bias)?.max(0);
    let natural = graph.int_op_with(block, IntOp::Add, dividend, bias);
    let quotient = natural_quotient(graph, block, natural, largest as u128, divisor as u128);
    if wants_quotient {
        return Some(graph.int_op_with(block, IntOp::Add, quotient, -multiples));
    }
    let multiple = graph.int_op_with(block, IntOp::Mul, quotient, divisor);
    Some(graph.int_op(block, IntOp::Sub, natural, multiple))
}

fn natural_quotient(
    graph: &mut Graph,
    block: BlockId,
    dividend: Node,
    largest: u128,
    divisor: u128,
) -> Node {
    let multiplier = |shift: u32| (1u128 << shift).div_ceil(divisor);
    let is_exact =
        |&shift: &u32| (multiplier(shift) * divisor - (1 << shift)) * largest < 1 << shift;
    let least = (0..127).find(is_exact).expect("63 bits and those of the divisor suffice");
    let (op, shift, rest) = match multiplier(least) * largest < 1 << 64 && least < 64 {
        true => (IntOp::Mul, least, least),
        false => (IntOp::MulHigh, least.max(64), least.max(64) - 64),
    };
    let product = graph.int_op_with(block, op, dividend, multiplier(shift) as i64);
    graph.int_op_with(block, IntOp::ShiftRight, product, rest.into())
}
