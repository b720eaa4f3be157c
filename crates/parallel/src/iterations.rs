//! The values that a loop's variable takes, from which stretches can be cut.

use std::ops::Range;

use ottava_value::{Result, Value, index};
use ottava_vm::feedback::exact_integer;

use crate::Refusal;

pub enum Iterations {
    Integers { start: f64, step: f64, count: usize },
    Columns(Value),
}

impl Iterations {
    /// From the three operands of a range, or from any other value alone.
    pub fn of(operands: &[Value]) -> Result<Self, Refusal> {
        match *operands {
            [Value::Double(start), Value::Double(step), Value::Double(limit)] => {
                let range = ottava_value::Range::new(start, step, limit);
                let is_exact = [start, step, start + range.count as f64 * step]
                    .into_iter()
                    .all(|real| exact_integer(real).is_some());
                is_exact.then_some(Self::Integers { start, step, count: range.count })
            }
            [ref values] if values.element_type().is_some() && values.dims().rank() == 2 => {
                Some(Self::Columns(values.clone()))
            }
            _ => None,
        }
        .ok_or_else(|| "its range is not of whole numbers of class double".into())
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Integers { count, .. } => *count,
            Self::Columns(values) => values.dims().columns(),
        }
    }

    /// Whether each picks another element of an array.
    pub fn are_distinct_subscripts(&self) -> bool {
        let Self::Columns(values) = self else { return true };
        let is_row = values.dims().rows() == 1 && values.class() == ottava_value::Class::Double;
        is_row && values.to_elements::<f64>().is_ok_and(|all| all.is_sorted_by(|a, b| a < b))
    }

    /// The start, step and limit of a range, or the columns and two values to ignore.
    pub fn bounds(&self, stretch: Range<usize>) -> Result<[Value; 3]> {
        Ok(match *self {
            Self::Integers { start, step, .. } => {
                [start + stretch.start as f64 * step, step, start + (stretch.end - 1) as f64 * step]
                    .map(Value::Double)
            }
            Self::Columns(ref values) => {
                let columns =
                    ottava_value::Range::new(stretch.start as f64 + 1.0, 1.0, stretch.end as f64);
                [index::paren(values, &[":".into(), columns.into()])?, false.into(), false.into()]
            }
        })
    }
}
