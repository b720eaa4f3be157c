//! Where control flow meets: after branches, and at the headers of loops.

use ottava_value::Tag;
use ottava_vm::bytecode::Pc;
use ottava_vm::feedback::Tags;

use smallvec::{SmallVec, smallvec};

use super::{Builder, Fact, Slot, State};
use crate::ir::{Node, Terminator};
use crate::kind::{Hold, Kind, Reference};
use crate::reason::Reason;

/// What a loop's header takes one register to be.
#[derive(Clone, PartialEq)]
pub struct Assumed {
    kind: Kind,
    in_memory: bool,
    /// It needs block parameters.
    varies: bool,
    /// It has had several virtual kinds, and so cannot be latent.
    is_mixed: bool,
}

impl Assumed {
    fn of(slot: &Slot, varies: bool) -> Self {
        Self { kind: slot.fact.kind.clone(), in_memory: slot.in_memory, varies, is_mixed: false }
    }

    /// What a back edge brings is met in every pass, so its form counts for more.
    fn widen(&mut self, kind: &Kind, in_memory: bool, is_back_edge: bool) {
        if self.kind != *kind {
            let (plain, latent) = (
                self.kind.join(kind),
                self.kind.latent_join(kind, is_back_edge && matches!(kind, Kind::Scalar(..))),
            );
            let is_stored = matches!(plain, Kind::Stored(_));
            let allocates = is_stored || is_back_edge && kind.is_virtual() && !plain.is_virtual();
            self.is_mixed |= is_stored
                && latent.is_none()
                && (is_back_edge
                    || [&self.kind, kind]
                        .iter()
                        .any(|it| it.is_virtual() || matches!(it, Kind::Latent(..))));
            self.kind = latent.filter(|_| allocates && !self.is_mixed).unwrap_or(plain);
        }
        self.in_memory = match self.kind {
            Kind::Stored(_) => true,
            Kind::Complex | Kind::Latent(..) => false,
            _ => self.in_memory && in_memory,
        };
    }
}

/// A loop's header, while its body is being built.
pub struct Header {
    key: (u32, Pc),
    start: State,
}

