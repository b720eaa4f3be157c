//! Variables that are in machine registers on some paths and in memory on others.
//!
//! A variable that a loop assigns is undefined, or in memory, when the loop starts. Bringing each later
//! value to memory as well would cost every pass a store, and for a small matrix an allocation.

use ottava_value::{Tag, memory};
use ottava_vm::bytecode::{self, Operand, Register};
use ottava_vm::feedback::{Detail, Tags};

use smallvec::SmallVec;

use super::{Builder, Fact};
use crate::ir::{Interval, Node, Op, Repr, Width};
use crate::kind::Kind;
use crate::reason::Reason;
use crate::runtime::Helper;

impl Builder<'_> {
    /// The nodes of a register as a `Latent` of this kind.
    pub(super) fn latent_nodes(&mut self, slot: usize, kind: &Kind) -> SmallVec<[Node; 2]> {
        let fact = self.state.slots[slot].fact.clone();
        let (flag, parts) = match fact.kind {
            Kind::Latent(own, _) => {
                (fact.nodes[0], self.widened_nodes(Fact::new(*own, &fact.nodes[1..]), kind))
            }
            _ if fact.kind.join(kind) == *kind => (self.int(1), self.widened_nodes(fact, kind)),
            _ => {
                self.spill(slot);
                (self.int(0), kind.parts().map(|(repr, _)| self.graph.constant(repr, 0)).collect())
            }
        };
        [flag].into_iter().chain(parts).collect()
    }

    /// Brings the register into memory, if it is latent.
    pub(super) fn settle(&mut self, slot: usize) {
        let fact = self.state.slots[slot].fact.clone();
        let Kind::Latent(ref kind, _) = fact.kind else { return };
        if let Kind::Scalar(..) = **kind {
            let (place, tags) = (self.place_of(slot), fact.kind.tags());
            let (held, stored) = (
                self.plain_words(&Fact::new((**kind).clone(), &fact.nodes[1..])),
                self.load_dynamic(place, tags),
            );
            for (part, offset) in [memory::TAG, memory::PAYLOAD].into_iter().enumerate() {
                let word = self.select(fact.nodes[0], held[part], stored.nodes[part]);
                self.store(Width::WORD, place.plus(offset), word);
            }
            return self.set_slot(slot, Fact::without_nodes(Kind::Stored(tags)));
        }
        let scratch = self.scratch_place(super::calls::MOST_ARGUMENTS);
        for (&node, index) in fact.nodes.iter().zip(0..) {
            let width = if self.is_int(node) { Width::WORD } else { Width::Double };
            self.store(width, scratch.plus(8 * index), node);
        }
        let (register, words) =
            (self.place_address(self.place_of(slot)), self.place_address(scratch));
        let kind = self.keep((**kind).clone());
        self.call(Helper::Settle, &[register, words, kind]);
        self.set_slot(slot, Fact::without_nodes(Kind::Stored(fact.kind.tags())));
    }

    /// Releases what a latent register has in memory.
    pub(super) fn release_latent(&mut self, slot: usize) {
        let Fact { kind: Kind::Latent(_, tags), nodes } = self.state.slots[slot].fact.clone()
        else {
            return;
        };
        if !tags.is_within(Tags::UNCOUNTED) {
            let (stored, nothing) =
                (self.load_dynamic(self.place_of(slot), tags), self.int(Tag::Undefined as i64));
            let tag = self.select(nodes[0], nothing, stored.node());
            self.emit(Op::Release, Repr::Int, &[tag, stored.nodes[1]]);
        }
        self.set_slot(slot, Fact::undefined());
    }

    /// Makes each latent operand virtual, or else stored.
    pub(super) fn resolve_operands(&mut self, op: &bytecode::Op) {
        op.for_each_operand(|operand| {
            operand.register().into_iter().for_each(|register| self.resolve(register))
        });
    }

    pub(super) fn resolve(&mut self, register: Register) {
        if !self.reachable {
            return;
        }
        let slot = self.slot_of(register);
        let Fact { kind: Kind::Latent(kind, tags), nodes } = self.fact(register).clone() else {
            return;
        };
        if [Reason::Shape, Reason::Type, Reason::Integer]
            .into_iter()
            .any(|reason| self.has_failed(reason))
        {
            return self.settle(slot);
        }
        let (is_stored, block) = (self.not(nodes[0]), self.state.block);
        let loaded = self.fork(is_stored).and_then(|state| {
            self.graph.blocks[state.block].cold |= state.block != block;
            self.aside(state, |builder| {
                builder.set_slot(slot, Fact::without_nodes(Kind::Stored(tags)));
                match builder.load_virtual(register, &kind) {
                    Some(fact) => builder.write(register, fact),
                    None => builder.leave(Reason::Type),
                }
            })
        });
        self.set_slot(slot, Fact::new(*kind, &nodes[1..]));
        self.merge(loaded.into_iter().collect());
    }

    fn load_virtual(&mut self, register: Register, kind: &Kind) -> Option<Fact> {
        if self.fact(register).kind.tags() & kind.tags() == Tags::NONE {
            return None;
        }
        let stored = self.peek_any(Operand::kept(register), kind.tags())?;
        match *kind {
            Kind::Small(rows, columns) => {
                Some(self.matrix_of(&stored, Detail::Shape(rows, columns))?.into_fact())
            }
            Kind::INTEGER => {
                Some(Fact::new(Kind::INTEGER, &[self.narrowed(stored.node(), Interval::EXACT)]))
            }
            Kind::Complex => Some(self.unbox_complex(&stored)),
            _ => Some(stored),
        }
    }
}
