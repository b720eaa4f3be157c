//! Choosing the notation and the width that the numbers of a matrix share.
//!
//! Both follow from the number of digits before the point in the largest and the smallest
//! magnitude. The first must fit, and the second keep its significant digits; where that makes a
//! field longer than one and a half times the precision, exponents take over.

use super::notation::Notation;
use super::{Format, Style};
use crate::{Class, Complex64, Value};

const SINGLE_PRECISION: usize = 8;
const RATIONAL_WIDTH: usize = 9;

pub(super) struct Column {
    pub notation: Notation,
    /// Of the real part, with room for its sign.
    pub width: usize,
    pub imaginary_width: Option<usize>,
    /// What every element is divided by.
    pub scale: f64,
    uppercase: bool,
    is_scalar: bool,
}

impl Column {
    fn new(format: &Format, notation: Notation, width: usize) -> Self {
        let uppercase = format.uppercase;
        Self { notation, width, imaginary_width: None, scale: 1.0, uppercase, is_scalar: false }
    }

    pub fn separator(&self) -> &'static [u8] {
        match self.notation {
            Notation::Signs(_) => b"",
            Notation::Free => b" ",
            _ => b"  ",
        }
    }

    pub fn total_width(&self) -> usize {
        let joint = if matches!(self.notation, Notation::Bytes { .. }) { "  i" } else { " + i" };
        let imaginary = self.imaginary_width.map_or(0, |width| width + joint.len());
        self.separator().len() + self.width + imaginary
    }

    pub fn write_integer(&self, text: &mut Vec<u8>, integer: i128) {
        let start = text.len();
        self.notation.write_integer(text, integer);
        if self.uppercase && matches!(self.notation, Notation::Bytes { .. }) {
            text[start..].make_ascii_uppercase();
        }
        pad(text, start, self.width);
    }

    pub fn write(&self, text: &mut Vec<u8>, number: Complex64) {
        let Some(imaginary_width) = self.imaginary_width else {
            return self.write_part(text, number.re, self.width);
        };
        let mut imaginary = number.im;
        let (opening, joint, closing) = match self.notation {
            Notation::Signs(_) if !self.is_scalar => {
                return self.write_part(text, number.norm(), 0);
            }
            Notation::Signs(_) if imaginary == 0.0 => return self.write_part(text, number.re, 0),
            Notation::Signs(_) => return text.push(if number.re == 0.0 { b'i' } else { b'c' }),
            Notation::Free => ("(", ",", ")"),
            Notation::Bytes { .. } => ("", "  ", "i"),
            _ => {
                imaginary = imaginary.abs();
                ("", if number.im.is_sign_negative() { " - " } else { " + " }, "i")
            }
        };
        text.extend(opening.bytes());
        self.write_part(text, number.re, self.width);
        text.extend(joint.bytes());
        self.write_part(text, imaginary, imaginary_width);
        text.extend(closing.bytes());
    }

    fn write_part(&self, text: &mut Vec<u8>, real: f64, width: usize) {
        let start = text.len();
        let scaled = if real.is_finite() { real / self.scale } else { real };
        self.notation.write(text, scaled, self.uppercase);
        let width = match self.notation {
            Notation::Rational { .. } if real == 0.0 && self.is_scalar => 0,
            Notation::Rational { .. } if real == 0.0 => width.min(RATIONAL_WIDTH),
            _ => width,
        };
        pad(text, start, width);
    }
}

fn pad(text: &mut Vec<u8>, start: usize, width: usize) {
    let missing = width.saturating_sub(text.len() - start);
    text.resize(text.len() + missing, b' ');
    text[start..].rotate_right(missing);
}

/// The layout of a style that does not depend on magnitudes. An element takes `size` bytes.
fn regardless_of_magnitude(format: &Format, size: usize) -> Option<Column> {
    let (notation, width) = match format.style {
        Style::Signs(characters) => (Notation::Signs(characters), 0),
        Style::Bytes { binary, native_order } => {
            (Notation::Bytes { size, binary, native_order }, size * if binary { 8 } else { 2 })
        }
        _ => return None,
    };
    Some(Column::new(format, notation, width))
}

