//! Convex hulls and simplices, in any number of dimensions.

mod hull;
mod locate;
mod simplices;

use std::ops::Index;

use ottava_value::{Array, Dims, Error, Result, Value, try_vec};
use ottava_vm::Args;

/// A matrix stored row by row, so that the coordinates of a point lie together.
struct Rows<T> {
    width: usize,
    elements: Vec<T>,
}

impl<T> Rows<T> {
    /// `width` must not be zero.
    fn new(width: usize) -> Self {
        Self { width, elements: Vec::new() }
    }

    fn len(&self) -> usize {
        self.elements.len() / self.width
    }

    fn iter(&self) -> impl Iterator<Item = &[T]> {
        self.elements.chunks_exact(self.width)
    }

    fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.elements[row * self.width..][..self.width]
    }

    fn add_row(&mut self) -> Result<()>
    where
        T: Clone + Default,
    {
        self.elements.try_reserve(self.width).map_err(|_| Error::out_of_memory())?;
        self.elements.resize(self.elements.len() + self.width, T::default());
        Ok(())
    }

    fn to_value(&self, convert: impl Fn(&T) -> f64) -> Result<Value> {
        let column = |column| self.elements.iter().skip(column).step_by(self.width);
        let elements = (0..self.width).flat_map(column).map(convert);
        Ok(Array::collect(Dims::matrix(self.len(), self.width), elements)?.into())
    }
}

impl<T> Index<usize> for Rows<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.elements[row * self.width..][..self.width]
    }
}

fn read_points(args: Args, position: usize) -> Result<Rows<f64>> {
    let matrix = args.array::<f64>(position)?;
    let (count, width) = (matrix.rows(), matrix.columns());
    if width == 0 || matrix.dims().rank() > 2 {
        return Err(args.must_be(position, "a matrix with a point in each row"));
    }
    let mut elements = try_vec(matrix.len())?;
    (0..count).for_each(|row| elements.extend(matrix[row..].iter().step_by(count)));
    Ok(Rows { width, elements })
}

/// Rows of vertex numbers, as positions among `points`.
fn read_simplices(args: Args, position: usize, points: &Rows<f64>) -> Result<Rows<usize>> {
    let Rows { width, elements } = read_points(args, position)?;
    let is_vertex = |&x: &f64| x >= 1.0 && x <= points.len() as f64 && x.fract() == 0.0;
    if width != points.width + 1 || !elements.iter().all(is_vertex) {
        let count = points.width + 1;
        ottava_value::bail!("each simplex must be the numbers of {count} of the points");
    }
    Ok(Rows { width, elements: elements.into_iter().map(|x| x as usize - 1).collect() })
}

fn one_based(position: &usize) -> f64 {
    (position + 1) as f64
}

#[inline]
fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn difference<'a>(a: &'a [f64], b: &'a [f64]) -> impl Iterator<Item = f64> + 'a {
    a.iter().zip(b).map(|(a, b)| a - b)
}
