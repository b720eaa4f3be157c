//! A call graph, and the orders in which its functions can be laid out.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::str::FromStr;

/// A call is rare if its caller runs this many times for each time that it is made.
const RUNS_PER_RARE_CALL: u64 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Depth first, in order of first call.
    #[default]
    FirstCall,
    /// The same, but what only rare calls reach comes last.
    Typical,
    /// Depth first, into the costliest call first.
    Expensive,
    /// Joins caller and callee along the most frequent calls first.
    Clustered,
}

impl FromStr for Strategy {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "first-call" => Ok(Self::FirstCall),
            "typical" => Ok(Self::Typical),
            "expensive" => Ok(Self::Expensive),
            "clustered" => Ok(Self::Clustered),
            _ => Err("the strategies are first-call, typical, expensive and clustered".into()),
        }
    }
}

#[derive(Clone, Copy)]
struct Call {
    callee: usize,
    count: u64,
}

#[derive(Default)]
struct Function {
    /// Without that of its callees.
    cost: u64,
    /// By other functions.
    times_called: u64,
    calls: Vec<Call>,
}

/// Functions are numbered from 0. Trees are laid out in the order of their roots' numbers.
#[derive(Default)]
pub struct CallGraph {
    functions: Vec<Function>,
}

impl CallGraph {
    /// Returns its number. `cost` leaves out that of its callees.
    pub fn add_function(&mut self, cost: u64) -> usize {
        self.functions.push(Function { cost, ..Function::default() });
        self.functions.len() - 1
    }

    /// The calls of one caller must be added in the order in which they were first made.
    pub fn add_call(&mut self, caller: usize, callee: usize, count: u64) {
        if caller != callee {
            let count = count.max(1);
            self.functions[caller].calls.push(Call { callee, count });
            let called = &mut self.functions[callee].times_called;
            *called = called.saturating_add(count);
        }
    }

    /// Every function, once.
    pub fn order(&self, strategy: Strategy) -> Vec<usize> {
        match strategy {
            Strategy::FirstCall => self.walk(self.roots(), |caller| self.callees(caller)).entered,
            Strategy::Typical => self.along_typical_path(),
            Strategy::Expensive => self.along_expensive_path(),
            Strategy::Clustered => self.clustered(),
        }
    }

    fn callees(&self, caller: usize) -> Vec<usize> {
        self.functions[caller].calls.iter().map(|call| call.callee).collect()
    }

    fn roots(&self) -> Vec<usize> {
        (0..self.functions.len()).filter(|&n| self.functions[n].times_called == 0).collect()
    }

    fn along_typical_path(&self) -> Vec<usize> {
        let usual_callees = |caller: usize| {
            let Function { times_called, calls, .. } = &self.functions[caller];
            let usual = calls.iter().filter(|call| call.count > times_called / RUNS_PER_RARE_CALL);
            usual.map(|call| call.callee).collect()
        };
        let starts = [self.roots(), self.order(Strategy::FirstCall)].concat();
        self.walk(starts, usual_callees).entered
    }

    fn along_expensive_path(&self) -> Vec<usize> {
        // A callee's cost is divided among its callers by their numbers of calls.
        let share = |totals: &[f64], call: &Call| {
            totals[call.callee] * call.count as f64
                / self.functions[call.callee].times_called as f64
        };
        let mut totals: Vec<f64> = self.functions.iter().map(|it| it.cost as f64).collect();
        for caller in self.walk(self.roots(), |caller| self.callees(caller)).left {
            let calls = self.functions[caller].calls.iter();
            totals[caller] += calls.map(|call| share(&totals, call)).sum::<f64>();
        }
        let costliest_first = |caller: usize| {
            let mut calls = self.functions[caller].calls.clone();
            calls.sort_by(|a, b| share(&totals, b).total_cmp(&share(&totals, a)));
            calls.iter().map(|call| call.callee).collect()
        };
        let mut roots = self.roots();
        roots.sort_by(|&a, &b| totals[b].total_cmp(&totals[a]));
        self.walk(roots, costliest_first).entered
    }

    /// Depth first from each of `starts`, and then from whatever they do not reach.
    fn walk(&self, starts: Vec<usize>, callees: impl Fn(usize) -> Vec<usize>) -> Walk {
        let (mut walk, mut is_seen) = (Walk::default(), vec![false; self.functions.len()]);
        let starts = starts.into_iter().chain(0..self.functions.len()).collect::<Vec<_>>();
        let mut path = vec![(None, starts.into_iter())];
        while let Some((caller, remaining)) = path.last_mut() {
            if let Some(next) = remaining.find(|&next| !is_seen[next]) {
                is_seen[next] = true;
                walk.entered.push(next);
                path.push((Some(next), callees(next).into_iter()));
            } else {
                walk.left.extend(*caller);
                path.pop();
            }
        }
        walk
    }

    /// Pettis and Hansen's greedy merging, with each caller's chain put before its callee's.
    fn clustered(&self) -> Vec<usize> {
        let callers = self.functions.iter().enumerate();
        let mut calls: Vec<_> = callers
            .flat_map(|(caller, function)| function.calls.iter().map(move |&call| (caller, call)))
            .collect();
        calls.sort_by_key(|(_, call)| Reverse(call.count));
        let mut chain_of: Vec<usize> = (0..self.functions.len()).collect();
        let mut chains: Vec<_> = chain_of.iter().map(|&only| VecDeque::from([only])).collect();
        for (caller, Call { callee, .. }) in calls {
            let (front, back) = (chain_of[caller], chain_of[callee]);
            if front == back {
                continue;
            }
            // Moving the shorter chain keeps the work near linear.
            if chains[front].len() < chains[back].len() {
                for moved in std::mem::take(&mut chains[front]).into_iter().rev() {
                    chain_of[moved] = back;
                    chains[back].push_front(moved);
                }
            } else {
                for moved in std::mem::take(&mut chains[back]) {
                    chain_of[moved] = front;
                    chains[front].push_back(moved);
                }
            }
        }
        let cost = |&function: &usize| u128::from(self.functions[function].cost);
        chains.sort_by_cached_key(|chain| Reverse(chain.iter().map(cost).sum::<u128>()));
        chains.into_iter().flatten().collect()
    }
}

#[derive(Default)]
struct Walk {
    entered: Vec<usize>,
    left: Vec<usize>,
}
