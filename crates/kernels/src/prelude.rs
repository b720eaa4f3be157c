//! What comes before a kernel's loop: finding the inputs, and the arithmetic on scalars.

use std::rc::Rc;

use ottava_value::{Complex32, Complex64, Layout, Range, Tag, Value};

use crate::arrays::{Place, Stored};
use crate::operand::Operand;
use crate::program::{Operation, Slot, Storage};
use crate::tiles;

/// The position of a subscript, a step or a count among a prelude's integers.
pub type Integer = usize;

/// Subscripts are smaller, so that a sum of a few is exact.
pub const WHOLE_LIMIT: u64 = 1 << 44;

#[derive(Clone)]
pub struct Input {
    pub place: Place,
    /// For each of its fields, the layout and the position that it had at first.
    pub route: Vec<(Rc<Layout>, usize)>,
    pub tag: Tag,
    pub role: Role,
}

#[derive(Clone, Copy)]
pub enum Role {
    Real(Slot),
    /// The first of two.
    Complex(Slot),
    Array(usize),
    /// The first of the four numbers that `bind_range` sets.
    Range(usize, Slot),
}

#[derive(Clone, PartialEq)]
pub enum Step {
    Apply(Operation, [Slot; 3]),
    /// Gives up if the mask is true.
    Refuse(Slot),
    Extent {
        array: usize,
        position: usize,
        count: usize,
    },
    Element {
        operand: Box<Operand>,
        storage: Storage,
        imaginary: bool,
    },
    /// From a start, a step and a limit.
    Range(usize, [Slot; 3]),
    /// Sets an integer, or gives up.
    Whole(Slot),
    /// Sets an integer to the length of the range with this start, step and limit.
    Count([Integer; 3]),
}

#[derive(Clone, Default)]
pub struct Prelude {
    /// The commonest inputs: variables that hold a double themselves.
    pub doubles: Vec<(usize, Slot)>,
    pub inputs: Vec<Input>,
    /// Each with the number or the integer that it sets.
    pub steps: Vec<(Step, usize)>,
    pub numbers: Vec<f64>,
    pub integers: Vec<isize>,
    pub arrays: Vec<Stored>,
    /// Keeps alive the arrays that no variable holds.
    pub constants: Vec<Value>,
}

impl Prelude {
    #[inline]
    pub fn run(&mut self, variables: &[Value]) -> Option<()> {
        self.bind(variables)?;
        if self.steps.is_empty() { Some(()) } else { self.take_steps() }
    }

    /// Fails unless the inputs are of the kinds that they were at first.
    #[inline]
    pub fn bind(&mut self, variables: &[Value]) -> Option<()> {
        let (numbers, arrays) = (&mut self.numbers[..], &mut self.arrays[..]);
        for &(variable, slot) in &self.doubles {
            let Value::Double(real) = variables[variable] else { return None };
            numbers[slot] = real;
        }
        for input in &self.inputs {
            let value = input.place.find(variables).filter(|value| value.tag() == input.tag)?;
            match input.role {
                Role::Array(array) => arrays[array] = Stored::of(value)?,
                role => bind_other(role, value, numbers, arrays)?,
            }
        }
        Some(())
    }

    fn take_steps(&mut self) -> Option<()> {
        let Self { steps, numbers, integers, arrays, .. } = self;
        let (numbers, integers) = (&mut numbers[..], &mut integers[..]);
        for &(ref step, to) in steps.iter() {
            match *step {
                Step::Whole(slot) => integers[to] = whole(numbers[slot])?,
                Step::Count([start, step, limit]) => {
                    let distance = integers[limit] - integers[start];
                    integers[to] = match integers[step] {
                        1 => (distance + 1).max(0),
                        0 => 0,
                        step => ((distance + step) / step).max(0),
                    };
                }
                Step::Apply(operation, [a, b, c]) => {
                    numbers[to] = operation.apply([numbers[a], numbers[b], numbers[c]]);
                }
                Step::Refuse(mask) => (numbers[mask].to_bits() == 0).then_some(())?,
                Step::Extent { array, position, count } => {
                    numbers[to] = arrays[array].extent(position, count) as isize as f64;
                }
                Step::Element { ref operand, storage, imaginary } => {
                    let address = operand.element(arrays, integers)?;
                    // SAFETY: the element is within an array that `bind` has just found.
                    numbers[to] = unsafe { tiles::load_one(address, storage, imaginary) };
                }
                Step::Range(array, [start, step, limit]) => {
                    let range = Range::new(numbers[start], numbers[step], numbers[limit]);
                    arrays[array] = bind_range(&range, &mut numbers[to..])?;
                }
            }
        }
        Some(())
    }
}

/// Negative zero is not whole.
#[inline]
pub fn whole(real: f64) -> Option<isize> {
    let integer = real as i64;
    let is_exact = (integer as f64).to_bits() == real.to_bits();
    (is_exact && integer.unsigned_abs() < WHOLE_LIMIT).then(|| integer.try_into().ok())?
}

pub fn complex_scalar(value: &Value) -> Option<[f64; 2]> {
    match (value.elements::<Complex64>(), value.elements::<Complex32>()) {
        (Some([z]), _) => Some([z.re, z.im]),
        (_, Some([z])) => Some([z.re.into(), z.im.into()]),
        _ => None,
    }
}

#[inline(never)]
fn bind_other(role: Role, value: &Value, numbers: &mut [f64], arrays: &mut [Stored]) -> Option<()> {
    match (role, value) {
        (Role::Real(slot), _) => numbers[slot] = value.as_real()?,
        (Role::Complex(slot), _) => numbers[slot..][..2].copy_from_slice(&complex_scalar(value)?),
        (Role::Range(array, slot), Value::Range(range)) => {
            arrays[array] = bind_range(range, &mut numbers[slot..])?;
        }
        _ => return None,
    }
    Some(())
}

/// Sets the start, the step, the last element and its position.
fn bind_range(range: &Range, numbers: &mut [f64]) -> Option<Stored> {
    let &Range { start, step, last, count, .. } = range;
    numbers[..4].copy_from_slice(&[start, step, last, count as f64 - 1.0]);
    let starts_exactly = (start + 0.0 * step).to_bits() == start.to_bits();
    (starts_exactly && (count as u64) < WHOLE_LIMIT).then(|| Stored::positions(count))
}
