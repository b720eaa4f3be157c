//! Optimisations that Cranelift does not do: it keeps every check, and knows nothing of headers.

mod control_flow;
mod hoist;
mod ranges;
mod redundancy;

use rustc_hash::FxHashMap;

use self::control_flow::ControlFlow;
use crate::Options;
use crate::ir::{Graph, Node, Terminator};

pub fn optimise(graph: &mut Graph, options: &Options) {
    redundancy::remove_trivial_parameters(graph);
    let flow = ControlFlow::of(graph);
    redundancy::number_values(graph, &flow);
    if options.checks {
        ranges::simplify(graph, &flow);
        hoist::hoist(graph, &flow);
        redundancy::number_values(graph, &flow);
        ranges::simplify(graph, &flow);
    }
    redundancy::remove_unused(graph);
}

/// Nodes that have been found equal to others.
#[derive(Default)]
struct Replacements(FxHashMap<Node, Node>);

impl Replacements {
    fn resolve(&self, mut node: Node) -> Node {
        while let Some(&other) = self.0.get(&node) {
            node = other;
        }
        node
    }

    fn apply(&self, graph: &mut Graph) {
        let arguments =
            graph.instructions.iter_mut().flat_map(|instruction| &mut instruction.arguments);
        let saved = graph.snapshots.iter_mut().flat_map(|snapshot| &mut snapshot.nodes);
        let passed = graph.blocks.iter_mut().flat_map(|block| match &mut block.end {
            Terminator::Jump(_, nodes) | Terminator::Return(nodes) => &mut nodes[..],
            Terminator::Branch(condition, ..) => std::slice::from_mut(condition),
            Terminator::Open | Terminator::Exit(_) => &mut [],
        });
        arguments.chain(saved).chain(passed).for_each(|node| *node = self.resolve(*node));
    }
}
