//! Reading, writing and releasing registers, and moving values between nodes and memory.

use std::hash::BuildHasher;

use ottava_value::{Complex64, Tag, Value, memory};
use ottava_vm::bytecode::{self, Operand, Register};
use ottava_vm::feedback::{Detail, Observation, Tags, exact_integer};
use rustc_hash::FxBuildHasher;

use super::{Builder, Fact, Slot};
use crate::ir::{Access, IntOp, Interval, Node, Op, Region, Repr, Width};
use crate::kind::{Hold, Kind, Reference, width_of};
use crate::reason::Reason;
use crate::runtime::Helper;

/// The memory of one value or number: a register, or an element of a container.
#[derive(Clone, Copy)]
pub struct Place {
    pub address: Node,
    pub offset: i32,
    pub region: Region,
    /// Its container was found in another, and not in a variable.
    pub is_nested: bool,
}

impl Place {
    pub fn new(region: Region, address: Node, offset: i32) -> Self {
        Self { address, offset, region, is_nested: false }
    }

    /// The value of the global or persistent variable that has this link and this name.
    pub fn linked(link: Node, name: &str) -> Self {
        Self::new(Region::Linked(FxBuildHasher.hash_one(name) as u32), link, memory::linked_value())
    }

    pub fn plus(self, bytes: i32) -> Self {
        Self { offset: self.offset + bytes, ..self }
    }

    pub fn access(self, width: Width) -> Access {
        Access { region: self.region, width, offset: self.offset, is_nested: self.is_nested }
    }
}

/// What a variable or a container can hold.
pub fn proper_values() -> Tags {
    Tags::ALL.without(Tag::Undefined).without(Tag::List).without(Tag::Link)
}

