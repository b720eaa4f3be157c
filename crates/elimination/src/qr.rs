//! Multifrontal QR factorisation. Q is not kept: it is applied to a right-hand side as it is made.

use ottava_numeric::householder::{self, reflect_rows};
use ottava_numeric::vector::{largest, norm};
use ottava_numeric::{Double, Form, Matrix};

use crate::front::{Block, Front, Fronts};
use crate::{Columns, Compressed, NONE};

/// How many columns of a front are reduced before the others are brought up to date.
const PANEL: usize = 24;

/// `a(:, order) = q * r` and `c = q' * b`.
pub struct Qr<T> {
    /// The rows of `r` that are not zero, as columns. Each starts further right than the last: a
    /// column of `a` that depends on earlier ones starts none.
    pub r_rows: Compressed<T>,
    pub c: Matrix<T>,
    pub order: Vec<usize>,
}

impl<T: Double> Qr<T> {
    #[inline(never)]
    pub fn new(a: Columns<T>, order: Vec<usize>, b: &Matrix<T>) -> Self {
        let (columns, count) = (a.columns(), b.columns());
        let longest = largest((0..columns).map(|j| norm(a.values_of(j))));
        let tolerance = 20.0 * (a.rows + columns) as f64 * f64::EPSILON * longest;
        let rows = a.select(&order, &|_, _| true).view().transposed();
        let (rows, mut leaders) = (rows.view(), Compressed::new(columns + 1));
        for i in 0..a.rows {
            leaders.push(rows.rows_of(i).first().copied().unwrap_or(columns), ());
            leaders.end_column();
        }
        let led_by = leaders.view().transposed();
        let led_by = led_by.view();

        let mut qr =
            Self { r_rows: Compressed::new(columns), c: Matrix::zeros(a.rows, count), order };
        // Rows in which nothing of `a` is left fill `c` from the bottom.
        let mut spare = a.rows;
        for &i in led_by.rows_of(columns).iter().rev() {
            spare -= 1;
            (0..count).for_each(|k| qr.c[(spare, k)] = b[(i, k)]);
        }
        let (mut fronts, mut first) = (Fronts::new(columns), 0);
        while first < columns {
            let front = fronts.open(first, &|j, indices| {
                led_by.rows_of(j).iter().for_each(|&i| indices.extend(rows.rows_of(i)));
            });
            let (size, pivots) = (front.indices.len(), front.pivots);
            let own = &led_by.row_indices[led_by.starts[first]..led_by.starts[first + pivots]];
            let (mut reduced, stairs) = assemble(rows, own, b, &front, &fronts.places);
            let leads = reduce(&mut reduced, &stairs, pivots, tolerance);
            let live = leads.iter().take_while(|&&lead| lead < pivots).count();
            for i in (0..live).chain((leads.len()..reduced.rows()).rev()) {
                let place = if i < live { qr.rank() } else { spare - 1 };
                (0..count).for_each(|k| qr.c[(place, k)] = reduced[(i, size + k)]);
                if i < live {
                    (leads[i]..size)
                        .for_each(|j| qr.r_rows.push(front.indices[j], reduced[(i, j)]));
                    qr.r_rows.end_column();
                } else {
                    spare -= 1;
                }
            }
            if leads.len() > live {
                let entries = reduced.block(live..leads.len(), pivots..size + count).to_matrix();
                fronts.postpone(Block { indices: front.indices[pivots..].to_vec(), entries });
            }
            first += pivots;
        }
        qr
    }

    pub fn rank(&self) -> usize {
        self.r_rows.view().columns()
    }

    /// The least-squares solution that is zero at each dependent column.
    pub fn basic_solution(&self) -> Matrix<T> {
        let mut x = Matrix::zeros(self.order.len(), self.c.columns());
        (0..x.columns()).for_each(|k| self.back_substitute(self.c.column(k), x.column_mut(k)));
        x
    }

