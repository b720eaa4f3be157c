//! Following a format through text.

use std::borrow::Cow;

use ottava_text::byte_order::mark_length;
use ottava_value::{Class, Complex64, Result, bail};

use super::column::{Column, Field};
use super::format::{Conversion, Item, Kind};
use super::options::Options;
use crate::number::{self, excerpt};

pub struct Outcome {
    pub columns: Vec<Column>,
    pub position: usize,
    /// Why scanning stopped early, if it did.
    pub message: String,
    /// The first row that is spread over its lines otherwise than the rows before it.
    pub shifted_row: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    options: &'a Options,
    rest: &'a [u8],
    is_blank: [bool; 256],
    /// Whether a delimiter or a line ending starts with the byte.
    may_end_field: [bool; 256],
    /// The line endings that have been passed after fields, within rows and in all.
    breaks_in_rows: usize,
    breaks: usize,
}

/// Why a row is incomplete.
enum Stop {
    /// The text ended before this item of the format.
    End(usize),
    Mismatch,
}

#[inline]
fn prefix_length(text: &[u8], choices: &[Vec<u8>]) -> Option<usize> {
    // Nearly every choice is one byte, for which a call to compare memory would dominate.
    let starts = |choice: &&Vec<u8>| {
        text.first() == choice.first() && (choice.len() == 1 || text.starts_with(choice))
    };
    choices.iter().find(starts).map(Vec::len)
}

impl<'a> Scanner<'a> {
    pub fn scan(text: &'a [u8], options: &'a Options) -> Result<Outcome> {
        let enders = || options.delimiters.iter().chain(&options.line_endings);
        let mut scanner = Self {
            options,
            rest: &text[mark_length(text)?..],
            is_blank: [false; 256],
            may_end_field: [false; 256],
            breaks_in_rows: 0,
            breaks: 0,
        };
        options.blanks.iter().for_each(|&blank| scanner.is_blank[usize::from(blank)] = true);
        for ender in enders() {
            scanner.may_end_field[usize::from(ender[0])] = true;
            // A run of spaces stays one gap, even where the space is named as a delimiter.
            scanner.is_blank[usize::from(ender[0])] &= ender.len() > 1 || ender[0] == b' ';
        }
        for _ in 0..options.header_lines.min(text.len()) {
            scanner.skip_line();
        }
        let guessed =
            if options.format.is_empty() { scanner.numbers_in_line() } else { Vec::new() };
        let format = if options.format.is_empty() { &guessed } else { &options.format };
        if options.merges_delimiters {
            scanner.skip_delimiter();
        }
        let outcome = scanner.rows(format, text)?;
        if !(outcome.message.is_empty() || options.stops_quietly) {
            bail!("{}", outcome.message);
        }
        Ok(outcome)
    }

    fn numbers_in_line(mut self) -> Vec<Item> {
        let mut count = 0;
        self.skip_blank_lines();
        loop {
            self.word(usize::MAX, self.options.delimiters.is_empty());
            count += 1;
            self.skip_blanks();
            if self.line_ending().is_none() {
                self.skip_delimiter();
            }
            if self.rest.is_empty() || self.line_ending().is_some() {
                return (0..count).map(|_| Item::number()).collect();
            }
        }
    }

    /// Follows the format until it has been used, or has passed a line's end, as often as asked.
    fn rows(&mut self, format: &[Item], text: &[u8]) -> Result<Outcome> {
        let options = self.options;
        let conversions = format.iter().filter_map(|item| match item {
            Item::Field(conversion) => Some(conversion),
            Item::Literal(_) => None,
        });
        let height = options.repeat.min(memchr::memchr_iter(b'\n', self.rest).count() + 1);
        let kept = conversions.clone().filter(|conversion| !conversion.is_skipped);
        let mut columns: Vec<_> = kept.map(|conversion| Column::new(conversion, height)).collect();
        let has_rows = self.is_table() && conversions.count() > 1;
        // Where a line is one field, a blank line is an empty one.
        let skips_blank_lines = options.delimiters.is_empty() || has_rows;
        let mut enders = options.line_endings.iter().chain(&options.delimiters);
        let ends_after_field = enders.any(|ender| text.ends_with(ender));
        let (mut message, mut breaks_in_each, mut shifted_row) = (String::new(), 0, None);
        for row in 1..=options.repeat {
            if skips_blank_lines {
                self.skip_blank_lines();
            }
            let (length, mut filled) = (self.rest.len(), 0);
            let stop = self.row(format, &mut |field| {
                filled += 1;
                columns[filled - 1].push(field, options.empty_value)
            })?;
            let is_cut_short = matches!(stop, Some(Stop::End(1..))) && ends_after_field;
            if is_cut_short || options.collects && filled > 0 {
                for column in &mut columns[filled..] {
                    column.push(Field::Missing, options.empty_value)?;
                }
            }
            if row == 1 {
                breaks_in_each = self.breaks_in_rows;
            } else if has_rows && stop.is_none() && self.breaks_in_rows != row * breaks_in_each {
                shifted_row.get_or_insert(row);
            }
            if let Some(Stop::Mismatch) = stop {
                message = format!("Read error in row {row}, at '{}'", excerpt(self.rest));
            }
            if stop.is_some() || self.rest.len() == length || self.breaks >= options.repeat {
                break;
            }
        }
        Ok(Outcome { columns, position: text.len() - self.rest.len(), message, shifted_row })
    }

