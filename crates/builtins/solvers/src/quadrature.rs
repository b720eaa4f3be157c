//! Adaptive Gauss-Kronrod quadrature of a vectorised function along straight lines.
//!
//! Each line is cut in two, and each half has a variable `u` that runs from 0 at its outer end
//! to 1. Doubles are dense near 0, so either end can be approached closely, and `x` moves as `u^2`
//! there, which removes a square root singularity. Every round halves all the intervals that have
//! more than their share of the error, and evaluates them in one call.

use std::array;

use num_traits::NumOps;
use ottava_value::{Array, Class, Complex64, Dims, Number, Result, Struct, Value, try_vec};
use ottava_vm::{Args, Vm, builtin};

const POINTS: usize = 15;

/// The Kronrod rule on [-1, 1] from one end to the middle: a node, its weight, and its weight in
/// the 7-point Gauss rule.
const HALF_RULE: [[f64; 3]; 8] = [
    [0.991_455_371_120_812_6, 0.022_935_322_010_529_224, 0.0],
    [0.949_107_912_342_758_5, 0.063_092_092_629_978_56, 0.129_484_966_168_869_7],
    [0.864_864_423_359_769_1, 0.104_790_010_322_250_19, 0.0],
    [0.741_531_185_599_394_5, 0.140_653_259_715_525_92, 0.279_705_391_489_276_64],
    [0.586_087_235_467_691_1, 0.169_004_726_639_267_9, 0.0],
    [0.405_845_151_377_397_2, 0.190_350_578_064_785_42, 0.381_830_050_505_118_9],
    [0.207_784_955_007_898_48, 0.204_432_940_075_298_89, 0.0],
    [0.0, 0.209_482_141_084_727_82, 0.417_959_183_673_469_4],
];

/// The rule on [0, 1].
struct Rule {
    nodes: [f64; POINTS],
    weights: [f64; POINTS],
    /// Its difference from the Gauss rule.
    error_weights: [f64; POINTS],
}

const RULE: Rule = {
    let mut rule =
        Rule { nodes: [0.0; POINTS], weights: [0.0; POINTS], error_weights: [0.0; POINTS] };
    let mut index = 0;
    while index < POINTS {
        let is_left = index < HALF_RULE.len();
        let [node, kronrod, gauss] = HALF_RULE[if is_left { index } else { POINTS - 1 - index }];
        rule.nodes[index] = if is_left { 1.0 - node } else { 1.0 + node } / 2.0;
        rule.weights[index] = kronrod / 2.0;
        rule.error_weights[index] = (kronrod - gauss) / 2.0;
        index += 1;
    }
    rule
};

/// [nodes, weights, error_weights] = __kronrod_rule__ ()
///
/// Give the 15-point Kronrod rule on [0, 1], and its difference from the 7-point Gauss rule.
#[builtin(inputs = 0..=0, outputs = 3)]
fn __kronrod_rule__(args: Args) -> Result<Value> {
    let columns = [RULE.nodes, RULE.weights, RULE.error_weights];
    let wanted = columns.iter().take(args.nargout.max(1));
    Ok(Value::list(wanted.map(|column| Array::column(column.to_vec()).into()).collect()))
}

/// [q, err, converged, count] = __adaptive_quadrature__ (caller, f, path, settings)
///
/// Integrate `f` along the straight lines through the points of `path`. `f` takes a column of
/// points. If `settings.ArrayValued`, it returns an array for each, along the first dimension.
/// `count` is the number of points at which it was evaluated.
#[builtin(inputs = 4..=4, outputs = 4)]
fn __adaptive_quadrature__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (path, settings) = (args.array::<Complex64>(2)?, args.records(3)?);
    let mut quadrature = Quadrature {
        caller: &args.str(0)?,
        settings: Settings::read(settings).ok_or_else(|| args.must_be(3, "the settings"))?,
        is_path_real: !args[2].is_complex(),
        is_single: args[2].class() == Class::Single,
        intervals: Vec::new(),
        estimates: Vec::new(),
        shape: Dims::SCALAR,
        width: 1,
    };
    let mut results = quadrature.run(vm, &args[1], &halves(&path))?;
    results.truncate(args.nargout.max(1));
    Ok(Value::list(results))
}