impl Builder<'_> {
    pub(super) fn slot_of(&self, register: Register) -> usize {
        self.scope().call.base + register as usize
    }

    pub(super) fn fact(&self, register: Register) -> &Fact {
        &self.state.slots[self.slot_of(register)].fact
    }

    pub(super) fn place_of(&self, slot: usize) -> Place {
        Place::new(Region::Registers, self.registers, slot as i32 * memory::VALUE_SIZE)
    }

    pub(super) fn place_address(&mut self, place: Place) -> Node {
        self.offset(place.address, place.offset.into())
    }

    /// Where the variable lives, if it is known to be global or persistent.
    pub(super) fn linked_place(&self, register: Register) -> Option<Place> {
        let fact = self.fact(register);
        matches!(fact.kind, Kind::Reference(Reference { tag: Tag::Link, .. })).then(|| {
            Place::linked(fact.node(), &self.scope().call.function.code.names[register as usize])
        })
    }

    /// Changes the fact without releasing the old one.
    pub(super) fn set_slot(&mut self, slot: usize, fact: Fact) {
        let in_memory = matches!(fact.kind, Kind::Stored(_));
        self.state.slots[slot] = Slot { fact, in_memory };
    }

    pub(super) fn constant_fact(&mut self, value: &Value) -> Fact {
        let (kind, node) = match *value {
            Value::Double(real) => match exact_integer(real) {
                Some(integer) => (Kind::INTEGER, self.int(integer)),
                None => (Kind::FLOAT, self.float(real)),
            },
            Value::Char(code, quote) => {
                return Fact::new(Kind::Char, &[self.int(code.0.into()), self.int(quote as i64)]);
            }
            _ if let Some(&[z]) = value.elements::<Complex64>() => {
                return Fact::new(Kind::Complex, &[self.float(z.re), self.float(z.im)]);
            }
            _ => {
                let kind = Kind::of_tag(value.tag(), Hold::Constant, Detail::of(value));
                self.keep(value.clone());
                (kind, self.int(memory::payload_word(value)))
            }
        };
        Fact::new(kind, &[node])
    }

    pub(super) fn load_tag(&mut self, place: Place) -> Node {
        let tag = self.load(Width::WORD, place.plus(memory::TAG));
        self.bounded(tag, Interval::new(0, Tag::ALL.len() as i64 - 1))
    }

    pub(super) fn load_dynamic(&mut self, place: Place, tags: Tags) -> Fact {
        let tag = self.load_tag(place);
        let payload = self.load(Width::WORD, place.plus(memory::PAYLOAD));
        Fact::new(Kind::Dynamic(tags), &[tag, payload])
    }

    /// A value whose tag is known.
    pub(super) fn load_known(&mut self, place: Place, tag: Tag, hold: Hold, hint: Detail) -> Fact {
        let (kind, payload) = (Kind::of_tag(tag, hold, hint), place.plus(memory::PAYLOAD));
        let widths: &[Width] = match kind {
            Kind::Undefined => &[],
            Kind::Char => &[Width::Unsigned(1); 2],
            Kind::Scalar(tag, _) => &[width_of(tag)],
            _ => &[Width::Pointer(tag)],
        };
        let load = |(&width, byte): (&Width, i32)| self.load(width, payload.plus(byte));
        Fact { kind, nodes: widths.iter().zip(0..).map(load).collect() }
    }

    pub(super) fn expect_tag(&mut self, place: Place, tag: Tag) {
        self.expect(
            place.plus(memory::TAG).access(Width::WORD),
            place.address,
            tag as i64,
            Reason::Type,
        );
    }

    /// Exits unless the value has the tag.
    pub(super) fn load_expected(
        &mut self,
        place: Place,
        tag: Tag,
        hold: Hold,
        seen: &Observation,
    ) -> Fact {
        self.expect_tag(place, tag);
        let fact = self.load_known(place, tag, hold, seen.detail());
        if tag != Tag::Double {
            return fact;
        }
        let node = self.narrowed_if_wanted(fact.node(), seen);
        self.double(node)
    }

    /// Guards that a stored register holds the one kind of value that has been seen.
    pub(super) fn specialise(&mut self, slot: usize, seen: &Observation) {
        if let Kind::Stored(tags) = self.state.slots[slot].fact.kind
            && let Some(tag) = (tags & seen.tags()).only().filter(|&tag| tag != Tag::List)
            && !self.has_given_up()
        {
            self.state.slots[slot].fact =
                self.load_expected(self.place_of(slot), tag, Hold::Owned, seen);
        }
    }

    /// Guards that a stored register has one of the tags.
    pub(super) fn restrict(&mut self, slot: usize, allowed: Tags) {
        let Kind::Stored(tags) = self.state.slots[slot].fact.kind else { return };
        if let Some(tag) = (tags & allowed).only().filter(|_| !tags.is_within(allowed)) {
            self.expect_tag(self.place_of(slot), tag);
        } else if !tags.is_within(allowed) {
            let (tag, mask) = (self.load_tag(self.place_of(slot)), self.int(allowed.bits() as i64));
            let shifted = self.int_op(IntOp::ShiftRight, mask, tag);
            let is_allowed = self.int_op_with(IntOp::And, shifted, 1);
            self.guard(is_allowed, Reason::Type);
        }
        self.state.slots[slot].fact = match (tags & allowed).only() {
            Some(tag) => self.load_known(self.place_of(slot), tag, Hold::Owned, Detail::Unknown),
            None => Fact::without_nodes(Kind::Stored(tags & allowed)),
        };
    }

    /// What an operand holds. The register still owns it.
    pub(super) fn peek(&mut self, operand: Operand) -> Fact {
        let function = self.function();
        let Some(register) = operand.register() else {
            return self.constant_fact(&function.code.constants[operand.index() as usize]);
        };
        let Some(place) = self.linked_place(register) else { return self.fact(register).clone() };
        let seen = &function.name_states[register as usize].linked;
        match seen.tags().only() {
            Some(tag) if tag != Tag::Undefined => {
                self.load_expected(place, tag, Hold::Borrowed, seen)
            }
            _ => Fact::without_nodes(Kind::Stored(Tags::ALL)),
        }
    }

    /// As `peek`, using what has been seen where nothing is known.
    pub(super) fn peek_seen(&mut self, operand: Operand, seen: &Observation) -> Fact {
        if let Some(register) = operand.register() {
            self.expect_link(register);
            self.specialise(self.slot_of(register), seen);
        }
        self.peek(operand)
    }

    /// As `peek`, guessing a double where nothing is known.
    pub(super) fn peek_number(&mut self, operand: Operand) -> Fact {
        if let Some(register) = operand.register() {
            self.expect_link(register);
            if self.fact(register).kind.tags().contains(Tag::Double)
                && !self.has_failed(Reason::Type)
            {
                self.restrict(self.slot_of(register), Tags::of(Tag::Double));
            }
        }
        self.peek(operand)
    }

    fn expect_link(&mut self, register: Register) {
        let function = self.function();
        let was_linked = function
            .name_states
            .get(register as usize)
            .is_some_and(|name| name.linked.tags() != Tags::NONE);
        if was_linked
            && self.fact(register).kind.tags().contains(Tag::Link)
            && !self.has_failed(Reason::Type)
        {
            self.restrict(self.slot_of(register), Tags::of(Tag::Link));
        }
    }

    /// As `peek`, but a value of unknown type is loaded whole. Exits unless it has one of the tags.
    pub(super) fn peek_any(&mut self, operand: Operand, allowed: Tags) -> Option<Fact> {
        let mut fact = self.peek(operand);
        if let Kind::Stored(tags) = fact.kind {
            let register =
                operand.register().filter(|&register| self.linked_place(register).is_none())?;
            if !tags.is_within(allowed) && self.has_failed(Reason::Type) {
                return None;
            }
            let slot = self.slot_of(register);
            self.restrict(slot, allowed);
            fact = match self.fact(register).kind {
                Kind::Stored(tags) => self.load_dynamic(self.place_of(slot), tags),
                _ => self.fact(register).clone(),
            };
        }
        fact.kind.tags().is_within(allowed).then_some(fact)
    }

    /// From now on something else may own the array too.
    pub(super) fn forget_unique(&mut self, fact: &Fact) {
        if !matches!(fact.kind, Kind::Reference(_)) {
            return;
        }
        for slot in &mut self.state.slots {
            if let Kind::Reference(reference) = &mut slot.fact.kind {
                reference.unique &= slot.fact.nodes != fact.nodes;
            }
        }
    }

    fn count(&mut self, op: Op, fact: &Fact) {
        let arguments = match fact.kind {
            Kind::Reference(Reference { tag, .. }) => [self.int(tag as i64), fact.node()],
            Kind::Dynamic(tags) if !tags.is_within(Tags::UNCOUNTED) => [fact.node(), fact.nodes[1]],
            _ => return,
        };
        self.emit(op, Repr::Int, &arguments);
    }

    /// A further owner of the value.
    pub(super) fn retained(&mut self, mut fact: Fact) -> Fact {
        self.count(Op::Retain, &fact);
        self.forget_unique(&fact);
        if let Kind::Reference(reference) = &mut fact.kind {
            (reference.hold, reference.unique) = (Hold::Owned, false);
        }
        fact
    }

    /// The same value, owned even if it was only borrowed or a constant.
    pub(super) fn owned(&mut self, fact: Fact) -> Fact {
        match fact.kind {
            Kind::Reference(Reference { hold: Hold::Borrowed | Hold::Constant, .. }) => {
                self.retained(fact)
            }
            _ => fact,
        }
    }

    /// Takes over, or copies, the value that `peek` gave for the operand. No guard may follow.
    pub(super) fn take(&mut self, operand: Operand, fact: Fact) -> Fact {
        if operand.is_consumed() {
            self.set_slot(self.slot_of(operand.index()), Fact::undefined());
        }
        match fact.kind {
            Kind::Reference(Reference { hold: Hold::Constant, .. }) => fact,
            _ if operand.is_consumed() => self.owned(fact),
            _ => self.retained(fact),
        }
    }

    pub(super) fn release(&mut self, fact: &Fact) {
        if !matches!(
            fact.kind,
            Kind::Reference(Reference { hold: Hold::Borrowed | Hold::Constant, .. })
        ) {
            self.count(Op::Release, fact);
        }
    }

    /// Moves the value out of a register, which becomes undefined.
    pub(super) fn vacate(&mut self, slot: usize) -> Fact {
        self.settle(slot);
        let fact = match self.state.slots[slot].fact.kind {
            Kind::Undefined => return Fact::undefined(),
            Kind::Stored(tags) => self.load_dynamic(self.place_of(slot), tags),
            _ => self.state.slots[slot].fact.clone(),
        };
        self.set_slot(slot, Fact::undefined());
        fact
    }

    pub(super) fn clear(&mut self, slot: usize) {
        self.release_latent(slot);
        let fact = self.vacate(slot);
        self.release(&fact);
    }

    /// Releases the temporaries that the operation has used up. No guard may follow.
    pub(super) fn consume(&mut self, op: &bytecode::Op) {
        op.for_each_operand(|operand| {
            if operand.is_consumed() {
                self.clear(self.slot_of(operand.index()));
            }
        });
    }

    /// Assigns a value that the caller owns.
    pub(super) fn write(&mut self, register: Register, fact: Fact) {
        let slot = self.slot_of(register);
        if let Some(place) = self.linked_place(register) {
            return self.replace(place, fact);
        }
        if self.fact(register).kind.tags().contains(Tag::Link) {
            let (address, [tag, payload]) =
                (self.place_address(self.place_of(slot)), self.words(fact));
            self.call(Helper::StoreAnywhere, &[address, tag, payload]);
            return self.set_slot(slot, Fact::without_nodes(Kind::Stored(Tags::ALL)));
        }
        self.clear(slot);
        self.fill(slot, fact);
    }

    /// Puts a value in a register that owns nothing.
    pub(super) fn fill(&mut self, slot: usize, fact: Fact) {
        let is_dynamic = matches!(fact.kind, Kind::Dynamic(_));
        self.set_slot(slot, fact);
        if is_dynamic {
            self.spill(slot);
        }
    }

    /// Ends an operation whose guards have all been emitted.
    pub(super) fn finish(&mut self, op: &bytecode::Op, to: Register, result: Fact) {
        self.consume(op);
        self.write(to, result);
    }

    /// Stores a value that the caller owns over one that the place owns.
    pub(super) fn replace(&mut self, place: Place, fact: Fact) {
        let old = self.load_dynamic(place, Tags::ALL);
        self.store_value(place, fact);
        self.release(&old);
    }

    /// A register above all live ones, for a value that is needed only briefly.
    pub(super) fn scratch_place(&self, number: usize) -> Place {
        self.place_of(self.state.slots.len() + number)
    }

    /// The tag and the payload of a value that is not virtual. It passes no ownership.
    pub(super) fn plain_words(&mut self, fact: &Fact) -> [Node; 2] {
        let payload = match fact.kind {
            Kind::Dynamic(_) => return [fact.node(), fact.nodes[1]],
            Kind::Undefined => self.int(0),
            Kind::Scalar(Tag::Double, _) => {
                let real = self.as_float(fact.node());
                self.reinterpret(real)
            }
            Kind::Scalar(Tag::Single, _) => self.emit(Op::SingleBits, Repr::Int, &[fact.node()]),
            Kind::Char => {
                let quote = self.int_op_with(IntOp::ShiftLeft, fact.nodes[1], 8);
                self.int_op(IntOp::Or, fact.node(), quote)
            }
            _ => fact.node(),
        };
        let tag = fact.kind.tags().only().expect("the value is neither stored nor complex");
        [self.int(tag as i64), payload]
    }

    /// The tag and the payload of a value, which take over the caller's ownership.
    pub(super) fn words(&mut self, fact: Fact) -> [Node; 2] {
        let fact = self.materialised(fact);
        self.plain_words(&fact)
    }

    /// An owned value that exists as the interpreter would have it.
    pub(super) fn materialised(&mut self, fact: Fact) -> Fact {
        match fact.kind {
            Kind::Small(rows, columns) => {
                let size = [self.int(rows.into()), self.int(columns.into())];
                let pointer = self.call(Helper::NewMatrix, &size);
                let data = self.header(pointer, memory::DATA);
                for (&element, index) in fact.nodes.iter().zip(0..) {
                    self.store(
                        Width::Double,
                        Place::new(Region::Elements, data, 8 * index),
                        element,
                    );
                }
                let hint = Detail::Shape(rows, columns);
                let reference =
                    Reference { tag: Tag::DoubleArray, hold: Hold::Owned, unique: true, hint };
                Fact::new(Kind::Reference(reference), &[pointer])
            }
            Kind::Complex => {
                let place = self.scratch_place(super::calls::MOST_ARGUMENTS);
                let parts = [
                    self.place_address(place),
                    self.reinterpret(fact.node()),
                    self.reinterpret(fact.nodes[1]),
                ];
                self.call(Helper::BoxComplex, &parts);
                self.load_dynamic(place, fact.kind.tags())
            }
            _ => self.owned(fact),
        }
    }

    /// Writes the bits of a value that is not virtual. It passes no ownership.
    pub(super) fn store_plain(&mut self, place: Place, fact: &Fact) {
        let [tag, payload] = self.plain_words(fact);
        self.store(Width::WORD, place.plus(memory::TAG), tag);
        let (width, payload) = match fact.kind {
            Kind::Undefined => return,
            Kind::Scalar(Tag::Double, _) => (Width::Double, self.as_float(fact.node())),
            // A register's payload is often read again as a whole word, which a narrow store would stall.
            Kind::Scalar(tag, _) if place.region != Region::Registers => {
                (width_of(tag), fact.node())
            }
            Kind::Reference(Reference { tag, .. }) => (Width::Pointer(tag), payload),
            _ => (Width::WORD, payload),
        };
        self.store(width, place.plus(memory::PAYLOAD), payload);
    }

    pub(super) fn store_value(&mut self, place: Place, fact: Fact) -> Fact {
        let fact = self.materialised(fact);
        self.store_plain(place, &fact);
        fact
    }

    /// Brings a register's memory up to date.
    pub(super) fn spill(&mut self, slot: usize) {
        self.settle(slot);
        if self.state.slots[slot].in_memory {
            return;
        }
        let fact = match self.store_value(self.place_of(slot), self.state.slots[slot].fact.clone())
        {
            Fact { kind: Kind::Dynamic(tags), .. } => Fact::without_nodes(Kind::Stored(tags)),
            fact => fact,
        };
        self.state.slots[slot] = Slot { fact, in_memory: true };
    }

    /// Gives a virtual operand its place on the heap.
    pub(super) fn materialise_operand(&mut self, operand: Operand) {
        let Some(register) = operand.register() else { return };
        let slot = self.slot_of(register);
        if self.fact(register).kind.is_virtual() {
            let fact = self.materialised(self.fact(register).clone());
            self.fill(slot, fact);
        }
    }
}
