//! The revised simplex method, for variables with two bounds.
//!
//! The dual method runs first, on costs that are shifted wherever the starting basis would not suit
//! it. So any basis will do as a start, which is what makes branching cheap. It ends feasible, and
//! the primal method then takes the shifts back.

use super::basis::Basis;
use super::program::Program;
use super::{Budget, Stop};

/// How far, relative to its size, a variable may be out of bounds.
pub const BOUND_TOLERANCE: f64 = 1e-9;
/// How far a reduced cost may be on the wrong side of zero.
pub const COST_TOLERANCE: f64 = 1e-9;
pub const LEAST_PIVOT: f64 = 1e-9;
/// After this many pivots that gain nothing, something random is done to prevent a cycle.
pub const MOST_STALLS: usize = 30;
const MOST_ROUNDS: usize = 50;

pub struct Simplex<'a> {
    pub program: &'a Program,
    pub budget: Budget<'a>,
    pub low: Vec<f64>,
    pub high: Vec<f64>,
    /// A variable outside the basis rests on a bound, or on zero if it has none.
    pub values: Vec<f64>,
    /// With any shifts.
    pub cost: Vec<f64>,
    pub reduced: Vec<f64>,
    pub members: Vec<usize>,
    pub is_basic: Vec<bool>,
    pub basis: Basis,
    /// For each place in the basis, the squared length of its row of the inverse.
    pub edge_weights: Vec<f64>,
    noise: u64,
}

impl<'a> Simplex<'a> {
    pub fn new(program: &'a Program, low: Vec<f64>, high: Vec<f64>, budget: Budget<'a>) -> Self {
        let count = program.cost.len();
        let mut simplex = Self {
            program,
            budget,
            low,
            high,
            values: vec![0.0; count],
            cost: program.cost.clone(),
            reduced: program.cost.clone(),
            members: Vec::new(),
            is_basic: vec![false; count],
            basis: Basis::default(),
            edge_weights: vec![1.0; program.height()],
            noise: 0,
        };
        simplex.set_basis(&(count - program.height()..count).collect::<Vec<_>>());
        simplex
    }

    pub fn set_basis(&mut self, members: &[usize]) {
        if self.members != members {
            self.members.iter().for_each(|&old| self.is_basic[old] = false);
            members.iter().for_each(|&new| self.is_basic[new] = true);
            self.members = members.to_vec();
            self.edge_weights.fill(1.0);
            self.factor();
        }
    }

    /// Finds an optimum within the present bounds, from the present basis.
    pub fn solve(&mut self) -> Result<(), Stop> {
        self.cost.copy_from_slice(&self.program.cost);
        self.compute_reduced_costs();
        for _ in 0..MOST_ROUNDS {
            self.reach_feasibility()?;
            self.cost.copy_from_slice(&self.program.cost);
            self.compute_reduced_costs();
            self.reach_optimality()?;
            self.compute_values();
            if self.members.iter().all(|&member| self.excess(member) == 0.0) {
                return Ok(());
            }
            self.factor();
            self.compute_reduced_costs();
        }
        Err(Stop::Unstable)
    }

    pub fn objective(&self) -> f64 {
        self.program.cost.iter().zip(&self.values).map(|(cost, value)| cost * value).sum()
    }

    /// How far it is above its upper bound, or less than zero if it is below its lower.
    #[inline]
    pub fn excess(&self, variable: usize) -> f64 {
        let value = self.values[variable];
        let (below, above) = (value - self.low[variable], value - self.high[variable]);
        let excess = if below < 0.0 {
            below
        } else if above > 0.0 {
            above
        } else {
            0.0
        };
        let allowed = BOUND_TOLERANCE * (1.0 + value.abs());
        if excess.abs() > allowed { excess } else { 0.0 }
    }

    /// Whether a variable outside the basis has room in the direction of that sign.
    #[inline]
    pub fn can_move(&self, variable: usize, direction: f64) -> bool {
        let value = self.values[variable];
        !self.is_basic[variable]
            && if direction > 0.0 {
                value < self.high[variable]
            } else {
                value > self.low[variable]
            }
    }

