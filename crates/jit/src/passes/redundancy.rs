//! Removing what is repeated or unused.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{ControlFlow, Replacements};
use crate::ir::{Graph, Node, Op, Terminator};

fn retain_parameters(graph: &mut Graph, keep: impl Fn(Node) -> bool) {
    let kept: Vec<Vec<bool>> = graph
        .blocks
        .iter()
        .map(|block| block.parameters.iter().map(|&p| keep(p)).collect())
        .collect();
    for (number, block) in graph.blocks.iter_mut().enumerate() {
        if let Terminator::Jump(target, arguments) = &mut block.end {
            let mut flags = kept[*target].iter();
            arguments.retain(|_| flags.next() == Some(&true));
        }
        block.parameters.retain(|&parameter| number == 0 || keep(parameter));
    }
}

/// A parameter that gets only one value besides its own is that value.
pub fn remove_trivial_parameters(graph: &mut Graph) {
    let (incoming, mut replacements) = (graph.incoming(), Replacements::default());
    let parameters: Vec<_> =
        graph.blocks[1..].iter().flat_map(|block| &block.parameters).copied().collect();
    let mut known = usize::MAX;
    while std::mem::replace(&mut known, replacements.0.len()) != replacements.0.len() {
        for &parameter in &parameters {
            let values = incoming[&parameter].iter().map(|&value| replacements.resolve(value));
            let mut others = values.filter(|&value| value != parameter);
            if let Some(first) = others.next()
                && others.all(|value| value == first)
            {
                replacements.0.entry(parameter).or_insert(first);
            }
        }
    }
    retain_parameters(graph, |parameter| !replacements.0.contains_key(&parameter));
    replacements.apply(graph);
}

/// Drops each computation and guard that an equal one dominates.
pub fn number_values(graph: &mut Graph, flow: &ControlFlow) {
    let mut seen = FxHashMap::<(Op, SmallVec<[Node; 3]>), SmallVec<[Node; 2]>>::default();
    let mut replacements = Replacements::default();
    for block in 0..graph.blocks.len() {
        let mut body = std::mem::take(&mut graph.blocks[block].body);
        body.retain(|&node| {
            let op = match graph[node].op {
                Op::Guard(_) => Op::Guard(0),
                Op::Within(interval, _) => Op::Within(interval, 0),
                Op::CheckedMul(_) => Op::CheckedMul(0),
                op if op.is_pure() => op,
                _ => return true,
            };
            let arguments =
                graph[node].arguments.iter().map(|&argument| replacements.resolve(argument));
            let equals = seen.entry((op, arguments.collect())).or_default();
            match equals.iter().rev().find(|&&other| flow.dominates(graph[other].block, block)) {
                Some(&earlier) => _ = replacements.0.insert(node, earlier),
                None => equals.push(node),
            }
            !replacements.0.contains_key(&node)
        });
        graph.blocks[block].body = body;
    }
    replacements.apply(graph);
}

pub fn remove_unused(graph: &mut Graph) {
    let is_removable = |op: Op| {
        op.is_pure() || matches!(op, Op::Load(..) | Op::Renamed | Op::Result(_) | Op::Attention)
    };
    let saved = |exit: u32| &graph.snapshots[graph.exits[exit as usize].snapshot].nodes;
    let mut work = Vec::new();
    for block in &graph.blocks {
        work.extend(block.body.iter().filter(|&&node| !is_removable(graph[node].op)));
        match &block.end {
            Terminator::Branch(condition, ..) => work.push(*condition),
            Terminator::Exit(exit) => work.extend(saved(*exit)),
            Terminator::Return(results) => work.extend(results),
            Terminator::Open | Terminator::Jump(..) => {}
        }
    }
    let (incoming, mut used, mut snapshots) =
        (graph.incoming(), FxHashSet::default(), FxHashSet::default());
    while let Some(node) = work.pop() {
        if used.insert(node) {
            work.extend(
                graph[node].arguments.iter().chain(incoming.get(&node).into_iter().flatten()),
            );
            let exit = graph[node]
                .op
                .exit()
                .filter(|&exit| snapshots.insert(graph.exits[exit as usize].snapshot));
            work.extend(exit.into_iter().flat_map(saved));
        }
    }
    graph.blocks.iter_mut().for_each(|block| block.body.retain(|node| used.contains(node)));
    retain_parameters(graph, |parameter| used.contains(&parameter));
}
