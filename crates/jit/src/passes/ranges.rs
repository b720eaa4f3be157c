//! The interval in which each integer lies, and the checks that this makes needless.
//!
//! A guard or a branch narrows what is known in the blocks that it dominates. A loop's parameters
//! start from their first values, are widened until the back edge stays within them, and are then
//! tightened to what the back edge really passes.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{ControlFlow, Replacements};
use crate::ir::{BlockId, Comparison, Graph, IntOp, Interval, Node, Op, Repr, Terminator};

impl Interval {
    /// Anything, if the exact bounds do not fit, since the operation then wraps.
    fn covering(values: impl IntoIterator<Item = i128> + Clone) -> Self {
        let ends = [values.clone().into_iter().min(), values.into_iter().max()];
        match ends.map(|end| end.and_then(|end| i64::try_from(end).ok())) {
            [Some(low), Some(high)] => Self::new(low, high),
            _ => Self::ANY,
        }
    }

    fn ends(self) -> [i128; 2] {
        [self.low.into(), self.high.into()]
    }

    fn combine(self, other: Self, op: impl Fn(i128, i128) -> i128) -> Self {
        let ([a, b], [c, d]) = (self.ends(), other.ends());
        Self::covering([op(a, c), op(a, d), op(b, c), op(b, d)])
    }

    fn shifted(self, amount: i128) -> Self {
        Self::covering(self.ends().map(|end| end + amount))
    }

    fn union(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// Code in which the two cannot both hold is never reached, so any answer serves there.
    fn meet(self, other: Self) -> Self {
        let met = Self::new(self.low.max(other.low), self.high.min(other.high));
        if met.low <= met.high { met } else { self }
    }
}

struct Analysis<'a> {
    graph: &'a mut Graph,
    flow: &'a ControlFlow,
    block: BlockId,
    intervals: Vec<Interval>,
    narrowed: Vec<SmallVec<[(BlockId, Interval); 1]>>,
    /// What forward edges have passed to each parameter in this round.
    passed: FxHashMap<Node, Interval>,
    /// What back edges are assumed to pass.
    assumed: FxHashMap<Node, Interval>,
    /// What they have passed in this round.
    returned: FxHashMap<Node, Interval>,
    dividends: FxHashMap<Node, Interval>,
    is_stable: bool,
}

/// Returns the interval of the dividend of each division.
pub fn simplify(graph: &mut Graph, flow: &ControlFlow) -> FxHashMap<Node, Interval> {
    let mut analysis = Analysis {
        intervals: vec![Interval::ANY; graph.instructions.len()],
        narrowed: vec![SmallVec::new(); graph.instructions.len()],
        graph,
        flow,
        block: 0,
        passed: FxHashMap::default(),
        assumed: FxHashMap::default(),
        returned: FxHashMap::default(),
        dividends: FxHashMap::default(),
        is_stable: flow.loops.is_empty(),
    };
    while !std::mem::replace(&mut analysis.is_stable, true) {
        analysis.run(None);
    }
    analysis.assumed = std::mem::take(&mut analysis.returned);
    let mut replacements = Replacements::default();
    analysis.run(Some(&mut replacements));
    replacements.apply(analysis.graph);
    analysis.dividends
}

