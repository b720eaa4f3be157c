//! Random streams that depend on the block of a `parfor` loop, and not on who runs it.
//!
//! When a block first uses a stream, the stream is seeded from the block's number and from the
//! state that the stream had before the loop. A stream that no block uses stays as it was.

use std::cell::Cell;
use std::rc::Rc;

use ottava_random::{Legacy, Twister, scramble};
use ottava_vm::Vm;

use crate::random::Streams;

/// The streams follow it for as long as it lives.
#[derive(Default)]
pub struct Fork {
    /// A digest of each stream as it was before the loop, taken when it is first needed.
    origins: [Cell<Option<u64>>; 5],
    was_legacy: bool,
    block: Cell<u64>,
    /// A bit for each stream that this block has used, and that any has.
    seeded: Cell<u8>,
    used: Cell<u8>,
}

/// The streams that were used, each with its number and the states of its two generators; and
/// whether the old generators are in use.
type Used = (Vec<(usize, Vec<u32>, u64)>, bool);

impl Fork {
    pub fn begin(vm: &mut Vm) -> Rc<Self> {
        Self { was_legacy: vm.state::<Streams>().use_legacy, ..Self::default() }.install(vm)
    }

    /// What another session needs to draw the same numbers.
    pub fn key(&self, vm: &mut Vm) -> ([u64; 5], bool) {
        (std::array::from_fn(|stream| self.origin(vm.state(), stream)), self.was_legacy)
    }

    pub fn from_key(vm: &mut Vm, (origins, was_legacy): ([u64; 5], bool)) -> Rc<Self> {
        Self { origins: origins.map(Some).map(Cell::new), was_legacy, ..Self::default() }
            .install(vm)
    }

    fn install(self, vm: &mut Vm) -> Rc<Self> {
        let fork = Rc::new(self);
        vm.state::<Streams>().fork = Some(Rc::downgrade(&fork));
        fork
    }

    pub fn start_block(&self, number: usize) {
        self.block.set(number as u64);
        self.seeded.set(0);
    }

    pub fn used_streams(&self, vm: &mut Vm) -> Option<Used> {
        let Streams { twisters, legacy, use_legacy, .. } = vm.state();
        let used = (0..twisters.len()).filter(|stream| self.used.get() >> stream & 1 == 1);
        let states =
            used.map(|stream| (stream, twisters[stream].state(), legacy[stream].seed().to_bits()));
        (self.used.get() != 0).then(|| (states.collect(), *use_legacy))
    }

    /// Goes on from where another session's blocks left the streams.
    pub fn adopt(&self, vm: &mut Vm, (states, use_legacy): Used) {
        let streams = vm.state::<Streams>();
        streams.use_legacy = use_legacy;
        for (stream, words, seed) in states {
            streams.twisters[stream] = Twister::from_key(&words);
            streams.legacy[stream] = Legacy::from_seed(f64::from_bits(seed));
        }
    }

    fn origin(&self, streams: &Streams, stream: usize) -> u64 {
        let digest = self.origins[stream].get().unwrap_or_else(|| match self.was_legacy {
            true => streams.legacy[stream].seed().to_bits(),
            false => streams.twisters[stream].digest(),
        });
        self.origins[stream].set(Some(digest));
        digest
    }

    #[cold]
    fn seed(&self, streams: &mut Streams, stream: usize) {
        let origin = scramble(self.origin(streams, stream).wrapping_add(stream as u64));
        let seed = scramble(origin ^ scramble(self.block.get()));
        streams.twisters[stream] = Twister::scattered(seed);
        streams.legacy[stream] = Legacy::from_seed(f64::from_bits(seed));
        if self.seeded.get() == 0 {
            streams.use_legacy = self.was_legacy;
        }
        [&self.seeded, &self.used]
            .into_iter()
            .for_each(|bits| bits.update(|bits| bits | 1 << stream));
    }
}

impl Streams {
    #[inline]
    pub(crate) fn follow_fork(&mut self, stream: usize) {
        let Some(fork) = &self.fork else { return };
        match fork.upgrade() {
            Some(fork) if fork.seeded.get() >> stream & 1 == 0 => fork.seed(self, stream),
            Some(_) => {}
            None => self.fork = None,
        }
    }
}
