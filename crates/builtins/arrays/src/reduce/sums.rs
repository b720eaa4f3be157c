//! Sums and products, whole and running.

use std::ops::{Add, Mul, Sub};

use ottava_value::{
    Class, Complex32, Complex64, ElementType, Number, Result, Value, with_float_type,
    with_integer_type,
};
use ottava_vm::{Args, builtin};

use super::lanes::Lanes;
use crate::find::count_nonzero;
use crate::operands::{float_type, number_like, numeric_or_logical};
use crate::sparse;

/// The arguments that follow the array.
struct Options {
    axis: Option<usize>,
    /// The type in which to accumulate.
    accumulator: Option<ElementType>,
    compensated: bool,
}

impl Options {
    fn read(args: Args, accepted: &[&str]) -> Result<Self> {
        let array = number_like(args, 0)?;
        let mut class = if array.class() == Class::Single { Class::Single } else { Class::Double };
        let (mut count, mut compensated) = (args.len(), false);
        while count > 1 && args[count - 1].is_char() {
            count -= 1;
            match &*args.str(count)? {
                name if !accepted.contains(&name) => {
                    return Err(args.error(format!("unrecognized option '{name}'")));
                }
                "native" if array.is_char() => {}
                "native" => class = array.class(),
                "extra" => (class, compensated) = (Class::Double, true),
                _ => class = Class::Double,
            }
        }
        if count > 2 {
            return Err(args.usage_error());
        }
        let axis = (count == 2).then(|| args.axis(1)).transpose()?;
        Ok(Self { axis, accumulator: ElementType::of(class, array.is_complex()), compensated })
    }
}

#[derive(Clone, Copy)]
enum Operation {
    Sum,
    Product,
}

impl Operation {
    fn identity(self) -> f64 {
        match self {
            Self::Sum => 0.0,
            Self::Product => 1.0,
        }
    }

    /// For integers, which saturate at every step, and logicals.
    fn saturating<T: Number + Into<i128>>(self, a: T, b: T) -> T {
        T::from_integer(match self {
            Self::Sum => a.into() + b.into(),
            Self::Product => a.into().saturating_mul(b.into()),
        })
    }

    fn total(self, lanes: &Lanes, accumulator: Option<ElementType>) -> Result<Value> {
        with_float_type!(accumulator,
            T => match self {
                Self::Sum => lanes.fold(T::from_f64(0.0), <T as Add>::add),
                Self::Product => lanes.fold(T::from_f64(1.0), <T as Mul>::mul),
            },
            _ => with_integer_type!(accumulator,
                T => lanes.fold(T::from_f64(self.identity()), |a, b| self.saturating(a, b)),
                _ => lanes.fold(self.identity() != 0.0, |a, b| self.saturating(a, b))))
    }

    fn running(
        self,
        array: &Value,
        axis: usize,
        accumulator: Option<ElementType>,
    ) -> Result<Value> {
        if array.is_sparse() {
            let running = &mut |lane: &Value| self.running(lane, 0, accumulator);
            return sparse::map_lanes(array, axis, sparse::Zeros::InPlace, running);
        }
        let lanes = Lanes::new(array, axis);
        Ok(with_float_type!(accumulator,
            T => match self {
                Self::Sum => lanes.scan(|x: T| x, |a, b, _| a + b)?.into(),
                Self::Product => lanes.scan(|x: T| x, |a, b, _| a * b)?.into(),
            },
            _ => with_integer_type!(accumulator,
                T => lanes.scan(|x: T| x, |a, b, _| self.saturating(a, b))?.into(),
                _ => lanes.scan(|x: bool| x, |a, b, _| self.saturating(a, b))?.into())))
    }

    fn accumulate(self, args: Args, accepted: &[&str]) -> Result<Value> {
        let options = Options::read(args, accepted)?;
        let array = numeric_or_logical(args, 0)?;
        let axis = options.axis.unwrap_or_else(|| array.dims().first_non_singleton());
        self.running(array, axis, options.accumulator)
    }
}

