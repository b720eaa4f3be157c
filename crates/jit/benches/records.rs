//! Times three ways to initialise, copy and finalise arrays of one mixed record, and prints a table.
//!
//! The record is that of a Delphi experiment: an integer, two strings, an integer, a string, a handle
//! and a byte array. Memory is allocated and touched beforehand, so only the routines are timed.

use std::hint::black_box;
use std::rc::Rc;
use std::time::Instant;

use ottava_code_cache::CodeCache;
use ottava_jit::{Options, RecordCompiler};
use ottava_value::routines::{self, Routines};
use ottava_value::{Array, Handle, HandleTarget, Value};

const WIDTH: usize = 7;
const SIZES: [usize; 4] = [1, 8, 1025, 1_000_000];
/// A tight loop handles at least this many records between readings of the clock.
const RECORDS_TIMED: usize = 256;
/// Enough for Ottava to have made its choice.
const RECORDS_TO_WARM_UP: usize = 1 << 21;

/// A type as a run-time library describes it.
enum Description {
    Integer,
    Counted,
    Fixed(usize, Box<Description>),
    Record(Vec<Description>),
}

impl Description {
    fn of_the_record() -> Self {
        use Description::{Counted, Fixed, Integer, Record};
        Record(vec![Integer, Fixed(2, Box::new(Counted)), Integer, Counted, Counted, Counted])
    }

    /// Appends a copy of one value of this type, and returns the rest of the source.
    fn copy<'a>(&self, target: &mut Vec<Value>, source: &'a [Value]) -> &'a [Value] {
        match self {
            // SAFETY: an integer owns nothing.
            Self::Integer => target.push(unsafe { std::ptr::read(&source[0]) }),
            Self::Counted => target.push(source[0].clone()),
            Self::Fixed(count, part) => {
                return (0..*count).fold(source, |rest, _| part.copy(target, rest));
            }
            Self::Record(fields) => {
                return fields.iter().fold(source, |rest, it| it.copy(target, rest));
            }
        }
        &source[1..]
    }

    fn finalise(&self, values: &mut std::vec::Drain<Value>) {
        match self {
            Self::Integer => std::mem::forget(values.next()),
            Self::Counted => drop(values.next()),
            Self::Fixed(count, part) => (0..*count).for_each(|_| part.finalise(values)),
            Self::Record(fields) => fields.iter().for_each(|field| field.finalise(values)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Initialise,
    Copy,
    Finalise,
}

#[derive(Clone, Copy, PartialEq)]
enum Contender {
    Walk,
    Generic,
    Generated,
    Picked,
    /// `memset` or `memcpy` of as many bytes.
    Memory,
}

const CONTENDERS: [Contender; 5] = [
    Contender::Walk,
    Contender::Generic,
    Contender::Generated,
    Contender::Picked,
    Contender::Memory,
];

struct Case<'a> {
    operation: Operation,
    source: &'a [Value],
    description: Description,
    compiler: &'a Rc<RecordCompiler>,
    targets: Vec<Vec<Value>>,
}

impl Case<'_> {
    fn routines(contender: Contender) -> Routines {
        match contender {
            Contender::Generated => Routines::always_generated(WIDTH),
            Contender::Picked => Routines::new(WIDTH),
            _ => Routines::always_generic(WIDTH),
        }
    }

    /// The nanoseconds for each of `calls` calls.
    fn time(&mut self, contender: Contender, routines: &Routines, calls: usize) -> f64 {
        let (source, description) = (black_box(self.source), black_box(&self.description));
        let (targets, count) = (&mut self.targets[..calls], source.len() / WIDTH);
        for target in targets.iter_mut() {
            target.clear();
            if self.operation == Operation::Finalise {
                target.extend_from_slice(source);
            }
        }
        match contender {
            Contender::Generated => {
                routines::set_generator(Some(Rc::downgrade(self.compiler) as _), 0)
            }
            _ => self.compiler.configure(&Options::default()),
        }
        match (contender, self.operation) {
            (Contender::Walk, Operation::Initialise) => time_each(targets, |target| {
                (0..count).for_each(|_| _ = description.copy(target, source));
            }),
            (Contender::Walk, Operation::Copy) => time_each(targets, |target| {
                (0..count).fold(source, |rest, _| description.copy(target, rest));
            }),
            (Contender::Walk, Operation::Finalise) => time_each(targets, |target| {
                let mut values = target.drain(..);
                (0..count).for_each(|_| description.finalise(&mut values));
            }),
            // SAFETY: the target has room for the source, and owns nothing that is written there.
            (Contender::Memory, Operation::Initialise) => time_each(targets, |target| unsafe {
                target.as_mut_ptr().write_bytes(black_box(1), source.len());
            }),
            // SAFETY: as above.
            (Contender::Memory, Operation::Copy) => time_each(targets, |target| unsafe {
                target.as_mut_ptr().copy_from_nonoverlapping(source.as_ptr(), source.len());
            }),
            (Contender::Memory, Operation::Finalise) => f64::NAN,
            (_, Operation::Initialise) => {
                time_each(targets, |target| routines.initialise(target, &source[..WIDTH], count))
            }
            (_, Operation::Copy) => time_each(targets, |target| routines.copy(target, source)),
            (_, Operation::Finalise) => {
                time_each(targets, |target| routines.finalise(target, 0..source.len()))
            }
        }
    }

    /// The first call, the second call and the tight loop: for each contender, the least time of
    /// many trials, in which they take turns.
    fn measure(&mut self) -> [[f64; 5]; 3] {
        let (count, calls) = (self.source.len() / WIDTH, self.targets.len());
        let mut least = [[f64::NAN; 5]; 3];
        let mut note = |row: usize, contender: Contender, time: f64| {
            least[row][contender as usize] = least[row][contender as usize].min(time);
        };
        for _ in 0..(3_000_000 / count).min(50) {
            for contender in CONTENDERS {
                let routines = Self::routines(contender);
                (0..2).for_each(|row| note(row, contender, self.time(contender, &routines, 1)));
            }
        }
        let routines = CONTENDERS.map(Self::routines);
        for _ in 0..RECORDS_TO_WARM_UP.div_ceil(count * calls) {
            self.time(Contender::Picked, &routines[Contender::Picked as usize], calls);
        }
        for _ in 0..(5_000_000 / count).min(1000) {
            for (contender, routines) in CONTENDERS.into_iter().zip(&routines) {
                note(2, contender, self.time(contender, routines, calls));
            }
        }
        least
    }
}

