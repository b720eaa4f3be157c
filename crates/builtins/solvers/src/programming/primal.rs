//! The primal simplex method, with Devex pricing and Harris's ratio test.

use super::Stop;
use super::simplex::{
    BOUND_TOLERANCE, COST_TOLERANCE, LEAST_PIVOT, MOST_STALLS, Simplex, pivots_agree,
};

/// The member that stops the entering variable.
struct Obstacle {
    place: usize,
    bound: f64,
    distance: f64,
}

impl Simplex<'_> {
    /// The basis must be feasible. It returns early if rounding makes it otherwise.
    pub fn reach_optimality(&mut self) -> Result<(), Stop> {
        let (mut weights, mut stalls) = (vec![1.0; self.values.len()], 0);
        while let Some(entering) = self.choose_improving(&weights) {
            self.budget.spend_pivot()?;
            let direction = -self.reduced[entering].signum();
            let column = self.solve_for([(entering, 1.0)]);
            let room = self.high[entering] - self.low[entering];
            let is_sound = match self.find_obstacle(&column, direction) {
                Some(Obstacle { place, bound, distance }) if distance < room => {
                    let row = self.combine_rows(&self.inverse_row(place));
                    let agree = pivots_agree(row[entering], column[place]);
                    if agree || (self.basis.is_fresh() && row[entering] != 0.0) {
                        update_weights(&mut weights, entering, &row);
                        self.exchange(entering, place, bound, &row, &column);
                    }
                    stalls = if distance > BOUND_TOLERANCE { 0 } else { stalls + 1 };
                    agree
                }
                _ if room.is_finite() => {
                    self.move_members(direction * room, &column);
                    self.rest(entering, -direction);
                    true
                }
                _ if self.basis.is_fresh() => return Err(Stop::Unbounded),
                _ => false,
            };
            if stalls > MOST_STALLS + self.members.len() {
                weights.iter_mut().for_each(|weight| *weight = (20.0 * self.random()).exp());
                stalls = 0;
            }
            if !is_sound || self.basis.is_worn() {
                self.factor();
                self.compute_values();
                self.compute_reduced_costs();
                if self.members.iter().any(|&member| self.excess(member) != 0.0) {
                    break;
                }
            }
        }
        Ok(())
    }

    fn choose_improving(&self, weights: &[f64]) -> Option<usize> {
        let (mut chosen, mut best) = (None, 0.0);
        for (variable, (&reduced, weight)) in self.reduced.iter().zip(weights).enumerate() {
            let is_better = reduced.abs() > COST_TOLERANCE && reduced * reduced > best * weight;
            if is_better && self.can_move(variable, -reduced) {
                (chosen, best) = (Some(variable), reduced * reduced / weight);
            }
        }
        chosen
    }

    /// Of the members that reach a bound first, within tolerance, the one with the largest pivot.
    fn find_obstacle(&self, column: &[f64], direction: f64) -> Option<Obstacle> {
        let obstacle = |place: usize| {
            let (member, fall) = (self.members[place], direction * column[place]);
            let bound = if fall > 0.0 { self.low[member] } else { self.high[member] };
            (fall.abs() > LEAST_PIVOT && bound.is_finite()).then(|| Obstacle {
                place,
                bound,
                distance: (self.values[member] - bound) / fall,
            })
        };
        let obstacles: Vec<_> = (0..column.len()).filter_map(obstacle).collect();
        let size = |one: &Obstacle| column[one.place].abs();
        let reach = |one: &Obstacle| one.distance + BOUND_TOLERANCE / 2.0 / size(one);
        let furthest = obstacles.iter().map(reach).fold(f64::INFINITY, f64::min).max(0.0);
        let near = obstacles.into_iter().filter(|one| one.distance <= furthest);
        near.max_by(|a, b| size(a).total_cmp(&size(b)))
    }
}

/// The row holds 1 for the member that leaves, which so gets its weight too.
fn update_weights(weights: &mut [f64], entering: usize, row: &[f64]) {
    let scale = weights[entering] / (row[entering] * row[entering]);
    if scale > 1e12 {
        return weights.fill(1.0);
    }
    weights[entering] = 1.0;
    for (variable, (weight, x)) in weights.iter_mut().zip(row).enumerate() {
        if variable != entering {
            *weight = weight.max(x * x * scale);
        }
    }
}
