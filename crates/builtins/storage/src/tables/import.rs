//! The part of `importdata` that reads text: headings, then rows of numbers, which may have labels.

use std::io::BufRead;

use ottava_value::scalar::NA;
use ottava_value::{Cell, Dims, Result, Struct, Value};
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
    super::with_input(vm, args, |input| import(input, separator, header_rows)).map_err(
        |mut error| {
            error.message = error.message.replacen(args.name(), "importdata", 1);
            error
        },
    )
}

/// The number of labels before a line's numbers, if it has numbers and after them no text.
fn label_count(separator: &Separator, line: &[u8]) -> Option<usize> {
    let is_text = |field: &[u8]| !field.is_empty() && number::complex(field).is_none();
    let first = separator.split(line).position(|field| number::complex(field).is_some())?;
    let last_text = separator.split(line).enumerate().filter(|field| is_text(field.1)).last();
    let labels = last_text.map_or(0, |(position, _)| position + 1);
    (labels <= first).then_some(labels)
}

fn import(
    input: &mut dyn BufRead,
    given: Option<Separator>,
    header_rows: Option<usize>,
) -> Result<Value> {
    let (mut lines, mut headings) = (Lines::new(input)?, Vec::new());
    while lines.number() < header_rows.unwrap_or(0) && lines.advance()? {
        headings.push(lines.text().to_vec());
    }
    let sample = lines.sample()?;
    let separator = given.clone().unwrap_or_else(|| Separator::guess(&sample));
    // A title such as "Run 7" is not a row if the last rows are of another shape.
    let shape = |line: &[u8]| Some((label_count(&separator, line)?, separator.split(line).count()));
    let last_shape = sample.iter().rev().filter_map(|line| shape(line)).take(2).max_by_key(|s| s.1);
    let (labels, width) = loop {
        if !lines.advance()? {
            let count = headings.len();
            let all = Cell::column(headings.into_iter().map(Value::text).collect());
            return Ok(Value::list(vec![all.into(), "".into(), count.into()]));
        }
        match shape(lines.text()) {
            Some(found @ (0, _)) => break found,
            Some(found) if header_rows.is_some() || last_shape.is_none_or(|last| last == found) => {
                break found;
            }
            _ => {
                separator
                    .split(lines.text())
                    .try_for_each(|f| check_separators(f, lines.number()))?;
                headings.push(lines.text().to_vec());
            }
        }
    };
    let body = read_body(&mut lines, &separator, labels)?;
    let (count, has_separator) = (headings.len(), given.is_some() || width > 1);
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
fn read_body(lines: &mut Lines, separator: &Separator, label_count: usize) -> Result<Body> {
    let (mut grid, mut labels, mut strays) =
        (Grid::new(NA), vec![Vec::new(); label_count], Vec::new());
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
