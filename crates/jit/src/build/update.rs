//! Assigning to elements, fields and small slices, in place.

use ottava_value::{Tag, memory};
use ottava_vm::bytecode::{self, Operand, Register, Step, StepKind};
use ottava_vm::feedback::{Event, Feedback};

use super::access::{Selection, single_offsets};
use super::arithmetic::Number;
use super::ownership::{Place, proper_values};
use super::{Builder, Fact, State};
use crate::ir::{Access, Comparison, Node, Op, Region, Width};
use crate::kind::{Hold, Kind, Reference, element_tag, width_of};
use crate::reason::Reason;

/// What holds the pointer to a container, and must get the new one if the container is copied.
#[derive(Clone, Copy)]
pub enum Owner {
    Slot(usize),
    Place(Place),
}

impl Owner {
    pub(super) fn of(builder: &Builder, variable: Register) -> Self {
        builder.linked_place(variable).map_or(Self::Slot(builder.slot_of(variable)), Self::Place)
    }

    /// A place in the container that it holds.
    pub(super) fn inside(self, place: Place) -> Place {
        Place { is_nested: place.is_nested || matches!(self, Self::Place(_)), ..place }
    }
}

impl Builder<'_> {
    pub(super) fn assign(
        &mut self,
        op: &bytecode::Op,
        base: Register,
        mut path: &[Step],
        value: Operand,
        feedback: &Feedback,
    ) -> Option<()> {
        if value.register() == Some(base) {
            return None;
        }
        self.peek_seen(value, &feedback.inputs[0]);
        let mut container = self.peek_seen(Operand::kept(base), &path.first()?.seen);
        let mut owner = Owner::of(self, base);
        if let (Kind::Small(..), [Step { kind: StepKind::Paren(operands), .. }]) =
            (&container.kind, path)
        {
            if let Some(changed) = self.change_small(&container, operands, value, feedback) {
                self.finish(op, base, changed);
                return Some(());
            }
            self.materialise_operand(Operand::kept(base));
            container = self.fact(base).clone();
        }
        loop {
            let Kind::Reference(Reference { tag, .. }) = container.kind else { return None };
            let is_last = path.len() == 1;
            let may_grow = feedback.has(Event::Grew) || self.has_failed(Reason::Bounds);
            let is_handle = match (tag, &path[0].kind) {
                (_, StepKind::Paren(operands)) if is_last => {
                    return self.assign_elements(op, (container, owner), operands, value, feedback);
                }
                (Tag::Cell, StepKind::Brace(operands)) if is_last && may_grow => {
                    let [offset] = single_offsets(&self.selections(operands)?)?[..] else {
                        return None;
                    };
                    self.peek_any(value, proper_values())?;
                    return self.store_or_append(op, (container, owner), offset, value, feedback);
                }
                (Tag::Cell | Tag::Struct, _) if !self.has_failed(Reason::Bounds) => false,
                (Tag::Object, _) => self.property_slot(&container, &path[0], true)?.1,
                _ => return None,
            };
            if !is_handle {
                container = self.make_unique(container, owner, feedback);
            }
            let (place, rest) = self.descend(&container, path)?;
            let place = owner.inside(place);
            path = rest;
            let Some(next) = path.first() else {
                let fact = self.peek_any(value, proper_values())?;
                let fact = self.take(value, fact);
                self.replace(place, fact);
                self.consume(op);
                return Some(());
            };
            let tag = self.member_tag(place, &next.seen)?;
            if !tag.is_counted() {
                return self.assign_to_scalar(op, place, tag, path, value);
            }
            (container, owner) =
                (self.load_expected(place, tag, Hold::Borrowed, &next.seen), Owner::Place(place));
        }
    }

    /// `member(1) = value`, where the member is a scalar.
    fn assign_to_scalar(
        &mut self,
        op: &bytecode::Op,
        place: Place,
        tag: Tag,
        path: &[Step],
        value: Operand,
    ) -> Option<()> {
        let [Step { kind: StepKind::Paren(operands), seen }] = path else { return None };
        if matches!(tag, Tag::Undefined | Tag::Char) || self.has_failed(Reason::Bounds) {
            return None;
        }
        let (offsets, fact) = (single_offsets(&self.selections(operands)?)?, self.peek(value));
        let element = self.converted_element(Number::of(&fact)?, tag)?;
        self.load_expected(place, tag, Hold::Borrowed, seen);
        offsets.into_iter().for_each(|offset| self.guard_equal(offset, 0, Reason::Bounds));
        self.store(width_of(tag), place.plus(memory::PAYLOAD), element);
        self.consume(op);
        Some(())
    }

    fn set_pointer(&mut self, owner: Owner, container: &Fact) {
        match owner {
            Owner::Slot(slot) => self.set_slot(slot, container.clone()),
            Owner::Place(place) => {
                let tag = container.kind.tags().only().expect("a container has a tag");
                self.store(Width::Pointer(tag), place.plus(memory::PAYLOAD), container.node());
            }
        }
    }

    pub(super) fn make_unique(
        &mut self,
        mut container: Fact,
        owner: Owner,
        feedback: &Feedback,
    ) -> Fact {
        let Kind::Reference(Reference { tag, hold, unique: false, .. }) = container.kind else {
            return container;
        };
        let is_lent = matches!(owner, Owner::Slot(_)) && hold != Hold::Owned;
        if is_lent {
            container = self.owned(container);
            self.set_pointer(owner, &container);
        }
        let may_be_shared =
            is_lent || feedback.has(Event::Copied) || self.has_failed(Reason::Shared);
        if may_be_shared {
            let exit = self.exit(Reason::Error);
            container.nodes[0] = self.check(Op::Unshare(tag), &[container.node()], exit);
        } else {
            self.expect(Access::count_of(tag), container.node(), 1, Reason::Shared);
        }
        if let Kind::Reference(reference) = &mut container.kind {
            reference.unique = true;
        }
        match owner {
            _ if may_be_shared => self.set_pointer(owner, &container),
            Owner::Slot(slot) => self.state.slots[slot].fact = container.clone(),
            Owner::Place(_) => {}
        }
        container
    }

    /// The node to store in an array of such elements, which keeps its class.
    fn converted_element(&mut self, number: Number, element: Tag) -> Option<Node> {
        match element {
            Tag::Double if number.acts_as_double() => Some(self.as_float(number.node)),
            _ if number.tag == element => Some(number.node),
            Tag::Single if number.acts_as_double() => Some(self.as_single(number)),
            _ if number.tag == Tag::Double
                && (Number { tag: element, ..number }).is_short_integer() =>
            {
                Some(self.saturate(element, number.node).node())
            }
            _ => None,
        }
    }

    fn assign_elements(
        &mut self,
        op: &bytecode::Op,
        (array, owner): (Fact, Owner),
        operands: &[Operand],
        value: Operand,
        feedback: &Feedback,
    ) -> Option<()> {
        let tag = array.kind.tags().only()?;
        let (element, selections, fact) =
            (element_tag(tag)?, self.selections(operands)?, self.peek(value));
        let (values, shape) = match Number::of(&fact) {
            Some(number) => (vec![self.converted_element(number, element)?], None),
            None => {
                let matrix = self
                    .matrix_of(&fact, feedback.inputs[0].detail())
                    .filter(|_| element == Tag::Double)?;
                (matrix.elements.clone(), Some(matrix))
            }
        };
        let offsets = single_offsets(&selections);
        if let (Some(&[offset]), None) = (offsets.as_deref(), &shape)
            && (feedback.has(Event::Grew) || self.has_failed(Reason::Bounds))
        {
            return self.store_or_append(op, (array, owner), offset, value, feedback);
        }
        if self.has_failed(Reason::Bounds) {
            return None;
        }
        let extents = match (&shape, &selections[..]) {
            (Some(matrix), [Selection::All, Selection::All]) => [matrix.rows, matrix.columns],
            (
                Some(matrix),
                [Selection::All, Selection::Several(_)] | [Selection::Several(_), Selection::All],
            ) => [matrix.rows, matrix.columns],
            (Some(_), _) => [values.len(); 2],
            (None, _) => [0; 2],
        };
        let positions = match (offsets, &shape) {
            (Some(offsets), None) => vec![self.position(array.node(), tag, &offsets)],
            _ => {
                let positions = self.positions(array.node(), tag, &selections, extents)?;
                let fits = |matrix: &super::small::Matrix| {
                    let is_line =
                        selections.len() == 1 || positions.is_vector() && matrix.is_vector();
                    values.len() == positions.elements.len()
                        && (is_line || matrix.rows == positions.rows)
                };
                shape.as_ref().is_none_or(fits).then_some(positions.elements)?
            }
        };
        let array = self.make_unique(array, owner, feedback);
        let (data, width) = (self.header(array.node(), memory::DATA), width_of(element));
        for (position, &node) in positions.into_iter().zip(values.iter().cycle()) {
            let place = self.element_place(Region::Elements, data, position, width.bytes());
            self.store(width, owner.inside(place), node);
        }
        self.consume(op);
        Some(())
    }

    /// A store that may add one element to a vector. Anything else is left to the
    /// interpreter's routine.
    fn store_or_append(
        &mut self,
        op: &bytecode::Op,
        (array, owner): (Fact, Owner),
        offset: Node,
        value: Operand,
        feedback: &Feedback,
    ) -> Option<()> {
        let tag = array.kind.tags().only().filter(|_| !self.has_failed(Reason::Shape))?;
        let mut array = self.make_unique(array, owner, feedback);
        let fact = self.peek_any(value, proper_values())?;
        let number = match element_tag(tag) {
            Some(element) => {
                Some((self.converted_element(Number::of(&fact)?, element)?, width_of(element)))
            }
            None => None,
        };
        let length = self.header(array.node(), memory::LENGTH);
        let store = |builder: &mut Self, pointer: Node, is_new: bool| {
            let data = builder.header(pointer, memory::DATA);
            let (region, size) = number
                .map_or((Region::Cells, memory::VALUE_SIZE.into()), |(_, width)| {
                    (Region::Elements, width.bytes())
                });
            let place = owner.inside(builder.element_place(region, data, offset, size));
            match number {
                Some((node, width)) => builder.store(width, place, node),
                None => {
                    let fact = builder.take(value, fact.clone());
                    if is_new {
                        drop(builder.store_value(place, fact))
                    } else {
                        builder.replace(place, fact)
                    }
                }
            }
            builder.consume(op);
        };

        let is_inside = self.compare(Comparison::Below, offset, length);
        let inside = self
            .fork(is_inside)
            .and_then(|state| self.aside(state, |builder| store(builder, array.node(), false)));
        let obstacles = [
            self.compare(Comparison::NotEqual, offset, length),
            self.compare_with(Comparison::Equal, length, 0),
        ];
        let blocked: Vec<State> =
            obstacles.into_iter().filter_map(|obstacle| self.fork(obstacle)).collect();
        if self.reachable {
            let exit = self.exit(Reason::Shape);
            array.nodes[0] = self.check(Op::Grow(tag), &[array.node(), length], exit);
            self.set_pointer(owner, &array);
            store(self, array.node(), true);
        }
        let appended = std::mem::take(&mut self.reachable).then(|| std::mem::take(&mut self.state));

        blocked.iter().for_each(|state| self.graph.blocks[state.block].cold = true);
        self.merge(blocked);
        if self.reachable {
            self.general(op, feedback);
        }
        self.merge(inside.into_iter().chain(appended).collect());
        Some(())
    }

    /// Assigns at constant subscripts in a virtual matrix.
    fn change_small(
        &mut self,
        small: &Fact,
        operands: &[Operand],
        value: Operand,
        feedback: &Feedback,
    ) -> Option<Fact> {
        let selections = self.selections(operands)?;
        let (rows, columns, positions) = self.constant_positions(small, &selections)?;
        let values = self.matrix_operand(value, &feedback.inputs[0])?;
        let is_line = selections.len() == 1 || rows.min(columns) == 1 && values.is_vector();
        let fits = values.elements.len() == positions.len() && (is_line || values.rows == rows);
        let mut changed = small.clone();
        positions
            .iter()
            .zip(values.elements.iter().cycle())
            .for_each(|(&at, &node)| changed.nodes[at] = node);
        (fits || values.elements.len() == 1).then_some(changed)
    }
}