    fn back_substitute(&self, c: &[T], x: &mut [T]) {
        for i in (0..self.rank()).rev() {
            let mut row = self.r_rows.view().column(i);
            let (lead, pivot) = row.next().unwrap_or((NONE, T::ZERO));
            x[self.order[lead]] =
                row.fold(c[i], |rest, (j, r)| rest - r * x[self.order[j]]).divide(pivot);
        }
    }

    /// Overwrite `b` with `(a' * a) \ b`, for a matrix whose columns are independent.
    pub fn solve_normal(&self, b: &mut [T]) {
        let mut y: Vec<T> = self.order.iter().map(|&j| b[j].conj()).collect();
        self.r_rows.view().solve_triangle(false, &mut y);
        y.iter_mut().for_each(|y| *y = y.conj());
        self.back_substitute(&y, b);
    }
}

/// Stack the rows `own` of the matrix and those of the front's children, with the right-hand side
/// alongside. Rows that start further right lie lower; for each column, say how many reach it.
fn assemble<T: Double>(
    rows: Columns<T>,
    own: &[usize],
    b: &Matrix<T>,
    front: &Front<T>,
    places: &[usize],
) -> (Matrix<T>, Vec<usize>) {
    let (size, count) = (front.indices.len(), b.columns());
    let inherited = front.children.iter().flat_map(|child| &child.indices[..child.entries.rows()]);
    let starts = inherited.chain(own.iter().map(|&i| &rows.rows_of(i)[0])).map(|&j| places[j]);
    let mut stairs = vec![0; size + 1];
    starts.clone().for_each(|start| stairs[start + 1] += 1);
    (0..size).for_each(|j| stairs[j + 1] += stairs[j]);
    let mut stack = Matrix::zeros(stairs[size], size + count);
    let take_row = |start: usize| {
        stairs[start] += 1;
        stairs[start] - 1
    };
    let targets: Vec<usize> = starts.map(take_row).collect();
    stairs.pop();

    let mut targets = &targets[..];
    for Block { indices, entries } in &front.children {
        for (j, place) in indices.iter().map(|&j| places[j]).chain(size..size + count).enumerate() {
            let (column, upper) = (stack.column_mut(place), entries.column(j).iter().take(j + 1));
            upper.zip(targets).for_each(|(&x, &target)| column[target] = x);
        }
        targets = &targets[entries.rows()..];
    }
    for (&i, &target) in own.iter().zip(targets) {
        rows.column(i).for_each(|(j, x)| stack[(target, places[j])] = x);
        (0..count).for_each(|k| stack[(target, size + k)] = b[(i, k)]);
    }
    (stack, stairs)
}

/// Bring the columns that have stairs to echelon form, and list the column at which each row starts.
/// A pivot column with no more than `tolerance` left of it starts no row.
fn reduce<T: Double>(
    stack: &mut Matrix<T>,
    stairs: &[usize],
    pivots: usize,
    tolerance: f64,
) -> Vec<usize> {
    let (width, mut leads) = (stack.columns(), Vec::new());
    for first in (0..stairs.len()).step_by(PANEL) {
        let panel = first..stairs.len().min(first + PANEL);
        let rows = leads.len()..stairs[panel.end - 1];
        if rows.len() >= 64 && width > first + 2 * PANEL {
            let qr =
                ottava_numeric::qr::Qr::new(stack.block(rows.clone(), panel.clone()).to_matrix());
            let diagonal = qr.factors.diagonal();
            if diagonal.iter().take(pivots.saturating_sub(first)).all(|x| x.modulus() > tolerance) {
                qr.q().apply(Form::Adjoint, stack.block_mut(rows.clone(), panel.end..width));
                stack.block_mut(rows.clone(), panel.clone()).copy_from(qr.r(rows.len()).view());
                leads.extend(panel);
                continue;
            }
        }
        for j in panel {
            let (mut current, rest) =
                stack.block_mut(leads.len()..stairs[j], j..width).split_columns(1);
            let column = current.column(0);
            if column.is_empty() || (j < pivots && norm(column) <= tolerance) {
                continue;
            }
            let tau = householder::make(column);
            reflect_rows(&column[1..], tau.conj(), rest);
            column[1..].fill(T::ZERO);
            leads.push(j);
        }
    }
    leads
}
