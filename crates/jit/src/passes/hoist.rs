//! Moving work and checks out of loops.
//!
//! A check that is moved fails before the loop starts, and exits to its header. The interpreter then
//! runs the passes itself, so a subscript that really is out of range still fails on its own pass.

use super::control_flow::{ControlFlow, Loop};
use crate::ir::{BlockId, Comparison, ExitId, Graph, IntOp, Node, Op, Repr, Terminator};
use crate::reason::Reason;

pub fn hoist(graph: &mut Graph, flow: &ControlFlow) {
    for cycle in &flow.loops {
        let counters = counters(graph, flow, cycle);
        for &block in &cycle.blocks {
            let mut body = std::mem::take(&mut graph.blocks[block].body);
            let mut hoister =
                Hoister { graph, cycle, is_certain: flow.dominates(block, cycle.latch) };
            if !hoister.graph.blocks[block].cold {
                body.retain(|&node| {
                    !hoister.move_invariant(node) && !hoister.check_both_ends(node, &counters)
                });
            }
            graph.blocks[block].body = body;
        }
    }
}

/// A header parameter that moves steadily from `first`, and does not pass `bound + offset`.
struct Counter {
    parameter: Node,
    first: Node,
    bound: Node,
    offset: i64,
}

fn is_invariant(graph: &Graph, cycle: &Loop, node: Node) -> bool {
    graph.bits_of(node).is_some() || !cycle.contains(graph[node].block)
}

fn passed(graph: &Graph, block: BlockId) -> &[Node] {
    if let Terminator::Jump(_, arguments) = &graph.blocks[block].end { arguments } else { &[] }
}

fn counters(graph: &Graph, flow: &ControlFlow, cycle: &Loop) -> Vec<Counter> {
    // What must hold for the loop to go round again, as `low + margin <= high`.
    let conditions: Vec<_> = cycle
        .blocks
        .iter()
        .filter_map(|&block| {
            let Terminator::Branch(condition, yes, no) = graph.blocks[block].end else {
                return None;
            };
            let (Op::Compare(comparison), &[a, b]) =
                (graph[condition].op, &graph[condition].arguments[..])
            else {
                return None;
            };
            let margin = match comparison {
                Comparison::Less => 1,
                Comparison::LessEqual => 0,
                _ => return None,
            };
            let sides = [(yes, (a, margin, b)), (no, (b, 1 - margin, a))];
            sides
                .into_iter()
                .find(|&(side, _)| flow.dominates(side, cycle.latch))
                .map(|(_, holds)| holds)
        })
        .collect();

    let values = passed(graph, cycle.preheader).iter().zip(passed(graph, cycle.latch));
    let counter = |(&parameter, (&first, &next)): (&Node, (&Node, &Node))| {
        let (_, step) =
            Some(graph.split_sum(next)).filter(|&(term, step)| term == parameter && step != 0)?;
        conditions.iter().find_map(|&(low, margin, high)| {
            let (moving, bound) = if step > 0 { (low, high) } else { (high, low) };
            let (term, ahead) = graph.split_sum(moving);
            let offset = step - ahead - margin * step.signum();
            (term == parameter && is_invariant(graph, cycle, bound)).then_some(Counter {
                parameter,
                first,
                bound,
                offset,
            })
        })
    };
    graph.blocks[cycle.header].parameters.iter().zip(values).filter_map(counter).collect()
}

struct Hoister<'a> {
    graph: &'a mut Graph,
    cycle: &'a Loop,
    /// The block runs on every complete pass.
    is_certain: bool,
}

impl Hoister<'_> {
    fn is_invariant(&self, node: Node) -> bool {
        is_invariant(self.graph, self.cycle, node)
    }

    /// The exit that a guard takes once it is moved, if it is likely enough to hold there.
    fn exit_for(&self, exit: ExitId) -> Option<ExitId> {
        let is_likely = match self.graph.exits[exit as usize].reason {
            Reason::Type | Reason::Shape => true,
            Reason::Bounds | Reason::Integer | Reason::Sign | Reason::Domain | Reason::Hoisted => {
                self.is_certain
            }
            _ => false,
        };
        self.graph.blocks[self.cycle.header].hoisting_exit.filter(|_| is_likely)
    }

    fn moved_guard(&self, op: Op) -> Option<Op> {
        Some(match op {
            Op::Guard(exit) => Op::Guard(self.exit_for(exit)?),
            Op::Within(interval, exit) => Op::Within(interval, self.exit_for(exit)?),
            Op::CheckedMul(exit) => Op::CheckedMul(self.exit_for(exit)?),
            _ => return None,
        })
    }

    fn move_invariant(&mut self, node: Node) -> bool {
        let instruction = &self.graph[node];
        if !instruction.arguments.iter().all(|&argument| self.is_invariant(argument)) {
            return false;
        }
        let moved = match instruction.op {
            Op::Int(IntOp::Div | IntOp::Rem | IntOp::UnsignedDiv | IntOp::UnsignedRem) => self
                .graph
                .integer_of(instruction.arguments[1])
                .filter(|&divisor| divisor > 0)
                .map(|_| instruction.op),
            Op::Math(_) => self.is_certain.then_some(instruction.op),
            op if op.is_pure() => Some(op),
            op => self.moved_guard(op),
        };
        let Some(op) = moved else { return false };
        (self.graph[node].op, self.graph[node].block) = (op, self.cycle.preheader);
        self.graph.blocks[self.cycle.preheader].body.push(node);
        true
    }

    /// Whether the node is the counter, plus or minus things that do not change.
    fn follows(&self, node: Node, counter: &Counter) -> bool {
        node == counter.parameter
            || matches!((self.graph[node].op, &self.graph[node].arguments[..]), (Op::Int(IntOp::Add | IntOp::Sub), &[a, b])
                if self.is_invariant(b) && self.follows(a, counter) || self.is_invariant(a) && self.follows(b, counter))
    }

    /// The node's value, computed before the loop, for one value of the counter.
    fn value_at(&mut self, node: Node, counter: &Counter, value: Node) -> Node {
        if node == counter.parameter || self.is_invariant(node) {
            return if node == counter.parameter { value } else { node };
        }
        let arguments = self.graph[node].arguments.clone();
        let arguments: Vec<_> =
            arguments.into_iter().map(|argument| self.value_at(argument, counter, value)).collect();
        self.graph.append(self.cycle.preheader, self.graph[node].op, Repr::Int, &arguments)
    }

    /// A range check on something that follows a counter holds throughout if it holds at both ends.
    fn check_both_ends(&mut self, guard: Node, counters: &[Counter]) -> bool {
        let (Some(op), &[condition]) =
            (self.moved_guard(self.graph[guard].op), &self.graph[guard].arguments[..])
        else {
            return false;
        };
        let checked = match (op, self.graph[condition].op, &self.graph[condition].arguments[..]) {
            (Op::Within(..), ..) => condition,
            (_, Op::Compare(Comparison::Below), &[offset, limit]) if self.is_invariant(limit) => {
                offset
            }
            _ => return false,
        };
        let Some(counter) = counters.iter().find(|counter| self.follows(checked, counter)) else {
            return false;
        };
        let offset = self.graph.constant(Repr::Int, counter.offset);
        let last = self.graph.append(
            self.cycle.preheader,
            Op::Int(IntOp::Add),
            Repr::Int,
            &[counter.bound, offset],
        );
        for end in [counter.first, last] {
            let condition = self.value_at(condition, counter, end);
            self.graph.append(self.cycle.preheader, op, Repr::Int, &[condition]);
        }
        true
    }
}
