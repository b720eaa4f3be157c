//! Dominators and loops, which the numbering of blocks makes easy.

use std::ops::Range;

use crate::ir::{BlockId, Graph, Node};

pub struct Loop {
    pub header: BlockId,
    /// The one block that enters it, and the one that jumps back.
    pub preheader: BlockId,
    pub latch: BlockId,
    /// In ascending order.
    pub blocks: Vec<BlockId>,
    inside: Vec<bool>,
}

pub struct ControlFlow {
    pub predecessors: Vec<Vec<BlockId>>,
    pub dominators: Vec<BlockId>,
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
        Self { predecessors, dominators: parents, spans, loops }
    }

    pub fn dominates(&self, a: BlockId, b: BlockId) -> bool {
        self.spans[a].contains(&self.spans[b].start)
    }

    pub fn common_dominator(&self, mut a: BlockId, b: BlockId) -> BlockId {
        while !self.dominates(a, b) {
            a = self.dominators[a];
        }
        a
    }

    pub fn loop_around(&self, block: BlockId) -> Option<&Loop> {
        self.loops.iter().find(|cycle| cycle.contains(block))
    }

    pub fn innermost_loops(&self) -> impl Iterator<Item = &Loop> {
        self.loops.iter().filter(|outer| {
            !self.loops.iter().any(|it| it.header != outer.header && outer.contains(it.header))
        })
    }
}

fn natural_loop(predecessors: &[Vec<BlockId>], header: BlockId) -> Option<Loop> {
    let &[preheader, latch] = &predecessors[header][..] else { return None };
    latch.checked_sub(header)?;
    let mut inside = vec![false; predecessors.len() - header];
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
        blocks: (header..predecessors.len()).filter(|block| inside[block - header]).collect(),
        inside,
    })
}

impl Loop {
    pub fn contains(&self, block: BlockId) -> bool {
        self.inside.get(block.wrapping_sub(self.header)) == Some(&true)
    }

    pub fn is_invariant(&self, graph: &Graph, node: Node) -> bool {
        !self.contains(graph[node].block)
    }

    pub fn nodes<'a>(&'a self, graph: &'a Graph) -> impl Iterator<Item = Node> + 'a {
        self.blocks.iter().flat_map(|&block| &graph.blocks[block].body).copied()
    }

    /// What a parameter of the header holds in the first pass.
    pub fn first_value(&self, graph: &Graph, node: Node) -> Option<Node> {
        let position = graph.blocks[self.header].parameters.iter().position(|&it| it == node)?;
        Some(graph.passed(self.preheader)[position])
    }
}