impl Analysis<'_> {
    fn run(&mut self, mut replacements: Option<&mut Replacements>) {
        self.narrowed.iter_mut().for_each(SmallVec::clear);
        self.passed.clear();
        for block in 0..self.graph.blocks.len() {
            self.block = block;
            self.enter_block();
            let mut body = std::mem::take(&mut self.graph.blocks[block].body);
            body.retain(|&node| {
                self.intervals[node.0 as usize] = self.compute(node).meet(self.graph[node].bounds);
                let (op, first) =
                    (self.graph[node].op, self.graph[node].arguments.first().copied());
                let is_kept = replacements
                    .as_mut()
                    .is_none_or(|replacements| self.rewrite(node, replacements));
                first.into_iter().for_each(|first| self.learn(op, first));
                is_kept
            });
            self.graph.blocks[block].body = body;
            self.leave_block();
        }
    }

    fn enter_block(&mut self) {
        for &parameter in &self.graph.blocks[self.block].parameters {
            let incoming =
                self.passed.get(&parameter).into_iter().chain(self.assumed.get(&parameter));
            let interval = incoming.copied().reduce(Interval::union).unwrap_or(Interval::ANY);
            self.intervals[parameter.0 as usize] = self.graph[parameter].bounds.meet(interval);
        }
        if let [only] = self.flow.predecessors[self.block][..]
            && let Terminator::Branch(condition, yes, _) = self.graph.blocks[only].end
        {
            self.assume(condition, yes == self.block);
        }
    }

    fn leave_block(&mut self) {
        let Terminator::Jump(target, arguments) = &self.graph.blocks[self.block].end else {
            return;
        };
        for (&parameter, &argument) in self.graph.blocks[*target].parameters.iter().zip(arguments) {
            let bounds = self.graph[parameter].bounds;
            let (value, known) =
                (bounds.meet(self.interval(argument)), self.intervals[parameter.0 as usize]);
            if *target > self.block {
                self.passed
                    .entry(parameter)
                    .and_modify(|passed| *passed = passed.union(value))
                    .or_insert(value);
                continue;
            }
            self.returned.insert(parameter, value);
            if !value.is_within(known) {
                let floor = if value.low >= 0 { bounds.low.max(0) } else { bounds.low };
                let low = if value.low < known.low { floor } else { known.low };
                let high = if value.high > known.high { bounds.high } else { known.high };
                self.assumed.insert(parameter, Interval::new(low, high));
                self.is_stable = false;
            }
        }
    }

    fn own_interval(&self, node: Node) -> Interval {
        if let Some(constant) = self.graph.integer_of(node) {
            return Interval::new(constant, constant);
        }
        let applicable = self.narrowed[node.0 as usize].iter();
        let applicable = applicable.filter(|(block, _)| self.flow.dominates(*block, self.block));
        applicable
            .fold(self.intervals[node.0 as usize], |known, (_, narrower)| known.meet(*narrower))
    }

    fn interval(&self, node: Node) -> Interval {
        match self.graph.split_sum(node) {
            (_, 0) => self.own_interval(node),
            (term, constant) => {
                self.own_interval(node).meet(self.own_interval(term).shifted(constant.into()))
            }
        }
    }

    fn narrow(&mut self, node: Node, interval: Interval) {
        let (term, constant) = self.graph.split_sum(node);
        let before = self.interval(node);
        let known = before.meet(interval);
        if known == before || self.graph.bits_of(node).is_some() {
            return;
        }
        self.narrowed[node.0 as usize].push((self.block, known));
        if constant != 0 {
            self.narrowed[term.0 as usize].push((self.block, known.shifted(-i128::from(constant))));
        }
    }

    /// Records that `a + margin <= b`.
    fn order(&mut self, a: Node, margin: i64, b: Node) {
        let (low, high) = (
            self.interval(a).low.saturating_add(margin),
            self.interval(b).high.saturating_sub(margin),
        );
        self.narrow(a, Interval::new(i64::MIN, high));
        self.narrow(b, Interval::new(low, i64::MAX));
    }

    fn assume(&mut self, condition: Node, holds: bool) {
        let (Op::Compare(comparison), &[a, b]) =
            (self.graph[condition].op, &self.graph[condition].arguments[..])
        else {
            return;
        };
        match (comparison, holds) {
            _ if self.graph[a].repr != Repr::Int => {}
            (Comparison::Less, true) => self.order(a, 1, b),
            (Comparison::Less, false) => self.order(b, 0, a),
            (Comparison::LessEqual, true) => self.order(a, 0, b),
            (Comparison::LessEqual, false) => self.order(b, 1, a),
            (Comparison::Equal, true) | (Comparison::NotEqual, false) => {
                self.narrow(a, self.interval(b))
            }
            (Comparison::Equal, false) | (Comparison::NotEqual, true) => {
                if self.graph.integer_of(b) == Some(self.interval(a).low) {
                    self.order(b, 1, a);
                }
            }
            (Comparison::Below, true) if self.interval(b).low >= 0 => {
                self.narrow(a, Interval::new(0, i64::MAX));
                self.order(a, 1, b);
            }
            (Comparison::Below, _) => {}
        }
    }

    fn learn(&mut self, op: Op, argument: Node) {
        match op {
            Op::Guard => self.assume(argument, true),
            Op::Within(interval) => self.narrow(argument, interval),
            _ => {}
        }
    }

    fn compute(&self, node: Node) -> Interval {
        let instruction = &self.graph[node];
        let argument = |position: usize| self.interval(instruction.arguments[position]);
        match instruction.op {
            Op::CheckedMul if instruction.arguments[0] == instruction.arguments[1] => {
                of_operation(IntOp::Mul, argument(0), argument(0)).meet(Interval::new(0, i64::MAX))
            }
            Op::Int(op) => of_operation(op, argument(0), argument(1)),
            Op::CheckedMul => of_operation(IntOp::Mul, argument(0), argument(1)),
            Op::Compare(comparison) if self.graph[instruction.arguments[0]].repr == Repr::Int => {
                decide(comparison, argument(0), argument(1))
                    .map_or(Interval::TRUTH, |truth| Interval::new(truth.into(), truth.into()))
            }
            Op::Compare(_) => Interval::TRUTH,
            Op::Select if instruction.repr == Repr::Int => argument(1).union(argument(2)),
            _ => Interval::ANY,
        }
    }

    /// Returns whether the node is still needed. What it becomes is right wherever it is used,
    /// because its uses are dominated by all that is known here.
    fn rewrite(&mut self, node: Node, replacements: &mut Replacements) -> bool {
        let arguments = self.graph[node].arguments.clone();
        let known: SmallVec<[Interval; 3]> =
            arguments.iter().map(|&argument| self.interval(argument)).collect();
        let equal = match self.graph[node].op {
            Op::Guard if known[0].low >= 1 => None,
            Op::Within(needed) if known[0].is_within(needed) => None,
            Op::Within(needed) => {
                let low = if known[0].low >= needed.low { i64::MIN } else { needed.low };
                let high = if known[0].high <= needed.high { i64::MAX } else { needed.high };
                self.graph[node].op = Op::Within(Interval::new(low, high));
                return true;
            }
            Op::CheckedMul if of_operation(IntOp::Mul, known[0], known[1]) != Interval::ANY => {
                (self.graph[node].op, self.graph[node].exit) = (Op::Int(IntOp::Mul), None);
                return true;
            }
            Op::Int(IntOp::Rem | IntOp::UnsignedRem)
                if known[0].low >= 0 && known[0].high < known[1].low =>
            {
                Some(arguments[0])
            }
            Op::Int(op) if op.is_division() => {
                self.dividends.insert(node, known[0]);
                self.graph[node].op = Op::Int(match op {
                    IntOp::Div if known[0].low >= 0 => IntOp::UnsignedDiv,
                    IntOp::Rem if known[0].low >= 0 => IntOp::UnsignedRem,
                    _ => op,
                });
                return true;
            }
            Op::Int(op @ (IntOp::Min | IntOp::Max))
                if known[0].high <= known[1].low || known[1].high <= known[0].low =>
            {
                Some(arguments[usize::from((known[0].high <= known[1].low) != (op == IntOp::Min))])
            }
            Op::Int(IntOp::And) if is_mask_of(known[1], known[0]) => Some(arguments[0]),
            Op::Select if known[0].low == known[0].high => {
                Some(arguments[if known[0].low == 0 { 2 } else { 1 }])
            }
            Op::Compare(_) => match self.intervals[node.0 as usize] {
                Interval { low, high } if low == high => Some(self.graph.int(low)),
                _ => return true,
            },
            _ => return true,
        };
        match equal {
            Some(equal) => replacements.insert(node, equal),
            None => self.graph.prove(node),
        }
        false
    }
}

