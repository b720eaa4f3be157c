//! One conversion, which gives way to a value that it cannot show.

use std::io::Write;

use ottava_value::decimal::{self, push_exponential, push_fixed, push_general, push_integer};
use ottava_value::{Error, Result, bail};

use super::arguments::{Arguments, Item};

/// Room for the digits of any double before its point, with a sign and an exponent.
const LONGEST_NUMBER: usize = 330;

#[derive(Clone, Copy)]
pub(super) enum Size {
    Given(usize),
    FromArgument,
}

impl Default for Size {
    fn default() -> Self {
        Self::Given(0)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Conversion {
    pub letter: u8,
    pub left: bool,
    pub zeros: bool,
    pub alternate: bool,
    /// What precedes a number that is not negative.
    pub sign: Option<u8>,
    pub width: Size,
    pub precision: Option<Size>,
}

impl Size {
    fn resolve(self, arguments: &mut Arguments) -> Result<Option<usize>> {
        let real = match self {
            Self::Given(size) => return Ok(Some(size)),
            Self::FromArgument => match arguments.next(false)? {
                None => return Ok(None),
                Some(Item::Real(real)) => real,
                Some(Item::Integer(integer)) => integer as f64,
                Some(_) => f64::NAN,
            },
        };
        if real < 0.0 || f64::from(real as i32) != real {
            bail!(
                "{}: invalid field width: it must be an integer from 0 to 2^31 - 1",
                arguments.name
            );
        }
        Ok(Some(real as usize))
    }
}

impl Conversion {
    /// Whether there was an argument left to write.
    pub fn write_next(&self, text: &mut Vec<u8>, arguments: &mut Arguments) -> Result<bool> {
        let Some(width) = self.width.resolve(arguments)? else { return Ok(false) };
        let precision = self.precision.map(|size| size.resolve(arguments)).transpose()?.flatten();
        let Some(item) = arguments.next(self.letter == b's')? else { return Ok(false) };
        let mut field = Field { conversion: self, start: text.len(), text, width, precision };
        field.write(item)?;
        Ok(true)
    }
}

struct Field<'a> {
    conversion: &'a Conversion,
    text: &'a mut Vec<u8>,
    start: usize,
    width: usize,
    precision: Option<usize>,
}

impl Field<'_> {
    fn write(&mut self, item: Item) -> Result<()> {
        let room = match &item {
            Item::Text(text) => text.len(),
            _ => self.precision.unwrap_or(0) + LONGEST_NUMBER,
        };
        self.text.try_reserve(room.max(self.width)).map_err(|_| Error::out_of_memory())?;
        match item {
            Item::Empty if matches!(self.conversion.letter, b's' | b'c') => self.string(b""),
            Item::Empty => {}
            Item::Text(text) => self.string(&text),
            Item::Integer(integer) => self.number(integer as f64, Some(integer)),
            Item::Real(real) if !real.is_finite() => self.word(real),
            Item::Real(real) => self.number(real, self.as_integer(real)),
        }
        Ok(())
    }

    /// The limits of 64-bit integers round to powers of two as doubles, and stand for those limits.
    fn as_integer(&self, real: f64) -> Option<i128> {
        let (signed, unsigned) = (real as i64, real as u64);
        if real >= 0.0 && matches!(self.conversion.letter, b'u' | b'o' | b'x' | b'X') {
            (unsigned as f64 == real).then_some(unsigned.into())
        } else {
            (signed as f64 == real).then_some(signed.into())
        }
    }

    fn number(&mut self, real: f64, integer: Option<i128>) {
        match (self.conversion.letter, integer) {
            (letter @ (b'f' | b'e' | b'E' | b'g' | b'G'), _) => self.float(real, letter),
            (b'c' | b's', Some(code @ 0..=255)) => self.string(&[code as u8]),
            (b's', _) => {}
            (b'c', Some(code)) => {
                if let Some(character) = code.try_into().ok().and_then(char::from_u32) {
                    self.string(character.encode_utf8(&mut [0; 4]).as_bytes());
                }
            }
            (b'd' | b'i', Some(integer)) if integer <= i64::MAX.into() => self.integer(integer),
            (b'u' | b'o' | b'x' | b'X', Some(integer @ 0..)) => self.integer(integer),
            _ => self.float(real, b'g'),
        }
    }

    fn string(&mut self, bytes: &[u8]) {
        let length = self.precision.map_or(bytes.len(), |most| most.min(bytes.len()));
        self.text.extend_from_slice(&bytes[..length]);
        self.pad(None);
    }

    fn word(&mut self, real: f64) {
        if real == f64::NEG_INFINITY {
            self.text.push(b'-');
        } else if self.conversion.sign == Some(b'+') {
            self.text.push(b'+');
        }
        self.text.extend_from_slice(decimal::word(real).as_bytes());
        self.pad(None);
    }

    fn integer(&mut self, integer: i128) {
        let &Conversion { letter, alternate, sign, .. } = self.conversion;
        let magnitude = integer.unsigned_abs() as u64;
        match letter {
            b'd' | b'i' => self.text.extend(if integer < 0 { Some(b'-') } else { sign }),
            b'x' | b'X' if alternate && magnitude > 0 => self.text.extend([b'0', letter]),
            _ => {}
        }
        let digits = self.text.len();
        if magnitude > 0 {
            let written = match letter {
                b'o' => write!(self.text, "{magnitude:o}"),
                b'x' => write!(self.text, "{magnitude:x}"),
                b'X' => write!(self.text, "{magnitude:X}"),
                _ => {
                    push_integer(self.text, magnitude);
                    Ok(())
                }
            };
            written.expect("a vector accepts any write");
        }
        let zeros = self.precision.unwrap_or(1).saturating_sub(self.text.len() - digits);
        self.insert(digits, b'0', zeros.max(usize::from(alternate && letter == b'o')));
        self.pad(self.precision.is_none().then_some(digits));
    }

    fn float(&mut self, real: f64, letter: u8) {
        let &Conversion { alternate, sign, .. } = self.conversion;
        self.text.extend(if real.is_sign_negative() { Some(b'-') } else { sign });
        let (digits, precision) = (self.text.len(), self.precision.unwrap_or(6));
        match letter {
            b'f' => push_fixed(self.text, real.abs(), precision),
            b'e' | b'E' => push_exponential(self.text, real.abs(), precision),
            _ => push_general(self.text, real.abs(), precision, alternate),
        }
        if alternate && !self.text[digits..].contains(&b'.') {
            self.text.insert(if letter == b'f' { self.text.len() } else { digits + 1 }, b'.');
        }
        if letter.is_ascii_uppercase() {
            self.text[digits..].make_ascii_uppercase();
        }
        self.pad(Some(digits));
    }

    /// `digits` is where zeros would go, if the field may be padded with them.
    fn pad(&mut self, digits: Option<usize>) {
        let missing = self.width.saturating_sub(self.text.len() - self.start);
        match digits {
            _ if self.conversion.left => self.insert(self.text.len(), b' ', missing),
            Some(digits) if self.conversion.zeros => self.insert(digits, b'0', missing),
            _ => self.insert(self.start, b' ', missing),
        }
    }

    fn insert(&mut self, position: usize, byte: u8, count: usize) {
        if count > 0 {
            self.text.resize(self.text.len() + count, byte);
            self.text[position..].rotate_right(count);
        }
    }
}
