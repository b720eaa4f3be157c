//! Writing the parts that binary forms are made of, always little-endian.

use std::io::{self, Write};

use ottava_files::raw;
use ottava_value::{Array, Class, Complex64, Error, Result, Value};

const BATCH: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Real,
    Imaginary,
    /// Each real part and then its imaginary one, if the array is complex.
    Both,
}

pub fn write_error(error: io::Error) -> Error {
    Error::new(ottava_files::reason(&error))
}

/// Every binary form keeps sizes in signed words.
pub fn size_word(size: usize) -> Result<u32> {
    let word = i32::try_from(size).map(i32::cast_unsigned);
    word.map_err(|_| Error::new(format!("a size of {size} is too large for this format")))
}

pub struct Sink<'a>(pub &'a mut dyn Write);

impl Sink<'_> {
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.write_all(bytes).map_err(write_error)
    }

    pub fn word(&mut self, word: u32) -> Result<()> {
        self.bytes(&word.to_le_bytes())
    }

    pub fn counts(&mut self, counts: &[usize]) -> Result<()> {
        counts.iter().try_for_each(|&count| self.word(size_word(count)?))
    }

    /// The elements of a dense array, converted to `stored`.
    pub fn numbers(&mut self, array: &Value, part: Part, stored: Class) -> Result<()> {
        if let Some(bytes) = raw::in_place(array, stored).filter(|_| part == Part::Real) {
            return self.bytes(bytes);
        }
        for start in (0..array.numel()).step_by(BATCH) {
            let mut batch = raw::slice(array, start..array.numel().min(start + BATCH))?;
            if array.is_complex() && part != Part::Real {
                let skipped = usize::from(part == Part::Imaginary);
                let complex = batch.to_array::<Complex64>()?;
                let parts = complex.iter().flat_map(|z| [z.re, z.im].into_iter().skip(skipped));
                batch = Array::column(parts.collect()).into();
            }
            self.bytes(&raw::encode(&batch, stored, false)?)?;
        }
        Ok(())
    }
}
