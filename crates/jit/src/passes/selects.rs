//! Computing both sides of a short branch that goes either way, so that none is mispredicted.

use super::Replacements;
use super::control_flow::ControlFlow;
use crate::ir::{BlockId, Graph, Node, Op, Repr, Terminator};

/// A side that is taken less often than this is predicted well enough.
const SMALLEST_SHARE: f32 = 0.15;
const MOST_OPERATIONS: usize = 6;
const MOST_SELECTS: usize = 3;

/// Returns whether it changed any.
pub fn convert(graph: &mut Graph, flow: &ControlFlow) -> bool {
    let mut entries: Vec<usize> = flow.predecessors.iter().map(Vec::len).collect();
    let (mut replacements, mut has_changed) = (Replacements::default(), false);
    for block in (0..graph.blocks.len()).rev() {
        let Some(join) = flatten(graph, block) else { continue };
        has_changed = true;
        entries[join] -= 1;
        if entries[join] == 1 {
            let (joined, passed) =
                (std::mem::take(&mut graph.blocks[join]), graph.passed(block).to_vec());
            joined
                .parameters
                .iter()
                .zip(passed)
                .for_each(|(&it, value)| replacements.insert(it, value));
            joined.body.iter().for_each(|&node| graph[node].block = block);
            graph.blocks[block].body.extend(joined.body);
            graph.blocks[block].end = joined.end;
        }
    }
    replacements.apply(graph);
    has_changed
}

/// Returns the block at which the sides met.
fn flatten(graph: &mut Graph, block: BlockId) -> Option<BlockId> {
    let Terminator::Branch(condition, yes, no) = graph.blocks[block].end else { return None };
    let (&Terminator::Jump(join, ref if_yes), &Terminator::Jump(other, ref if_no)) =
        (&graph.blocks[yes].end, &graph.blocks[no].end)
    else {
        return None;
    };
    let pairs: Vec<(Node, Node)> = if_yes.iter().copied().zip(if_no.iter().copied()).collect();
    let differing = || pairs.iter().filter(|(a, b)| a != b);
    let nodes = || [yes, no].into_iter().flat_map(|side| &graph.blocks[side].body);
    let is_cheap = |&node: &Node| match graph[node].op {
        Op::Int(op) => !op.is_division(),
        Op::Within(interval) => interval.contains(0),
        op => matches!(op, Op::Compare(_) | Op::Select),
    };
    let is_worthwhile = join == other
        && [yes, no].iter().all(|&side| graph.blocks[side].share >= Some(SMALLEST_SHARE))
        && nodes().count() <= MOST_OPERATIONS
        && nodes().all(is_cheap)
        && differing().count() <= MOST_SELECTS
        && differing().all(|&(a, _)| graph[a].repr == Repr::Int);
    if !is_worthwhile {
        return None;
    }
    for side in [yes, no] {
        for node in std::mem::take(&mut graph.blocks[side]).body {
            if let (Op::Within(_), &[checked]) = graph.parts(node) {
                // The side that is not taken must not exit.
                let zero = graph.int(0);
                let [a, b] = if side == yes { [checked, zero] } else { [zero, checked] };
                graph[node].arguments[0] =
                    graph.compute(block, Op::Select, Repr::Int, &[condition, a, b]);
            }
            graph[node].block = block;
            graph.blocks[block].body.push(node);
        }
    }
    let select =
        |(a, b): (Node, Node)| graph.compute(block, Op::Select, Repr::Int, &[condition, a, b]);
    let passed = pairs.into_iter().map(select).collect();
    graph.blocks[block].end = Terminator::Jump(join, passed);
    Some(join)
}
