//! Branch and bound.
//!
//! The search dives, which finds solutions early and keeps the basis useful, and after each dive it
//! resumes at the node with the lowest bound. It branches on the variable that has raised the cost
//! most so far.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::Stop;
use super::simplex::Simplex;

/// Beyond this many bytes of waiting nodes the search goes depth first, which adds few more.
const MOST_WAITING_BYTES: usize = 1 << 28;
/// A solution must be better by this fraction to be worth finding.
const LEAST_IMPROVEMENT: f64 = 1e-9;

#[derive(Clone)]
struct Node {
    /// No solution below it costs less.
    floor: f64,
    /// For each integer variable.
    bounds: Vec<[f64; 2]>,
    members: Vec<usize>,
    origin: Option<Branch>,
}

#[derive(Clone, Copy)]
struct Branch {
    integer: usize,
    is_up: bool,
    distance: f64,
}

/// The greatest node is the one with the lowest floor.
impl Ord for Node {
    fn cmp(&self, other: &Self) -> Ordering {
        other.floor.total_cmp(&self.floor)
    }
}

impl PartialOrd for Node {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Node {}

/// The rise in cost for each unit by which branching has pushed a variable.
#[derive(Clone, Copy, Default)]
struct Experience {
    total: f64,
    count: f64,
}

impl Experience {
    fn mean(self) -> Option<f64> {
        (self.count > 0.0).then(|| self.total / self.count)
    }
}

struct Search<'s, 'a> {
    simplex: &'s mut Simplex<'a>,
    integrality: f64,
    best: Option<Vec<f64>>,
    /// Only a cost below this would be an improvement.
    cutoff: f64,
    /// Down and up, for each integer variable and lastly for them all.
    experience: Vec<[Experience; 2]>,
}

/// The values of the best solution in which the integer variables are whole.
pub fn search(simplex: &mut Simplex, integrality: f64) -> Result<Vec<f64>, Stop> {
    let integers = &simplex.program.integers;
    let whole_bounds = |&at: &usize| {
        [(simplex.low[at] - integrality).ceil(), (simplex.high[at] + integrality).floor()]
    };
    let bounds: Vec<_> = integers.iter().map(whole_bounds).collect();
    if bounds.iter().any(|[low, high]| low > high) {
        return Err(Stop::Infeasible);
    }
    let members = simplex.members.clone();
    let node_size = size_of::<Node>() + size_of_val(&bounds[..]) + size_of_val(&members[..]);
    let experience = vec![Default::default(); bounds.len() + 1];
    let mut search = Search { simplex, integrality, best: None, cutoff: f64::INFINITY, experience };

    let mut dive = vec![Node { floor: f64::NEG_INFINITY, bounds, members, origin: None }];
    let mut waiting = BinaryHeap::new();
    while let Some(node) = dive.pop().or_else(|| waiting.pop()) {
        if let Some([first, second]) = search.visit(node)? {
            if waiting.len() * node_size < MOST_WAITING_BYTES {
                waiting.push(second);
            } else {
                dive.push(second);
            }
            dive.push(first);
        }
    }
    search.best.ok_or(Stop::Infeasible)
}

impl Search<'_, '_> {
    /// Solves a node, and returns its children with the likelier first.
    fn visit(&mut self, mut node: Node) -> Result<Option<[Node; 2]>, Stop> {
        if node.floor >= self.cutoff {
            return Ok(None);
        }
        let program = self.simplex.program;
        self.simplex.budget.check_time()?;
        for (&variable, &[low, high]) in program.integers.iter().zip(&node.bounds) {
            (self.simplex.low[variable], self.simplex.high[variable]) = (low, high);
        }
        self.simplex.set_basis(&node.members);
        match self.simplex.solve() {
            Err(Stop::Infeasible) => return Ok(None),
            outcome => outcome?,
        }
        let cost = self.simplex.objective();
        if let Some(branch) = node.origin {
            self.learn(branch, cost - node.floor);
        }
        if cost >= self.cutoff {
            return Ok(None);
        }
        let Some(integer) = self.choose_fractional() else {
            self.accept(cost);
            return Ok(None);
        };

        self.tighten(&mut node.bounds, self.cutoff - cost);
        node.floor = cost;
        node.members.copy_from_slice(&self.simplex.members);
        let value = self.simplex.values[program.integers[integer]];
        let (mut down, mut up, fraction) = (node.clone(), node, value - value.floor());
        down.bounds[integer][1] = value.floor();
        down.origin = Some(Branch { integer, is_up: false, distance: fraction });
        up.bounds[integer][0] = value.ceil();
        up.origin = Some(Branch { integer, is_up: true, distance: 1.0 - fraction });
        Ok(Some(if fraction < 0.5 { [down, up] } else { [up, down] }))
    }

    fn accept(&mut self, cost: f64) {
        let (program, mut values) = (self.simplex.program, self.simplex.values.clone());
        program.integers.iter().for_each(|&at| values[at] = values[at].round());
        self.cutoff =
            cost - (0.999 * program.cost_step).max(LEAST_IMPROVEMENT * (1.0 + cost.abs()));
        self.best = Some(values);
    }

    fn learn(&mut self, branch: Branch, rise: f64) {
        for subject in [branch.integer, self.experience.len() - 1] {
            let experience = &mut self.experience[subject][usize::from(branch.is_up)];
            experience.total += rise.max(0.0) / branch.distance;
            experience.count += 1.0;
        }
    }

    fn choose_fractional(&self) -> Option<usize> {
        let general = self.experience[self.experience.len() - 1];
        let score = |(integer, &variable): (usize, &usize)| {
            let Simplex { values, low, high, .. } = &*self.simplex;
            let value = values[variable].min(high[variable]).max(low[variable]);
            let distances = [value - value.floor(), value.ceil() - value];
            let rise = |side: usize| {
                let rate = self.experience[integer][side].mean().or(general[side].mean());
                rate.unwrap_or(1.0).max(1e-6) * distances[side]
            };
            (distances[0].min(distances[1]) > self.integrality)
                .then(|| (integer, rise(0) * rise(1)))
        };
        let scores = self.simplex.program.integers.iter().enumerate().filter_map(score);
        scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(integer, _)| integer)
    }

    /// A variable on a bound can leave it only as far as its reduced cost fits into `slack`.
    fn tighten(&self, bounds: &mut [[f64; 2]], slack: f64) {
        let simplex = &*self.simplex;
        for (&variable, [low, high]) in simplex.program.integers.iter().zip(bounds) {
            let (value, reduced) = (simplex.values[variable], simplex.reduced[variable]);
            let reach = (slack / reduced.abs() + self.integrality).floor();
            if reduced > 0.0 && value == *low {
                *high = high.min(*low + reach);
            } else if reduced < 0.0 && value == *high {
                *low = low.max(*high - reach);
            }
        }
    }
}
