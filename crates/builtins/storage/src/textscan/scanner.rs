//! Following a format through text.

use std::borrow::Cow;

use ottava_value::{Class, Result, bail};

use super::column::{Column, Field};
use super::format::{Conversion, Item, Kind};
use super::options::Options;
use crate::number::{self, excerpt};
use crate::tables::mark_length;

pub struct Outcome {
    pub columns: Vec<Column>,
    pub position: usize,
    /// Why scanning stopped early, if it did.
    pub message: String,
}

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    options: &'a Options,
    rest: &'a [u8],
    is_blank: [bool; 256],
    /// Whether a delimiter or a line ending starts with the byte.
    may_end_field: [bool; 256],
}

/// Why a row is incomplete.
enum Stop {
    End,
    Mismatch,
}

fn prefix_length(text: &[u8], choices: &[Vec<u8>]) -> Option<usize> {
    choices.iter().find(|choice| text.starts_with(choice)).map(Vec::len)
}

impl<'a> Scanner<'a> {
    pub fn scan(text: &'a [u8], options: &'a Options) -> Result<Outcome> {
        let enders = || options.delimiters.iter().chain(&options.line_endings);
        let mut scanner = Self {
            options,
            rest: &text[mark_length(text)?..],
            is_blank: [false; 256],
            may_end_field: [false; 256],
        };
        options.blanks.iter().for_each(|&blank| scanner.is_blank[usize::from(blank)] = true);
        for ender in enders() {
            scanner.may_end_field[usize::from(ender[0])] = true;
            scanner.is_blank[usize::from(ender[0])] &= ender.len() > 1;
        }
        for _ in 0..options.header_lines.min(text.len()) {
            scanner.skip_line();
        }
        let guessed =
            if options.format.is_empty() { scanner.numbers_in_line() } else { Vec::new() };
        let format = if options.format.is_empty() { &guessed } else { &options.format };
        let (columns, failed_row) = scanner.rows(format, text)?;
        let position = text.len() - scanner.rest.len();
        let message = failed_row.map_or_else(String::new, |row| {
            format!("Read error in row {row}, at '{}'", excerpt(scanner.rest))
        });
        if !(message.is_empty() || options.stops_quietly) {
            bail!("{message}");
        }
        Ok(Outcome { columns, position, message })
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

    /// The columns, and the number of the row that did not match.
    fn rows(&mut self, format: &[Item], text: &[u8]) -> Result<(Vec<Column>, Option<usize>)> {
        let options = self.options;
        let conversions = format.iter().filter_map(|item| match item {
            Item::Field(conversion) => Some(conversion),
            Item::Literal(_) => None,
        });
        let mut columns: Vec<_> =
            conversions.clone().filter(|c| !c.is_skipped).map(Column::new).collect();
        // Where a line is one field, a blank line is an empty one.
        let skips_blank_lines = options.delimiters.is_empty()
            || conversions.count() > 1 && prefix_length(b"\n", &options.delimiters).is_none();
        for row in 1..=options.repeat {
            if skips_blank_lines {
                self.skip_blank_lines();
            }
            let (length, mut filled) = (self.rest.len(), 0);
            let stop = self.row(format, &mut |field| {
                filled += 1;
                columns[filled - 1].push(field, options.empty_value)
            })?;
            let ends_in_line = options.line_endings.iter().any(|ending| text.ends_with(ending));
            let pads = options.collects || matches!(stop, Some(Stop::End)) && ends_in_line;
            if pads && filled > 0 {
                for column in &mut columns[filled..] {
                    column.push(Field::Missing, options.empty_value)?;
                }
            }
            match stop {
                Some(Stop::Mismatch) => return Ok((columns, Some(row))),
                None if self.rest.len() < length => {}
                _ => break,
            }
        }
        Ok((columns, None))
    }

    fn row(
        &mut self,
        format: &[Item],
        keep: &mut dyn FnMut(Field) -> Result<()>,
    ) -> Result<Option<Stop>> {
        for (position, item) in format.iter().enumerate() {
            self.skip_blanks();
            if self.rest.is_empty() {
                return Ok(Some(Stop::End));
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
            if !matches!(next, Item::Literal(literal) if self.rest.starts_with(literal)) {
                self.skip_separator(position + 1 == format.len());
            }
        }
        Ok(None)
    }

    fn advance(&mut self, length: usize) -> &'a [u8] {
        self.rest.split_off(..length).expect("the length was measured on the text")
    }

    fn line_ending(&self) -> Option<usize> {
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

    fn skip_separator(&mut self, ends_row: bool) {
        if self.options.delimiters.is_empty() && !ends_row {
            return self.skip_blank_lines();
        }
        if self.line_ending().is_none() {
            self.skip_delimiter();
            // A delimiter after a row's last field does not begin another.
            if !(ends_row || self.options.merges_delimiters) {
                return;
            }
            self.skip_blanks();
        }
        self.advance(self.line_ending().unwrap_or(0));
        if self.options.merges_delimiters {
            self.skip_blank_lines();
            self.skip_delimiter();
        }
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
        if let Some(length) = prefix_length(self.rest, &self.options.empty_words) {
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
        if let (Class::Int64 | Class::UInt64, Ok(digits)) = (class, str::from_utf8(digits))
            && let Ok(integer) = digits.parse()
        {
            return Some(Field::Integer(integer));
        }
        if let (Some(decimals), Some(point)) = (conversion.decimals, memchr::memchr(b'.', digits)) {
            let (whole, fraction) = digits.split_at(point + 1);
            let count = fraction.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let kept = [whole, &fraction[..count.min(decimals)], &fraction[count..]].concat();
            number = number::complex(&kept).unwrap_or_default();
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
