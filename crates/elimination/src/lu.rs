//! LU factorisation, a column at a time, by the method of Gilbert and Peierls with the symmetric
//! pruning of Eisenstat and Liu.

use ottava_numeric::Double;

use crate::structure::{has_full_diagonal, symmetry};
use crate::{Columns, Compressed, NONE, Pattern, inverse_order, ordering};

/// `(a ./ scales)(rows, columns) = l * u`, with ones on the diagonal of `l`.
pub struct Lu<T> {
    /// The rows of the factors are in no order, but the diagonal entry comes first in `l` and last
    /// in `u`, even if it is zero.
    pub l: Compressed<T>,
    pub u: Compressed<T>,
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
    /// One for each row of `a`.
    pub scales: Vec<f64>,
}

/// How to trade stability for sparsity.
#[derive(Clone, Copy)]
pub struct Strategy {
    pub reorder: bool,
    pub scale: bool,
    /// How small a diagonal pivot may be, beside the largest in its column: in general, and in a
    /// matrix whose pattern is nearly symmetric.
    pub thresholds: [f64; 2],
}

impl Default for Strategy {
    fn default() -> Self {
        Self { reorder: true, scale: true, thresholds: [0.1, 0.001] }
    }
}

pub(crate) fn is_nearly_symmetric(a: Pattern) -> bool {
    a.rows == a.columns() && has_full_diagonal(a) && symmetry(a) >= 0.5
}

pub(crate) fn row_scales<T: Double>(a: Columns<T>) -> Vec<f64> {
    let mut scales = vec![0.0; a.rows];
    a.row_indices.iter().zip(a.values).for_each(|(&i, x)| scales[i] += x.modulus());
    scales.iter_mut().filter(|scale| !scale.is_normal()).for_each(|scale| *scale = 1.0);
    scales
}

impl<T: Double> Lu<T> {
    #[inline(never)]
    pub fn new(a: Columns<T>, strategy: Strategy) -> Self {
        let pattern = a.pattern();
        let is_symmetric = strategy.reorder && is_nearly_symmetric(pattern);
        let columns = match (strategy.reorder, is_symmetric) {
            (false, _) => (0..a.columns()).collect(),
            (true, true) => ordering::symmetric(pattern),
            (true, false) => ordering::columns(pattern),
        };
        let scales = if strategy.scale { row_scales(a) } else { vec![1.0; a.rows] };

        let mut elimination = Elimination::new(a.rows, a.columns());
        for &j in &columns {
            a.column(j).for_each(|(i, x)| elimination.column[i] = x.over(scales[i]));
            elimination.search(a.rows_of(j));
            elimination.advance(j, strategy.thresholds[usize::from(is_symmetric)]);
        }
        let Elimination { mut l, u, mut rows, steps, .. } = elimination;
        rows.extend((0..a.rows).filter(|&i| steps[i] == NONE));
        let places = inverse_order(&rows);
        l.row_indices.iter_mut().for_each(|i| *i = places[*i]);
        Self { l, u, rows, columns, scales }
    }

    pub fn pivots(&self) -> Vec<T> {
        (0..self.u.rows).map(|k| self.u.values[self.u.starts[k + 1] - 1]).collect()
    }

    /// Overwrite `b` with the solution, for a square matrix.
    pub fn solve(&self, b: &mut [T]) {
        let mut x: Vec<T> = self.rows.iter().map(|&i| b[i].over(self.scales[i])).collect();
        self.l.view().solve_triangle(false, &mut x);
        self.u.view().solve_triangle(true, &mut x);
        self.columns.iter().zip(x).for_each(|(&j, value)| b[j] = value);
    }
}

/// A factorisation under way. Until it ends, the rows of `l` have their numbers in the matrix.
struct Elimination<T> {
    l: Compressed<T>,
    u: Compressed<T>,
    /// The pivot row of each step, and the step of each row.
    rows: Vec<usize>,
    steps: Vec<usize>,
    /// No row before this one is still free to be a pivot.
    first_free: usize,
    /// For each column of `l`, the end of the entries that a search must follow, once pruned.
    pruned_ends: Vec<usize>,
    /// The current column, written out.
    column: Vec<T>,
    /// The rows that it will have entries in, each after all that it affects.
    reached: Vec<usize>,
    marks: Vec<usize>,
}

