//! The bookkeeping of a backward differentiation formula, around the Newton iteration that calls
//! the user's function.
//!
//! The past is a polynomial in Newton's form: divided differences over the latest times, newest
//! first. So steps of any length need no special treatment, and the next difference after each
//! order estimates that order's error.

use ottava_value::{Array, Dims, Result, Value};
use ottava_vm::{Args, builtin};

const HIGHEST_ORDER: usize = 5;

struct Past {
    /// A column for each node.
    differences: Array<f64>,
    nodes: Array<f64>,
    order: usize,
    new_time: f64,
}

impl Past {
    fn read(args: Args) -> Result<Self> {
        let (differences, nodes, order) = (args.array(0)?, args.array(1)?, args.count(2)?);
        let fits =
            !differences.is_empty() && differences.dims().is(differences.rows(), nodes.len());
        if !fits || order > HIGHEST_ORDER || order >= nodes.len() {
            return Err(args.error("there must be a column for each node, and more than the order"));
        }
        Ok(Self { differences, nodes, order, new_time: args.real(3)? })
    }

    fn vector(&self, args: Args, position: usize) -> Result<Array<f64>> {
        let vector = args.array::<f64>(position)?;
        if args[position].is_complex() {
            ottava_value::bail!("the stiff solvers need equations and states that are real");
        }
        if vector.len() != self.differences.rows() {
            return Err(args.must_be(position, "as long as the state"));
        }
        Ok(vector)
    }
}

fn add_multiple(sums: &mut [f64], factor: f64, column: &[f64]) {
    sums.iter_mut().zip(column).for_each(|(sum, x)| *sum += factor * x);
}

/// [y, slope, alpha] = __bdf_predict__ (differences, nodes, order, t)
///
/// Extrapolate the past to the time `t`. A correction to `y` changes `slope` by `alpha` times as
/// much.
#[builtin(inputs = 4..=4, outputs = 3)]
fn __bdf_predict__(args: Args) -> Result<Value> {
    let past = Past::read(args)?;
    let mut columns = past.differences.chunks_exact(past.differences.rows());
    let mut value = columns.next().expect("the past is not empty").to_vec();
    let mut slope = vec![0.0; value.len()];
    let (mut product, mut alpha) = (1.0, 0.0);
    for (column, node) in columns.zip(past.nodes.iter()).take(past.order) {
        product *= past.new_time - node;
        alpha += 1.0 / (past.new_time - node);
        add_multiple(&mut value, product, column);
        add_multiple(&mut slope, product * alpha, column);
    }
    Ok(Value::list(vec![Array::column(value).into(), Array::column(slope).into(), alpha.into()]))
}

/// [differences, nodes, growth, curve] = __bdf_extend__ (differences, nodes, order, t, y, scale)
///
/// Add the point `t`, `y` to the past. `growth` has for each order the factor on the step that would
/// make its error a tenth of `scale`. `curve` has five coefficients for each element, one power
/// after another: the solution's change as a polynomial in the fraction of the step.
#[builtin(inputs = 6..=6, outputs = 4)]
fn __bdf_extend__(args: Args) -> Result<Value> {
    let past = Past::read(args)?;
    let (value, scale) = (past.vector(args, 4)?, past.vector(args, 5)?);
    let (size, step) = (value.len(), past.new_time - past.nodes[0]);
    let mut differences = [&value[..], &past.differences].concat();
    let (mut growth, mut product) = (Vec::with_capacity(past.nodes.len()), step.abs());
    for (number, node) in past.nodes.iter().enumerate() {
        let (newer, column) = differences[number * size..][..2 * size].split_at_mut(size);
        let gap = past.new_time - node;
        column.iter_mut().zip(newer).for_each(|(old, new)| *old = (*new - *old) / gap);
        if number > 0 {
            let sizes = column.iter().zip(scale.iter()).map(|(x, scale)| (x / scale).abs());
            let error = sizes.max_by(f64::total_cmp).unwrap_or(0.0) * product;
            growth.push((10.0 * error).powf(-1.0 / (number + 1) as f64));
        }
        product *= gap.abs();
    }
    let mut nodes = [&[past.new_time], &past.nodes[..]].concat();
    let curve = step_curve(&differences, &nodes, past.order)?;
    nodes.truncate(HIGHEST_ORDER + 2);
    differences.truncate(nodes.len() * size);
    let differences = Array::new(Dims::matrix(size, nodes.len()), differences);
    let results = [differences, Array::row(nodes), Array::row(growth), curve];
    Ok(Value::list(results.map(Value::from).into()))
}

/// Expands Newton's form about the second node, in fractions of the way to the first.
fn step_curve(differences: &[f64], nodes: &[f64], order: usize) -> Result<Array<f64>> {
    let (size, step) = (differences.len() / nodes.len(), nodes[0] - nodes[1]);
    let mut curve = Array::padded(Dims::column(size * HIGHEST_ORDER))?;
    let mut basis = [0.0; HIGHEST_ORDER + 1];
    basis[0] = 1.0;
    for (column, node) in differences.chunks_exact(size).skip(1).zip(nodes).take(order) {
        for power in (0..basis.len()).rev() {
            let lower = if power == 0 { 0.0 } else { basis[power - 1] };
            basis[power] = (nodes[1] - node) * basis[power] + step * lower;
        }
        for (sums, &factor) in curve.make_mut()?.chunks_exact_mut(size).zip(&basis[1..]) {
            add_multiple(sums, factor, column);
        }
    }
    Ok(curve)
}
