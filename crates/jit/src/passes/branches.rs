//! Removing the branches that can go only one way, and the code on their other sides.

use crate::ir::{Block, Graph, Terminator};

/// Returns whether it found any.
pub fn fold(graph: &mut Graph) -> bool {
    let (mut is_reached, mut has_changed) = (vec![false; graph.blocks.len()], false);
    is_reached[0] = true;
    for block in 0..graph.blocks.len() {
        if !is_reached[block] {
            graph.blocks[block] = Block::default();
        } else if let Terminator::Branch(condition, yes, no) = graph.blocks[block].end
            && let Some(truth) = graph.integer_of(condition)
        {
            graph.blocks[block].end =
                Terminator::Jump(if truth == 0 { no } else { yes }, Vec::new());
            has_changed = true;
        }
        graph.successors(block).into_iter().for_each(|next| is_reached[next] = true);
    }
    has_changed
}
