//! Taking values from where they were last stored or read, and not from memory.
//!
//! Each access searches backwards for what its location holds. Where paths meet it searches all of
//! them and gets a parameter, so `x(i) = x(i - 1) + ...` and a field that a loop updates are carried
//! round in machine registers.

use rustc_hash::FxHashMap;

use super::aliases::{Aliases, Location, Relation, is_tracked, origin_of};
use super::control_flow::{ControlFlow, Loop};
use super::hoist::Preheader;
use crate::ir::{Access, BlockId, Graph, Node, Nodes, Op, Region, Width};

/// How many operations and blocks one search may look at.
const BUDGET: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Existing,
    /// A load that the pass before supplies may be added in front of its loop, for the first pass.
    AcrossPasses,
}

/// Returns whether it removed anything.
pub fn forward(graph: &mut Graph, flow: &ControlFlow, reach: Reach) -> bool {
    let touches_memory =
        |&node: &Node| graph[node].op.access().is_some() || graph[node].op.has_effect();
    let accesses: Vec<Vec<Node>> = graph
        .blocks
        .iter()
        .map(|block| block.body.iter().copied().filter(touches_memory).collect())
        .collect();
    let mut search = Search {
        graph,
        flow,
        accesses: &accesses,
        aliases: Aliases::default(),
        budget: 0,
        meetings: Vec::new(),
        visited: FxHashMap::default(),
        carried: None,
    };
    let mut has_changed = false;
    for (block, nodes) in accesses.iter().enumerate() {
        let cycle = flow.loop_around(block).filter(|_| reach == Reach::AcrossPasses);
        for (position, &node) in nodes.iter().enumerate() {
            if search.remove(node, position, cycle) {
                search.graph.blocks[block].body.retain(|&other| other != node);
                has_changed = true;
            }
        }
    }
    search.aliases.replacements.apply(search.graph);
    has_changed
}

/// A parameter that a block will get if the search succeeds.
struct Meeting {
    block: BlockId,
    parameter: Node,
    incoming: Nodes,
}

struct Search<'a> {
    graph: &'a mut Graph,
    flow: &'a ControlFlow,
    accesses: &'a [Vec<Node>],
    aliases: Aliases,
    budget: usize,
    meetings: Vec<Meeting>,
    visited: FxHashMap<BlockId, (Location, Node)>,
    /// The load that is being sought, and the loop in front of which it may be repeated.
    carried: Option<(Node, &'a Loop)>,
}

impl<'a> Search<'a> {
    fn remove(&mut self, node: Node, position: usize, cycle: Option<&'a Loop>) -> bool {
        let (op, block) = (self.graph[node].op, self.graph[node].block);
        let (access, expected) = match (op, &self.graph[node].arguments[..]) {
            (Op::Load(access), _) => (access, None),
            (Op::Expect(access, value), _) => (access, Some(self.graph.int(value))),
            // Storing an element again is rare, and stores of registers are cheap and many.
            (Op::Store(access), &[_, value])
                if !matches!(access.region, Region::Elements | Region::Registers) =>
            {
                (access, Some(self.aliases.replacements.resolve(value)))
            }
            (Op::Unshare(tag), _) => (Access::count_of(tag), Some(self.graph.int(1))),
            _ => return false,
        };
        if !is_tracked(access) || self.graph.blocks[block].cold {
            return false;
        }
        let address = self.graph[node].arguments[0];
        let location = self.aliases.locate(self.graph, access, address);
        self.budget = BUDGET;
        self.meetings.clear();
        self.visited.clear();
        self.carried = cycle
            .filter(|_| access.width == Width::Double && expected.is_none())
            .map(|cycle| (node, cycle));
        let Some(found) = self.before(&location, block, position) else { return false };
        match (op, self.only_value(found, node), expected) {
            (Op::Load(_), Some(only), _) => self.aliases.replacements.insert(node, only),
            (Op::Load(_), None, _) => {
                self.add_parameters(node);
                self.aliases.replacements.insert(node, found);
            }
            (_, only, _) if only != expected => return false,
            (Op::Unshare(_), ..) => self.aliases.replacements.insert(node, address),
            _ => {}
        }
        self.graph.prove(node);
        true
    }

