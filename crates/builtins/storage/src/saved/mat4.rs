//! MAT-files of version 4: matrices of doubles or text, each after a header of five words.

use std::io::BufRead;

use ottava_value::{Array, Class, Complex64, Dims, Result, Value, bail};

use super::Variable;
use super::sink::{Part, Sink};
use super::source::{Source, damaged, join_parts};
use super::sparse::{self, Parts};

/// The last decimal digit of a variable's type.
const NUMERIC: usize = 0;
const TEXT: usize = 1;
const SPARSE: usize = 2;

/// By the tens digit.
const STORED_CLASSES: [Class; 6] =
    [Class::Double, Class::Single, Class::Int32, Class::Int16, Class::UInt16, Class::UInt8];

/// If the bytes start like such a file, whether it is big-endian, which the thousands digit tells.
pub fn byte_order(start: &[u8]) -> Option<bool> {
    [false, true].into_iter().find(|&big_endian| {
        let header = Source::new(&mut &start[..], big_endian).counts(5);
        matches!(header.as_deref(), Ok(&[code, _, _, 0 | 1, 1..=1024])
            if code / 100 == 10 * usize::from(big_endian) && code % 10 <= SPARSE)
    })
}

pub fn write(sink: &mut Sink, Variable { name, value, .. }: &Variable) -> Result<()> {
    let (kind, matrix) = match value {
        Value::Sparse(matrix) => (SPARSE, as_table(&value.dims(), &Parts::of(matrix)?)?),
        _ if !value.class().is_number_like() || value.dims().rank() > 2 => {
            bail!("-v4 holds only matrices and text, not a {} {}", value.dims(), value.class_name())
        }
        _ => (if value.is_char() { TEXT } else { NUMERIC }, value.to_dense()?),
    };
    let dims = matrix.dims();
    sink.counts(&[kind, dims.rows(), dims.columns(), matrix.is_complex().into(), name.len() + 1])?;
    sink.bytes(&[name.as_bytes(), b"\0"].concat())?;
    sink.numbers(&matrix, Part::Real, Class::Double)?;
    if matrix.is_complex() {
        sink.numbers(&matrix, Part::Imaginary, Class::Double)?;
    }
    Ok(())
}

/// A row for each value (its row, column, real and imaginary part) and a last one for the size.
fn as_table(dims: &Dims, parts: &Parts) -> Result<Value> {
    let values = parts.values.to_array::<Complex64>()?;
    let mut table = Vec::new();
    for (axis, extent) in dims.iter().copied().enumerate() {
        table.extend(parts.places().map(|place| place[axis] + 1).chain([extent]).map(|k| k as f64));
    }
    table.extend(values.iter().map(|z| z.re).chain([0.0]));
    if parts.values.is_complex() {
        table.extend(values.iter().map(|z| z.im).chain([0.0]));
    }
    let rows = values.len() + 1;
    Ok(Array::new(Dims::matrix(rows, table.len() / rows), table).into())
}

fn from_table(table: &Array<f64>) -> Result<Value> {
    let (Some(count), 3 | 4) = (table.rows().checked_sub(1), table.columns()) else {
        return Err(damaged("a sparse matrix has no size"));
    };
    let columns: Vec<&[f64]> = table.chunks(table.rows()).collect();
    let place = |k: usize| [columns[0][k] as usize, columns[1][k] as usize];
    let places: Vec<_> = (0..count).map(|k| place(k).map(|index| index.wrapping_sub(1))).collect();
    let part = |column: &&[f64]| Value::from(Array::column(column[..count].to_vec()));
    let real = part(&columns[2]);
    let values = columns.get(3).map_or(Ok(real.clone()), |last| join_parts(&real, &part(last)))?;
    sparse::from_places(&Dims::new(&place(count)), &places, &values)
}

pub fn read(input: &mut dyn BufRead, big_endian: bool) -> Result<Option<Variable>> {
    let mut source = Source::new(input, big_endian);
    if source.has_ended()? {
        return Ok(None);
    }
    let header = source.counts(5)?;
    let (kind, dims) = (header[0] % 10, Dims::matrix(header[1], header[2]));
    let Some(&stored) = STORED_CLASSES.get(header[0] % 1000 / 10).filter(|_| kind <= SPARSE) else {
        return Err(damaged("a variable has an unknown type"));
    };
    let name = String::from_utf8_lossy(&source.bytes(header[4])?).trim_end_matches('\0').into();
    let class = if kind == TEXT { Class::Char } else { Class::Double };
    let mut value = source.numbers(stored, class, dims.clone())?;
    if header[3] != 0 {
        value = join_parts(&value, &source.numbers(stored, class, dims)?)?;
    }
    if kind == SPARSE {
        value = from_table(&value.to_array()?)?;
    }
    Ok(Some(Variable::local(name, value)))
}
