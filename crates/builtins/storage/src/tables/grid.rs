//! A matrix that grows by rows of any length.
//!
//! Numbers go straight to their columns, each of which has room for more rows. So a table whose
//! height is known beforehand takes no more memory than the matrix that it becomes.

use ottava_value::{Array, Complex64, Dims, Error, Result, Value};

/// The largest step towards the expected height, which bounds the cost of expecting too much.
const MOST_GROWTH: usize = 16;

pub struct Grid {
    /// What stands where a row is short.
    filler: f64,
    reals: Vec<f64>,
    /// The row and column of each number that has an imaginary part, and that part.
    imaginaries: Vec<(usize, usize, f64)>,
    /// The rows that each column has room for.
    room: usize,
    expected_height: usize,
    width: usize,
    height: usize,
    /// Where in the row the next number goes.
    column: usize,
}

impl Grid {
    pub fn new(filler: f64, expected_height: usize) -> Self {
        let (reals, imaginaries) = (Vec::new(), Vec::new());
        Self {
            filler,
            reals,
            imaginaries,
            room: 1,
            expected_height,
            width: 0,
            height: 0,
            column: 0,
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    #[inline]
    pub fn push(&mut self, number: Complex64) -> Result<()> {
        if self.height >= self.room {
            self.make_room(self.next_room())?;
        }
        if self.column == self.width {
            self.add_column()?;
        }
        if number.im != 0.0 {
            self.imaginaries.push((self.height, self.column, number.im));
        }
        self.reals[self.column * self.room + self.height] = number.re;
        self.column += 1;
        Ok(())
    }

    pub fn end_row(&mut self) {
        (self.height, self.column) = (self.height + 1, 0);
    }

    fn next_room(&self) -> usize {
        let steps = std::iter::successors(Some(self.expected_height), |n| Some(n / MOST_GROWTH));
        steps.take_while(|&room| room > self.height).last().unwrap_or(2 * self.height)
    }

    #[cold]
    fn add_column(&mut self) -> Result<()> {
        self.reals.try_reserve(self.room).map_err(|_| Error::out_of_memory())?;
        self.reals.resize(self.reals.len() + self.room, self.filler);
        self.width += 1;
        Ok(())
    }

    #[cold]
    fn make_room(&mut self, room: usize) -> Result<()> {
        let mut reals = ottava_value::try_vec(room.saturating_mul(self.width))?;
        for column in self.reals.chunks(self.room) {
            reals.extend_from_slice(column);
            reals.resize(reals.len() + room - self.room, self.filler);
        }
        (self.reals, self.room) = (reals, room);
        Ok(())
    }

    pub fn into_value(mut self) -> Result<Value> {
        if self.width == 0 {
            return Ok(Value::empty());
        }
        if self.height > self.room {
            self.make_room(self.height)?;
        }
        let Self { mut reals, room, width, height, .. } = self;
        for column in 1..width {
            reals.copy_within(column * room..column * room + height, column * height);
        }
        reals.truncate(width * height);
        reals.shrink_to_fit();
        let matrix = Array::new(Dims::matrix(height, width), reals);
        if self.imaginaries.is_empty() {
            return Ok(matrix.into());
        }
        let mut complex = matrix.map(|&real| Complex64::from(real))?;
        let elements = complex.make_mut()?;
        for (row, column, imaginary) in self.imaginaries {
            elements[column * height + row].im = imaginary;
        }
        Ok(complex.into())
    }
}
