//! Moving work and checks out of loops.
//!
//! A check that is moved fails before the loop starts, and exits to its header. The interpreter then
//! runs the passes itself, so a subscript that really is out of range still fails on its own pass.

use super::aliases::{Aliases, Relation, is_tracked};
use super::control_flow::{ControlFlow, Loop};
use super::counters::{Counter, counters};
use crate::ir::{Comparison, ExitId, Graph, IntOp, Interval, Node, Nodes, Op, Region};
use crate::reason::Reason;

/// Keeps the search of an expression short.
const DEEPEST_EXPRESSION: usize = 10;

/// Offers each node of a loop that is not cold to `take`, which says whether it has been dealt with.
fn sift(
    graph: &mut Graph,
    flow: &ControlFlow,
    cycle: &Loop,
    mut take: impl FnMut(&mut Preheader, Node) -> bool,
) {
    for &block in &cycle.blocks {
        if !graph.blocks[block].cold {
            let mut body = std::mem::take(&mut graph.blocks[block].body);
            let mut preheader =
                Preheader { graph, cycle, is_certain: flow.dominates(block, cycle.latch) };
            body.retain(|&node| !take(&mut preheader, node));
            graph.blocks[block].body = body;
        }
    }
}

pub fn invariants(graph: &mut Graph, flow: &ControlFlow) {
    let mut aliases = Aliases::default();
    for cycle in &flow.loops {
        let effects: Vec<_> =
            cycle.nodes(graph).filter(|&node| graph[node].op.has_effect()).collect();
        sift(graph, flow, cycle, |preheader, node| {
            preheader.has_invariant_inputs(node)
                && preheader.is_undisturbed(node, &effects, &mut aliases)
                && preheader.move_here(node)
        });
    }
}

/// A range check on something that follows a counter holds throughout if it holds at both ends.
pub fn range_checks(graph: &mut Graph, flow: &ControlFlow) {
    for cycle in &flow.loops {
        let counters = counters(graph, flow, cycle);
        sift(graph, flow, cycle, |preheader, node| {
            let op = preheader.graph[node].op;
            (op.is_check() || op.is_pure())
                && preheader.has_invariant_inputs(node)
                && preheader.move_here(node)
                || preheader.check_both_ends(node, &counters).is_some()
        });
    }
}

/// The place in front of a loop, as seen from one block of the loop.
pub struct Preheader<'a> {
    pub graph: &'a mut Graph,
    pub cycle: &'a Loop,
    /// The block runs on every complete pass.
    pub is_certain: bool,
}