/// Whether `mask` is a constant that keeps every bit of `value`.
fn is_mask_of(mask: Interval, value: Interval) -> bool {
    mask.low == mask.high
        && mask.low & mask.low.wrapping_add(1) == 0
        && value.is_within(Interval::new(0, mask.low))
}

fn decide(comparison: Comparison, a: Interval, b: Interval) -> Option<bool> {
    let either = |holds: bool, fails: bool| (holds || fails).then_some(holds);
    let (are_apart, are_same) = (a.high < b.low || b.high < a.low, a == b && a.low == a.high);
    match comparison {
        Comparison::Less => either(a.high < b.low, a.low >= b.high),
        Comparison::LessEqual => either(a.high <= b.low, a.low > b.high),
        Comparison::Equal => either(are_same, are_apart),
        Comparison::NotEqual => either(are_apart, are_same),
        Comparison::Below => either(a.low >= 0 && a.high < b.low, false),
    }
}

fn of_operation(op: IntOp, a: Interval, b: Interval) -> Interval {
    let are_natural = a.low >= 0 && b.low >= 0;
    match op {
        IntOp::Add => a.combine(b, |a, b| a + b),
        IntOp::Sub => a.combine(b, |a, b| a - b),
        IntOp::Mul => a.combine(b, |a, b| a * b),
        IntOp::Min => a.combine(b, i128::min),
        IntOp::Max => a.combine(b, i128::max),
        IntOp::Div if b.low > 0 => a.combine(b, i128::div_euclid),
        IntOp::UnsignedDiv if a.low >= 0 && b.low > 0 => a.combine(b, i128::div_euclid),
        IntOp::Rem | IntOp::UnsignedRem if b.low > 0 => {
            Interval::new(0, if a.low >= 0 { a.high.min(b.high - 1) } else { b.high - 1 })
        }
        IntOp::And if a.low >= 0 || b.low >= 0 => {
            let limits = [a, b].into_iter().filter(|side| side.low >= 0).map(|side| side.high);
            Interval::new(0, limits.min().unwrap_or(i64::MAX))
        }
        IntOp::Or | IntOp::Xor if are_natural => {
            let low = if op == IntOp::Or { a.low.max(b.low) } else { 0 };
            Interval::new(
                low,
                (u64::MAX.checked_shr((a.high | b.high).leading_zeros()).unwrap_or(0)) as i64,
            )
        }
        IntOp::ShiftLeft if are_natural && b.high < 64 => a.combine(b, |a, b| a << b),
        IntOp::ShiftRight if are_natural && b.high < 64 => a.combine(b, |a, b| a >> b),
        _ => Interval::ANY,
    }
}
