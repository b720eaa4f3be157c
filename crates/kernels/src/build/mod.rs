//! Builds a formula or a loop from its inputs and operators.
//!
//! Every number is a node of one graph. A node whose arguments are all scalars becomes a step of
//! the prelude, and the rest become the kernel's program, so each rule of arithmetic is written once.

mod finish;
mod functions;
mod operators;
mod subscripts;

use ottava_value::{ElementType, Struct, Tag, Value};

pub use self::functions::{Function, Reduction};
use self::subscripts::Progression;
use crate::Settings;
use crate::arrays::{Place, Stored};
use crate::kernel::MOST_VIEWS;
use crate::operand::Operand;
use crate::prelude::{Input, Integer, Prelude, Role, Step, complex_scalar, whole};
use crate::program::{Id, Op, Operation, Slot, Storage};

/// A value within an expression. In a loop, it is a scalar that may differ from pass to pass.
#[derive(Clone)]
pub struct Term {
    class: ElementType,
    /// A real term repeats its first. A logical one is 0 or 1.
    parts: [Id; 2],
    /// A bit for each operand that its size depends on. A scalar has none.
    operands: u64,
    /// The operand that it is, with nothing computed.
    leaf: Option<usize>,
    /// How it can serve as a subscript, other than as a scalar.
    progression: Option<Progression>,
    /// It would be real if no element had an imaginary part.
    may_narrow: bool,
    /// It is a float that may be negative, or -0.
    may_have_sign: bool,
}

impl Term {
    fn new(class: ElementType, parts: [Id; 2], operands: u64) -> Self {
        let may_have_sign = matches!(class, ElementType::Double | ElementType::Single);
        let may_narrow = class.is_complex();
        Self { class, parts, operands, leaf: None, progression: None, may_narrow, may_have_sign }
    }

    pub fn is_scalar(&self) -> bool {
        self.operands == 0
    }

    pub fn is_double(&self) -> bool {
        self.class == ElementType::Double
    }

    fn real(&self) -> Id {
        self.parts[0]
    }
}

#[derive(Clone, Copy)]
struct ArrayKind {
    class: ElementType,
    storage: Storage,
    /// The first of the numbers that describe it, if it is a range.
    range: Option<Slot>,
    /// The variable that holds it, if one holds it directly.
    variable: Option<usize>,
}

#[derive(Clone)]
pub struct Builder {
    settings: Settings,
    prelude: Prelude,
    /// For each number and each integer, whether it is a constant.
    known_numbers: Vec<bool>,
    known_integers: Vec<bool>,
    inputs: Vec<(Place, Term)>,
    arrays: Vec<ArrayKind>,
    operands: Vec<Operand>,
    ops: Vec<Op>,
    /// Bit 0 is for what the kernel must not meet, and each other for something that it must.
    flags: Vec<(u32, Id)>,
    slow_parts: Vec<u64>,
    proper_arrays: Vec<u64>,
    /// How many have been applied to arrays.
    operators: usize,
    /// The count of each loop, outermost first.
    passes: Vec<Integer>,
    /// The variables that the loop changes.
    changed: Vec<usize>,
    /// The elements that the loop writes, with their latest values.
    stores: Vec<(usize, Term)>,
}

