//! The size of a concatenation.

use crate::{Dims, Error, Result, Value};

/// No array has this many dimensions, and a size with them would itself be large.
const MOST_AXES: usize = 1 << 24;

#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub(super) axis: usize,
    /// Whether 1-by-0 and 0-by-1 arrays that do not fit are left out, as `[]` always is.
    skips_empty_vectors: bool,
    in_brackets: bool,
}

impl Joint {
    pub(super) fn strict(axis: usize) -> Self {
        Self { axis, skips_empty_vectors: false, in_brackets: false }
    }

    pub(super) fn forgiving(axis: usize) -> Self {
        Self { skips_empty_vectors: true, ..Self::strict(axis) }
    }

    pub(super) fn bracketed(axis: usize) -> Self {
        Self { in_brackets: true, ..Self::forgiving(axis) }
    }

    pub(super) fn joined_dims(self, parts: &[Value]) -> Result<Dims> {
        if self.axis >= MOST_AXES {
            return Err(Error::out_of_memory());
        }
        let has_elements = parts.iter().any(|part| !part.is_empty());
        let mut sizes =
            parts.iter().map(Value::dims).filter(|dims| !has_elements || !dims.is(0, 0));
        let first = sizes.next().unwrap_or(Dims::EMPTY);
        sizes.try_fold(first, |joined, next| self.extend(joined, next))
    }

    fn extend(self, joined: Dims, next: Dims) -> Result<Dims> {
        let mut axes = 0..joined.rank().max(next.rank());
        if axes.all(|axis| axis == self.axis || joined.extent(axis) == next.extent(axis)) {
            let extent = joined.extent(self.axis).checked_add(next.extent(self.axis));
            return Ok(joined.with_extent(self.axis, extent.ok_or_else(Error::out_of_memory)?));
        }
        let forgiving = self.skips_empty_vectors && joined.rank() == 2 && next.rank() == 2;
        let is_skipped = |dims: &Dims| forgiving && (dims.is(1, 0) || dims.is(0, 1));
        match (is_skipped(&joined), is_skipped(&next)) {
            _ if next.is(0, 0) => Ok(joined),
            _ if joined.is(0, 0) => Ok(next),
            (true, true) => Ok(Dims::EMPTY),
            (true, false) => Ok(next),
            (false, true) => Ok(joined),
            (false, false) => Err(self.mismatch(&joined, &next)),
        }
    }

    #[cold]
    fn mismatch(self, a: &Dims, b: &Dims) -> Error {
        Error::new(match (self.in_brackets, self.axis) {
            (true, 0) => format!("vertical dimensions mismatch ({a} vs {b})"),
            (true, _) => format!("horizontal dimensions mismatch ({a} vs {b})"),
            (false, _) => format!("cat: dimension mismatch ({a} vs {b})"),
        })
    }
}
