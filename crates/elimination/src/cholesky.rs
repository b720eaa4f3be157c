//! Multifrontal Cholesky factorisation.

use ottava_numeric::Form::{Adjoint, Plain};
use ottava_numeric::product::{add_matrix_vector, add_product};
use ottava_numeric::vector::{add_multiple, dot};
use ottava_numeric::{Double, Matrix, View, ViewMut};

use crate::front::{Block, Front, Fronts};
use crate::{Columns, Compressed, inverse_order};

/// How many pivots are eliminated between two matrix products.
const PANEL: usize = 32;

/// `a(order, order) = l * l'`.
pub struct Cholesky<T> {
    pub order: Vec<usize>,
    /// The columns of `l`, a front at a time. They stop short if `a` is not positive definite.
    panels: Vec<Block<T>>,
    pub is_complete: bool,
}

impl<T: Double> Cholesky<T> {
    /// Factor the Hermitian matrix with the upper triangle of `a`.
    #[inline(never)]
    pub fn new(a: Columns<T>, order: Vec<usize>) -> Self {
        let lower = permuted_lower(a, &order);
        let lower = lower.view();
        let (mut fronts, mut panels, mut first) = (Fronts::new(a.rows), Vec::new(), 0);
        while first < a.rows {
            let front = fronts.open(first, &|j, indices| indices.extend(lower.rows_of(j)));
            let (mut panel, mut rest) = assemble(lower, &front, &fronts.places);
            let (size, pivots) = (panel.rows(), panel.columns());
            if let Err(done) = factor_panel(&mut panel) {
                panels.push(Block {
                    indices: front.indices,
                    entries: panel.block(0..size, 0..done).to_matrix(),
                });
                return Self { order, panels, is_complete: false };
            }
            if size > pivots {
                subtract_square(rest.view_mut(), panel.block(pivots..size, 0..pivots));
                fronts.postpone(Block { indices: front.indices[pivots..].to_vec(), entries: rest });
            }
            panels.push(Block { indices: front.indices, entries: panel });
            first += pivots;
        }
        Self { order, panels, is_complete: true }
    }

    pub fn lower(&self) -> Compressed<T> {
        let mut lower = Compressed::new(self.order.len());
        let count = self.panels.iter().map(|panel| panel.entries.data().len()).sum();
        lower.row_indices.reserve(count);
        lower.values.reserve(count);
        for Block { indices, entries } in &self.panels {
            for j in 0..entries.columns() {
                indices.iter().zip(entries.column(j)).skip(j).for_each(|(&i, &x)| lower.push(i, x));
                lower.end_column();
            }
        }
        lower
    }

    /// The pivots of the elimination: the squares of the diagonal of `l`.
    pub fn pivots(&self) -> Vec<T> {
        self.panels.iter().flat_map(|panel| panel.entries.diagonal()).map(|x| x * x).collect()
    }

    pub fn solve(&self, b: &mut [T]) {
        let mut x: Vec<T> = self.order.iter().map(|&i| b[i]).collect();
        let mut local = Vec::new();
        self.panels.iter().for_each(|panel| substitute_forward(panel, &mut x, &mut local));
        self.panels.iter().rev().for_each(|panel| substitute_backward(panel, &mut x, &mut local));
        self.order.iter().zip(x).for_each(|(&i, value)| b[i] = value);
    }
}

/// A panel with no more pivots than this is not worth gathering its unknowns for.
const FEW_PIVOTS: usize = 3;

fn substitute_forward<T: Double>(panel: &Block<T>, x: &mut [T], local: &mut Vec<T>) {
    let Block { indices, entries } = panel;
    if entries.columns() <= FEW_PIVOTS {
        for (j, &pivot) in indices[..entries.columns()].iter().enumerate() {
            let column = entries.column(j);
            let solved = x[pivot].over(column[j].re());
            x[pivot] = solved;
            indices[j + 1..].iter().zip(&column[j + 1..]).for_each(|(&i, &l)| x[i] -= l * solved);
        }
        return;
    }
    gather(local, x, indices);
    for j in 0..entries.columns() {
        let solved = local[j].over(entries[(j, j)].re());
        local[j] = solved;
        add_multiple(&mut local[j + 1..], -solved, &entries.column(j)[j + 1..]);
    }
    indices.iter().zip(local).for_each(|(&i, value)| x[i] = *value);
}