impl Builder {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            prelude: Prelude::default(),
            known_numbers: Vec::new(),
            known_integers: Vec::new(),
            inputs: Vec::new(),
            arrays: Vec::new(),
            operands: Vec::new(),
            ops: Vec::new(),
            flags: Vec::new(),
            slow_parts: Vec::new(),
            proper_arrays: Vec::new(),
            operators: 0,
            passes: Vec::new(),
            changed: Vec::new(),
            stores: Vec::new(),
        }
    }

    /// `changed` must list every variable that the body assigns to, in whole or in part.
    pub fn for_loop(settings: Settings, changed: Vec<usize>) -> Self {
        Self { changed, ..Self::new(settings) }
    }

    /// What the place will hold, which must be of the kind that it holds now.
    pub fn input(&mut self, variables: &[Value], place: Place) -> Option<Term> {
        if let Some((_, term)) = self.inputs.iter().find(|(known, _)| *known == place) {
            return Some(term.clone());
        }
        let mut route = Vec::new();
        let note = |record: &Struct, position| route.push((record.layout().clone(), position));
        let value = place.find_through(variables, note)?;
        // Holding a table's layout would make the next new field copy it.
        if route.iter().any(|(layout, _)| layout.is_private()) {
            route.clear();
        }
        let (class, tag) = (value.element_type()?, value.tag());
        let (storage, variable) =
            (Storage::of(class)?, place.fields.is_empty().then_some(place.variable));
        let (role, term) = if tag == Tag::Range {
            let numbers = self.new_numbers(4);
            let term = self.range_term(numbers, [numbers, numbers + 1, numbers + 2])?;
            (Role::Range(self.arrays.len() - 1, numbers), term)
        } else if complex_scalar(value).is_some() {
            let slot = self.new_numbers(2);
            let term = Term::new(class, [self.scalar(slot), self.scalar(slot + 1)], 0);
            (Role::Complex(slot), Term { may_narrow: false, ..term })
        } else if value.is_counted() {
            let kind = ArrayKind { class, storage, range: None, variable };
            let array = self.new_array(kind, Stored::of(value)?);
            (Role::Array(array), self.whole_array(array)?)
        } else {
            let slot = self.new_numbers(1);
            (Role::Real(slot), Term::new(class, [self.scalar(slot); 2], 0))
        };
        match (role, variable.map(|variable| &variables[variable])) {
            (Role::Real(slot), Some(Value::Double(_))) => {
                self.prelude.doubles.push((place.variable, slot))
            }
            _ => self.prelude.inputs.push(Input { place: place.clone(), route, tag, role }),
        }
        self.inputs.push((place, term.clone()));
        Some(term)
    }

    pub fn constant(&mut self, value: &Value) -> Option<Term> {
        let class = value.element_type()?;
        let storage = Storage::of(class)?;
        if let Some(parts) = complex_scalar(value) {
            let term = Term::new(class, parts.map(|part| self.number(part)), 0);
            Some(Term { may_narrow: false, ..term })
        } else if value.is_counted() {
            let kind = ArrayKind { class, storage, range: None, variable: None };
            let array = self.new_array(kind, Stored::of(value)?);
            self.prelude.constants.push(value.clone());
            self.whole_array(array)
        } else {
            Some(Term::new(class, [self.number(value.as_real()?); 2], 0))
        }
    }

    /// The value of a term that is a real constant.
    pub fn value_of(&self, term: &Term) -> Option<f64> {
        self.known(term.real()).filter(|_| term.class == ElementType::Double && term.is_scalar())
    }

    fn is_loop(&self) -> bool {
        !self.changed.is_empty()
    }

    fn new_array(&mut self, kind: ArrayKind, stored: Stored) -> usize {
        self.arrays.push(kind);
        self.prelude.arrays.push(stored);
        self.arrays.len() - 1
    }

    fn operand(&mut self, operand: Operand) -> Option<usize> {
        Some(intern(&mut self.operands, operand)).filter(|&operand| operand < MOST_VIEWS)
    }

    fn new_numbers(&mut self, count: usize) -> Slot {
        let first = self.known_numbers.len();
        self.known_numbers.resize(first + count, false);
        self.prelude.numbers.resize(first + count, 0.0);
        first
    }

    fn node(&mut self, op: Op) -> Id {
        intern(&mut self.ops, op)
    }

    fn scalar(&mut self, slot: Slot) -> Id {
        self.node(Op::Scalar(slot))
    }

    fn slot_of(&self, id: Id) -> Option<Slot> {
        if let Op::Scalar(slot) = self.ops[id] { Some(slot) } else { None }
    }

    fn known(&self, id: Id) -> Option<f64> {
        let slot = self.slot_of(id).filter(|&slot| self.known_numbers[slot])?;
        Some(self.prelude.numbers[slot])
    }

    fn number(&mut self, real: f64) -> Id {
        let mut numbers = self.prelude.numbers.iter().zip(&self.known_numbers);
        let found =
            numbers.position(|(number, &known)| known && number.to_bits() == real.to_bits());
        let slot = found.unwrap_or_else(|| self.new_numbers(1));
        (self.prelude.numbers[slot], self.known_numbers[slot]) = (real, true);
        self.scalar(slot)
    }

    fn new_integer(&mut self, known: Option<isize>) -> Integer {
        self.known_integers.push(known.is_some());
        self.prelude.integers.push(known.unwrap_or(0));
        self.known_integers.len() - 1
    }

    /// A scalar node as an integer. A run gives up if it is none.
    fn integer(&mut self, id: Id) -> Option<Integer> {
        let Some(real) = self.known(id) else {
            return Some(self.step(Step::Whole(self.slot_of(id)?)));
        };
        let integer = whole(real)?;
        let mut integers = self.prelude.integers.iter().zip(&self.known_integers);
        let found = integers.position(|(&other, &known)| known && other == integer);
        Some(found.unwrap_or_else(|| self.new_integer(Some(integer))))
    }

    /// Returns the number or the integer that it sets.
    fn step(&mut self, step: Step) -> usize {
        if let Some(&(_, to)) = self.prelude.steps.iter().find(|(known, _)| *known == step) {
            return to;
        }
        let to = match step {
            Step::Whole(_) | Step::Count(_) => self.new_integer(None),
            Step::Refuse(_) => 0,
            _ => self.new_numbers(1),
        };
        self.prelude.steps.push((step, to));
        to
    }

    fn apply_to_all(&mut self, operation: Operation, arguments: [Id; 3]) -> Id {
        if let [Some(a), Some(b), Some(c)] = arguments.map(|id| self.known(id)) {
            return self.number(operation.apply([a, b, c]));
        }
        let [Some(a), Some(b), Some(c)] = arguments.map(|id| self.slot_of(id)) else {
            return self.node(Op::Apply(operation, arguments));
        };
        let slot = self.step(Step::Apply(operation, [a, b, c]));
        self.scalar(slot)
    }

    fn apply(&mut self, operation: Operation, a: Id, b: Id) -> Id {
        self.apply_to_all(operation, [a, b, a])
    }

    fn apply_to_one(&mut self, operation: Operation, a: Id) -> Id {
        self.apply(operation, a, a)
    }

    fn apply_with(&mut self, operation: Operation, a: Id, constant: f64) -> Id {
        let b = self.number(constant);
        self.apply(operation, a, b)
    }

    fn select(&mut self, mask: Id, yes: Id, no: Id) -> Id {
        self.apply_to_all(Operation::Select, [mask, yes, no])
    }

    /// A run gives up if the mask is true anywhere.
    fn refuse(&mut self, mask: Id) {
        match self.slot_of(mask) {
            _ if self.known(mask).is_some_and(|mask| mask.to_bits() == 0) => {}
            Some(slot) => _ = self.step(Step::Refuse(slot)),
            None => _ = intern(&mut self.flags, (0, mask)),
        }
    }

    /// A run gives up unless the number is other than zero somewhere.
    fn require_nonzero(&mut self, id: Id) -> Option<()> {
        if self.slot_of(id).is_some() {
            let is_zero = self.apply_with(Operation::IsEqual, id, 0.0);
            self.refuse(is_zero);
            return Some(());
        }
        let mask = self.apply_with(Operation::IsNotEqual, id, 0.0);
        if !self.flags.iter().any(|&(bit, known)| bit != 0 && known == mask) {
            let bit = Some(self.flags.len() as u32 + 1).filter(|&bit| bit < u32::BITS)?;
            self.flags.push((bit, mask));
        }
        Some(())
    }
}

/// The position of the item, which is added if it is new.
fn intern<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
