//! Ranges, which stay lazy until something needs their elements.

use num_traits::Float;

use crate::{
    Array, Char, Class, Dims, ElementType, Number, Quote, Result, Shared, Value, bail, index,
    with_integer_type,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub start: f64,
    pub step: f64,
    /// Kept apart, because rounding must not carry the last element past the limit.
    pub last: f64,
    pub count: usize,
    /// As it was written, which decides the width of the columns when the range is shown.
    pub limit: f64,
}

impl Range {
    /// `start:step:limit`. An endless range has `usize::MAX` elements, which only `for` accepts.
    pub fn new(start: f64, step: f64, limit: f64) -> Self {
        if [start, step, limit].iter().any(|bound| bound.is_nan()) {
            return Self { start: f64::NAN, step, last: f64::NAN, count: 1, limit };
        }
        let (count, last) =
            count_by_ones(start, step, limit).unwrap_or_else(|| count_and_last(start, step, limit));
        Self { start: if count == 1 { last } else { start }, step, last, count, limit }
    }

    #[inline]
    pub fn element(&self, index: usize) -> f64 {
        match index {
            0 => self.start,
            _ if index + 1 == self.count => self.last,
            _ => self.start + index as f64 * self.step,
        }
    }

    pub fn to_array(&self) -> Result<Array<f64>> {
        let (start, step) = (self.start, self.step);
        let steps = (0..self.count).map(|index| start + index as i64 as f64 * step);
        let mut array = Array::collect(Dims::row(self.count), steps)?;
        if let [first, .., last] = array.make_mut()? {
            (*first, *last) = (self.start, self.last);
        } else {
            array.make_mut()?.fill(self.start);
        }
        Ok(array)
    }
}

impl From<Range> for Value {
    fn from(range: Range) -> Self {
        match range.count {
            0 => Array::<f64>::row(Vec::new()).into(),
            1 => Self::Double(range.start),
            _ => Self::Range(Shared::new(range)),
        }
    }
}

/// As `count_and_last`, with no division, for the commonest ranges.
#[inline]
fn count_by_ones(start: f64, step: f64, limit: f64) -> Option<(usize, f64)> {
    let is_whole = |real: f64| f64::from(real as i32) == real && real != 0.0;
    let steps = (limit - start) * step;
    (step.abs() == 1.0 && is_whole(start) && is_whole(limit) && steps >= 0.0)
        .then(|| (steps as i64 as usize + 1, limit))
}

/// The number of elements and the last one. A limit that rounding just misses is reached.
fn count_and_last<T: Float + Number>(start: T, step: T, limit: T) -> (usize, T) {
    let passes = |element: T| if step > T::zero() { element > limit } else { element < limit };
    if step == T::zero() || passes(start) {
        return (0, start);
    }
    let steps = (limit - start) / step;
    if steps.is_nan() {
        return (1, steps);
    }
    if step.is_infinite() || passes(start + step) {
        return (1, start);
    }
    let tolerance = T::epsilon() * T::from_f64(3.0);
    let places = steps + T::one();
    let mut whole = (places + (places * tolerance).min(T::from_f64(0.5))).floor();
    let element = |count: T| start + (count - T::one()) * step;
    let is_near = |element: T| (element - limit).abs() < element.abs().max(limit.abs()) * tolerance;
    if !is_near(element(whole)) && is_near(element(whole + T::one())) {
        whole = whole + T::one();
    }
    let mut last = element(whole);
    if passes(last) || last == limit {
        let all_whole = start.fract() == T::zero() && step.fract() == T::zero();
        last = if all_whole { limit.round() } else { limit };
    }
    (Number::to_f64(whole) as usize, last)
}

