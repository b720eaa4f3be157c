use std::io::BufRead;

use ottava_value::{
    Array, Char, Class, Complex64, Dims, Error, Number, Quote, Result, Value, try_vec,
    with_number_type,
};

use crate::number::{self, excerpt};
use crate::saved::kind::{Kind, Leaf, Numbers};
use crate::saved::native::{self, ANONYMOUS, Decoder, Header, Heading};
use crate::saved::source::{cut_short, damaged, read_error, too_large};
use crate::saved::sparse;

pub struct Reader<'a> {
    input: &'a mut dyn BufRead,
    /// The current line with its ending, of which `line[next..]` has not been used.
    line: Vec<u8>,
    next: usize,
    line_number: usize,
    /// An editor has put a carriage return before every line feed.
    has_returns: bool,
}

/// An integer keeps every digit, which a double would not.
enum Token {
    Integer(i128),
    Number(Complex64),
}

/// The value in a line of the form `# keyword: value`.
fn value_of<'a>(line: &'a [u8], keyword: &str) -> Option<&'a [u8]> {
    let line = line.trim_ascii();
    let comment = line.strip_prefix(b"#").or_else(|| line.strip_prefix(b"%"))?.trim_ascii_start();
    Some(comment.strip_prefix(keyword.as_bytes())?.strip_prefix(b":")?.trim_ascii_start())
}