impl Builder<'_> {
    /// Brings a register to a form that its own joins into.
    fn coerce(&mut self, slot: usize, assumed: &Assumed) {
        let Slot { fact, .. } = &self.state.slots[slot];
        let nodes = match (&fact.kind, &assumed.kind) {
            (old, new) if old == new => None,
            (_, Kind::Stored(_)) => {
                self.spill(slot);
                Some(Default::default())
            }
            (_, Kind::Latent(kind, _)) => Some(self.latent_nodes(slot, kind)),
            (Kind::Scalar(..), kind) => Some(self.widened_nodes(fact.clone(), kind)),
            (_, Kind::Reference(Reference { hold: Hold::Owned, .. })) => {
                Some(self.materialised(fact.clone()).nodes)
            }
            _ => Some(fact.nodes.clone()),
        };
        if let Some(nodes) = nodes {
            self.state.slots[slot].fact = Fact { kind: assumed.kind.clone(), nodes };
        }
        self.state.slots[slot].in_memory = assumed.in_memory;
    }

    /// The nodes of a number in a kind that its own joins into.
    pub(super) fn widened_nodes(&mut self, fact: Fact, kind: &Kind) -> SmallVec<[Node; 2]> {
        match kind {
            _ if fact.kind == *kind => fact.nodes,
            Kind::Complex => smallvec![self.as_float(fact.node()), self.float(0.0)],
            _ => smallvec![self.as_float(fact.node())],
        }
    }

    /// Retaining a borrowed array takes away what its owner knew, so that is settled first.
    fn own_before_joining(&mut self, assumed: &[Assumed]) {
        for (slot, assumed) in assumed.iter().enumerate() {
            let fact = &self.state.slots[slot].fact;
            if matches!(fact.kind, Kind::Reference(Reference { hold: Hold::Borrowed, .. }))
                && !matches!(assumed.kind, Kind::Reference(Reference { hold: Hold::Borrowed, .. }))
            {
                self.state.slots[slot].fact = self.owned(fact.clone());
            }
        }
    }

    fn joined(states: &[State]) -> Vec<Assumed> {
        let mut assumed: Vec<_> =
            states[0].slots.iter().map(|slot| Assumed::of(slot, false)).collect();
        for state in &states[1..] {
            for (assumed, slot) in assumed.iter_mut().zip(&state.slots) {
                assumed.widen(&slot.fact.kind, slot.in_memory, false);
            }
        }
        assumed
    }

    fn for_each_state(&mut self, states: &mut [State], mut change: impl FnMut(&mut Self)) {
        for state in states {
            std::mem::swap(&mut self.state, state);
            change(self);
            std::mem::swap(&mut self.state, state);
        }
    }

    /// Goes on from all of `states`, and from the current one if it is reachable.
    pub(super) fn merge(&mut self, mut states: Vec<State>) {
        if std::mem::take(&mut self.reachable) {
            states.push(std::mem::take(&mut self.state));
        }
        self.reachable = !states.is_empty();
        if states.len() < 2 {
            return states.pop().into_iter().for_each(|only| self.state = only);
        }
        let assumed = Self::joined(&states);
        self.for_each_state(&mut states, |builder| builder.own_before_joining(&assumed));
        let assumed = Self::joined(&states);
        self.for_each_state(&mut states, |builder| {
            assumed.iter().enumerate().for_each(|(slot, assumed)| builder.coerce(slot, assumed));
        });

        let cold = states.iter().all(|state| self.graph.blocks[state.block].cold);
        let block = self.graph.new_block(cold);
        let mut slots = states[0].slots.clone();
        let mut arguments = vec![Vec::new(); states.len()];
        for (index, slot) in slots.iter_mut().enumerate() {
            for (part, (repr, bounds)) in slot.fact.kind.parts().enumerate() {
                let incoming = states.iter().map(|state| state.slots[index].fact.nodes[part]);
                if incoming.clone().any(|node| node != slot.fact.nodes[part]) {
                    slot.fact.nodes[part] = self.graph.add_parameter(block, repr, bounds);
                    arguments.iter_mut().zip(incoming).for_each(|(list, node)| list.push(node));
                }
            }
        }
        for (state, arguments) in states.iter().zip(arguments) {
            self.graph.blocks[state.block].end = Terminator::Jump(block, arguments);
        }
        self.state = State { block, slots, snapshot: None };
    }

    /// Ends the block. Goes on where `condition` is false, and returns the state where it is true.
    /// If it is a constant, one of the two cannot be reached.
    pub(super) fn fork(&mut self, condition: Node) -> Option<State> {
        if let Some(truth) = self.graph.integer_of(condition) {
            self.reachable = truth == 0;
            return (truth != 0).then(|| self.state.clone());
        }
        let cold = self.graph.blocks[self.state.block].cold;
        let (yes, no) = (self.graph.new_block(cold), self.graph.new_block(cold));
        self.graph.blocks[self.state.block].end = Terminator::Branch(condition, yes, no);
        self.state.block = no;
        Some(State { block: yes, ..self.state.clone() })
    }

    /// Builds something from another state, and returns how that ends if it goes on.
    pub(super) fn aside(&mut self, state: State, build: impl FnOnce(&mut Self)) -> Option<State> {
        let main = (
            std::mem::replace(&mut self.state, state),
            std::mem::replace(&mut self.reachable, true),
        );
        build(self);
        let ended = std::mem::replace(&mut self.state, main.0);
        std::mem::replace(&mut self.reachable, main.1).then_some(ended)
    }

    fn jump_to_header(&mut self, header: usize, assumed: &[Assumed]) {
        let slots = self.state.slots.iter().zip(assumed).filter(|(_, assumed)| assumed.varies);
        let arguments = slots.flat_map(|(slot, _)| slot.fact.nodes.iter().copied()).collect();
        self.graph.blocks[self.state.block].end = Terminator::Jump(header, arguments);
    }

    /// `written` are the slots that the body assigns to.
    pub(super) fn enter_header(&mut self, pc: Pc, written: &[usize]) -> Header {
        let key = (self.copy, pc);
        let mut assumed = self.memory.headers.remove(&key).unwrap_or_else(|| {
            let mut assumed: Vec<_> =
                self.state.slots.iter().map(|slot| Assumed::of(slot, false)).collect();
            for &slot in written {
                if !matches!(assumed[slot].kind, Kind::Reference(_) | Kind::Stored(_)) {
                    (assumed[slot].varies, assumed[slot].in_memory) = (true, false);
                }
            }
            assumed
        });
        for _ in 0..2 {
            assumed
                .iter_mut()
                .zip(&self.state.slots)
                .for_each(|(a, slot)| a.widen(&slot.fact.kind, slot.in_memory, false));
            self.own_before_joining(&assumed);
        }
        assumed.iter().enumerate().for_each(|(slot, assumed)| self.coerce(slot, assumed));

        self.take_snapshot(pc);
        // A first failure may only mean that the interpreter had not yet seen enough.
        let may_hoist = self.options.checks && !self.has_given_up();
        let hoisting_exit = may_hoist.then(|| self.exit(Reason::Hoisted));
        let block = self.graph.new_block(false);
        self.graph.blocks[block].hoisting_exit = hoisting_exit;
        self.jump_to_header(block, &assumed);
        for (slot, _) in
            self.state.slots.iter_mut().zip(&assumed).filter(|(_, assumed)| assumed.varies)
        {
            let parts = slot.fact.kind.parts();
            slot.fact.nodes =
                parts.map(|(repr, bounds)| self.graph.add_parameter(block, repr, bounds)).collect();
        }
        (self.state.block, self.state.snapshot) = (block, None);
        self.memory.headers.insert(key, assumed);
        Header { key, start: self.state.clone() }
    }

    /// Jumps back from the current state, or widens the header's assumption for the next pass.
    /// Returns whether a first pass on its own would have kept a register out of memory.
    pub(super) fn close_header(&mut self, Header { key, start }: Header) -> bool {
        let before = self.memory.headers[&key].clone();
        self.own_before_joining(&before);
        let mut after = before.clone();
        for ((assumed, now), then) in after.iter_mut().zip(&self.state.slots).zip(&start.slots) {
            assumed.widen(&now.fact.kind, now.in_memory, true);
            assumed.varies |= (now.fact.nodes != then.fact.nodes
                || matches!(assumed.kind, Kind::Latent(..)))
                && !matches!(assumed.kind, Kind::Stored(_));
        }
        let is_lost = |(assumed, now): (&Assumed, &Slot)| {
            matches!(assumed.kind, Kind::Stored(_))
                && !matches!(now.fact.kind, Kind::Stored(_) | Kind::Undefined)
        };
        let has_lost = after.iter().zip(&self.state.slots).any(is_lost);
        if after == before {
            before.iter().enumerate().for_each(|(slot, assumed)| self.coerce(slot, assumed));
            self.jump_to_header(start.block, &before);
        } else {
            self.memory.headers.insert(key, after);
            self.widened = true;
        }
        self.reachable = false;
        has_lost
    }

    /// Nothing is known of the register any more, except perhaps that it is not a link.
    pub(super) fn forget(&mut self, slot: usize, may_be_link: bool) {
        let tags = if may_be_link { Tags::ALL } else { Tags::ALL.without(Tag::Link) };
        self.set_slot(slot, Fact::without_nodes(Kind::Stored(tags)));
    }
}
