//! The optimiser. Cranelift only selects instructions and allocates registers for what it leaves.

mod addresses;
mod aliases;
mod branches;
mod control_flow;
mod counters;
mod division;
mod forwarding;
mod hoist;
mod integers;
mod latches;
mod polynomial;
mod ranges;
mod redundancy;
mod selects;
mod sinking;

use self::control_flow::{ControlFlow, Loop};
use crate::Options;
use crate::ir::{Graph, Instruction, Node};

pub fn optimise(graph: &mut Graph, options: &Options) {
    let mut flow = ControlFlow::of(graph);
    let tidy = |graph: &mut Graph, flow: &ControlFlow| {
        redundancy::remove_trivial_parameters(graph);
        redundancy::number_values(graph, flow);
    };
    tidy(graph, &flow);
    if options.checks {
        if forwarding::forward(graph, &flow, forwarding::Reach::Existing) {
            tidy(graph, &flow);
        }
        hoist::invariants(graph, &flow);
        tidy(graph, &flow);
        forwarding::forward(graph, &flow, forwarding::Reach::AcrossPasses);
        tidy(graph, &flow);
        if integers::narrow_parameters(graph, &flow) {
            tidy(graph, &flow);
        }
        if !flow.loops.is_empty() {
            ranges::simplify(graph, &flow);
            hoist::invariants(graph, &flow);
            hoist::range_checks(graph, &flow);
            tidy(graph, &flow);
        }
        let dividends = ranges::simplify(graph, &flow);
        division::by_constants(graph, &dividends);
        if branches::fold(graph) {
            flow = ControlFlow::of(graph);
            tidy(graph, &flow);
        }
    }
    redundancy::remove_unused(graph);
    if selects::convert(graph, &flow) {
        flow = ControlFlow::of(graph);
    }
    if options.checks && addresses::reduce(graph, &flow) {
        hoist::invariants(graph, &flow);
    }
    tidy(graph, &flow);
    redundancy::remove_unused(graph);
    sinking::into_branches(graph, &flow);
    latches::finish(graph, &flow);
}

/// Nodes that have been found equal to others.
#[derive(Default)]
struct Replacements(Vec<Option<Node>>);

impl Replacements {
    fn insert(&mut self, node: Node, equal: Node) {
        self.0.resize(self.0.len().max(node.0 as usize + 1), None);
        self.0[node.0 as usize] = Some(equal);
    }

    fn resolve(&self, mut node: Node) -> Node {
        while let Some(&Some(other)) = self.0.get(node.0 as usize) {
            node = other;
        }
        node
    }

    fn has(&self, node: Node) -> bool {
        self.resolve(node) != node
    }

    fn apply_to(&self, graph: &mut Graph, cycle: &Loop) {
        for node in cycle.nodes(graph).collect::<Vec<_>>() {
            let Instruction { arguments, checks, .. } = &mut graph[node];
            arguments.iter_mut().chain(checks).for_each(|node| *node = self.resolve(*node));
        }
    }

    /// Returns whether there were any.
    fn apply(&self, graph: &mut Graph) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let used = graph.instructions.iter_mut().flat_map(|instruction| {
            instruction.arguments.iter_mut().chain(&mut instruction.checks)
        });
        let saved = graph.snapshots.iter_mut().flat_map(|snapshot| &mut snapshot.nodes);
        let passed = graph.blocks.iter_mut().flat_map(|block| block.end.nodes_mut());
        used.chain(saved).chain(passed).for_each(|node| *node = self.resolve(*node));
        true
    }
}
