//! Reading and writing raw numbers.

use std::io::{self, BufRead, Read};

use ottava_value::{
    Array, Class, Dims, ElementType, Number, Result, Value, try_vec, with_number_type,
};
use ottava_vm::{Args, Vm, builtin};

use super::StreamId;
use super::open::is_big_endian;
use crate::outcome::results;
use crate::raw;

/// Elements that are converted at a time.
const BATCH: usize = 1 << 14;

/// How numbers lie in a file.
struct Layout {
    stored: Class,
    /// The class of the array that reading gives.
    result: Class,
    /// After (or, in writing, before) this many elements come `skip` bytes.
    block: usize,
    skip: usize,
    big_endian: bool,
}

impl Layout {
    /// Reads `precision, skip, byte_order` from `position` on. The skip may be left out.
    fn new(vm: &mut Vm, args: Args, id: StreamId, position: usize) -> Result<Self> {
        let precision = args.optional(position, Args::str)?.unwrap_or("uchar".into());
        let mut layout = Self::parse(&precision.replace(' ', "").to_lowercase())
            .ok_or_else(|| args.error(format_args!("invalid PRECISION '{precision}'")))?;
        let has_skip = args.get(position + 1).is_some_and(|skip| !skip.is_char());
        if has_skip {
            layout.skip = args.count(position + 1)?;
        }
        let order = position + 1 + usize::from(has_skip);
        if args.len() > order + 1 {
            return Err(args.usage_error());
        }
        layout.big_endian =
            args.optional(order, is_big_endian)?.unwrap_or(id.stream(vm).big_endian);
        Ok(layout)
    }

    /// `[count*]stored[=>result]` or `*stored`.
    fn parse(precision: &str) -> Option<Self> {
        let counted = precision.split_once('*').and_then(|(n, rest)| Some((n.parse().ok()?, rest)));
        let (block, classes) = counted.unwrap_or((1, precision));
        let (stored, result) = match classes.strip_prefix('*') {
            Some(both) => (both, both),
            None => classes.split_once("=>").unwrap_or((classes, "double")),
        };
        let (stored, result) = (class_named(stored)?, class_named(result)?);
        (block > 0).then_some(Self { stored, result, block, skip: 0, big_endian: false })
    }
}

fn class_named(name: &str) -> Option<Class> {
    Some(match name {
        "uchar" | "unsignedchar" => Class::UInt8,
        "char*1" => Class::Char,
        "schar" | "signedchar" | "integer*1" => Class::Int8,
        "short" | "integer*2" => Class::Int16,
        "int" | "long" | "integer*4" => Class::Int32,
        "longlong" | "integer*8" => Class::Int64,
        "ushort" | "unsignedshort" => Class::UInt16,
        "uint" | "unsignedint" | "ulong" | "unsignedlong" => Class::UInt32,
        "ulonglong" | "unsignedlonglong" => Class::UInt64,
        "float" | "float32" | "real*4" => Class::Single,
        "float64" | "real*8" => Class::Double,
        _ => Class::named(name).filter(|class| class.is_number_like())?,
    })
}

/// [values, count] = fread (fid)
/// [values, count] = fread (fid, size, precision, skip, byte_order)
///
/// Read raw numbers. `size` is a count or `[rows, columns]`, where Inf, the default, means as many
/// as there are. `precision` names the class in the file, by default "uchar", and gives doubles;
/// "int16=>single" names the result's class too, and "*int16" keeps the class. `skip` bytes are
/// passed over after each element, or with "3*int16" after every three.
#[builtin(inputs = 1..=5, outputs = 2)]
fn fread(vm: &mut Vm, args: Args) -> Result<Value> {
    let id = StreamId::of(vm, args, 0)?;
    let has_size = args.get(1).is_some_and(|size| !size.is_char());
    let size = if has_size { args.array::<f64>(1)? } else { Array::scalar(f64::INFINITY) };
    let (rows, most) = match *size {
        [count @ (0.0..)] => (usize::MAX, count.round() as usize),
        [rows @ 0.0..f64::INFINITY, columns @ (0.0..)] => {
            (rows.round() as usize, (rows.round() * columns.round()) as usize)
        }
        _ => return Err(args.must_be(1, "a count or [rows, columns]")),
    };
    let layout = Layout::new(vm, args, id, 1 + usize::from(has_size))?;
    with_number_type!(ElementType::of(layout.result, false),
        T => {
            let at_hand = if most > BATCH { id.remaining(vm).unwrap_or(0) } else { 0 };
            let stride = raw::width(layout.stored).saturating_add(layout.skip.div_ceil(layout.block));
            let mut elements = try_vec::<T>(most.min(at_hand / stride))?;
            read_batches(vm, args, id, &layout, most, &mut |batch| {
                raw::extend(&mut elements, &batch.to_array()?)
            })?;
            let count = elements.len();
            results(args, [in_columns(elements, rows)?, count.into()])
        },
        _ => unreachable!("a precision names a class of numbers"))
}

