//! `any` and `all`.

use ottava_value::{Number, Result, Value, with_float_type};
use ottava_vm::{Args, builtin};

use super::lanes::Lanes;
use crate::operands::number_like;

const BLOCK: usize = 64;

/// tf = any (x)
/// tf = any (x, dim)
///
/// Tell whether some element along dimension `dim` is neither zero nor NaN.
#[builtin(inputs = 1..=2, outputs = 1)]
fn any(args: Args) -> Result<Value> {
    search::<true>(args)
}

/// tf = all (x)
/// tf = all (x, dim)
///
/// Tell whether no element along dimension `dim` is zero.
#[builtin(inputs = 1..=2, outputs = 1)]
fn all(args: Args) -> Result<Value> {
    search::<false>(args)
}

/// The answer is `WANTED` for the lanes that have an element of that truth.
fn search<const WANTED: bool>(args: Args) -> Result<Value> {
    match args.values {
        [truth @ Value::Bool(_)] => return Ok(truth.clone()),
        [Value::BoolArray(truths)] if truths.len() <= BLOCK && truths.dims().is_vector() => {
            return Ok((truths.contains(&WANTED) == WANTED).into());
        }
        _ => {}
    }
    let axis = if args.len() == 2 && args.count(1)? > 0 { Some(args.axis(1)?) } else { None };
    let lanes = Lanes::with_identity(number_like(args, 0)?, axis);
    with_float_type!(args[0].element_type(),
        T => search_lanes::<T, WANTED>(&lanes),
        _ => search_lanes::<bool, WANTED>(&lanes))
}

fn search_lanes<T: Number, const WANTED: bool>(lanes: &Lanes) -> Result<Value> {
    let decides = |x: T| if WANTED { x.is_nonzero() & !x.has_nan() } else { !x.is_nonzero() };
    if !lanes.are_contiguous() {
        return lanes.fold(!WANTED, |answer, x| if decides(x) { WANTED } else { answer });
    }
    // A block is tested with vector instructions, and the first that decides ends the search.
    let block_decides = |block: &[T]| block.iter().fold(false, |found, &x| found | decides(x));
    lanes.map_slices(|lane| lane.chunks(BLOCK).any(block_decides) == WANTED)
}
