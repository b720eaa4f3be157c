//! Ranges, the variables of loops, and what they select from arrays.

use ottava_value::ElementType;
use ottava_value::ops::Arithmetic;
use smallvec::SmallVec;

use super::{ArrayKind, Builder, Term};
use crate::arrays::Stored;
use crate::operand::{Operand, Subscript};
use crate::prelude::{Integer, Step};
use crate::program::{Id, Op, Operation, Slot, Storage};
use crate::view::RANK;

/// Whole numbers at equal distances, such as `2 * (1:n) - 1`, or `i + 1` in a loop over `i`.
#[derive(Clone)]
pub struct Progression {
    first: Id,
    /// A range has the first; otherwise there is one for each loop that it depends on.
    steps: [Option<Id>; RANK],
    /// The start, the step and the limit of the range that gives its length.
    range: Option<[Id; 3]>,
    /// The arithmetic was exact if these scalars are whole.
    wholes: Vec<Id>,
}

impl Builder {
    pub fn range(&mut self, start: &Term, step: Option<&Term>, limit: &Term) -> Option<Term> {
        let bounds = self.bounds(start, step, limit).filter(|_| !self.is_loop())?;
        let [Some(start), Some(step), Some(limit)] = bounds.map(|id| self.slot_of(id)) else {
            return None;
        };
        let (numbers, bounds) = (self.new_numbers(4), [start, step, limit]);
        let known = self.prelude.steps.iter().find_map(|step| match *step {
            (Step::Range(array, known), _) if known == bounds => Some(array),
            _ => None,
        });
        match known {
            Some(array) => self.with_progression(array, bounds),
            None => {
                self.prelude.steps.push((Step::Range(self.arrays.len(), bounds), numbers));
                self.range_term(numbers, bounds)
            }
        }
    }

    /// Opens a loop within those that are open, and returns its variable.
    pub fn open_loop(&mut self, start: &Term, step: Option<&Term>, limit: &Term) -> Option<Term> {
        let level =
            Some(self.passes.len()).filter(|&level| level < RANK && self.stores.is_empty())?;
        // What the outer loops compute is repeated in each pass of this one.
        self.slow_parts.is_empty().then_some(())?;
        let bounds @ [first, step, _] = self.bounds(start, step, limit)?;
        let count = self.count(bounds)?;
        self.passes.push(count);

        let along = |step: Id| std::array::from_fn(|axis| (axis == level).then_some(step));
        let (class, storage, one) = (ElementType::Double, Storage::Position, self.number(1.0));
        let kind = ArrayKind { class, storage, range: None, variable: None };
        let array = self.new_array(kind, Stored::positions(isize::MAX as usize));
        let subscripts = [self.moving(one, along(one))?].into_iter().collect();
        let operand = self.operand(Operand { array, size: 1, subscripts, transposed: false })?;
        let pass = self.load(operand);
        let advance = self.scaled(pass.real(), step);
        let value = self.apply(Operation::Add, first, advance);
        let progression =
            Progression { first, steps: along(step), range: None, wholes: Vec::new() };
        Some(Term { progression: Some(progression), ..Term::new(class, [value; 2], pass.operands) })
    }

    /// `None` among the subscripts is a colon.
    pub fn index(&mut self, base: &Term, subscripts: &[Option<Term>]) -> Option<Term> {
        let operand = self.selection(base, subscripts)?;
        let kind = self.arrays[operand.array];
        if operand.subscripts.iter().all(|subscript| matches!(subscript, Subscript::One(_))) {
            let parts = [false, kind.class.is_complex()].map(|imaginary| {
                let operand = Box::new(operand.clone());
                let slot = self.step(Step::Element { operand, storage: kind.storage, imaginary });
                self.scalar(slot)
            });
            return Some(self.element_of(kind, parts, 0));
        }
        let operand = self.operand(operand)?;
        match self.stores.iter().find(|(written, _)| *written == operand) {
            Some((_, value)) => Some(value.clone()),
            None => Some(self.load(operand)),
        }
    }

