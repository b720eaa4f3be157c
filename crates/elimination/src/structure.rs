//! Recognising the sparse matrices that have a cheaper solve.

use ottava_numeric::Scalar;

use crate::{Columns, NONE, Pattern};

/// How many diagonals below and above the main one hold entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub below: usize,
    pub above: usize,
}

impl Band {
    pub fn of(a: Pattern) -> Self {
        let mut band = Self { below: 0, above: 0 };
        for j in 0..a.columns() {
            if let (Some(&first), Some(&last)) = (a.rows_of(j).first(), a.rows_of(j).last()) {
                band.above = band.above.max(j.saturating_sub(first));
                band.below = band.below.max(last.saturating_sub(j));
            }
        }
        band
    }

    /// The share of this band that a square matrix fills.
    pub fn density(self, a: Pattern) -> f64 {
        let [order, below, above] = [a.rows, self.below, self.above].map(|count| count as f64);
        let corners = (below * (below + 1.0) + above * (above + 1.0)) / 2.0;
        a.values.len() as f64 / ((below + above + 1.0) * order - corners)
    }
}

pub fn has_full_diagonal(a: Pattern) -> bool {
    (0..a.rows.min(a.columns()))
        .all(|k| a.rows_of(k).last() == Some(&k) || a.rows_of(k).contains(&k))
}

/// Whether some order of the columns makes the matrix upper triangular, with a full diagonal.
pub fn is_permuted_upper(a: Pattern) -> bool {
    let mut is_last = vec![false; a.rows];
    (0..a.columns()).filter_map(|j| a.rows_of(j).last()).for_each(|&i| is_last[i] = true);
    is_last[..a.rows.min(a.columns())].iter().all(|&found| found)
}

/// The share of the entries off the diagonal of a square matrix that have a mirror image.
pub fn symmetry(a: Pattern) -> f64 {
    let (mut total, mut mirrored) = (0usize, 0usize);
    for j in 0..a.columns() {
        for &i in a.rows_of(j).iter().filter(|&&i| i != j) {
            total += 1;
            mirrored += usize::from(a.get(j, i).is_some());
        }
    }
    if total == 0 { 1.0 } else { mirrored as f64 / total as f64 }
}

/// Whether a matrix is Hermitian, with every principal minor of order 1 and 2 positive.
pub fn is_likely_positive_definite<T: Scalar>(a: Columns<T>) -> bool {
    let diagonal = a.diagonal();
    a.rows == a.columns()
        && diagonal.iter().all(|x| x.re() > 0.0 && x.im() == 0.0)
        && (0..a.rows).all(|j| {
            a.column(j).filter(|&(i, _)| i != j).all(|(i, x)| {
                a.get(j, i) == Some(x.conj())
                    && x.modulus_squared() < diagonal[i].re() * diagonal[j].re()
            })
        })
}

/// Whether no row and no column has two entries, and the shorter side has one everywhere.
pub fn is_permuted_diagonal(a: Pattern) -> bool {
    let mut owners = vec![NONE; a.rows];
    a.values.len() == a.rows.min(a.columns())
        && (0..a.columns()).all(|j| match a.rows_of(j) {
            [] => true,
            &[i] => std::mem::replace(&mut owners[i], j) == NONE,
            _ => false,
        })
}
