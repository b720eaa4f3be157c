//! The volumes and circumcentres of simplices.

use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, builtin};

use super::{Rows, difference, dot, read_points, read_simplices};

/// The edges of one simplex from its first vertex, and their inverse.
pub struct Frame {
    edges: Rows<f64>,
    /// The product of a row with a vector is the multiple of that edge in the vector.
    pub duals: Rows<f64>,
}

impl Frame {
    pub fn new(dimension: usize) -> Self {
        Self { edges: Rows::new(dimension), duals: Rows::new(dimension) }
    }

    /// Moves to a simplex, and returns the determinant of its edges. If that is zero, the duals
    /// are not finite.
    pub fn place(&mut self, points: &Rows<f64>, simplex: &[usize]) -> f64 {
        let (size, origin) = (points.width, &points[simplex[0]]);
        let (matrix, inverse) = (&mut self.edges.elements, &mut self.duals.elements);
        matrix.clear();
        for (axis, start) in origin.iter().enumerate() {
            matrix.extend(simplex[1..].iter().map(|&end| points[end][axis] - start));
        }
        inverse.clear();
        inverse.resize(size * size, 0.0);
        inverse.iter_mut().step_by(size + 1).for_each(|one| *one = 1.0);

        let mut determinant = 1.0;
        for step in 0..size {
            let entry = |row: &usize| matrix[row * size + step].abs();
            let best = (step..size).max_by(|a, b| entry(a).total_cmp(&entry(b))).unwrap_or(step);
            let pivot = matrix[best * size + step];
            if pivot == 0.0 {
                inverse.fill(f64::NAN);
                return 0.0;
            }
            determinant *= if best == step { pivot } else { -pivot };
            for side in [&mut *matrix, &mut *inverse] {
                for column in 0..size {
                    side.swap(step * size + column, best * size + column);
                    side[step * size + column] /= pivot;
                }
            }
            for row in (0..size).filter(|&row| row != step) {
                let factor = matrix[row * size + step];
                for column in 0..size {
                    matrix[row * size + column] -= factor * matrix[step * size + column];
                    inverse[row * size + column] -= factor * inverse[step * size + column];
                }
            }
        }
        determinant
    }
}

/// [determinants, shapes] = __simplex_determinants__ (points, simplices)
///
/// Give the determinant of the edges from the first vertex of each simplex, and that of their
/// directions alone.
#[builtin(inputs = 2..=2, outputs = 2)]
fn __simplex_determinants__(args: Args) -> Result<Value> {
    let points = read_points(args, 0)?;
    let simplices = read_simplices(args, 1, &points)?;
    let mut frame = Frame::new(points.width);
    let measure = |simplex: &[usize]| {
        let determinant = frame.place(&points, simplex);
        let lengths = squared_edges(&points, simplex).map(f64::sqrt);
        (determinant, determinant / lengths.product::<f64>())
    };
    let (determinants, shapes) = simplices.iter().map(measure).unzip();
    let results = [determinants, shapes].map(|column: Vec<f64>| Array::column(column).into());
    Ok(Value::list(results[..args.nargout.max(1)].into()))
}

/// centres = __circumcentres__ (points, simplices)
///
/// Give the centre of the sphere through the vertices of each simplex.
#[builtin(inputs = 2..=2, outputs = 1)]
fn __circumcentres__(args: Args) -> Result<Value> {
    let points = read_points(args, 0)?;
    let simplices = read_simplices(args, 1, &points)?;
    let (mut frame, mut centres) = (Frame::new(points.width), Rows::new(points.width));
    for simplex in simplices.iter() {
        frame.place(&points, simplex);
        let squares: Vec<f64> = squared_edges(&points, simplex).collect();
        for (axis, origin) in points[simplex[0]].iter().enumerate() {
            let along: Vec<f64> = frame.duals.iter().map(|dual| dual[axis]).collect();
            centres.elements.push(origin + dot(&along, &squares) / 2.0);
        }
    }
    centres.to_value(|&x| x)
}

fn squared_edges<'a>(points: &'a Rows<f64>, simplex: &'a [usize]) -> impl Iterator<Item = f64> {
    let edge = |&end: &usize| difference(&points[end], &points[simplex[0]]);
    simplex[1..].iter().map(move |end| edge(end).map(|x| x * x).sum())
}
