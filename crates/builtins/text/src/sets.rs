//! What `unique`, `ismember` and their kin need of lists of strings.

use std::borrow::Cow;

use ottava_value::{Array, Dims, Result, Value};
use ottava_vm::{Args, builtin};
use rustc_hash::FxHashMap;

use crate::strings::first_row;

fn strings(args: Args<'_>, position: usize) -> Result<Vec<Cow<'_, [u8]>>> {
    let strings: Option<_> = args.cell(position)?.iter().map(first_row).collect();
    strings.ok_or_else(|| args.must_be(position, "a cell array of strings"))
}

fn from_one(dims: Dims, indices: impl Iterator<Item = usize>) -> Result<Value> {
    Ok(Array::collect(dims, indices.map(|index| (index + 1) as f64))?.into())
}

/// [i, j] = __distinct_strings__ (strings, stable, last)
///
/// Give columns of indices such that `strings(i)` holds each string once and `strings(i)(j)` all.
/// They are sorted, or if `stable` in order of appearance. If `last`, `i` names the last of equals.
#[builtin(name = "__distinct_strings__", inputs = 3..=3, outputs = 2)]
fn distinct_strings(args: Args) -> Result<Value> {
    let (strings, is_stable, takes_last) = (strings(args, 0)?, args.flag(1)?, args.flag(2)?);
    let mut group_of = FxHashMap::<&[u8], usize>::default();
    let (mut chosen, mut groups) = (Vec::new(), Vec::with_capacity(strings.len()));
    for (index, string) in strings.iter().enumerate() {
        let group = *group_of.entry(string).or_insert(chosen.len());
        if group == chosen.len() {
            chosen.push(index);
        } else if takes_last {
            chosen[group] = index;
        }
        groups.push(group);
    }
    let mut order: Vec<_> = group_of.into_iter().collect();
    if is_stable {
        order.sort_unstable_by_key(|&(_, group)| chosen[group]);
    } else {
        order.sort_unstable();
    }
    let mut ranks = vec![0; order.len()];
    order.iter().enumerate().for_each(|(rank, &(_, group))| ranks[group] = rank);
    Ok(Value::list(vec![
        from_one(Dims::column(order.len()), order.iter().map(|&(_, group)| chosen[group]))?,
        from_one(Dims::column(groups.len()), groups.iter().map(|&group| ranks[group]))?,
    ]))
}

/// place = __locate_strings__ (strings, table)
///
/// For each of the strings, give the index of the last equal one in `table`, or 0.
#[builtin(name = "__locate_strings__", inputs = 2..=2, outputs = 1)]
fn locate_strings(args: Args) -> Result<Value> {
    let table: FxHashMap<_, usize> = strings(args, 1)?.into_iter().zip(1..).collect();
    let places = strings(args, 0)?.into_iter().map(|s| table.get(&s).map_or(0.0, |&k| k as f64));
    Ok(Array::collect(args[0].dims(), places)?.into())
}
