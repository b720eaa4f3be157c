//! Digital filters, in transposed direct form II.

use ottava_value::{Array, Dims, Result, Value, with_float_type};
use ottava_vm::{Args, Vm, builtin};

use super::Field;
use super::taps::Convolution;
use crate::operands::{axis_or_default, float_type, numeric_or_logical, one_or_two};
use crate::order::lane_starts;
use crate::pace::Pace;

/// y = filter (b, a, x)
/// y = filter (b, a, x, initial, dim)
/// [y, final] = filter (...)
///
/// Run `x` along dimension `dim` through the filter with numerator `b` and denominator `a`:
/// `a(1) y(n) + a(2) y(n-1) + ... = b(1) x(n) + b(2) x(n-1) + ...`. The states `initial` and
/// `final` have a column for each signal; `[]` starts at rest.
#[builtin(inputs = 3..=5, outputs = 2, leaf)]
fn filter(vm: &mut Vm, args: Args) -> Result<Value> {
    let arrays = &args[..args.len().min(4)];
    for position in 0..arrays.len() {
        numeric_or_logical(args, position)?;
    }
    let axis = axis_or_default(args, 4, &args[2])?;
    if axis >= args[2].dims().rank() {
        return Err(args.must_be(4, "a dimension of the signal"));
    }
    with_float_type!(float_type(arrays),
        T => filter_lanes::<T>(args, axis, &mut Pace::new(vm)),
        _ => unreachable!("the type is a floating-point one"))
}

fn filter_lanes<T: Field>(args: Args, axis: usize, pace: &mut Pace) -> Result<Value> {
    let mut filter = Filter::<T>::read(args)?;
    let mut signals = args.array::<T>(2)?;
    let (dims, order) = (signals.dims().clone(), filter.numerator.len() - 1);
    let mut final_states = initial_states::<T>(args, &dims, axis, order)?;
    let (stride, length, _) = dims.split_at_axis(axis);
    let (elements, states) = (signals.make_mut()?, final_states.make_mut()?);
    let mut lane = Vec::new();
    for (number, start) in lane_starts(&dims, axis).enumerate() {
        let state = &mut states[number * order..][..order];
        if stride == 1 {
            filter.run(&mut elements[start..][..length], state, pace)?;
            continue;
        }
        lane.clear();
        lane.extend(elements[start..].iter().step_by(stride).take(length));
        filter.run(&mut lane, state, pace)?;
        elements[start..].iter_mut().step_by(stride).zip(&lane).for_each(|(to, from)| *to = *from);
    }
    Ok(one_or_two(signals.into(), (args.nargout == 2).then(|| final_states.into())))
}

fn initial_states<T: Field>(
    args: Args,
    signal: &Dims,
    axis: usize,
    order: usize,
) -> Result<Array<T>> {
    let mut extents = signal.to_vec();
    extents.remove(axis);
    extents.insert(0, order);
    let dims = Dims::new(&extents);
    let Some(given) = args.get(3).filter(|given| !given.is_empty()) else {
        return Array::padded(dims);
    };
    let one_signal = dims.is_column() && given.dims().is_vector();
    if given.numel() != dims.numel() || !(one_signal || given.dims().rows() == order) {
        return Err(args.must_be(3, &format!("a {dims} array of states")));
    }
    given.to_array::<T>()?.reshaped(dims)
}

struct Filter<T> {
    numerator: Vec<T>,
    /// As long as the numerator, or empty if there is no feedback.
    denominator: Vec<T>,
    scratch: Vec<T>,
}

impl<T: Field> Filter<T> {
    /// Samples are taken this many at a time, to stay in the cache and to look for Ctrl-C.
    const BLOCK: usize = 2048;

    fn read(args: Args) -> Result<Self> {
        let (b, a) = (args.array::<T>(0)?, args.array::<T>(1)?);
        let Some(&scale) = a.first().filter(|first| first.is_nonzero()) else {
            return Err(args.error("the first element of the denominator must not be zero"));
        };
        let length = a.len().max(b.len());
        let normalised = |coefficients: &[T]| {
            let scaled =
                coefficients.iter().map(|&c| if scale == T::from_f64(1.0) { c } else { c / scale });
            scaled.chain(std::iter::repeat(T::default())).take(length).collect()
        };
        let denominator = if a.len() > 1 { normalised(&a) } else { Vec::new() };
        Ok(Self { numerator: normalised(&b), denominator, scratch: Vec::new() })
    }

    fn run(&mut self, signal: &mut [T], state: &mut [T], pace: &mut Pace) -> Result<()> {
        if self.denominator.is_empty() {
            let mut blocks = signal.chunks_mut(Self::BLOCK.max(state.len()));
            return blocks.try_for_each(|block| self.run_without_feedback(block, state, pace));
        }
        for block in signal.chunks_mut(Self::BLOCK) {
            match state.len() {
                1 => self.run_in_registers::<1>(block, state),
                2 => self.run_in_registers::<2>(block, state),
                3 => self.run_in_registers::<3>(block, state),
                4 => self.run_in_registers::<4>(block, state),
                order => {
                    for sample in block.iter_mut() {
                        *sample = step(&self.numerator, &self.denominator, state, *sample);
                        pace.spend(order)?;
                    }
                }
            }
            pace.spend(block.len() * 8)?;
        }
        Ok(())
    }

    /// The state holds the partial sums of the next outputs, so a convolution can carry on from it.
    fn run_without_feedback(
        &mut self,
        block: &mut [T],
        state: &mut [T],
        pace: &mut Pace,
    ) -> Result<()> {
        self.scratch.clear();
        self.scratch.extend_from_slice(state);
        self.scratch.resize(block.len() + state.len(), T::default());
        let convolution = Convolution { signal: block, taps: &self.numerator, skips_zeros: false };
        convolution.add_to(&mut self.scratch, 0, pace)?;
        let (outputs, partial_sums) = self.scratch.split_at(block.len());
        block.copy_from_slice(outputs);
        state.copy_from_slice(partial_sums);
        Ok(())
    }

    fn run_in_registers<const ORDER: usize>(&self, block: &mut [T], state: &mut [T]) {
        let mut local: [T; ORDER] = std::array::from_fn(|index| state[index]);
        let (b, a) = (&self.numerator[..=ORDER], &self.denominator[..=ORDER]);
        for sample in block {
            *sample = step(b, a, &mut local, *sample);
        }
        state.copy_from_slice(&local);
    }
}

#[inline(always)]
fn step<T: Field>(b: &[T], a: &[T], state: &mut [T], x: T) -> T {
    let order = state.len();
    let (b, a) = (&b[..=order], &a[..=order]);
    let y = state[0] + b[0] * x;
    for index in 1..order {
        state[index - 1] = state[index] - a[index] * y + b[index] * x;
    }
    state[order - 1] = b[order] * x - a[order] * y;
    y
}
