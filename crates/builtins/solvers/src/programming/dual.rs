//! The dual simplex method, with steepest edges and a ratio test that passes over boxed variables.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Stop;
use super::simplex::{
    BOUND_TOLERANCE, COST_TOLERANCE, LEAST_PIVOT, MOST_STALLS, Simplex, pivots_agree,
};

const SHIFT: f64 = 1e-6;
const LEAST_EDGE_WEIGHT: f64 = 1e-4;

/// How a member is brought within its bounds.
struct Remedy {
    entering: usize,
    /// Variables that go over to their other bound, and which that is.
    flips: Vec<(usize, f64)>,
}

impl Simplex<'_> {
    pub fn reach_feasibility(&mut self) -> Result<(), Stop> {
        self.suit_dual_method();
        let mut stalls = 0;
        while let Some(place) = self.choose_leaving() {
            self.budget.spend_pivot()?;
            let (leaving, inverse_row) = (self.members[place], self.inverse_row(place));
            let (row, excess) = (self.combine_rows(&inverse_row), self.excess(leaving));
            let Remedy { entering, flips } = match self.choose_entering(&row, excess) {
                Ok(remedy) => remedy,
                Err(shortfall) => {
                    self.judge_shortfall(leaving, &row, shortfall)?;
                    continue;
                }
            };
            let column = self.solve_for([(entering, 1.0)]);
            if !pivots_agree(row[entering], column[place]) {
                if !self.basis.is_fresh() {
                    self.restart_dual_method();
                    continue;
                } else if row[entering] * column[place] <= 0.0 {
                    return Err(Stop::Unstable);
                }
            }

            self.flip(&flips);
            let gain = self.reduced[entering] / row[entering] * excess.signum();
            if gain < 0.0 {
                self.shift_cost(entering, 0.0);
            }
            self.update_edge_weights(place, inverse_row, &column);
            let bound = if excess > 0.0 { self.high[leaving] } else { self.low[leaving] };
            self.exchange(entering, place, bound, &row, &column);
            stalls = if gain > COST_TOLERANCE { 0 } else { stalls + 1 };
            if self.basis.is_worn() {
                self.restart_dual_method();
            }
            if stalls > MOST_STALLS {
                self.perturb_costs();
                stalls = 0;
            }
        }
        Ok(())
    }

    fn restart_dual_method(&mut self) {
        self.factor();
        self.compute_reduced_costs();
        self.suit_dual_method();
    }

    /// Leaves no variable outside the basis with a reason to move.
    fn suit_dual_method(&mut self) {
        for variable in 0..self.values.len() {
            if !self.is_basic[variable] {
                let reduced = self.reduced[variable];
                self.rest(variable, reduced);
                if reduced.abs() > COST_TOLERANCE && self.can_move(variable, -reduced) {
                    let margin = self.margin(variable);
                    self.shift_cost(variable, margin);
                }
            }
        }
        self.compute_values();
    }

    fn perturb_costs(&mut self) {
        for variable in 0..self.values.len() {
            if !self.is_basic[variable] {
                let reduced = self.reduced[variable] + self.margin(variable);
                self.shift_cost(variable, reduced);
            }
        }
    }

    /// A small, random reduced cost that holds a variable on its bound.
    fn margin(&mut self, variable: usize) -> f64 {
        let [rises, falls] = [1.0, -1.0].map(|sign| f64::from(self.can_move(variable, sign)));
        (rises - falls) * SHIFT * (1.0 + self.random()) * (1.0 + self.cost[variable].abs())
    }

    fn shift_cost(&mut self, variable: usize, reduced: f64) {
        self.cost[variable] += reduced - self.reduced[variable];
        self.reduced[variable] = reduced;
    }

    fn choose_leaving(&self) -> Option<usize> {
        let (mut chosen, mut best) = (None, 0.0);
        for (place, (&member, weight)) in self.members.iter().zip(&self.edge_weights).enumerate() {
            let square = self.excess(member).powi(2);
            if square > best * weight {
                (chosen, best) = (Some(place), square / weight);
            }
        }
        chosen
    }

    /// Takes the variables that can lessen the excess in order of their price, in groups that are
    /// equal within tolerance. A group that does not suffice is flipped; of the one that does, the
    /// largest pivot enters. The error is the excess that remains when all are used up.
    fn choose_entering(&self, row: &[f64], excess: f64) -> Result<Remedy, f64> {
        let direction = |variable: usize| (row[variable] * excess).signum();
        let helps = |&at: &usize| row[at].abs() > LEAST_PIVOT && self.can_move(at, direction(at));
        let price = |at: usize| (self.reduced[at] * direction(at)).max(0.0).abs() / row[at].abs();
        // Doubles that are not negative are ordered as their bits are.
        let mut offers: BinaryHeap<_> =
            (0..row.len()).filter(helps).map(|at| Reverse((price(at).to_bits(), at))).collect();
        let (mut remaining, mut flips) = (excess.abs(), Vec::new());
        while let Some(&Reverse((_, mut entering))) = offers.peek() {
            let (flipped, mut ceiling) = (flips.len(), f64::INFINITY);
            while let Some(&Reverse((bits, at))) = offers.peek()
                && f64::from_bits(bits) <= ceiling
            {
                offers.pop();
                ceiling = ceiling.min(f64::from_bits(bits) + COST_TOLERANCE / 2.0 / row[at].abs());
                remaining -= row[at].abs() * (self.high[at] - self.low[at]);
                flips.push((at, if direction(at) > 0.0 { self.high[at] } else { self.low[at] }));
                if row[at].abs() > row[entering].abs() {
                    entering = at;
                }
            }
            if remaining <= BOUND_TOLERANCE {
                flips.truncate(flipped);
                return Ok(Remedy { entering, flips });
            }
        }
        Err(remaining)
    }

    /// A member that nothing can bring within its bounds proves the program infeasible, unless the
    /// gap may be rounding. Then the bound gives way.
    fn judge_shortfall(&mut self, member: usize, row: &[f64], shortfall: f64) -> Result<(), Stop> {
        let bulk: f64 = row.iter().zip(&self.values).map(|(x, value)| (x * value).abs()).sum();
        let is_clear = shortfall > 1e-4 * (1.0 + bulk);
        if !is_clear && !self.basis.is_fresh() {
            self.restart_dual_method();
        } else if shortfall > 100.0 * BOUND_TOLERANCE + 1e-12 * bulk {
            return Err(Stop::Infeasible);
        } else {
            match self.excess(member) > 0.0 {
                true => self.high[member] += 2.0 * shortfall,
                false => self.low[member] -= 2.0 * shortfall,
            }
        }
        Ok(())
    }

    fn flip(&mut self, flips: &[(usize, f64)]) {
        if !flips.is_empty() {
            let falls = self.solve_for(flips.iter().map(|&(at, to)| (at, to - self.values[at])));
            self.move_members(1.0, &falls);
            flips.iter().for_each(|&(at, to)| self.values[at] = to);
        }
    }

    fn update_edge_weights(&mut self, place: usize, inverse_row: Vec<f64>, column: &[f64]) {
        let own: f64 = inverse_row.iter().map(|x| x * x).sum();
        let (overlaps, inverse_pivot) = (self.basis.solve(inverse_row), 1.0 / column[place]);
        for ((weight, overlap), x) in self.edge_weights.iter_mut().zip(overlaps).zip(column) {
            let share = x * inverse_pivot;
            *weight = (*weight + share * (share * own - 2.0 * overlap)).max(LEAST_EDGE_WEIGHT);
        }
        self.edge_weights[place] = (own * inverse_pivot * inverse_pivot).max(LEAST_EDGE_WEIGHT);
    }
}
