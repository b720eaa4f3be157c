//! Reading what one conversion matches.

use ottava_value::scalar::NA;

use super::input::Input;
use super::template::{Conversion, Kind};
use crate::strings::is_space;

pub(super) enum Field<'a> {
    Number(f64),
    Text(&'a [u8]),
}

pub(super) fn read<'a>(input: &'a mut Input, conversion: &Conversion) -> Option<Field<'a>> {
    if !matches!(conversion.kind, Kind::Characters | Kind::Set(_)) {
        input.skip_spaces();
    }
    input.field.clear();
    let unlimited = if matches!(conversion.kind, Kind::Characters) { 1 } else { usize::MAX };
    let width = conversion.width.unwrap_or(unlimited);
    match conversion.kind {
        Kind::Integer { radix, signed, bits } => {
            let integer = input.attempt(|input| Reader { input, width }.integer(radix))?;
            return Some(Field::Number(fit(integer, signed, bits) as f64));
        }
        Kind::Real => {
            let real = input.attempt(|input| Reader { input, width }.real())?;
            // Like any other number, a word such as `Inf` notices the end of the input after it.
            input.take_if(|_| false);
            return Some(Field::Number(real));
        }
        Kind::Word => Reader { input, width }.take_while(|byte| !is_space(byte)),
        Kind::Characters => Reader { input, width }.take_while(|_| true),
        Kind::Set(ref set) => Reader { input, width }.take_while(|byte| set[usize::from(byte)]),
    }
    .then_some(Field::Text(&input.field))
}

/// Saturates, except that a negative number wraps around in an unsigned type, as it does in C.
fn fit(integer: i128, signed: bool, bits: u32) -> i128 {
    let largest = (1 << (bits - u32::from(signed))) - 1;
    match integer {
        _ if signed => integer.clamp(-largest - 1, largest),
        _ if integer.abs() > largest => largest,
        _ => integer & largest,
    }
}

/// Moves bytes into the input's field, until that is `width` long.
struct Reader<'a, 'source> {
    input: &'a mut Input<'source>,
    width: usize,
}

impl Reader<'_, '_> {
    #[inline]
    fn take(&mut self, accept: impl FnOnce(u8) -> bool) -> Option<u8> {
        if self.input.field.len() == self.width {
            return None;
        }
        self.input.take_if(accept).inspect(|&byte| self.input.field.push(byte))
    }

    /// Whether it took any.
    fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> bool {
        let start = self.input.field.len();
        while self.take(&accept).is_some() {}
        self.input.field.len() > start
    }

    fn letter(&mut self, lower_case: u8) -> Option<u8> {
        self.take(|byte| byte.to_ascii_lowercase() == lower_case)
    }

    fn minus(&mut self) -> bool {
        self.take(|byte| matches!(byte, b'+' | b'-')) == Some(b'-')
    }

    fn digits(&mut self) -> bool {
        self.take_while(|byte| byte.is_ascii_digit())
    }

    fn integer(&mut self, radix: Option<u32>) -> Option<i128> {
        let negative = self.minus();
        let zero = matches!(radix, None | Some(16)) && self.letter(b'0').is_some();
        let radix = match radix {
            _ if zero && self.letter(b'x').is_some() => 16,
            None if zero => 8,
            _ => radix.unwrap_or(10),
        };
        let mut magnitude = zero.then_some(0u64);
        while let Some(byte) = self.take(|byte| char::from(byte).is_digit(radix)) {
            let shifted = magnitude.unwrap_or(0).saturating_mul(radix.into());
            magnitude = Some(shifted.saturating_add(char::from(byte).to_digit(radix)?.into()));
        }
        magnitude.map(|magnitude| i128::from(magnitude) * if negative { -1 } else { 1 })
    }

    fn real(&mut self) -> Option<f64> {
        if let Some(real) = self.input.take_plain_real(self.width) {
            return Some(real);
        }
        let sign = if self.minus() != self.minus() { -1.0 } else { 1.0 };
        if self.letter(b'i').is_some() {
            self.letter(b'n')?;
            return self.letter(b'f').map(|_| sign * f64::INFINITY);
        }
        if self.letter(b'n').is_some() {
            self.letter(b'a')?;
            return Some(self.letter(b'n').map_or(NA, |_| f64::NAN));
        }
        let start = self.input.field.len();
        let whole = self.digits();
        let fraction = self.letter(b'.').is_some() && self.digits();
        if (whole || fraction) && self.letter(b'e').is_some() {
            self.minus();
            self.digits();
        }
        Some(sign * fast_float2::parse::<f64, _>(&self.input.field[start..]).ok()?)
    }
}
