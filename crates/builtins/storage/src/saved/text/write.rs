use ottava_value::{
    Class, Complex64, Dims, Number, Result, Value, bail, decimal, with_integer_type,
};

use crate::number;
use crate::saved::kind::Leaf;
use crate::saved::native::{self, ANONYMOUS, Encoder, Header, Heading};
use crate::saved::sink::Sink;
use crate::saved::sparse::Parts;

pub struct Writer<'a> {
    pub sink: Sink<'a>,
    /// The number of significant digits.
    pub precision: usize,
}

/// Appends the element at a position.
type Spell = Box<dyn Fn(&mut Vec<u8>, usize)>;

impl Writer<'_> {
    fn line(&mut self, text: std::fmt::Arguments) -> Result<()> {
        self.sink.bytes(format!("{text}\n").as_bytes())
    }

    fn rows_and_columns(&mut self, dims: &Dims) -> Result<()> {
        self.line(format_args!("# rows: {}\n# columns: {}", dims.rows(), dims.columns()))
    }

    fn extents(&mut self, dims: &Dims) -> Result<()> {
        let extents: String = dims.iter().map(|extent| format!(" {extent}")).collect();
        self.line(format_args!("# ndims: {}\n{extents}", dims.rank()))
    }

    fn speller(&self, array: &Value) -> Result<Spell> {
        let precision = self.precision;
        let real = move |text: &mut Vec<u8>, real: f64| {
            number::push(text, real, |text, size| {
                decimal::push_general(text, size, precision, false)
            });
        };
        Ok(with_integer_type!(array.element_type(),
        T => {
            let integers = array.to_array::<T>()?;
            Box::new(move |text, k| push_integer(text, integers[k].to_integer().unwrap_or(0)))
        },
        _ => if array.is_complex() {
            let numbers = array.to_array::<Complex64>()?;
            Box::new(move |text, k| {
                for (before, part) in [(b'(', numbers[k].re), (b',', numbers[k].im)] {
                    text.push(before);
                    real(text, part);
                }
                text.push(b')');
            })
        } else {
            let numbers = array.to_array::<f64>()?;
            Box::new(move |text, k| real(text, numbers[k]))
        }))
    }

    /// The elements as a matrix of `rows` rows, each with `indent` before it.
    fn table(&mut self, array: &Value, rows: usize, indent: &[u8]) -> Result<()> {
        let (spell, count) = (self.speller(array)?, array.numel());
        let mut line = Vec::new();
        for row in 0..rows.min(count) {
            line.clear();
            for position in (row..count).step_by(rows) {
                line.extend(if position == row { indent } else { b" " });
                spell(&mut line, position);
            }
            line.push(b'\n');
            self.sink.bytes(&line)?;
        }
        Ok(())
    }

    fn text(&mut self, value: &Value) -> Result<()> {
        let (bytes, dims) = (value.bytes().unwrap_or_default(), value.dims());
        if dims.rank() > 2 || dims.rows() == 0 && dims.columns() > 0 {
            self.extents(&dims)?;
            return self.sink.bytes(&[bytes, b"\n"].concat());
        }
        self.line(format_args!("# elements: {}", dims.rows()))?;
        for row in 0..dims.rows() {
            self.line(format_args!("# length: {}", dims.columns()))?;
            let row = bytes.iter().skip(row).step_by(dims.rows()).chain(b"\n");
            self.sink.bytes(&row.copied().collect::<Vec<_>>())?;
        }
        Ok(())
    }

    fn sparse(&mut self, dims: &Dims, parts: &Parts) -> Result<()> {
        self.line(format_args!("# nnz: {}", parts.row_indices.len()))?;
        self.rows_and_columns(dims)?;
        let spell = self.speller(&parts.values)?;
        for (position, [row, column]) in parts.places().enumerate() {
            let mut line = format!("{} {} ", row + 1, column + 1).into_bytes();
            spell(&mut line, position);
            line.push(b'\n');
            self.sink.bytes(&line)?;
        }
        Ok(())
    }
}

fn push_integer(text: &mut Vec<u8>, integer: i128) {
    if integer < 0 {
        text.push(b'-');
    }
    decimal::push_integer(text, integer.unsigned_abs() as u64);
}

impl Encoder for Writer<'_> {
    fn header(&mut self, Header { name, type_name, is_global }: &Header) -> Result<()> {
        if name.contains(['\n', '\r']) || name.trim() != name {
            bail!("the text format cannot hold the field name {name:?}: use -binary");
        }
        let scope = if *is_global { "global " } else { "" };
        self.line(format_args!("# name: {name}\n# type: {scope}{type_name}"))
    }

    fn leaf(&mut self, kind: Leaf, value: &Value) -> Result<()> {
        let dims = value.dims();
        match (kind, value) {
            (Leaf::Scalar(_), _) => self.table(value, 1, b""),
            (Leaf::Text(_), _) => self.text(value),
            (Leaf::Range, _) => {
                self.line(format_args!("# base, limit, increment"))?;
                self.table(&native::range_parts(value), 1, b"")
            }
            (_, Value::Sparse(matrix)) => self.sparse(&dims, &Parts::of(matrix)?),
            (_, Value::Diagonal(matrix)) => {
                self.rows_and_columns(&dims)?;
                self.table(&matrix.entries, usize::MAX, b"")
            }
            (_, Value::Permutation(matrix)) => {
                self.line(format_args!("# size: {}\n# orient: c", matrix.order()))?;
                matrix.rows.iter().try_for_each(|row| self.line(format_args!("{}", row + 1)))
            }
            _ if dims.rank() > 2 || Class::is_integer(value.class()) => {
                self.extents(&dims)?;
                self.table(value, usize::MAX, b" ")
            }
            _ => {
                self.rows_and_columns(&dims)?;
                self.table(value, dims.rows(), b" ")
            }
        }
    }

    fn heading(&mut self, heading: &Heading) -> Result<()> {
        match heading {
            Heading::Cell(dims) if dims.rank() > 2 => self.extents(dims),
            Heading::Cell(dims) => self.rows_and_columns(dims),
            &Heading::ScalarStruct { fields } => {
                self.heading(&Heading::StructArray { dims: Some(Dims::SCALAR), fields })
            }
            Heading::StructArray { dims, fields } => {
                dims.iter().try_for_each(|dims| self.extents(dims))?;
                self.line(format_args!("# length: {fields}"))
            }
            Heading::Object { class, fields } => {
                self.line(format_args!("# classname: {class}\n# length: {fields}"))
            }
            Heading::Named { name, .. } => {
                self.sink.bytes(&[b"# subtype: simple\n", &name[..], b"\n"].concat())
            }
            Heading::Anonymous { text, captures } => {
                self.sink.bytes(&[ANONYMOUS.as_bytes(), b"\n", text, b"\n"].concat())?;
                if *captures > 0 { self.line(format_args!("# length: {captures}")) } else { Ok(()) }
            }
        }
    }

    fn end_variable(&mut self) -> Result<()> {
        self.sink.bytes(b"\n\n")
    }
}
