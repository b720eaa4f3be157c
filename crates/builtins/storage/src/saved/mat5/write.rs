//! An element starts with its length, so a variable is laid out before it is written. Large
//! arrays stay where they are until then.

use flate2::Compression;
use flate2::write::ZlibEncoder;
use ottava_files::raw;
use ottava_value::{Array, Class, Dims, Result, Struct, Value, bail};
use ottava_vm::Vm;

use super::*;
use crate::saved::sink::{Part, Sink, size_word, write_error};
use crate::saved::sparse::Parts;
use crate::saved::{Variable, objects, one_level_deeper};

/// On numbers, the usual level 6 takes several times as long to save a few parts in a hundred.
const COMPRESSION: Compression = Compression::new(2);
const LARGEST_COPIED: usize = 4096;
/// After the tags of the array and of its flags.
const SECOND_BYTE_OF_FLAGS: usize = 17;
const LONGEST_NAME: usize = 63;

pub fn file_header(moment: &str) -> Vec<u8> {
    let text = format!("MATLAB 5.0 MAT-file, written by Ottava, {moment}");
    [format!("{text:124.116}").as_bytes(), b"\0\x01IM"].concat()
}

pub fn write(vm: &mut Vm, sink: &mut Sink, variable: &Variable, compresses: bool) -> Result<()> {
    let mut plan = Plan::default();
    plan.array(vm, &variable.name, &variable.value, 0)?;
    if variable.is_global {
        plan.bytes[SECOND_BYTE_OF_FLAGS] |= (GLOBAL >> 8) as u8;
    }
    if !compresses {
        return plan.write_to(sink);
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), COMPRESSION);
    plan.write_to(&mut Sink(&mut encoder))?;
    let compressed = encoder.finish().map_err(write_error)?;
    sink.counts(&[COMPRESSED as usize, compressed.len()])?;
    sink.bytes(&compressed)
}

/// Numbers that belong before the byte at `offset`.
struct Insertion {
    offset: usize,
    array: Value,
    part: Part,
    stored: Class,
}

#[derive(Default)]
struct Plan {
    bytes: Vec<u8>,
    insertions: Vec<Insertion>,
    inserted_length: usize,
}

fn codes(class: Class) -> (Class, u32, u32) {
    let stored = if class == Class::Logical { Class::UInt8 } else { class };
    NUMBERS.into_iter().find(|entry| entry.0 == stored).expect("it is a class of numbers")
}

impl Plan {
    fn write_to(&self, sink: &mut Sink) -> Result<()> {
        let mut written = 0;
        for Insertion { offset, array, part, stored } in &self.insertions {
            sink.bytes(&self.bytes[written..*offset])?;
            sink.numbers(array, *part, *stored)?;
            written = *offset;
        }
        sink.bytes(&self.bytes[written..])
    }

    fn length(&self) -> usize {
        self.bytes.len() + self.inserted_length
    }

    fn tag(&mut self, element_type: u32, length: usize) -> Result<()> {
        if (1..=4).contains(&length) {
            self.bytes.extend((element_type | (length as u32) << 16).to_le_bytes());
        } else {
            self.bytes
                .extend([element_type, size_word(length)?].map(u32::to_le_bytes).as_flattened());
        }
        Ok(())
    }

    fn pad(&mut self) {
        self.bytes.resize(self.bytes.len() + self.length().wrapping_neg() % 8, 0);
    }

    fn element(&mut self, element_type: u32, data: &[u8]) -> Result<()> {
        self.tag(element_type, data.len())?;
        self.bytes.extend(data);
        self.pad();
        Ok(())
    }

    fn counts(&mut self, counts: &[usize]) -> Result<()> {
        let mut data = Vec::new();
        Sink(&mut data).counts(counts)?;
        self.element(INT32, &data)
    }

    fn numbers(&mut self, array: &Value, class: Class) -> Result<()> {
        let (stored, element_type, _) = codes(class);
        let length = array.numel() * raw::width(stored);
        for &part in &[Part::Real, Part::Imaginary][..1 + usize::from(array.is_complex())] {
            self.tag(element_type, length)?;
            if length <= LARGEST_COPIED {
                Sink(&mut self.bytes).numbers(array, part, stored)?;
            } else {
                let offset = self.bytes.len();
                self.insertions.push(Insertion { offset, array: array.clone(), part, stored });
                self.inserted_length += length;
            }
            self.pad();
        }
        Ok(())
    }

