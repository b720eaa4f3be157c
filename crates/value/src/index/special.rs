//! The subscripts under which a diagonal or permutation matrix keeps its structure.

use super::{Selection, element, gather};
use crate::{Diagonal, Dims, Permutation, Result, Shared, Value};

pub(super) fn select(base: &Value, selections: &[Selection]) -> Option<Result<Value>> {
    let [rows, columns] = selections else { return None };
    match base {
        Value::Diagonal(matrix) => {
            let identity = || Permutation { rows: (0..matrix.rows).collect() };
            let permuted = is_identity(matrix).then(|| permute(&identity(), rows, columns));
            permuted.flatten().map(Ok).or_else(|| corner(matrix, rows, columns))
        }
        Value::Permutation(_) if rows.is_colon() && columns.is_colon() => Some(Ok(base.clone())),
        Value::Permutation(matrix) => permute(matrix, rows, columns).map(Ok),
        _ => None,
    }
}

pub(super) fn diagonal_element(matrix: &Diagonal, position: usize) -> Result<Value> {
    let (row, column) = (position % matrix.rows, position / matrix.rows);
    if row == column {
        element(&matrix.entries, row)
    } else {
        Value::Double(0.0).to_class(matrix.entries.class())
    }
}

fn is_identity(matrix: &Diagonal) -> bool {
    let all_ones = |entries: &[f64]| entries.iter().all(|&entry| entry == 1.0);
    matrix.rows == matrix.columns && matrix.entries.elements().is_some_and(all_ones)
}

fn permute(matrix: &Permutation, rows: &Selection, columns: &Selection) -> Option<Value> {
    let order = matrix.order();
    let shuffle = match (rows.is_colon(), columns.is_colon()) {
        (true, false) => columns,
        (false, true) => rows,
        _ => return None,
    };
    if shuffle.count() != order || order < 2 {
        return None;
    }
    let mut inverse = vec![usize::MAX; order];
    shuffle.iter().enumerate().for_each(|(to, from)| inverse[from] = to);
    if inverse.contains(&usize::MAX) {
        return None;
    }
    let rows = if rows.is_colon() {
        columns.iter().map(|column| matrix.rows[column]).collect()
    } else {
        matrix.rows.iter().map(|&row| inverse[row]).collect()
    };
    Some(Value::Permutation(Shared::new(Permutation { rows })))
}

/// The top left corner of a diagonal matrix is diagonal.
fn corner(matrix: &Diagonal, rows: &Selection, columns: &Selection) -> Option<Result<Value>> {
    let leading = |selection: &Selection| {
        Some(selection.count()).filter(|&count| count > 1 && selection.is_whole(count))
    };
    let (rows, columns) = (leading(rows)?, leading(columns)?);
    let count = rows.min(columns);
    let entries = gather(&matrix.entries, (0..count).collect(), Dims::column(count));
    Some(entries.map(|entries| Value::Diagonal(Shared::new(Diagonal { rows, columns, entries }))))
}
