//! An owned column-major matrix.

use std::ops::{Index, IndexMut, Range};

use crate::{Scalar, View, ViewMut};

/// The side of the squares in which a transpose is copied, to stay in the cache.
const TILE: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Matrix<T> {
    rows: usize,
    columns: usize,
    data: Vec<T>,
}

impl<T: Scalar> Matrix<T> {
    pub fn new(rows: usize, columns: usize, data: Vec<T>) -> Self {
        assert_eq!(data.len(), rows * columns);
        Self { rows, columns, data }
    }

    pub fn filled(rows: usize, columns: usize, value: T) -> Self {
        Self { rows, columns, data: vec![value; rows * columns] }
    }

    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self::filled(rows, columns, T::ZERO)
    }

    pub fn identity(rows: usize, columns: usize) -> Self {
        let mut identity = Self::zeros(rows, columns);
        for i in 0..rows.min(columns) {
            identity[(i, i)] = T::ONE;
        }
        identity
    }

    pub fn from_fn(rows: usize, columns: usize, mut at: impl FnMut(usize, usize) -> T) -> Self {
        let mut data = Vec::with_capacity(rows * columns);
        for j in 0..columns {
            data.extend((0..rows).map(|i| at(i, j)));
        }
        Self { rows, columns, data }
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn data(&self) -> &[T] {
        &self.data
    }

    pub fn data_mut(&mut self) -> &mut [T] {
        &mut self.data
    }

    pub fn into_data(self) -> Vec<T> {
        self.data
    }

    #[inline]
    pub fn view(&self) -> View<'_, T> {
        View::new(&self.data, self.rows, self.columns)
    }

    #[inline]
    pub fn view_mut(&mut self) -> ViewMut<'_, T> {
        ViewMut::new(&mut self.data, self.rows, self.columns)
    }

    #[inline]
    pub fn block(&self, rows: Range<usize>, columns: Range<usize>) -> View<'_, T> {
        self.view().block(rows, columns)
    }

    #[inline]
    pub fn block_mut(&mut self, rows: Range<usize>, columns: Range<usize>) -> ViewMut<'_, T> {
        self.view_mut().into_block(rows, columns)
    }

    #[inline(always)]
    pub fn column(&self, j: usize) -> &[T] {
        &self.data[j * self.rows..(j + 1) * self.rows]
    }

    #[inline(always)]
    pub fn column_mut(&mut self, j: usize) -> &mut [T] {
        &mut self.data[j * self.rows..(j + 1) * self.rows]
    }

    /// Two different columns at once.
    #[inline]
    pub fn column_pair(&mut self, first: usize, second: usize) -> [&mut [T]; 2] {
        let range = |j: usize| j * self.rows..(j + 1) * self.rows;
        self.data.get_disjoint_mut([range(first), range(second)]).expect("distinct columns")
    }

    pub fn row(&self, i: usize) -> Vec<T> {
        (0..self.columns).map(|j| self[(i, j)]).collect()
    }

    pub fn diagonal(&self) -> Vec<T> {
        (0..self.rows.min(self.columns)).map(|i| self[(i, i)]).collect()
    }

    pub fn swap_rows(&mut self, first: usize, second: usize) {
        for j in 0..self.columns {
            self.column_mut(j).swap(first, second);
        }
    }

    pub fn swap_columns(&mut self, first: usize, second: usize) {
        if first != second {
            let [first, second] = self.column_pair(first, second);
            first.swap_with_slice(second);
        }
    }

    /// The matrix with the order of both its rows and its columns reversed.
    pub fn reversed(mut self) -> Self {
        self.data.reverse();
        self
    }

    /// Zero what lies more than `kept` places below the diagonal.
    pub fn clear_below(&mut self, kept: usize) {
        for j in 0..self.columns {
            let first = (j + kept + 1).min(self.rows);
            self.column_mut(j)[first..].fill(T::ZERO);
        }
    }

    /// Make a square matrix Hermitian, from its upper triangle.
    pub fn mirror_upper(&mut self) {
        self.view_mut().mirror_upper();
    }

    pub fn select_columns(&self, order: &[usize]) -> Self {
        let mut data = Vec::with_capacity(self.rows * order.len());
        order.iter().for_each(|&j| data.extend_from_slice(self.column(j)));
        Self::new(self.rows, order.len(), data)
    }

    pub fn adjoint(&self) -> Self {
        self.view().adjoint()
    }

    pub fn cast<U: Scalar>(&self) -> Matrix<U> {
        self.view().cast()
    }

    /// Divide by a power of two if the entries are so large or small that their squares would
    /// overflow or vanish, and return that divisor.
    pub fn normalise_range(&mut self) -> f64 {
        let largest = self.data.iter().fold(0.0, |largest: f64, x| largest.max(x.size()));
        if largest == 0.0 || (1e-120..1e120).contains(&largest) {
            return 1.0;
        }
        let divisor = largest.log2().floor().clamp(-1000.0, 1000.0).exp2();
        self.data.iter_mut().for_each(|x| *x = x.over(divisor));
        divisor
    }
}

impl<T: Scalar> View<'_, T> {
    pub fn to_matrix(&self) -> Matrix<T> {
        let mut data = Vec::with_capacity(self.rows() * self.columns());
        (0..self.columns()).for_each(|j| data.extend_from_slice(self.column(j)));
        Matrix::new(self.rows(), self.columns(), data)
    }

    pub fn cast<U: Scalar>(&self) -> Matrix<U> {
        Matrix::from_fn(self.rows(), self.columns(), |i, j| self[(i, j)].cast())
    }

    /// The conjugate transpose.
    pub fn adjoint(&self) -> Matrix<T> {
        let mut result = Matrix::zeros(self.columns(), self.rows());
        for first in (0..self.columns()).step_by(TILE) {
            let columns = first..(first + TILE).min(self.columns());
            for i in 0..self.rows() {
                for (target, j) in result.column_mut(i)[first..].iter_mut().zip(columns.clone()) {
                    *target = self[(i, j)].conj();
                }
            }
        }
        result
    }

    pub fn all_finite(&self) -> bool {
        self.elements().all(T::finite)
    }
}

impl<T: Scalar> ViewMut<'_, T> {
    /// Make a square matrix Hermitian, from its upper triangle.
    pub fn mirror_upper(&mut self) {
        let order = self.columns();
        (0..order).for_each(|j| self[(j, j)] = T::from_real(self[(j, j)].re()));
        for first in (0..order).step_by(TILE) {
            let end = (first + TILE).min(order);
            for i in 0..end {
                (first.max(i + 1)..end).for_each(|j| self[(j, i)] = self[(i, j)].conj());
            }
        }
    }
}

impl<T> Index<(usize, usize)> for Matrix<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, (i, j): (usize, usize)) -> &T {
        debug_assert!(i < self.rows);
        &self.data[i + j * self.rows]
    }
}

impl<T> IndexMut<(usize, usize)> for Matrix<T> {
    #[inline(always)]
    fn index_mut(&mut self, (i, j): (usize, usize)) -> &mut T {
        debug_assert!(i < self.rows);
        &mut self.data[i + j * self.rows]
    }
}
