//! Reductions over the values that share an index, for `accumarray`.

use std::cmp::Ordering;
use std::ops::Add;

use ottava_value::index::Selection;
use ottava_value::{Array, Dims, Number, Result, Value, with_float_type, with_number_type};
use ottava_vm::{Args, builtin};

use crate::operands::{float_type, numeric_or_logical};
use crate::order::Keyed;

struct Groups<'a> {
    indices: Selection,
    values: &'a Value,
    count: usize,
}

impl<'a> Groups<'a> {
    /// A count of 0, or none, makes as many groups as the indices need.
    fn read(args: Args<'a>, count_position: usize) -> Result<Self> {
        let (indices, values) = (Selection::parse(&args[0], 0)?, numeric_or_logical(args, 1)?);
        if !values.is_scalar() && values.numel() != indices.count() {
            return Err(args.error("there must be one value, or one for each index"));
        }
        let count = args.optional(count_position, Args::count)?.filter(|&count| count > 0);
        if count.is_some_and(|count| count < indices.end()) {
            return Err(args.error("index out of range"));
        }
        Ok(Self { count: count.unwrap_or(indices.end()), indices, values })
    }

    fn fold<T: Number, A: Copy>(&self, first: A, step: impl Fn(A, T) -> A) -> Result<Array<A>> {
        let mut result = Array::filled(Dims::column(self.count), first)?;
        let (states, values) = (result.make_mut()?, self.values.to_elements::<T>()?);
        let mut take = |group: usize, value| states[group] = step(states[group], value);
        let groups = self.indices.to_list();
        match *values {
            [only] => groups.iter().for_each(|&group| take(group, only)),
            _ => groups.iter().zip(values.iter()).for_each(|(&group, &value)| take(group, value)),
        }
        Ok(result)
    }
}

/// sums = __accumarray_sum__ (index, values, n)
///
/// Add the `values` that share an `index`, into a column of `n` sums.
#[builtin(inputs = 2..=3, outputs = 1)]
fn __accumarray_sum__(args: Args) -> Result<Value> {
    let groups = Groups::read(args, 2)?;
    with_float_type!(float_type([groups.values]),
        T => Ok(groups.fold(T::default(), <T as Add>::add)?.into()),
        _ => unreachable!("the type is a floating-point one"))
}

/// m = __accumarray_max__ (index, values, fill, n)
///
/// Find the greatest of the `values` that share an `index`. Of the `n` groups, those that have
/// none get `fill`.
#[builtin(inputs = 3..=4, outputs = 1)]
fn __accumarray_max__(args: Args) -> Result<Value> {
    group_extremes(args, Ordering::Greater)
}

/// m = __accumarray_min__ (index, values, fill, n)
///
/// Find the least of the `values` that share an `index`. Of the `n` groups, those that have none
/// get `fill`.
#[builtin(inputs = 3..=4, outputs = 1)]
fn __accumarray_min__(args: Args) -> Result<Value> {
    group_extremes(args, Ordering::Less)
}

fn group_extremes(args: Args, wanted: Ordering) -> Result<Value> {
    let groups = Groups::read(args, 3)?;
    with_number_type!(groups.values.element_type(),
        T => {
            let &[fill] = &*args.array::<T>(2)? else { return Err(args.must_be(2, "a scalar")) };
            let keep = |best: Option<T>, x: T| Some(best.filter(|&best| !x.beats(best, wanted)).unwrap_or(x));
            Ok(groups.fold(None, keep)?.map(|best| best.unwrap_or(fill))?.into())
        },
        _ => unreachable!("the values are numbers"))
}
