//! Reading elements, fields and small slices.

use std::rc::Rc;

use ottava_value::{Layout, Tag, memory};
use ottava_vm::bytecode::{EndCandidate, Op, Operand, Results, Step, StepKind};
use ottava_vm::feedback::{Detail, Feedback, MOST_SMALL_ELEMENTS, Observation, Tags};

use super::arithmetic::Number;
use super::ownership::{Place, proper_values};
use super::small::Matrix;
use super::{Builder, Fact};
use crate::ir::{Comparison, IntOp, Interval, Node, Region};
use crate::kind::{Hold, Kind, Reference, element_tag, width_of};
use crate::reason::Reason;

/// What one subscript selects, counted from 0 and not yet checked.
#[derive(Clone)]
pub enum Selection {
    One(Node),
    Several(Matrix),
    All,
}

pub type Selections = Vec<Selection>;

pub fn single_offsets(selections: &[Selection]) -> Option<Vec<Node>> {
    selections
        .iter()
        .map(|selection| if let Selection::One(offset) = *selection { Some(offset) } else { None })
        .collect()
}

impl Builder<'_> {
    pub(super) fn index(&mut self, op: &Op, feedback: &Feedback) -> Option<()> {
        let &Op::Index { to, base, ref path, results } = op else { return None };
        let seen = path.first().map_or(&feedback.result, |step| &step.seen);
        if let Some(register) =
            base.register().filter(|&register| self.function().code.is_named(register))
        {
            let has_been_variable = !path.is_empty() && seen.tags() != Tags::NONE;
            let is_open = matches!(self.fact(register).kind, Kind::Stored(tags) if tags.contains(Tag::Undefined));
            if is_open
                && !has_been_variable
                && !self.has_failed(Reason::Type)
                && matches!(self.vm.callee_of(&self.function(), register), Ok(Some(_)))
            {
                self.restrict(self.slot_of(register), Tags::of(Tag::Undefined));
            }
            if self.fact(register).kind == Kind::Undefined {
                return self.call_by_name(op, register, feedback);
            }
        }
        let fact = self.peek_seen(base, seen);
        if self.call_method(op, feedback).is_some() {
            return Some(());
        }
        if let [prefix @ .., last] = &path[..]
            && (last.seen.tags().only() == Some(Tag::Function)
                || fact.kind.tags().only() == Some(Tag::Function))
        {
            let handle = self.follow(base, prefix, &last.seen, true)?;
            return self.call_handle(op, &handle, feedback);
        }
        if self.nargout_of(results)? > 1 || matches!(results, Results::Several { .. }) {
            return None;
        }
        if path.is_empty() {
            return self.copy(to, base);
        }
        let element = self.follow(base, path, &feedback.result, false)?;
        let element = self.retained(element);
        self.finish(op, to, element);
        Some(())
    }

    /// The value at the end of a chain, which its container still owns. Unless it `is_examined`, it
    /// may be of any form.
    pub(super) fn follow(
        &mut self,
        base: Operand,
        mut path: &[Step],
        seen: &Observation,
        is_examined: bool,
    ) -> Option<Fact> {
        let mut fact = self.peek_seen(base, path.first().map_or(seen, |step| &step.seen));
        if let (Kind::Small(..), [Step { kind: StepKind::Paren(operands), .. }]) =
            (&fact.kind, path)
        {
            let selections = self.selections(operands)?;
            if let Some(element) = self.pick_from_small(&fact, &selections) {
                if element.kind != Kind::FLOAT {
                    return Some(element);
                }
                let number = self.narrowed_if_wanted(element.node(), seen);
                return Some(self.double(number));
            }
            self.materialise_operand(base);
            fact = self.peek(base);
        }
        while !path.is_empty() {
            if let [Step { kind: StepKind::Paren(operands), .. }] = path {
                let selections = self.selections(operands)?;
                return self.pick(&fact, &selections, seen);
            }
            let place;
            (place, path) = self.descend(&fact, path)?;
            let next = path.first().map_or(seen, |step| &step.seen);
            let tag = if path.is_empty() && !is_examined {
                next.tags().only()
            } else {
                self.member_tag(place, next)
            };
            fact = match tag {
                Some(tag) if proper_values().contains(tag) => {
                    self.load_expected(place, tag, Hold::Borrowed, next)
                }
                _ if path.is_empty() => self.load_dynamic(place, proper_values()),
                _ => return None,
            };
        }
        Some(fact)
    }

    pub(super) fn selections(&mut self, operands: &[Operand]) -> Option<Selections> {
        if !(1..=memory::INLINE_RANK).contains(&operands.len()) {
            return None;
        }
        operands.iter().map(|&operand| self.selection(operand)).collect()
    }

    fn selection(&mut self, operand: Operand) -> Option<Selection> {
        let fact = self.peek_number(operand);
        let offset = |builder: &mut Self, number: Node| {
            let integer = builder.narrowed(number, Interval::NATURAL);
            builder.offset(integer, -1)
        };
        match fact.kind {
            Kind::Char => {
                (self.graph.integer_of(fact.node()) == Some(b':'.into())).then_some(Selection::All)
            }
            Kind::Scalar(Tag::Bool | Tag::Single, _) => None,
            Kind::Scalar(..) => Some(Selection::One(offset(self, fact.node()))),
            _ => {
                let matrix = self.matrix_of(&fact, Detail::Unknown)?;
                let elements = matrix.elements.iter().map(|&number| offset(self, number)).collect();
                Some(Selection::Several(Matrix { elements, ..matrix }))
            }
        }
    }

    pub(super) fn guard_below(&mut self, offset: Node, limit: Node) {
        let is_inside = self.compare(Comparison::Below, offset, limit);
        self.guard(is_inside, Reason::Bounds);
    }

    /// The number of elements or records of something that has extents.
    pub(super) fn count_of(&mut self, pointer: Node, tag: Tag) -> Node {
        if tag != Tag::Struct {
            return self.header(pointer, memory::LENGTH);
        }
        self.guard_rank(pointer, 2);
        let (rows, columns) = (self.extent(pointer, 0), self.extent(pointer, 1));
        self.int_op(IntOp::Mul, rows, columns)
    }

    /// The position of one element, counted from 0. Exits unless there is one.
    pub(super) fn position(&mut self, pointer: Node, tag: Tag, offsets: &[Node]) -> Node {
        if let [only] = *offsets {
            let count = self.count_of(pointer, tag);
            self.guard_below(only, count);
            return only;
        }
        self.guard_rank(pointer, offsets.len());
        let mut position = self.int(0);
        for (axis, &offset) in offsets.iter().enumerate().rev() {
            let extent = self.extent(pointer, axis);
            self.guard_below(offset, extent);
            let outer = self.int_op(IntOp::Mul, extent, position);
            position = self.int_op(IntOp::Add, outer, offset);
        }
        position
    }

    pub(super) fn element_place(
        &mut self,
        region: Region,
        data: Node,
        position: Node,
        size: i64,
    ) -> Place {
        let (variable, constant) = match self.graph.integer_of(position) {
            Some(constant) => (self.int(0), constant),
            None => self.graph.split_sum(position),
        };
        let (position, offset) =
            match constant.checked_mul(size).and_then(|bytes| i16::try_from(bytes).ok()) {
                Some(offset) => (variable, offset.into()),
                None => (position, 0),
            };
        let bytes = self.int_op_with(IntOp::Mul, position, size);
        Place::new(region, self.int_op(IntOp::Add, data, bytes), offset)
    }

    pub(super) fn load_element(
        &mut self,
        pointer: Node,
        data: Node,
        tag: Tag,
        position: Node,
        seen: &Observation,
    ) -> Fact {
        let width = width_of(tag);
        let place = self.element_place(Region::Elements, data, position, width.bytes());
        let node = self.load(width, place);
        match tag {
            Tag::Double => {
                let node = self.narrowed_if_wanted(node, seen);
                self.double(node)
            }
            Tag::Char => Fact::new(Kind::Char, &[node, self.header(pointer, memory::QUOTE)]),
            Tag::Bool => Fact::new(Kind::BOOL, &[self.bounded(node, Interval::TRUTH)]),
            _ => Fact::new(Kind::Scalar(tag, width.repr()), &[node]),
        }
    }

    /// Follows one or two steps into a cell, a struct or an object.
    pub(super) fn descend<'p>(
        &mut self,
        container: &Fact,
        path: &'p [Step],
    ) -> Option<(Place, &'p [Step])> {
        let (Kind::Reference(Reference { tag, hint, .. }), [step, rest @ ..]) =
            (&container.kind, path)
        else {
            return None;
        };
        let (pointer, value_size) = (container.node(), memory::VALUE_SIZE.into());
        let (operands, name, rest) = match (tag, &step.kind, rest) {
            (Tag::Cell, StepKind::Brace(operands), _) => {
                let offsets = single_offsets(&self.selections(operands)?)?;
                let (position, data) =
                    (self.position(pointer, *tag, &offsets), self.header(pointer, memory::DATA));
                return Some((self.element_place(Region::Cells, data, position, value_size), rest));
            }
            (Tag::Object, ..) => {
                let (slot, _) = self.property_slot(container, step, false)?;
                return Some((self.property_place(container, slot), rest));
            }
            (Tag::Struct, StepKind::Field(name), _) => (None, name, rest),
            (
                Tag::Struct,
                StepKind::Paren(operands),
                [Step { kind: StepKind::Field(name), .. }, rest @ ..],
            ) => (Some(operands), name, rest),
            _ => return None,
        };
        let layout = match (step.seen.detail(), hint) {
            (Detail::Layout(layout), _) => layout,
            (_, Detail::Layout(layout)) if !self.has_failed(Reason::Shape) => layout.clone(),
            _ => return None,
        };
        Some((
            self.field_place(pointer, &layout, layout.position(name)?, operands.map(|it| &**it))?,
            rest,
        ))
    }

    /// In the record that the subscripts select, or without any in the only one.
    pub(super) fn field_place(
        &mut self,
        pointer: Node,
        layout: &Rc<Layout>,
        field: usize,
        subscripts: Option<&[Operand]>,
    ) -> Option<Place> {
        let (found, width) = (self.header_word(pointer, memory::LAYOUT), layout.width() as i64);
        self.guard_equal(found, memory::layout_word(layout) as i64, Reason::Shape);
        self.keep(layout.clone());
        let record = match subscripts {
            Some(operands) => {
                let offsets = single_offsets(&self.selections(operands)?)?;
                self.position(pointer, Tag::Struct, &offsets)
            }
            None if self.has_failed(Reason::Bounds) => return None,
            None => {
                let length = self.header(pointer, memory::LENGTH);
                self.guard_equal(length, width, Reason::Bounds);
                self.int(0)
            }
        };
        let data = self.header(pointer, memory::DATA);
        let size = width * i64::from(memory::VALUE_SIZE);
        let first = self.element_place(Region::Field(field as u32), data, record, size);
        Some(first.plus(field as i32 * memory::VALUE_SIZE))
    }

    /// The positions that the subscripts select, with the rows and columns that they form. A colon
    /// must have the extent that `extents` gives for its place.
    pub(super) fn positions(
        &mut self,
        pointer: Node,
        tag: Tag,
        selections: &[Selection],
        extents: [usize; 2],
    ) -> Option<Matrix> {
        if selections.len() > 2 || self.has_failed(Reason::Shape) || !self.options.small_arrays {
            return None;
        }
        let mut lists = Vec::new();
        for (axis, selection) in selections.iter().enumerate() {
            lists.push(match selection {
                Selection::One(offset) => vec![*offset],
                Selection::Several(matrix) => matrix.elements.clone(),
                Selection::All if extents[axis] == 0 => return None,
                Selection::All => {
                    let found = if selections.len() == 1 {
                        self.count_of(pointer, tag)
                    } else {
                        self.extent(pointer, axis)
                    };
                    self.guard_equal(found, extents[axis] as i64, Reason::Shape);
                    (0..extents[axis]).map(|offset| self.int(offset as i64)).collect()
                }
            });
        }
        let (rows, columns) = (lists[0].len(), lists.get(1).map_or(1, Vec::len));
        let mut position = |index: usize| {
            let offsets: Vec<_> =
                lists.iter().zip([index % rows, index / rows]).map(|(list, at)| list[at]).collect();
            self.position(pointer, tag, &offsets)
        };
        (rows * columns <= MOST_SMALL_ELEMENTS).then(|| Matrix {
            rows,
            columns,
            elements: (0..rows * columns).map(&mut position).collect(),
        })
    }

    /// `array(subscripts)`
    fn pick(&mut self, array: &Fact, selections: &[Selection], seen: &Observation) -> Option<Fact> {
        let offsets = single_offsets(selections);
        if Number::of(array).is_some() {
            offsets?.into_iter().for_each(|offset| self.guard_equal(offset, 0, Reason::Bounds));
            return Some(array.clone());
        }
        let Kind::Reference(Reference { tag, .. }) = array.kind else { return None };
        let (pointer, element) = (array.node(), element_tag(tag)?);
        if let Some(offsets) = offsets {
            let (position, data) =
                (self.position(pointer, tag, &offsets), self.header(pointer, memory::DATA));
            return Some(self.load_element(pointer, data, element, position, seen));
        }
        let (Tag::Double, Detail::Shape(rows, columns)) = (element, seen.detail()) else {
            return None;
        };
        let (rows, columns) = (usize::from(rows), usize::from(columns));
        let mut picked = self.positions(pointer, tag, selections, [rows, columns])?;
        if let [Selection::Several(subscripts)] = selections {
            // A vector of subscripts into a vector gives the shape of the array.
            if !subscripts.is_vector()
                || rows.min(columns) != 1
                || rows * columns != picked.elements.len()
            {
                return None;
            }
            self.guard_rank(pointer, 2);
            let across = self.extent(pointer, usize::from(columns == 1));
            self.guard_equal(across, 1, Reason::Shape);
            (picked.rows, picked.columns) = (rows, columns);
        }
        let data = self.header(pointer, memory::DATA);
        self.map_matrix(&picked, |builder, position| {
            let place = builder.element_place(Region::Elements, data, position, 8);
            Some(builder.load(width_of(Tag::Double), place))
        })
    }

    /// The positions that constant subscripts select in a virtual matrix, as a matrix of constants.
    pub(super) fn constant_positions(
        &self,
        small: &Fact,
        selections: &[Selection],
    ) -> Option<(usize, usize, Vec<usize>)> {
        let Kind::Small(rows, columns) = small.kind else { return None };
        let (rows, columns) = (usize::from(rows), usize::from(columns));
        let offsets = |selection: &Selection, extent: usize| -> Option<Vec<usize>> {
            let inside = |&node: &Node| {
                usize::try_from(self.graph.integer_of(node)?).ok().filter(|&at| at < extent)
            };
            match selection {
                Selection::One(offset) => Some(vec![inside(offset)?]),
                Selection::Several(matrix) => matrix.elements.iter().map(inside).collect(),
                Selection::All => Some((0..extent).collect()),
            }
        };
        let (height, width, positions) = match selections {
            [only] => {
                let positions = offsets(only, rows * columns)?;
                match only {
                    Selection::Several(matrix) if !matrix.is_vector() || rows.min(columns) > 1 => {
                        (matrix.rows, matrix.columns, positions)
                    }
                    Selection::Several(_) if rows == 1 => (1, positions.len(), positions),
                    _ => (positions.len(), 1, positions),
                }
            }
            [down, across] => {
                let (down, across) = (offsets(down, rows)?, offsets(across, columns)?);
                let positions = across
                    .iter()
                    .flat_map(|column| down.iter().map(move |row| row + column * rows));
                (down.len(), across.len(), positions.collect())
            }
            _ => return None,
        };
        (positions.len() <= MOST_SMALL_ELEMENTS).then_some((height, width, positions))
    }

    fn pick_from_small(&self, small: &Fact, selections: &[Selection]) -> Option<Fact> {
        let (rows, columns, positions) = self.constant_positions(small, selections)?;
        Some(
            Matrix {
                rows,
                columns,
                elements: positions.iter().map(|&at| small.nodes[at]).collect(),
            }
            .into_fact(),
        )
    }

    pub(super) fn end(&mut self, candidates: &[EndCandidate], feedback: &Feedback) -> Option<Fact> {
        let is_function = |candidate: &&EndCandidate| {
            candidate.base.register().is_some_and(|r| self.fact(r).kind == Kind::Undefined)
        };
        let candidate = candidates.iter().find(|candidate| !is_function(candidate))?;
        let indexed = self.follow(candidate.base, &candidate.prefix, &feedback.inputs[0], true)?;
        let extent =
            self.subscript_extent(&indexed, candidate.position as usize, candidate.count as usize)?;
        Some(self.double(extent))
    }
}
