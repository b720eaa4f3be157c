//! Concatenation, where any part is sparse.

use super::{Csc, Entry};
use crate::{Dims, Result, Value, bail};

/// `dims` is the size of the result.
pub(crate) fn join<T: Entry>(axis: usize, parts: &[Value], dims: &Dims) -> Result<Value> {
    if axis > 1 || dims.rank() > 2 {
        bail!("cat: invalid dimension for sparse concatenation");
    }
    let fits = |part: &&Value| part.dims().extent(1 - axis) == dims[1 - axis];
    let parts = parts.iter().filter(fits).map(Value::to_csc::<T>).collect::<Result<Vec<_>>>()?;
    let entries = parts.iter().map(|part| part.values.len()).sum();
    let mut joined = Csc::<T>::with_room(dims.rows(), dims.columns(), entries)?;
    if axis == 0 {
        for column in 0..dims.columns() {
            let mut top = 0;
            for part in &parts {
                part.column(column).for_each(|(row, value)| joined.push(top + row, value));
                top += part.rows;
            }
            joined.end_column();
        }
    } else {
        for part in &parts {
            let before = joined.values.len();
            joined.starts.extend(part.starts[1..].iter().map(|start| before + start));
            joined.row_indices.extend_from_slice(&part.row_indices);
            joined.values.extend_from_slice(&part.values);
        }
        joined.end_columns_until(dims.columns());
    }
    Ok(joined.into())
}
