//! `dlmread`

use std::io::BufRead;
use std::ops::Range;

use ottava_value::{Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::fields::{Separator, check_separators};
use super::{Grid, Lines};
use crate::number::{self, excerpt};

/// x = dlmread (file)
/// x = dlmread (file, separator)
/// x = dlmread (file, separator, skipped_rows, skipped_columns)
/// x = dlmread (file, separator, range)
/// x = dlmread (..., "emptyvalue", filler)
///
/// Read a table of numbers from a named file or an open one. Any character of `separator` ends a
/// field; by default the file tells which it uses. The range is `[top, left, bottom, right]`,
/// counted from 0, or as in a spreadsheet "B2:D9". Blank lines are passed over, and a field that
/// is empty or text becomes `filler`, by default 0.
#[builtin(inputs = 1..=6, outputs = 1)]
fn dlmread(vm: &mut Vm, args: Args) -> Result<Value> {
    let (filler, args) = match args.values {
        [values @ .., name, _] if !values.is_empty() && name.as_text() == Some(b"emptyvalue") => {
            (args.real(values.len() + 1)?, Args { values, ..args })
        }
        _ => (0.0, args),
    };
    let separator = args.get(1).filter(|separator| !separator.is_empty()).map(|_| args.bytes(1));
    let separator = separator.transpose()?.map(|bytes| {
        Separator::any_of(&ottava_text::escapes::expand_if_single_quoted(&args[1], bytes))
    });
    let (rows, columns) = region(args)?;
    let mut reading =
        Reading { separator, rows, columns, filler, complaint: None, line_of_text: None };
    let most_rows = (reading.rows.end < usize::MAX).then(|| reading.rows.len());
    let matrix =
        super::with_input(vm, args, most_rows, |input, height| reading.read(input, height))?;
    if let Some(complaint) = reading.complaint {
        vm.warn("Octave:dlmread:partial-number", &complaint)?;
    }
    if let Some(line) = reading.line_of_text.filter(|_| !filler.is_nan()) {
        let fault = format!("line {line} has no number, and is read as a row of {filler}");
        vm.warn(
            "Octave:dlmread:no-number",
            &format!("dlmread: {fault}; skip a title or headings"),
        )?;
    }
    Ok(matrix)
}

fn region(args: Args) -> Result<(Range<usize>, Range<usize>)> {
    let corners = match &args.values[args.len().min(2)..] {
        [] => Some([0.0, 0.0, f64::INFINITY, f64::INFINITY]),
        [_, _] => Some([args.real(2)?, args.real(3)?, f64::INFINITY, f64::INFINITY]),
        [range] => match range.as_str() {
            Some(text) => spreadsheet_range(&text),
            None => args.array::<f64>(2)?[..].try_into().ok(),
        },
        _ => return Err(args.usage_error()),
    };
    match corners {
        Some([top @ (0.0..), left @ (0.0..), bottom, right]) if !(bottom + right).is_nan() => {
            Ok((top as usize..(bottom + 1.0) as usize, left as usize..(right + 1.0) as usize))
        }
        _ => Err(args.error("error parsing RANGE: it must be like [0, 0, 9, 2] or \"A1:C10\"")),
    }
}

/// Either corner may be left out.
fn spreadsheet_range(text: &str) -> Option<[f64; 4]> {
    let corner = |text: &str, otherwise: f64| {
        let Some(digits) = text.find(|c: char| !c.is_ascii_alphabetic()) else {
            return text.is_empty().then_some([otherwise; 2]);
        };
        let letters = text[..digits].bytes().map(|letter| f64::from(letter & 31));
        let column = letters.fold(0.0, |column, letter| 26.0 * column + letter);
        Some([f64::from(text[digits..].parse::<u32>().ok()?) - 1.0, column - 1.0])
    };
    let (first, last) = text.split_once("..").or(text.split_once(':')).unwrap_or((text, ""));
    let ([top, left], [bottom, right]) = (corner(first, 0.0)?, corner(last, f64::INFINITY)?);
    Some([top, left, bottom, right])
}

struct Reading {
    separator: Option<Separator>,
    rows: Range<usize>,
    columns: Range<usize>,
    filler: f64,
    /// About the first field that has a number in it, but is not one.
    complaint: Option<String>,
    /// The first line in which no field is a number.
    line_of_text: Option<usize>,
}

impl Reading {
    fn read(&mut self, input: &mut dyn BufRead, expected_height: usize) -> Result<Value> {
        let (mut lines, mut grid) = (Lines::new(input)?, Grid::new(self.filler, expected_height));
        while lines.number() < self.rows.start && lines.advance()? {}
        let separator = match self.separator.take() {
            Some(separator) => separator,
            None => Separator::guess(&lines.sample()?),
        };
        while grid.height() < self.rows.len() && lines.advance()? {
            if separator.is_blank(lines.text()) {
                continue;
            }
            let mut has_number = false;
            for field in
                separator.split(lines.text()).take(self.columns.end).skip(self.columns.start)
            {
                let found = number::complex(field);
                has_number |= found.is_some();
                grid.push(match found {
                    Some(number) => number,
                    None if field.is_empty() => self.filler.into(),
                    None => self.salvage(field, lines.number())?,
                })?;
            }
            if !has_number && self.line_of_text.is_none() {
                let has_none =
                    separator.split(lines.text()).all(|it| number::leading_complex(it).is_none());
                self.line_of_text = has_none.then(|| lines.number());
            }
            grid.end_row();
        }
        grid.into_value()
    }

    #[cold]
    fn salvage(&mut self, field: &[u8], line: usize) -> Result<ottava_value::Complex64> {
        check_separators(field, line)?;
        let closed_up: Vec<u8> = field.iter().copied().filter(|&byte| byte != b' ').collect();
        if let Some(number) = number::complex(&closed_up).filter(|number| number.im != 0.0) {
            return Ok(number);
        }
        let leading = number::leading_complex(field).map(|found| found.0).filter(|z| z.is_finite());
        let number = leading.unwrap_or(self.filler.into());
        if self.complaint.is_none() && (leading.is_some() || is_decorated_number(field)) {
            let (field, real) = (excerpt(field), number.re);
            self.complaint = Some(format!("dlmread: line {line}: '{field}' is read as {real}"));
        }
        Ok(number)
    }
}

/// Like `$5` or `(3)`, and unlike a label.
fn is_decorated_number(field: &[u8]) -> bool {
    let text = String::from_utf8_lossy(field);
    text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
}
