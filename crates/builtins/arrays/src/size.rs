//! Questions about the size of a value.

use ottava_value::{Array, Dims, Result, Value, with_csc, with_number_type};
use ottava_vm::{Args, builtin};

/// sz = size (a)
/// n = size (a, dim, ...)
/// [rows, columns, ...] = size (...)
///
/// Give the extents of `a`, or those along the dimensions `dim`. With several results and no
/// `dim`, the last is the product of the extents that remain.
#[builtin(inputs = 1..)]
fn size(args: Args) -> Result<Value> {
    let dims = args[0].dims();
    if args.len() == 1 {
        if args.nargout <= 1 {
            return Ok(Array::row(dims.iter().map(|&extent| extent as f64).collect()).into());
        }
        let extent = |position| dims.subscript_extent(position, args.nargout).into();
        return Ok(Value::list((0..args.nargout).map(extent).collect()));
    }
    if args.len() == 2 && args.nargout <= 1 && args[1].is_scalar() {
        return Ok(dims.extent(args.axis(1)?).into());
    }
    let extents = requested_extents(args, &dims)?;
    match args.nargout {
        0 | 1 => Ok(Array::row(extents).into()),
        count if count == extents.len() => {
            Ok(Value::list(extents.into_iter().map(Value::from).collect()))
        }
        count => Err(args.error(format!("{count} results for {} dimensions", extents.len()))),
    }
}

fn requested_extents(args: Args, dims: &Dims) -> Result<Vec<f64>> {
    if args.len() > 2 {
        return (1..args.len()).map(|at| Ok(dims.extent(args.axis(at)?) as f64)).collect();
    }
    let dimensions = args.array::<f64>(1)?;
    if !dimensions.iter().all(|&dimension| dimension >= 1.0 && dimension.fract() == 0.0) {
        return Err(args.error("every dimension must be a positive integer"));
    }
    dimensions.map(|&dimension| dims.extent(dimension as usize - 1) as f64)?.into_vec()
}

/// n = numel (a)
/// n = numel (a, index1, index2, ...)
///
/// Count the elements of `a`, or those that `a(index1, index2, ...)` would have.
#[builtin(inputs = 1.., outputs = 1)]
fn numel(args: Args) -> Result<Value> {
    let subscripts = &args[1..];
    if subscripts.is_empty() {
        return Ok(args[0].numel().into());
    }
    let dims = args[0].dims();
    let counts =
        subscripts.iter().enumerate().map(|(position, subscript)| match subscript.as_text() {
            Some(b":") => dims.subscript_extent(position, subscripts.len()) as f64,
            _ => subscript.numel() as f64,
        });
    Ok(counts.product::<f64>().into())
}

macro_rules! size_queries {
    ($($(#[doc = $help:literal])* $name:ident($dims:ident) = $answer:expr;)*) => {$(
        $(#[doc = $help])*
        #[builtin(inputs = 1..=1, outputs = 1)]
        fn $name(args: Args) -> Result<Value> {
            let $dims = args[0].dims();
            Ok(Value::from($answer))
        }
    )*};
}

size_queries! {
    /// n = ndims (a)
    ///
    /// Count the dimensions of `a`: at least two, and none for trailing extents of 1.
    ndims(dims) = dims.rank();

    /// n = length (a)
    ///
    /// Give the largest extent of `a`, or 0 if it is empty.
    length(dims) = if dims.contains(&0) { 0 } else { dims.iter().copied().fold(0, usize::max) };

    /// n = rows (a)
    ///
    /// Count the rows of `a`.
    rows(dims) = dims.rows();

    /// n = height (a)
    ///
    /// Count the rows of `a`, as `rows` does.
    height(dims) = dims.rows();

    /// n = columns (a)
    ///
    /// Count the columns of `a`.
    columns(dims) = dims.columns();

    /// n = width (a)
    ///
    /// Count the columns of `a`, as `columns` does.
    width(dims) = dims.columns();

    /// tf = isempty (a)
    ///
    /// Tell whether `a` has no elements.
    isempty(dims) = dims.contains(&0);

    /// tf = isscalar (a)
    ///
    /// Tell whether `a` is 1-by-1.
    isscalar(dims) = dims.is_scalar();

    /// tf = isvector (a)
    ///
    /// Tell whether `a` is 1-by-N or N-by-1.
    isvector(dims) = dims.is_vector();

    /// tf = isrow (a)
    ///
    /// Tell whether `a` is 1-by-N.
    isrow(dims) = dims.is_row();

    /// tf = iscolumn (a)
    ///
    /// Tell whether `a` is N-by-1.
    iscolumn(dims) = dims.is_column();

    /// tf = ismatrix (a)
    ///
    /// Tell whether `a` has only two dimensions.
    ismatrix(dims) = dims.rank() == 2;

    /// tf = issquare (a)
    ///
    /// Tell whether `a` is N-by-N.
    issquare(dims) = dims.is_square();
}

/// tf = size_equal (a, b, ...)
///
/// Tell whether all the arguments have one size.
#[builtin(outputs = 1)]
fn size_equal(args: Args) -> Result<Value> {
    Ok(args.windows(2).all(|pair| pair[0].dims() == pair[1].dims()).into())
}

/// n = sizemax ()
///
/// Give the most elements that an array could have.
#[builtin(inputs = 0..=0, outputs = 1)]
fn sizemax(_: Args) -> Result<Value> {
    Ok(Value::Int64(isize::MAX as i64 - 1))
}

/// n = sizeof (a)
///
/// Count the bytes that the elements of `a` take.
#[builtin(inputs = 1..=1, outputs = 1)]
fn sizeof(args: Args) -> Result<Value> {
    let mut pending = vec![&args[0]];
    let mut bytes = 0;
    while let Some(value) = pending.pop() {
        match value {
            Value::Cell(cell) => pending.extend(cell.iter()),
            Value::Struct(records) => pending.extend(records.values()),
            Value::Diagonal(matrix) => pending.push(&matrix.entries),
            Value::Range(_) => bytes += 3 * size_of::<f64>(),
            Value::Permutation(matrix) => bytes += size_of_val(&matrix.rows[..]),
            Value::Sparse(matrix) => with_csc!(&**matrix, csc => {
                let indices = csc.starts.len() + csc.row_indices.len();
                bytes += indices * size_of::<usize>() + size_of_val(&csc.values[..]);
            }),
            _ => {
                let width = with_number_type!(value.element_type(), T => size_of::<T>(), _ => 0);
                bytes += width * value.numel();
            }
        }
    }
    Ok(bytes.into())
}
