//! Builds an array of any class from runs of another's elements.
//!
//! Each function that moves elements describes its result as a series of runs, so that only the
//! few lines that copy a run are compiled for every type of element.

use ottava_value::{Array, Dims, Result, Struct, Value, routines, try_vec, with_element_type};

/// The next elements of the result.
#[derive(Clone, Copy)]
pub enum Run<'a> {
    Strided {
        start: usize,
        step: usize,
        count: usize,
    },
    Pick(&'a [usize]),
    /// Zeros, or empty matrices.
    Pad(usize),
    /// The last `count` elements of the result, `times` more.
    Again {
        count: usize,
        times: usize,
    },
}

impl Run<'_> {
    pub fn contiguous(start: usize, count: usize) -> Self {
        Self::Strided { start, step: 1, count }
    }

    pub fn repeated(position: usize, count: usize) -> Self {
        Self::Strided { start: position, step: 0, count }
    }
}

/// Emits exactly as many elements as the result has. It is not run for an empty result.
type Plan<'a> = &'a dyn Fn(&mut dyn FnMut(Run));

pub fn rearrange(source: &Value, dims: Dims, plan: Plan) -> Result<Value> {
    let count = dims.checked_numel()?;
    if let Value::Struct(records) = source {
        return rearrange_records(records, dims, plan);
    }
    with_element_type!(source.element_type(),
        T => {
            let padding = <T as ottava_value::Element>::padding();
            let elements = follow::<T>(plan, &source.to_elements()?, padding, count)?;
            Ok(Array::new(dims, elements).with_quote(source.quote())?.into())
        },
        _ => Err(source.not_a("numeric, cell or struct array")))
}

/// The elements at `positions`, as an array of size `dims`.
pub fn gather(source: &Value, positions: &[usize], dims: Dims) -> Result<Value> {
    rearrange(source, dims, &|emit| emit(Run::Pick(positions)))
}

fn rearrange_records(records: &Struct, dims: Dims, plan: Plan) -> Result<Value> {
    let (layout, width) = (records.layout(), records.layout().width());
    let (routines, length) = (layout.routines(), dims.numel().saturating_mul(width));
    let mut values = try_vec(length)?;
    let mut follow = |run: Run| match run {
        Run::Strided { count: 0, .. } => {}
        Run::Strided { start, step: 0, count } => {
            routines.initialise(&mut values, records.record(start), count);
        }
        Run::Strided { start, step: 1, count } => {
            routines.copy(&mut values, &records.values()[start * width..][..count * width]);
        }
        Run::Strided { start, step, count } => {
            (0..count).for_each(|at| values.extend_from_slice(records.record(start + at * step)));
        }
        Run::Pick(positions) => {
            positions.iter().for_each(|&at| values.extend_from_slice(records.record(at)));
        }
        Run::Pad(count) => routines::fill(&mut values, &[Value::empty()], count * width),
        Run::Again { count, times } => routines::repeat_tail(&mut values, count * width, times),
    };
    if length != 0 {
        plan(&mut follow);
    }
    Ok(Struct::new(layout.clone(), dims, values).into())
}

fn follow<T: Clone>(plan: Plan, source: &[T], padding: T, count: usize) -> Result<Vec<T>> {
    let mut result: Vec<T> = try_vec(count)?;
    if count == 0 {
        return Ok(result);
    }
    plan(&mut |run| match run {
        Run::Strided { count: 0, .. } => {}
        Run::Strided { start, step: 0, count } => {
            result.resize(result.len() + count, source[start].clone());
        }
        Run::Strided { start, step: 1, count } => {
            result.extend_from_slice(&source[start..][..count]);
        }
        Run::Strided { start, step, count } => {
            result.extend((0..count).map(|index| source[start + index * step].clone()));
        }
        Run::Pick(positions) => result.extend(positions.iter().map(|&at| source[at].clone())),
        Run::Pad(count) => result.resize(result.len() + count, padding.clone()),
        Run::Again { count, times } => {
            let (start, end) = (result.len() - count, result.len() + count * times);
            while result.len() < end {
                let doubling = (result.len() - start).min(end - result.len());
                result.extend_from_within(start..start + doubling);
            }
        }
    });
    Ok(result)
}