    /// The value that every path gives, if they agree. A load that finds itself adds nothing.
    fn only_value(&self, found: Node, load: Node) -> Option<Node> {
        let incoming = self.meetings.iter().flat_map(|meeting| meeting.incoming.iter().copied());
        let is_value = |&node: &Node| self.meetings.iter().all(|meeting| meeting.parameter != node);
        let mut values = incoming.chain([found]).filter(is_value);
        let first = values.next().filter(|&first| first != load)?;
        let comes_before = self.meetings.is_empty()
            || self.flow.dominates(self.graph[first].block, self.meetings[0].block)
                && self.meetings.iter().all(|meeting| meeting.block > self.graph[first].block);
        (values.all(|value| value == first) && comes_before).then_some(first)
    }

    fn add_parameters(&mut self, load: Node) {
        for Meeting { block, parameter, incoming } in self.meetings.drain(..) {
            self.graph[parameter].bounds = self.graph[load].bounds;
            self.graph.blocks[block].parameters.push(parameter);
            let predecessors = self.flow.predecessors[block].iter();
            predecessors.zip(incoming).for_each(|(&from, value)| self.graph.pass(from, value));
        }
    }

    /// What the location holds before the block's access at `position`.
    fn before(&mut self, location: &Location, block: BlockId, position: usize) -> Option<Node> {
        self.budget = self.budget.checked_sub(1)?;
        for &node in self.accesses[block][..position].iter().rev() {
            self.budget = self.budget.checked_sub(1)?;
            match self.aliases.relation(self.graph, location, node) {
                Relation::Apart => {}
                Relation::Holds(value) => return Some(value),
                Relation::MayChange => return None,
            }
        }
        let is_computed_here = |atom: Node| {
            let origin = &self.graph[origin_of(self.graph, atom)];
            origin.block == block && origin.op != Op::Parameter
        };
        match self.flow.predecessors[block][..] {
            _ if location.address.atoms().any(is_computed_here) => None,
            [] => None,
            [only] => self.at_end_of(location, only, block),
            _ => self.at_meeting(location, block),
        }
    }

    fn at_end_of(&mut self, location: &Location, from: BlockId, block: BlockId) -> Option<Node> {
        let location = self.aliases.before_jump(self.graph, location, from, block);
        self.before(&location, from, self.accesses[from].len())
    }

    fn at_meeting(&mut self, location: &Location, block: BlockId) -> Option<Node> {
        if let Some((sought, parameter)) = self.visited.get(&block) {
            return (sought == location).then_some(*parameter);
        }
        let parameter = self.graph.create(block, Op::Parameter, location.access.width.repr(), &[]);
        self.visited.insert(block, (location.clone(), parameter));
        let number = self.meetings.len();
        self.meetings.push(Meeting { block, parameter, incoming: Nodes::new() });
        for &from in self.flow.predecessors[block].iter().rev() {
            let value = match self.carried {
                Some((load, cycle)) if cycle.preheader == from => {
                    let known = self.meetings.len();
                    self.at_end_of(location, from, block).or_else(|| {
                        self.meetings
                            .drain(known..)
                            .for_each(|it| _ = self.visited.remove(&it.block));
                        self.for_first_pass(load, cycle)
                    })?
                }
                _ => self.at_end_of(location, from, block)?,
            };
            self.meetings[number].incoming.insert(0, value);
        }
        Some(parameter)
    }

    fn for_first_pass(&mut self, load: Node, cycle: &Loop) -> Option<Node> {
        self.aliases.replacements.apply_to(self.graph, cycle);
        let is_certain = self.flow.dominates(self.graph[load].block, cycle.latch);
        Preheader { graph: self.graph, cycle, is_certain }.first_load(load)
    }
}