/// Whether the two lines begin a variable.
pub fn is_header_line(first: &[u8], second: &[u8]) -> bool {
    value_of(first, "name").is_some() && value_of(second, "type").is_some()
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Self {
        Self { input, line: Vec::new(), next: 0, line_number: 0, has_returns: false }
    }

    fn rest(&self) -> &[u8] {
        &self.line[self.next..]
    }

    /// False at the end of the file.
    fn advance(&mut self) -> Result<bool> {
        self.line.clear();
        (self.next, self.line_number) = (0, self.line_number + 1);
        self.input.read_until(b'\n', &mut self.line).map_err(read_error)?;
        if self.line.ends_with(b"\r\n") && (self.has_returns || self.line_number == 1) {
            self.has_returns = true;
            self.line.remove(self.line.len() - 2);
        }
        Ok(!self.line.is_empty())
    }

    /// Moves to the next thing that is not blank. False at the end of the file.
    fn skip_blanks(&mut self) -> Result<bool> {
        loop {
            self.next = self.line.len() - self.rest().trim_ascii_start().len();
            if !self.rest().is_empty() || !self.advance()? {
                return Ok(!self.rest().is_empty());
            }
        }
    }

    fn unexpected(&self, wanted: &str) -> Error {
        if self.rest().is_empty() {
            return cut_short();
        }
        let (line, found) = (self.line_number, excerpt(self.rest().trim_ascii()));
        damaged(format_args!("line {line} has '{found}' in the place of {wanted}"))
    }

    fn take_line(&mut self) -> Result<Vec<u8>> {
        if !self.skip_blanks()? {
            return Err(cut_short());
        }
        let line = self.rest().trim_ascii_end().to_vec();
        self.next = self.line.len();
        Ok(line)
    }

    fn optional(&mut self, keyword: &str) -> Result<Option<String>> {
        self.skip_blanks()?;
        let value =
            value_of(self.rest(), keyword).map(|value| String::from_utf8_lossy(value).into());
        if value.is_some() {
            self.next = self.line.len();
        }
        Ok(value)
    }

    fn required(&mut self, keyword: &str) -> Result<String> {
        self.optional(keyword)?.ok_or_else(|| self.unexpected(&format!("'# {keyword}:'")))
    }

    fn optional_count(&mut self, keyword: &str) -> Result<Option<usize>> {
        let count = self.optional(keyword)?.map(|count| count.parse()).transpose();
        count.map_err(|_| damaged(format_args!("line {} has no valid size", self.line_number)))
    }

    fn count(&mut self, keyword: &str) -> Result<usize> {
        self.optional_count(keyword)?.ok_or_else(|| self.unexpected(&format!("'# {keyword}:'")))
    }

    fn token(&mut self, is_integer: bool) -> Result<Token> {
        self.skip_blanks()?;
        let rest = self.rest();
        let word = &rest[..rest.iter().position(u8::is_ascii_whitespace).unwrap_or(rest.len())];
        let pair = || {
            let inside = word.strip_prefix(b"(")?.strip_suffix(b")")?;
            let (real, imaginary) = inside.split_at(memchr::memchr(b',', inside)?);
            Some(Complex64::new(number::real(real)?, number::real(&imaginary[1..])?))
        };
        let token = match is_integer {
            true => str::from_utf8(word).ok().and_then(|w| w.parse().ok()).map(Token::Integer),
            false => number::real(word).map(Complex64::from).or_else(pair).map(Token::Number),
        };
        let (token, length) = (token.ok_or_else(|| self.unexpected("a number"))?, word.len());
        self.next += length;
        Ok(token)
    }

    /// A whole number, less `origin`.
    fn index(&mut self, origin: i128) -> Result<usize> {
        match self.token(true)? {
            Token::Integer(integer) if integer >= origin && integer <= isize::MAX as i128 => {
                Ok((integer - origin) as usize)
            }
            _ => Err(damaged(format_args!("line {} has a number out of range", self.line_number))),
        }
    }

    fn extents(&mut self) -> Result<Option<Dims>> {
        let Some(rank) = self.optional_count("ndims")? else { return Ok(None) };
        Ok(Some(Dims::new(&(0..rank).map(|_| self.index(0)).collect::<Result<Vec<_>>>()?)))
    }

    fn rows_and_columns(&mut self) -> Result<Dims> {
        Ok(Dims::matrix(self.count("rows")?, self.count("columns")?))
    }

    /// `before` reads what precedes each element.
    fn elements(
        &mut self,
        numbers: Numbers,
        dims: Dims,
        by_row: bool,
        before: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<Value> {
        let mut next = || before(self).and_then(|()| self.token(numbers.class.is_integer()));
        Ok(match (numbers.class, numbers.is_complex) {
            (Class::Double, true) => Value::ComplexArray(collect(dims, by_row, &mut next)?),
            (Class::Single, true) => Value::SingleComplexArray(collect(dims, by_row, &mut next)?),
            _ => with_number_type!(numbers.element_type(),
                T => collect::<T>(dims, by_row, &mut next)?.into(),
                _ => unreachable!("a type's name stands for a class of numbers")),
        })
    }

    fn column(&mut self, numbers: Numbers, length: usize) -> Result<Value> {
        self.elements(numbers, Dims::column(length), false, &mut |_| Ok(()))
    }

    fn matrix(&mut self, numbers: Numbers) -> Result<Value> {
        let (dims, by_row) = match self.extents()? {
            Some(dims) => (dims, false),
            None => (self.rows_and_columns()?, true),
        };
        self.elements(numbers, dims, by_row, &mut |_| Ok(()))
    }

    fn sparse(&mut self, numbers: Numbers) -> Result<Value> {
        let (count, dims) = (self.count("nnz")?, self.rows_and_columns()?);
        let mut places = Vec::new();
        let values = self.elements(numbers, Dims::column(count), false, &mut |reader| {
            places.push([reader.index(1)?, reader.index(1)?]);
            Ok(())
        })?;
        sparse::from_places(&dims, &places, &values)
    }

    /// Bytes of any kind, from the start of the next line.
    fn characters(&mut self, length: usize) -> Result<Vec<Char>> {
        let mut text = Vec::new();
        while text.len() < length {
            if !self.advance()? {
                return Err(cut_short());
            }
            self.next = self.line.len().min(length - text.len());
            text.extend(self.line[..self.next].iter().copied().map(Char));
        }
        Ok(text)
    }

    fn text(&mut self, quote: Quote) -> Result<Value> {
        let text = if let Some(dims) = self.extents()? {
            Array::new(dims.clone(), self.characters(dims.numel())?)
        } else {
            let count = self.optional_count("elements")?.unwrap_or(1);
            let rows = (0..count).map(|_| self.count("length").and_then(|n| self.characters(n)));
            let rows = rows.collect::<Result<Vec<_>>>()?;
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            let column = |k| rows.iter().map(move |row| row.get(k).copied().unwrap_or(Char(0)));
            Array::collect(Dims::matrix(count, width), (0..width).flat_map(column))?
        };
        Ok(text.with_quote(quote)?.into())
    }

    fn handle(&mut self) -> Result<Heading> {
        for keyword in ["octaveroot", "path", "subtype"] {
            self.optional(keyword)?;
        }
        let name = self.take_line()?;
        if name != ANONYMOUS.as_bytes() {
            let parents = self.optional_count("rows")?.unwrap_or(0);
            self.optional("columns")?;
            return Ok(Heading::Named { name, parents });
        }
        let text = self.take_line()?;
        Ok(Heading::Anonymous { text, captures: self.optional_count("length")?.unwrap_or(0) })
    }
}

fn collect<T: Number>(
    dims: Dims,
    by_row: bool,
    next: &mut dyn FnMut() -> Result<Token>,
) -> Result<Array<T>> {
    let mut elements = try_vec(dims.numel()).map_err(|_| too_large(&dims))?;
    for _ in 0..dims.numel() {
        elements.push(match next()? {
            Token::Integer(integer) => T::from_integer(integer),
            Token::Number(number) => T::from_complex(number),
        });
    }
    if by_row && !dims.is_vector() && !elements.is_empty() {
        let width = dims.columns();
        let columns = (0..width).flat_map(|k| elements[k..].iter().step_by(width).copied());
        return Array::collect(dims, columns);
    }
    Ok(Array::new(dims, elements))
}

impl Decoder for Reader<'_> {
    fn header(&mut self) -> Result<Option<Header>> {
        let name = loop {
            match self.optional("name")? {
                Some(name) => break name,
                None if self.rest().is_empty() => return Ok(None),
                // Any line may stand above the first variable, but after that only comments.
                None if self.line_number > 1 && !b"#%".contains(&self.rest()[0]) => {
                    return Err(self.unexpected("the next variable"));
                }
                None => self.next = self.line.len(),
            }
        };
        let described = self.required("type")?;
        let global = described.strip_prefix("global ");
        let type_name = global.unwrap_or(&described).into();
        Ok(Some(Header { name, type_name, is_global: global.is_some() }))
    }

    fn leaf(&mut self, kind: Leaf) -> Result<Value> {
        match kind {
            Leaf::Scalar(numbers) => self.column(numbers, 1),
            Leaf::Matrix(numbers) => self.matrix(numbers),
            Leaf::Sparse(numbers) => self.sparse(numbers),
            Leaf::Text(quote) => self.text(quote),
            Leaf::Range => {
                let _titles = self.take_line()?;
                native::range_from(&self.column(Numbers::DOUBLE, 3)?)
            }
            Leaf::Diagonal(numbers) => {
                let (rows, columns) = (self.count("rows")?, self.count("columns")?);
                Ok(native::diagonal_from(rows, columns, self.column(numbers, rows.min(columns))?))
            }
            Leaf::Permutation => {
                let (count, by_column) = (self.count("size")?, self.required("orient")? == "c");
                let order = (0..count).map(|_| self.index(1)).collect::<Result<_>>()?;
                native::permutation_from(order, by_column)
            }
        }
    }

    fn heading(&mut self, kind: Kind) -> Result<Heading> {
        if kind == Kind::Handle {
            return self.handle();
        }
        Ok(match (kind, self.extents()?) {
            (Kind::Cell, Some(dims)) => Heading::Cell(dims),
            (Kind::Cell, None) => Heading::Cell(self.rows_and_columns()?),
            (Kind::ScalarStruct, _) => Heading::ScalarStruct { fields: self.count("length")? },
            (Kind::StructArray, dims) => {
                Heading::StructArray { dims, fields: self.count("length")? }
            }
            _ => Heading::Object {
                class: self.required("classname")?,
                fields: self.count("length")?,
            },
        })
    }
}
