use std::io::{self, BufRead, BufReader};

use flate2::bufread::ZlibDecoder;
use ottava_files::raw;
use ottava_value::{Array, Cell, Char, Class, Context, Dims, Result, Struct, Value};
use ottava_vm::Vm;

use super::*;
use crate::saved::source::{Source, damaged, join_parts, read_error};
use crate::saved::sparse::Parts;
use crate::saved::{Variable, objects, one_level_deeper};

/// The class of an array whose heading has no size: an object of a MATLAB class.
const OPAQUE: u32 = 17;

pub struct Reader<'a>(Source<'a>);

struct Tag {
    element_type: u32,
    length: usize,
    /// The position after the element and its padding.
    end: u64,
}

impl<'a> Reader<'a> {
    pub fn new(input: &'a mut dyn BufRead, big_endian: bool) -> Result<Self> {
        let mut source = Source::new(input, big_endian);
        source.skip(HEADER_LENGTH as u64)?;
        Ok(Self(source))
    }

    /// The next variable that is wanted. Others are not decoded.
    pub fn next(&mut self, vm: &mut Vm, wanted: &dyn Fn(&str) -> bool) -> Result<Option<Variable>> {
        // What has no name is MATLAB's own data on the objects in the file.
        let wanted = |name: &str| !name.is_empty() && wanted(name);
        while !self.0.has_ended()? {
            let tag = self.tag()?;
            let variable = if tag.element_type == COMPRESSED {
                self.compressed(vm, tag.length, &wanted)?
            } else {
                self.array(vm, &tag, &wanted, 0)?
            };
            if variable.is_some() {
                return Ok(variable);
            }
        }
        Ok(None)
    }

