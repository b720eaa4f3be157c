//! Moving a computation to the one side of a branch that needs it.

use super::ControlFlow;
use crate::ir::{BlockId, Graph, Node, Op, Terminator};

pub fn into_branches(graph: &mut Graph, flow: &ControlFlow) {
    // For each node, the last block that dominates all its uses.
    let mut needed_in: Vec<Option<BlockId>> = vec![None; graph.instructions.len()];
    let mut saved_in = vec![None; graph.snapshots.len()];
    let note = |needed_in: &mut [Option<BlockId>], nodes: &[Node], block: BlockId| {
        for node in nodes {
            let known = &mut needed_in[node.0 as usize];
            *known = Some(known.map_or(block, |other| flow.common_dominator(other, block)));
        }
    };
    for block in (0..graph.blocks.len()).rev() {
        note(&mut needed_in, graph.blocks[block].end.nodes_mut(), block);
        let last =
            if let Terminator::Exit(exit) = graph.blocks[block].end { Some(exit) } else { None };
        for exit in graph.blocks[block].body.iter().filter_map(|&it| graph[it].exit).chain(last) {
            if saved_in[graph.exits[exit as usize].snapshot].replace(block) != Some(block) {
                note(&mut needed_in, graph.saved_by(exit), block);
            }
        }
        let mut kept = Vec::new();
        for node in std::mem::take(&mut graph.blocks[block].body).into_iter().rev() {
            let target = needed_in[node.0 as usize]
                .filter(|_| is_movable(graph, node))
                .map_or(block, |needed| lowest_place(flow, block, needed));
            note(&mut needed_in, &graph[node].arguments, target);
            graph[node].block = target;
            if target == block {
                kept.push(node)
            } else {
                graph.blocks[target].body.insert(0, node)
            }
        }
        kept.reverse();
        graph.blocks[block].body = kept;
    }
}

/// It has one argument that is not a constant, so moving it keeps no more values alive.
fn is_movable(graph: &Graph, node: Node) -> bool {
    let (op, arguments) = graph.parts(node);
    matches!(op, Op::IntToFloat | Op::Reinterpret | Op::Float(_))
        && arguments.iter().filter(|&&argument| graph.bits_of(argument).is_none()).count() == 1
}

/// The dominator of `needed` that is nearest to it, and in the same loop as `block`.
fn lowest_place(flow: &ControlFlow, block: BlockId, mut needed: BlockId) -> BlockId {
    let header = |block| flow.loop_around(block).map(|cycle| cycle.header);
    let own = header(block);
    while needed > block && header(needed) != own {
        needed = flow.dominators[needed];
    }
    if flow.dominates(block, needed) { needed } else { block }
}
