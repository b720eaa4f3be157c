//! Comparing strings, whole or in part.

use std::borrow::Cow;

use ottava_value::{Array, Cell, Result, Value};
use ottava_vm::{Args, builtin};

use crate::strings::{common_dims, first_row, member, rows, without_trailing_spaces};

#[derive(Clone, Copy)]
struct Comparison {
    ignore_case: bool,
    length: Option<usize>,
}

impl Comparison {
    #[inline]
    fn holds(self, a: &[u8], b: &[u8]) -> bool {
        let length = self.length.unwrap_or(usize::MAX);
        let (a, b) = (&a[..a.len().min(length)], &b[..b.len().min(length)]);
        // Most strings that differ do so at an end, which is cheaper to test than a call is to make.
        if self.ignore_case { a.eq_ignore_ascii_case(b) } else { a.last() == b.last() && a == b }
    }

    #[inline]
    fn holds_for(self, element: &Value, text: &[u8]) -> bool {
        match element.as_text() {
            Some(row) => self.holds(row, text),
            None => rows(element).next().is_some_and(|row| self.holds(&row, text)),
        }
    }

    #[inline]
    fn apply(self, args: Args) -> Result<Value> {
        match (&args[0], &args[1]) {
            (Value::Cell(_), Value::Cell(_)) => self.between_cells(args),
            (Value::Cell(cell), other) | (other, Value::Cell(cell)) => self.with_cell(cell, other),
            (a, b) => Ok(Value::Bool(a.bytes().zip(b.bytes()).is_some_and(|(first, second)| {
                self.holds(first, second) && (self.length.is_some() || a.dims() == b.dims())
            }))),
        }
    }

    fn between_cells(self, args: Args) -> Result<Value> {
        let dims = common_dims(args, &args[..2])?.expect("both arguments are cell arrays");
        let results = (0..dims.numel()).map(|index| {
            let (a, b) = (member(&args[0], index), member(&args[1], index));
            first_row(b).is_some_and(|text| self.holds_for(a, &text))
        });
        Ok(Array::collect(dims, results)?.into())
    }

    fn with_cell(self, cell: &Cell, other: &Value) -> Result<Value> {
        let Some(text) = other.bytes() else { return Ok(false.into()) };
        let results = match (&**cell, other.dims().rows()) {
            (_, 0 | 1) => cell.map(|element| self.holds_for(element, text))?,
            ([only], _) => {
                Array::column(rows(other).map(|row| self.holds_for(only, &row)).collect())
            }
            (_, count) if count == cell.len() => {
                let pairs = cell.iter().zip(rows(other));
                let results = pairs.map(|(element, row)| self.holds_for(element, &row));
                Array::collect(cell.dims().clone(), results)?
            }
            _ => Array::scalar(false),
        };
        Ok(results.into())
    }
}

/// tf = strcmp (a, b)
///
/// Whether two strings are the same. A cell array is compared element by element.
#[builtin(inputs = 2..=2, outputs = 1)]
fn strcmp(args: Args) -> Result<Value> {
    Comparison { ignore_case: false, length: None }.apply(args)
}

/// tf = strcmpi (a, b)
///
/// As `strcmp`, ignoring the case of letters.
#[builtin(inputs = 2..=2, outputs = 1)]
fn strcmpi(args: Args) -> Result<Value> {
    Comparison { ignore_case: true, length: None }.apply(args)
}

/// tf = strncmp (a, b, n)
///
/// As `strcmp`, for the first `n` characters.
#[builtin(inputs = 3..=3, outputs = 1)]
fn strncmp(args: Args) -> Result<Value> {
    Comparison { ignore_case: false, length: Some(compared_length(args)?) }.apply(args)
}

/// tf = strncmpi (a, b, n)
///
/// As `strcmp`, for the first `n` characters and ignoring the case of letters.
#[builtin(inputs = 3..=3, outputs = 1)]
fn strncmpi(args: Args) -> Result<Value> {
    Comparison { ignore_case: true, length: Some(compared_length(args)?) }.apply(args)
}

fn compared_length(args: Args) -> Result<usize> {
    match args.real(2)? {
        length @ 0.0.. => Ok(length as usize),
        _ => Err(args.error("N must be greater than or equal to 0")),
    }
}

/// tf = startsWith (text, pattern)
/// tf = startsWith (text, pattern, "IgnoreCase", ignore)
///
/// Whether each string of `text` begins with `pattern`, or with any string of a cell array.
#[builtin(name = "startsWith", inputs = 2..=4, outputs = 1)]
fn starts_with(args: Args) -> Result<Value> {
    has_affix(args, |text, length| text.get(..length))
}

/// tf = endsWith (text, pattern)
/// tf = endsWith (text, pattern, "IgnoreCase", ignore)
///
/// Whether each string of `text` ends with `pattern`, or with any string of a cell array.
#[builtin(name = "endsWith", inputs = 2..=4, outputs = 1)]
fn ends_with(args: Args) -> Result<Value> {
    has_affix(args, |text, length| text.get(text.len().checked_sub(length)?..))
}

fn has_affix(args: Args, part: impl Fn(&[u8], usize) -> Option<&[u8]>) -> Result<Value> {
    let ignore_case = match args.len() {
        2 => false,
        3 => return Err(args.usage_error()),
        _ => match args.str(2)?.to_lowercase() {
            name if !name.is_empty() && "ignorecase".starts_with(&name) => args.flag(3)?,
            _ => return Err(args.must_be(2, "\"IgnoreCase\"")),
        },
    };
    let (comparison, patterns) = (Comparison { ignore_case, length: None }, strings_of(args, 1)?);
    let results = strings_of(args, 0)?.into_iter().map(|text| {
        let is_affix =
            |affix: &[u8]| part(&text, affix.len()).is_some_and(|end| comparison.holds(end, affix));
        patterns.iter().any(|pattern| is_affix(pattern))
    });
    Ok(match &args[0] {
        Value::Cell(cell) => Array::collect(cell.dims().clone(), results)?.into(),
        _ => Array::column(results.collect()).into(),
    })
}

/// The strings that `cellstr` would give for an argument.
fn strings_of(args: Args<'_>, position: usize) -> Result<Vec<Cow<'_, [u8]>>> {
    let strings = match &args.values[position] {
        Value::Cell(cell) => cell.iter().map(first_row).collect(),
        value => match value.as_text() {
            Some(text) => Some(vec![without_trailing_spaces(text).into()]),
            None => value.is_char().then(|| {
                rows(value).map(|row| without_trailing_spaces(&row).to_vec().into()).collect()
            }),
        },
    };
    strings.ok_or_else(|| args.must_be(position, "a string or a cell array of strings"))
}
