//! Ranges, which stay lazy until something needs their elements.

use crate::{Array, Dims, Error, Result, Shared, Value};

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
        let count = (((limit - start) / step * (1.0 + f64::EPSILON)).floor() + 1.0) as usize;
        Self { start, step, last: start + (count as f64 - 1.0) * step, count, limit }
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
        Array::collect(Dims::row(self.count), (0..self.count).map(|index| self.element(index)))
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

/// The colon operator, for operands of any class.
pub fn colon(start: &Value, step: Option<&Value>, limit: &Value) -> Result<Value> {
    match (start, step.unwrap_or(&Value::Double(1.0)), limit) {
        (&Value::Double(start), &Value::Double(step), &Value::Double(limit)) => {
            Ok(Range::new(start, step, limit).into())
        }
        _ => Err(Error::unsupported("a range of this class")),
    }
}
