//! Numbers in other bases.

use ottava_value::{Array, Class, Result, Value};
use ottava_vm::{Args, builtin};

use crate::strings::{self, first_row, is_space, rows};

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// The digits of a base, which an argument gives as a number or spells out.
fn symbols(args: Args<'_>, position: usize) -> Result<&[u8]> {
    let Some(symbols) = args.values[position].bytes() else {
        return match args.count(position)? {
            base @ 2..=36 => Ok(&DIGITS[..base]),
            _ => Err(args.error("BASE must be between 2 and 36, or a string of symbols")),
        };
    };
    let is_usable =
        |(index, symbol): (usize, &u8)| !is_space(*symbol) && !symbols[..index].contains(symbol);
    if symbols.len() < 2 || !symbols.iter().enumerate().all(is_usable) {
        return Err(args.error("the symbols must be at least two, unique, and not whitespace"));
    }
    Ok(symbols)
}

type Digits = smallvec::SmallVec<[u8; 32]>;

/// A number that is cut off after some digits of its fraction.
struct Numeral {
    negative: bool,
    /// Of the magnitude, least significant first, from the last digit of the fraction on.
    digits: Digits,
}

impl Numeral {
    fn from_integer(integer: i128, base: u32, decimals: usize) -> Self {
        let (mut digits, mut rest) = (Digits::from_elem(0, decimals), integer.unsigned_abs());
        while rest > 0 {
            // A division of 128 bits takes as long as dozens of shifts.
            let quotient = match base.is_power_of_two() {
                true => rest >> base.trailing_zeros(),
                false => rest / u128::from(base),
            };
            digits.push((rest - quotient * u128::from(base)) as u8);
            rest = quotient;
        }
        Self { negative: integer < 0, digits }
    }

    fn from_real(real: f64, base: u32, decimals: usize) -> Self {
        if real == real as i64 as f64 && real.abs() < i64::MAX as f64 {
            return Self::from_integer((real as i64).into(), base, decimals);
        }
        // Too large for an integer, it is one that has been doubled so often.
        let doublings = (real.abs().log2() - 100.0).max(0.0) as i32;
        let mut numeral = Self::from_integer((real / 2f64.powi(doublings)) as i128, base, decimals);
        for _ in 0..doublings {
            let mut carry = 0;
            for digit in &mut numeral.digits {
                let doubled = u32::from(*digit) * 2 + carry;
                (*digit, carry) = ((doubled % base) as u8, doubled / base);
            }
            numeral.digits.extend((carry > 0).then_some(1));
        }
        let mut fraction = real.abs().fract();
        for digit in numeral.digits[..decimals].iter_mut().rev() {
            fraction *= f64::from(base);
            (*digit, fraction) = (fraction as u8, fraction.fract());
        }
        numeral.negative = real < 0.0;
        numeral
    }

    /// In `length` digits, a negative number as its complement.
    fn spell(mut self, symbols: &[u8], length: usize, decimals: usize) -> Digits {
        self.digits.resize(length + decimals, 0);
        if self.negative
            && let Some(lowest) = self.digits.iter().position(|&digit| digit != 0)
        {
            let largest = (symbols.len() - 1) as u8;
            self.digits[lowest] -= 1;
            self.digits[lowest..].iter_mut().for_each(|digit| *digit = largest - *digit);
        }
        let mut text = self.digits;
        text.reverse();
        text.iter_mut().for_each(|digit| *digit = symbols[usize::from(*digit)]);
        if decimals > 0 {
            text.insert(length, b'.');
        }
        text
    }
}

fn numerals(args: Args, base: usize, decimals: usize) -> Result<Vec<Numeral>> {
    let (base, mut numerals) = (base as u32, Vec::new());
    for value in args[0].as_cell().map_or(&args[..1], |cell| cell) {
        match value.class() {
            class if value.is_complex() || !class.is_number_like() || class == Class::Char => {
                return Err(args.error("the input must be real numbers"));
            }
            Class::Int64 => {
                let integers = value.to_array::<i64>()?;
                numerals.extend(
                    integers.iter().map(|&n| Numeral::from_integer(n.into(), base, decimals)),
                );
            }
            Class::UInt64 => {
                let integers = value.to_array::<u64>()?;
                numerals.extend(
                    integers.iter().map(|&n| Numeral::from_integer(n.into(), base, decimals)),
                );
            }
            _ => {
                for &real in value.to_array::<f64>()?.iter() {
                    if !real.is_finite() {
                        return Err(args.error("the input must be finite"));
                    }
                    numerals.push(Numeral::from_real(real, base, decimals));
                }
            }
        }
    }
    Ok(numerals)
}

fn spelled(
    numerals: Vec<Numeral>,
    symbols: &[u8],
    length: usize,
    decimals: usize,
) -> Result<Value> {
    let lines: Vec<_> =
        numerals.into_iter().map(|numeral| numeral.spell(symbols, length, decimals)).collect();
    strings::matrix(&lines)
}

