//! The least and greatest elements.

use std::cmp::Ordering;

use ottava_value::{
    Array, Class, Complex32, Complex64, Context, ElementType, Number, Result, Value, scalar,
    with_integer_type, with_number_type,
};
use ottava_vm::{Args, Vm, builtin};

use super::lanes::Lanes;
use crate::elementwise::{dense_or_sparse, integer_pairs, zip_with};
use crate::find::one_based;
use crate::operands::{
    axis_or_default, cannot_combine, number_like, numeric_or_logical, one_or_two, widest_class,
};
use crate::order::Keyed;
use crate::sparse;

/// m = max (x)
/// m = max (x, [], dim)
/// [m, index] = max (...)
/// m = max (x, y)
///
/// Find the greatest element along dimension `dim` and its first index, or the greater of `x` and
/// `y` element by element. NaN is ignored, and complex numbers are compared by magnitude.
#[builtin(inputs = 1..=3, outputs = 2, leaf, real2 = scalar::max)]
fn max(vm: &mut Vm, args: Args) -> Result<Value> {
    extreme::<true>(vm, args)
}

/// m = min (x)
/// m = min (x, [], dim)
/// [m, index] = min (...)
/// m = min (x, y)
///
/// Find the least element along dimension `dim` and its first index, or the lesser of `x` and `y`
/// element by element. NaN is ignored, and complex numbers are compared by magnitude.
#[builtin(inputs = 1..=3, outputs = 2, leaf, real2 = scalar::min)]
fn min(vm: &mut Vm, args: Args) -> Result<Value> {
    extreme::<false>(vm, args)
}

/// m = cummax (x)
/// m = cummax (x, dim)
/// [m, index] = cummax (...)
///
/// Give the greatest element so far along dimension `dim`, and its index.
#[builtin(inputs = 1..=2, outputs = 2)]
fn cummax(args: Args) -> Result<Value> {
    running_extreme(args, Ordering::Greater)
}

/// m = cummin (x)
/// m = cummin (x, dim)
/// [m, index] = cummin (...)
///
/// Give the least element so far along dimension `dim`, and its index.
#[builtin(inputs = 1..=2, outputs = 2)]
fn cummin(args: Args) -> Result<Value> {
    running_extreme(args, Ordering::Less)
}

fn extreme<const GREATEST: bool>(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.len() == 2 {
        if args.nargout == 2 {
            return Err(args.error("there is no index when two arrays are compared"));
        }
        return compare_pairs::<GREATEST>(args);
    }
    let array = number_like(args, 0)?;
    let lanes = Lanes::new(array, axis_or_default(args, 2, array)?);
    if args.len() == 3 && !args[1].is_empty() {
        vm.warn("", &format!("{}: the second argument is ignored", args.name()))?;
    }
    let element_type =
        if array.is_char() { Some(ElementType::Double) } else { array.element_type() };
    if lanes.length == 0 {
        let indices = Value::from(Array::<f64>::padded(array.dims())?);
        let values = if array.is_char() { indices.clone() } else { array.clone() };
        return Ok(one_or_two(values, (args.nargout == 2).then_some(indices)));
    }
    if element_type == Some(ElementType::Double) && args.nargout < 2 {
        return extreme_doubles::<GREATEST>(&lanes);
    }
    if let Value::DoubleArray(reals) = array
        && lanes.are_contiguous()
    {
        // Neither loop then waits for the comparison before it.
        let values = extreme_doubles::<GREATEST>(&lanes)?.to_array::<f64>()?;
        let place =
            |(lane, best): (&[f64], &f64)| lane.iter().position(|real| real == best).unwrap_or(0);
        let lanes_with_best = || reals.chunks_exact(lanes.length).zip(values.iter());
        let found = Array::collect(
            lanes.reduced.clone(),
            lanes_with_best().map(|pair| {
                let at = place(pair);
                (pair.0[at], at)
            }),
        )?;
        let (values, indices) = separate(&found, args.nargout)?;
        return Ok(one_or_two(values, indices));
    }
    if args.nargout < 2 && array.class().is_integer() {
        return with_integer_type!(element_type,
            T => match GREATEST {
                true => lanes.fold(T::MIN, |best: T, x: T| best.max(x)),
                false => lanes.fold(T::MAX, |best: T, x: T| best.min(x)),
            },
            _ => unreachable!("the array holds integers"));
    }
    let wanted = if GREATEST { Ordering::Greater } else { Ordering::Less };
    let (values, indices) = with_number_type!(element_type,
        T => {
            let step = |best, x: T, place| if place == 0 { (x, 0) } else { better(best, x, place, wanted) };
            separate(&lanes.fold_indexed((T::default(), 0), step)?, args.nargout)?
        },
        _ => unreachable!("the array holds numbers"));
    Ok(one_or_two(sparse::like(array, values)?, indices))
}

