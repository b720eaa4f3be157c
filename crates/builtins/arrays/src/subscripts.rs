//! Conversions between subscripts and linear indices.

use ottava_value::index::Selection;
use ottava_value::{Array, Dims, Error, Result, Value};
use ottava_vm::{Args, builtin};
use smallvec::SmallVec;

use crate::find::one_based;
use crate::operands::numeric;

fn size_argument(args: Args) -> Result<Dims> {
    let size = args[0].to_elements::<f64>()?;
    if size.is_empty() || !size.iter().all(|&extent| extent >= 0.0 && is_whole(extent)) {
        return Err(args.must_be(0, "a size made of integers"));
    }
    Ok(Dims::new(&size.iter().map(|&extent| extent as usize).collect::<SmallVec<[_; 4]>>()))
}

fn is_whole(real: f64) -> bool {
    real as i64 as f64 == real
}

/// index = sub2ind (size, i, j, ...)
///
/// Turn subscripts into the linear indices of the same elements, in an array of the given size.
#[builtin(inputs = 2.., outputs = 1)]
fn sub2ind(args: Args) -> Result<Value> {
    let (dims, shape, count) = (size_argument(args)?, args[1].dims(), args.len() - 1);
    let (mut scalar, mut array) = ([1.0], None);
    let indices = if shape.is_scalar() {
        &mut scalar[..]
    } else {
        array.insert(Array::filled(shape.clone(), 1.0)?).make_mut()?
    };
    let mut stride = 1.0;
    for axis in 0..count {
        let (subscript, extent) = (numeric(args, axis + 1)?, dims.subscript_extent(axis, count));
        if subscript.dims() != shape {
            return Err(args.error("all subscripts must be of the same size"));
        }
        let mut valid = !subscript.is_complex();
        for (index, &given) in indices.iter_mut().zip(&*subscript.to_elements::<f64>()?) {
            valid &= (given >= 1.0) & (given <= extent as f64) & is_whole(given);
            *index += (given - 1.0) * stride;
        }
        if !valid {
            let end = Selection::parse_at(subscript, extent, axis, count)?.end();
            let message = format!("sub2ind: index out of range; value {end} out of bound {extent}");
            return Err(Error::with_id("Octave:index-out-of-bounds", message));
        }
        stride *= extent as f64;
    }
    Ok(array.map_or(scalar[0].into(), Value::from))
}

/// [i, j, ...] = ind2sub (size, index)
///
/// Turn linear indices into subscripts, in an array of the given size. The last result spans all
/// the dimensions that remain.
#[builtin(inputs = 2..=2)]
fn ind2sub(args: Args) -> Result<Value> {
    let dims = size_argument(args)?;
    let selection = Selection::parse(&args[1], dims.numel())?;
    let count = args.nargout.max(1);
    if selection.count() > 0 && (0..count - 1).any(|axis| dims.extent(axis) == 0) {
        return Err(args.error("index out of range"));
    }
    let mut stride = 1_usize;
    let subscripts = (0..count).map(|axis| {
        let extent = if axis + 1 == count { usize::MAX } else { dims.extent(axis) };
        let subscript = |position| one_based(position / stride % extent);
        let subscripts = match selection.count() {
            1 => subscript(selection.position(0)).into(),
            _ => Array::collect(selection.shape().clone(), selection.iter().map(subscript))?.into(),
        };
        stride = stride.saturating_mul(extent);
        Ok(subscripts)
    });
    Ok(Value::list(subscripts.collect::<Result<_>>()?))
}

/// tf = isindex (index)
/// tf = isindex (index, n)
///
/// Tell whether `index` is a valid subscript, and no greater than `n` if that is given.
#[builtin(inputs = 1..=2, outputs = 1)]
fn isindex(args: Args) -> Result<Value> {
    let limit = args.optional(1, Args::count)?.filter(|&limit| limit > 0).unwrap_or(usize::MAX);
    Ok(Selection::parse(&args[0], 0).is_ok_and(|selection| selection.end() <= limit).into())
}
