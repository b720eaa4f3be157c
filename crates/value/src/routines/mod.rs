//! Initialising, copying and finalising many records at once.
//!
//! Each layout has its [`Routines`]. They start generic, and count their work. Once an operation
//! has done enough to pay for it, a [`Generator`] writes code for just the fields that have been seen
//! to hold counted references.
//!
//! A store to a field does not report here, which would cost every store something. Instead the
//! code tests the tags of the other fields, all at once, and stops at a record that surprises it.
//! The generic routine finishes the job, and the next code knows of that field.

mod doomed;
mod generated;
mod generic;
mod witness;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::ops::Range;
use std::rc::{Rc, Weak};

use self::doomed::Doomed;
pub use self::generated::{Entry, Generator, Operation, Routine, Shape};
pub use self::generic::clear;
pub use self::generic::{fill, repeat_tail};
pub use self::witness::Witness;
use crate::Value;

/// For fewer, a call of generated code costs what it saves.
const FEWEST_RECORDS: usize = 8;
/// Past this many, a record is repeated as quickly by `memcpy`, with its wider stores.
const MOST_RECORDS_INITIALISED: usize = 256;
/// How many records are searched for counted fields before code is generated.
const SAMPLE: usize = 1024;

thread_local! {
    /// Layouts belong to a thread, so their generator does too.
    static GENERATOR: RefCell<Option<Weak<dyn Generator>>> = const { RefCell::new(None) };
    static THRESHOLD: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// From now on, an operation that has handled `threshold` records of one layout gets its own code.
pub fn set_generator(generator: Option<Weak<dyn Generator>>, threshold: usize) {
    THRESHOLD.set(if generator.is_some() { threshold } else { usize::MAX });
    GENERATOR.set(generator);
}

/// Every slice and range that they are given holds whole records. They allocate nothing if a
/// vector has room, so a copy cannot fail halfway.
pub struct Routines {
    width: usize,
    /// The numbers of values for which generated code is wanted, by operation.
    served: [Range<usize>; 3],
    /// A bit for each field that has been seen to hold a counted reference.
    counted: Cell<u64>,
    heat: [Cell<usize>; 3],
    generated: [Cell<Option<Rc<Routine>>>; 3],
}

impl Routines {
    /// They choose between generic and generated code.
    pub fn new(width: usize) -> Self {
        let fewest = FEWEST_RECORDS * width;
        let all = fewest..usize::MAX;
        Self::serving(width, [fewest..MOST_RECORDS_INITIALISED * width, all.clone(), all])
    }

    pub fn always_generic(width: usize) -> Self {
        Self::serving(width, Default::default())
    }

    /// They want generated code whatever the number of records.
    pub fn always_generated(width: usize) -> Self {
        Self::serving(width, std::array::from_fn(|_| 1..usize::MAX))
    }

    fn serving(width: usize, served: [Range<usize>; 3]) -> Self {
        let served = if (1..=Shape::WIDEST).contains(&width) { served } else { Default::default() };
        Self {
            width,
            served,
            counted: Cell::new(0),
            heat: Default::default(),
            generated: Default::default(),
        }
    }

    /// Appends `count` copies of one record.
    #[inline]
    pub fn initialise(&self, values: &mut Vec<Value>, record: &[Value], count: usize) {
        if self.serves(Operation::Initialise, record.len().saturating_mul(count)) {
            self.initialise_many(values, record, count);
        } else {
            generic::fill(values, record, count);
        }
    }

    fn initialise_many(&self, values: &mut Vec<Value>, record: &[Value], count: usize) {
        let routine = self.routine(Operation::Initialise, record, record.len() * count);
        if !routine.as_ref().is_some_and(|routine| routine.initialise(values, record, count)) {
            routine.inspect(|_| self.learn(record));
            generic::fill(values, record, count);
        }
    }

    /// Appends a copy of `records`.
    #[inline]
    pub fn copy(&self, values: &mut Vec<Value>, records: &[Value]) {
        if self.serves(Operation::Copy, records.len()) {
            self.copy_many(values, records);
        } else {
            values.extend_from_slice(records);
        }
    }

    fn copy_many(&self, values: &mut Vec<Value>, mut records: &[Value]) {
        if let Some(routine) = self.routine(Operation::Copy, records, records.len()) {
            records = &records[routine.copy(values, records)..];
            self.learn(records);
        }
        values.extend_from_slice(records);
    }

    /// Removes the records in `gap`, which counts values, and releases their fields.
    #[inline]
    pub fn finalise(&self, values: &mut Vec<Value>, gap: Range<usize>) {
        let mut doomed = Doomed::new(values, gap);
        if doomed.remaining().len() > self.width && Witness::is_present() {
            doomed.release_by_field(self.width);
        } else if self.serves(Operation::Finalise, doomed.remaining().len()) {
            self.finalise_many(&mut doomed);
        }
    }

    fn finalise_many(&self, doomed: &mut Doomed) {
        if let Some(routine) =
            self.routine(Operation::Finalise, doomed.remaining(), doomed.remaining().len())
        {
            doomed.release_with(&routine);
            self.learn(doomed.remaining());
        }
    }

    /// Replaces `records` by copies of `source`, which holds as many or just one.
    pub fn overwrite(&self, records: &mut [Value], source: &[Value]) {
        // The new records are made a batch at a time, and change places with the old.
        let (batch, mut spare) = ((MOST_RECORDS_INITIALISED - 1) * self.width, Vec::new());
        if !self.serves(Operation::Finalise, records.len())
            || spare.try_reserve(batch.min(records.len())).is_err()
        {
            let new = source.iter().cycle();
            return records.iter_mut().zip(new).for_each(|(old, new)| old.set(new.clone()));
        }
        for (old, start) in records.chunks_mut(batch).zip((0..).step_by(batch)) {
            match source.len() == self.width {
                true => self.initialise(&mut spare, source, old.len() / self.width),
                false => self.copy(&mut spare, &source[start..][..old.len()]),
            }
            old.swap_with_slice(&mut spare);
            self.finalise(&mut spare, 0..old.len());
        }
    }

    #[inline]
    fn serves(&self, operation: Operation, values: usize) -> bool {
        self.served[operation as usize].contains(&values)
    }

    /// The caller shares it, as releasing a value may come back here and discard it.
    #[inline]
    fn routine(
        &self,
        operation: Operation,
        sample: &[Value],
        values: usize,
    ) -> Option<Rc<Routine>> {
        let (place, heat) = (&self.generated[operation as usize], &self.heat[operation as usize]);
        let routine = place.take().or_else(|| {
            heat.update(|heat| heat.saturating_add(values));
            (heat.get() > THRESHOLD.get().saturating_mul(self.width))
                .then(|| self.generate(operation, sample))?
        });
        place.set(routine.clone());
        routine
    }

    #[cold]
    fn generate(&self, operation: Operation, sample: &[Value]) -> Option<Rc<Routine>> {
        self.heat[operation as usize].set(0);
        self.learn(sample);
        let generator = GENERATOR.try_with(|generator| generator.borrow().as_ref()?.upgrade());
        let shape = Shape { width: self.width, counted: self.counted.get() };
        generator.ok()??.generate(operation, shape).map(Rc::new)
    }

    /// Notes which fields are counted, and discards the code that does not know of them all.
    #[inline]
    fn learn(&self, records: &[Value]) {
        for record in records.chunks(self.width).take(SAMPLE) {
            let counted = record.iter().zip(0..).map(|(it, bit)| u64::from(it.is_counted()) << bit);
            let counted = counted.fold(self.counted.get(), |all, one| all | one);
            if self.counted.replace(counted) != counted {
                self.generated.iter().for_each(|routine| routine.set(None));
            }
        }
    }
}

impl Default for Routines {
    fn default() -> Self {
        Self::always_generic(0)
    }
}

impl fmt::Debug for Routines {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "counted fields {:#b}", self.counted.get())
    }
}
