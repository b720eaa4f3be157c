//! Leaving out the points of a long line that cannot be seen.

use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, builtin};

/// kept = __thinned_line__ (x, y, step)
///
/// The indices of the points that give a line its look. Of each run of points that stays within
/// `step` of its start along x, those are the ends and the extremes of y.
#[builtin(inputs = 3..=3, outputs = 1)]
fn __thinned_line__(args: Args) -> Result<Value> {
    let (x, y, step) = (args.array::<f64>(0)?, args.array::<f64>(1)?, args.real(2)?);
    let (x, y) = (&x[..], &y[..]);
    let count = x.len().min(y.len());
    let mut kept = Vec::new();
    let mut first = 0;
    while first < count {
        let (mut lowest, mut highest, mut last) = (first, first, first);
        let continues = |next: usize| {
            (x[next] - x[first]).abs() <= step && y[next].is_finite() && y[first].is_finite()
        };
        while last + 1 < count && continues(last + 1) {
            last += 1;
            lowest = if y[last] < y[lowest] { last } else { lowest };
            highest = if y[last] > y[highest] { last } else { highest };
        }
        for index in [first, lowest.min(highest), lowest.max(highest), last] {
            let number = (index + 1) as f64;
            if kept.last() != Some(&number) {
                kept.push(number);
            }
        }
        first = last + 1;
    }
    Ok(Array::column(kept).into())
}