    fn compressed(
        &mut self,
        vm: &mut Vm,
        length: usize,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Option<Variable>> {
        let big_endian = self.0.big_endian;
        let mut part = self.0.part(length as u64);
        let mut plain = BufReader::with_capacity(1 << 16, ZlibDecoder::new(&mut part));
        let mut inner = Reader(Source::new(&mut plain, big_endian));
        let variable = inner.tag().and_then(|tag| inner.array(vm, &tag, wanted, 0))?;
        // The checksum is tested at the end of the stream.
        io::copy(&mut plain, &mut io::sink()).map_err(read_error)?;
        io::copy(&mut part, &mut io::sink()).map_err(read_error)?;
        Ok(variable)
    }

    fn tag(&mut self) -> Result<Tag> {
        let word = self.0.word()?;
        let (length, padded) = match word >> 16 {
            0 => self.0.word().map(|length| (length, u64::from(length).next_multiple_of(8)))?,
            short @ 1..=4 => (short, 4),
            _ => return Err(damaged("an element has no valid tag")),
        };
        Ok(Tag {
            element_type: word & 0xffff,
            length: length as usize,
            end: self.0.position + padded,
        })
    }

    fn finish(&mut self, tag: &Tag) -> Result<()> {
        let left = tag.end.checked_sub(self.0.position);
        self.0.skip(left.ok_or_else(|| damaged("an array is longer than it says"))?)
    }

    fn bytes(&mut self) -> Result<Vec<u8>> {
        let tag = self.tag()?;
        let bytes = self.0.bytes(tag.length)?;
        self.finish(&tag).map(|()| bytes)
    }

    fn name(&mut self) -> Result<String> {
        Ok(name_from(&self.bytes()?))
    }

    /// The numbers in an element, in the shape `dims` or else as a column.
    fn data(&mut self, tag: &Tag, class: Class, dims: Option<&Dims>) -> Result<Value> {
        let stored = match tag.element_type {
            UTF8 => Class::UInt8,
            UTF16 => Class::UInt16,
            UTF32 => Class::UInt32,
            code => NUMBERS
                .iter()
                .find(|entry| entry.1 == code)
                .map(|entry| entry.0)
                .ok_or_else(|| damaged("numbers are stored in an unknown way"))?,
        };
        let count = tag.length / raw::width(stored);
        if dims.is_some_and(|dims| dims.numel() != count) {
            return Err(damaged("the size of an array does not match its data"));
        }
        let numbers =
            self.0.numbers(stored, class, dims.cloned().unwrap_or(Dims::column(count)))?;
        self.finish(tag).map(|()| numbers)
    }

    fn counts(&mut self) -> Result<Vec<usize>> {
        let counts = self.tag().and_then(|tag| self.data(&tag, Class::Int64, None))?;
        let counts: Result<_, _> =
            counts.to_array::<i64>()?.iter().map(|&k| k.try_into()).collect();
        counts.map_err(|_| damaged("a size is negative"))
    }

    fn numbers(&mut self, flags: u32, class: Class, dims: Option<&Dims>) -> Result<Value> {
        let class = if flags & LOGICAL == 0 { class } else { Class::Logical };
        let real = self.tag().and_then(|tag| self.data(&tag, class, dims))?;
        if flags & COMPLEX == 0 {
            return Ok(real);
        }
        join_parts(&real, &self.tag().and_then(|tag| self.data(&tag, class, Some(&real.dims())))?)
    }

    fn array(
        &mut self,
        vm: &mut Vm,
        tag: &Tag,
        wanted: &dyn Fn(&str) -> bool,
        depth: usize,
    ) -> Result<Option<Variable>> {
        vm.check_interrupt()?;
        if tag.element_type != ARRAY {
            return Err(damaged("an array was expected"));
        }
        if tag.length == 0 {
            return Ok(wanted("").then(|| Variable::local(String::new(), Value::empty())));
        }
        let flags = self.counts()?.first().map_or(0, |&flags| flags as u32);
        let dims = if flags & 0xff == OPAQUE { Dims::SCALAR } else { Dims::new(&self.counts()?) };
        let name = self.name()?;
        let value = wanted(&name).then(|| self.contents(vm, flags, dims, depth)).transpose()?;
        self.finish(tag)?;
        Ok(value.map(|value| Variable { name, value, is_global: flags & GLOBAL != 0 }))
    }

    fn contents(&mut self, vm: &mut Vm, flags: u32, dims: Dims, depth: usize) -> Result<Value> {
        match flags & 0xff {
            CELL => Ok(Cell::new(dims.clone(), self.members(vm, dims.numel(), depth)?).into()),
            STRUCT => Ok(self.fields(vm, dims, depth)?.into()),
            OBJECT => {
                let (class, fields) = (self.name()?, self.fields(vm, dims, depth)?);
                objects::restore(vm, &class, fields)
            }
            CHAR => self.text(dims),
            SPARSE => self.sparse(flags, &dims),
            code => match NUMBERS.iter().find(|entry| entry.2 == code) {
                // Octave marks a sparse logical matrix as dense, but gives it the parts of one.
                Some(&(class, ..)) if flags & LOGICAL != 0 => self.logical(class, flags, &dims),
                Some(&(class, ..)) => self.numbers(flags, class, Some(&dims)),
                None if code > OPAQUE + 1 || code == 0 => Err(damaged("an array has no class")),
                None => {
                    let message = "load: a MATLAB object or function handle is loaded as []";
                    vm.warn("Octave:load:unsupported-type", message).map(|()| Value::empty())
                }
            },
        }
    }

    fn logical(&mut self, class: Class, flags: u32, dims: &Dims) -> Result<Value> {
        let tag = self.tag()?;
        if class != Class::UInt8 || tag.element_type != INT32 {
            return self.data(&tag, Class::Logical, Some(dims));
        }
        let rows = self.data(&tag, Class::Double, None)?.to_array::<f64>()?;
        self.sparse_after(rows.iter().map(|&row| row as usize).collect(), flags, dims)
    }

    fn sparse(&mut self, flags: u32, dims: &Dims) -> Result<Value> {
        self.counts().and_then(|row_indices| self.sparse_after(row_indices, flags, dims))
    }

    fn sparse_after(&mut self, row_indices: Vec<usize>, flags: u32, dims: &Dims) -> Result<Value> {
        let starts = self.counts()?;
        let values = if flags & LOGICAL == 0 {
            self.numbers(flags, Class::Double, None)?
        } else {
            // MATLAB labels these bytes as doubles. Every one that is stored is true.
            self.tag().and_then(|tag| self.finish(&tag))?;
            Array::filled(Dims::column(row_indices.len()), true)?.into()
        };
        Parts { starts: &starts, row_indices: &row_indices, values }.into_value(dims)
    }

    fn members(&mut self, vm: &mut Vm, count: usize, depth: usize) -> Result<Vec<Value>> {
        let depth = one_level_deeper(depth)?;
        let mut member = || self.tag().and_then(|tag| self.array(vm, &tag, &|_| true, depth));
        (0..count).map(|_| Ok(member()?.expect("every member is wanted").value)).collect()
    }

    fn fields(&mut self, vm: &mut Vm, dims: Dims, depth: usize) -> Result<Struct> {
        let width = self.counts()?.first().copied().unwrap_or(0).max(1);
        let names: Vec<String> = self.bytes()?.chunks(width).map(name_from).collect();
        let values = self.members(vm, dims.numel().saturating_mul(names.len()), depth)?;
        objects::records(&names, dims, |record, field| values[record * names.len() + field].clone())
    }

    fn text(&mut self, dims: Dims) -> Result<Value> {
        let tag = self.tag()?;
        let is_bytes = matches!(tag.element_type, INT8 | 2 | UTF8);
        let class = if is_bytes { Class::Char } else { Class::UInt32 };
        let data = self.data(&tag, class, None)?;
        let mut units = data.to_array::<u32>()?.into_vec()?;
        if units.len() == dims.numel() && (is_bytes || units.iter().all(|&unit| unit < 0x80)) {
            return Ok(
                Array::new(dims, units.iter().map(|&unit| Char(unit as u8)).collect()).into()
            );
        }
        if let Some(bytes) = data.bytes() {
            let text = String::from_utf8_lossy(bytes);
            units = text.encode_utf16().map(u32::from).collect();
            if units.len() != dims.numel() {
                units = text.chars().map(u32::from).collect();
            }
        }
        if units.len() != dims.numel() {
            return Err(damaged("the size of some text does not match its data"));
        }
        encode_rows(&units, &dims)
    }
}

fn name_from(padded: &[u8]) -> String {
    String::from_utf8_lossy(&padded[..memchr::memchr(0, padded).unwrap_or(padded.len())]).into()
}

/// Converts each row to UTF-8, and pads those that come out shorter with spaces.
fn encode_rows(units: &[u32], dims: &Dims) -> Result<Value> {
    let (height, page_length) = (dims.rows(), dims.rows() * dims.columns());
    let encode = |page: &[u32], row: usize| {
        let mut text = Vec::new();
        for &unit in page[row..].iter().step_by(height) {
            match char::from_u32(unit) {
                Some(character) => text.extend(&*character.encode_utf16(&mut [0; 2])),
                None => text.push(unit as u16),
            }
        }
        String::from_utf16_lossy(&text).into_bytes()
    };
    let pages = units.chunks(page_length);
    let rows: Vec<_> =
        pages.flat_map(|page| (0..height).map(move |row| encode(page, row))).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let columns = rows.chunks(height).flat_map(|page| (0..width).map(move |k| (page, k)));
    let bytes =
        columns.flat_map(|(page, k)| page.iter().map(move |row| *row.get(k).unwrap_or(&b' ')));
    Ok(Array::collect(dims.with_extent(1, width), bytes.map(Char))?.into())
}
