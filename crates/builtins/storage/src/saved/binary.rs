//! Octave's binary form.

use std::io::BufRead;

use ottava_value::{Array, Char, Class, Dims, Result, Value, bail};

use super::kind::{Kind, Leaf, Numbers};
use super::native::{self, ANONYMOUS, Decoder, Encoder, Header, Heading};
use super::sink::{Part, Sink, size_word};
use super::source::{Source, damaged, join_pairs};
use super::sparse::Parts;

pub const SIGNATURE: &[u8] = b"Octave-1-";
/// The signature, and twice that the byte order is little-endian.
pub const FILE_HEADER: &[u8] = b"Octave-1-L\0";
const NAMED_TYPE: u8 = 255;

/// Floating-point data starts with the position here of the class in which it is stored.
const STORED_CLASSES: [Class; 10] = [
    Class::UInt8,
    Class::UInt16,
    Class::UInt32,
    Class::Int8,
    Class::Int16,
    Class::Int32,
    Class::Single,
    Class::Double,
    Class::UInt64,
    Class::Int64,
];

pub struct Writer<'a> {
    pub sink: Sink<'a>,
    /// Doubles in arrays are stored as singles.
    pub narrows: bool,
}

impl Writer<'_> {
    fn string(&mut self, text: &[u8]) -> Result<()> {
        self.sink.counts(&[text.len()])?;
        self.sink.bytes(text)
    }

    fn dims(&mut self, dims: &Dims) -> Result<()> {
        self.sink.word(size_word(dims.rank())?.wrapping_neg())?;
        self.sink.counts(dims)
    }

    fn elements(&mut self, array: &Value, may_narrow: bool) -> Result<()> {
        let mut stored = array.class();
        if stored == Class::Double && self.narrows && may_narrow {
            stored = Class::Single;
        }
        if stored.is_float() {
            let code = STORED_CLASSES.iter().position(|&class| class == stored);
            self.sink.bytes(&[code.expect("both floating-point classes are listed") as u8])?;
        }
        self.sink.numbers(array, Part::Both, stored)
    }
}

impl Encoder for Writer<'_> {
    fn header(&mut self, header: &Header) -> Result<()> {
        self.string(header.name.as_bytes())?;
        self.string(b"")?;
        self.sink.bytes(&[header.is_global.into(), NAMED_TYPE])?;
        self.string(header.type_name.as_bytes())
    }

    fn leaf(&mut self, kind: Leaf, value: &Value) -> Result<()> {
        match (kind, value) {
            (Leaf::Scalar(_), _) => self.elements(value, false),
            (Leaf::Range, _) => self.elements(&native::range_parts(value), false),
            (_, Value::Diagonal(matrix)) => {
                self.sink.counts(&value.dims())?;
                self.elements(&matrix.entries, true)
            }
            (_, Value::Permutation(matrix)) => {
                self.sink.counts(&[matrix.order()])?;
                self.sink.bytes(&[true.into()])?;
                matrix.rows.iter().try_for_each(|&row| self.sink.bytes(&(row as u64).to_le_bytes()))
            }
            (_, Value::Sparse(matrix)) => {
                let parts = Parts::of(matrix)?;
                self.dims(&value.dims())?;
                self.sink.counts(&[parts.row_indices.len()])?;
                self.sink.counts(parts.starts)?;
                self.sink.counts(parts.row_indices)?;
                self.elements(&parts.values, true)
            }
            _ => self.dims(&value.dims()).and_then(|()| self.elements(value, true)),
        }
    }

    fn heading(&mut self, heading: &Heading) -> Result<()> {
        match heading {
            Heading::Cell(dims) => self.dims(dims),
            Heading::ScalarStruct { fields } => self.sink.counts(&[*fields]),
            Heading::StructArray { dims, fields } => {
                dims.iter().try_for_each(|dims| self.dims(dims))?;
                self.sink.counts(&[*fields])
            }
            Heading::Object { class, fields } => {
                self.string(class.as_bytes())?;
                self.sink.counts(&[*fields])
            }
            Heading::Named { name, .. } => self.string(&[name, &b"@<simple>\n\n"[..]].concat()),
            Heading::Anonymous { text, captures } => {
                let count = if *captures > 0 { format!(" {captures}") } else { String::new() };
                self.string(format!("{ANONYMOUS}{count}").as_bytes())?;
                self.string(text)
            }
        }
    }

    fn end_variable(&mut self) -> Result<()> {
        Ok(())
    }
}

pub struct Reader<'a>(Source<'a>);

