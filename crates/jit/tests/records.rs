//! Generated and generic record routines agree on random layouts, and lose no reference.

use std::alloc::{GlobalAlloc, System};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fastrand::Rng;
use ottava_code_cache::CodeCache;
use ottava_jit::{Options, RecordCompiler};
use ottava_value::routines::Routines;
use ottava_value::{
    Array, Dims, Handle, HandleTarget, Layout, Result, Struct, Value, assign, concat, index, memory,
};

type Log = Rc<RefCell<Vec<usize>>>;

/// What a counted value points to. It logs its end.
struct Tracked {
    number: usize,
    log: Log,
}

impl HandleTarget for Tracked {
    fn text(&self) -> String {
        format!("tracked {}", self.number)
    }

    fn is_anonymous(&self) -> bool {
        false
    }
}

impl Drop for Tracked {
    fn drop(&mut self) {
        self.log.borrow_mut().push(self.number);
    }
}

/// Makes the same records from the same seed.
struct Source {
    random: Rng,
    /// The percentage of counted values in each field.
    odds: Vec<u8>,
    made: usize,
    log: Log,
}

impl Source {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let width =
            if seed.is_multiple_of(8) { random.usize(60..=64) } else { random.usize(1..10) };
        let odds = (0..width).map(|_| [0, 0, 1, 60, 100][random.usize(..5)]).collect();
        Self { random, odds, made: 0, log: Log::default() }
    }

    fn record(&mut self) -> Vec<Value> {
        (0..self.odds.len()).map(|field| self.value(field)).collect()
    }

    fn value(&mut self, field: usize) -> Value {
        if self.random.u8(..100) >= self.odds[field] {
            return match self.random.u8(..4) {
                0 => Value::Bool(self.random.bool()),
                1 => Value::Int8(self.random.i8(..)),
                2 => Value::UInt64(self.random.u64(..)),
                _ => Value::Double(self.random.f64()),
            };
        }
        self.made += 1;
        let tracked = Rc::new(Tracked { number: self.made, log: self.log.clone() });
        let handle = Value::from(Handle::new(tracked, Vec::new()));
        if self.random.bool() { handle } else { Array::scalar(handle).into() }
    }

    /// Some whole records of `values`, often many.
    fn span(&mut self, values: &[Value]) -> std::ops::Range<usize> {
        let (width, records) = (self.odds.len(), values.len() / self.odds.len());
        let start = self.random.usize(..=records) * usize::from(self.random.bool());
        start * width..self.random.usize(start..=records) * width
    }
}

fn owners(value: &Value) -> usize {
    // SAFETY: the payload of a counted value points at its count.
    unsafe { if value.is_counted() { *(memory::payload_word(value) as *const usize) } else { 0 } }
}

/// Each value's number or bits, with its count of owners.
fn snapshot(values: &[Value]) -> Vec<(String, usize)> {
    let show = |value: &Value| match value.as_cell().map_or(value, |cell| &cell[0]) {
        Value::Function(handle) => handle.target().text(),
        plain => format!("{plain:?}"),
    };
    values.iter().map(|value| (show(value), owners(value))).collect()
}

/// Applies random operations, with the standard library's if there are no routines. Returns the
/// values that were left, and the order in which all of them ended.
fn exercise(
    seed: u64,
    routines: Option<fn(usize) -> Routines>,
) -> (Vec<(String, usize)>, Vec<usize>) {
    let mut source = Source::new(seed);
    let width = source.odds.len();
    let (routines, mut values, mut kept) = (routines.map(|new| new(width)), Vec::new(), Vec::new());
    for _ in 0..30 {
        let (record, span) = (source.record(), source.span(&values));
        let count = [0, 1, 2, 9, 40][source.random.usize(..5)];
        match (source.random.u8(..7), &routines) {
            (0, Some(routines)) => routines.initialise(&mut values, &record, count),
            (0, None) => (0..count).for_each(|_| values.extend_from_slice(&record)),
            (1, _) => (0..count).for_each(|_| values.extend(source.record())),
            (2, Some(routines)) => routines.copy(&mut kept, &values[span]),
            (2, None) => kept.extend_from_slice(&values[span]),
            (3, Some(routines)) => routines.finalise(&mut values, span),
            (3, None) => drop(values.drain(span)),
            (4, Some(routines)) => routines.overwrite(&mut values[span], &record),
            (4, None) => values[span].chunks_mut(width).for_each(|to| to.clone_from_slice(&record)),
            (5, _) if !span.is_empty() => values[source.random.usize(span)] = record[0].clone(),
            _ => std::mem::swap(&mut values, &mut kept),
        }
    }
    values.append(&mut kept);
    let (left, length) = (snapshot(&values), values.len());
    match &routines {
        Some(routines) => routines.finalise(&mut values, 0..length),
        None => values.clear(),
    }
    assert_eq!(source.log.borrow().len(), source.made, "seed {seed} leaks");
    (left, source.log.take())
}