/// The colon operator, for operands of any class.
pub fn colon(start: &Value, step: Option<&Value>, limit: &Value) -> Result<Value> {
    if let Some(range) = of_doubles(start, step, limit) {
        return Ok(range);
    }
    let operands = [start, step.unwrap_or(&Value::Double(1.0)), limit];
    let class = class_of(operands)?;
    if operands.iter().any(|operand| operand.is_empty()) {
        let dims = if class == Class::Char { Dims::EMPTY } else { Dims::row(0) };
        return Value::from(Array::<f64>::padded(dims)?).to_class(class);
    }
    let [start, step, limit] = operands.map(|operand| index::element(operand, 0)?.to_dense());
    let (start, step, limit) = (start?, step?, limit?);
    if class.is_integer() {
        return integers(class, &start, &step, &limit);
    }
    let real = |operand: &Value| operand.to_elements::<f64>().map(|elements| elements[0]);
    let bounds = [real(&start)?, real(&step)?, real(&limit)?];
    let range = storable(bounds[0], bounds[1], bounds[2])?;
    match class {
        Class::Single if !range.start.is_nan() => singles(bounds.map(|bound| bound as f32)),
        Class::Single => Ok(f32::NAN.into()),
        Class::Char => {
            let double_quoted = operands.iter().any(|operand| operand.quote() == Quote::Double);
            let quote = if double_quoted { Quote::Double } else { Quote::Single };
            Ok(Value::from(range).to_array::<Char>()?.with_quote(quote)?.into())
        }
        _ => Ok(range.into()),
    }
}

/// What [`colon`] gives, if the operands are doubles and it does not fail.
#[inline]
pub fn of_doubles(start: &Value, step: Option<&Value>, limit: &Value) -> Option<Value> {
    match (start, step.unwrap_or(&Value::Double(1.0)), limit) {
        (&Value::Double(start), &Value::Double(step), &Value::Double(limit)) => {
            storable(start, step, limit).ok().map(Into::into)
        }
        _ => None,
    }
}

fn storable(start: f64, step: f64, limit: f64) -> Result<Range> {
    let range = Range::new(start, step, limit);
    if range.count <= isize::MAX as usize {
        Ok(range)
    } else if start.is_finite() && limit.is_finite() {
        bail!("invalid range: it has too many elements")
    } else {
        bail!("range with infinite number of elements cannot be stored")
    }
}

/// Doubles go with any one other class.
fn class_of(operands: [&Value; 3]) -> Result<Class> {
    let mut class = Class::Double;
    for other in operands.map(Value::class) {
        if !other.is_numeric() && other != Class::Char {
            bail!("invalid types found in range expression: {}", other.name());
        }
        if class == Class::Double {
            class = other;
        } else if other != class && other != Class::Double {
            bail!("incompatible types found in range expression");
        }
    }
    Ok(class)
}

fn singles([start, step, limit]: [f32; 3]) -> Result<Value> {
    let (count, last) = count_and_last(start, step, limit);
    let element = |index: usize| match index {
        _ if index + 1 == count => last,
        0 => start,
        _ => start + index as f32 * step,
    };
    Ok(Array::collect(Dims::row(count), (0..count).map(element))?.into())
}

fn integers(class: Class, start: &Value, step: &Value, limit: &Value) -> Result<Value> {
    let whole = |operand: &Value| match *operand {
        Value::Double(real) => (real.round() == real).then_some(real as i128),
        _ => with_integer_type!(operand.element_type(),
            T => operand.elements::<T>()?[0].to_integer(),
            _ => None),
    };
    let (least, greatest) = class.integer_limits().unwrap_or_default();
    let bound = |operand: &Value, side: &str| match whole(operand) {
        Some(bound) if (least..=greatest).contains(&bound) => Ok(bound),
        _ => bail!(
            "colon operator {side} bound invalid (not an integer or out of range for given \
             integer type)"
        ),
    };
    let (start, limit) = (bound(start, "lower")?, bound(limit, "upper")?);
    let Some(step) = whole(step) else {
        bail!("colon operator increment invalid (not an integer)")
    };
    let advances = step != 0 && (limit == start || (limit > start) == (step > 0));
    let count = if advances { (limit - start) / step + 1 } else { 0 };
    let dims = Dims::row(usize::try_from(count).unwrap_or(usize::MAX));
    let elements = (0..dims.numel()).map(|index| start + index as i128 * step);
    with_integer_type!(ElementType::of(class, false),
        T => Ok(Array::collect(dims, elements.map(T::from_integer))?.into()),
        _ => unreachable!("the class is an integer's"))
}
