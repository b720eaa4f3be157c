//! The built-ins that make sparse matrices, from full ones and from lists of entries.

use ottava_value::display::type_name;
use ottava_value::index::Selection;
use ottava_value::sparse::{Csc, Entry};
use ottava_value::{Class, Complex64, Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

/// S = sparse (A)
/// S = sparse (m, n)
/// S = sparse (i, j, values)
/// S = sparse (i, j, values, m, n)
/// S = sparse (i, j, values, m, n, "unique")
/// S = sparse (i, j, values, m, n, nzmax)
///
/// Make a sparse matrix: from a full one, of zeros, or with `values(k)` at row `i(k)` and column
/// `j(k)`. Values that share a place are added, or with "unique" the last is kept.
#[builtin(inputs = 1..=6, outputs = 1, leaf)]
fn sparse(vm: &mut Vm, args: Args) -> Result<Value> {
    match args.len() {
        1 => check_entries(vm, args, 0)?.to_sparse(),
        2 => zeros(args),
        _ => {
            check_entries(vm, args, 2)?;
            from_entries(args)
        }
    }
}

/// S = spalloc (m, n)
/// S = spalloc (m, n, count)
///
/// Make an `m`-by-`n` sparse matrix of zeros, meant to hold `count` entries.
#[builtin(inputs = 2..=3, outputs = 1)]
fn spalloc(args: Args) -> Result<Value> {
    Ok(with_capacity(zeros(args)?, args.optional(2, Args::count)?.unwrap_or(0)))
}

/// n = nzmax (S)
///
/// Count the entries that `S` has room for. For a full matrix that is all its elements.
#[builtin(inputs = 1..=1, outputs = 1)]
fn nzmax(args: Args) -> Result<Value> {
    match &args[0] {
        Value::Sparse(matrix) => Ok(matrix.capacity().into()),
        full if full.class().is_number_like() => Ok(full.numel().into()),
        _ => Err(args.must_be(0, "numeric")),
    }
}

/// A = full (S)
///
/// Store every element of a sparse, diagonal or permutation matrix, or of a range.
#[builtin(inputs = 1..=1, outputs = 1)]
fn full(args: Args) -> Result<Value> {
    args[0].to_dense()
}

fn zeros(args: Args) -> Result<Value> {
    Ok(Csc::<f64>::zeros(args.count(0)?, args.count(1)?)?.into())
}

fn with_capacity(mut value: Value, entries: usize) -> Value {
    if let Value::Sparse(matrix) = &mut value {
        matrix.set_capacity(entries);
    }
    value
}

fn check_entries<'a>(vm: &mut Vm, args: Args<'a>, position: usize) -> Result<&'a Value> {
    let entries = &args.values[position];
    match entries.class() {
        Class::Double | Class::Logical => {}
        Class::Single => {
            vm.warn("Octave:sparse:double-conversion", "sparse: input array cast to double")?;
        }
        _ => return Err(args.error(format!("wrong type argument '{}'", type_name(entries)))),
    }
    Ok(entries)
}

fn from_entries(args: Args) -> Result<Value> {
    let (mut keeps_last, mut capacity) = (false, 0);
    let last = args.len() - 1;
    if last > 2 && args[last].is_char() {
        keeps_last = match &*args.str(last)? {
            "unique" => true,
            "sum" | "summation" => false,
            other => return Err(args.error(format!("invalid option: {other}"))),
        };
    } else if last == 5 {
        capacity = args.integer(5)?.max(0) as usize;
    }
    let places = Places::read(args)?;
    let matrix = match &args[2] {
        values if values.class() == Class::Logical => {
            places.fill(values, |old: bool, new| new || old && !keeps_last)?
        }
        values if values.is_complex() => {
            places.fill(values, |old: Complex64, new| if keeps_last { new } else { old + new })?
        }
        values => places.fill(values, |old: f64, new| if keeps_last { new } else { old + new })?,
    };
    Ok(with_capacity(matrix, capacity))
}

/// The row and column of each entry. A lone row, column or value serves for all.
struct Places {
    subscripts: [Selection; 2],
    size: [usize; 2],
    count: usize,
}

impl Places {
    fn read(args: Args) -> Result<Self> {
        let parse = |axis: usize| Selection::parse_at(&args[axis], 0, axis, 2);
        let subscripts = [parse(0)?, parse(1)?];
        let mut size = [subscripts[0].end(), subscripts[1].end()];
        if args.len() >= 5 {
            for (axis, name) in ["row", "column"].into_iter().enumerate() {
                let (needed, extent) = (size[axis], args.count(3 + axis)?);
                if needed > extent {
                    return Err(args.error(format!("{name} index {needed} out of bound {extent}")));
                }
                size[axis] = extent;
            }
        }
        let counts = [subscripts[0].count(), subscripts[1].count(), args[2].numel()];
        let count = counts.into_iter().find(|&count| count != 1).unwrap_or(1);
        if counts.iter().any(|&other| other != 1 && other != count) {
            return Err(args.error("dimension mismatch: I, J and the values differ in length"));
        }
        Ok(Self { subscripts, size, count })
    }

    fn fill<T: Entry>(&self, values: &Value, merge: impl Fn(T, T) -> T) -> Result<Value> {
        let (values, [rows, columns]) = (values.to_elements::<T>()?, &self.subscripts);
        let (rows, columns) = (rows.to_list(), columns.to_list());
        let (rows, columns, values) = (&*rows, &*columns, &*values);
        let triplets = (0..self.count).map(move |k| (at(rows, k), at(columns, k), at(values, k)));
        Ok(Csc::from_triplets(self.size[0], self.size[1], triplets, merge)?.into())
    }
}

/// A single element stands for all.
#[inline(always)]
fn at<T: Copy>(elements: &[T], position: usize) -> T {
    elements[position.min(elements.len() - 1)]
}
