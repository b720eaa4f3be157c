//! Where an assignment writes, and how large the array must first become.

use smallvec::SmallVec;

use crate::index::{self, Region, Selection, Selections};
use crate::{Dims, Error, Result, Value, bail};

type Extents = SmallVec<[usize; 4]>;

pub(crate) struct Plan {
    selections: Selections,
    dims: Dims,
}

impl Plan {
    /// For storing an array of size `source` in one of size `old`. `None` if nothing changes.
    pub(crate) fn new(old: &Dims, subscripts: &[Value], source: &Dims) -> Result<Option<Self>> {
        let mut selections = parse(old, subscripts)?;
        if let [only] = &*selections {
            if source.numel() != 1 && source.numel() != only.count() {
                return Err(Error::nonconformant("=", &Dims::column(only.count()), source));
            }
        } else {
            if is_blank(old) {
                size_colons(&mut selections, source);
            }
            let counts = selections.iter().map(Selection::count);
            let long = |extent: &usize| *extent != 1;
            if !source.is_scalar() && !counts.filter(long).eq(source.iter().copied().filter(long)) {
                let selected = index::selected_dims(old, &selections);
                if selected.numel() == 0 && source.numel() == 0 {
                    return Ok(None);
                }
                return Err(Error::nonconformant("=", &selected, source));
            }
        }
        Self::reaching(old, selections).map(Some)
    }

    /// For storing one value in each place that the subscripts name.
    pub(crate) fn for_places(old: &Dims, subscripts: &[Value]) -> Result<Self> {
        Self::reaching(old, parse(old, subscripts)?)
    }

    fn reaching(old: &Dims, selections: Selections) -> Result<Self> {
        let count = selections.len();
        let extent = |axis| old.subscript_extent(axis, count);
        let grows = selections.iter().enumerate().any(|(axis, one)| one.end() > extent(axis));
        let dims = match &*selections {
            [_, _, ..] if is_blank(old) => {
                Dims::new(&selections.iter().map(Selection::end).collect::<Extents>())
            }
            _ if !grows => old.clone(),
            [only] if old.rank() == 2 && old.rows() <= 1 => Dims::row(only.end()),
            [only] if old.is_column() => Dims::column(only.end()),
            _ if count < old.rank() => bail!(
                id = "Octave:invalid-resize",
                "Invalid resizing operation or ambiguous assignment to an out-of-bounds array \
                 element (dimensions are {old})"
            ),
            _ => {
                let needed = selections.iter().enumerate();
                Dims::new(
                    &needed.map(|(axis, one)| one.end().max(extent(axis))).collect::<Extents>(),
                )
            }
        };
        Ok(Self { selections, dims })
    }

    /// The size of the array afterwards.
    pub(crate) fn dims(&self) -> &Dims {
        &self.dims
    }

    /// The array must have its new size already.
    pub(crate) fn region(&self) -> Region<'_> {
        Region::new(&self.dims, &self.selections)
    }

    pub(crate) fn selections(&self) -> &[Selection] {
        &self.selections
    }

    pub(crate) fn count(&self) -> usize {
        self.selections.iter().fold(1, |count, one| count.saturating_mul(one.count()))
    }
}

fn parse(old: &Dims, subscripts: &[Value]) -> Result<Selections> {
    if subscripts.is_empty() {
        bail!("invalid empty index list");
    }
    index::parse(old, subscripts)
}

fn is_blank(dims: &Dims) -> bool {
    dims.iter().all(|&extent| extent == 0)
}

/// In an array with no extents yet, each colon takes its length from the right side.
fn size_colons(selections: &mut [Selection], source: &Dims) {
    let all_colons = selections.iter().all(Selection::is_colon);
    let is_open = |selection: &Selection| selection.is_colon() || selection.count() != 1;
    let open = selections.iter().filter(|selection| is_open(selection)).count();
    let keeps_ones = open == source.rank() || (all_colons && open > source.rank());
    let mut extents = source.iter().copied().filter(|&extent| keeps_ones || extent != 1);
    for selection in selections.iter_mut().filter(|selection| is_open(selection)) {
        let extent = extents.next().unwrap_or(1);
        if selection.is_colon() {
            *selection = Selection::all(extent);
        }
    }
}
