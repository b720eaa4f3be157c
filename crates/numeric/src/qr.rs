//! QR factorisation, with or without column pivoting.

use crate::Form::Adjoint;
use crate::householder::{self, BLOCK, Reflectors, reflect_rows};
use crate::threads::in_pool;
use crate::vector::{norm, position_of_largest};
use crate::{Double, Matrix, ViewMut};

pub struct Qr<T> {
    /// R, and below its diagonal the reflectors that make up Q.
    pub factors: Matrix<T>,
    taus: Vec<T>,
}

impl<T: Double> Qr<T> {
    #[inline(never)]
    pub fn new(mut factors: Matrix<T>) -> Self {
        let mut taus = vec![T::ZERO; factors.rows().min(factors.columns())];
        in_pool(factors.data().len() * taus.len(), || factor(factors.view_mut(), &mut taus, BLOCK));
        Self { factors, taus }
    }

    /// Factor with the longest remaining column first. The second result is the order chosen.
    #[inline(never)]
    pub fn pivoted(a: Matrix<T>) -> (Self, Vec<usize>) {
        in_pool(a.data().len() * a.rows().min(a.columns()), || Self::factor_pivoted(a))
    }

    fn factor_pivoted(mut factors: Matrix<T>) -> (Self, Vec<usize>) {
        let (rows, columns) = (factors.rows(), factors.columns());
        let mut order: Vec<usize> = (0..columns).collect();
        // Each length is updated cheaply until too little is left of its last exact value.
        let mut lengths: Vec<_> = (0..columns).map(|j| [norm(factors.column(j)); 2]).collect();
        let mut taus = Vec::new();
        for k in 0..rows.min(columns) {
            let longest = k + position_of_largest(lengths[k..].iter().map(|length| length[0]));
            factors.swap_columns(k, longest);
            order.swap(k, longest);
            lengths.swap(k, longest);
            taus.push(eliminate(factors.block_mut(k..rows, k..columns)));
            for (j, [length, exact]) in lengths.iter_mut().enumerate().skip(k + 1) {
                let kept = (1.0 - (factors[(k, j)].modulus() / *length).powi(2)).max(0.0);
                if kept * (*length / *exact).powi(2) > f64::EPSILON.sqrt() {
                    *length *= kept.sqrt();
                } else {
                    *exact = norm(&factors.column(j)[k + 1..]);
                    *length = *exact;
                }
            }
        }
        (Self { factors, taus }, order)
    }

    pub fn q(&self) -> Reflectors<'_, T> {
        Reflectors { vectors: self.factors.view(), taus: &self.taus }
    }

    /// The first `rows` rows of R.
    pub fn r(&self, rows: usize) -> Matrix<T> {
        let mut r = self.factors.block(0..rows, 0..self.factors.columns()).to_matrix();
        r.clear_below(0);
        r
    }
}

fn factor<T: Double>(mut a: ViewMut<T>, taus: &mut [T], block: usize) {
    let (rows, columns) = (a.rows(), a.columns());
    if columns <= 24 || rows < 64 {
        for (k, tau) in taus.iter_mut().enumerate() {
            *tau = eliminate(a.block(k..rows, k..columns));
        }
        return;
    }
    for (index, taus) in taus.chunks_mut(block).enumerate() {
        let first = index * block;
        let (mut panel, rest) = a.block(first..rows, first..columns).split_columns(taus.len());
        factor(panel.reborrow(), taus, block / 3);
        Reflectors { vectors: panel.view(), taus }.apply(Adjoint, rest);
    }
}

/// Reflect the first column of `a` onto the first axis, and the others with it.
fn eliminate<T: Double>(a: ViewMut<T>) -> T {
    let (mut first, rest) = a.split_columns(1);
    let tau = householder::make(first.column(0));
    reflect_rows(&first.column(0)[1..], tau.conj(), rest);
    tau
}
