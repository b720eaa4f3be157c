//! Linear and mixed integer programs, for `glpk`.
//!
//! Every constraint gets a variable of its own, equal to its row of `A * x`. The program is then to
//! minimise `cost' * z` where `[A, -I] * z = 0` and each variable lies within its bounds.

mod basis;
mod branching;
mod dual;
mod primal;
mod program;
mod simplex;

use std::time::Instant;

use ottava_value::{Array, Error, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use self::program::Program;
use self::simplex::Simplex;

/// Why a search ended without an optimum.
enum Stop {
    Infeasible,
    Unbounded,
    PivotLimit,
    TimeLimit,
    /// Rounding kept undoing the progress.
    Unstable,
    Interrupted(Error),
}

struct Budget<'a> {
    vm: &'a mut Vm,
    pivots: f64,
    seconds: f64,
    started: Instant,
}

impl Budget<'_> {
    fn spend_pivot(&mut self) -> Result<(), Stop> {
        self.pivots -= 1.0;
        if self.pivots < 0.0 { Err(Stop::PivotLimit) } else { self.check_time() }
    }

    fn check_time(&mut self) -> Result<(), Stop> {
        self.vm.check_interrupt().map_err(Stop::Interrupted)?;
        let is_late =
            self.seconds.is_finite() && self.started.elapsed().as_secs_f64() > self.seconds;
        if is_late { Err(Stop::TimeLimit) } else { Ok(()) }
    }
}

/// [outcome, x, reduced] = __linear_program__ (cost, A, low, high, is_integer, limits)
///
/// Minimise `cost' * x` where `low <= [x; A * x] <= high`. `limits` holds the most pivots, the most
/// seconds, and how far an integer may be from whole. `outcome` is "optimal", "infeasible",
/// "unbounded", "limit", "time" or "unstable". `reduced` has the reduced costs of `x`, and then the
/// multipliers of the rows.
#[builtin(inputs = 6..=6, outputs = 3)]
fn __linear_program__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (cost, matrix) = (args.array::<f64>(0)?, args[1].to_csc::<f64>()?);
    let (low, high, is_integer) = (args.array(2)?, args.array(3)?, args.array::<bool>(4)?);
    let (count, all) = (matrix.columns(), matrix.columns() + matrix.rows);
    if [cost.len(), is_integer.len(), low.len(), high.len()] != [count, count, all, all] {
        return Err(args.error("the costs and bounds do not fit the matrix"));
    }
    let &[pivots, seconds, integrality] = &args.array::<f64>(5)?[..] else {
        return Err(args.must_be(5, "three limits"));
    };
    let program = Program::new(&matrix, &cost, &is_integer)?;
    let budget = Budget { vm, pivots, seconds, started: Instant::now() };
    let mut simplex = Simplex::new(&program, program.scaled(&low), program.scaled(&high), budget);
    let found = match program.integers.is_empty() {
        true => simplex.solve().map(|()| simplex.values.clone()),
        false => branching::search(&mut simplex, integrality),
    };
    let outcome = match &found {
        Ok(_) => "optimal",
        Err(Stop::Infeasible) => "infeasible",
        Err(Stop::Unbounded) => "unbounded",
        Err(Stop::PivotLimit) => "limit",
        Err(Stop::TimeLimit) => "time",
        Err(Stop::Unstable) => "unstable",
        Err(Stop::Interrupted(error)) => return Err(error.clone()),
    };
    let (solution, reduced) = match found {
        Ok(values) => {
            (program.unscaled(&values[..count]), program.unscaled_costs(&simplex.reduced))
        }
        Err(_) => Default::default(),
    };
    let results = [outcome.into(), Array::column(solution).into(), Array::column(reduced).into()];
    Ok(Value::list(results[..args.nargout.max(1)].into()))
}
