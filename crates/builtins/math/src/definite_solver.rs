//! A sparse Cholesky factorisation that is kept, for iterations that solve with one matrix.

use ottava_elimination::cholesky::Cholesky;
use ottava_elimination::ordering;
use ottava_elimination::structure::is_likely_positive_definite;
use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, Behaviour, builtin, downcast_object, new_object};

struct Factors(Cholesky<f64>);

impl Behaviour for Factors {
    fn class_name(&self) -> &str {
        "cholesky_factors"
    }
}

/// factors = __definite_factors__ (a)
///
/// Factor a real sparse matrix for `__solve_definite__`, or give [] unless it is positive definite.
#[builtin(inputs = 1..=1, outputs = 1)]
fn __definite_factors__(args: Args) -> Result<Value> {
    let matrix = args[0].to_csc::<f64>()?;
    let a = matrix.view();
    let factor = || Cholesky::new(a, ordering::symmetric(a.pattern()));
    let factors = is_likely_positive_definite(a).then(factor).filter(|factors| factors.is_complete);
    Ok(factors.map_or_else(Value::empty, |factors| new_object(Factors(factors))))
}

/// x = __solve_definite__ (factors, b)
///
/// Give `a \ b` for a real column, from the factors of `a`.
#[builtin(inputs = 2..=2, outputs = 1)]
fn __solve_definite__(args: Args) -> Result<Value> {
    let Factors(factors) = downcast_object(&args[0]).ok_or_else(|| args.must_be(0, "factors"))?;
    let mut x = args.array::<f64>(1)?.to_vec();
    if args[1].is_complex() || x.len() != factors.order.len() {
        return Err(args.must_be(1, "a real column of the matrix's height"));
    }
    factors.solve(&mut x);
    Ok(Array::column(x).into())
}
