//! Incomplete factorisations, which drop entries to stay sparse and serve as preconditioners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ottava_numeric::Double;

use crate::{Columns, Compressed, NONE, inverse_order};

/// Which entries off the diagonal a factor keeps.
#[derive(Clone, Copy)]
pub enum Keep<'a> {
    /// Those where the matrix has one.
    Pattern,
    /// Those that, before their division by a pivot, reach the limit for their row and column.
    Large(&'a dyn Fn(usize, usize) -> f64),
}

/// The pivot in this column was zero, or for a Cholesky factor not positive.
#[derive(Debug)]
pub struct Breakdown(pub usize);

pub struct LuOptions<'a> {
    pub keep: Keep<'a>,
    /// Add what is dropped to the diagonal, so that the sums of the columns are kept.
    pub compensate: bool,
    /// Exchange rows where the diagonal entry is less than this share of the largest below it.
    pub threshold: f64,
    /// What stands in for a zero pivot.
    pub substitute: f64,
}

/// A column that is being computed, written out, with a list of the rows that it has touched.
struct Accumulator<T> {
    values: Vec<T>,
    touched: Vec<usize>,
    is_touched: Vec<bool>,
}

impl<T: Double> Accumulator<T> {
    fn new(rows: usize) -> Self {
        Self { values: vec![T::ZERO; rows], touched: Vec::new(), is_touched: vec![false; rows] }
    }

    /// Tells whether the row is new.
    fn add(&mut self, i: usize, x: T) -> bool {
        self.values[i] += x;
        let is_new = !std::mem::replace(&mut self.is_touched[i], true);
        if is_new {
            self.touched.push(i);
        }
        is_new
    }

    fn drain(&mut self) -> Vec<(usize, T)> {
        self.touched.sort_unstable();
        let entries = self.touched.drain(..).map(|i| {
            self.is_touched[i] = false;
            (i, std::mem::replace(&mut self.values[i], T::ZERO))
        });
        entries.collect()
    }
}

impl Keep<'_> {
    fn keeps<T: Double>(self, a: Columns<T>, (i, j): (usize, usize), x: T) -> bool {
        match self {
            Self::Pattern => a.get(i, j).is_some(),
            Self::Large(limit) => x.modulus() >= limit(i, j),
        }
    }
}

/// `l` with its unit diagonal, `u`, and the order of the rows for which `l * u` is near `a`.
pub type IncompleteLu<T> = (Compressed<T>, Compressed<T>, Vec<usize>);

pub fn lu<T: Double>(a: Columns<T>, options: &LuOptions) -> Result<IncompleteLu<T>, Breakdown> {
    let (mut l, mut u) = (Compressed::<T>::new(a.rows), Compressed::new(a.rows));
    let (mut order, mut column) = ((0..a.rows).collect::<Vec<_>>(), Accumulator::new(a.rows));
    let (mut places, mut pending) = (order.clone(), BinaryHeap::new());
    for j in 0..a.rows {
        let mut dropped = T::ZERO;
        let add = |column: &mut Accumulator<T>, pending: &mut BinaryHeap<_>, i: usize, x: T| {
            if column.add(i, x) && places[i] < j {
                pending.push(Reverse(places[i]));
            }
        };
        a.column(j).for_each(|(i, x)| add(&mut column, &mut pending, i, x));
        while let Some(Reverse(k)) = pending.pop() {
            let entry = column.values[order[k]];
            if options.keep.keeps(a, (order[k], j), entry) {
                u.push(k, entry);
                l.view()
                    .column(k)
                    .skip(1)
                    .for_each(|(i, x)| add(&mut column, &mut pending, i, -x * entry));
            } else {
                dropped += entry;
            }
        }
        column.add(order[j], T::ZERO);
        let mut below = column.drain();
        below.retain(|&(i, x)| {
            let is_kept = i == order[j] || options.keep.keeps(a, (i, j), x);
            if places[i] >= j && !is_kept {
                dropped += x;
            }
            places[i] >= j && is_kept
        });
        let (row, mut pivot) = below.swap_remove(choose_pivot(&below, order[j], options.threshold));
        let displaced = order[j];
        order.swap(j, places[row]);
        places.swap(row, displaced);
        if options.compensate {
            pivot += dropped;
        }
        if pivot == T::ZERO {
            pivot = T::from_real(options.substitute);
        }
        if pivot == T::ZERO {
            return Err(Breakdown(j));
        }
        u.push(j, pivot);
        u.end_column();
        l.push(row, T::ONE);
        below.into_iter().for_each(|(i, x)| l.push(i, x.divide(pivot)));
        l.end_column();
    }
    Ok((l.renumbered(&inverse_order(&order)), u, order))
}

fn choose_pivot<T: Double>(candidates: &[(usize, T)], diagonal: usize, threshold: f64) -> usize {
    let largest =
        ottava_numeric::vector::position_of_largest(candidates.iter().map(|(_, x)| x.modulus()));
    let least = threshold * candidates[largest].1.modulus();
    candidates.iter().position(|&(i, x)| i == diagonal && x.modulus() >= least).unwrap_or(largest)
}

/// The lower triangular `l` for which `l * l'` is near the matrix with the lower triangle `a`. With
/// `compensate`, what is dropped goes to the diagonal, so that the sums of the rows are kept.
pub fn cholesky<T: Double>(
    a: Columns<T>,
    keep: Keep,
    compensate: bool,
) -> Result<Compressed<T>, Breakdown> {
    let (mut l, mut column) = (Compressed::<T>::new(a.rows), Accumulator::new(a.rows));
    let mut dropped = vec![T::ZERO; a.rows];
    // Each finished column waits, in a linked list, at the row of its first unused entry.
    let (mut heads, mut links, mut unused) =
        (vec![NONE; a.rows], vec![NONE; a.rows], vec![0; a.rows]);
    for j in 0..a.rows {
        column.add(j, T::ZERO);
        a.column(j).for_each(|(i, x)| _ = column.add(i, x));
        let next = |&k: &usize| Some(links[k]).filter(|&k| k != NONE);
        let users: Vec<usize> =
            std::iter::successors(Some(heads[j]).filter(|&k| k != NONE), next).collect();
        for &k in &users {
            let factor = -l.values[unused[k]].conj();
            (unused[k]..l.starts[k + 1])
                .for_each(|at| _ = column.add(l.row_indices[at], l.values[at] * factor));
        }
        let mut entries = column.drain();
        entries.retain(|&(i, x)| {
            let is_kept = i == j || keep.keeps(a, (i, j), x);
            if compensate && !is_kept {
                dropped[i] += x;
                dropped[j] += x.conj();
            }
            is_kept
        });
        let pivot = entries[0].1 + dropped[j];
        if pivot.re() <= 0.0 || pivot.has_nan() || pivot.im().abs() > 1e-10 * pivot.re() {
            return Err(Breakdown(j));
        }
        let root = pivot.re().sqrt();
        unused[j] = l.values.len();
        l.push(j, T::from_real(root));
        entries[1..].iter().for_each(|&(i, x)| l.push(i, x.over(root)));
        l.end_column();
        for k in users.into_iter().chain([j]) {
            unused[k] += 1;
            if unused[k] < l.starts[k + 1] {
                links[k] = std::mem::replace(&mut heads[l.row_indices[unused[k]]], k);
            }
        }
    }
    Ok(l)
}