#[inline]
fn better<T: Keyed>(best: (T, usize), x: T, place: usize, wanted: Ordering) -> (T, usize) {
    if x.beats(best.0, wanted) { (x, place) } else { best }
}

fn separate<T: Number>(
    found: &Array<(T, usize)>,
    nargout: usize,
) -> Result<(Value, Option<Value>)> {
    let indices = (nargout == 2).then(|| found.map(|best| one_based(best.1))).transpose()?;
    Ok((found.map(|best| best.0)?.into(), indices.map(Value::from)))
}

fn extreme_doubles<const GREATEST: bool>(lanes: &Lanes) -> Result<Value> {
    let beats = |x: f64, best: f64| if GREATEST { x > best } else { x < best };
    if !lanes.are_contiguous() {
        return lanes
            .fold(f64::NAN, |best, x| if beats(x, best) || best.is_nan() { x } else { best });
    }
    let keep = |best: f64, x: f64| if beats(x, best) { x } else { best };
    lanes.map_slices(|lane: &[f64]| {
        let Some(&first) = lane.iter().find(|x| !x.is_nan()) else { return lane[0] };
        // Independent accumulators let the comparisons overlap.
        let (blocks, rest) = lane.as_chunks::<8>();
        let bests = blocks.iter().fold([first; 8], |bests, block| {
            std::array::from_fn(|index| keep(bests[index], block[index]))
        });
        let best = bests.iter().chain(rest).copied().fold(first, keep);
        // They lose the order of equal elements, which shows only in the sign of a zero.
        if best == 0.0 { lane.iter().copied().find(|&x| x == 0.0).unwrap_or(best) } else { best }
    })
}

fn running_extreme(args: Args, wanted: Ordering) -> Result<Value> {
    let array = numeric_or_logical(args, 0)?;
    let lanes = Lanes::new(array, axis_or_default(args, 1, array)?);
    if args.nargout < 2 && matches!(array, Value::DoubleArray(_)) {
        let step = |best: f64, x: f64, _| if x.beats(best, wanted) { x } else { best };
        return Ok(lanes.scan(|x| x, step)?.into());
    }
    let (values, indices) = with_number_type!(array.element_type(),
        T => {
            let found = lanes.scan(|x: T| (x, 0), |best, x, place| better(best, x, place, wanted))?;
            separate(&found, args.nargout)?
        },
        _ => unreachable!("the array holds numbers"));
    Ok(one_or_two(values, indices))
}

fn compare_pairs<const GREATEST: bool>(args: Args) -> Result<Value> {
    let choose = |x, y| if GREATEST { scalar::max(x, y) } else { scalar::min(x, y) };
    if let [Value::Double(x), Value::Double(y)] = *args.values {
        return Ok(choose(x, y).into());
    }
    let (a, b) = (number_like(args, 0)?, number_like(args, 1)?);
    let complex = a.is_complex() || b.is_complex();
    let class = match (a.class(), b.class()) {
        (Class::Logical, Class::Logical) => Some(Class::Logical),
        (left, right) => widest_class(left, right).filter(|class| class.is_float() || !complex),
    };
    let class = class.ok_or_else(|| cannot_combine(args, a, b))?;
    let choose_complex = |x: Complex64, y: Complex64| {
        let (left, right) = (scalar::complex_abs(x), scalar::complex_abs(y));
        if x.is_nan() || if GREATEST { left >= right } else { left <= right } { x } else { y }
    };
    let compare = |a: &Value, b: &Value| match (class, complex) {
        (Class::Double, false) => Ok(zip_with(args, a, b, choose)?.into()),
        (Class::Double, true) => Ok(zip_with(args, a, b, choose_complex)?.into()),
        (Class::Single, false) => {
            Ok(zip_with(args, a, b, |x: f32, y| choose(x.into(), y.into()) as f32)?.into())
        }
        (Class::Single, true) => Ok(zip_with(args, a, b, |x: Complex32, y| {
            Complex32::from_complex(choose_complex(x.to_complex(), y.to_complex()))
        })?
        .into()),
        (Class::Logical, _) => {
            Ok(zip_with(args, a, b, |x: bool, y| if GREATEST { x | y } else { x & y })?.into())
        }
        _ => integer_pairs(args, (a, b), class, if GREATEST { i128::max } else { i128::min }),
    };
    let allows_sparse = |x: &Value| x.is_sparse() || x.is_scalar();
    if allows_sparse(a) && allows_sparse(b) {
        dense_or_sparse(a, b, &compare)
    } else {
        compare(a, b)
    }
}