fn substitute_backward<T: Double>(panel: &Block<T>, x: &mut [T], local: &mut Vec<T>) {
    let Block { indices, entries } = panel;
    let is_gathered = entries.columns() > FEW_PIVOTS;
    if is_gathered {
        gather(local, x, indices);
    }
    for j in (0..entries.columns()).rev() {
        let (pivot, below) = (entries[(j, j)].re(), &entries.column(j)[j + 1..]);
        let known = if is_gathered {
            dot(below, &local[j + 1..])
        } else {
            // The unknown that was found last comes last, so the rest need not wait for it.
            let terms = below.iter().zip(&indices[j + 1..]).rev();
            terms.fold(T::ZERO, |sum, (l, &i)| sum + l.conj() * x[i])
        };
        x[indices[j]] = (x[indices[j]] - known).over(pivot);
        if is_gathered {
            local[j] = x[indices[j]];
        }
    }
}

fn gather<T: Double>(local: &mut Vec<T>, x: &[T], indices: &[usize]) {
    local.clear();
    local.extend(indices.iter().map(|&i| x[i]));
}

/// The lower triangle of `a(order, order)`, from the upper one of `a`. Its rows are in no order.
fn permuted_lower<T: Double>(a: Columns<T>, order: &[usize]) -> Compressed<T> {
    let (places, adjoint, mut lower) = (inverse_order(order), a.adjoint(), Compressed::new(a.rows));
    for (place, &j) in order.iter().enumerate() {
        let above = a.column(j).filter(|&(i, _)| i <= j);
        let whole = above.chain(adjoint.view().column(j).filter(|&(i, _)| i > j));
        whole.filter(|&(i, _)| places[i] >= place).for_each(|(i, x)| lower.push(places[i], x));
        lower.end_column();
    }
    lower
}

/// The lower triangle of a front: its pivot columns, and the square that is left.
fn assemble<T: Double>(
    lower: Columns<T>,
    front: &Front<T>,
    places: &[usize],
) -> (Matrix<T>, Matrix<T>) {
    let (size, pivots) = (front.indices.len(), front.pivots);
    let (mut panel, mut rest) =
        (Matrix::zeros(size, pivots), Matrix::zeros(size - pivots, size - pivots));
    for (place, &j) in front.indices[..pivots].iter().enumerate() {
        lower.column(j).for_each(|(i, x)| panel[(places[i], place)] = x);
    }
    let mut targets = Vec::new();
    for child in &front.children {
        targets.clear();
        targets.extend(child.indices.iter().map(|&i| places[i]));
        for (j, &target) in targets.iter().enumerate() {
            let (column, skipped) = match target.checked_sub(pivots) {
                None => (panel.column_mut(target), 0),
                Some(target) => (rest.column_mut(target), pivots),
            };
            let entries = targets[j..].iter().zip(&child.entries.column(j)[j..]);
            entries.for_each(|(&i, &x)| column[i - skipped] += x);
        }
    }
    (panel, rest)
}

/// The error is the column whose pivot is not positive.
fn factor_panel<T: Double>(panel: &mut Matrix<T>) -> Result<(), usize> {
    let (size, pivots) = (panel.rows(), panel.columns());
    for first in (0..pivots).step_by(PANEL) {
        let end = (first + PANEL).min(pivots);
        let (done, mut block) = panel.block_mut(first..size, 0..end).split_columns(first);
        subtract_square(block.reborrow(), done.view());
        for j in 0..end - first {
            let (done, mut next) = block.block(j..size - first, 0..j + 1).split_columns(j);
            subtract_square(next.reborrow(), done.view());
            let column = next.column(0);
            let pivot = column[0].re().sqrt();
            if pivot == 0.0 || pivot.is_nan() {
                return Err(first + j);
            }
            column[1..].iter_mut().for_each(|x| *x = x.over(pivot));
            column[0] = T::from_real(pivot);
        }
    }
    Ok(())
}

/// Subtract the first columns of `l * l'` from `c`. What lies above its diagonal is left undefined.
fn subtract_square<T: Double>(mut c: ViewMut<T>, l: View<T>) {
    let (rows, columns, depth) = (c.rows(), c.columns(), l.columns());
    if depth > 3 && columns > 12 {
        for first in (0..columns).step_by(4 * PANEL) {
            let band = first..(first + 4 * PANEL).min(columns);
            let (tall, short) = (l.block(first..rows, 0..depth), l.block(band.clone(), 0..depth));
            add_product(c.block(first..rows, band), -1.0, (tall, Plain), (short, Adjoint));
        }
        return;
    }
    let mut row = [T::ZERO; PANEL];
    for first in (0..depth).step_by(PANEL) {
        let band = first..(first + PANEL).min(depth);
        for j in 0..columns {
            row.iter_mut().zip(band.clone()).for_each(|(x, k)| *x = l[(j, k)].conj());
            add_matrix_vector(
                &mut c.column(j)[j..],
                -1.0,
                (l.block(j..rows, band.clone()), Plain),
                &row[..band.len()],
            );
        }
    }
}
