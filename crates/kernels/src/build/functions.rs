//! The element-wise functions and the reductions. They repeat the built-ins bit for bit.

use ottava_value::ops::Arithmetic;
use ottava_value::{Class, ElementType};

use super::operators::arithmetic_class;
use super::{Builder, Term};
use crate::Elementary;
use crate::formula::Totals;
use crate::program::Operation::*;
use crate::program::{Fold, Id, Storage};
use crate::view::RANK;

#[derive(Clone, Copy)]
pub enum Function {
    Abs,
    Sqrt,
    Floor,
    Ceil,
    Fix,
    Round,
    Real,
    Imag,
    Conj,
    IsNan,
    IsInf,
    IsFinite,
    Min,
    Max,
    Convert(Class),
    /// Real for every real number. A single is computed as a double, and rounded.
    Total(extern "C" fn(f64) -> f64, Option<Elementary>),
    /// As `Total`, but where it makes NaN of a number, the result is complex.
    Partial(extern "C" fn(f64) -> f64, Option<Elementary>),
    /// It is known only to be right for doubles, and only where it does not give NaN.
    Other(extern "C" fn(f64) -> f64),
    /// Of two doubles, and real for all of them.
    Pair(extern "C" fn(f64, f64) -> f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    Sum,
    Product,
    SumOfSquares,
    Dot,
    Any,
    All,
    Min,
    Max,
}

extern "C" fn hypot(x: f64, y: f64) -> f64 {
    x.hypot(y)
}

impl Builder {
    pub fn call(&mut self, function: Function, arguments: &[Term]) -> Option<Term> {
        match arguments {
            [a] => {
                self.note_operator(&[a])?;
                match function {
                    _ if a.class.is_complex() => self.of_complex(function, a),
                    Function::Convert(class) => self.convert(a, class),
                    _ if a.is_real_float() => self.of_float(function, a),
                    _ => self.of_integer(function, a),
                }
            }
            [a, b] => self.note_operator(&[a, b]).and_then(|()| self.of_pair(function, a, b)),
            _ => None,
        }
    }

    fn of_complex(&mut self, function: Function, a: &Term) -> Option<Term> {
        let part = match function {
            Function::Conj => return self.conjugate(a),
            Function::Real => a.real(),
            Function::Imag => self.complex_parts(a)?[1],
            Function::Abs => {
                self.note_slow(a.operands);
                self.apply(CallWithTwo(hypot), a.parts[0], a.parts[1])
            }
            _ => return None,
        };
        self.rounded(a.value_class(), part, a.operands)
    }

    fn of_integer(&mut self, function: Function, a: &Term) -> Option<Term> {
        a.integer_limits().filter(|_| matches!(function, Function::Abs))?;
        let magnitude = self.magnitude(a.real());
        self.rounded(a.value_class(), magnitude, a.operands)
    }

    fn of_float(&mut self, function: Function, a: &Term) -> Option<Term> {
        let x = a.real();
        let exact = |id: Id| Some(Term::new(a.class, [id; 2], a.operands));
        let result = match function {
            Function::Abs => {
                return Some(Term { may_have_sign: false, ..exact(self.magnitude(x))? });
            }
            Function::Floor => return exact(self.apply_to_one(Floor, x)),
            Function::Ceil => return exact(self.apply_to_one(Ceil, x)),
            Function::Fix => return exact(self.apply_to_one(Truncate, x)),
            Function::Round => return exact(self.nearest(x)),
            Function::IsNan | Function::IsInf | Function::IsFinite => {
                let magnitude = self.magnitude(x);
                let mask = match function {
                    Function::IsNan => self.is_nan(x),
                    Function::IsInf => self.apply_with(IsEqual, magnitude, f64::INFINITY),
                    _ => self.apply_with(IsLess, magnitude, f64::INFINITY),
                };
                return Some(self.logical(mask, a.operands));
            }
            Function::Sqrt => {
                if a.may_have_sign {
                    let is_negative = self.apply_with(IsLess, x, 0.0);
                    self.refuse(is_negative);
                }
                self.apply_to_one(Sqrt, x)
            }
            Function::Total(function, each) => self.apply_to_one(Call(function, each), x),
            Function::Partial(function, each) => {
                let result = self.apply_to_one(Call(function, each), x);
                let (was_nan, is_nan) = (self.is_nan(x), self.is_nan(result));
                let is_complex = self.apply(AndNot, was_nan, is_nan);
                self.refuse(is_complex);
                result
            }
            Function::Other(function) if a.class == ElementType::Double => {
                let result = self.apply_to_one(Call(function, None), x);
                let is_nan = self.is_nan(result);
                self.refuse(is_nan);
                result
            }
            _ => return None,
        };
        self.note_slow(a.operands);
        self.rounded(a.value_class(), result, a.operands)
    }

