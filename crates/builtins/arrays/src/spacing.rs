//! Evenly spaced numbers.

use num_traits::NumOps;
use ottava_value::{Array, Complex64, Dims, Number, Result, Value, with_float_type};
use ottava_vm::{Args, builtin};

use crate::operands::{float_type, numeric_or_logical};

/// x = linspace (first, last)
/// x = linspace (first, last, n)
///
/// Make a row of `n` evenly spaced numbers, by default 100, from `first` to `last`. Vectors of
/// limits give a row for each.
#[builtin(inputs = 2..=3, outputs = 1)]
fn linspace(args: Args) -> Result<Value> {
    let count = match args.get(2) {
        None => 100,
        Some(count) if count.is_empty() => 1,
        Some(_) => numeric_or_logical(args, 2).and_then(|_| args.real(2))? as usize,
    };
    for position in 0..2 {
        if !numeric_or_logical(args, position)?.dims().is_vector() {
            return Err(args.must_be(position, "a scalar or a vector"));
        }
    }
    let rows = match (args[0].numel(), args[1].numel()) {
        (1, rows) | (rows, 1) => rows,
        (first, last) if first == last => first,
        _ => return Err(args.error("the vectors of limits must have one length")),
    };
    with_float_type!(float_type(&args[..2]),
        T => spaced::<T>(&args[0].to_elements()?, &args[1].to_elements()?, Dims::matrix(rows, count)),
        _ => unreachable!("the type is a floating-point one"))
}

fn spaced<T: Number + NumOps>(firsts: &[T], lasts: &[T], dims: Dims) -> Result<Value> {
    let (rows, count) = (dims.rows(), dims.columns());
    let mut result = Array::<T>::padded(dims)?;
    let elements = result.make_mut()?;
    for row in 0..if count == 0 { 0 } else { rows } {
        let (first, last) = (firsts[row % firsts.len()], lasts[row % lasts.len()]);
        if first == last || count == 1 {
            elements[row..].iter_mut().step_by(rows).for_each(|element| *element = last);
            continue;
        }
        let step = T::from_complex((last - first).to_complex() / (count - 1) as f64);
        let finite = |part: f64| if part.is_infinite() { f64::NAN } else { part };
        let step = Complex64::new(finite(step.to_complex().re), finite(step.to_complex().im));
        // Each half is measured from its own end, so that the result is symmetric.
        for index in 1..count.div_ceil(2) {
            let distance = T::from_complex(step * index as f64);
            elements[row + index * rows] = first + distance;
            elements[row + (count - 1 - index) * rows] = last - distance;
        }
        let middle = (first + last) / T::from_f64(2.0);
        if count % 2 == 1 && first == T::default() - last {
            elements[row + count / 2 * rows] = T::default();
        } else if count % 2 == 1 && middle.to_complex().is_finite() {
            elements[row + count / 2 * rows] = middle;
        }
        (elements[row], elements[row + (count - 1) * rows]) = (first, last);
    }
    Ok(result.into())
}
