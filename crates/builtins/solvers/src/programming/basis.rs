//! Solves with the basis matrix, while its columns are replaced one by one.
//!
//! A simplex basis is nearly triangular, so the factorisation takes singletons first and then
//! pivots for sparsity, after Markowitz. Each replacement adds one elementary factor.

use ottava_value::sparse::Csc;

/// A pivot is at least this fraction of the largest entry in its column.
const THRESHOLD: f64 = 0.1;
const LEAST_PIVOT: f64 = 1e-11;
/// Entries this small are rounding, and would only fill the factors.
const NEGLIGIBLE: f64 = 1e-14;
const MOST_REPLACEMENTS: usize = 100;
const NOWHERE: usize = usize::MAX;

type Entries = Vec<(usize, f64)>;

#[derive(Clone, Copy)]
struct Pivot {
    row: usize,
    /// The column's place in the basis.
    place: usize,
    value: f64,
}

/// A series of pivots, each with the other entries of its column.
#[derive(Default)]
struct Factor {
    pivots: Vec<(Pivot, std::ops::Range<usize>)>,
    entries: Entries,
}

impl Factor {
    fn push(&mut self, pivot: Pivot, others: impl IntoIterator<Item = (usize, f64)>) {
        let start = self.entries.len();
        self.entries.extend(others);
        self.pivots.push((pivot, start..self.entries.len()));
    }

    fn iter(&self) -> impl DoubleEndedIterator<Item = (Pivot, &[(usize, f64)])> {
        self.pivots.iter().map(|(pivot, span)| (*pivot, &self.entries[span.clone()]))
    }
}

#[inline]
fn subtract(vector: &mut [f64], multiple: f64, entries: &[(usize, f64)]) {
    if multiple != 0.0 {
        entries.iter().for_each(|&(at, x)| vector[at] -= multiple * x);
    }
}

#[inline]
fn product(vector: &[f64], entries: &[(usize, f64)]) -> f64 {
    entries.iter().map(|&(at, x)| vector[at] * x).sum()
}

#[inline]
fn quotient(number: f64, pivot: Pivot) -> f64 {
    if number.abs() > NEGLIGIBLE { number / pivot.value } else { 0.0 }
}

#[derive(Default)]
pub struct Basis {
    lower: Factor,
    upper: Factor,
    replacements: Factor,
}

impl Basis {
    /// Factors the `members` among the columns of `matrix`. If they are dependent, the error lists
    /// places in the basis, each with a row whose unit vector should go there.
    pub fn factor(matrix: &Csc<f64>, members: &[usize]) -> Result<Self, Vec<(usize, usize)>> {
        let (mut basis, mut active) = (Self::default(), Active::new(matrix, members));
        let (mut dependent, mut is_free) = (Vec::new(), vec![true; members.len()]);
        while let Some(choice) = active.choose() {
            match choice {
                Ok(pivot) => {
                    is_free[pivot.row] = false;
                    active.eliminate(pivot, &mut basis);
                }
                Err(place) => {
                    active.remove_column(place);
                    dependent.push(place);
                }
            }
        }
        let free_rows = (0..members.len()).filter(|&row| is_free[row]);
        if dependent.is_empty() {
            Ok(basis)
        } else {
            Err(dependent.into_iter().zip(free_rows).collect())
        }
    }

    pub fn is_fresh(&self) -> bool {
        self.replacements.pivots.is_empty()
    }

    /// Whether the replacements have come to cost more than factoring again.
    pub fn is_worn(&self) -> bool {
        let size = self.lower.entries.len() + self.upper.entries.len() + self.upper.pivots.len();
        self.replacements.pivots.len() >= MOST_REPLACEMENTS
            || self.replacements.entries.len() > 8 * size
    }

    /// `solved` is the new column, after [`Self::solve`].
    pub fn replace(&mut self, place: usize, solved: &[f64]) {
        let others = solved.iter().copied().enumerate();
        let others = others.filter(|&(at, x)| at != place && x.abs() > NEGLIGIBLE);
        self.replacements.push(Pivot { row: place, place, value: solved[place] }, others);
    }

    /// From a vector over the rows to one over the places.
    pub fn solve(&self, mut vector: Vec<f64>) -> Vec<f64> {
        for (pivot, below) in self.lower.iter() {
            let multiple = vector[pivot.row];
            subtract(&mut vector, multiple, below);
        }
        let mut solution = vec![0.0; vector.len()];
        for (pivot, above) in self.upper.iter().rev() {
            solution[pivot.place] = quotient(vector[pivot.row], pivot);
            subtract(&mut vector, solution[pivot.place], above);
        }
        for (pivot, others) in self.replacements.iter() {
            let multiple = quotient(solution[pivot.place], pivot);
            solution[pivot.place] = multiple;
            subtract(&mut solution, multiple, others);
        }
        solution
    }

