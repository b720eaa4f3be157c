//! Binary search in a sorted table.

use std::slice;

use ottava_value::{Array, Class, Complex64, Dims, Number, Result, Value, scalar};
use ottava_vm::{Args, builtin};

use super::sort::sortable;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Interval { from_one: bool, below_end: bool },
    Match,
    Truth,
}

impl Answer {
    fn read(args: Args) -> Result<Self> {
        match args.optional(2, Args::bytes)?.unwrap_or_default() {
            b"m" => Ok(Self::Match),
            b"b" => Ok(Self::Truth),
            letters if !letters.is_empty() && args[0].as_cell().is_some() => {
                Err(args.error("the option for strings must be \"m\" or \"b\""))
            }
            letters if letters.iter().all(|letter| b"lr".contains(letter)) => Ok(Self::Interval {
                from_one: letters.contains(&b'l'),
                below_end: letters.contains(&b'r'),
            }),
            _ => Err(args.error("the option must be \"m\", \"b\", \"l\", \"r\" or \"lr\"")),
        }
    }
}

/// index = lookup (table, y)
/// index = lookup (table, y, option)
///
/// Find where each `y` falls in a sorted table of numbers or strings, so that
/// `table(index) <= y < table(index + 1)`; a descending table reverses this. The option "l" keeps
/// `index` at least 1, and "r" below the table's length. "m" gives 0 unless there is an exact
/// match, and "b" tells only whether there is one.
#[builtin(inputs = 2..=3, outputs = 1)]
fn lookup(args: Args) -> Result<Value> {
    let (table, wanted, answer) = (sortable(args, 0)?, sortable(args, 1)?, Answer::read(args)?);
    let found = match (table, wanted) {
        (Value::Cell(table), Value::Cell(wanted)) => {
            search(table, wanted, wanted.dims().clone(), answer, Value::bytes)
        }
        (Value::Cell(table), _) if wanted.is_char() => {
            search(table, slice::from_ref(wanted), Dims::SCALAR, answer, Value::bytes)
        }
        (Value::Cell(_), _) | (_, Value::Cell(_)) => {
            return Err(args.error("the table and the values must both be numbers or both strings"));
        }
        _ if table.is_complex() || wanted.is_complex() => {
            let (table, values) = (table.to_elements()?, wanted.to_elements()?);
            search(&table, &values, wanted.dims(), answer, |&z: &Complex64| scalar::complex_abs(z))
        }
        _ => match (table.class(), wanted.class()) {
            (Class::Int64, Class::Int64) => search_as::<i64>(table, wanted, answer),
            (Class::UInt64, Class::UInt64) => search_as::<u64>(table, wanted, answer),
            (Class::Single, _) | (_, Class::Single) => search_as::<f32>(table, wanted, answer),
            _ => search_as::<f64>(table, wanted, answer),
        },
    }?;
    if answer == Answer::Truth { found.to_class(Class::Logical) } else { Ok(found) }
}

fn search_as<T: Number + PartialOrd>(
    table: &Value,
    wanted: &Value,
    answer: Answer,
) -> Result<Value> {
    search(&table.to_elements()?, &wanted.to_elements()?, wanted.dims(), answer, |&x: &T| x)
}

fn search<'a, E, K: PartialOrd + Copy>(
    table: &'a [E],
    wanted: &'a [E],
    dims: Dims,
    answer: Answer,
    key: impl Fn(&'a E) -> K,
) -> Result<Value> {
    let is_nan = |key: K| key.partial_cmp(&key).is_none();
    let descending = matches!(table, [first, .., last]
        if key(first) > key(last) || (is_nan(key(first)) && !is_nan(key(last))));
    let reached = |index: usize, y: K| {
        let entry = key(&table[index]);
        if descending { (entry >= y) | is_nan(entry) } else { entry <= y }
    };
    let report = |y: K, count: usize| {
        let count = if is_nan(y) { table.len() } else { count };
        (match answer {
            Answer::Interval { from_one, below_end } => {
                let highest = table.len().saturating_sub(below_end.into());
                count.min(highest).max(from_one.into())
            }
            _ if count > 0 && key(&table[count - 1]) == y => count,
            _ => 0,
        }) as f64
    };
    if let [only] = wanted {
        let [count] = counts_while(table.len(), |_, index| reached(index, key(only)));
        return Ok(report(key(only), count).into());
    }
    let mut counts = [0; SEARCHED_TOGETHER];
    let found = Array::build(&dims, |found| {
        for batch in wanted.chunks(SEARCHED_TOGETHER) {
            let keys: [K; SEARCHED_TOGETHER] =
                std::array::from_fn(|lane| key(&batch[lane.min(batch.len() - 1)]));
            // Neighbouring values often fall in one interval.
            let previous = counts[SEARCHED_TOGETHER - 1];
            let is_same = |&y: &K| {
                (previous == 0 || reached(previous - 1, y))
                    && (previous == table.len() || !reached(previous, y))
            };
            counts = match keys.iter().rev().all(is_same) {
                true => [previous; SEARCHED_TOGETHER],
                false => counts_while(table.len(), |lane, index| reached(index, keys[lane])),
            };
            found.extend((0..batch.len()).map(|lane| report(keys[lane], counts[lane])));
        }
    });
    Ok(found?.into())
}

/// Searches in step wait for memory together.
const SEARCHED_TOGETHER: usize = 8;

/// For each lane, how many of the indices below `length` pass `test`, where those that do come first.
fn counts_while<const LANES: usize>(
    length: usize,
    test: impl Fn(usize, usize) -> bool,
) -> [usize; LANES] {
    let (mut bases, mut size) = ([0; LANES], length);
    while size > 1 {
        let half = size / 2;
        for (lane, base) in bases.iter_mut().enumerate() {
            *base = std::hint::select_unpredictable(test(lane, *base + half), *base + half, *base);
        }
        size -= half;
    }
    std::array::from_fn(|lane| bases[lane] + usize::from(size == 1 && test(lane, bases[lane])))
}
