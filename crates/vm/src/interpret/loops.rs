//! The state of `for` loops.

use ottava_value::{
    Array, Context, Dims, Range, Result, Shared, Subscript, Value, bail, path, range,
};

use crate::Vm;
use crate::bytecode::{Register, for_state};
use crate::feedback::{LARGEST_EXACT_INTEGER, exact_integer};
use crate::native::Activation;
use crate::registers::Window;

/// The first value, the last, the step and the source: see [`for_state`].
pub(super) struct LoopState([Value; for_state::SIZE as usize]);

impl LoopState {
    fn new(first: f64, last: f64, step: f64, source: Value) -> Self {
        Self([Value::Double(first), Value::Double(last), Value::Double(step), source])
    }

    fn over_columns(count: usize, source: Value) -> Self {
        Self::new(1.0, count.min(LARGEST_EXACT_INTEGER as usize) as f64, 1.0, source)
    }

    fn over_range(range: Range) -> Self {
        let Range { start, last, step, count, .. } = range;
        let is_exact = [start, last, step].into_iter().all(|real| exact_integer(real).is_some());
        match count {
            2.. if is_exact && last == start + (count - 1) as f64 * step => {
                Self::new(start, last, step, Value::Undefined)
            }
            1 if exact_integer(start).is_some() => {
                let step = if exact_integer(step).is_some() { step } else { 1.0 };
                Self::new(start, start, step, Value::Undefined)
            }
            2.. => Self::over_columns(count, Value::Range(Shared::new(range))),
            _ => Self::over_columns(count, range.into()),
        }
    }

    pub fn over(values: Value) -> Result<Self> {
        if matches!(values, Value::Function(_) | Value::List(_)) {
            bail!("invalid type in for loop expression: a {} has no columns", values.class_name());
        }
        Ok(Self::over_columns(values.dims().subscript_extent(1, 2), values))
    }

    pub fn over_fields(record: &Value) -> Result<Self> {
        let Value::Struct(records) = record else {
            bail!("in statement 'for [X, Y] = VAL', VAL must be a structure");
        };
        let mut pairs = Vec::new();
        for (position, name) in records.layout().names().iter().enumerate() {
            let values = records.field_values(position).cloned();
            let cell = Array::collect(records.dims().clone(), values)?;
            pairs.extend([
                if cell.len() == 1 { cell[0].clone() } else { cell.into() },
                Value::text(&**name),
            ]);
        }
        Self::over(Array::new(Dims::matrix(2, records.layout().width()), pairs).into())
    }

    pub fn source(&self) -> &Value {
        &self.0[for_state::SOURCE as usize]
    }

    pub fn is_empty(&self) -> bool {
        self.source().is_defined() && self.0[for_state::LAST as usize].as_real() == Some(0.0)
    }
}

impl Vm {
    pub(super) fn loop_over_range(
        &mut self,
        start: &Value,
        step: Option<&Value>,
        limit: &Value,
    ) -> Result<LoopState> {
        match (start, step.unwrap_or(&Value::Double(1.0)), limit) {
            (&Value::Double(start), &Value::Double(step), &Value::Double(limit)) => {
                let range = Range::new(start, step, limit);
                if range.count == usize::MAX || range.count > 0 && start.is_infinite() {
                    self.warn("Octave:infinite-loop", "FOR loop limit is infinite")?;
                }
                Ok(LoopState::over_range(range))
            }
            _ => LoopState::over(range::colon(start, step, limit)?),
        }
    }

    pub(super) fn start_loop(
        &mut self,
        window: Window,
        state: Register,
        LoopState(values): LoopState,
    ) {
        for (register, value) in (state..).zip(values) {
            self.stack.get_mut(window, register).set(value);
        }
    }

    #[inline(always)]
    fn loop_number(&self, window: Window, register: Register) -> f64 {
        let &Value::Double(real) = self.stack.get(window, register) else {
            unreachable!("a loop's counters are doubles")
        };
        real
    }

    /// Returns whether there is another pass.
    #[inline(always)]
    pub(super) fn advance_loop(&mut self, window: Window, state: Register) -> bool {
        let current = self.loop_number(window, state + for_state::CURRENT);
        if current == self.loop_number(window, state + for_state::LAST) {
            return false;
        }
        let next = current + self.loop_number(window, state + for_state::STEP);
        self.stack.get_mut(window, state + for_state::CURRENT).set(Value::Double(next));
        true
    }

    pub(super) fn loop_value(&mut self, here: Activation, state: Register) -> Result<Value> {
        let current = self.loop_number(here.window, state + for_state::CURRENT);
        match self.stack.get(here.window, state + for_state::SOURCE) {
            Value::Undefined => Ok(Value::Double(current)),
            Value::Range(range) => Ok(Value::Double(range.element(current as usize - 1))),
            Value::DoubleArray(row) if row.rows() == 1 => {
                Ok(Value::Double(row[current as usize - 1]))
            }
            single if single.is_scalar() => Ok(single.clone()),
            source => {
                let (source, column) = (source.clone(), [Value::text(":"), Value::Double(current)]);
                path::read(self, &source, &[Subscript::Paren(&column)], 1)
            }
        }
    }
}
