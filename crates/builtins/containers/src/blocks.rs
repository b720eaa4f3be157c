//! Cutting an array into a cell array of blocks, and putting one together again.

use ottava_value::{Array, Cell, Class, Dims, Range, Result, Value, concat, index, try_vec};
use ottava_vm::{Args, builtin};

/// c = num2cell (a)
/// c = num2cell (a, dims)
///
/// Put each element of `a` in a cell of its own. The dimensions in `dims` are left whole.
#[builtin(inputs = 1..=2, outputs = 1)]
fn num2cell(args: Args) -> Result<Value> {
    let (array, dims) = (cuttable(args)?, args[0].dims());
    let whole = args.optional(1, Args::array::<f64>)?.filter(|whole| !whole.is_empty());
    let Some(whole) = whole else {
        return Ok(each_element(array)?.into());
    };
    if whole.iter().any(|&dimension| dimension < 1.0 || dimension.fract() != 0.0) {
        return Err(args.must_be(1, "a list of valid dimensions"));
    }
    let cuts = dims.iter().zip(1..).map(|(&extent, dimension)| {
        if whole.contains(&f64::from(dimension)) {
            Ok(vec![whole_extent()])
        } else {
            Array::collect(Dims::row(extent), (1..=extent).map(Value::from))?.into_vec()
        }
    });
    cut(array, &cuts.collect::<Result<Vec<_>>>()?)
}

/// c = mat2cell (a, heights)
/// c = mat2cell (a, heights, widths, ...)
///
/// Cut `a` into blocks. Each further argument lists the blocks' extents along one dimension.
#[builtin(inputs = 2.., outputs = 1)]
fn mat2cell(args: Args) -> Result<Value> {
    let (array, dims) = (cuttable(args)?, args[0].dims());
    let mut cuts = vec![vec![whole_extent()]; dims.rank().max(args.len() - 1)];
    for (axis, subscripts) in cuts.iter_mut().enumerate().take(args.len() - 1) {
        let lengths = args.array::<f64>(axis + 1)?;
        if lengths.iter().any(|&length| length < 0.0 || length.fract() != 0.0) {
            return Err(args.must_be(axis + 1, "a list of extents"));
        }
        let (total, extent) = (lengths.iter().sum::<f64>(), dims.extent(axis));
        if total != extent as f64 {
            let dimension = axis + 1;
            let message = format!("mismatch on dimension {dimension} ({extent} != {total})");
            return Err(args.error(message));
        }
        let mut end = 0.0;
        subscripts.clear();
        for length in lengths.iter() {
            subscripts.push(span(end + 1.0, end + length));
            end += length;
        }
    }
    cut(array, &cuts)
}

/// c = cellslices (x, first, last)
/// c = cellslices (x, first, last, dim)
///
/// Collect the slices `first(k):last(k)` of `x` along a dimension, by default the first that is
/// not 1 long.
#[builtin(inputs = 3..=4, outputs = 1)]
fn cellslices(args: Args) -> Result<Value> {
    let (firsts, lasts) = (args.array::<f64>(1)?, args.array::<f64>(2)?);
    if firsts.len() != lasts.len() {
        return Err(args.error("there must be as many lower bounds as upper bounds"));
    }
    let dims = args[0].dims();
    let axis = args.optional(3, Args::axis)?.unwrap_or_else(|| dims.first_non_singleton());
    let mut subscripts = vec![whole_extent(); dims.rank().max(axis + 1)];
    let slices = firsts.iter().zip(lasts.iter()).map(|(&first, &last)| {
        subscripts[axis] = span(first, last);
        index::paren(&args[0], &subscripts)
    });
    Ok(Cell::row(slices.collect::<Result<_>>()?).into())
}

pub fn each_element(array: &Value) -> Result<Cell> {
    let mut elements = try_vec(array.numel())?;
    for position in 0..array.numel() {
        elements.push(index::element(array, position)?);
    }
    Ok(Cell::new(array.dims(), elements))
}

fn cuttable<'a>(args: Args<'a>) -> Result<&'a Value> {
    match &args.values[0] {
        Value::Function(_) => Err(args.must_be(0, "an array")),
        array => Ok(array),
    }
}

fn whole_extent() -> Value {
    Value::text(":")
}

fn span(first: f64, last: f64) -> Value {
    Range::new(first, 1.0, last).into()
}

/// One block for each way to choose a subscript for every axis.
fn cut(array: &Value, cuts: &[Vec<Value>]) -> Result<Value> {
    let extents: Vec<usize> = cuts.iter().map(Vec::len).collect();
    let dims = Dims::new(&extents);
    let mut blocks = try_vec(dims.numel())?;
    let mut place = Odometer::new(&extents);
    let mut subscripts = Vec::new();
    for _ in 0..dims.numel() {
        subscripts.clear();
        subscripts.extend(cuts.iter().zip(&place.subscripts).map(|(cut, &k)| cut[k].clone()));
        blocks.push(index::paren(array, &subscripts)?);
        place.advance();
    }
    Ok(Cell::new(dims, blocks).into())
}

/// Every position in an array of some size, in storage order, as subscripts counted from 0.
struct Odometer<'a> {
    extents: &'a [usize],
    subscripts: Vec<usize>,
}

impl<'a> Odometer<'a> {
    fn new(extents: &'a [usize]) -> Self {
        Self { extents, subscripts: vec![0; extents.len()] }
    }

    fn advance(&mut self) {
        for (subscript, &extent) in self.subscripts.iter_mut().zip(self.extents) {
            *subscript += 1;
            if *subscript < extent {
                return;
            }
            *subscript = 0;
        }
    }
}

/// a = cell2mat (c)
///
/// Join the arrays in `c` into one, each in the place that its cell has.
#[builtin(inputs = 1..=1, outputs = 1)]
fn cell2mat(args: Args) -> Result<Value> {
    if args[0].is_empty() {
        return Ok(Array::<f64>::padded(args[0].dims())?.into());
    }
    let mut blocks = args.cell(0)?.clone();
    let first = blocks[0].class();
    let joins_first = |class: Class| match first {
        Class::Char => class.is_number_like(),
        Class::Cell | Class::Struct => class == first,
        Class::FunctionHandle | Class::Object => false,
        _ => class.is_numeric() || class == Class::Logical,
    };
    if !blocks.iter().all(|block| joins_first(block.class())) {
        return Err(args.error("wrong type elements or mixed cells, structs, and matrices"));
    }
    if blocks.iter().all(|block| matches!(block, Value::Double(_))) {
        return Ok(blocks.map(|block| block.as_real().unwrap_or_default())?.into());
    }
    // The longest axis goes first, which leaves the fewest partial results.
    let mut axes: Vec<usize> = (0..blocks.dims().rank()).collect();
    axes.sort_by_key(|&axis| std::cmp::Reverse(blocks.dims().extent(axis)));
    for axis in axes {
        blocks = join_along(&blocks, axis)?;
    }
    Ok(blocks[0].clone())
}

fn join_along(blocks: &Cell, axis: usize) -> Result<Cell> {
    let (stride, length, _) = blocks.dims().split_at_axis(axis);
    if length == 1 {
        return Ok(blocks.clone());
    }
    let mut joined = Vec::new();
    for slab in blocks.chunks(stride * length) {
        for offset in 0..stride {
            let line: Vec<Value> = slab[offset..].iter().step_by(stride).cloned().collect();
            joined.push(concat::along(axis, &line)?);
        }
    }
    Ok(Cell::new(blocks.dims().with_extent(axis, 1), joined))
}
