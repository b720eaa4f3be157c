//! Arranges the loops over a result: as few as can be, and a long one innermost.

use crate::view::{RANK, Shape, View};

/// A shorter loop gains less from its strides than it loses by ending so often.
const SHORTEST_INNER_LOOP: usize = 8;

/// Rewrites the strides of the views, and returns the extents that go with them. Along any one
/// axis of `shape`, elements keep their order.
pub fn arrange(views: &mut [View], shape: &Shape) -> Shape {
    let (mut extents, mut rank) = ([1; RANK], 0);
    for (axis, &extent) in shape.iter().enumerate().filter(|&(_, &extent)| extent != 1) {
        let continues =
            |view: &View| view.strides[axis] == view.strides[rank - 1] * extents[rank - 1] as isize;
        if rank > 0 && views.iter().all(continues) {
            extents[rank - 1] *= extent;
            continue;
        }
        views.iter_mut().for_each(|view| view.strides[rank] = view.strides[axis]);
        extents[rank] = extent;
        rank += 1;
    }
    if extents[0] < SHORTEST_INNER_LOOP && extents[1] >= 2 * SHORTEST_INNER_LOOP {
        extents.swap(0, 1);
        views.iter_mut().for_each(|view| view.strides.swap(0, 1));
    }
    extents
}

/// Visits each plane of the first two axes, with the views moved to it.
#[inline]
pub fn for_each_plane(views: &mut [View], extents: &Shape, mut visit: impl FnMut(&[View])) {
    let [_, _, pages, books] = *extents;
    if pages == 1 && books == 1 {
        return visit(views);
    }
    for _ in 0..books {
        for _ in 0..pages {
            visit(views);
            views.iter_mut().for_each(|view| view.advance(2, 1));
        }
        for view in views.iter_mut() {
            view.advance(2, pages.wrapping_neg());
            view.advance(3, 1);
        }
    }
}
