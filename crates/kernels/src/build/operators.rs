//! The operators, for each class. They repeat `ottava_value::ops` bit for bit.

use ottava_value::ops::{Arithmetic, Binary, Unary};
use ottava_value::{Class, ElementType, scalar};

use super::{Builder, Term};
use crate::operand::Operand;
use crate::program::Operation::{self, *};
use crate::program::{Id, Op};

extern "C" fn power(base: f64, exponent: f64) -> f64 {
    scalar::power(base, exponent)
}

extern "C" fn array_power(base: f64, exponent: f64) -> f64 {
    scalar::array_power(base, exponent)
}

impl Term {
    pub(super) fn value_class(&self) -> Class {
        match self.class {
            ElementType::Single | ElementType::SingleComplex => Class::Single,
            ElementType::Int8 => Class::Int8,
            ElementType::Int16 => Class::Int16,
            ElementType::Int32 => Class::Int32,
            ElementType::UInt8 => Class::UInt8,
            ElementType::UInt16 => Class::UInt16,
            ElementType::UInt32 => Class::UInt32,
            ElementType::Logical => Class::Logical,
            ElementType::Char => Class::Char,
            _ => Class::Double,
        }
    }

    pub(super) fn integer_limits(&self) -> Option<(i128, i128)> {
        self.value_class().integer_limits()
    }

    pub(super) fn is_real_float(&self) -> bool {
        matches!(self.class, ElementType::Double | ElementType::Single)
    }
}

/// The class of `a + b`, if they can be added.
pub fn arithmetic_class(a: &Term, b: &Term) -> Option<Class> {
    let (first, second) = (a.value_class(), b.value_class());
    match (first.is_integer(), second.is_integer()) {
        (true, true) => (first == second).then_some(first),
        (true, false) => (!b.class.is_complex()).then_some(first),
        (false, true) => (!a.class.is_complex()).then_some(second),
        _ if first == Class::Single || second == Class::Single => Some(Class::Single),
        _ => Some(Class::Double),
    }
}

impl Builder {
    pub fn binary(&mut self, operator: Binary, a: &Term, b: &Term) -> Option<Term> {
        self.note_operator(&[a, b])?;
        let is_elementwise = match operator {
            _ if self.is_loop() => true,
            Binary::Multiply => a.is_scalar() || b.is_scalar(),
            Binary::Divide => b.is_scalar(),
            Binary::LeftDivide => a.is_scalar(),
            Binary::Power => a.is_scalar() && b.is_scalar(),
            _ => true,
        };
        is_elementwise.then_some(())?;
        match Arithmetic::of(operator) {
            Some((how, false)) => self.arithmetic(how, a, b),
            Some((how, true)) => self.arithmetic(how, b, a),
            None if a.class.is_complex() || b.class.is_complex() => None,
            None if matches!(operator, Binary::And | Binary::Or) => {
                arithmetic_class(a, b)?;
                let (x, y) = (self.truth(a), self.truth(b));
                let mask = self.apply(if operator == Binary::And { And } else { Or }, x, y);
                Some(self.logical(mask, a.operands | b.operands))
            }
            None => Some(self.comparison(operator, a, b)),
        }
    }

    pub fn unary(&mut self, operator: Unary, a: &Term) -> Option<Term> {
        match operator {
            Unary::Plus => None,
            Unary::Transpose => self.transposed(a),
            Unary::ConjugateTranspose => self.transposed(a).and_then(|term| self.conjugate(&term)),
            Unary::Not => {
                self.note_operator(&[a]).filter(|()| !a.class.is_complex())?;
                let truth = self.truth(a);
                let mask = self.apply_with(Xor, truth, f64::from_bits(u64::MAX));
                Some(self.logical(mask, a.operands))
            }
            Unary::Negate => {
                self.note_operator(&[a])?;
                let parts = self.complex_parts(a)?.map(|part| self.negative(part));
                match a.value_class() {
                    Class::Logical | Class::Char => {
                        Some(Term::new(ElementType::Double, parts, a.operands))
                    }
                    class if class.is_integer() => self.rounded(class, parts[0], a.operands),
                    _ => Some(Term::new(a.class, parts, a.operands)),
                }
            }
        }
    }

