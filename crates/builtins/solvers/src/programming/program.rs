//! The constraints and costs, scaled so that one set of tolerances suits them all.

use ottava_value::Result;
use ottava_value::sparse::Csc;

const SCALING_PASSES: usize = 4;

pub struct Program {
    /// `[A, -I]`
    pub columns: Csc<f64>,
    /// Its transpose.
    pub rows: Csc<f64>,
    pub cost: Vec<f64>,
    /// These are not scaled, so that they stay whole.
    pub integers: Vec<usize>,
    /// The step between the costs of any two integer solutions, or 0 if there is none.
    pub cost_step: f64,
    /// What a unit of each variable is worth in the user's terms. Powers of two scale exactly.
    units: Vec<f64>,
    cost_unit: f64,
}

impl Program {
    pub fn new(matrix: &Csc<f64>, cost: &[f64], is_integer: &[bool]) -> Result<Self> {
        let (height, width) = (matrix.rows, matrix.columns());
        let units = balanced_units(matrix, is_integer);
        let mut columns = Csc::with_room(height, width + height, matrix.values.len() + height)?;
        for column in 0..width {
            for (row, x) in matrix.column(column) {
                columns.push(row, x * units[column] / units[width + row]);
            }
            columns.end_column();
        }
        for row in 0..height {
            columns.push(row, -1.0);
            columns.end_column();
        }

        let is_whole = |(&x, &integer): (&f64, &bool)| x == 0.0 || (integer && x.fract() == 0.0);
        let has_whole_costs = cost.iter().zip(is_integer).all(is_whole);
        let mut cost: Vec<f64> = cost.iter().zip(&units).map(|(x, unit)| x * unit).collect();
        let mut spread = Spread::NONE;
        cost.iter().for_each(|&x| spread.include(x));
        // Tiny costs may lose their say, but rounding in the large ones must stay below tolerance.
        let cost_unit = spread.middle().max(power_of_two(spread.largest / 1e3));
        cost.iter_mut().for_each(|x| *x /= cost_unit);
        cost.resize(width + height, 0.0);
        Ok(Self {
            rows: columns.transposed()?,
            columns,
            cost,
            integers: (0..width).filter(|&column| is_integer[column]).collect(),
            cost_step: if has_whole_costs { 1.0 / cost_unit } else { 0.0 },
            units,
            cost_unit,
        })
    }

    pub fn height(&self) -> usize {
        self.columns.rows
    }

    pub fn scaled(&self, values: &[f64]) -> Vec<f64> {
        values.iter().zip(&self.units).map(|(x, unit)| x / unit).collect()
    }

    pub fn unscaled(&self, values: &[f64]) -> Vec<f64> {
        values.iter().zip(&self.units).map(|(x, unit)| x * unit).collect()
    }

    pub fn unscaled_costs(&self, costs: &[f64]) -> Vec<f64> {
        costs.iter().zip(&self.units).map(|(x, unit)| x * self.cost_unit / unit).collect()
    }
}

/// Units for the columns and then the rows, which bring the entries of each to either side of 1.
fn balanced_units(matrix: &Csc<f64>, is_integer: &[bool]) -> Vec<f64> {
    let (mut columns, mut rows) = (vec![1.0; matrix.columns()], vec![1.0; matrix.rows]);
    for _ in 0..SCALING_PASSES {
        let mut spreads = vec![Spread::NONE; rows.len()];
        matrix.entries().for_each(|(row, column, x)| spreads[row].include(x * columns[column]));
        rows = spreads.iter().map(Spread::middle).collect();
        for (column, unit) in columns.iter_mut().enumerate().filter(|&(at, _)| !is_integer[at]) {
            let mut spread = Spread::NONE;
            matrix.column(column).for_each(|(row, x)| spread.include(x / rows[row]));
            *unit = 1.0 / spread.middle();
        }
    }
    [columns, rows].concat()
}

/// The range of some magnitudes, zero aside.
#[derive(Clone, Copy)]
struct Spread {
    smallest: f64,
    largest: f64,
}

impl Spread {
    const NONE: Self = Self { smallest: f64::INFINITY, largest: 0.0 };

    fn include(&mut self, number: f64) {
        if number != 0.0 {
            self.smallest = self.smallest.min(number.abs());
            self.largest = self.largest.max(number.abs());
        }
    }

    /// What is no more than rounding beside the largest does not count.
    fn middle(&self) -> f64 {
        let ratio = (self.smallest / self.largest).max(1e-10);
        if self.largest == 0.0 { 1.0 } else { power_of_two(self.largest * ratio.sqrt()) }
    }
}

fn power_of_two(near: f64) -> f64 {
    near.log2().round().clamp(-500.0, 500.0).exp2()
}
