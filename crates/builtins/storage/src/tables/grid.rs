//! A matrix that grows by rows of any length.

use ottava_value::{Array, Complex64, Dims, Error, Result, Value};

pub struct Grid {
    /// What stands where a row is short.
    filler: f64,
    reals: Vec<f64>,
    /// The positions in `reals` that have an imaginary part, and those parts.
    imaginaries: Vec<(usize, f64)>,
    /// Runs of rows of one length: how many, and how long.
    runs: Vec<(usize, usize)>,
    row_start: usize,
    width: usize,
    height: usize,
}

impl Grid {
    pub fn new(filler: f64) -> Self {
        let (reals, imaginaries, runs) = (Vec::new(), Vec::new(), Vec::new());
        Self { filler, reals, imaginaries, runs, row_start: 0, width: 0, height: 0 }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    #[inline]
    pub fn push(&mut self, number: Complex64) -> Result<()> {
        self.reals.try_reserve(1).map_err(|_| Error::out_of_memory())?;
        if number.im != 0.0 {
            self.imaginaries.push((self.reals.len(), number.im));
        }
        self.reals.push(number.re);
        Ok(())
    }

    pub fn end_row(&mut self) {
        let length = self.reals.len() - std::mem::replace(&mut self.row_start, self.reals.len());
        match self.runs.last_mut() {
            Some((count, last)) if *last == length => *count += 1,
            _ => self.runs.push((1, length)),
        }
        (self.width, self.height) = (self.width.max(length), self.height + 1);
    }

    /// For each number that was pushed, its position in the matrix.
    fn positions(&self) -> impl Iterator<Item = usize> {
        let lengths =
            self.runs.iter().flat_map(|&(count, length)| std::iter::repeat_n(length, count));
        lengths
            .enumerate()
            .flat_map(move |(row, length)| (0..length).map(move |k| row + k * self.height))
    }

    pub fn into_value(self) -> Result<Value> {
        if self.width == 0 {
            return Ok(Value::empty());
        }
        let mut matrix = Array::filled(Dims::matrix(self.height, self.width), self.filler)?;
        let elements = matrix.make_mut()?;
        self.positions().enumerate().for_each(|(k, position)| elements[position] = self.reals[k]);
        if self.imaginaries.is_empty() {
            return Ok(matrix.into());
        }
        let mut complex = matrix.map(|&real| Complex64::from(real))?;
        let (elements, mut parts) = (complex.make_mut()?, self.imaginaries.iter().peekable());
        for (k, position) in self.positions().enumerate() {
            if let Some(&(_, imaginary)) = parts.next_if(|part| part.0 == k) {
                elements[position].im = imaginary;
            }
        }
        Ok(complex.into())
    }
}
