//! Numeric literals.

use super::{Lexer, ascii};
use crate::ast::Number;
use crate::error::Result;
use crate::token::continues_word;

/// Doubles hold every integer up to this one.
const LARGEST_EXACT_INTEGER: u64 = 1 << 53;

const INTEGER_WIDTHS: [u8; 4] = [8, 16, 32, 64];

impl Lexer<'_> {
    pub(super) fn number(&mut self) -> Result<Number> {
        match self.rest() {
            [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => {
                self.bit_pattern(16, "hexadecimal")
            }
            [b'0', b'b' | b'B', b'0' | b'1', ..] => self.bit_pattern(2, "binary"),
            _ => Ok(self.decimal()),
        }
    }

    fn decimal(&mut self) -> Number {
        let mut text = self.digits(10);
        // In `1./x` and `1...` the dot belongs to what follows.
        if let [b'.', after @ ..] = self.rest()
            && !matches!(after, [b'*' | b'/' | b'\\' | b'^' | b'\'', ..] | [b'.', b'.', ..])
        {
            self.offset += 1;
            text = text + "." + &self.digits(10);
        }
        if let [b'e' | b'E' | b'd' | b'D', after @ ..] = self.rest() {
            let sign = if let [b'+' | b'-', ..] = after { &after[..1] } else { &[] };
            if after.get(sign.len()).is_some_and(u8::is_ascii_digit) {
                self.offset += 1 + sign.len();
                text = text + "e" + ascii(sign) + &self.digits(10);
            }
        }
        let value = text.parse().expect("the text was checked to be a decimal number");
        if let [b'i' | b'j' | b'I' | b'J', after @ ..] = self.rest()
            && !after.first().copied().is_some_and(continues_word)
        {
            self.offset += 1;
            return Number::Imaginary(value);
        }
        match text.parse() {
            Ok(integer) if integer > LARGEST_EXACT_INTEGER => Number::Wide(integer),
            _ => Number::Real(value),
        }
    }

    fn bit_pattern(&mut self, radix: u32, radix_name: &str) -> Result<Number> {
        self.offset += 2;
        let digits = self.digits(radix);
        let needed = digits.len() * radix.ilog2() as usize;
        let holds_digits = |bits: &u8| usize::from(*bits) >= needed;
        let signed = self.rest().starts_with(b"s");
        let bits = match self.width_suffix() {
            Some(bits) => Some(bits).filter(holds_digits),
            None => INTEGER_WIDTHS.into_iter().find(holds_digits),
        };
        match (bits, u64::from_str_radix(&digits, radix)) {
            (Some(bits), Ok(pattern)) => Ok(Number::Integer { pattern, bits, signed }),
            _ => Err(self.error(format!("too many digits for {radix_name} constant"))),
        }
    }

    /// The `u8` of `0xFFu8`.
    fn width_suffix(&mut self) -> Option<u8> {
        let [b'u' | b's', after @ ..] = self.rest() else { return None };
        let written = |bits: &u8| after.starts_with(bits.to_string().as_bytes());
        let bits = INTEGER_WIDTHS.into_iter().find(written)?;
        self.offset += 1 + bits.to_string().len();
        Some(bits)
    }

    /// A run of digits, without the underscores that group them.
    fn digits(&mut self, radix: u32) -> String {
        let run = self.take_while(|byte| char::from(byte).is_digit(radix) || byte == b'_');
        ascii(run).replace('_', "")
    }
}