impl<T: Double> Elimination<T> {
    fn new(rows: usize, columns: usize) -> Self {
        Self {
            l: Compressed::new(rows),
            u: Compressed::new(rows.min(columns)),
            rows: Vec::new(),
            steps: vec![NONE; rows],
            first_free: 0,
            pruned_ends: vec![NONE; rows.min(columns)],
            column: vec![T::ZERO; rows],
            reached: Vec::new(),
            marks: vec![NONE; rows],
        }
    }

    fn search(&mut self, starts: &[usize]) {
        let stamp = self.u.starts.len();
        let mut path = vec![(NONE, starts.iter())];
        self.reached.clear();
        while let Some((row, untried)) = path.last_mut() {
            let Some(&next) = untried.find(|&&next| self.marks[next] != stamp) else {
                self.reached.push(*row);
                path.pop();
                continue;
            };
            self.marks[next] = stamp;
            match self.steps[next] {
                NONE => self.reached.push(next),
                step => {
                    let end = self.pruned_ends[step].min(self.l.starts[step + 1]);
                    path.push((next, self.l.row_indices[self.l.starts[step] + 1..end].iter()));
                }
            }
        }
        self.reached.pop();
    }

    /// Eliminate in the current column, and pivot on the row `diagonal` if it is large enough.
    fn advance(&mut self, diagonal: usize, threshold: f64) {
        let (column, mut largest) = (&mut self.column[..], (NONE, -1.0));
        for &row in self.reached.iter().rev().filter(|&&row| self.steps[row] != NONE) {
            let (step, entry) = (self.steps[row], std::mem::replace(&mut column[row], T::ZERO));
            self.u.push(step, entry);
            let below = self.l.starts[step] + 1..self.l.starts[step + 1];
            for (&i, &x) in self.l.row_indices[below.clone()].iter().zip(&self.l.values[below]) {
                column[i] -= x * entry;
            }
        }
        self.reached.retain(|&row| self.steps[row] == NONE);
        for &row in &self.reached {
            if column[row].size() > largest.1 || column[row].has_nan() {
                largest = (row, column[row].size());
            }
        }
        if self.rows.len() < self.u.rows {
            let suits = |x: &T| *x != T::ZERO && x.size() >= threshold * largest.1;
            while self.steps[self.first_free] != NONE {
                self.first_free += 1;
            }
            let fallback = if largest.0 == NONE { self.first_free } else { largest.0 };
            let row = if column.get(diagonal).is_some_and(suits) { diagonal } else { fallback };
            self.pivot_on(row);
        }
        self.u.end_column();
    }

    fn pivot_on(&mut self, row: usize) {
        let (step, pivot) = (self.rows.len(), std::mem::replace(&mut self.column[row], T::ZERO));
        self.steps[row] = step;
        self.rows.push(row);
        self.l.push(row, T::ONE);
        for &i in self.reached.iter().filter(|&&i| i != row) {
            let entry = std::mem::replace(&mut self.column[i], T::ZERO);
            self.l.push(i, if entry == T::ZERO { entry } else { entry.divide(pivot) });
        }
        self.l.end_column();
        for position in self.u.starts[step]..self.u.values.len() {
            self.prune(self.u.row_indices[position], row);
        }
        self.u.push(step, pivot);
    }

    /// If column `step` of `l` has the new pivot `row`, then its free rows can be reached through
    /// that row's column. Move them to the end, out of the way of later searches.
    fn prune(&mut self, step: usize, row: usize) {
        let below = self.l.starts[step] + 1..self.l.starts[step + 1];
        if self.pruned_ends[step] != NONE || !self.l.row_indices[below.clone()].contains(&row) {
            return;
        }
        let mut end = below.start;
        for position in below {
            if self.steps[self.l.row_indices[position]] != NONE {
                self.l.row_indices.swap(position, end);
                self.l.values.swap(position, end);
                end += 1;
            }
        }
        self.pruned_ends[step] = end;
    }
}
