//! The bookkeeping of a multifrontal factorisation.
//!
//! A front is the small full matrix in which a run of neighbouring pivots is eliminated. What is
//! left of it waits for the front of its first remaining index. Fronts are found as the
//! factorisation goes, so there is no symbolic pass.

use ottava_numeric::Matrix;

use crate::NONE;

/// A front takes in the next pivot if that adds no more zeros than this, or than an eighth of it.
const FREE_ZEROS: usize = 24;

/// A full block over some ascending indices.
pub struct Block<T> {
    pub indices: Vec<usize>,
    pub entries: Matrix<T>,
}

pub struct Fronts<T> {
    waiting: Vec<Vec<Block<T>>>,
    /// The place of each index in the current front.
    pub places: Vec<usize>,
    /// The first pivot of the last front that held each index.
    marks: Vec<usize>,
}

pub struct Front<T> {
    /// Ascending, with the pivots first.
    pub indices: Vec<usize>,
    pub pivots: usize,
    pub children: Vec<Block<T>>,
}

/// Lists, perhaps with repeats, the indices of the matrix's own entries that belong to a pivot.
pub type OwnIndices<'a> = &'a dyn Fn(usize, &mut Vec<usize>);

impl<T> Fronts<T> {
    pub fn new(order: usize) -> Self {
        let waiting = (0..order).map(|_| Vec::new()).collect();
        Self { waiting, places: vec![0; order], marks: vec![NONE; order] }
    }

    pub fn postpone(&mut self, block: Block<T>) {
        self.waiting[block.indices[0]].push(block);
    }

    /// The front that starts at the pivot `first`.
    pub fn open(&mut self, first: usize, own: OwnIndices) -> Front<T> {
        let mut front = Front { indices: Vec::new(), pivots: 0, children: Vec::new() };
        let (mut added, mut zeros) = (Vec::new(), 0);
        for pivot in first..self.marks.len() {
            if pivot > first && self.marks[pivot] != first {
                break;
            }
            added.clear();
            added.push(pivot);
            own(pivot, &mut added);
            self.waiting[pivot].iter().for_each(|child| added.extend(&child.indices));
            added.retain(|&index| std::mem::replace(&mut self.marks[index], first) != first);
            zeros += added.len() * front.pivots;
            if zeros > FREE_ZEROS.max(front.pivots * front.indices.len() / 8) {
                break;
            }
            front.indices.extend(&added);
            front.children.extend(std::mem::take(&mut self.waiting[pivot]));
            front.pivots += 1;
        }
        front.indices.sort_unstable();
        front.indices.iter().enumerate().for_each(|(place, &index)| self.places[index] = place);
        front
    }
}