struct Settings {
    absolute: f64,
    relative: f64,
    most_intervals: usize,
    first_pieces: usize,
    array_valued: bool,
    skips_non_finite: bool,
    traces: bool,
}

impl Settings {
    fn read(fields: &Struct) -> Option<Self> {
        let number = |name| fields.field(name)?.as_real();
        Some(Self {
            absolute: number("AbsTol")?,
            relative: number("RelTol")?,
            most_intervals: number("MaxIntervalCount")? as usize,
            first_pieces: (number("FirstPieces")? as usize).clamp(1, 1 << 16),
            array_valued: number("ArrayValued")? != 0.0,
            skips_non_finite: number("SkipNonFinite")? != 0.0,
            traces: number("Trace")? != 0.0,
        })
    }
}

/// Half of a line, on which `x = anchor + reach * offset (u)`.
#[derive(Clone, Copy)]
struct Half {
    anchor: Complex64,
    reach: Complex64,
    /// 1 or -1, as `u` runs with or against the path.
    direction: f64,
    /// Whether its outer end is at infinity.
    is_infinite: bool,
}

fn halves(path: &[Complex64]) -> Vec<Half> {
    let half =
        |anchor, reach, direction, is_infinite| Half { anchor, reach, direction, is_infinite };
    let towards = |end: Complex64, from: Complex64| {
        Complex64::from(end.re.signum() * (from.norm() / 1e3).max(1.0))
    };
    let mut found = Vec::with_capacity(2 * path.len());
    for (&from, &to) in path.iter().zip(path.iter().skip(1)) {
        match (from.is_infinite(), to.is_infinite()) {
            _ if from == to => found.push(half(Complex64::ZERO, Complex64::ZERO, 1.0, false)),
            (true, true) => found.extend(halves(&[from, Complex64::ZERO, to])),
            (false, true) => {
                let reach = towards(to, from);
                found
                    .extend([half(from, reach, 1.0, false), half(from + reach, reach, -1.0, true)]);
            }
            (true, false) => {
                let reach = towards(from, to);
                found.extend([half(to + reach, reach, 1.0, true), half(to, reach, -1.0, false)]);
            }
            (false, false) => {
                let reach = (to - from) / 2.0;
                found.extend([half(from, reach, 1.0, false), half(to, -reach, -1.0, false)]);
            }
        }
    }
    found
}

#[derive(Clone, Copy)]
struct Interval<'a> {
    half: &'a Half,
    start: f64,
    length: f64,
}

impl Interval<'_> {
    #[inline]
    fn at_nodes(&self, function: impl Fn(f64) -> f64) -> [f64; POINTS] {
        array::from_fn(|index| function(self.start + RULE.nodes[index] * self.length))
    }

    fn offsets(&self) -> [f64; POINTS] {
        match self.half.is_infinite {
            true => self.at_nodes(|u| 1.0 / (u * u) - 1.0),
            false => self.at_nodes(|u| u * u * (1.5 - 0.5 * u)),
        }
    }

    /// The derivatives of the offsets by the rule's own variable.
    fn stretches(&self) -> [f64; POINTS] {
        match self.half.is_infinite {
            true => self.at_nodes(|u| -2.0 * self.length / u / u / u),
            false => self.at_nodes(|u| self.length * u * (3.0 - 1.5 * u)),
        }
    }

    fn can_be_halved(&self) -> bool {
        self.length > 1e-13 * self.start + 1e-100
    }
}

/// The integral of one component of the function, and its error.
#[derive(Clone, Copy, Default)]
struct Estimate {
    integral: Complex64,
    error: f64,
}

struct Quadrature<'a> {
    caller: &'a str,
    settings: Settings,
    is_path_real: bool,
    is_single: bool,
    intervals: Vec<Interval<'a>>,
    /// `width` for each interval.
    estimates: Vec<Estimate>,
    shape: Dims,
    /// The number of components.
    width: usize,
}

