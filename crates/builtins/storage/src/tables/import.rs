//! The part of `importdata` that reads text: headings, then rows of numbers, which may have labels.

use std::io::BufRead;

use ottava_value::scalar::NA;
use ottava_value::{Cell, Context, Dims, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};

use super::fields::{Separator, check_separators};
use super::{Grid, Lines};
use crate::number;

/// [a, delimiter, header_rows] = __import_table__ (file, delimiter, header_rows)
///
/// Read a text file for `importdata`. An empty argument is found from the file.
#[builtin(name = "__import_table__", inputs = 3..=3, outputs = 3)]
fn import_table(vm: &mut Vm, args: Args) -> Result<Value> {
    let separator = match args.bytes(1)? {
        [] => None,
        b" " => Some(Separator::blanks()),
        bytes => Some(Separator::any_of(bytes)),
    };
    let header_rows = (!args[2].is_empty()).then(|| args.count(2)).transpose()?;
    let mut complaint = None;
    let read = |input: &mut dyn BufRead, expected_height| {
        import(input, Grid::new(NA, expected_height), separator, header_rows, &mut complaint)
    };
    let results = super::with_input(vm, args, None, read).map_err(|mut error| {
        error.message = error.message.replacen(args.name(), "importdata", 1);
        error
    })?;
    if let Some(complaint) = complaint {
        vm.warn("Octave:importdata:headerrows_mismatch", &format!("importdata: {complaint}"))?;
    }
    Ok(results)
}

/// The layout of a line that could be a row of the table.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    /// The fields before the first number.
    labels: usize,
    fields: usize,
}

/// Tells the first row of a table from the titles and headings above it.
struct Judge<'a> {
    separator: &'a Separator,
    is_separator_given: bool,
    /// That of the last rows in sight.
    usual: Option<Shape>,
}

impl<'a> Judge<'a> {
    fn new(separator: &'a Separator, is_separator_given: bool, sample: &[Vec<u8>]) -> Self {
        let judge = Self { separator, is_separator_given, usual: None };
        let last_shapes = sample.iter().rev().filter_map(|line| judge.shape(line)).take(2);
        Self { usual: last_shapes.max_by_key(|shape| shape.fields), ..judge }
    }

    fn shape(&self, line: &[u8]) -> Option<Shape> {
        let fields: Vec<_> = self.separator.split(line).collect();
        let labels = fields.iter().position(|field| is_number(field))?;
        let (before, after) = (&fields[..labels], &fields[labels + 1..]);
        let is_row = match after.iter().find(|field| !field.is_empty()) {
            Some(second) => is_number(second),
            // Words and then one number are prose, unless the caller names a separator.
            None => {
                let ends_in_digit = |label: &&[u8]| label.last().is_none_or(u8::is_ascii_digit);
                self.is_separator_given || before.last().is_none_or(ends_in_digit)
            }
        };
        let labels = before.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        is_row.then_some(Shape { labels, fields: fields.len() })
    }

    /// A title such as "Run 7" is not a row if the last rows are of another shape, and a row with
    /// a gap or a word among its numbers is one.
    fn first_row(&self, line: &[u8]) -> Option<Shape> {
        let shape = self.shape(line);
        let Some(usual) = self.usual.filter(|_| shape.is_none_or(|shape| shape.labels > 0)) else {
            return shape;
        };
        let mut fields = self.separator.split(line).skip(usual.labels);
        let resembles = fields.next().is_some_and(is_number)
            && (!self.separator.merges || fields.any(is_number))
            && self.has_usual_width(line);
        (resembles || shape == Some(usual)).then_some(usual)
    }

    fn has_usual_width(&self, line: &[u8]) -> bool {
        let ends_in_gap = !self.separator.merges && line.ends_with(&self.separator.text);
        let count = self.separator.split(line).count();
        self.usual
            .is_some_and(|usual| (count..=count + usize::from(ends_in_gap)).contains(&usual.fields))
    }

    fn may_be_damaged_row(&self, heading: &[u8]) -> bool {
        let numbers = self.separator.split(heading).filter(|field| is_number(field));
        self.has_usual_width(heading) && numbers.count() > 1
    }
}

fn is_number(field: &[u8]) -> bool {
    number::complex(field).is_some()
}