    /// An assignment to one element, in each pass of a loop.
    pub fn store(&mut self, base: &Term, subscripts: &[Option<Term>], value: &Term) -> Option<()> {
        let operand = self.selection(base, subscripts)?;
        let value = self.for_storing(operand.array, value)?;
        let operand = self.operand(operand)?;
        self.stores.retain(|(written, _)| *written != operand);
        self.stores.push((operand, value));
        Some(())
    }

    /// The value of `end` in subscript `position` of `count`.
    pub fn extent(&mut self, base: &Term, position: usize, count: usize) -> Option<Term> {
        let array = self.array_of(base).filter(|_| position < RANK)?;
        let slot = self.step(Step::Extent { array, position, count });
        Some(Term::new(ElementType::Double, [self.scalar(slot); 2], 0))
    }

    /// The longest extent, or 0 for an empty array.
    pub fn length(&mut self, base: &Term) -> Option<Term> {
        let count = self.extent(base, 0, 1)?.real();
        let longest = (0..RANK).try_fold(self.number(0.0), |longest, axis| {
            let extent = self.extent(base, axis, axis + 2)?.real();
            Some(self.apply(Operation::Greater, extent, longest))
        })?;
        Some(Term::new(ElementType::Double, [self.apply(Operation::Lesser, count, longest); 2], 0))
    }

    /// The array of a term that is all of one.
    fn array_of(&self, term: &Term) -> Option<usize> {
        Some(&self.operands[term.leaf?]).filter(|leaf| leaf.is_whole()).map(|leaf| leaf.array)
    }

    /// In a loop, whether the term is one number in each pass.
    pub(super) fn is_element(&self, term: &Term) -> bool {
        self.array_of(term).is_none() && !term.class.is_complex()
    }

    pub(super) fn selection(&mut self, base: &Term, terms: &[Option<Term>]) -> Option<Operand> {
        let array = self.array_of(base).filter(|_| (1..=RANK).contains(&terms.len()))?;
        let ArrayKind { storage, variable, .. } = self.arrays[array];
        let moves = self.is_loop()
            && (variable.is_some_and(|variable| self.changed.contains(&variable))
                || terms.iter().flatten().any(|term| !term.is_scalar()));
        let subscripts = terms.iter().map(|term| self.subscript(term.as_ref(), moves));
        let subscripts = subscripts.collect::<Option<_>>()?;
        Some(Operand { array, size: storage.size(), subscripts, transposed: false })
    }

    fn subscript(&mut self, term: Option<&Term>, moves: bool) -> Option<Subscript> {
        let Some(term) = term else { return (!self.is_loop()).then_some(Subscript::All) };
        if term.is_scalar() {
            (term.class == ElementType::Double || term.integer_limits().is_some()).then_some(())?;
            return match moves {
                true => self.moving(term.real(), [None; RANK]),
                false => self.integer(term.real()).map(Subscript::One),
            };
        }
        let Progression { first, steps, range, ref wholes } = *term.progression.as_ref()?;
        wholes.iter().try_for_each(|&id| self.integer(id).map(drop))?;
        match (range, moves) {
            (None, true) => self.moving(first, steps),
            (Some(range), false) => {
                let (first, step) = (self.integer(first)?, self.integer(steps[0]?)?);
                Some(Subscript::Span { first, step, count: self.count(range)? })
            }
            _ => None,
        }
    }

    fn moving(&mut self, first: Id, steps: [Option<Id>; RANK]) -> Option<Subscript> {
        let (zero, mut integers) = (self.number(0.0), [0; RANK]);
        for (integer, step) in integers.iter_mut().zip(steps) {
            *integer = self.integer(step.unwrap_or(zero))?;
        }
        Some(Subscript::Moving { first: self.integer(first)?, steps: integers })
    }

    fn bounds(&mut self, start: &Term, step: Option<&Term>, limit: &Term) -> Option<[Id; 3]> {
        let is_double = |term: &Term| term.is_scalar() && term.class == ElementType::Double;
        [start, limit].into_iter().chain(step).all(is_double).then(|| {
            [start.real(), step.map_or_else(|| self.number(1.0), Term::real), limit.real()]
        })
    }

    fn count(&mut self, [start, step, limit]: [Id; 3]) -> Option<Integer> {
        let bounds = [self.integer(start)?, self.integer(step)?, self.integer(limit)?];
        Some(self.step(Step::Count(bounds)))
    }

