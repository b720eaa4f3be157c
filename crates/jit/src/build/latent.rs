//! Variables that are virtual on some paths and in memory on others.
//!
//! A small matrix or a complex number that a loop assigns is undefined, or on the heap, when the loop
//! starts. Bringing each later one to the heap as well would cost an allocation in every pass.

use ottava_value::Tag;
use ottava_vm::bytecode::{self, Operand, Register};
use ottava_vm::feedback::{Detail, Tags};

use super::{Builder, Fact};
use crate::ir::{Op, Repr, Width};
use crate::kind::Kind;
use crate::reason::Reason;
use crate::runtime::Helper;

impl Builder<'_> {
    /// The nodes of a register as a `Latent` of this virtual kind.
    pub(super) fn latent_nodes(&mut self, slot: usize, kind: &Kind) -> Fact {
        let fact = self.state.slots[slot].fact.clone();
        let (flag, parts) = match fact.kind {
            Kind::Latent(..) => return fact,
            _ if fact.kind == *kind => (1, fact.nodes),
            _ => {
                self.spill(slot);
                (0, kind.parts().map(|_| self.float(0.0)).collect())
            }
        };
        Fact { kind: kind.clone(), nodes: [self.int(flag)].into_iter().chain(parts).collect() }
    }

    /// Brings the register into memory, if it is latent.
    pub(super) fn settle(&mut self, slot: usize) {
        let fact = self.state.slots[slot].fact.clone();
        let Kind::Latent(ref kind, _) = fact.kind else { return };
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
        if self.has_failed(Reason::Shape) || self.has_failed(Reason::Type) {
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
            _ => Some(self.unbox_complex(&stored)),
        }
    }
}