#[inline(never)]
fn time_each(targets: &mut [Vec<Value>], mut call: impl FnMut(&mut Vec<Value>)) -> f64 {
    let start = Instant::now();
    targets.iter_mut().for_each(|target| call(black_box(target)));
    start.elapsed().as_secs_f64() * 1e9 / targets.len() as f64
}

struct Action;

impl HandleTarget for Action {
    fn text(&self) -> String {
        "action".into()
    }

    fn is_anonymous(&self) -> bool {
        false
    }
}

fn record(number: usize) -> [Value; WIDTH] {
    let (integer, text) =
        (|| Value::Int32(number as i32), || Value::from(format!("item {number}")));
    let (handle, bytes) = (Handle::new(Rc::new(Action), Vec::new()), Array::row(vec![0_u8; 8]));
    [integer(), text(), text(), integer(), text(), handle.into(), bytes.into()]
}

fn print_rows(name: &str, case: &mut Case) {
    let count = case.source.len() / WIDTH;
    for (call, times) in ["first", "second", "loop"].into_iter().zip(case.measure()) {
        let [walk, generic, _, picked, _] = times;
        let shown = times.map(|time| match time {
            _ if time.is_nan() => String::new(),
            ..100.0 => format!("{time:.1}"),
            _ => format!("{time:.0}"),
        });
        let (shown, gain, cost) = (shown.join(" | "), walk / picked, picked / generic);
        println!("| {name} | {count} | {call} | {shown} | {gain:.1} | {cost:.2} |");
    }
}

fn main() {
    let compiler = RecordCompiler::new(CodeCache::default());
    println!(
        "| Operation | Records | Call | Walk | Generic | Generated | Picked | memset, memcpy \
         | Walk / picked | Picked / generic |\n|{}",
        " --- |".repeat(10)
    );
    let most = SIZES[SIZES.len() - 1];
    let alike: Vec<_> = record(0).into_iter().cycle().take(most * WIDTH).collect();
    let distinct: Vec<_> = (0..most).flat_map(record).collect();
    for (name, operation, records) in [
        ("initialise", Operation::Initialise, &alike),
        ("copy alike", Operation::Copy, &alike),
        ("finalise alike", Operation::Finalise, &alike),
        ("copy distinct", Operation::Copy, &distinct),
        ("finalise distinct", Operation::Finalise, &distinct),
    ] {
        for count in SIZES {
            let (source, description) = (&records[..count * WIDTH], Description::of_the_record());
            let targets = vec![source.to_vec(); RECORDS_TIMED.div_ceil(count)];
            print_rows(
                name,
                &mut Case { operation, source, description, compiler: &compiler, targets },
            );
        }
    }
}
