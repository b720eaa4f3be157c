//! Deciding which doubles to compute as integers.
//!
//! Constants, counters and sums of integers are narrow from the start. Other doubles are narrowed
//! on demand: each conversion that a pass had to emit is traced back to the loads, products and
//! arguments that it came from, and the next pass narrows those where they arise.

use std::rc::Rc;

use ottava_vm::bytecode::{Pc, Register};
use ottava_vm::feedback::{Observation, exact_integer};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Builder, Fact};
use crate::ir::{FloatOp, Interval, Node, Nodes, Op};
use crate::kind::Kind;
use crate::reason::Reason;

/// Each is traced on its own, which must not take quadratic time.
const MOST_WISHES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Origin {
    /// An operation of the function at this address.
    Operation(usize, Pc),
    Entry(Register),
}

impl Builder<'_> {
    fn origin(&self) -> Origin {
        Origin::Operation(Rc::as_ptr(&self.scope().call.function).addr(), self.pc())
    }

    /// Whether the result of the current operation should be an integer.
    pub(super) fn wants_integer(&self) -> bool {
        self.memory.wanted_integers.contains(&self.origin()) && !self.has_failed(Reason::Integer)
    }

    /// Notes that the current operation could give `node` as an integer, if that were wanted.
    pub(super) fn offer_integer(&mut self, node: Node) -> Node {
        if !self.has_failed(Reason::Integer) && self.graph.bits_of(node).is_none() {
            self.origins.insert(node, self.origin());
        }
        node
    }

    /// A double, from a place where the interpreter has seen these values.
    pub(super) fn narrowed_if_wanted(&mut self, node: Node, seen: &Observation) -> Node {
        match seen.fractional() {
            true => node,
            false if self.wants_integer() => self.as_integer(node, seen),
            false => self.offer_integer(node),
        }
    }

    /// Exits unless the number is an integer like those that have been seen.
    pub(super) fn as_integer(&mut self, node: Node, seen: &Observation) -> Node {
        let interval = match (seen.large(), seen.negative()) {
            (true, _) => Interval::LONG,
            (_, true) => Interval::SHORT,
            _ => Interval::NATURAL,
        };
        self.narrowed(node, interval)
    }

    /// Exits unless the number is an exact integer, and perhaps unless it lies in `likely`.
    pub(super) fn narrowed(&mut self, node: Node, likely: Interval) -> Node {
        if let Some(integer) =
            if self.is_int(node) { Some(node) } else { self.graph.integer_in(node) }
        {
            return integer;
        }
        self.converted.push(node);
        let (interval, reason) = match likely {
            _ if likely == Interval::EXACT || self.has_failed(Reason::Width) => {
                (Interval::EXACT, Reason::Integer)
            }
            _ if likely == Interval::LONG || self.has_failed(Reason::Magnitude) => {
                (Interval::LONG, Reason::Width)
            }
            _ => (likely, Reason::Magnitude),
        };
        let exit = self.exit(reason);
        let integer = self.check(Op::Narrow(interval), &[node], exit);
        self.stress();
        integer
    }

    pub(super) fn double(&self, node: Node) -> Fact {
        Fact::new(if self.is_int(node) { Kind::INTEGER } else { Kind::FLOAT }, &[node])
    }

    /// The current operation would be quicker on this as an integer.
    pub(super) fn wish(&mut self, node: Node) {
        if !self.is_int(node) && self.gives_integers() {
            self.wished.push(node);
        }
    }

    /// The origins that the doubles come from, and whether narrowing those would narrow them all.
    fn trace(&self, incoming: &FxHashMap<Node, Nodes>, mut work: Vec<Node>) -> (Vec<Origin>, bool) {
        let (mut visited, mut origins, mut is_complete) = (FxHashSet::default(), Vec::new(), true);
        while let Some(node) = work.pop() {
            if self.is_int(node) || !visited.insert(node) {
                continue;
            }
            let origin = self.origins.get(&node);
            origins.extend(origin);
            match self.graph.parts(node) {
                (Op::Parameter, _) if let Some(passed) = incoming.get(&node) => work.extend(passed),

                (Op::Float(FloatOp::Floor), &[quotient])
                    if let (Op::Float(FloatOp::Div), parts) = self.graph.parts(quotient) =>
                {
                    work.extend(parts);
                }
                (
                    Op::Float(
                        FloatOp::Add | FloatOp::Sub | FloatOp::Min | FloatOp::Max | FloatOp::Abs,
                    ),
                    arguments,
                ) => work.extend(arguments),
                (Op::Float(FloatOp::Mul | FloatOp::Div | FloatOp::Negate), arguments)
                    if origin.is_some() =>
                {
                    work.extend(arguments)
                }
                (Op::IntToFloat, _) => {}
                _ => {
                    is_complete &= origin.is_some()
                        || self.graph.float_of(node).and_then(exact_integer).is_some()
                }
            }
        }
        (origins, is_complete)
    }

    /// Tells the next pass what more to narrow.
    pub(super) fn learn_wanted_integers(&mut self) {
        let incoming = self.graph.incoming();
        let converted = std::mem::take(&mut self.converted);
        let (mut wanted, _) = self.trace(&incoming, converted);
        let wishes =
            self.wished.iter().take(MOST_WISHES).map(|&node| self.trace(&incoming, vec![node]));
        wanted.extend(
            wishes.filter(|&(_, is_complete)| is_complete).flat_map(|(origins, _)| origins),
        );
        self.memory.wanted_integers.extend(wanted);
    }
}