    /// Puts a variable on the bound that its reduced cost favours, or else on the nearest.
    pub fn rest(&mut self, variable: usize, reduced: f64) {
        let (low, high, value) = (self.low[variable], self.high[variable], self.values[variable]);
        let prefers_low = if reduced.abs() > COST_TOLERANCE {
            reduced > 0.0
        } else {
            value - low <= high - value
        };
        let choices = if prefers_low { [low, high] } else { [high, low] };
        self.values[variable] = choices.into_iter().find(|bound| bound.is_finite()).unwrap_or(0.0);
    }

    /// Members that have become dependent give way to the variables of constraints.
    pub fn factor(&mut self) {
        let first_constraint = self.values.len() - self.program.height();
        self.basis = loop {
            let exchanges = match Basis::factor(&self.program.columns, &self.members) {
                Ok(basis) => break basis,
                Err(exchanges) => exchanges,
            };
            for (place, row) in exchanges {
                let old = std::mem::replace(&mut self.members[place], first_constraint + row);
                self.is_basic[old] = false;
                self.is_basic[first_constraint + row] = true;
                self.rest(old, 0.0);
            }
            self.edge_weights.fill(1.0);
        };
    }

    /// Corrects the members for the residual of the constraints, which also refines them.
    pub fn compute_values(&mut self) {
        let moves = self.values.iter().copied().enumerate().filter(|&(_, value)| value != 0.0);
        let change = self.solve_for(moves);
        self.move_members(1.0, &change);
    }

    pub fn compute_reduced_costs(&mut self) {
        let costs = self.members.iter().map(|&member| self.cost[member]).collect();
        self.reduced = self.combine_rows(&self.basis.solve_transposed(costs));
        for ((reduced, cost), &is_basic) in
            self.reduced.iter_mut().zip(&self.cost).zip(&self.is_basic)
        {
            *reduced = if is_basic { 0.0 } else { cost - *reduced };
        }
    }

    /// How far the members must fall to make up for these moves of other variables.
    pub fn solve_for(&self, moves: impl IntoIterator<Item = (usize, f64)>) -> Vec<f64> {
        let mut sum = vec![0.0; self.members.len()];
        for (variable, distance) in moves {
            self.program.columns.column(variable).for_each(|(row, x)| sum[row] += distance * x);
        }
        self.basis.solve(sum)
    }

    pub fn move_members(&mut self, distance: f64, falls: &[f64]) {
        for (&member, fall) in self.members.iter().zip(falls) {
            self.values[member] -= distance * fall;
        }
    }

    pub fn inverse_row(&self, place: usize) -> Vec<f64> {
        let mut unit = vec![0.0; self.members.len()];
        unit[place] = 1.0;
        self.basis.solve_transposed(unit)
    }

    pub fn combine_rows(&self, multiples: &[f64]) -> Vec<f64> {
        let mut sum = vec![0.0; self.values.len()];
        for (row, &multiple) in multiples.iter().enumerate().filter(|entry| *entry.1 != 0.0) {
            self.program.rows.column(row).for_each(|(variable, x)| sum[variable] += multiple * x);
        }
        sum
    }

    /// Brings `entering` into the basis at `place`, whose member comes to rest on `bound`. `row` and
    /// `column` are those of the tableau.
    pub fn exchange(
        &mut self,
        entering: usize,
        place: usize,
        bound: f64,
        row: &[f64],
        column: &[f64],
    ) {
        let leaving = self.members[place];
        let distance = (self.values[leaving] - bound) / column[place];
        self.move_members(distance, column);
        self.values[entering] += distance;
        self.values[leaving] = bound;

        let multiple = self.reduced[entering] / row[entering];
        self.reduced.iter_mut().zip(row).for_each(|(reduced, x)| *reduced -= multiple * x);
        (self.reduced[entering], self.reduced[leaving]) = (0.0, -multiple);
        (self.is_basic[entering], self.is_basic[leaving]) = (true, false);
        self.members[place] = entering;
        self.basis.replace(place, column);
    }

    /// A repeatable number from 0 up to 1.
    pub fn random(&mut self) -> f64 {
        self.noise = self.noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(0x9e37_79b9);
        (self.noise >> 11) as f64 / (1_u64 << 53) as f64
    }
}

/// Whether a pivot, as found along its row and along its column, shows the factors to be sound.
pub fn pivots_agree(by_row: f64, by_column: f64) -> bool {
    (by_row - by_column).abs() <= 1e-7 * by_column.abs()
}
