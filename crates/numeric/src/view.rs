//! Borrowed rectangles of a column-major matrix.
//!
//! Two blocks that lie one above the other interleave in memory, so slices cannot describe them.
//! The invariant of both types: for every `j < columns`, the `rows` elements at
//! `start + j * stride` are initialised and borrowed for `'a`, and `rows <= stride`.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut, Range};
use std::slice;

use crate::{Form, Scalar};

#[derive(Clone, Copy)]
pub struct View<'a, T> {
    start: *const T,
    rows: usize,
    columns: usize,
    stride: usize,
    borrow: PhantomData<&'a [T]>,
}

/// Holds the only access to the elements of its `View`.
pub struct ViewMut<'a, T>(View<'a, T>, PhantomData<&'a mut [T]>);

// SAFETY: a view is a borrow of plain numbers, shared or exclusive like a slice's.
unsafe impl<T: Scalar> Send for View<'_, T> {}
// SAFETY: as above.
unsafe impl<T: Scalar> Sync for View<'_, T> {}

impl<'a, T: Scalar> View<'a, T> {
    pub fn new(data: &'a [T], rows: usize, columns: usize) -> Self {
        assert_eq!(Some(data.len()), rows.checked_mul(columns));
        Self { start: data.as_ptr(), rows, columns, stride: rows, borrow: PhantomData }
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline(always)]
    fn column_start(&self, j: usize) -> *const T {
        assert!(j < self.columns);
        self.start.wrapping_add(j * self.stride)
    }

    #[inline(always)]
    pub fn column(&self, j: usize) -> &'a [T] {
        // SAFETY: the invariant, for a column that `column_start` checked.
        unsafe { slice::from_raw_parts(self.column_start(j), self.rows) }
    }

    #[inline]
    pub fn block(&self, rows: Range<usize>, columns: Range<usize>) -> Self {
        assert!(rows.start <= rows.end && rows.end <= self.rows);
        assert!(columns.start <= columns.end && columns.end <= self.columns);
        let start = self.start.wrapping_add(rows.start + columns.start * self.stride);
        Self { start, rows: rows.len(), columns: columns.len(), ..*self }
    }

    /// The rows and columns of the matrix in the given form.
    pub fn shape(&self, form: Form) -> (usize, usize) {
        match form {
            Form::Plain => (self.rows, self.columns),
            Form::Adjoint => (self.columns, self.rows),
        }
    }

    /// The only row, if its elements lie side by side.
    pub fn as_row(&self) -> Option<&'a [T]> {
        // SAFETY: the invariant, for columns of one element each with no gap between them.
        (self.rows == 1 && self.stride == 1)
            .then(|| unsafe { slice::from_raw_parts(self.start, self.columns) })
    }

    /// Every element, column by column.
    pub fn elements(self) -> impl Iterator<Item = T> + 'a {
        let columns = if self.rows == 0 { 0 } else { self.columns };
        (0..columns).flat_map(move |j| self.column(j)).copied()
    }

    fn strided(&self, form: Form) -> (*const T, isize, isize) {
        match form {
            Form::Plain => (self.start, 1, self.stride as isize),
            Form::Adjoint => (self.start, self.stride as isize, 1),
        }
    }
}

impl<'a, T: Scalar> ViewMut<'a, T> {
    pub fn new(data: &'a mut [T], rows: usize, columns: usize) -> Self {
        assert_eq!(Some(data.len()), rows.checked_mul(columns));
        let start = data.as_mut_ptr().cast_const();
        Self(View { start, rows, columns, stride: rows, borrow: PhantomData }, PhantomData)
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.0.rows
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        self.0.columns
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_, T> {
        self.0
    }

    #[inline(always)]
    pub fn reborrow(&mut self) -> ViewMut<'_, T> {
        ViewMut(self.0, PhantomData)
    }

    #[inline(always)]
    pub fn column(&mut self, j: usize) -> &mut [T] {
        // SAFETY: the invariant; the pointer came from an exclusive borrow, which `self` lends.
        unsafe { slice::from_raw_parts_mut(self.0.column_start(j).cast_mut(), self.0.rows) }
    }

    #[inline]
    pub fn block(&mut self, rows: Range<usize>, columns: Range<usize>) -> ViewMut<'_, T> {
        self.reborrow().into_block(rows, columns)
    }

    #[inline]
    pub fn into_block(self, rows: Range<usize>, columns: Range<usize>) -> Self {
        Self(self.0.block(rows, columns), PhantomData)
    }

    /// The rows before `at`, and the rest.
    pub fn split_rows(self, at: usize) -> (Self, Self) {
        let part = |rows| Self(self.0.block(rows, 0..self.0.columns), PhantomData);
        (part(0..at), part(at..self.0.rows))
    }

    /// The columns before `at`, and the rest.
    pub fn split_columns(self, at: usize) -> (Self, Self) {
        let part = |columns| Self(self.0.block(0..self.0.rows, columns), PhantomData);
        (part(0..at), part(at..self.0.columns))
    }

    pub fn copy_from(&mut self, source: View<T>) {
        for j in 0..self.columns() {
            self.column(j).copy_from_slice(source.column(j));
        }
    }

    /// Add `alpha * a * b` with the packed kernel, on this thread.
    pub(crate) fn add_packed(&mut self, alpha: f64, a: (View<T>, Form), b: (View<T>, Form)) {
        let ((rows, inner), (b_rows, columns)) = (a.0.shape(a.1), b.0.shape(b.1));
        assert_eq!((rows, inner, columns), (self.rows(), b_rows, self.columns()));
        let ((left, left_row, left_column), (right, right_row, right_column)) =
            (a.0.strided(a.1), b.0.strided(b.1));
        // SAFETY: the shapes were checked just above, and `self` is borrowed exclusively.
        unsafe {
            gemm::gemm(
                rows,
                columns,
                inner,
                self.0.start.cast_mut(),
                self.0.stride as isize,
                1,
                true,
                left,
                left_column,
                left_row,
                right,
                right_column,
                right_row,
                T::ONE,
                T::from_real(alpha),
                false,
                a.1 == Form::Adjoint,
                b.1 == Form::Adjoint,
                gemm::Parallelism::None,
            )
        }
    }
}

impl<T: Scalar> Index<(usize, usize)> for View<'_, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, (i, j): (usize, usize)) -> &T {
        &self.column(j)[i]
    }
}

impl<T: Scalar> Index<(usize, usize)> for ViewMut<'_, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, at: (usize, usize)) -> &T {
        &self.0[at]
    }
}

impl<T: Scalar> IndexMut<(usize, usize)> for ViewMut<'_, T> {
    #[inline(always)]
    fn index_mut(&mut self, (i, j): (usize, usize)) -> &mut T {
        &mut self.column(j)[i]
    }
}