fn eager_compiler() -> Rc<RecordCompiler> {
    let compiler = RecordCompiler::new(CodeCache::default());
    compiler.configure(&Options { stress: true, ..Options::default() });
    compiler
}

#[test]
fn routines_agree_on_values_counts_and_order_of_release() {
    let compiler = eager_compiler();
    for seed in 0..96 {
        let expected = exercise(seed, None);
        for routines in [Routines::always_generic, Routines::always_generated, Routines::new] {
            assert_eq!(exercise(seed, Some(routines)), expected, "seed {seed}");
        }
    }
    assert!(compiler.generated() > 300, "only {} routines", compiler.generated());
}

#[test]
fn cold_small_and_disabled_layouts_generate_nothing() {
    let copy_often = |options: Options, records: usize, times: usize| {
        let (compiler, routines) = (RecordCompiler::new(CodeCache::default()), Routines::new(1));
        compiler.configure(&options);
        let values = vec![Value::Double(1.0); records];
        (0..times).for_each(|_| routines.copy(&mut Vec::new(), &values));
        compiler.generated()
    };
    assert_eq!(copy_often(Options::default(), 1025, 10), 0);
    assert_eq!(copy_often(Options::default(), 1025, 1100), 1);
    assert_eq!(copy_often(Options { stress: true, ..Options::default() }, 2, 10), 0);
    assert_eq!(copy_often(Options { records: false, ..Options::default() }, 1025, 1100), 0);
}

/// Fails one chosen large allocation of the current thread.
struct Failing;

const LARGE: usize = 1 << 16;

thread_local! {
    static LARGE_ALLOCATIONS_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

// SAFETY: it is the system's allocator, but for failing more often.
unsafe impl GlobalAlloc for Failing {
    unsafe fn alloc(&self, layout: std::alloc::Layout) -> *mut u8 {
        if layout.size() >= LARGE {
            let Some(left) = LARGE_ALLOCATIONS_LEFT.get().checked_sub(1) else {
                return std::ptr::null_mut();
            };
            LARGE_ALLOCATIONS_LEFT.set(left);
        }
        // SAFETY: passed on from the caller.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: std::alloc::Layout) {
        // SAFETY: passed on from the caller.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Failing = Failing;

#[test]
fn a_failed_allocation_changes_and_leaks_nothing() {
    const RECORDS: usize = 6000;
    let operations: [fn(&mut Value) -> Result<()>; 6] = [
        |array| assign::delete(array, &[Value::Double(2.0)]),
        |array| assign::delete(array, &[Array::row(vec![2.0, 9.0]).into()]),
        |array| assign::resize(array, &Dims::matrix(2, RECORDS - 1)).map(drop),
        |array| concat::vertical(&[array.clone(), array.clone()]).map(drop),
        |array| index::gather(array, vec![1; RECORDS], Dims::row(RECORDS)).map(drop),
        |array| match array {
            Value::Struct(records) => records.ensure_field("new").map(drop),
            _ => unreachable!("it is a struct array"),
        },
    ];
    let (_compiler, mut source) = (eager_compiler(), Source::new(0));
    source.odds = vec![0, 100];
    let values = (0..RECORDS).flat_map(|_| source.record()).collect();
    let original = Struct::new(Layout::of(["plain", "counted"]), Dims::row(RECORDS), values);
    let before = snapshot(original.values());
    for operation in operations {
        // Once with room, so that no routine has to be generated without it.
        operation(&mut original.clone().into()).expect("there is room");
        for allowed in 0.. {
            let mut array = Value::from(original.clone());
            LARGE_ALLOCATIONS_LEFT.set(allowed);
            let outcome = operation(&mut array);
            LARGE_ALLOCATIONS_LEFT.set(usize::MAX);
            assert!(outcome.is_ok() || array.dims() == *original.dims());
            drop(array);
            assert_eq!(snapshot(original.values()), before);
            if outcome.is_ok() {
                assert!(allowed > 0, "every operation allocates");
                break;
            }
        }
    }
    drop(original);
    assert_eq!(source.log.borrow().len(), source.made);
}
