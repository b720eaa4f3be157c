//! Choosing between two arrays, element by element.

use ottava_value::{Array, ElementType, Result, Value, ops, with_number_type};
use ottava_vm::{Args, builtin};

use crate::operands::{cannot_combine, numeric_or_logical};

/// y = merge (mask, a, b)
///
/// Take the elements of `a` where `mask` is true, and those of `b` elsewhere. A scalar `mask`
/// chooses between whole values of any class. `ifelse` does the same.
#[builtin(name = "merge", name = "ifelse", inputs = 3..=3, outputs = 1)]
fn merge(args: Args) -> Result<Value> {
    let (mask, a, b) = (numeric_or_logical(args, 0)?, &args[1], &args[2]);
    if mask.is_scalar() {
        return Ok(if ops::is_true(mask)? { a } else { b }.clone());
    }
    let mask = ops::truths(mask)?;
    if [a, b].iter().any(|choice| !choice.is_scalar() && choice.dims() != *mask.dims()) {
        return Err(args.error("each choice must be a scalar or have the size of the mask"));
    }
    let complex = a.is_complex() || b.is_complex();
    with_number_type!(ElementType::of(a.class(), complex).filter(|_| a.class() == b.class()),
        T => {
            let choices = [b.to_elements::<T>()?, a.to_elements::<T>()?];
            let choices = [&*choices[0], &*choices[1]];
            let chosen = mask.iter().enumerate().map(|(position, &truth)| {
                let choice = choices[usize::from(truth)];
                choice[position.min(choice.len() - 1)]
            });
            Ok(Array::collect(mask.dims().clone(), chosen)?.into())
        },
        _ => Err(cannot_combine(args, a, b)))
}
