//! Multifrontal LU factorisation with pivots on the diagonal, for a nearly symmetric pattern.
//!
//! It spends its time in dense products, but cannot exchange rows. Where a pivot is too small, the
//! caller turns to the factorisation that can.

use ottava_numeric::Form::Plain;
use ottava_numeric::product::add_product;
use ottava_numeric::vector::{add_multiple, largest};
use ottava_numeric::{Double, Matrix};

use crate::front::{Block, Front, Fronts};
use crate::{Columns, Compressed, inverse_order};

/// How many pivots are eliminated between two matrix products.
const PANEL: usize = 24;

/// `(a ./ scales)(order, order) = l * u`, with ones on the diagonal of `l`.
pub struct FrontalLu<T> {
    order: Vec<usize>,
    scales: Vec<f64>,
    /// For each front, its pivot columns, and its pivot rows to the right of those.
    fronts: Vec<(Block<T>, Matrix<T>)>,
}

impl<T: Double> FrontalLu<T> {
    /// `None` if a pivot is smaller than `threshold` times an entry below it.
    #[inline(never)]
    pub fn new(a: Columns<T>, order: Vec<usize>, scales: Vec<f64>, threshold: f64) -> Option<Self> {
        let (places, mut permuted) = (inverse_order(&order), Compressed::new(a.rows));
        for &j in &order {
            a.column(j).for_each(|(i, x)| permuted.push(places[i], x.over(scales[i])));
            permuted.end_column();
        }
        let transposed = permuted.view().transposed();
        let lines = [permuted.view(), transposed.view()];
        let (mut open, mut fronts, mut first) = (Fronts::new(a.rows), Vec::new(), 0);
        while first < a.rows {
            let front = open.open(first, &|j, indices| {
                indices.extend(lines.iter().flat_map(|line| line.rows_of(j)).filter(|&&i| i > j));
            });
            let (mut square, size, pivots) =
                (assemble(lines, &front, &open.places), front.indices.len(), front.pivots);
            eliminate(&mut square, pivots, threshold)?;
            if size > pivots {
                let entries = square.block(pivots..size, pivots..size).to_matrix();
                open.postpone(Block { indices: front.indices[pivots..].to_vec(), entries });
            }
            let columns = Block {
                indices: front.indices,
                entries: square.block(0..size, 0..pivots).to_matrix(),
            };
            fronts.push((columns, square.block(0..pivots, pivots..size).to_matrix()));
            first += pivots;
        }
        Some(Self { order, scales, fronts })
    }

    pub fn pivots(&self) -> Vec<T> {
        self.fronts.iter().flat_map(|(columns, _)| columns.entries.diagonal()).collect()
    }

    pub fn solve(&self, b: &mut [T]) {
        let mut x: Vec<T> = self.order.iter().map(|&i| b[i].over(self.scales[i])).collect();
        for (Block { indices, entries }, _) in &self.fronts {
            for j in 0..entries.columns() {
                let solved = x[indices[j]];
                indices
                    .iter()
                    .zip(entries.column(j))
                    .skip(j + 1)
                    .for_each(|(&i, &l)| x[i] -= l * solved);
            }
        }
        for (Block { indices, entries }, rows) in self.fronts.iter().rev() {
            let (first, pivots) = (indices[0], entries.columns());
            for (j, &index) in indices[pivots..].iter().enumerate() {
                let solved = x[index];
                add_multiple(&mut x[first..first + pivots], -solved, rows.column(j));
            }
            for j in (0..pivots).rev() {
                let solved = x[first + j].divide(entries[(j, j)]);
                x[first + j] = solved;
                add_multiple(&mut x[first..first + j], -solved, &entries.column(j)[..j]);
            }
        }
        self.order.iter().zip(x).for_each(|(&j, value)| b[j] = value);
    }
}

fn assemble<T: Double>(
    [columns, rows]: [Columns<T>; 2],
    front: &Front<T>,
    places: &[usize],
) -> Matrix<T> {
    let mut square = Matrix::zeros(front.indices.len(), front.indices.len());
    for (place, &k) in front.indices[..front.pivots].iter().enumerate() {
        columns
            .column(k)
            .filter(|&(i, _)| i >= k)
            .for_each(|(i, x)| square[(places[i], place)] = x);
        rows.column(k).filter(|&(j, _)| j > k).for_each(|(j, x)| square[(place, places[j])] = x);
    }
    let mut targets = Vec::new();
    for child in &front.children {
        targets.clear();
        targets.extend(child.indices.iter().map(|&i| places[i]));
        for (j, &target) in targets.iter().enumerate() {
            let column = square.column_mut(target);
            targets.iter().zip(child.entries.column(j)).for_each(|(&i, &x)| column[i] += x);
        }
    }
    square
}

fn eliminate<T: Double>(square: &mut Matrix<T>, pivots: usize, threshold: f64) -> Option<()> {
    let size = square.rows();
    for first in (0..pivots).step_by(PANEL) {
        let end = (first + PANEL).min(pivots);
        for j in first..size {
            // To the right of the panel only its own rows are done here.
            let reach = if j < end { size } else { end };
            for k in first..end.min(j) {
                let [done, column] = square.column_pair(k, j);
                let factor = -column[k];
                add_multiple(&mut column[k + 1..reach], factor, &done[k + 1..reach]);
            }
            if j < end {
                let (pivot, below) = square.column_mut(j)[j..].split_first_mut()?;
                (*pivot != T::ZERO
                    && pivot.size() >= threshold * largest(below.iter().map(|x| x.size())))
                .then_some(())?;
                below.iter_mut().for_each(|x| *x = x.divide(*pivot));
            }
        }
        let (left, right) = square.block_mut(first..size, first..size).split_columns(end - first);
        let (upper, rest) = right.split_rows(end - first);
        let lower = left.view().block(end - first..size - first, 0..end - first);
        add_product(rest, -1.0, (lower, Plain), (upper.view(), Plain));
    }
    Some(())
}