    /// A new array that is a range, with the four numbers from `numbers` on.
    pub(super) fn range_term(&mut self, numbers: Slot, bounds: [Slot; 3]) -> Option<Term> {
        let (class, storage) = (ElementType::Double, Storage::Position);
        let kind = ArrayKind { class, storage, range: Some(numbers), variable: None };
        let array = self.new_array(kind, Stored::default());
        self.with_progression(array, bounds)
    }

    fn with_progression(&mut self, array: usize, bounds: [Slot; 3]) -> Option<Term> {
        let range @ [first, step, _] = bounds.map(|slot| self.scalar(slot));
        let steps = [Some(step), None, None, None];
        let progression =
            Some(Progression { first, steps, range: Some(range), wholes: Vec::new() });
        Some(Term { progression, ..self.whole_array(array)? })
    }

    pub(super) fn whole_array(&mut self, array: usize) -> Option<Term> {
        let (size, subscripts) = (self.arrays[array].storage.size(), SmallVec::new());
        let operand = self.operand(Operand { array, size, subscripts, transposed: false })?;
        Some(Term { may_narrow: false, ..self.load(operand) })
    }

    pub(super) fn load(&mut self, view: usize) -> Term {
        let kind = self.arrays[self.operands[view].array];
        let parts = [false, kind.class.is_complex()];
        let parts = parts.map(|imaginary| self.node(Op::Load { view, imaginary }));
        Term { leaf: Some(view), ..self.element_of(kind, parts, 1 << view) }
    }

    /// What is loaded from a range is only a position.
    fn element_of(&mut self, kind: ArrayKind, parts: [Id; 2], operands: u64) -> Term {
        let Some(numbers) = kind.range else { return Term::new(kind.class, parts, operands) };
        let [start, step, last, end] = [0, 1, 2, 3].map(|offset| self.scalar(numbers + offset));
        let advance = self.apply(Operation::Multiply, parts[0], step);
        let element = self.apply(Operation::Add, start, advance);
        let is_last = self.apply(Operation::IsEqual, parts[0], end);
        Term::new(kind.class, [self.select(is_last, last, element); 2], operands)
    }

    fn scaled(&mut self, id: Id, factor: Id) -> Id {
        match (self.known(id), self.known(factor)) {
            (_, Some(1.0)) => id,
            (Some(1.0), _) => factor,
            _ => self.apply(Operation::Multiply, id, factor),
        }
    }

    /// The progression of `a` and `b` combined. Steps along one axis are never added: large ones
    /// could cancel, and hide that an element was rounded.
    pub(super) fn combined(&mut self, how: Arithmetic, a: &Term, b: &Term) -> Option<Progression> {
        (a.progression.is_some() || b.progression.is_some()).then_some(())?;
        let [Some(p), Some(q)] = [a, b].map(|term| match term.is_scalar() {
            _ if term.class != ElementType::Double => None,
            true => Some(Progression {
                first: term.real(),
                steps: [None; RANK],
                range: None,
                wholes: Vec::new(),
            }),
            false => term.progression.clone(),
        }) else {
            return None;
        };
        let operation = match how {
            Arithmetic::Add => Operation::Add,
            Arithmetic::Subtract => Operation::Subtract,
            Arithmetic::Multiply if a.is_scalar() || b.is_scalar() => Operation::Multiply,
            _ => return None,
        };
        let mut steps = [None; RANK];
        for (axis, step) in steps.iter_mut().enumerate() {
            *step = match (p.steps[axis], q.steps[axis], how) {
                (Some(_), Some(_), _) => return None,
                (Some(step), _, Arithmetic::Multiply) => Some(self.scaled(step, q.first)),
                (_, Some(step), Arithmetic::Multiply) => Some(self.scaled(step, p.first)),
                (_, Some(step), Arithmetic::Subtract) => Some(self.negative(step)),
                (first, second, _) => first.or(second),
            };
        }
        let wholes = p.wholes.into_iter().chain(q.wholes).chain([p.first, q.first]).collect();
        let first = self.apply(operation, p.first, q.first);
        Some(Progression { first, steps, range: p.range.or(q.range), wholes })
    }
}