    /// A real term as one of another class.
    pub(super) fn convert(&mut self, a: &Term, class: Class) -> Option<Term> {
        Storage::of(ElementType::of(class, false)?)?;
        match class {
            _ if a.class.is_complex()
                || a.class == ElementType::Char && class == Class::Logical =>
            {
                None
            }
            Class::Char => None,
            _ if a.value_class() == class => Some(a.clone()),
            Class::Logical => {
                let mask = self.truth(a);
                Some(self.logical(mask, a.operands))
            }
            _ if a.is_real_float() => self.converted(class, a.real(), a.operands),
            _ => self.rounded(class, a.real(), a.operands),
        }
    }

    /// What an array holds after the value has been assigned to its elements.
    pub(super) fn for_storing(&mut self, array: usize, value: &Term) -> Option<Term> {
        let kind = self.arrays[array];
        (!self.is_loop() || kind.variable.is_some() && self.is_element(value)).then_some(())?;
        let target = Term::new(kind.class, value.parts, value.operands);
        match (kind.class, value.class) {
            (class, _) if class.is_complex() => {
                self.complex_parts(&target).filter(|_| class == value.class).map(|_| target)
            }
            (ElementType::Logical, ElementType::Double) => None,
            (ElementType::Double, ElementType::Logical) | (_, ElementType::Double) => {
                self.convert(value, target.value_class())
            }
            (class, other) => (class == other && class != ElementType::Char).then_some(target),
        }
    }

    fn of_pair(&mut self, function: Function, a: &Term, b: &Term) -> Option<Term> {
        let (class, operands) = (arithmetic_class(a, b)?, a.operands | b.operands);
        let fits = |term: &Term| term.value_class() == class || term.class == ElementType::Double;
        (fits(a) && fits(b)).then_some(())?;
        let (x, y) = (self.convert(a, class)?.real(), self.convert(b, class)?.real());
        let result = match function {
            Function::Min | Function::Max => {
                let operation = if matches!(function, Function::Min) { Lesser } else { Greater };
                let (chosen, is_nan) = (self.apply(operation, x, y), self.is_nan(y));
                let is_number = class.is_integer() || self.known(y).is_some_and(|y| !y.is_nan());
                if is_number { chosen } else { self.select(is_nan, x, chosen) }
            }
            Function::Pair(function) if class == Class::Double => {
                self.note_slow(operands);
                self.apply(CallWithTwo(function), x, y)
            }
            _ => return None,
        };
        Some(Term::new(ElementType::of(class, false)?, [result; 2], operands))
    }

    /// What to fold, and how.
    pub(super) fn reduction(
        &mut self,
        reduction: Reduction,
        arguments: &[Term],
        axis: Option<usize>,
    ) -> Option<(Term, Totals)> {
        let is_real_array = |term: &Term| !term.is_scalar() && !term.class.is_complex();
        (arguments.iter().all(is_real_array) && axis.is_none_or(|axis| axis < RANK))
            .then_some(())?;
        let (term, fold) = match (reduction, arguments) {
            (Reduction::Sum, [a]) if a.class == ElementType::Logical => {
                (Term::new(ElementType::Double, a.parts, a.operands), Fold::Count)
            }
            (Reduction::Any, [a]) => {
                let (zero, magnitude) = (self.number(0.0), self.magnitude(a.real()));
                let mask = match a.is_real_float() {
                    true => self.apply(IsLess, zero, magnitude),
                    false => self.truth(a),
                };
                (self.logical(mask, a.operands), Fold::Greatest)
            }
            (Reduction::All, [a]) => {
                let mask = match a.is_real_float() {
                    true => self.apply_with(IsNotEqual, a.real(), 0.0),
                    false => self.truth(a),
                };
                (self.logical(mask, a.operands), Fold::Least)
            }
            (Reduction::Min, [a]) if a.value_class().is_numeric() => (a.clone(), Fold::Least),
            (Reduction::Max, [a]) if a.value_class().is_numeric() => (a.clone(), Fold::Greatest),
            _ if !arguments.iter().all(Term::is_real_float) => return None,
            (Reduction::Sum, [a]) => (a.clone(), Fold::Sum),
            (Reduction::Product, [a]) => (a.clone(), Fold::Product),
            (Reduction::SumOfSquares, [a]) => {
                (self.arithmetic(Arithmetic::Multiply, a, a)?, Fold::Sum)
            }
            (Reduction::Dot, [a, b]) => (self.arithmetic(Arithmetic::Multiply, a, b)?, Fold::Sum),
            _ => return None,
        };
        let (class, may_broadcast) = (term.value_class(), reduction != Reduction::Dot);
        let may_meet_negative_zero = term.may_have_sign;
        Some((term, Totals { fold, axis, class, may_broadcast, may_meet_negative_zero }))
    }
}