pub(super) fn for_integers(
    format: &Format,
    value: &Value,
    integers: &[i128],
    size: usize,
) -> Column {
    regardless_of_magnitude(format, size).unwrap_or_else(|| {
        // The lowest value of a signed class has no say in the width.
        let ignored = value.class().integer_limits().map(|limits| limits.0);
        let counted = integers.iter().filter(|&&integer| Some(integer) != ignored);
        let (low, high) = counted.fold((0, 0), |(low, high), &x| (x.min(low), x.max(high)));
        let digits = high.max(-low).checked_ilog10().unwrap_or(0) as usize + 1;
        let width = digits + usize::from(low < 0);
        match format.style {
            Style::Bank => Column::new(format, Notation::Fixed(2), width + 3),
            Style::Free => Column::new(format, Notation::Fixed(0), 0),
            _ => Column::new(format, Notation::Fixed(0), width),
        }
    })
}

/// The layout of `number` alone. `kind` tells its class, and whether it is complex.
pub(super) fn for_scalar(format: &Format, kind: &Value, number: Complex64) -> Column {
    let is_whole = |real: f64| !real.is_finite() || real.round() == real;
    let real = digits(number.re);
    let imaginary =
        if kind.is_complex() && format.style != Style::Bank { digits(number.im) } else { real };
    let survey = Survey {
        shape: Shape::Scalar,
        most_digits: real.max(imaginary),
        fewest_digits: real.min(imaginary),
        whole: is_whole(number.re) && is_whole(number.im),
        finite: number.is_finite(),
    };
    Column { is_scalar: true, ..Chooser::new(format, kind, survey).column() }
}

pub(super) fn for_matrix(
    format: &Format,
    value: &Value,
    numbers: &mut dyn Iterator<Item = Complex64>,
) -> Column {
    let survey = match value {
        Value::Range(range) => {
            let ends = [digits(range.start), digits(range.limit)];
            Survey {
                shape: Shape::Range,
                most_digits: ends[0].max(ends[1]),
                fewest_digits: ends[0].min(ends[1]),
                whole: range.start.fract() == 0.0 && range.step.fract() == 0.0,
                finite: true,
            }
        }
        _ => Survey::of_matrix(numbers, value.is_complex(), format.style != Style::Bank),
    };
    Chooser::new(format, value, survey).column()
}

/// The number of digits before the point: 0 for 0.5, and -1 for 0.05.
fn digits(real: f64) -> i32 {
    if real == 0.0 || !real.is_finite() { 0 } else { real.abs().log10().floor() as i32 + 1 }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Scalar,
    Matrix,
    Range,
}

struct Survey {
    shape: Shape,
    most_digits: i32,
    fewest_digits: i32,
    whole: bool,
    finite: bool,
}

impl Survey {
    fn of_matrix(
        numbers: &mut dyn Iterator<Item = Complex64>,
        complex: bool,
        both_parts: bool,
    ) -> Self {
        let (mut largest, mut smallest) = ([0f64; 2], [f64::INFINITY; 2]);
        let (mut whole, mut finite) = (true, true);
        for number in numbers {
            for (part, real) in [number.re, number.im].into_iter().enumerate() {
                if real.is_finite() {
                    largest[part] = largest[part].max(real.abs());
                    smallest[part] = smallest[part].min(real.abs());
                    // What single precision cannot tell from an integer is shown as one.
                    whole &= (real as f32).round() == real as f32;
                } else {
                    finite = false;
                }
            }
        }
        let digits_of = |[real, imaginary]: [f64; 2]| match (complex, finite) {
            (true, _) if both_parts => digits(real).max(digits(imaginary)),
            (false, false) => 0,
            _ => digits(real),
        };
        let (most_digits, fewest_digits) = (digits_of(largest), digits_of(smallest));
        Self { shape: Shape::Matrix, most_digits, fewest_digits, whole, finite }
    }
}

struct Chooser<'a> {
    format: &'a Format,
    survey: Survey,
    complex: bool,
    single: bool,
    precision: usize,
    /// The most digits that a number without an exponent may have.
    most_positions: usize,
}

impl<'a> Chooser<'a> {
    fn new(format: &'a Format, kind: &Value, survey: Survey) -> Self {
        let single = kind.class() == Class::Single;
        let limit = if single { SINGLE_PRECISION } else { Format::LONG_PRECISION };
        let precision = format.precision.min(limit);
        let most_positions = (precision * 3 / 2).min(limit);
        Self { format, survey, complex: kind.is_complex(), single, precision, most_positions }
    }

    /// A real scalar has no place kept for its sign.
    fn is_bare(&self) -> bool {
        self.survey.shape == Shape::Scalar && !self.complex
    }