/// A number of digits that the caller asks for, small enough to allocate without a check.
fn digit_count(args: Args, position: usize) -> Result<usize> {
    const MOST_DIGITS: usize = 1 << 16;
    match args.optional(position, Args::count)?.unwrap_or(0) {
        count @ ..=MOST_DIGITS => Ok(count),
        _ => Err(args.must_be(position, &format!("at most {MOST_DIGITS}"))),
    }
}

/// text = dec2base (x, base)
/// text = dec2base (x, base, length)
/// text = dec2base (x, base, length, decimals)
///
/// Write each element of `x` as a row of at least `length` digits, and `decimals` more after a
/// point. `base` is a number from 2 to 36, or a string of symbols. A negative number is written as
/// its complement.
#[builtin(inputs = 2..=4, outputs = 1)]
fn dec2base(args: Args) -> Result<Value> {
    let (symbols, decimals) = (symbols(args, 1)?, digit_count(args, 3)?);
    let numerals = numerals(args, symbols.len(), decimals)?;
    let needed = numerals.iter().map(|numeral| {
        let whole = &numeral.digits[decimals..];
        // A negative number is as long as the power of the base whose logarithm is nearest.
        let base = symbols.len() as f64;
        let mantissa = whole.iter().fold(0.0, |lower, &digit| f64::from(digit) + lower / base);
        let widens = numeral.negative && (whole.is_empty() || mantissa * mantissa >= base);
        whole.len() + usize::from(widens)
    });
    let length =
        needed.max().unwrap_or(0).max(digit_count(args, 2)?).max(usize::from(decimals == 0));
    spelled(numerals, symbols, length, decimals)
}

/// text = dec2bin (x)
/// text = dec2bin (x, length)
///
/// Write each element of `x` as a row of at least `length` binary digits. With a negative number,
/// the rows are two's complements of 8, 16, 32 or 64 bits.
#[builtin(inputs = 1..=2, outputs = 1)]
fn dec2bin(args: Args) -> Result<Value> {
    in_bits(args, 1)
}

/// text = dec2hex (x)
/// text = dec2hex (x, length)
///
/// Write each element of `x` as a row of at least `length` hexadecimal digits. With a negative
/// number, the rows are two's complements of 8, 16, 32 or 64 bits.
#[builtin(inputs = 1..=2, outputs = 1)]
fn dec2hex(args: Args) -> Result<Value> {
    in_bits(args, 4)
}

fn in_bits(args: Args, bits_per_digit: usize) -> Result<Value> {
    let symbols = &DIGITS[..1 << bits_per_digit];
    let numerals = numerals(args, symbols.len(), 0)?;
    let mut length = numerals.iter().map(|numeral| numeral.digits.len()).max().unwrap_or(0).max(1);
    if numerals.iter().any(|numeral| numeral.negative) {
        let half = (symbols.len() / 2) as u8;
        let signed_length = |numeral: &Numeral| match numeral.digits.split_last() {
            Some((&leading, rest)) => {
                let is_lowest =
                    numeral.negative && leading == half && rest.iter().all(|&digit| digit == 0);
                rest.len() + 1 + usize::from(leading >= half && !is_lowest)
            }
            None => 1,
        };
        let bits = numerals.iter().map(signed_length).max().unwrap_or(0) * bits_per_digit;
        length = if bits > 64 { bits } else { bits.next_power_of_two().max(8) } / bits_per_digit;
    }
    spelled(numerals, symbols, length.max(digit_count(args, 1)?), 0)
}

/// x = base2dec (text, base)
///
/// The number that each row or string of `text` spells in `base`, which is a number from 2 to 36
/// or a string of symbols. Spaces are ignored, and any other stray character gives NaN.
#[builtin(inputs = 2..=2, outputs = 1)]
fn base2dec(args: Args) -> Result<Value> {
    read_numbers(args, symbols(args, 1)?, !args[1].is_char())
}

/// x = bin2dec (text)
///
/// The number that each row or string of `text` spells in binary.
#[builtin(inputs = 1..=1, outputs = 1)]
fn bin2dec(args: Args) -> Result<Value> {
    read_numbers(args, &DIGITS[..2], false)
}

/// x = hex2dec (text)
///
/// The number that each row or string of `text` spells in hexadecimal.
#[builtin(inputs = 1..=1, outputs = 1)]
fn hex2dec(args: Args) -> Result<Value> {
    read_numbers(args, &DIGITS[..16], true)
}

fn read_numbers(args: Args, symbols: &[u8], ignore_case: bool) -> Result<Value> {
    let read = |text: &[u8]| {
        text.iter().filter(|&&byte| byte != b' ' && byte != 0).fold(0.0, |number, &byte| {
            let byte = if ignore_case { byte.to_ascii_uppercase() } else { byte };
            let digit = symbols.iter().position(|&symbol| symbol == byte);
            number * symbols.len() as f64 + digit.map_or(f64::NAN, |digit| digit as f64)
        })
    };
    let numbers = match &args[0] {
        Value::Cell(cell) if args[0].is_cellstr() => {
            cell.iter().filter_map(first_row).map(|text| read(&text)).collect()
        }
        text if text.is_char() => rows(text).map(|row| read(&row)).collect(),
        _ => return Err(args.must_be(0, "a string or a cell array of strings")),
    };
    Ok(Array::column(numbers).into())
}
