//! The same elements under another size, or with the dimensions in another order.

use ottava_value::ops::{self, Unary};
use ottava_value::{Context, Dims, Error, Result, Value, assign, with_csc};
use ottava_vm::{Args, Vm, builtin};
use smallvec::SmallVec;

use super::{Run, advance, diagonal_matrix, rearrange};

type Extents = SmallVec<[usize; 4]>;

/// The elements of `array`, in their order, under a size that holds as many.
pub fn with_dims(array: &Value, dims: Dims) -> Result<Value> {
    let old = array.dims();
    match array {
        _ if old == dims && !array.is_complex() && !matches!(array, Value::Diagonal(_)) => {
            Ok(array.clone())
        }
        Value::Sparse(matrix) => {
            let (rows, columns) = (dims.rows(), dims.subscript_extent(1, 2));
            Ok(with_csc!(&**matrix, csc => csc.reshaped(rows, columns)?.into()))
        }
        _ => rearrange(array, dims, &|emit| emit(Run::contiguous(0, old.numel()))),
    }
}

pub fn warn_if_flattened(vm: &mut Vm, args: Args, dims: &Dims) -> Result<()> {
    if args[0].is_sparse() && dims.rank() > 2 {
        let message = format!("{}: a sparse result has only two dimensions", args.name());
        vm.warn("Octave:reshape-smashes-dims", &message)?;
    }
    Ok(())
}

/// b = reshape (a, m, n, ...)
/// b = reshape (a, [m, n, ...])
///
/// Give the elements of `a`, column by column, another size. One extent may be `[]`, to be
/// worked out from the others.
#[builtin(inputs = 2.., outputs = 1, leaf)]
fn reshape(vm: &mut Vm, args: Args) -> Result<Value> {
    let dims = if args.len() == 2 { listed_size(args)? } else { separate_size(args)? };
    if dims.numel() != args[0].numel() {
        return Err(args.error(format!("can't reshape {} array to {dims} array", args[0].dims())));
    }
    warn_if_flattened(vm, args, &dims)?;
    with_dims(&args[0], dims)
}

fn extent(args: Args, real: f64) -> Result<usize> {
    if real >= 0.0 { Ok(real as usize) } else { Err(args.error("SIZE must be non-negative")) }
}

fn listed_size(args: Args) -> Result<Dims> {
    let size = args.array::<f64>(1)?;
    if size.len() < 2 {
        return Err(args.error("SIZE must have 2 or more dimensions"));
    }
    Ok(Dims::new(&size.iter().map(|&real| extent(args, real)).collect::<Result<Extents>>()?))
}

fn separate_size(args: Args) -> Result<Dims> {
    let mut extents = Extents::new();
    let mut unknown = None;
    for position in 1..args.len() {
        if !args[position].is_empty() {
            extents.push(extent(args, args.real(position)?)?);
        } else if unknown.replace(extents.len()).is_some() {
            return Err(args.error("only one extent may be left unknown"));
        } else {
            extents.push(1);
        }
    }
    if let Some(axis) = unknown {
        let (count, known) = (args[0].numel(), Dims::new(&extents).numel());
        if known > 0 && count % known != 0 {
            return Err(args.error(format!("{count} elements are not divisible by {known}")));
        }
        extents[axis] = count.checked_div(known).unwrap_or(0);
    }
    Ok(Dims::new(&extents))
}

/// b = squeeze (a)
///
/// Remove the dimensions of extent 1 from an array that has more than two.
#[builtin(inputs = 1..=1, outputs = 1)]
fn squeeze(args: Args) -> Result<Value> {
    let dims = args[0].dims();
    if dims.rank() == 2 {
        return Ok(args[0].clone());
    }
    let extents: Extents = dims.iter().copied().filter(|&extent| extent != 1).collect();
    with_dims(&args[0], Dims::new(&extents))
}

/// v = vec (a)
/// v = vec (a, dim)
///
/// Lay the elements of `a` out as a column, or along dimension `dim`.
#[builtin(inputs = 1..=2, outputs = 1)]
fn vec(args: Args) -> Result<Value> {
    let axis = args.optional(1, Args::axis)?.unwrap_or(0);
    with_dims(&args[0], Dims::SCALAR.with_extent(axis, args[0].numel()))
}