impl<'a> Quadrature<'a> {
    fn run(&mut self, vm: &mut Vm, function: &Value, halves: &'a [Half]) -> Result<Vec<Value>> {
        let is_infinite = halves.iter().any(|half| half.is_infinite);
        let pieces = self.settings.first_pieces << usize::from(is_infinite);
        let length = 1.0 / pieces as f64;
        let mut fresh = try_vec(halves.len() * pieces)?;
        for half in halves {
            let starts = (0..pieces).map(|piece| piece as f64 / pieces as f64);
            fresh.extend(starts.map(|start| Interval { half, start, length }));
        }
        let mut count = 0;
        let (totals, converged) = loop {
            vm.check_interrupt()?;
            let values = vm.call(function, &[self.points(&fresh)?], 1)?;
            let is_finite = self.absorb(&fresh, values.members().first().unwrap_or(&values))?;
            count += POINTS * fresh.len();
            let totals = self.totals();
            if self.settings.traces {
                self.trace(vm, &totals)?;
            }
            let converged = totals.iter().all(|(total, tolerance)| total.error <= *tolerance);
            if converged || !is_finite {
                break (totals, is_finite);
            }
            fresh = self.halve_coarse(&totals);
            if fresh.is_empty() {
                break (totals, false);
            }
        };
        let mut integrals = match totals[..] {
            [(only, _)] => only.integral.into(),
            _ => Value::from(Array::collect(
                self.shape.clone(),
                totals.iter().map(|total| total.0.integral),
            )?),
        };
        if self.is_single {
            integrals = integrals.to_class(Class::Single)?;
        }
        Ok(vec![integrals, largest_error(&totals).into(), converged.into(), count.into()])
    }

    fn points(&self, intervals: &[Interval]) -> Result<Value> {
        fn place<T: Number + NumOps + NumOps<f64>>(intervals: &[Interval]) -> Result<Array<T>> {
            let mut points = try_vec(POINTS * intervals.len())?;
            for interval in intervals {
                let [anchor, reach] =
                    [interval.half.anchor, interval.half.reach].map(T::from_complex);
                points.extend(interval.offsets().iter().map(|&offset| anchor + reach * offset));
            }
            Ok(Array::new(Dims::column(points.len()), points))
        }
        Ok(match self.is_path_real {
            true => place::<f64>(intervals)?.into(),
            false => place::<Complex64>(intervals)?.into(),
        })
    }