    fn array(&mut self, vm: &mut Vm, name: &str, value: &Value, depth: usize) -> Result<()> {
        vm.check_interrupt()?;
        self.tag(ARRAY, 0)?;
        let (length_ends, start) = (self.bytes.len(), self.length());
        self.contents(vm, name, value, depth)?;
        let Ok(length) = u32::try_from(self.length() - start) else {
            bail!("a MAT-file cannot hold a variable of 4 GiB or more: use -binary");
        };
        self.bytes[length_ends - 4..length_ends].copy_from_slice(&length.to_le_bytes());
        Ok(())
    }

    fn heading(&mut self, flags: u32, capacity: usize, dims: &Dims, name: &str) -> Result<()> {
        let words = [flags, size_word(capacity.max(1))?];
        self.element(UINT32, words.map(u32::to_le_bytes).as_flattened())?;
        self.counts(dims)?;
        self.element(INT8, name.as_bytes())
    }

    fn contents(&mut self, vm: &mut Vm, name: &str, value: &Value, depth: usize) -> Result<()> {
        let dims = value.dims();
        let flags = if value.is_complex() { COMPLEX } else { 0 }
            | if value.class() == Class::Logical { LOGICAL } else { 0 };
        match value {
            Value::Function(_) => bail!("a MAT-file cannot hold a function handle: use -binary"),
            Value::Cell(cell) => {
                self.heading(CELL, 0, &dims, name)?;
                self.members(vm, cell, depth)
            }
            Value::Struct(records) => {
                self.heading(STRUCT, 0, &dims, name)?;
                self.fields(vm, records, depth)
            }
            Value::Object(_) => {
                let records = objects::fields_of(vm, value)?;
                self.heading(OBJECT, 0, records.dims(), name)?;
                self.element(INT8, value.class_name().as_bytes())?;
                self.fields(vm, &records, depth)
            }
            Value::Sparse(matrix) => {
                let parts = Parts::of(matrix)?;
                self.heading(SPARSE | flags, parts.row_indices.len(), &dims, name)?;
                self.counts(parts.row_indices)?;
                self.counts(parts.starts)?;
                self.numbers(&parts.values, value.class())
            }
            _ if value.is_char() => self.text(name, value),
            _ => {
                self.heading(codes(value.class()).2 | flags, 0, &dims, name)?;
                self.numbers(&value.to_dense()?, value.class())
            }
        }
    }

    /// A row is converted to UTF-16. The rows of a matrix would come out unequal, so it keeps its
    /// bytes, as does text that is not UTF-8.
    fn text(&mut self, name: &str, value: &Value) -> Result<()> {
        let (bytes, dims) = (value.bytes().unwrap_or_default(), value.dims());
        let Some(text) = str::from_utf8(bytes).ok().filter(|t| dims.is_row() || t.is_ascii())
        else {
            self.heading(CHAR, 0, &dims, name)?;
            return self.element(UTF8, bytes);
        };
        let units = Array::row(text.encode_utf16().collect());
        let dims = if dims.is_row() { units.dims() } else { &dims };
        self.heading(CHAR, 0, dims, name)?;
        self.element(UTF16, &raw::encode(&units.clone().into(), Class::UInt16, false)?)
    }

    fn fields(&mut self, vm: &mut Vm, records: &Struct, depth: usize) -> Result<()> {
        let mut names = Vec::new();
        for name in records.layout().names() {
            if name.len() > LONGEST_NAME || name.contains('\0') {
                bail!("a MAT-file cannot hold the field name {name:?}: use -binary");
            }
            names.extend(name.bytes().chain(std::iter::repeat(0)).take(LONGEST_NAME + 1));
        }
        self.counts(&[LONGEST_NAME + 1])?;
        self.element(INT8, &names)?;
        self.members(vm, records.values(), depth)
    }

    fn members(&mut self, vm: &mut Vm, values: &[Value], depth: usize) -> Result<()> {
        let depth = one_level_deeper(depth)?;
        values.iter().try_for_each(|value| self.array(vm, "", value, depth))
    }
}
