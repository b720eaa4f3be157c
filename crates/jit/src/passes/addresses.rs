//! Strength reduction: an address that follows a counter becomes a base, an index and a constant.
//!
//! The base is computed in front of the loop. The index is the counter itself where the processor
//! can scale it, and otherwise a further counter, which all addresses of that stride share.

use rustc_hash::FxHashMap;

use super::control_flow::{ControlFlow, Loop};
use super::counters::{Counter, counters};
use super::polynomial::Polynomial;
use crate::ir::{Graph, IntOp, Interval, Node, Repr};

const DEEPEST_ADDRESS: usize = 12;
/// More bases than this would not stay in machine registers.
const MOST_BASES: usize = 12;

/// Returns whether it changed any.
pub fn reduce(graph: &mut Graph, flow: &ControlFlow) -> bool {
    let mut has_changed = false;
    for cycle in flow.innermost_loops() {
        let counters = counters(graph, flow, cycle);
        let (mut bases, mut indexes) = (FxHashMap::default(), FxHashMap::default());
        let mut advances = Vec::new();
        for &block in &cycle.blocks {
            for node in std::mem::take(&mut graph.blocks[block].body) {
                if let Some((mut base, counter, stride)) = separate(graph, cycle, &counters, node)
                    && let Some(offset) =
                        displacement(graph, node, std::mem::take(&mut base.constant))
                    && (bases.len() < MOST_BASES || bases.contains_key(&base))
                {
                    let base =
                        *bases.entry(base).or_insert_with_key(|it| it.emit(graph, cycle.preheader));
                    let index = match stride.constant {
                        scale @ (1 | 2 | 4 | 8) if stride.terms.is_empty() => {
                            graph.int_op_with(block, IntOp::Mul, counter.parameter, scale)
                        }
                        _ => *indexes.entry((counter.parameter, stride)).or_insert_with_key(
                            |(_, stride)| {
                                let (index, step) = scaled(graph, cycle, counter, stride);
                                advances.push((index, step));
                                index
                            },
                        ),
                    };
                    graph[node].arguments[0] = graph.int_op(block, IntOp::Add, base, index);
                    graph[node].op.access_mut().expect("it has an address").offset = offset;
                    has_changed = true;
                }
                graph.blocks[block].body.push(node);
            }
        }
        for (index, step) in advances {
            let next = graph.int_op(cycle.latch, IntOp::Add, index, step);
            graph.pass(cycle.latch, next);
        }
    }
    has_changed
}

fn displacement(graph: &Graph, node: Node, constant: i64) -> Option<i32> {
    i32::try_from(constant).ok()?.checked_add(graph[node].op.access()?.offset)
}

/// A new parameter that starts as the counter times the stride, and its step.
fn scaled(graph: &mut Graph, cycle: &Loop, counter: &Counter, stride: &Polynomial) -> (Node, Node) {
    let stride = stride.emit(graph, cycle.preheader);
    let [first, step] = [counter.first, counter.step]
        .map(|it| graph.int_op(cycle.preheader, IntOp::Mul, stride, it));
    graph.pass(cycle.preheader, first);
    (graph.add_parameter(cycle.header, Repr::Int, Interval::ANY), step)
}

/// The node's address as `base + counter * stride`, where the base and the stride are invariant.
fn separate<'c>(
    graph: &Graph,
    cycle: &Loop,
    counters: &'c [Counter],
    node: Node,
) -> Option<(Polynomial, &'c Counter, Polynomial)> {
    graph[node].op.access()?;
    let address = expand(graph, cycle, graph[node].arguments[0], 0);
    let moving = address.atoms().find(|&atom| !cycle.is_invariant(graph, atom))?;
    let counter = counters.iter().find(|counter| counter.parameter == moving)?;
    let (mut base, mut stride) = (Polynomial::constant(address.constant), Polynomial::default());
    for (mut factors, coefficient) in address.terms {
        let position = factors.iter().position(|&factor| factor == moving);
        let part =
            if position.map(|at| factors.remove(at)).is_some() { &mut stride } else { &mut base };
        if !factors.iter().all(|&factor| cycle.is_invariant(graph, factor)) {
            return None;
        }
        part.add_term(factors, coefficient);
    }
    Some((base, counter, stride))
}

/// What is invariant stays whole, apart from a constant that is added to it.
fn expand(graph: &Graph, cycle: &Loop, node: Node, depth: usize) -> Polynomial {
    let (op, arguments) = graph.parts(node);
    let is_open =
        !cycle.is_invariant(graph, node) || graph.split_sum(node).1 != 0 || arguments.is_empty();
    let operand = |argument: Node| expand(graph, cycle, argument, depth + 1);
    let expanded = (is_open && depth < DEEPEST_ADDRESS)
        .then(|| Polynomial::of_operation(op, arguments, operand));
    expanded.flatten().unwrap_or_else(|| Polynomial::atom(node))
}
