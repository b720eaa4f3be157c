//! Compressed columns, borrowed and owned.

use std::ops::Range;

use ottava_numeric::{Matrix, Scalar};

/// A borrowed matrix. Within a column the rows ascend, except where a function says otherwise.
#[derive(Clone, Copy)]
pub struct Columns<'a, T> {
    pub rows: usize,
    /// Where each column starts in the other two slices, and where the last one ends.
    pub starts: &'a [usize],
    pub row_indices: &'a [usize],
    pub values: &'a [T],
}

/// Where a matrix has entries.
pub type Pattern<'a> = Columns<'a, ()>;

/// The owned form of [`Columns`], which is built a column at a time.
#[derive(Clone, Debug)]
pub struct Compressed<T> {
    pub rows: usize,
    pub starts: Vec<usize>,
    pub row_indices: Vec<usize>,
    pub values: Vec<T>,
}

impl<T: Copy> Compressed<T> {
    /// A matrix with no columns yet.
    pub fn new(rows: usize) -> Self {
        Self { rows, starts: vec![0], row_indices: Vec::new(), values: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, row: usize, value: T) {
        self.row_indices.push(row);
        self.values.push(value);
    }

    #[inline]
    pub fn end_column(&mut self) {
        self.starts.push(self.values.len());
    }

    #[inline]
    pub fn view(&self) -> Columns<'_, T> {
        let Self { rows, starts, row_indices, values } = self;
        Columns { rows: *rows, starts, row_indices, values }
    }

    /// Drop the entries whose values fail `keep`.
    pub fn retain(&mut self, keep: fn(&T) -> bool) {
        let (mut kept, mut start) = (0, 0);
        for end in &mut self.starts[1..] {
            for position in start..*end {
                self.row_indices[kept] = self.row_indices[position];
                self.values[kept] = self.values[position];
                kept += usize::from(keep(&self.values[kept]));
            }
            start = std::mem::replace(end, kept);
        }
        self.row_indices.truncate(kept);
        self.values.truncate(kept);
    }

    /// Move each row `i` to `places[i]`. The rows need not ascend beforehand.
    pub fn renumbered(mut self, places: &[usize]) -> Self {
        self.row_indices.iter_mut().for_each(|row| *row = places[*row]);
        self.sorted()
    }

    /// Put the rows of each column in ascending order.
    pub fn sorted(&self) -> Self {
        self.view().transposed().view().transposed()
    }
}

impl<T: Scalar> Compressed<T> {
    /// Append the nonzero entries of some full columns.
    pub fn extend(&mut self, columns: &Matrix<T>) {
        for j in 0..columns.columns() {
            let entries = columns.column(j).iter().enumerate().filter(|(_, x)| **x != T::ZERO);
            entries.for_each(|(i, &x)| self.push(i, x));
            self.end_column();
        }
    }
}

impl<'a, T: Copy> Columns<'a, T> {
    #[inline]
    pub fn columns(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn rows_of(&self, j: usize) -> &'a [usize] {
        &self.row_indices[self.starts[j]..self.starts[j + 1]]
    }

    #[inline]
    pub fn values_of(&self, j: usize) -> &'a [T] {
        &self.values[self.starts[j]..self.starts[j + 1]]
    }

    #[inline]
    pub fn column(&self, j: usize) -> impl DoubleEndedIterator<Item = (usize, T)> + use<'a, T> {
        self.rows_of(j).iter().copied().zip(self.values_of(j).iter().copied())
    }

    pub fn get(&self, i: usize, j: usize) -> Option<T> {
        self.rows_of(j).binary_search(&i).ok().map(|k| self.values_of(j)[k])
    }

    pub fn pattern(&self) -> Pattern<'a> {
        let values = &[(); usize::MAX][..self.values.len()];
        Columns { rows: self.rows, starts: self.starts, row_indices: self.row_indices, values }
    }

    /// Its rows ascend even if those of `self` do not.
    pub fn transposed(&self) -> Compressed<T> {
        let mut starts = vec![0; self.rows + 1];
        self.row_indices.iter().for_each(|&i| starts[i + 1] += 1);
        (0..self.rows).for_each(|i| starts[i + 1] += starts[i]);
        let (mut next, mut row_indices, mut values) =
            (starts.clone(), self.row_indices.to_vec(), self.values.to_vec());
        for j in 0..self.columns() {
            for (i, value) in self.column(j) {
                (row_indices[next[i]], values[next[i]]) = (j, value);
                next[i] += 1;
            }
        }
        Compressed { rows: self.columns(), starts, row_indices, values }
    }

    /// The chosen columns, with the entries whose row and old column pass `keep`.
    pub fn select(&self, order: &[usize], keep: &dyn Fn(usize, usize) -> bool) -> Compressed<T> {
        let mut selection = Compressed::new(self.rows);
        for &j in order {
            self.column(j).filter(|&(i, _)| keep(i, j)).for_each(|(i, x)| selection.push(i, x));
            selection.end_column();
        }
        selection
    }
}

impl<T: Scalar> Columns<'_, T> {
    pub fn adjoint(&self) -> Compressed<T> {
        let mut adjoint = self.transposed();
        adjoint.values.iter_mut().for_each(|x| *x = x.conj());
        adjoint
    }

    pub fn diagonal(&self) -> Vec<T> {
        (0..self.rows.min(self.columns())).map(|k| self.get(k, k).unwrap_or(T::ZERO)).collect()
    }

    pub fn to_dense(&self, columns: Range<usize>) -> Matrix<T> {
        let mut dense = Matrix::zeros(self.rows, columns.len());
        for (place, j) in columns.enumerate() {
            self.column(j).for_each(|(i, x)| dense[(i, place)] = x);
        }
        dense
    }

    /// `y -= self * x`.
    pub fn subtract_product(&self, x: &[T], y: &mut [T]) {
        for (j, &x) in x.iter().enumerate() {
            self.column(j).for_each(|(i, entry)| y[i] -= entry * x);
        }
    }

    /// Overwrite `x` with the solution of a triangular system with nothing missing on its diagonal,
    /// which is the last entry of each column if `upper` and otherwise the first.
    pub fn solve_triangle(&self, upper: bool, x: &mut [T]) {
        for step in 0..x.len() {
            let j = if upper { x.len() - 1 - step } else { step };
            if x[j] != T::ZERO {
                let mut entries = self.column(j);
                let pivot = if upper { entries.next_back() } else { entries.next() };
                let solved = x[j].divide(pivot.map_or(T::ZERO, |(_, pivot)| pivot));
                x[j] = solved;
                entries.for_each(|(i, entry)| x[i] -= entry * solved);
            }
        }
    }
}
