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
    let mut previous = 0;
    let mut locate = |y: &'a E| {
        let y = key(y);
        // Neighbouring values often fall in one interval.
        let same = (previous == 0 || reached(previous - 1, y))
            & (previous == table.len() || !reached(previous, y));
        if !same {
            previous = count_while(table.len(), |index| reached(index, y));
        }
        let count = if is_nan(y) { table.len() } else { previous };
        (match answer {
            Answer::Interval { from_one, below_end } => {
                let highest = table.len().saturating_sub(below_end.into());
                count.min(highest).max(from_one.into())
            }
            _ if count > 0 && key(&table[count - 1]) == y => count,
            _ => 0,
        }) as f64
    };
    match wanted {
        [only] => Ok(locate(only).into()),
        _ => Ok(Array::collect(dims, wanted.iter().map(locate))?.into()),
    }
}

/// How many of the indices below `length` pass `test`, where those that do come first.
fn count_while(length: usize, test: impl Fn(usize) -> bool) -> usize {
    let (mut base, mut size) = (0, length);
    while size > 1 {
        let half = size / 2;
        base = std::hint::select_unpredictable(test(base + half), base + half, base);
        size -= half;
    }
    base + usize::from(size == 1 && test(base))
}