impl<'a> Reader<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Result<Self> {
        let mut source = Source::new(input, false);
        let header = source.array::<{ FILE_HEADER.len() }>()?;
        source.big_endian = match header.strip_prefix(SIGNATURE) {
            Some([b'L', _]) => false,
            Some([b'B', _]) => true,
            _ => bail!("it is not in Octave's binary format"),
        };
        Ok(Self(source))
    }

    fn string(&mut self) -> Result<Vec<u8>> {
        self.0.count().and_then(|length| self.0.bytes(length))
    }

    fn name(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.string()?).into())
    }

    /// The size, or in an old file the number that stands in its place.
    fn dims_or_count(&mut self) -> Result<Result<Dims, usize>> {
        let word = self.0.word()? as i32;
        if word >= 0 {
            return Ok(Err(word as usize));
        }
        let extents = self.0.counts(word.unsigned_abs() as usize)?;
        Ok(Ok(if let [length] = *extents { Dims::row(length) } else { Dims::new(&extents) }))
    }

    fn dims(&mut self) -> Result<Dims> {
        self.dims_or_count()?.or_else(|rows| Ok(Dims::matrix(rows, self.0.count()?)))
    }

    fn elements(&mut self, numbers: Numbers, dims: Dims) -> Result<Value> {
        let mut stored = numbers.class;
        if stored.is_float() {
            let class = STORED_CLASSES.get(usize::from(self.0.byte()?));
            stored = *class.ok_or_else(|| damaged("numbers are stored in an unknown way"))?;
        }
        if !numbers.is_complex {
            return self.0.numbers(stored, numbers.class, dims);
        }
        let parts = Dims::matrix(2, dims.checked_numel()?);
        join_pairs(&self.0.numbers(stored, numbers.class, parts)?, dims)
    }

    fn sparse(&mut self, numbers: Numbers) -> Result<Value> {
        let (dims, count) = (self.dims()?, self.0.count()?);
        let (starts, row_indices) = (self.0.counts(dims.columns() + 1)?, self.0.counts(count)?);
        let values = self.elements(numbers, Dims::column(count))?;
        Parts { starts: &starts, row_indices: &row_indices, values }.into_value(&dims)
    }

    fn handle(&mut self) -> Result<Heading> {
        let description = self.string()?;
        let Some(count) = description.strip_prefix(ANONYMOUS.as_bytes()) else {
            let name = description.split(|byte| b"@\n".contains(byte)).next();
            let name = name.unwrap_or_default();
            let is_scoped = description[name.len()..].starts_with(b"@<scopedfunction>");
            let parents = if is_scoped { self.dims()?.numel() } else { 0 };
            return Ok(Heading::Named { name: name.into(), parents });
        };
        let captures = String::from_utf8_lossy(count).trim().parse().unwrap_or(0);
        Ok(Heading::Anonymous { text: self.string()?, captures })
    }
}

impl Decoder for Reader<'_> {
    fn header(&mut self) -> Result<Option<Header>> {
        if self.0.has_ended()? {
            return Ok(None);
        }
        let (name, _help) = (self.name()?, self.string()?);
        let is_global = self.0.byte()? != 0;
        if self.0.byte()? != NAMED_TYPE {
            return Err(damaged("a variable has no type"));
        }
        Ok(Some(Header { name, type_name: self.name()?, is_global }))
    }

    fn leaf(&mut self, kind: Leaf) -> Result<Value> {
        match kind {
            Leaf::Scalar(numbers) => self.elements(numbers, Dims::SCALAR),
            Leaf::Matrix(numbers) => self.dims().and_then(|dims| self.elements(numbers, dims)),
            Leaf::Sparse(numbers) => self.sparse(numbers),
            Leaf::Range => native::range_from(&self.elements(Numbers::DOUBLE, Dims::row(3))?),
            Leaf::Diagonal(numbers) => {
                let (rows, columns) = (self.0.count()?, self.0.count()?);
                let entries = self.elements(numbers, Dims::column(rows.min(columns)))?;
                Ok(native::diagonal_from(rows, columns, entries))
            }
            Leaf::Text(quote) => {
                let dims = self.dims()?;
                let text = self.0.bytes(dims.numel())?.into_iter().map(Char).collect();
                Ok(Array::new(dims, text).with_quote(quote)?.into())
            }
            Leaf::Permutation => {
                let (count, by_column) = (self.0.count()?, self.0.byte()? != 0);
                let order = self.0.numbers(Class::UInt64, Class::UInt64, Dims::column(count))?;
                let order = order.to_array::<u64>()?.iter().map(|&k| k as usize).collect();
                native::permutation_from(order, by_column)
            }
        }
    }

    fn heading(&mut self, kind: Kind) -> Result<Heading> {
        Ok(match kind {
            Kind::Cell => Heading::Cell(self.dims()?),
            Kind::ScalarStruct => Heading::ScalarStruct { fields: self.0.count()? },
            Kind::StructArray => match self.dims_or_count()? {
                Ok(dims) => Heading::StructArray { dims: Some(dims), fields: self.0.count()? },
                Err(fields) => Heading::StructArray { dims: None, fields },
            },
            Kind::Object => Heading::Object { class: self.name()?, fields: self.0.count()? },
            _ => self.handle()?,
        })
    }
}