    /// Fails if, in a loop, an argument is more than one real number.
    pub(super) fn note_operator(&mut self, arguments: &[&Term]) -> Option<()> {
        self.operators += usize::from(arguments.iter().any(|term| !term.is_scalar()));
        (!self.is_loop() || arguments.iter().all(|term| self.is_element(term))).then_some(())
    }

    pub(super) fn note_slow(&mut self, operands: u64) {
        if operands != 0 {
            super::intern(&mut self.slow_parts, operands);
        }
    }

    fn transposed(&mut self, a: &Term) -> Option<Term> {
        if a.is_scalar() {
            return Some(Term { may_narrow: a.class.is_complex(), ..a.clone() });
        }
        let leaf = self.operands[a.leaf?].clone();
        (!leaf.transposed && !self.is_loop()).then_some(())?;
        let operand = self.operand(Operand { transposed: true, ..leaf })?;
        Some(self.load(operand))
    }

    pub(super) fn conjugate(&mut self, a: &Term) -> Option<Term> {
        if !a.class.is_complex() {
            return Some(a.clone());
        }
        Some(Term::new(a.class, [a.parts[0], self.negative(a.parts[1])], a.operands))
    }

    /// The parts of a term, which must not have become real if it is complex.
    pub(super) fn complex_parts(&mut self, a: &Term) -> Option<[Id; 2]> {
        if a.may_narrow {
            self.require_nonzero(a.parts[1])?;
        }
        Some(a.parts)
    }

    pub(super) fn negative(&mut self, id: Id) -> Id {
        self.apply_with(Xor, id, -0.0)
    }

    pub(super) fn magnitude(&mut self, id: Id) -> Id {
        self.apply_with(And, id, f64::from_bits(u64::MAX >> 1))
    }

    pub(super) fn is_nan(&mut self, id: Id) -> Id {
        self.apply(IsNotEqual, id, id)
    }

    pub(super) fn logical(&mut self, mask: Id, operands: u64) -> Term {
        Term::new(ElementType::Logical, [self.apply_with(And, mask, 1.0); 2], operands)
    }

    /// The mask of where a real term is not zero. NaN is an error.
    pub(super) fn truth(&mut self, a: &Term) -> Id {
        match self.ops[a.real()] {
            Op::Apply(And, [mask, one, _]) if self.known(one) == Some(1.0) => return mask,
            _ if a.is_real_float() => {
                let is_nan = self.is_nan(a.real());
                self.refuse(is_nan);
            }
            _ => {}
        }
        self.apply_with(IsNotEqual, a.real(), 0.0)
    }

    /// To the nearest whole number, and halves away from zero.
    pub(super) fn nearest(&mut self, id: Id) -> Id {
        let sign = self.apply_with(And, id, -0.0);
        let nudge = self.apply_with(Or, sign, scalar::JUST_UNDER_HALF);
        let nudged = self.apply(Add, id, nudge);
        self.apply_to_one(Truncate, nudged)
    }

    /// A real number as a term of the class. For an integer class, it must be whole already.
    pub(super) fn rounded(&mut self, class: Class, id: Id, operands: u64) -> Option<Term> {
        let id = match class.integer_limits() {
            Some((least, greatest)) => {
                // The first of these takes -0 to an unsigned 0, and the sum does so for the others.
                let raised = self.apply_with(Greater, id, least as f64);
                let clamped = self.apply_with(Lesser, raised, greatest as f64);
                if least == 0 { clamped } else { self.apply_with(Add, clamped, 0.0) }
            }
            None if class == Class::Single => self.apply_to_one(ToSingle, id),
            None => id,
        };
        Some(Term::new(ElementType::of(class, false)?, [id; 2], operands))
    }

    /// Any real number as a term of the class.
    pub(super) fn converted(&mut self, class: Class, mut id: Id, operands: u64) -> Option<Term> {
        if class.is_integer() {
            let (nearest, is_number) = (self.nearest(id), self.apply(IsEqual, id, id));
            id = self.apply(And, is_number, nearest);
        }
        self.rounded(class, id, operands)
    }

