//! The last pass: it gives counted loops the ending that compiles to an add, a compare and a branch.
//!
//! Each counter is advanced just before the test, and nothing after that uses its old value, so the
//! two share a machine register. A loop of cheap passes runs in strips, and polls only between them.
//! The blocks that this adds break the usual numbering.

use super::Replacements;
use super::control_flow::{ControlFlow, Loop};
use super::counters::{Counter, counters};
use crate::ir::{
    BlockId, Comparison, ExitId, Graph, IntOp, Interval, Node, Nodes, Op, Repr, Terminator,
};

/// At a microsecond a pass, Ctrl-C is still seen within a few milliseconds.
const PASSES_IN_A_STRIP: i64 = 4096;

pub fn finish(graph: &mut Graph, flow: &ControlFlow) {
    for block in 0..graph.blocks.len() {
        let is_exit = matches!(graph.blocks[block].end, Terminator::Exit(_));
        let place = if is_exit { flow.dominators[block] } else { block };
        let around = flow.loops.iter().rev().filter(|cycle| cycle.contains(place));
        graph.blocks[block].loops = around.map(|cycle| cycle.preheader).collect();
    }
    let endings: Vec<_> =
        flow.innermost_loops().filter_map(|it| Ending::of(graph, flow, it)).collect();
    for ending in &endings {
        ending.advance_late(graph, flow);
    }
    for ending in &endings {
        ending.poll_seldom(graph);
    }
}

struct Ending<'a> {
    cycle: &'a Loop,
    /// The block that ends with the test, and where it goes when the loop is over.
    test: BlockId,
    finished: BlockId,
    counters: Vec<Counter>,
    /// The counter that is tested.
    tested: usize,
}

impl<'a> Ending<'a> {
    fn of(graph: &Graph, flow: &ControlFlow, cycle: &'a Loop) -> Option<Self> {
        let &[test] = &flow.predecessors[cycle.latch][..] else { return None };
        let Terminator::Branch(condition, again, finished) = graph.blocks[test].end else {
            return None;
        };
        let counters = counters(graph, flow, cycle);
        let tested = counters.iter().position(|counter| {
            counter.limit.is_some_and(|limit| limit.block == test && limit.offset == 0)
                && graph[condition].op == Op::Compare(Comparison::LessEqual)
                && graph[condition].arguments.contains(&counter.next)
        })?;
        (again == cycle.latch).then_some(Self { cycle, test, finished, counters, tested })
    }

    /// The poll that ends a pass, if the passes are cheap.
    fn poll(&self, graph: &Graph) -> Option<Node> {
        let is_cheap = |node: Node| match graph[node].op {
            Op::Call(helper) => helper.is_unseen(),
            op => !matches!(op, Op::CallUnit(_) | Op::Unshare(_) | Op::Release),
        };
        let mut body = graph.blocks[self.test].body.iter().rev();
        let last = *body.find(|&&node| !graph[node].op.is_pure())?;
        let latch = &graph.blocks[self.cycle.latch].body;
        (graph[last].op == Op::Poll
            && self.cycle.nodes(graph).all(is_cheap)
            && latch.iter().all(|&node| graph[node].exit.is_none()))
        .then_some(last)
    }

    fn advance_late(&self, graph: &mut Graph, flow: &ControlFlow) {
        let Terminator::Branch(condition, ..) = graph.blocks[self.test].end else { return };
        let mut compared = graph[condition].arguments.clone();
        let poll = self.poll(graph);
        for counter in &self.counters {
            let Counter { parameter, step, next: early, .. } = *counter;
            let next = graph.append(self.test, Op::Int(IntOp::Add), Repr::Int, &[parameter, step]);
            let passed = graph.blocks[self.cycle.latch].end.nodes_mut().iter_mut();
            passed.chain(&mut compared).filter(|it| **it == early).for_each(|it| *it = next);

            // As a sum it would be folded into the sum that gave `next`, which keeps the old value alive.
            let last = graph.create(self.finished, Op::Int(IntOp::Sub), Repr::Int, &[next, step]);
            for block in (0..graph.blocks.len()).filter(|&it| flow.dominates(self.finished, it)) {
                replace_in_block(graph, block, parameter, last);
            }
            graph.blocks[self.finished].body.insert(0, last);
            // A snapshot works out a sum with a constant for itself, so the node needs no code.
            if let (Some(poll), Some(step)) = (poll, graph.integer_of(step)) {
                let back = graph.int(-step);
                let old = graph.create(self.test, Op::Int(IntOp::Add), Repr::Int, &[next, back]);
                graph[poll].exit =
                    graph[poll].exit.map(|exit| replace_in_exit(graph, exit, parameter, old));
            }
        }
        let test = graph.append(self.test, graph[condition].op, Repr::Int, &compared);
        graph.blocks[self.test].end.nodes_mut()[0] = test;
        if let Some(poll) = poll {
            graph.blocks[self.test].body.retain(|&node| node != poll);
            graph.blocks[self.test].body.push(poll);
        }
    }