    fn row(
        &mut self,
        format: &[Item],
        keep: &mut dyn FnMut(Field) -> Result<()>,
    ) -> Result<Option<Stop>> {
        for (position, item) in format.iter().enumerate() {
            self.skip_blanks();
            if self.rest.is_empty() {
                return Ok(Some(Stop::End(position)));
            }
            match item {
                Item::Literal(literal) => match self.rest.strip_prefix(&literal[..]) {
                    Some(rest) => self.rest = rest,
                    None => return Ok(Some(Stop::Mismatch)),
                },
                Item::Field(conversion) => match self.field(conversion) {
                    Some(_) if conversion.is_skipped => {}
                    Some(field) => keep(field)?,
                    None => return Ok(Some(Stop::Mismatch)),
                },
            }
            self.skip_blanks();
            let next = &format[(position + 1) % format.len()];
            let ends_row = position + 1 == format.len();
            let is_next_here = match next {
                Item::Literal(literal) => self.rest.starts_with(literal),
                Item::Field(conversion) => !ends_row && self.is_empty_rest_of_line(conversion),
            };
            if !is_next_here && self.skip_separator(ends_row) {
                self.breaks += 1;
                self.breaks_in_rows += usize::from(!ends_row);
            }
        }
        Ok(None)
    }

    /// In a delimited table, `%[^\n]` after a line's last field must not swallow the next line.
    fn is_empty_rest_of_line(&self, conversion: &Conversion) -> bool {
        let takes_line = |members: &[bool; 256]| {
            (0..=u8::MAX).all(|byte| byte == b'\r' || members[usize::from(byte)] == (byte != b'\n'))
        };
        matches!(&conversion.kind, Kind::Run(members)
            if self.line_ending().is_some() && self.is_table() && takes_line(members))
    }

    /// Whether delimiters separate the fields, and lines the rows.
    fn is_table(&self) -> bool {
        let delimiters = &self.options.delimiters;
        !delimiters.is_empty() && prefix_length(b"\n", delimiters).is_none()
    }