/// b = permute (a, order)
///
/// Reorder the dimensions of `a`: dimension `k` of the result is dimension `order(k)` of `a`.
#[builtin(inputs = 2..=2, outputs = 1)]
fn permute(args: Args) -> Result<Value> {
    permuted(args, &axis_order(args)?)
}

/// a = ipermute (b, order)
///
/// Undo `permute (a, order)`.
#[builtin(inputs = 2..=2, outputs = 1)]
fn ipermute(args: Args) -> Result<Value> {
    let order = axis_order(args)?;
    let mut inverse = order.clone();
    order.iter().enumerate().for_each(|(to, &from)| inverse[from] = to);
    permuted(args, &inverse)
}

fn axis_order(args: Args) -> Result<Extents> {
    let order = args.array::<f64>(1)?;
    let mut sorted = SmallVec::<[f64; 4]>::from_slice(&order);
    sorted.sort_by(f64::total_cmp);
    let complete = sorted.iter().zip(1_u32..).all(|(&given, wanted)| given == wanted.into());
    if !complete || order.len() < args[0].dims().rank() {
        return Err(args.error("the order is not a valid permutation of the dimensions"));
    }
    Ok(order.iter().map(|&dimension| dimension as usize - 1).collect())
}

fn permuted(args: Args, order: &[usize]) -> Result<Value> {
    let (array, old) = (&args[0], args[0].dims());
    let extents: Extents = order.iter().map(|&axis| old.extent(axis)).collect();
    let dims = Dims::new(&extents);
    match order {
        [0, 1, ..] if old.rank() == 2 => return Ok(array.clone()),
        [1, 0, ..] if old.rank() == 2 => return ops::unary(Unary::Transpose, array),
        _ if array.is_sparse() => return Err(args.error("a sparse matrix has two dimensions")),
        _ => {}
    }
    rearrange(array, dims, &|emit| {
        let (extents, strides) = merged_axes(&old, order);
        let mut position = Extents::from_elem(0, extents.len() - 1);
        loop {
            let start = position.iter().zip(&strides[1..]).map(|(index, stride)| index * stride);
            emit(Run::Strided { start: start.sum(), step: strides[0], count: extents[0] });
            if advance(&mut position, &extents[1..]).is_none() {
                break;
            }
        }
    })
}

/// Extents and strides in the new order, with neighbours that stay together made one.
fn merged_axes(dims: &Dims, order: &[usize]) -> (Extents, Extents) {
    let (mut extents, mut strides) = (Extents::new(), Extents::new());
    for &axis in order.iter().filter(|&&axis| dims.extent(axis) != 1) {
        let (stride, extent, _) = dims.split_at_axis(axis);
        match (extents.last_mut(), strides.last()) {
            (Some(last), Some(last_stride)) if *last * last_stride == stride => *last *= extent,
            _ => {
                extents.push(extent);
                strides.push(stride);
            }
        }
    }
    if extents.is_empty() { ([1][..].into(), [1][..].into()) } else { (extents, strides) }
}

/// b = resize (a, m)
/// b = resize (a, m, n, ...)
/// b = resize (a, [m, n, ...])
///
/// Cut `a` or pad it with zeros to the given size. Each element keeps its subscripts.
#[builtin(inputs = 2.., outputs = 1)]
fn resize(args: Args) -> Result<Value> {
    for position in 1..args.len() {
        args.array::<f64>(position)?.try_map(|&real| extent(args, real))?;
    }
    let dims = args.size_from(1..args.len())?;
    let given = if args.len() == 2 { args[1].numel().max(2) } else { args.len() - 1 };
    if given < args[0].dims().rank() || (args[0].is_sparse() && dims.rank() > 2) {
        let message = format!("resize: can't resize a {} array to {dims}", args[0].dims());
        return Err(Error::with_id("Octave:invalid-resize", message));
    }
    let Value::Diagonal(matrix) = &args[0] else { return assign::resize(&args[0], &dims) };
    match *dims {
        [rows, columns] => diagonal_matrix(
            &assign::resize(&matrix.entries, &Dims::column(rows.min(columns)))?,
            rows,
            columns,
        ),
        _ => assign::resize(&args[0], &dims),
    }
}