fn import(
    input: &mut dyn BufRead,
    mut grid: Grid,
    given: Option<Separator>,
    header_rows: Option<usize>,
    complaint: &mut Option<String>,
) -> Result<Value> {
    let (mut lines, mut headings) = (Lines::new(input)?, Vec::new());
    while lines.number() < header_rows.unwrap_or(0) && lines.advance()? {
        headings.push(lines.text().to_vec());
    }
    let sample = lines.sample()?;
    let separator = given.clone().unwrap_or_else(|| Separator::guess(&sample));
    let judge = Judge::new(&separator, given.is_some(), &sample);
    let shape = loop {
        if !lines.advance()? {
            let count = headings.len();
            let all = Cell::column(headings.into_iter().map(Value::text).collect());
            return Ok(Value::list(vec![all.into(), "".into(), count.into()]));
        }
        let line = lines.text();
        if let Some(shape) = judge.first_row(line).or(header_rows.and_then(|_| judge.shape(line))) {
            break shape;
        }
        separator.split(line).try_for_each(|field| check_separators(field, lines.number()))?;
        headings.push(line.to_vec());
    };
    let (found, count) = (headings.len(), header_rows.unwrap_or(headings.len()));
    let surplus = headings[count..].iter().filter(|line| !line.trim_ascii().is_empty()).count();
    if surplus > 0 {
        *complaint =
            Some(format!("found {found} header rows, not {count}: the rest give rows of NA"));
        (0..surplus).for_each(|_| grid.end_row());
    } else if header_rows.is_none() && headings.last().is_some_and(|l| judge.may_be_damaged_row(l))
    {
        *complaint = Some(format!("line {found} has numbers, but is taken as a heading"));
    }
    let body = read_body(&mut lines, grid, &separator, shape.labels)?;
    let has_separator = given.is_some() || shape.fields > 1;
    let delimiter = Value::text(if has_separator { &separator.text[..] } else { b"" });
    Ok(Value::list(vec![assemble(&headings, &separator, body)?, delimiter, count.into()]))
}

struct Body {
    data: Value,
    /// The columns of labels.
    labels: Vec<Vec<Value>>,
    /// Text that stands among the numbers.
    strays: Vec<Value>,
}

/// Reads from the current line on.
fn read_body(
    lines: &mut Lines,
    mut grid: Grid,
    separator: &Separator,
    label_count: usize,
) -> Result<Body> {
    let (mut labels, mut strays) = (vec![Vec::new(); label_count], Vec::new());
    loop {
        if separator.split(lines.text()).any(|field| !field.is_empty()) {
            let mut fields = separator.split(lines.text());
            labels
                .iter_mut()
                .for_each(|column| column.push(Value::text(fields.next().unwrap_or_default())));
            for field in fields {
                let number = number::complex(field);
                if number.is_none() && !field.is_empty() {
                    check_separators(field, lines.number())?;
                    strays.push(Value::text(field));
                }
                grid.push(number.unwrap_or(NA.into()))?;
            }
            grid.end_row();
        }
        if !lines.advance()? {
            return Ok(Body { data: grid.into_value()?, labels, strays });
        }
    }
}

fn assemble(headings: &[Vec<u8>], separator: &Separator, body: Body) -> Result<Value> {
    let Body { data, labels, strays } = body;
    let labelled_rows = labels.first().map_or(0, Vec::len);
    let height = headings.len() + labelled_rows + strays.len();
    if height == 0 {
        return Ok(data);
    }
    let mut text = Cell::padded(Dims::matrix(height, labels.len().max(1)))?;
    let cells = text.make_mut()?;
    cells.iter_mut().zip(headings).for_each(|(cell, heading)| *cell = Value::text(heading));
    for (column, labels) in cells.chunks_mut(height).zip(&labels) {
        column[headings.len()..][..labelled_rows].clone_from_slice(labels);
    }
    cells[height - strays.len()..height].clone_from_slice(&strays);

    let last_heading = headings.iter().rfind(|line| !line.trim_ascii().is_empty());
    let names: Vec<_> =
        last_heading.iter().flat_map(|l| separator.split(l)).map(Value::text).collect();
    let width = data.dims().columns();
    let mut fields = vec![("data", data), ("textdata", text.into())];
    if let [only] = &labels[..] {
        fields.push(("rowheaders", Cell::column(only.clone()).into()));
    }
    if names.len() == width {
        fields.push(("colheaders", Cell::row(names).into()));
    }
    Ok(Struct::scalar(fields).into())
}
