//! Compressed sparse columns: building them, and changing their shape.

use std::ops::Range;

use crate::{Array, Dims, Error, Number, Result, try_vec};

/// Within a column the rows ascend, and no stored value is zero.
#[derive(Clone, Debug)]
pub struct Csc<T> {
    pub rows: usize,
    /// Where each column starts in the other two vectors, and where the last one ends.
    pub starts: Vec<usize>,
    pub row_indices: Vec<usize>,
    pub values: Vec<T>,
}

impl<T: Number> Csc<T> {
    /// No columns yet, with room for `columns` of them and for `entries` values. Fill it with
    /// [`Self::push`] and [`Self::end_column`].
    pub fn with_room(rows: usize, columns: usize, entries: usize) -> Result<Self> {
        let mut starts = try_vec(columns.saturating_add(1))?;
        starts.push(0);
        Ok(Self { rows, starts, row_indices: try_vec(entries)?, values: try_vec(entries)? })
    }

    pub fn reserve(&mut self, entries: usize) -> Result<()> {
        let reserved = self.row_indices.try_reserve(entries);
        reserved.and(self.values.try_reserve(entries)).map_err(|_| Error::out_of_memory())
    }

    /// Adds to the open column, unless `value` is zero.
    #[inline]
    pub fn push(&mut self, row: usize, value: T) {
        if value.is_nonzero() {
            self.row_indices.push(row);
            self.values.push(value);
        }
    }

    #[inline]
    pub fn end_column(&mut self) {
        self.starts.push(self.values.len());
    }

    /// Ends columns until there are `columns`.
    #[inline]
    pub fn end_columns_until(&mut self, columns: usize) {
        self.starts.resize(columns + 1, self.values.len());
    }

    pub fn zeros(rows: usize, columns: usize) -> Result<Self> {
        let mut zeros = Self::with_room(rows, columns, 0)?;
        zeros.end_columns_until(columns);
        Ok(zeros)
    }

    pub fn from_dense(rows: usize, columns: usize, elements: &[T]) -> Result<Self> {
        let entries = elements.iter().filter(|element| element.is_nonzero()).count();
        let mut matrix = Self::with_room(rows, columns, entries)?;
        for column in elements.chunks(rows.max(1)) {
            column.iter().enumerate().for_each(|(row, &value)| matrix.push(row, value));
            matrix.end_column();
        }
        matrix.end_columns_until(columns);
        Ok(matrix)
    }

    /// From `(row, column, value)` in any order. `merge` joins those that share a place, in turn.
    pub fn from_triplets(
        rows: usize,
        columns: usize,
        triplets: impl ExactSizeIterator<Item = (usize, usize, T)> + Clone,
        merge: impl Fn(T, T) -> T,
    ) -> Result<Self> {
        let (mut starts, mut places) =
            (Self::zeros(rows, columns)?.starts, try_vec(triplets.len())?);
        places.extend(triplets.clone().map(|(_, column, _)| {
            starts[column + 1] += 1;
            starts[column + 1] - 1
        }));
        (0..columns).for_each(|column| starts[column + 1] += starts[column]);
        // With the places found first, no store waits for a load that has missed the cache.
        places.iter_mut().zip(triplets.clone()).for_each(|(place, it)| *place += starts[it.1]);
        let mut entries = try_vec(triplets.len())?;
        entries.resize(triplets.len(), (0, T::default()));
        triplets.zip(places).for_each(|((row, _, value), place)| entries[place] = (row, value));
        let (mut matrix, mut start) = (Self::with_room(rows, columns, entries.len())?, 0);
        for &end in &starts[1..] {
            sort_by_row(&mut entries[start..end]);
            for same in entries[start..end].chunk_by(|a, b| a.0 == b.0) {
                let value = same[1..].iter().fold(same[0].1, |sum, entry| merge(sum, entry.1));
                matrix.push(same[0].0, value);
            }
            matrix.end_column();
            start = end;
        }
        Ok(matrix)
    }

    pub fn columns(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn dims(&self) -> Dims {
        Dims::matrix(self.rows, self.columns())
    }

    /// Where one column lies among the stored rows and values.
    #[inline]
    pub fn span(&self, column: usize) -> Range<usize> {
        self.starts[column]..self.starts[column + 1]
    }

    /// The stored rows and values of one column.
    #[inline]
    pub fn column(&self, column: usize) -> impl Iterator<Item = (usize, T)> + Clone {
        let span = self.span(column);
        self.row_indices[span.clone()].iter().copied().zip(self.values[span].iter().copied())
    }

    /// Each stored `(row, column, value)`, column by column.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize, T)> + Clone {
        (0..self.columns())
            .flat_map(|column| self.column(column).map(move |(row, value)| (row, column, value)))
    }

