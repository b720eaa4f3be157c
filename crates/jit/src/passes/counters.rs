//! The parameters of a loop that move by the same step in every pass.

use super::control_flow::{ControlFlow, Loop};
use crate::ir::{BlockId, Comparison, Graph, IntOp, Node, Op, Repr, Terminator};

#[derive(Clone, Copy)]
pub struct Counter {
    pub parameter: Node,
    pub first: Node,
    pub step: Node,
    /// What the back edge passes.
    pub next: Node,
    pub limit: Option<Limit>,
}

/// The loop goes round again only while `next` has not passed `bound + offset`.
#[derive(Clone, Copy)]
pub struct Limit {
    pub bound: Node,
    pub offset: i64,
    /// The block whose branch decides.
    pub block: BlockId,
}

pub fn counters(graph: &Graph, flow: &ControlFlow, cycle: &Loop) -> Vec<Counter> {
    let conditions: Vec<_> =
        cycle.blocks.iter().filter_map(|&block| condition(graph, flow, cycle, block)).collect();
    let counter = |(&parameter, (&first, &next)): (&Node, (&Node, &Node))| {
        let step = match graph.parts(next) {
            (Op::Int(IntOp::Add), &[term, step] | &[step, term]) if term == parameter => step,
            _ => return None,
        };
        let limit = conditions.iter().find_map(|&(block, low, margin, high)| {
            // A step that is not a constant is taken to be positive, which users must check.
            let direction = graph.integer_of(step).map_or(1, i64::signum);
            let (moving, bound) = if direction > 0 { (low, high) } else { (high, low) };
            let lag = match (graph.split_sum(moving), graph.integer_of(step)) {
                _ if moving == next => 0,
                ((term, ahead), Some(step)) if term == parameter => step - ahead,
                _ => return None,
            };
            let offset = lag - margin * direction;
            cycle.is_invariant(graph, bound).then_some(Limit { bound, offset, block })
        });
        cycle.is_invariant(graph, step).then_some(Counter { parameter, first, step, next, limit })
    };
    let values = graph.passed(cycle.preheader).iter().zip(graph.passed(cycle.latch));
    graph.blocks[cycle.header].parameters.iter().zip(values).filter_map(counter).collect()
}

/// What the block's branch needs for the loop to go round again, as `low + margin <= high`.
fn condition(
    graph: &Graph,
    flow: &ControlFlow,
    cycle: &Loop,
    block: BlockId,
) -> Option<(BlockId, Node, i64, Node)> {
    let Terminator::Branch(condition, yes, no) = graph.blocks[block].end else { return None };
    let (margin, a, b) = match graph.parts(condition) {
        (_, &[a, _]) if graph[a].repr != Repr::Int => return None,
        (Op::Compare(Comparison::Less), &[a, b]) => (1, a, b),
        (Op::Compare(Comparison::LessEqual), &[a, b]) => (0, a, b),
        _ => return None,
    };
    let sides = [(yes, (block, a, margin, b)), (no, (block, b, 1 - margin, a))];
    sides.into_iter().find(|&(side, _)| flow.dominates(side, cycle.latch)).map(|(_, holds)| holds)
}
