//! Cutting a line into fields, and telling which separator a table uses.

use ottava_value::{Result, bail};

use crate::number::{self, excerpt};

#[derive(Clone)]
pub struct Separator {
    is_member: [bool; 256],
    /// A run of them counts as one.
    pub merges: bool,
    pub text: Vec<u8>,
}

impl Separator {
    /// Each of the bytes separates.
    pub fn any_of(bytes: &[u8]) -> Self {
        let is_member = std::array::from_fn(|byte| bytes.contains(&(byte as u8)));
        Self { is_member, merges: false, text: bytes.to_vec() }
    }

    pub fn blanks() -> Self {
        Self { merges: true, text: b" ".to_vec(), ..Self::any_of(b" \t") }
    }

    /// The one that uncovers the most numbers in the lines. A semicolon or a tab on every line
    /// that has a comma wins outright, since such commas are decimal ones.
    pub fn guess(lines: &[Vec<u8>]) -> Self {
        let has_digit = |line: &&Vec<u8>| line.iter().any(u8::is_ascii_digit);
        let with_commas: Vec<_> =
            lines.iter().filter(has_digit).filter(|l| l.contains(&b',')).collect();
        for separator in [b";", b"\t"].map(|bytes| Self::any_of(bytes)) {
            let has_decimal_comma = |line: &&Vec<u8>| {
                let ungrouped = |field: &[u8]| -> Vec<u8> {
                    field.iter().copied().filter(u8::is_ascii_graphic).collect()
                };
                separator.split(line).count() > 1
                    && separator.split(line).any(|field| is_run_of_numbers(&ungrouped(field)))
            };
            if !with_commas.is_empty() && with_commas.iter().all(has_decimal_comma) {
                return separator;
            }
        }
        let score = |separator: &Self| {
            let fields = lines.iter().flat_map(|line| separator.split(line));
            fields.filter(|field| number::complex(field).is_some()).count()
        };
        let [comma, semicolon, tab, bar, colon] =
            [b",", b";", b"\t", b"|", b":"].map(|b| Self::any_of(b));
        // Of equals the last is taken.
        [colon, bar, Self::blanks(), tab, semicolon, comma]
            .into_iter()
            .max_by_key(score)
            .expect("some are listed")
    }

    /// Spaces are not blank where each of them ends a field.
    pub fn is_blank(&self, line: &[u8]) -> bool {
        let counts_spaces = self.is_member[usize::from(b' ')] && !self.merges;
        line.is_empty() || !counts_spaces && line.trim_ascii().is_empty()
    }

    /// The fields, without the blanks and quotes around them. A last one that is empty is left out.
    pub fn split<'a>(&'a self, line: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        let mut rest = if self.merges { line.trim_ascii() } else { line };
        std::iter::from_fn(move || {
            if self.merges {
                rest = rest.trim_ascii_start();
            }
            let from = quoted_length(rest);
            let found = rest[from..].iter().position(|&byte| self.is_member[usize::from(byte)]);
            let (field, after) = rest.split_at(found.map_or(rest.len(), |length| from + length));
            rest = after.get(1..).unwrap_or_default();
            let field = field.trim_ascii();
            (found.is_some() || !field.is_empty()).then(|| unquoted(field))
        })
    }
}

/// The length of the quotation that the text starts with, if it is closed.
#[inline]
fn quoted_length(text: &[u8]) -> usize {
    let opening = text.iter().take_while(|&&byte| byte == b' ').count();
    if text.get(opening) != Some(&b'"') {
        return 0;
    }
    let mut quotes = memchr::memchr_iter(b'"', text).skip(1);
    while let Some(closing) = quotes.next() {
        if text.get(closing + 1) != Some(&b'"') {
            return closing + 1;
        }
        quotes.next();
    }
    0
}

#[inline]
fn unquoted(field: &[u8]) -> &[u8] {
    if let [b'"', inside @ .., b'"'] = field { inside.trim_ascii() } else { field }
}

/// Like `1,5` or `2;3`.
fn is_run_of_numbers(field: &[u8]) -> bool {
    let pieces = || field.split(|byte| b",;\t|".contains(byte)).map(|p| unquoted(p.trim_ascii()));
    let numbers = pieces().filter(|piece| number::real(piece).is_some()).count();
    numbers > 1 && numbers == pieces().filter(|piece| !piece.is_empty()).count()
}

/// Refuses a field that is not a number because of the way in which the file was saved.
#[cold]
pub fn check_separators(field: &[u8], line: usize) -> Result<()> {
    if is_run_of_numbers(field) {
        bail!(
            "line {line} has '{}' in one field: name the file's separator, and write numbers with \
             decimal points and no grouping",
            excerpt(field)
        );
    }
    Ok(())
}