impl Preheader<'_> {
    fn is_invariant(&self, node: Node) -> bool {
        self.cycle.is_invariant(self.graph, node)
    }

    fn has_invariant_inputs(&self, node: Node) -> bool {
        let instruction = &self.graph[node];
        instruction.arguments.iter().chain(&instruction.checks).all(|&it| self.is_invariant(it))
    }

    fn is_undisturbed(&mut self, node: Node, effects: &[Node], aliases: &mut Aliases) -> bool {
        let Some(access) = self.graph[node].op.access() else { return true };
        if matches!(self.graph[node].op, Op::Store(_)) || !is_tracked(access) {
            return false;
        }
        let location = aliases.locate(self.graph, access, self.graph[node].arguments[0]);
        let is_apart =
            |&it: &Node| matches!(aliases.relation(self.graph, &location, it), Relation::Apart);
        effects.iter().all(is_apart)
    }

    /// The exit that a check takes once it is moved, if it is likely enough to hold there.
    fn exit_for(&self, check: Node) -> Option<ExitId> {
        let is_likely = match self.graph.exits[self.graph[check].exit? as usize].reason {
            Reason::Type | Reason::Shape => true,
            Reason::Bounds | Reason::Integer | Reason::Magnitude | Reason::Width | Reason::Sign => {
                self.is_certain
            }
            Reason::Domain | Reason::Shared | Reason::Depth | Reason::Hoisted => self.is_certain,
            _ => false,
        };
        self.graph.blocks[self.cycle.header].hoisting_exit.filter(|_| is_likely)
    }

    /// Whether computing it early is harmless, and worth a machine register.
    fn may_compute(&self, node: Node) -> bool {
        match self.graph.parts(node) {
            (Op::Int(op), &[_, divisor]) if op.is_division() => self.graph[divisor].bounds.low > 0,
            (Op::Math(_), _) => self.is_certain,
            (Op::Load(access), _) => self.is_certain || access.region != Region::Elements,
            (op, _) => op.is_pure(),
        }
    }

    fn move_here(&mut self, node: Node) -> bool {
        let op = self.graph[node].op;
        let exit = self.exit_for(node).filter(|_| op.is_check() || matches!(op, Op::Expect(..)));
        if exit.is_none() && !self.may_compute(node) {
            return false;
        }
        (self.graph[node].exit, self.graph[node].block) = (exit, self.cycle.preheader);
        self.graph.blocks[self.cycle.preheader].body.push(node);
        true
    }

    /// Repeats a load here, with its checks, as the first pass would make it.
    pub fn first_load(&mut self, load: Node) -> Option<Node> {
        let inputs: Vec<_> =
            self.graph[load].checks.iter().chain(&self.graph[load].arguments).copied().collect();
        if !inputs.iter().all(|&input| self.can_repeat(input, 0)) {
            return None;
        }
        let cycle = self.cycle;
        let first = |graph: &Graph, node: Node| cycle.first_value(graph, node);
        let mut copies: Nodes =
            inputs.into_iter().map(|input| self.repeat(input, &first)).collect();
        let (op, repr, address) = (self.graph[load].op, self.graph[load].repr, copies.pop()?);
        let copy = self.graph.append(cycle.preheader, op, repr, &[address]);
        self.graph[copy].checks = copies;
        Some(copy)
    }

    fn can_repeat(&self, node: Node, depth: usize) -> bool {
        let (op, arguments) = self.graph.parts(node);
        let is_allowed = match op {
            _ if self.is_invariant(node) => return true,
            Op::Parameter => return self.graph[node].block == self.cycle.header,
            _ if op.is_check() => self.is_certain && self.exit_for(node).is_some(),
            _ => op.is_pure() && self.may_compute(node),
        };
        is_allowed
            && depth < DEEPEST_EXPRESSION
            && arguments.iter().all(|&argument| self.can_repeat(argument, depth + 1))
    }

    /// The node's value, computed here, with the header's parameters as `value_of` gives them.
    fn repeat(&mut self, node: Node, value_of: &impl Fn(&Graph, Node) -> Option<Node>) -> Node {
        if let Some(value) = value_of(self.graph, node).or(self.is_invariant(node).then_some(node))
        {
            return value;
        }
        let (op, repr, arguments) =
            (self.graph[node].op, self.graph[node].repr, self.graph[node].arguments.clone());
        let arguments: Nodes = arguments.into_iter().map(|it| self.repeat(it, value_of)).collect();
        // A product that cannot wrap in the loop might at a limit which the loop never reaches.
        let op = if op == Op::Int(IntOp::Mul) { Op::CheckedMul } else { op };
        match self.graph.blocks[self.cycle.header].hoisting_exit {
            Some(exit) if op.is_check() => {
                self.graph.check(self.cycle.preheader, op, &arguments, exit)
            }
            None if op.is_check() => {
                self.graph.int_op(self.cycle.preheader, IntOp::Mul, arguments[0], arguments[1])
            }
            _ => self.graph.compute(self.cycle.preheader, op, repr, &arguments),
        }
    }

    /// Whether the node moves one way with the counter: it adds and multiplies by invariants.
    fn follows(&self, node: Node, counter: &Counter, depth: usize) -> bool {
        match self.graph.parts(node) {
            _ if node == counter.parameter => true,
            (Op::Int(IntOp::Add | IntOp::Sub | IntOp::Mul) | Op::CheckedMul, &[a, b]) => {
                depth < DEEPEST_EXPRESSION
                    && [(a, b), (b, a)].into_iter().any(|(moving, fixed)| {
                        self.is_invariant(fixed) && self.follows(moving, counter, depth + 1)
                    })
            }
            _ => false,
        }
    }

    fn check_both_ends(&mut self, check: Node, counters: &[Counter]) -> Option<()> {
        let (op, exit) = (self.graph[check].op, self.exit_for(check).filter(|_| self.is_certain)?);
        let checked = match self.graph.parts(check) {
            (Op::Within(_), &[checked]) => checked,
            (Op::CheckedMul, _) => check,
            (Op::Guard, &[condition]) => match self.graph.parts(condition) {
                (Op::Compare(Comparison::Below), &[offset, limit]) if self.is_invariant(limit) => {
                    offset
                }
                _ => return None,
            },
            _ => return None,
        };
        let counter = counters.iter().find(|counter| self.follows(checked, counter, 0))?;
        let (limit, preheader) = (counter.limit?, self.cycle.preheader);
        if self.graph.integer_of(counter.step).is_none() {
            self.graph.check(
                preheader,
                Op::Within(Interval::new(1, i64::MAX)),
                &[counter.step],
                exit,
            );
        }
        // Before the loop's test, the counter may be one step further than after it.
        let has_passed_test = self.graph[check].block > limit.block;
        let lag =
            if has_passed_test { self.graph.integer_of(counter.step).unwrap_or(0) } else { 0 };
        let last = self.graph.int_op_with(preheader, IntOp::Add, limit.bound, limit.offset - lag);
        // A loop that makes no pass does not get as far as the check.
        let first = match lag.signum() {
            0 => counter.first,
            direction => self.graph.int_op(
                preheader,
                if direction > 0 { IntOp::Min } else { IntOp::Max },
                counter.first,
                last,
            ),
        };
        for end in [first, last] {
            self.repeat(check, &|_, node| (node == counter.parameter).then_some(end));
        }
        if op == Op::CheckedMul {
            (self.graph[check].op, self.graph[check].exit) = (Op::Int(IntOp::Mul), None);
            return None;
        }
        self.graph.prove(check);
        Some(())
    }
}
