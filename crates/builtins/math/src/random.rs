//! Random numbers.

use std::rc::Weak;

use ottava_random::{IntegerRange, Legacy, Source, Twister, partial_shuffle};
use ottava_value::{Array, Class, Context, Dims, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::Fork;
use crate::operand::Operands;

/// Integers up to this are exact in a double.
const EXACT: f64 = (1u64 << 53) as f64;

/// Each has a stream of its own.
#[derive(Clone, Copy)]
enum Distribution {
    Uniform,
    Normal,
    Exponential,
    Gamma,
    Poisson,
}

#[derive(Default)]
pub(crate) struct Streams {
    pub twisters: [Twister; 5],
    pub legacy: [Legacy; 5],
    pub use_legacy: bool,
    pub fork: Option<Weak<Fork>>,
}

impl Distribution {
    #[inline]
    fn source(self, vm: &mut Vm) -> Source<'_> {
        let streams = vm.state::<Streams>();
        streams.follow_fork(self as usize);
        match streams.use_legacy {
            true => Source::Legacy(&mut streams.legacy[self as usize]),
            false => Source::Twister(&mut streams.twisters[self as usize]),
        }
    }
}

/// x = rand (n)
/// x = rand (m, n, ...)
/// x = rand (..., "single")
/// rand ("state", key)
/// key = rand ("state")
/// rand ("seed", s)
///
/// Random numbers that are uniform between 0 and 1, in an array of the size that `zeros` would
/// make. "state" (or "twister") seeds or reads the Mersenne Twister, and "seed" switches to the old
/// generators; the key "reset" seeds unpredictably. `randn`, `rande`, `randg` and `randp` take the
/// same options, and each has its own stream.
#[builtin(outputs = 1, leaf)]
fn rand(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.is_empty() {
        return Ok(Distribution::Uniform.source(vm).uniform().into());
    }
    draw(vm, args, Distribution::Uniform)
}

/// x = randn (n)
/// x = randn (m, n, ...)
///
/// Normal random numbers with mean 0 and variance 1. For options and seeding see `rand`.
#[builtin(outputs = 1, leaf)]
fn randn(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.is_empty() {
        return Ok(Distribution::Normal.source(vm).normal().into());
    }
    draw(vm, args, Distribution::Normal)
}

/// x = rande (n)
/// x = rande (m, n, ...)
///
/// Exponential random numbers with mean 1. For options and seeding see `rand`.
#[builtin(outputs = 1, leaf)]
fn rande(vm: &mut Vm, args: Args) -> Result<Value> {
    draw(vm, args, Distribution::Exponential)
}

/// x = randg (shape)
/// x = randg (shape, m, n, ...)
///
/// Gamma random numbers of scale 1, for one shape or an array of them. For options and seeding see
/// `rand`.
#[builtin(inputs = 1.., outputs = 1, leaf)]
fn randg(vm: &mut Vm, args: Args) -> Result<Value> {
    draw(vm, args, Distribution::Gamma)
}

/// x = randp (mean)
/// x = randp (mean, m, n, ...)
///
/// Poisson random numbers, for one mean or an array of them. For options and seeding see `rand`.
#[builtin(inputs = 1.., outputs = 1, leaf)]
fn randp(vm: &mut Vm, args: Args) -> Result<Value> {
    draw(vm, args, Distribution::Poisson)
}

fn draw(vm: &mut Vm, args: Args, distribution: Distribution) -> Result<Value> {
    let class = args
        .last()
        .and_then(Value::as_str)
        .and_then(|name| Class::named(&name))
        .filter(|class| class.is_float());
    let end = args.len() - usize::from(class.is_some());
    if args[..end].first().is_some_and(Value::is_char) {
        return control(vm.state(), args, distribution as usize);
    } else if let Some(position) = args[..end].iter().position(Value::is_char) {
        return Err(args.must_be(position, "a size, \"single\" or \"double\""));
    }
    let (mut source, is_single) = (distribution.source(vm), class == Some(Class::Single));
    let numbers = match distribution {
        Distribution::Uniform if is_single => {
            return Ok(generate(args.size_from(0..end)?, || source.uniform_single())?.into());
        }
        Distribution::Uniform => generate(args.size_from(0..end)?, || source.uniform())?,
        Distribution::Normal => generate(args.size_from(0..end)?, || source.normal())?,
        Distribution::Exponential => generate(args.size_from(0..end)?, || source.exponential())?,
        Distribution::Gamma => {
            let mut numbers = parameters(args, end)?;
            let run = if args[0].is_scalar() { numbers.len().max(1) } else { 1 };
            numbers.make_mut()?.chunks_mut(run).for_each(|run| source.fill_gamma(run[0], run));
            numbers
        }
        Distribution::Poisson => parameters(args, end)?.map(|&mean| source.poisson(mean))?,
    };
    if is_single { Value::from(numbers).to_class(Class::Single) } else { Ok(numbers.into()) }
}

fn generate<T>(dims: Dims, mut next: impl FnMut() -> T) -> Result<Array<T>> {
    let count = dims.numel();
    Array::collect(dims, (0..count).map(|_| next()))
}

