//! Passing integers between blocks as integers.
//!
//! The elements of a small matrix, and what has been forwarded through memory, are doubles whatever
//! they hold. A parameter that only ever gets converted integers can take the integers instead.

use rustc_hash::{FxHashMap, FxHashSet};

use super::control_flow::ControlFlow;
use crate::ir::{BlockId, Graph, Interval, Node, Nodes, Op, Repr};

/// Where the integer for one incoming double is to be had.
enum Source {
    Known(Node),
    Parameter(Node),
    /// The loop would narrow it in its first pass, so that can be done in front of the loop.
    Narrowed(Interval),
}

/// Returns whether it changed any.
pub fn narrow_parameters(graph: &mut Graph, flow: &ControlFlow) -> bool {
    let mut narrowings = FxHashMap::<Node, Nodes>::default();
    for &node in graph.blocks.iter().flat_map(|block| &block.body) {
        if let (Op::Narrow(_), &[real]) = graph.parts(node) {
            narrowings.entry(real).or_default().push(node);
        }
    }
    let mut sources = FxHashMap::<Node, Vec<Source>>::default();
    let mut work: Vec<Node> = narrowings.keys().copied().collect();
    let mut visited = FxHashSet::default();
    while let Some(node) = work.pop() {
        let block = graph[node].block;
        if graph[node].op != Op::Parameter || block == 0 || !visited.insert(node) {
            continue;
        }
        let position = position_of(graph, node);
        let source = |&from: &BlockId| {
            let real = graph.passed(from)[position];
            let available = |it: &&Node| flow.dominates(graph[**it].block, from);
            let earlier = narrowings.get(&real).and_then(|all| all.iter().find(available).copied());
            let early = first_narrowing(graph, flow, narrowings.get(&node), from);
            match earlier.or_else(|| graph.integer_in(real)) {
                Some(integer) => Some(Source::Known(integer)),
                None if let Some(interval) = early => Some(Source::Narrowed(interval)),
                None => (graph[real].op == Op::Parameter).then_some(Source::Parameter(real)),
            }
        };
        if let Some(found) = flow.predecessors[block].iter().map(source).collect::<Option<Vec<_>>>()
        {
            work.extend(found.iter().filter_map(Source::parameter));
            sources.insert(node, found);
        }
    }
    let lacks_source = |sources: &FxHashMap<Node, Vec<Source>>, all: &[Source]| {
        all.iter().filter_map(Source::parameter).any(|other| !sources.contains_key(&other))
    };
    while let Some((&node, _)) = sources.iter().find(|(_, all)| lacks_source(&sources, all)) {
        sources.remove(&node);
    }
    replace(graph, flow, &sources);
    !sources.is_empty()
}

impl Source {
    fn parameter(&self) -> Option<Node> {
        if let Self::Parameter(node) = *self { Some(node) } else { None }
    }
}

fn position_of(graph: &Graph, parameter: Node) -> usize {
    let parameters = &graph.blocks[graph[parameter].block].parameters;
    parameters.iter().position(|&it| it == parameter).expect("a block lists its parameters")
}

/// The interval of a narrowing that every pass makes, if `from` enters a loop that may hoist it.
fn first_narrowing(
    graph: &Graph,
    flow: &ControlFlow,
    narrowings: Option<&Nodes>,
    from: BlockId,
) -> Option<Interval> {
    let cycle = flow.loops.iter().find(|cycle| cycle.preheader == from)?;
    graph.blocks[cycle.header].hoisting_exit?;
    let certain = narrowings?.iter().find(|&&it| flow.dominates(graph[it].block, cycle.latch))?;
    Some(graph[*certain].bounds)
}

fn replace(graph: &mut Graph, flow: &ControlFlow, sources: &FxHashMap<Node, Vec<Source>>) {
    let create =
        |&real: &Node| (real, graph.create(graph[real].block, Op::Parameter, Repr::Int, &[]));
    let integers: FxHashMap<Node, Node> = sources.keys().map(create).collect();
    for (&real, sources) in sources {
        let (block, position, integer) =
            (graph[real].block, position_of(graph, real), integers[&real]);
        for (&from, source) in flow.predecessors[block].iter().zip(sources) {
            let passed = match *source {
                Source::Known(integer) => integer,
                Source::Parameter(other) => integers[&other],
                Source::Narrowed(interval) => {
                    let exit = graph.blocks[block].hoisting_exit.expect("it may hoist");
                    graph.check(from, Op::Narrow(interval), &[graph.passed(from)[position]], exit)
                }
            };
            graph.blocks[from].end.nodes_mut()[position] = passed;
        }
        graph[integer].bounds = Interval::EXACT;
        (graph[real].op, graph[real].arguments) = (Op::IntToFloat, Nodes::from_slice(&[integer]));
        graph.blocks[block].parameters[position] = integer;
        graph.blocks[block].body.insert(0, real);
    }
}
