//! Dominators and loops, which the numbering of blocks makes easy.

use std::ops::Range;

use crate::ir::{BlockId, Graph};

pub struct Loop {
    pub header: BlockId,
    /// The one block that enters it, and the one that jumps back.
    pub preheader: BlockId,
    pub latch: BlockId,
    /// In ascending order.
    pub blocks: Vec<BlockId>,
}

pub struct ControlFlow {
    pub predecessors: Vec<Vec<BlockId>>,
    /// The places of a block and its descendants in a preorder of the dominator tree.
    spans: Vec<Range<usize>>,
    /// Inner loops come before the loops that hold them.
    pub loops: Vec<Loop>,
}

impl ControlFlow {
    pub fn of(graph: &Graph) -> Self {
        let count = graph.blocks.len();
        let mut predecessors = vec![Vec::new(); count];
        for block in 0..count {
            graph.successors(block).into_iter().for_each(|next| predecessors[next].push(block));
        }
        let mut parents = vec![0; count];
        for block in 1..count {
            let forward = predecessors[block].iter().copied().filter(|&earlier| earlier < block);
            let common = forward.reduce(|mut a, mut b| {
                while a != b {
                    if a > b { a = parents[a] } else { b = parents[b] }
                }
                a
            });
            parents[block] = common.unwrap_or(0);
        }
        let mut sizes = vec![1; count];
        (1..count).rev().for_each(|block| sizes[parents[block]] += sizes[block]);
        let (mut spans, mut next_child) = (vec![0..count; count], vec![1; count]);
        for block in 1..count {
            let start = next_child[parents[block]];
            next_child[parents[block]] += sizes[block];
            (spans[block], next_child[block]) = (start..start + sizes[block], start + 1);
        }
        let loops =
            (0..count).rev().filter_map(|header| natural_loop(&predecessors, header)).collect();
        Self { predecessors, spans, loops }
    }

    pub fn dominates(&self, a: BlockId, b: BlockId) -> bool {
        self.spans[a].contains(&self.spans[b].start)
    }
}

fn natural_loop(predecessors: &[Vec<BlockId>], header: BlockId) -> Option<Loop> {
    let &[preheader, latch] = &predecessors[header][..] else { return None };
    let mut inside = vec![false; latch.checked_sub(header)? + 1];
    let mut work = vec![latch];
    while let Some(block) = work.pop() {
        if !std::mem::replace(&mut inside[block - header], true) && block != header {
            work.extend(&predecessors[block]);
        }
    }
    Some(Loop {
        header,
        preheader,
        latch,
        blocks: (header..=latch).filter(|block| inside[block - header]).collect(),
    })
}

impl Loop {
    pub fn contains(&self, block: BlockId) -> bool {
        self.blocks.binary_search(&block).is_ok()
    }
}