    fn advance(&mut self, length: usize) -> &'a [u8] {
        self.rest.split_off(..length).expect("the length was measured on the text")
    }

    #[inline]
    fn line_ending(&self) -> Option<usize> {
        self.rest.first().filter(|&&byte| self.may_end_field[usize::from(byte)])?;
        prefix_length(self.rest, &self.options.line_endings)
    }

    #[inline]
    fn ends_field(&self, text: &[u8]) -> bool {
        text.first().is_none_or(|&byte| {
            self.may_end_field[usize::from(byte)]
                && prefix_length(text, &self.options.delimiters)
                    .or_else(|| prefix_length(text, &self.options.line_endings))
                    .is_some()
        })
    }

    fn skip_line(&mut self) {
        while !self.rest.is_empty() && self.line_ending().is_none() {
            self.advance(1);
        }
        self.advance(self.line_ending().unwrap_or(0));
    }

    /// Comments count as blanks.
    #[inline]
    fn skip_blanks(&mut self) {
        loop {
            self.advance(self.rest.iter().take_while(|&&b| self.is_blank[usize::from(b)]).count());
            match &self.options.comment {
                Some((open, close)) if self.rest.starts_with(open) => {
                    self.advance(open.len());
                    self.skip_comment(close.as_deref());
                }
                _ => return,
            }
        }
    }

    fn skip_comment(&mut self, close: Option<&[u8]>) {
        let Some(close) = close else { return self.skip_line() };
        let end = memchr::memmem::find(self.rest, close).map(|start| start + close.len());
        self.advance(end.unwrap_or(self.rest.len()));
    }

    fn skip_blank_lines(&mut self) {
        self.skip_blanks();
        while let Some(length) = self.line_ending() {
            self.advance(length);
            self.skip_blanks();
        }
    }

    fn skip_delimiter(&mut self) {
        while let Some(length) = prefix_length(self.rest, &self.options.delimiters) {
            self.advance(length);
            if !self.options.merges_delimiters {
                return;
            }
            self.skip_blanks();
        }
    }

    /// Whether it passed the end of a line.
    fn skip_separator(&mut self, ends_row: bool) -> bool {
        if self.options.delimiters.is_empty() && !ends_row {
            let ends_line = self.line_ending().is_some();
            self.skip_blank_lines();
            return ends_line;
        }
        if self.line_ending().is_none() {
            self.skip_delimiter();
            // A delimiter after a row's last field does not begin another.
            if !(ends_row || self.options.merges_delimiters) {
                return false;
            }
            self.skip_blanks();
        }
        let ending = self.advance(self.line_ending().unwrap_or(0));
        if self.options.merges_delimiters {
            self.skip_blank_lines();
            self.skip_delimiter();
        }
        !ending.is_empty()
    }

    fn field(&mut self, conversion: &Conversion) -> Option<Field<'a>> {
        let (width, ends_at_blank) = (conversion.width, self.options.delimiters.is_empty());
        let text = match &conversion.kind {
            &Kind::Number(class) => return self.number(conversion, class),
            Kind::Quoted if self.rest[0] == b'"' => return Some(Field::Text(self.quotation())),
            Kind::Word | Kind::Quoted => self.word(width, ends_at_blank),
            Kind::Characters => self.advance(width.min(self.rest.len())),
            Kind::Run(members) => {
                let run = self.rest.iter().take(width).take_while(|&&b| members[usize::from(b)]);
                self.advance(run.count())
            }
        };
        Some(Field::Text(text.into()))
    }

    fn word(&mut self, width: usize, ends_at_blank: bool) -> &'a [u8] {
        let most = width.min(self.rest.len());
        let ends = |&k: &usize| {
            ends_at_blank && self.is_blank[usize::from(self.rest[k])]
                || self.ends_field(&self.rest[k..])
        };
        self.advance((0..most).find(ends).unwrap_or(most))
    }

    /// Two quotes inside it stand for one.
    fn quotation(&mut self) -> Cow<'a, [u8]> {
        let mut text = Vec::new();
        while self.rest.starts_with(b"\"") {
            text.extend(self.advance(1));
            text.extend(self.advance(memchr::memchr(b'"', self.rest).unwrap_or(self.rest.len())));
            self.advance(self.rest.len().min(1));
        }
        text.split_off(1).into()
    }

    fn number(&mut self, conversion: &Conversion, class: Class) -> Option<Field<'a>> {
        if self.ends_field(self.rest) {
            return Some(Field::Missing);
        }
        // The word "-" is no part of "-25".
        if let Some(length) = prefix_length(self.rest, &self.options.empty_words)
            && number::leading_complex(self.rest).is_none_or(|number| number.1 <= length)
        {
            self.advance(length);
            return Some(Field::Missing);
        }
        if self.rest[0] == b'"' {
            return self.quoted_number();
        }
        let mut text = &self.rest[..conversion.width.min(self.rest.len())];
        let (mut number, mut length) = number::leading_complex(text)?;
        // A delimiter may be a character that numbers also have.
        if let Some(end) = (1..length).find(|&k| self.ends_field(&self.rest[k..])) {
            text = &text[..end];
            (number, length) = number::leading_complex(text)?;
        }
        let digits = self.advance(length);
        if matches!(class, Class::Int64 | Class::UInt64)
            && let Ok(digits) = str::from_utf8(digits)
            && let Ok(integer) = digits.parse()
        {
            return Some(Field::Integer(integer));
        }
        if let Some(decimals) = conversion.decimals {
            number = rounded(digits, decimals).unwrap_or(number);
        }
        Some(Field::Number(number))
    }

    #[cold]
    fn quoted_number(&mut self) -> Option<Field<'a>> {
        let mut ahead = *self;
        let field = match ahead.quotation().trim_ascii() {
            [] => Field::Missing,
            text => Field::Number(number::complex(text)?),
        };
        *self = ahead;
        Some(field)
    }
}

/// The number whose digits after the point, before any exponent, are rounded to `decimals`.
fn rounded(numeral: &[u8], decimals: usize) -> Option<Complex64> {
    let point = memchr::memchr(b'.', numeral)?;
    let count = numeral[point + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (significand, exponent) = numeral.split_at(point + 1 + count);
    let scale =
        (decimals < count.min(f64::DIGITS as usize)).then(|| 10f64.powi(decimals as i32))?;
    let significand = (number::real(significand)? * scale).round() / scale;
    number::complex(&[significand.to_string().as_bytes(), exponent].concat())
}