    fn poll_seldom(&self, graph: &mut Graph) {
        let (Some(poll), Terminator::Branch(condition, ..)) =
            (self.poll(graph), &graph.blocks[self.test].end)
        else {
            return;
        };
        let (condition, Counter { parameter, step, .. }) = (*condition, self.counters[self.tested]);
        let Loop { header, preheader, latch, .. } = *self.cycle;
        let is_rising = graph.integer_of(step).is_none_or(|step| step > 0);
        let (mut compared, bound_at) = (graph[condition].arguments.clone(), usize::from(is_rising));
        let (bound, next) = (compared[bound_at], compared[1 - bound_at]);
        let first = self.cycle.first_value(graph, parameter).expect("a counter is a parameter");
        graph.blocks[self.test].body.pop();
        let [from, to] = if is_rising { [first, bound] } else { [bound, first] };
        if graph[to].bounds.high.saturating_sub(graph[from].bounds.low) <= PASSES_IN_A_STRIP {
            return;
        }

        let end_of_strip = |graph: &mut Graph, block: BlockId, start: Node| {
            let (length, op) = match graph.integer_of(step) {
                Some(step) => (
                    step.saturating_mul(PASSES_IN_A_STRIP).clamp(-1 << 60, 1 << 60),
                    if is_rising { IntOp::Min } else { IntOp::Max },
                ),
                None => (64 * PASSES_IN_A_STRIP, IntOp::Min),
            };
            // Folded into the sum that gave `start`, it would keep the counter's old value alive.
            let length = graph.int(length);
            let far = match graph.bits_of(start) {
                Some(_) => graph.int_op(block, IntOp::Add, start, length),
                None => graph.append(block, Op::Int(IntOp::Add), Repr::Int, &[start, length]),
            };
            graph.int_op(block, op, far, bound)
        };
        let first_end = end_of_strip(graph, preheader, first);
        graph.pass(preheader, first_end);
        let end = graph.add_parameter(header, Repr::Int, Interval::ANY);

        let [strip_over, between] = [false, true].map(|cold| graph.new_block(cold));
        for (block, like) in [(strip_over, self.finished), (between, latch)] {
            graph.blocks[block].loops = graph.blocks[like].loops.clone();
        }
        compared[bound_at] = end;
        let is_in_strip = graph.append(self.test, graph[condition].op, Repr::Int, &compared);
        graph.blocks[self.test].end = Terminator::Branch(is_in_strip, latch, strip_over);
        graph.blocks[strip_over].end = Terminator::Branch(condition, between, self.finished);
        graph[poll].block = between;
        graph.blocks[between].body.push(poll);
        // Were the latch shared, it would be laid out after the code that follows the loop.
        copy_block(graph, latch, between);
        let later_end = end_of_strip(graph, between, next);
        graph.pass(latch, end);
        graph.pass(between, later_end);
    }
}

/// Appends the work and the jump of a block that has no exits.
fn copy_block(graph: &mut Graph, from: BlockId, to: BlockId) {
    let mut copies = Replacements::default();
    for node in graph.blocks[from].body.clone() {
        let arguments: Nodes = graph[node].arguments.iter().map(|&it| copies.resolve(it)).collect();
        copies.insert(node, graph.append(to, graph[node].op, graph[node].repr, &arguments));
    }
    let passed = graph.passed(from).iter().map(|&it| copies.resolve(it)).collect();
    graph.blocks[to].end = Terminator::Jump(graph.successors(from)[0], passed);
}

fn replace_in_block(graph: &mut Graph, block: BlockId, old: Node, new: Node) {
    let swap =
        |nodes: &mut [Node]| nodes.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
    for position in 0..graph.blocks[block].body.len() {
        let node = graph.blocks[block].body[position];
        swap(&mut graph[node].arguments);
        graph[node].exit = graph[node].exit.map(|exit| replace_in_exit(graph, exit, old, new));
    }
    swap(graph.blocks[block].end.nodes_mut());
    if let Terminator::Exit(exit) = graph.blocks[block].end {
        graph.blocks[block].end = Terminator::Exit(replace_in_exit(graph, exit, old, new));
    }
}

/// Exits elsewhere may share the snapshot, so it is copied.
fn replace_in_exit(graph: &mut Graph, exit: ExitId, old: Node, new: Node) -> ExitId {
    if !graph.saved_by(exit).contains(&old) {
        return exit;
    }
    let mut copy = graph.exits[exit as usize].clone();
    let mut snapshot = graph.snapshots[copy.snapshot].clone();
    snapshot.nodes.iter_mut().filter(|it| **it == old).for_each(|it| *it = new);
    copy.snapshot = graph.snapshots.len();
    graph.snapshots.push(snapshot);
    graph.exits.push(copy);
    graph.exits.len() as ExitId - 1
}
