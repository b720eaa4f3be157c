//! Arrays of numbers and characters: pages, rows and the splitting of long rows.

use std::ops::Range;

use super::Style;
use super::column::{self, Column};
use super::notation::Notation;
use super::printer::Printer;
use crate::decimal::{push_exponential, push_general};
use crate::{Array, Class, Complex64, Diagonal, Dims, Element, Number, Result, Sparse, Value};
use crate::{with_csc, with_element_type, with_integer_type};

/// Writes the element in a row and column.
type WriteElement<'a> = &'a dyn Fn(&mut Vec<u8>, usize, usize);

impl Printer<'_> {
    pub fn array(&mut self, value: &Value) -> Result<()> {
        let dims = value.dims();
        match value {
            Value::Sparse(matrix) => self.sparse(matrix)?,
            _ if value.is_char() && dims.rank() == 2 => self.characters(value)?,
            _ if value.is_empty() => self.empty("[]", &dims),
            _ if value.class().is_integer() => self.integers(value)?,
            _ if dims.rank() > 2 => self.pages(value)?,
            _ if value.class() == Class::Logical => self.integers(value)?,
            _ if value.is_scalar() => {
                let number = value.to_array::<Complex64>()?[0];
                column::for_scalar(self.format, value, number).write(&mut self.text, number);
                self.end_line();
            }
            Value::Diagonal(matrix) if self.aligns_columns() => self.diagonal(matrix)?,
            Value::Permutation(matrix) if self.aligns_columns() => {
                self.title("Permutation Matrix");
                self.rows(&dims, 4, &|text, row, column| {
                    text.extend([b' ', b' ', b' ', b'0' + u8::from(matrix.rows[column] == row)]);
                })?;
            }
            Value::Range(_) => {
                // A range is split as if it were not indented.
                let indent = self.indent;
                self.width += indent;
                self.push(if self.format.style == Style::Free { " " } else { "" });
                self.floats(value, &value.to_array::<f64>()?)?;
                self.width -= indent;
            }
            _ if value.is_complex() => self.floats(value, &value.to_array::<Complex64>()?)?,
            _ => self.floats(value, &value.to_array::<f64>()?)?,
        }
        Ok(())
    }

    pub fn empty(&mut self, brackets: &str, dims: &Dims) {
        self.push_indented(brackets);
        if self.format.empty_dimensions {
            self.push(format!("({dims})"));
        }
        self.end_line();
    }

    fn aligns_columns(&self) -> bool {
        !matches!(self.format.style, Style::Free | Style::Signs(_))
    }

    fn title(&mut self, title: impl AsRef<[u8]>) {
        self.push(title);
        self.end_line();
        self.gap();
    }

    fn characters(&mut self, value: &Value) -> Result<()> {
        let (bytes, rows) = (value.bytes().unwrap_or_default(), value.dims().rows().max(1));
        self.reserve(bytes.len() + rows)?;
        for row in 0..rows {
            self.text.extend(bytes.iter().skip(row).step_by(rows));
            self.end_line();
        }
        Ok(())
    }

    fn pages(&mut self, value: &Value) -> Result<()> {
        let dims = value.dims();
        let page_dims = Dims::matrix(dims.rows(), dims.columns());
        let mut took_lines = false;
        for page in 0..dims.subscript_extent(2, 3) {
            if took_lines {
                self.gap();
            }
            let matrix = with_element_type!(value.element_type(),
                T => page_of::<T>(value, &page_dims, page)?,
                _ => return Err(value.not_a("dense array")));
            took_lines = self.labelled(&page_label(&dims, page), &matrix)?;
        }
        Ok(())
    }

    /// Unlike other arrays, one of integers has the same column width on every page.
    fn integers(&mut self, value: &Value) -> Result<()> {
        let (integers, size) = with_integer_type!(value.element_type(),
            T => (value.to_array::<T>()?.map(|&integer| i128::from(integer))?, size_of::<T>()),
            _ => (value.to_array::<bool>()?.map(|&truth| i128::from(truth))?, 1));
        let (dims, mut column) =
            (integers.dims(), column::for_integers(self.format, value, &integers, size));
        if let [only] = *integers {
            column.width = 0;
            column.write_integer(&mut self.text, only);
            self.end_line();
            return Ok(());
        }
        let page_dims = Dims::matrix(dims.rows(), dims.columns());
        for (page, integers) in integers.chunks(page_dims.numel()).enumerate() {
            if page > 0 {
                self.end_line();
            }
            if dims.rank() > 2 {
                self.title(page_label(dims, page) + " =");
            }
            self.rows(&page_dims, column.total_width(), &|text, row, index| {
                text.extend(column.separator());
                column.write_integer(text, integers[index * dims.rows() + row]);
            })?;
        }
        self.push(if self.format.style == Style::Free { "\n" } else { "" });
        Ok(())
    }

    fn floats<T: Number>(&mut self, value: &Value, numbers: &Array<T>) -> Result<()> {
        let column = self.announced_column(value, numbers);
        self.rows(numbers.dims(), column.total_width(), &|text, row, index| {
            text.extend(column.separator());
            column.write(text, numbers[index * numbers.rows() + row].to_complex());
        })
    }

    fn diagonal(&mut self, matrix: &Diagonal) -> Result<()> {
        self.title("Diagonal Matrix");
        let entries = matrix.entries.to_array::<Complex64>()?;
        let column = self.announced_column(&matrix.entries, &entries);
        let width = column.total_width();
        self.rows(&Dims::matrix(matrix.rows, matrix.columns), width, &|text, row, index| {
            if row == index {
                text.extend(column.separator());
                column.write(text, entries[row]);
            } else {
                text.resize(text.len() + width - 1, b' ');
                text.push(b'0');
            }
        })
    }

    /// Chooses the layout of a matrix, and prints its common factor if it has one.
    fn announced_column<T: Number>(&mut self, value: &Value, numbers: &[T]) -> Column {
        let column =
            column::for_matrix(self.format, value, &mut numbers.iter().map(|x| x.to_complex()));
        if column.scale != 1.0 {
            let mut factor = b"  ".to_vec();
            push_exponential(&mut factor, column.scale, 1);
            factor.resize(10, b' ');
            factor.push(b'*');
            self.title(factor);
        }
        column
    }

    fn rows(&mut self, dims: &Dims, width: usize, write: WriteElement) -> Result<()> {
        let (columns, aligned) = (dims.columns(), self.aligns_columns());
        let room = self.width.saturating_sub(self.indent);
        let splits = self.format.split_long_rows && aligned && columns.saturating_mul(width) > room;
        let batch = if splits { (room / width).max(1) } else { columns };
        for first in (0..columns).step_by(batch) {
            let shown = first..columns.min(first + batch);
            if splits {
                self.column_heading(&shown);
            }
            for row in 0..dims.rows() {
                self.reserve(self.indent + shown.len().saturating_mul(width) + 1)?;
                if aligned {
                    self.push_indented("");
                }
                shown.clone().for_each(|column| write(&mut self.text, row, column));
                self.end_line();
            }
        }
        Ok(())
    }

    fn column_heading(&mut self, shown: &Range<usize>) {
        let (first, last) = (shown.start + 1, shown.end);
        if first > 1 {
            self.gap();
        }
        self.line(match shown.len() {
            1 => format!(" Column {first}:"),
            2 => format!(" Columns {first} and {last}:"),
            _ => format!(" Columns {first} through {last}:"),
        });
        self.gap();
    }

    fn sparse(&mut self, matrix: &Sparse) -> Result<()> {
        let (dims, count) = (matrix.dims(), with_csc!(matrix, csc => csc.values.len()));
        let (rows, columns) = (dims.rows(), dims.columns());
        self.push(format!(
            "Compressed Column Sparse (rows = {rows}, cols = {columns}, nnz = {count}"
        ));
        if dims.numel() > 0 {
            self.density(100.0 * count as f64 / (rows as f64 * columns as f64));
        }
        self.push(")\n\n");
        let kind = match matrix {
            Sparse::Complex(_) => Value::from(Complex64::I),
            _ => Value::Double(1.0),
        };
        for index in 0..columns {
            let entries: Vec<_> = with_csc!(matrix, csc => csc.column(index).map(|(row, x)| (row, x.to_complex())).collect());
            self.reserve(entries.len() * 64)?;
            for (row, number) in entries {
                self.push(format!("  ({}, {}) -> ", row + 1, index + 1));
                let mut column = column::for_scalar(self.format, &kind, number);
                if matches!(matrix, Sparse::Logical(_)) {
                    (column.notation, column.width) = (Notation::General(1), 0);
                }
                column.write(&mut self.text, number);
                self.end_line();
            }
        }
        Ok(())
    }

    /// Only a full matrix is shown as 100%.
    fn density(&mut self, percent: f64) {
        let (percent, digits) = match percent {
            100.0.. => (percent, 3),
            _ if percent > 99.9 => (percent.min(99.99), 4),
            _ => (percent, if percent > 99.0 { 3 } else { 2 }),
        };
        self.push(" [");
        push_general(&mut self.text, percent, digits, false);
        self.push("%]");
    }
}

fn page_of<T: Element>(value: &Value, dims: &Dims, page: usize) -> Result<Value> {
    let elements = &value.to_array::<T>()?[page * dims.numel()..][..dims.numel()];
    Ok(Array::collect(dims.clone(), elements.iter().cloned())?.into())
}

fn page_label(dims: &Dims, mut page: usize) -> String {
    let mut label = String::from("ans(:,:");
    for extent in &dims[2..] {
        label += &format!(",{}", page % extent + 1);
        page /= extent;
    }
    label + ")"
}