    /// The parts as an operation of that class takes them.
    pub(super) fn in_precision(&mut self, a: &Term, class: Class) -> [Id; 2] {
        let narrows = class == Class::Single && a.value_class() == Class::Double;
        a.parts.map(|part| if narrows { self.apply_to_one(ToSingle, part) } else { part })
    }

    fn comparison(&mut self, operator: Binary, a: &Term, b: &Term) -> Term {
        let class = arithmetic_class(a, b).unwrap_or(Class::Double);
        let ([x, _], [y, _]) = (self.in_precision(a, class), self.in_precision(b, class));
        let mask = match operator {
            Binary::Less => self.apply(IsLess, x, y),
            Binary::LessEqual => self.apply(IsLessEqual, x, y),
            Binary::Greater => self.apply(IsLess, y, x),
            Binary::GreaterEqual => self.apply(IsLessEqual, y, x),
            Binary::Equal => self.apply(IsEqual, x, y),
            _ => self.apply(IsNotEqual, x, y),
        };
        self.logical(mask, a.operands | b.operands)
    }

    pub(super) fn arithmetic(&mut self, how: Arithmetic, a: &Term, b: &Term) -> Option<Term> {
        let (class, operands) = (arithmetic_class(a, b)?, a.operands | b.operands);
        if a.class.is_complex() || b.class.is_complex() {
            return self.complex_arithmetic(how, class, a, b);
        }
        let ([x, _], [y, _]) = (self.in_precision(a, class), self.in_precision(b, class));
        let is_square = how == Arithmetic::Power && self.value_of(b) == Some(2.0);
        let result = match how {
            _ if is_square => self.apply(Multiply, x, x),
            Arithmetic::Power if class.is_integer() && a.class == b.class => return None,
            Arithmetic::Power => self.power(class, [a, b], [x, y]),
            _ => self.apply(operation_of(how)?, x, y),
        };
        let is_whole = |term: &Term| {
            !term.is_real_float() || self.value_of(term).is_some_and(|real| real.fract() == 0.0)
        };
        let stays_whole = is_whole(a)
            && is_whole(b)
            && (is_square || !matches!(how, Arithmetic::Divide | Arithmetic::Power));
        let mut term = match stays_whole {
            true => self.rounded(class, result, operands)?,
            false => self.converted(class, result, operands)?,
        };
        let is_unsigned = |term: &Term| term.is_real_float() && !term.may_have_sign;
        let adds_unsigned = how == Arithmetic::Add && is_unsigned(a) && is_unsigned(b);
        let squares = is_square || how == Arithmetic::Multiply && x == y;
        term.may_have_sign &= !squares && !adds_unsigned;
        term.progression = self.combined(how, a, b);
        Some(term)
    }

    fn power(&mut self, class: Class, [a, b]: [&Term; 2], [x, y]: [Id; 2]) -> Id {
        let mut routine: extern "C" fn(f64, f64) -> f64 = power;
        let is_special = self.known(y).is_none_or(|exponent| exponent == 3.0 || exponent == -1.0);
        if is_special && !self.is_loop() && !class.is_integer() && !a.is_scalar() {
            let arrays = [a, b].into_iter().filter(|term| !term.is_scalar());
            self.proper_arrays.extend(arrays.map(|term| term.operands));
            match self.known(y) {
                Some(3.0) => {
                    let mut square = self.apply(Multiply, x, x);
                    if class == Class::Single {
                        square = self.apply_to_one(ToSingle, square);
                    }
                    return self.apply(Multiply, square, x);
                }
                Some(_) => {
                    let one = self.number(1.0);
                    return self.apply(Divide, one, x);
                }
                None if b.is_scalar() && class == Class::Single => {
                    let rounds_twice = self.apply_with(IsEqual, y, 3.0);
                    self.refuse(rounds_twice);
                    routine = array_power;
                }
                None if b.is_scalar() => routine = array_power,
                None => {}
            }
        }
        self.note_slow(a.operands | b.operands);
        let result = self.apply(CallWithTwo(routine), x, y);
        if !class.is_integer() {
            let is_complex = self.is_nan(result);
            self.refuse(is_complex);
        }
        result
    }