    /// Records the intervals, given the values at their points, and tells whether those were finite.
    fn absorb(&mut self, fresh: &[Interval<'a>], values: &Value) -> Result<bool> {
        let count = POINTS * fresh.len();
        if self.settings.array_valued && self.intervals.is_empty() {
            self.shape = Dims::new(&values.dims()[1..]);
            self.width = self.shape.numel();
        }
        let is_constant = values.is_scalar();
        if !values.class().is_number_like()
            || !(is_constant || values.numel() == count * self.width)
        {
            let expected = "a value for each element of its argument";
            ottava_value::bail!("{}: the integrand must return {expected}", self.caller);
        }
        self.is_single |= values.class() == Class::Single;
        self.intervals.extend(fresh);
        match values.is_complex() {
            true => self.estimate::<Complex64>(fresh, values),
            false => self.estimate::<f64>(fresh, values),
        }
    }

    fn estimate<T>(&mut self, fresh: &[Interval], values: &Value) -> Result<bool>
    where
        T: Number + NumOps + NumOps<f64>,
    {
        let count = POINTS * fresh.len();
        let mut values = values.to_elements::<T>()?;
        if let [constant] = *values {
            values = vec![constant; count * self.width].into();
        }
        let is_finite = |value: &T| value.to_complex().is_finite();
        let may_skip = self.settings.skips_non_finite && values.iter().any(is_finite);
        let mut all_finite = true;
        self.estimates.reserve(fresh.len() * self.width);
        for (number, interval) in fresh.iter().enumerate() {
            let (stretches, half) = (interval.stretches(), interval.half);
            for component in 0..self.width {
                let values = &values[component * count + number * POINTS..][..POINTS];
                let mut terms = array::from_fn(|index| values[index] * stretches[index]);
                let mut integral = weighted_sum(&RULE.weights, &terms);
                if !is_finite(&integral) && may_skip {
                    terms = terms.map(|term| if is_finite(&term) { term } else { T::default() });
                    integral = weighted_sum(&RULE.weights, &terms);
                }
                all_finite &= is_finite(&integral);
                let error = magnitude(weighted_sum(&RULE.error_weights, &terms).to_complex());
                let scale = half.reach * half.direction;
                // A real factor must leave the zero imaginary part of an infinite integral alone.
                let integral = match self.is_path_real {
                    true => (integral * scale.re).to_complex(),
                    false => integral.to_complex() * scale,
                };
                self.estimates.push(Estimate { integral, error: error * magnitude(scale) });
            }
        }
        Ok(all_finite)
    }

    /// For each component, the whole estimate and the error that it may have.
    fn totals(&self) -> Vec<(Estimate, f64)> {
        let epsilon = if self.is_single { f32::EPSILON.into() } else { f64::EPSILON };
        let total = |component: usize| {
            let (mut total, mut bulk) = (Estimate::default(), 0.0);
            for part in self.estimates.iter().skip(component).step_by(self.width) {
                total.integral += part.integral;
                total.error += part.error;
                bulk += magnitude(part.integral);
            }
            let wanted = self.settings.relative * magnitude(total.integral);
            (total, wanted.max(self.settings.absolute).max(10.0 * epsilon * bulk))
        };
        (0..self.width).map(total).collect()
    }

    /// Takes out the intervals with more than their share of the error, and returns their halves:
    /// none if there would be too many.
    fn halve_coarse(&mut self, totals: &[(Estimate, f64)]) -> Vec<Interval<'a>> {
        let (count, width) = (self.intervals.len(), self.width);
        let (mut fresh, mut kept) = (Vec::new(), 0);
        for number in 0..count {
            let (interval, parts) = (self.intervals[number], number * width..(number + 1) * width);
            let mut components = self.estimates[parts.clone()].iter().zip(totals);
            let is_coarse = components.any(|(part, total)| part.error * count as f64 > total.1);
            if is_coarse && interval.can_be_halved() {
                let length = interval.length / 2.0;
                let starts = [interval.start, interval.start + length];
                fresh.extend(starts.map(|start| Interval { start, length, ..interval }));
            } else {
                self.intervals[kept] = interval;
                self.estimates.copy_within(parts, kept * width);
                kept += 1;
            }
        }
        self.intervals.truncate(kept);
        self.estimates.truncate(kept * width);
        if kept + fresh.len() > self.settings.most_intervals { Vec::new() } else { fresh }
    }

    fn trace(&self, vm: &mut Vm, totals: &[(Estimate, f64)]) -> Result<()> {
        let first = totals.first().map_or(0.0, |total| total.0.integral.re);
        let (count, error) = (self.intervals.len(), largest_error(totals));
        let line = ["%5d %14.6e %22.14e\n".into(), count.into(), error.into(), first.into()];
        vm.call_named("printf", &line, 0).map(drop)
    }
}

fn largest_error(totals: &[(Estimate, f64)]) -> f64 {
    totals.iter().map(|total| total.0.error).reduce(f64::max).unwrap_or(0.0)
}

#[inline]
fn weighted_sum<T: Number + NumOps + NumOps<f64>>(
    weights: &[f64; POINTS],
    terms: &[T; POINTS],
) -> T {
    terms.iter().zip(weights).fold(T::default(), |sum, (&term, &weight)| sum + term * weight)
}

#[inline]
fn magnitude(z: Complex64) -> f64 {
    if z.im == 0.0 { z.re.abs() } else { z.norm() }
}
