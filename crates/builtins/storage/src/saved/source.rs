//! Reading the parts that binary forms are made of. Sizes in a file are not trusted: storage is
//! reserved fallibly, and touched only as the data arrives.

use std::io::{self, BufRead, Read};

use ottava_files::raw;
use ottava_value::{
    Array, Class, Complex, Dims, ElementType, Error, Number, Result, Value, bail, try_vec,
    with_number_type,
};

const BATCH: usize = 1 << 14;

pub fn cut_short() -> Error {
    Error::new("the file ends too soon")
}

pub fn damaged(what: impl std::fmt::Display) -> Error {
    Error::new(format!("the file is damaged: {what}"))
}

pub fn read_error(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => cut_short(),
        io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => damaged(error),
        _ => Error::new(ottava_files::reason(&error)),
    }
}

pub struct Source<'a> {
    input: &'a mut dyn BufRead,
    pub big_endian: bool,
    /// The number of bytes that have been read.
    pub position: u64,
}

impl<'a> Source<'a> {
    pub fn new(input: &'a mut dyn BufRead, big_endian: bool) -> Self {
        Self { input, big_endian, position: 0 }
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(self.input.fill_buf().map_err(read_error)?.is_empty())
    }

    /// The next `length` bytes, as a stream that must be read to its end.
    pub fn part(&mut self, length: u64) -> io::Take<&mut dyn BufRead> {
        self.position += length;
        Read::take(self.input, length)
    }

    pub fn skip(&mut self, length: u64) -> Result<()> {
        let skipped = io::copy(&mut self.part(length), &mut io::sink()).map_err(read_error)?;
        if skipped < length { Err(cut_short()) } else { Ok(()) }
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        self.part(N as u64).read_exact(&mut bytes).map_err(read_error)?;
        Ok(bytes)
    }

    pub fn bytes(&mut self, length: usize) -> Result<Vec<u8>> {
        let mut bytes = try_vec(length.min(8 * BATCH))?;
        self.part(length as u64).read_to_end(&mut bytes).map_err(read_error)?;
        if bytes.len() < length { Err(cut_short()) } else { Ok(bytes) }
    }

    pub fn byte(&mut self) -> Result<u8> {
        Ok(self.array::<1>()?[0])
    }

    pub fn word(&mut self) -> Result<u32> {
        let bytes = self.array()?;
        Ok(if self.big_endian { u32::from_be_bytes(bytes) } else { u32::from_le_bytes(bytes) })
    }

    /// A signed word that must not be negative.
    pub fn count(&mut self) -> Result<usize> {
        usize::try_from(self.word()? as i32).map_err(|_| damaged("a size is negative"))
    }

    pub fn counts(&mut self, count: usize) -> Result<Vec<usize>> {
        (0..count).map(|_| self.count()).collect()
    }

    /// An array of `class` from elements of the class `stored`.
    pub fn numbers(&mut self, stored: Class, class: Class, dims: Dims) -> Result<Value> {
        let (count, big_endian) = (dims.checked_numel()?, self.big_endian);
        if stored == class && class != Class::Logical {
            let length = count.checked_mul(raw::width(class)).filter(|&n| n <= isize::MAX as usize);
            let mut part = self.part(length.ok_or_else(|| too_large(&dims))? as u64);
            let read = raw::read(&mut part, class, dims.clone(), big_endian);
            return read.map_err(|_| too_large(&dims))?.map_err(read_error);
        }
        with_number_type!(ElementType::of(class, false),
            T => {
                let mut elements = try_vec::<T>(count).map_err(|_| too_large(&dims))?;
                self.batches(stored, count, &mut |batch| raw::extend(&mut elements, &batch.to_array()?))?;
                Ok(Array::new(dims, elements).into())
            },
            _ => unreachable!("only classes of numbers are read as numbers"))
    }

    fn batches(
        &mut self,
        stored: Class,
        count: usize,
        keep: &mut dyn FnMut(Value) -> Result<()>,
    ) -> Result<()> {
        for start in (0..count).step_by(BATCH) {
            let mut bytes = self.bytes(BATCH.min(count - start) * raw::width(stored))?;
            keep(raw::decode(stored, &mut bytes, self.big_endian)?)?;
        }
        Ok(())
    }
}

pub fn too_large(dims: &Dims) -> Error {
    let mut error = Error::out_of_memory();
    error.message = format!("out of memory for a {dims} array, or the file is damaged");
    error
}

/// A complex array, which stays complex even if every imaginary part is zero.
pub fn join_parts(real: &Value, imaginary: &Value) -> Result<Value> {
    fn join<T: Number>(real: &Value, imaginary: &Value) -> Result<Array<Complex<T>>> {
        let (real, imaginary) = (real.to_array::<T>()?, imaginary.to_array::<T>()?);
        let pairs = real.iter().zip(imaginary.iter()).map(|(&re, &im)| Complex { re, im });
        Array::collect(real.dims().clone(), pairs)
    }
    match real.class() {
        Class::Double => Ok(Value::ComplexArray(join(real, imaginary)?)),
        Class::Single => Ok(Value::SingleComplexArray(join(real, imaginary)?)),
        class => bail!("Octave has no complex {} arrays", class.name()),
    }
}

/// As [`join_parts`], from real and imaginary parts that alternate.
pub fn join_pairs(parts: &Value, dims: Dims) -> Result<Value> {
    fn join<T: Number>(parts: &Value, dims: Dims) -> Result<Array<Complex<T>>> {
        let parts = parts.to_array::<T>()?;
        Array::collect(dims, parts.as_chunks().0.iter().map(|&[re, im]| Complex { re, im }))
    }
    Ok(match parts.class() {
        Class::Single => Value::SingleComplexArray(join(parts, dims)?),
        _ => Value::ComplexArray(join(parts, dims)?),
    })
}