    fn complex_arithmetic(
        &mut self,
        how: Arithmetic,
        class: Class,
        a: &Term,
        b: &Term,
    ) -> Option<Term> {
        let mut parts = |term: &Term| {
            let parts = self.in_precision(term, class);
            let may_narrow = term.may_narrow || class == Class::Single && term.class.is_complex();
            self.complex_parts(&Term { parts, may_narrow, ..term.clone() })
        };
        let (x @ [re, im], y) = (parts(a)?, parts(b)?);
        let result = match (how, a.class.is_complex(), b.class.is_complex()) {
            (Arithmetic::Power, ..) => {
                (self.value_of(b) == Some(2.0)).then_some(())?;
                let ([real, imaginary], zero) = (self.complex_product(x, x), self.number(0.0));
                let is_real = self.apply(IsEqual, im, zero);
                [real, self.select(is_real, zero, imaginary)]
            }
            (Arithmetic::Add | Arithmetic::Subtract, _, false) => {
                [self.apply(operation_of(how)?, re, y[0]), im]
            }
            (_, _, false) => {
                [self.apply(operation_of(how)?, re, y[0]), self.apply(operation_of(how)?, im, y[0])]
            }
            (Arithmetic::Add, false, _) => [self.apply(Add, y[0], re), y[1]],
            (Arithmetic::Subtract, false, _) => {
                [self.apply(Subtract, re, y[0]), self.negative(y[1])]
            }
            (Arithmetic::Multiply, false, _) => y.map(|part| self.apply(Multiply, part, re)),
            (Arithmetic::Divide, false, _) => {
                let zero = self.number(0.0);
                self.complex_quotient([re, zero], y)
            }
            (Arithmetic::Multiply, ..) => self.complex_product(x, y),
            (Arithmetic::Divide, ..) => self.complex_quotient(x, y),
            _ => {
                [self.apply(operation_of(how)?, re, y[0]), self.apply(operation_of(how)?, im, y[1])]
            }
        };
        let wide = Term::new(ElementType::Complex, result, a.operands | b.operands);
        Some(Term::new(
            ElementType::of(class, true)?,
            self.in_precision(&wide, class),
            wide.operands,
        ))
    }

    fn complex_product(&mut self, [a, b]: [Id; 2], [c, d]: [Id; 2]) -> [Id; 2] {
        let [ac, bd, ad, bc] =
            [(a, c), (b, d), (a, d), (b, c)].map(|(x, y)| self.apply(Multiply, x, y));
        [self.apply(Subtract, ac, bd), self.apply(Add, ad, bc)]
    }

    /// As `scalar::complex_divide`, which alone knows what to do if both parts come out as NaN.
    fn complex_quotient(&mut self, [a, b]: [Id; 2], [c, d]: [Id; 2]) -> [Id; 2] {
        let (width, height) = (self.magnitude(c), self.magnitude(d));
        let is_tall = self.apply(IsLess, width, height);
        let (small, large) = (self.select(is_tall, c, d), self.select(is_tall, d, c));
        let ratio = self.apply(Divide, small, large);
        let [a_scaled, b_scaled, small] = [a, b, small].map(|id| self.apply(Multiply, id, ratio));
        let divisor = self.apply(Add, small, large);
        let real = [self.apply(Add, a_scaled, b), self.apply(Add, b_scaled, a)];
        let imaginary = [self.apply(Subtract, b_scaled, a), self.apply(Subtract, b, a_scaled)];
        let quotient = [real, imaginary].map(|[tall, wide]| {
            let dividend = self.select(is_tall, tall, wide);
            self.apply(Divide, dividend, divisor)
        });
        let [first, second] = quotient.map(|part| self.is_nan(part));
        let both = self.apply(And, first, second);
        self.refuse(both);
        quotient
    }
}

fn operation_of(how: Arithmetic) -> Option<Operation> {
    match how {
        Arithmetic::Add => Some(Add),
        Arithmetic::Subtract => Some(Subtract),
        Arithmetic::Multiply => Some(Multiply),
        Arithmetic::Divide => Some(Divide),
        Arithmetic::Power => None,
    }
}