    /// The place of an element among the stored values.
    #[inline]
    pub fn find(&self, row: usize, column: usize) -> Option<usize> {
        let span = self.span(column);
        Some(span.start + self.row_indices[span].binary_search(&row).ok()?)
    }

    #[inline]
    pub fn get(&self, row: usize, column: usize) -> T {
        self.find(row, column).map_or_else(T::default, |place| self.values[place])
    }

    pub fn to_array(&self) -> Result<Array<T>> {
        let mut dense = Array::padded(self.dims())?;
        let elements = dense.make_mut()?;
        self.entries().for_each(|(row, column, value)| elements[column * self.rows + row] = value);
        Ok(dense)
    }

    /// The same pattern with other stored values, less any that are zero.
    pub fn with_values<U: Number>(&self, values: impl Fn(usize) -> U) -> Result<Csc<U>> {
        let mut matrix = Csc::with_room(self.rows, self.columns(), self.values.len())?;
        for column in 0..self.columns() {
            self.span(column).for_each(|place| matrix.push(self.row_indices[place], values(place)));
            matrix.end_column();
        }
        Ok(matrix)
    }

    /// Applies `combine`, which must give zero for two zeros, to the elements of two of one size.
    pub fn merged(&self, other: &Self, combine: impl Fn(T, T) -> T) -> Result<Self> {
        let mut merged =
            Self::with_room(self.rows, self.columns(), self.values.len() + other.values.len())?;
        for column in 0..self.columns() {
            let (mut left, mut right) = (self.span(column), other.span(column));
            while !(left.is_empty() && right.is_empty()) {
                let next = |matrix: &Self, span: &Range<usize>| {
                    if span.is_empty() { usize::MAX } else { matrix.row_indices[span.start] }
                };
                let (a, b) = (next(self, &left), next(other, &right));
                let x = if a <= b { self.values[left.start] } else { T::default() };
                let y = if b <= a { other.values[right.start] } else { T::default() };
                (left.start, right.start) =
                    (left.start + usize::from(a <= b), right.start + usize::from(b <= a));
                merged.push(a.min(b), combine(x, y));
            }
            merged.end_column();
        }
        Ok(merged)
    }

    pub fn transposed(&self) -> Result<Self> {
        let mut flipped = Self::zeros(self.columns(), self.rows)?;
        flipped.reserve(self.values.len())?;
        flipped.row_indices.resize(self.values.len(), 0);
        flipped.values.resize(self.values.len(), T::default());
        // Until the end, each column's cursor is kept one place to the right of its start.
        let cursors = &mut flipped.starts[1..];
        self.row_indices.iter().for_each(|&row| cursors[row] += 1);
        cursors.iter_mut().fold(0, |before, cursor| before + std::mem::replace(cursor, before));
        let (row_indices, values) = (&mut flipped.row_indices[..], &mut flipped.values[..]);
        for column in 0..self.columns() {
            for (row, value) in self.column(column) {
                let place = cursors[row];
                (row_indices[place], values[place], cursors[row]) = (column, value, place + 1);
            }
        }
        Ok(flipped)
    }

    /// The new size must hold as many elements.
    pub fn reshaped(&self, rows: usize, columns: usize) -> Result<Self> {
        self.dims().checked_numel()?;
        let mut matrix = Self::with_room(rows, columns, self.values.len())?;
        for (row, column, value) in self.entries() {
            let position = column * self.rows + row;
            matrix.end_columns_until(position / rows);
            matrix.push(position % rows, value);
        }
        matrix.end_columns_until(columns);
        Ok(matrix)
    }

    /// Cut or padded with zeros.
    pub fn resized(&self, rows: usize, columns: usize) -> Result<Self> {
        let mut matrix = Self::with_room(rows, columns, self.values.len())?;
        for column in 0..columns.min(self.columns()) {
            let kept = self.column(column).take_while(|&(row, _)| row < rows);
            kept.for_each(|(row, value)| matrix.push(row, value));
            matrix.end_column();
        }
        matrix.end_columns_until(columns);
        Ok(matrix)
    }
}

/// A stable sort. Counting the entries before each of a few has no branch to mispredict.
fn sort_by_row<T: Copy + Default>(entries: &mut [(usize, T)]) {
    const FEW: usize = 12;
    if entries.len() > FEW {
        return entries.sort_by_key(|entry| entry.0);
    }
    let mut copy = [(usize::MAX, T::default()); FEW];
    copy[..entries.len()].copy_from_slice(entries);
    for (position, entry) in copy[..entries.len()].iter().enumerate() {
        let comes_before = |other: usize| copy[other].0 < entry.0 + usize::from(other < position);
        entries[(0..FEW).filter(|&other| comes_before(other)).count()] = *entry;
    }
}
