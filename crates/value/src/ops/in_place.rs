//! Arithmetic that reuses the storage of an operand which nothing else holds.

use num_traits::Float;

use super::{Arithmetic, Binary};
use crate::{Array, Number, Value};

/// Computes `target operator other`, or with `swapped` the reverse, in the storage of `target`.
/// Where that cannot be done it changes nothing and returns false.
pub fn binary_in_place(operator: Binary, target: &mut Value, other: &Value, swapped: bool) -> bool {
    if !matches!(target, Value::DoubleArray(_) | Value::SingleArray(_)) {
        return false;
    }
    let (a, b) = if swapped { (other, &*target) } else { (&*target, other) };
    let Some((arithmetic, reversed)) = operator.on_elements(a, b).and_then(Arithmetic::of) else {
        return false;
    };
    let swapped = swapped != reversed;
    let updated = match (target, other) {
        (Value::DoubleArray(array), _) => update(arithmetic, array, other, swapped),
        (Value::SingleArray(array), &Value::Double(real)) => {
            update(arithmetic, array, &Value::Single(real as f32), swapped)
        }
        (Value::SingleArray(array), _) => update(arithmetic, array, other, swapped),
        _ => None,
    };
    updated.is_some()
}

fn update<T: Float + Number>(
    arithmetic: Arithmetic,
    array: &mut Array<T>,
    other: &Value,
    swapped: bool,
) -> Option<()> {
    let others = other.elements::<T>()?;
    if others.len() != 1 && T::stored_array(other)?.dims() != array.dims() {
        return None;
    }
    let own = array.get_unique()?;
    match (arithmetic, swapped) {
        (Arithmetic::Add, _) => combine(own, others, |x, y| x + y),
        (Arithmetic::Multiply, _) => combine(own, others, |x, y| x * y),
        (Arithmetic::Subtract, false) => combine(own, others, |x, y| x - y),
        (Arithmetic::Subtract, true) => combine(own, others, |x, y| y - x),
        (Arithmetic::Divide, false) => combine(own, others, |x, y| x / y),
        (Arithmetic::Divide, true) => combine(own, others, |x, y| y / x),
        (Arithmetic::Power, false) if others == [T::from_f64(2.0)] => {
            own.iter_mut().for_each(|x| *x = *x * *x);
        }
        (Arithmetic::Power, _) => return None,
    }
    Some(())
}

fn combine<T: Copy>(own: &mut [T], others: &[T], function: impl Fn(T, T) -> T) {
    match *others {
        [y] => own.iter_mut().for_each(|x| *x = function(*x, y)),
        _ => own.iter_mut().zip(others).for_each(|(x, &y)| *x = function(*x, y)),
    }
}