fn in_columns<T: Number>(mut elements: Vec<T>, rows: usize) -> Result<Value> {
    let dims = match elements.len() {
        0 => Dims::EMPTY,
        count => Dims::matrix(rows.min(count), count.div_ceil(rows)),
    };
    elements.resize(dims.numel(), T::default());
    elements.shrink_to_fit();
    Ok(Array::new(dims, elements).into())
}

fn read_batches(
    vm: &mut Vm,
    args: Args,
    id: StreamId,
    layout: &Layout,
    most: usize,
    keep: &mut dyn FnMut(Value) -> Result<()>,
) -> Result<()> {
    // A char is signed, unless it stays text.
    let stays_text = layout.result == Class::Char;
    let stored = match layout.stored {
        Class::Char | Class::Int8 if stays_text => Class::Char,
        Class::Char => Class::Int8,
        other => other,
    };
    let batch = BATCH.next_multiple_of(if layout.skip == 0 { 1 } else { layout.block });
    let (mut remaining, mut bytes) = (most, Vec::new());
    while remaining > 0 {
        let wanted = remaining.min(batch);
        bytes.clear();
        id.read(vm, args, |source| read_blocks(source, layout, wanted, &mut bytes))?;
        keep(raw::decode(stored, &mut bytes, layout.big_endian)?)?;
        if bytes.len() / raw::width(stored) < wanted {
            break;
        }
        remaining -= wanted;
        vm.check_interrupt()?;
    }
    Ok(())
}

fn read_blocks(
    source: &mut dyn BufRead,
    layout: &Layout,
    count: usize,
    bytes: &mut Vec<u8>,
) -> io::Result<()> {
    let width = raw::width(layout.stored);
    let total = count.saturating_mul(width);
    let block = if layout.skip == 0 { total } else { layout.block.saturating_mul(width) };
    while bytes.len() < total {
        if source.take(block.min(total - bytes.len()) as u64).read_to_end(bytes)? < block {
            break;
        }
        io::copy(&mut source.take(layout.skip as u64), &mut io::sink())?;
    }
    Ok(())
}

/// count = fwrite (fid, data)
/// count = fwrite (fid, data, precision, skip, byte_order)
///
/// Write the elements of `data` as raw numbers of the class that `precision` names, by default
/// "uchar". `skip` bytes are passed over before each element, or with "3*int16" every three.
#[builtin(inputs = 2..=5, outputs = 1)]
fn fwrite(vm: &mut Vm, args: Args) -> Result<Value> {
    let id = StreamId::of(vm, args, 0)?;
    let layout = Layout::new(vm, args, id, 2)?;
    if !args[1].class().is_number_like() {
        return Err(args.must_be(1, "numeric or text"));
    }
    let data = args[1].to_dense()?;
    let step = if layout.skip == 0 { BATCH } else { layout.block };
    for start in (0..data.numel()).step_by(step) {
        let part = raw::slice(&data, start..data.numel().min(start.saturating_add(step)))?;
        let bytes = match layout.stored {
            Class::Char => raw::low_bytes(&part)?,
            class => raw::encode(&part, class, layout.big_endian)?,
        };
        if !(pass_over(vm, args, id, layout.skip)? && id.write(vm, args, &bytes)?) {
            return Ok((-1.0).into());
        }
    }
    Ok(data.numel().into())
}

/// Keeps the bytes that the file has there, and adds zeros past its end.
fn pass_over(vm: &mut Vm, args: Args, id: StreamId, mut count: usize) -> Result<bool> {
    if count > 0
        && let Some(file) = id.file(vm)
        && let (Ok(position), Ok(Some(length))) = (file.position(), file.length())
    {
        let kept = length.saturating_sub(position).min(count as u64);
        file.move_to(position + kept).map_err(|error| args.error(crate::reason(&error)))?;
        count -= kept as usize;
    }
    for start in (0..count).step_by(BATCH) {
        if !id.write(vm, args, &[0; BATCH][..BATCH.min(count - start)])? {
            return Ok(false);
        }
        vm.check_interrupt()?;
    }
    Ok(true)
}
