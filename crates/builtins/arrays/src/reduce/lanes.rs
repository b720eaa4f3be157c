//! The loops that fold or scan an array along one axis.
//!
//! A lane is the elements that differ only in their subscript on that axis. Every lane is taken in
//! ascending order, so a result does not depend on the layout or the storage.

use ottava_value::{Array, Dims, Number, Result, Sparse, Value, try_vec};

use crate::sparse;

pub struct Lanes<'a> {
    pub array: &'a Value,
    pub axis: usize,
    /// The distance between the elements of a lane.
    pub stride: usize,
    pub length: usize,
    /// The size with one element for each lane.
    pub reduced: Dims,
}

impl<'a> Lanes<'a> {
    pub fn new(array: &'a Value, axis: usize) -> Self {
        Self::sized(array, &array.dims(), axis)
    }

    /// For the reductions that have a result for no elements, where `[]` counts as one column.
    pub fn with_identity(array: &'a Value, axis: Option<usize>) -> Self {
        match array.dims() {
            dims if dims.is(0, 0) && array.is_sparse() => Self::sized(array, &Dims::column(0), 0),
            dims if dims.is(0, 0) => Self::sized(array, &Dims::column(0), axis.unwrap_or(0)),
            dims => Self::sized(array, &dims, axis.unwrap_or_else(|| dims.first_non_singleton())),
        }
    }

    fn sized(array: &'a Value, dims: &Dims, axis: usize) -> Self {
        let (stride, length, _) = dims.split_at_axis(axis);
        Self { array, axis, stride, length, reduced: dims.with_extent(axis, 1) }
    }

    /// Whether each lane is a slice of a dense array, and not an empty one.
    pub fn are_contiguous(&self) -> bool {
        self.stride == 1 && self.length > 0 && !self.array.is_sparse()
    }

    /// One result from each lane, which must be contiguous.
    pub fn map_slices<T: Number, A: Number>(&self, reduce: impl Fn(&[T]) -> A) -> Result<Value> {
        let elements = self.array.to_elements::<T>()?;
        if self.reduced.is_scalar() {
            return Ok(reduce(&elements).wrap_scalar());
        }
        let results = elements.chunks_exact(self.length).map(reduce);
        Ok(Array::collect(self.reduced.clone(), results)?.into())
    }

    pub fn fold<T: Number, A: Number>(&self, first: A, step: impl Fn(A, T) -> A) -> Result<Value> {
        if self.reduced.is_scalar() && self.are_contiguous() {
            let elements = self.array.to_elements::<T>()?;
            return Ok(elements.iter().fold(first, |state, &x| step(state, x)).wrap_scalar());
        }
        sparse::like(self.array, self.fold_indexed(first, |state, x, _| step(state, x))?.into())
    }

    /// `step` also gets the place in the lane. It sees one zero for each gap in a sparse lane.
    pub fn fold_indexed<T: Number, A: Copy>(
        &self,
        first: A,
        step: impl Fn(A, T, usize) -> A,
    ) -> Result<Array<A>> {
        let mut result = Array::filled(self.reduced.clone(), first)?;
        let states = result.make_mut()?;
        match self.array {
            _ if states.is_empty() || self.length == 0 => {}
            Value::Sparse(matrix) if self.axis < 2 => {
                let values = matrix.stored_values()?.to_array::<T>()?;
                self.visit_sparse(matrix, &mut |lane, entry, place| {
                    let x = entry.map_or(T::default(), |entry| values[entry]);
                    states[lane] = step(states[lane], x, place);
                })?;
            }
            _ => self.fold_dense(&self.array.to_elements()?, states, step),
        }
        Ok(result)
    }

    fn fold_dense<T: Copy, A: Copy>(
        &self,
        elements: &[T],
        states: &mut [A],
        step: impl Fn(A, T, usize) -> A,
    ) {
        let blocks = elements.chunks_exact(self.stride * self.length);
        for (block, states) in blocks.zip(states.chunks_exact_mut(self.stride)) {
            if let [state] = states {
                let places = block.iter().enumerate();
                *state = places.fold(*state, |state, (place, &x)| step(state, x, place));
                continue;
            }
            for (place, slice) in block.chunks_exact(self.stride).enumerate() {
                for (state, &x) in states.iter_mut().zip(slice) {
                    *state = step(*state, x, place);
                }
            }
        }
    }

    /// Calls `visit` with a lane, an entry or `None` for a gap, and the place in the lane.
    fn visit_sparse(
        &self,
        matrix: &Sparse,
        visit: &mut dyn FnMut(usize, Option<usize>, usize),
    ) -> Result<()> {
        let mut next = Array::filled(self.reduced.clone(), 0)?.into_vec()?;
        for (entry, (row, column)) in sparse::places(matrix).enumerate() {
            let (lane, place) = if self.axis == 0 { (column, row) } else { (row, column) };
            if next[lane] < place {
                visit(lane, None, next[lane]);
            }
            visit(lane, Some(entry), place);
            next[lane] = place + 1;
        }
        for (lane, &place) in next.iter().enumerate().filter(|&(_, &place)| place < self.length) {
            visit(lane, None, place);
        }
        Ok(())
    }

    /// The running state of each lane, which `start` makes from the first element.
    pub fn scan<T: Number, A: Copy>(
        &self,
        start: impl Fn(T) -> A,
        step: impl Fn(A, T, usize) -> A,
    ) -> Result<Array<A>> {
        let elements = self.array.to_elements::<T>()?;
        let mut states: Vec<A> = try_vec(elements.len())?;
        for block in elements.chunks_exact((self.stride * self.length).max(1)) {
            let (head, rest) = block.split_at(self.stride);
            states.extend(head.iter().map(|&x| start(x)));
            if let [only] = head {
                let mut state = start(*only);
                states.extend(rest.iter().enumerate().map(|(place, &x)| {
                    state = step(state, x, place + 1);
                    state
                }));
                continue;
            }
            for (place, slice) in rest.chunks_exact(self.stride).enumerate() {
                let end = states.len();
                states.extend_from_within(end - self.stride..);
                for (state, &x) in states[end..].iter_mut().zip(slice) {
                    *state = step(*state, x, place + 1);
                }
            }
        }
        Ok(Array::new(self.array.dims(), states))
    }
}