/// The first argument, spread over the size that those up to `end` give.
fn parameters(args: Args, end: usize) -> Result<Array<f64>> {
    let given = args.numbers(0)?.to_array::<f64>()?;
    let dims = if end > 1 { args.size_from(1..end)? } else { given.dims().clone() };
    match given[..] {
        [parameter] => Array::filled(dims, parameter),
        _ if *given.dims() == dims => Ok(given),
        _ => Err(args.must_be(0, &format!("a scalar or of size {dims}"))),
    }
}

/// Read or seed one stream.
fn control(streams: &mut Streams, args: Args, stream: usize) -> Result<Value> {
    streams.follow_fork(stream);
    let is_legacy = args.choice(0, &["state", "twister", "seed"])? == "seed";
    match args.values {
        [_] if is_legacy => return Ok(streams.legacy[stream].seed().into()),
        [_] => return Ok(Array::column(streams.twisters[stream].state()).into()),
        [_, key] if key.is_char() || key.is_empty() => {
            if key.is_char() {
                args.choice(1, &["reset"])?;
            }
            match is_legacy {
                true => streams.legacy[stream] = Legacy::default(),
                false => streams.twisters[stream] = Twister::default(),
            }
        }
        [_, _] if is_legacy => streams.legacy[stream] = Legacy::from_seed(args.real(1)?),
        [_, _] => {
            let key =
                args.array::<f64>(1)?.map(|x| if x.is_finite() { x.round() as u32 } else { 0 })?;
            streams.twisters[stream] = Twister::from_key(&key);
        }
        _ => return Err(args.usage_error()),
    }
    streams.use_legacy = is_legacy;
    Ok(Value::Undefined)
}

/// r = randi (highest)
/// r = randi ([lowest, highest], m, n, ...)
/// r = randi (..., class)
///
/// Random integers that are uniform from `lowest`, by default 1, to `highest`. They are drawn from
/// the stream of `rand`.
#[builtin(inputs = 1.., outputs = 1, leaf)]
fn randi(vm: &mut Vm, args: Args) -> Result<Value> {
    let (lowest, highest) = bounds(args)?;
    let range = IntegerRange::new(lowest, highest);
    if args.len() == 1 {
        let mut integer = [0.0];
        range.fill(&mut Distribution::Uniform.source(vm), &mut integer);
        return Ok(integer[0].into());
    }
    let (mut end, mut class) = (args.len(), Class::Double);
    if let Some(name) = args[end - 1].as_str() {
        end -= 1;
        let named = Class::named(&name).filter(|class| class.is_numeric());
        class = named.ok_or_else(|| args.error(format_args!("'{name}' is not a numeric class")))?;
        let exact = if class == Class::Single { 1 << 24 } else { 1 << 53 };
        let (least, most) = class.integer_limits().unwrap_or((-exact, exact));
        if (lowest as i128) < least || highest as i128 > most {
            vm.warn("", &format!("randi: the bounds exceed what {name} holds exactly"))?;
        }
    }
    let mut integers = Array::<f64>::padded(args.size_from(1..end)?)?;
    range.fill(&mut Distribution::Uniform.source(vm), integers.make_mut()?);
    Value::from(integers).to_class(class)
}

fn bounds(args: Args) -> Result<(f64, f64)> {
    let (lowest, highest) = match &args[0] {
        &Value::Double(highest) => (1.0, highest),
        bounds if bounds.class().is_numeric() && !bounds.is_complex() => {
            match bounds.to_array::<f64>()?[..] {
                [] => return Err(args.must_be(0, "one or two bounds")),
                [highest] => (1.0, highest),
                [lowest, highest, ..] => (lowest, highest),
            }
        }
        _ => return Err(args.must_be(0, "one or two real bounds")),
    };
    if lowest.trunc() != lowest || highest.trunc() != highest {
        Err(args.error("the bounds must be integers"))
    } else if lowest > highest {
        Err(args.error(format_args!("the upper bound must be at least {lowest}")))
    } else if lowest <= -EXACT || highest >= EXACT || highest - lowest >= EXACT - 1.0 {
        Err(args.error("the bounds and their distance must be smaller than flintmax"))
    } else {
        Ok((lowest, highest))
    }
}

/// p = randperm (n)
/// p = randperm (n, m)
///
/// The numbers 1 to `n` in random order, or the first `m` of them. They are drawn from the stream
/// of `rand`.
#[builtin(inputs = 1..=2, outputs = 1, leaf)]
fn randperm(vm: &mut Vm, args: Args) -> Result<Value> {
    let count = args.count(0)?;
    let wanted = args.optional(1, Args::count)?.unwrap_or(count);
    if wanted > count {
        return Err(args.error(format_args!("cannot choose {wanted} of {count} numbers")));
    }
    let mut chosen = Array::<f64>::padded(Dims::row(wanted))?;
    partial_shuffle(&mut Distribution::Uniform.source(vm), count, chosen.make_mut()?);
    Ok(chosen.into())
}