/// s = sum (x)
/// s = sum (x, dim)
/// s = sum (..., option)
///
/// Add the elements along dimension `dim`, by default the first whose extent is not 1. The sum is
/// single for single `x` and otherwise double. The option "native" keeps the class of `x`,
/// "double" makes it double, and "extra" also compensates for rounding.
#[builtin(inputs = 1.., outputs = 1)]
fn sum(args: Args) -> Result<Value> {
    if let [Value::DoubleArray(reals)] = args.values
        && reals.dims().is_vector()
    {
        return Ok(reals.iter().fold(0.0, |sum, real| sum + real).into());
    }
    let options = Options::read(args, &["native", "double", "extra"])?;
    let lanes = Lanes::with_identity(&args[0], options.axis);
    match (args[0].class(), options.accumulator) {
        (Class::Logical, Some(ElementType::Double)) if lanes.are_contiguous() => {
            lanes.map_slices(|lane: &[bool]| count_nonzero(lane) as f64)
        }
        (Class::Logical, Some(ElementType::Double)) => {
            lanes.fold(0.0, |count, x: bool| count + x.to_f64())
        }
        (_, Some(ElementType::Double)) if options.compensated => compensated_sum::<f64>(&lanes),
        (_, Some(ElementType::Complex)) if options.compensated => {
            compensated_sum::<Complex64>(&lanes)
        }
        (_, accumulator) => Operation::Sum.total(&lanes, accumulator),
    }
}

/// What `sum` gives with no options.
pub fn sum_along(array: &Value, axis: usize) -> Result<Value> {
    Operation::Sum.total(&Lanes::new(array, axis), float_type([array]))
}

/// Knuth's two-sum finds the exact error of each addition, and the errors are added at the end.
fn compensated_sum<T: Number + Add<Output = T> + Sub<Output = T>>(lanes: &Lanes) -> Result<Value> {
    let states = lanes.fold_indexed((T::default(), T::default()), |(sum, errors), x: T, _| {
        let next = sum + x;
        let added = next - sum;
        (next, errors + ((sum - (next - added)) + (x - added)))
    })?;
    let sums = states.map(|&(sum, errors)| if errors.has_nan() { sum } else { sum + errors })?;
    sparse::like(lanes.array, sums.into())
}

/// p = prod (x)
/// p = prod (x, dim)
/// p = prod (..., option)
///
/// Multiply the elements along dimension `dim`. The default dimension and the options "native" and
/// "double" are those of `sum`.
#[builtin(inputs = 1.., outputs = 1)]
fn prod(args: Args) -> Result<Value> {
    let options = Options::read(args, &["native", "double"])?;
    Operation::Product.total(&Lanes::with_identity(&args[0], options.axis), options.accumulator)
}

/// s = sumsq (x)
/// s = sumsq (x, dim)
///
/// Add the squared magnitudes of the elements along dimension `dim`.
#[builtin(inputs = 1..=2, outputs = 1)]
fn sumsq(args: Args) -> Result<Value> {
    let options = Options::read(args, &[])?;
    let lanes = Lanes::with_identity(numeric_or_logical(args, 0)?, options.axis);
    match options.accumulator {
        Some(ElementType::Complex) => lanes.fold(0.0, |sum, z: Complex64| sum + z.norm_sqr()),
        Some(ElementType::SingleComplex) => lanes.fold(0.0, |sum, z: Complex32| sum + z.norm_sqr()),
        Some(ElementType::Single) => lanes.fold(0.0, |sum, x: f32| sum + x * x),
        _ => lanes.fold(0.0, |sum, x: f64| sum + x * x),
    }
}

/// s = cumsum (x)
/// s = cumsum (x, dim)
/// s = cumsum (..., option)
///
/// Give the running sum along dimension `dim`. The default dimension and the options "native" and
/// "double" are those of `sum`.
#[builtin(inputs = 1.., outputs = 1)]
fn cumsum(args: Args) -> Result<Value> {
    Operation::Sum.accumulate(args, &["native", "double"])
}

/// p = cumprod (x)
/// p = cumprod (x, dim)
///
/// Give the running product along dimension `dim`.
#[builtin(inputs = 1..=2, outputs = 1)]
fn cumprod(args: Args) -> Result<Value> {
    Operation::Product.accumulate(args, &[])
}
