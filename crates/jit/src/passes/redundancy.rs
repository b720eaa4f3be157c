//! Removing what is repeated or unused.

use ottava_value::Tag;
use rustc_hash::FxHashMap;

use super::{ControlFlow, Replacements};
use crate::ir::{Graph, Node, Nodes, Op, Repr, Terminator};

fn retain_parameters(graph: &mut Graph, keep: impl Fn(Node) -> bool) {
    for block in 0..graph.blocks.len() {
        let mut end = std::mem::take(&mut graph.blocks[block].end);
        if let Terminator::Jump(target, arguments) = &mut end {
            let mut parameters = graph.blocks[*target].parameters.iter();
            arguments.retain(|_| parameters.next().is_some_and(|&parameter| keep(parameter)));
        }
        graph.blocks[block].end = end;
    }
    for block in &mut graph.blocks[1..] {
        block.parameters.retain(|&parameter| keep(parameter));
    }
}

/// A parameter that gets only one value besides its own is that value, and one that gets what an
/// earlier one of its block gets is that one.
pub fn remove_trivial_parameters(graph: &mut Graph) {
    let (incoming, mut replacements) = (graph.incoming(), Replacements::default());
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for block in graph.blocks[1..].iter().filter(|block| !block.parameters.is_empty()) {
            let mut earlier = FxHashMap::<Nodes, Node>::default();
            for &parameter in &block.parameters {
                if replacements.has(parameter) {
                    continue;
                }
                let values = incoming[&parameter].iter().map(|&value| replacements.resolve(value));
                let mut others = values.clone().filter(|&value| value != parameter);
                let only = others.next().filter(|&first| others.all(|value| value == first));
                let equal =
                    only.unwrap_or_else(|| *earlier.entry(values.collect()).or_insert(parameter));
                if equal != parameter {
                    replacements.insert(parameter, equal);
                    has_changed = true;
                }
            }
        }
    }
    if replacements.apply(graph) {
        retain_parameters(graph, |parameter| !replacements.has(parameter));
    }
}

/// Folds what has become known, and drops each computation and check that an equal one dominates.
pub fn number_values(graph: &mut Graph, flow: &ControlFlow) {
    let mut seen = FxHashMap::<(Op, Nodes), Nodes>::default();
    let mut replacements = Replacements::default();
    for block in 0..graph.blocks.len() {
        for mut node in std::mem::take(&mut graph.blocks[block].body) {
            let resolve = |&argument: &Node| replacements.resolve(argument);
            let (mut op, mut arguments) =
                (graph[node].op, graph[node].arguments.iter().map(resolve).collect::<Nodes>());
            if let Op::Narrow(interval) = op
                && let Some(integer) = graph.integer_in(arguments[0])
            {
                replacements.insert(node, integer);
                (op, arguments[0]) = (Op::Within(interval), integer);
                let exit = graph[node].exit;
                node = graph.create(block, op, Repr::Int, &[]);
                graph[node].exit = exit;
            }
            let mut equal = graph.fold(&mut op, &mut arguments);
            (graph[node].op, graph[node].arguments) = (op, arguments.clone());
            if is_idle(graph, node) {
                graph.prove(node);
                continue;
            }
            if equal.is_none() && (op.is_pure() || op.is_check()) {
                let equals = seen.entry((op, arguments)).or_default();
                let dominates = |other: &&Node| flow.dominates(graph[**other].block, block);
                equal = equals.iter().rev().find(dominates).copied();
                equals.extend(equal.is_none().then_some(node));
            }
            match equal {
                Some(equal) => replacements.insert(node, equal),
                None => graph.blocks[block].body.push(node),
            }
        }
    }
    replacements.apply(graph);
}

/// Whether a constant argument leaves it nothing to do.
fn is_idle(graph: &Graph, node: Node) -> bool {
    let (op, &[first, ..]) = graph.parts(node) else { return false };
    graph.integer_of(first).is_some_and(|known| match op {
        Op::Guard => known != 0,
        Op::Within(interval) => interval.contains(known),
        Op::Retain | Op::Release => known < Tag::FIRST_COUNTED as i64,
        _ => false,
    })
}

pub fn remove_unused(graph: &mut Graph) {
    let used = graph.needed_nodes(true);
    graph.blocks.iter_mut().for_each(|block| block.body.retain(|node| used[node.0 as usize]));
    retain_parameters(graph, |parameter| used[parameter.0 as usize]);
    // What a hoisted guard would have needed may be gone.
    graph.blocks.iter_mut().for_each(|block| block.hoisting_exit = None);
}