    fn column(&self) -> Column {
        let mut column = regardless_of_magnitude(self.format, if self.single { 4 } else { 8 })
            .unwrap_or_else(|| {
                let (notation, width) = self.notation_and_width();
                Column { scale: self.scale(), ..Column::new(self.format, notation, width) }
            });
        if self.complex && self.format.style != Style::Bank {
            let narrowing = match self.format.style {
                Style::General | Style::Rational { .. } | Style::Bytes { .. } => 0,
                _ if self.uses_common_scale() => 2,
                _ => 1,
            };
            column.imaginary_width = Some(column.width.saturating_sub(narrowing));
        }
        column
    }

    fn notation_and_width(&self) -> (Notation, usize) {
        let (precision, bare, shape) = (self.precision, self.is_bare(), self.survey.shape);
        let (notation, width) = match self.format.style {
            Style::Free => return (Notation::Free, 0),
            Style::Rational { length } => {
                let length = length.or((shape != Shape::Scalar).then_some(RATIONAL_WIDTH));
                return (Notation::Rational { length }, length.unwrap_or(0));
            }
            Style::General => {
                return (Notation::General(precision), precision + if bare { 0 } else { 6 });
            }
            Style::Bank => {
                let least_digits = i32::from(shape != Shape::Range || self.survey.most_digits != 0);
                let width = self.survey.most_digits.max(least_digits) as usize + 4;
                (Notation::Fixed(2), if bare { 3 } else { width })
            }
            Style::Engineering => {
                let (decimals, single) = (precision - 1, self.single);
                let exponent_digits = if bare { 3 } else { 2 };
                let width = precision + if bare { 6 } else { 8 } + self.extra_width();
                (Notation::Engineering { decimals, exponent_digits, single }, width)
            }
            Style::Automatic => self.positional().unwrap_or_else(|| self.exponential()),
            _ => self.exponential(),
        };
        (notation, if bare && !self.survey.finite { 3 } else { width })
    }

    fn exponential(&self) -> (Notation, usize) {
        let width = self.precision + if self.is_bare() { 5 } else { 6 } + self.extra_width();
        (Notation::Exponential(self.precision - 1), width)
    }

    /// Numbers with exponents get one more place in a range, and one for a three-digit exponent.
    fn extra_width(&self) -> usize {
        let Survey { shape, most_digits, fewest_digits, .. } = self.survey;
        let is_range = shape == Shape::Range;
        let long_exponent = most_digits + i32::from(is_range) > 100 || fewest_digits <= -100;
        usize::from(is_range) + usize::from(long_exponent && !self.is_bare())
    }

    fn uses_common_scale(&self) -> bool {
        let Survey { shape, whole, .. } = self.survey;
        self.format.common_scale
            && (shape == Shape::Matrix || (shape == Shape::Range && !whole))
            && matches!(self.format.style, Style::Automatic | Style::Bank | Style::Rational { .. })
    }

    fn scale(&self) -> f64 {
        match self.survey {
            Survey { whole: false, most_digits, .. }
                if most_digits != 0 && self.uses_common_scale() =>
            {
                10f64.powf((most_digits - 1).into())
            }
            _ => 1.0,
        }
    }

    /// `None` if the numbers need exponents.
    fn positional(&self) -> Option<(Notation, usize)> {
        let Survey { shape, most_digits, fewest_digits, whole, finite } = self.survey;
        let (precision, sign) = (self.precision, usize::from(!self.is_bare()));
        if self.uses_common_scale() {
            let width = precision + 2;
            return Some((
                if whole {
                    Notation::General(precision - 1)
                } else {
                    Notation::Fixed(precision - 1)
                },
                width,
            ));
        }
        let before = most_digits.max(1) as usize;
        if whole {
            let width = if finite { before + sign } else { (before + sign).max(4) };
            let fits = before + sign <= self.most_positions
                || (shape == Shape::Range && self.format.common_scale);
            return fits.then_some((Notation::General(width), width));
        }
        let decimals = |digits: i32| match digits {
            0 => precision - 1,
            _ => (precision as i32 - digits).max(0) as usize,
        };
        let after = decimals(most_digits).max(decimals(fewest_digits));
        let fits = before + after <= self.most_positions && most_digits < precision as i32;
        let width = sign + before + 1 + after + usize::from(shape == Shape::Range);
        fits.then_some((Notation::Fixed(after), width))
    }
}