    /// From a vector over the places to one over the rows.
    pub fn solve_transposed(&self, mut vector: Vec<f64>) -> Vec<f64> {
        for (pivot, others) in self.replacements.iter().rev() {
            vector[pivot.place] = quotient(vector[pivot.place] - product(&vector, others), pivot);
        }
        let mut solution = vec![0.0; vector.len()];
        for (pivot, above) in self.upper.iter() {
            solution[pivot.row] = quotient(vector[pivot.place] - product(&solution, above), pivot);
        }
        for (pivot, below) in self.lower.iter().rev() {
            solution[pivot.row] -= product(&solution, below);
        }
        solution
    }
}

/// The part of the matrix that has no pivots yet.
struct Active {
    columns: Vec<Entries>,
    /// The places that have an entry in each row. Those that are done stay listed.
    rows: Vec<Vec<usize>>,
    row_counts: Vec<usize>,
    /// The entries that each column has lost to pivot rows.
    finished: Vec<Entries>,
    is_done: Vec<bool>,
    remaining: Vec<usize>,
    lone_columns: Vec<usize>,
    lone_rows: Vec<usize>,
    /// For each row, where it stands in the column that is being changed.
    slots: Vec<usize>,
}

impl Active {
    fn new(matrix: &Csc<f64>, members: &[usize]) -> Self {
        let size = members.len();
        let columns: Vec<Entries> = members.iter().map(|&at| matrix.column(at).collect()).collect();
        let mut rows = vec![Vec::new(); size];
        for (place, column) in columns.iter().enumerate() {
            column.iter().for_each(|&(row, _)| rows[row].push(place));
        }
        Self {
            row_counts: rows.iter().map(Vec::len).collect(),
            lone_columns: (0..size).filter(|&place| columns[place].len() == 1).collect(),
            lone_rows: (0..size).filter(|&row| rows[row].len() == 1).collect(),
            finished: vec![Vec::new(); size],
            is_done: vec![false; size],
            remaining: (0..size).collect(),
            slots: vec![NOWHERE; size],
            columns,
            rows,
        }
    }

    /// The next pivot, or a column that has none.
    fn choose(&mut self) -> Option<Result<Pivot, usize>> {
        while let Some(place) = self.lone_columns.pop() {
            if !self.is_done[place] {
                return Some(self.best_in_column(place).ok_or(place));
            }
        }
        while let Some(row) = self.lone_rows.pop() {
            let place = self.rows[row].iter().find(|&&place| !self.is_done[place]);
            let pivot = place.and_then(|&place| self.best_in_column(place));
            if let Some(pivot) = pivot.filter(|pivot| self.row_counts[pivot.row] == 1) {
                return Some(Ok(pivot));
            }
        }
        self.remaining.retain(|&place| !self.is_done[place]);
        let &place = self.remaining.iter().min_by_key(|&&place| self.columns[place].len())?;
        Some(self.best_in_column(place).ok_or(place))
    }

    /// Of the entries that are large enough, the one in the shortest row.
    fn best_in_column(&self, place: usize) -> Option<Pivot> {
        let column = &self.columns[place];
        let largest = column.iter().fold(0.0, |largest, entry| entry.1.abs().max(largest));
        let least = (THRESHOLD * largest).max(LEAST_PIVOT);
        let stable = column.iter().filter(|entry| entry.1.abs() >= least);
        let &(row, value) = stable.min_by_key(|entry| self.row_counts[entry.0])?;
        Some(Pivot { row, place, value })
    }

    fn remove_column(&mut self, place: usize) -> Entries {
        self.is_done[place] = true;
        let column = std::mem::take(&mut self.columns[place]);
        for &(row, _) in &column {
            self.row_counts[row] -= 1;
            if self.row_counts[row] == 1 {
                self.lone_rows.push(row);
            }
        }
        column
    }

    fn eliminate(&mut self, pivot: Pivot, basis: &mut Basis) {
        let mut below = self.remove_column(pivot.place);
        below.retain(|entry| entry.0 != pivot.row);
        below.iter_mut().for_each(|entry| entry.1 /= pivot.value);
        for place in std::mem::take(&mut self.rows[pivot.row]) {
            let column = &mut self.columns[place];
            let Some(slot) = column.iter().position(|entry| entry.0 == pivot.row) else { continue };
            let (_, multiple) = column.swap_remove(slot);
            if multiple.abs() > NEGLIGIBLE {
                self.finished[place].push((pivot.row, multiple));
                self.subtract_from(place, multiple, &below);
            }
            if self.columns[place].len() == 1 {
                self.lone_columns.push(place);
            }
        }
        basis.upper.push(pivot, std::mem::take(&mut self.finished[pivot.place]));
        if !below.is_empty() {
            basis.lower.push(pivot, below);
        }
    }

    fn subtract_from(&mut self, place: usize, multiple: f64, below: &[(usize, f64)]) {
        if below.is_empty() {
            return;
        }
        let column = &mut self.columns[place];
        column.iter().enumerate().for_each(|(slot, entry)| self.slots[entry.0] = slot);
        for &(row, x) in below {
            if let Some(entry) = column.get_mut(self.slots[row]) {
                entry.1 -= multiple * x;
            } else {
                column.push((row, -multiple * x));
                self.rows[row].push(place);
                self.row_counts[row] += 1;
            }
        }
        column.iter().for_each(|entry| self.slots[entry.0] = NOWHERE);
    }
}
