//! Sparse matrices that put off small changes.
//!
//! Inserting one entry into compressed columns moves all that follow it, so assembling a matrix
//! by `K(i,j) += v` would take quadratic time. Instead, new entries wait in a table, where small
//! reads find them too. They are merged in one pass when something looks at the columns.

use std::cell::{OnceCell, RefCell};
use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::{Csc, Entry, Sparse};
use crate::{Class, Complex64, Dims, ElementType, Error, Number, Result, Shared, with_csc};

/// It dereferences to the matrix with every change merged. Cloning it copies no entries.
#[derive(Clone, Debug)]
#[repr(transparent)]
pub struct SharedSparse(Shared<Body>);

/// Exactly one of `merged` and `draft` holds the matrix.
#[derive(Clone, Debug)]
struct Body {
    merged: OnceCell<Sparse>,
    draft: RefCell<Option<Draft>>,
    dims: Dims,
    stored: ElementType,
    reserved: usize,
}

#[derive(Clone, Debug)]
struct Draft {
    /// It may hold zeros, and be smaller than the matrix has become.
    older: Sparse,
    /// By column and row, the entries for which `older` has no place.
    added: FxHashMap<(usize, usize), Complex64>,
}

impl SharedSparse {
    pub fn new(matrix: Sparse) -> Self {
        let (dims, stored) = (matrix.dims(), matrix.element_type());
        let merged = OnceCell::from(matrix);
        Self(Shared::new(Body { merged, draft: RefCell::new(None), dims, stored, reserved: 0 }))
    }

    pub fn dims(&self) -> Dims {
        self.0.dims.clone()
    }

    pub fn class(&self) -> Class {
        if self.0.stored == ElementType::Logical { Class::Logical } else { Class::Double }
    }

    pub fn is_complex(&self) -> bool {
        self.0.stored.is_complex()
    }

    /// What `nzmax` reports. Programs ask for room, though Ottava needs none set aside.
    pub fn capacity(&self) -> usize {
        self.0.reserved.max(self.count_stored()).max(1)
    }

    pub fn set_capacity(&mut self, entries: usize) {
        Shared::make_mut(&mut self.0).reserved = entries;
    }

    /// Whether visiting `count` elements one by one costs less than a pass over the matrix.
    pub(super) fn is_few(&self, count: usize) -> bool {
        let entries = match &*self.0.draft.borrow() {
            Some(draft) => draft.older.count_stored() + draft.added.len(),
            None => self.count_stored(),
        };
        count <= 1024 + entries / 8
    }

    pub(super) fn is_draft(&self) -> bool {
        self.0.merged.get().is_none()
    }

    /// Zero outside the matrix.
    pub fn get(&self, row: usize, column: usize) -> Complex64 {
        let stored = |matrix: &Sparse| with_csc!(matrix, csc => Some(csc.values[place(csc, row, column)?].to_complex()));
        let found = match &*self.0.draft.borrow() {
            Some(draft) => {
                stored(&draft.older).or_else(|| draft.added.get(&(column, row)).copied())
            }
            None => stored(self),
        };
        found.unwrap_or_default()
    }

    /// Grows to `dims` and makes room for `count` calls of [`Self::set`].
    pub(super) fn prepare(&mut self, dims: &Dims, count: usize) -> Result<()> {
        let body = Shared::make_mut(&mut self.0);
        if let Some(older) = body.merged.take() {
            *body.draft.get_mut() = Some(Draft { older, added: FxHashMap::default() });
        }
        let Draft { older, added } = body.draft.get_mut().as_mut().expect("it is not merged");
        added.try_reserve(count).map_err(|_| Error::out_of_memory())?;
        with_csc!(older, csc => {
            let more = dims.columns() - csc.columns();
            csc.starts.try_reserve(more).map_err(|_| Error::out_of_memory())?;
        });
        body.dims.clone_from(dims);
        Ok(())
    }

    /// The value must suit the type of the matrix.
    pub(super) fn set(&mut self, row: usize, column: usize, value: Complex64) {
        let draft = Shared::make_mut(&mut self.0).draft.get_mut();
        let Draft { older, added } = draft.as_mut().expect("it has been prepared");
        with_csc!(older, csc => match place(csc, row, column) {
            Some(place) => csc.values[place] = Number::from_complex(value),
            None if value.is_nonzero() => drop(added.insert((column, row), value)),
            None => drop(added.remove(&(column, row))),
        });
    }
}

fn place<T: Number>(csc: &Csc<T>, row: usize, column: usize) -> Option<usize> {
    if column < csc.columns() { csc.find(row, column) } else { None }
}

impl Deref for SharedSparse {
    type Target = Sparse;

    fn deref(&self) -> &Sparse {
        self.0.merged.get_or_init(|| {
            let Draft { older, added } = self.0.draft.take().expect("it is not merged");
            let mut added: Vec<_> = added.into_iter().collect();
            added.sort_unstable_by_key(|entry| entry.0);
            with_csc!(older, csc => merge(csc, &added, &self.0.dims))
        })
    }
}

fn merge<T: Entry>(
    mut older: Csc<T>,
    added: &[((usize, usize), Complex64)],
    dims: &Dims,
) -> Sparse {
    older.end_columns_until(dims.columns());
    let count = older.values.len() + added.len();
    let mut merged = Csc {
        rows: dims.rows(),
        starts: vec![0],
        row_indices: Vec::with_capacity(count),
        values: Vec::with_capacity(count),
    };
    let mut added = added.iter().peekable();
    for column in 0..dims.columns() {
        // The zero at the end draws in the rest of the column, and is itself left out.
        for (row, value) in older.column(column).chain([(usize::MAX, T::default())]) {
            while let Some(((_, row), value)) = added.next_if(|entry| entry.0 < (column, row)) {
                merged.push(*row, T::from_complex(*value));
            }
            merged.push(row, value);
        }
        merged.end_column();
    }
    T::wrap_csc(merged)
}
