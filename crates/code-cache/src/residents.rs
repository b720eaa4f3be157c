//! Who stays in a full cache.
//!
//! Evicting the least recently used code is ruinous for a cycle that is slightly too large: each
//! part is thrown out just before it is needed. So two rules apply instead.
//!
//! A newcomer must first be asked for `PRICE` times, and may then displace only code that has not
//! run in all that while. In a quick cycle nothing is idle for so long, so what is resident stays,
//! and the rest is never compiled. When a program moves on, its old code is idle, and goes.
//!
//! Of the idle code, that goes first whose next use seems farthest off. In a slow cycle this is what
//! ran last, so a few places change hands and all the others stay.
//!
//! Nothing is counted at calls between slots. A resident therefore stands for its entry and all
//! that this may call: they are pinned together while it runs, and a slot goes with its last resident.

use std::cell::{Cell, RefCell};
use std::collections::BinaryHeap;
use std::rc::Rc;

use ottava_order::Strategy;
use rustc_hash::FxHashSet;

use crate::pages::page_size;
use crate::{CodeCache, Error, Slot, placement, slot};

/// How many requests are taken to have cost several times what a compilation does.
const PRICE: u32 = 16;
/// Each keeps far more memory alive than its code takes.
const MOST_RESIDENTS: usize = 8192;
/// Moving code is hundreds of times quicker than compiling it, so a small share of new code pays.
const BYTES_MOVED_PER_NEW_BYTE: usize = 32;
const BYTES_MOVED_PER_FREED_BYTE: usize = 4;

/// Code that is entered from outside the cache.
pub trait Resident {
    fn usage(&self) -> &Usage;
    fn entry(&self) -> &Slot;
    /// The entry and every slot that it may come to call, each once.
    fn slots(&self) -> impl Iterator<Item = &Slot>;
    /// It will not be entered again.
    fn is_retired(&self) -> bool;
}

/// Times are counts of entries and requests.
#[derive(Default)]
pub struct Usage {
    last_run: Cell<u64>,
    longest_rest: Cell<u64>,
    bytes: Cell<usize>,
    is_pinned: Cell<bool>,
    pub(crate) entries: Cell<u64>,
    /// The location of the entry that was running when it was last entered.
    pub(crate) caller: Cell<usize>,
}

/// The wish for some code that is not resident. It should outlive that code's evictions.
#[derive(Clone, Copy, Default)]
pub struct Claim {
    requests: u32,
    /// The time of the first of those requests.
    since: u64,
    /// What the code needed when it was last refused.
    bytes: Option<usize>,
    admitted_at: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Policy {
    /// Without one, code keeps the order in which it came, and is not split.
    pub placement: Option<Strategy>,
    /// Less code than this fits the instruction cache wherever it lies.
    pub fewest_bytes_placed: usize,
}

impl Default for Policy {
    fn default() -> Self {
        Self { placement: Some(Strategy::Typical), fewest_bytes_placed: 32 << 10 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub evictions: usize,
    /// Code that was compiled, and found no room.
    pub refusals: usize,
    pub compactions: usize,
}

pub struct Residents<T> {
    cache: CodeCache,
    policy: Cell<Policy>,
    /// Oldest first.
    members: RefCell<Vec<Rc<T>>>,
    /// Outermost first.
    running: RefCell<Vec<Rc<T>>>,
    clock: Cell<u64>,
    /// Admitted since the last compaction.
    new_bytes: Cell<usize>,
    counts: Cell<Counts>,
}

/// While it lives, the resident's code is neither freed nor moved.
#[must_use]
pub struct Running<'a, T: Resident> {
    residents: &'a Residents<T>,
    was_pinned: bool,
}

impl<T: Resident> Residents<T> {
    pub fn new(cache: CodeCache) -> Self {
        Self {
            cache,
            policy: Cell::default(),
            members: RefCell::default(),
            running: RefCell::default(),
            clock: Cell::new(0),
            new_bytes: Cell::new(0),
            counts: Cell::default(),
        }
    }

    pub fn cache(&self) -> &CodeCache {
        &self.cache
    }

    pub fn set_policy(&self, policy: Policy) {
        self.policy.set(policy);
    }

    pub fn counts(&self) -> Counts {
        self.counts.get()
    }

    /// To be held around each call of its entry. They must be dropped innermost first.
    #[inline]
    pub fn enter(&self, resident: &Rc<T>) -> Running<'_, T> {
        let (usage, mut running) = (resident.usage(), self.running.borrow_mut());
        let now = self.tick();
        let rest = now - usage.last_run.replace(now);
        usage.longest_rest.update(|longest| longest.max(rest));
        usage.entries.update(|entries| entries + 1);
        usage.caller.set(running.last().map_or(0, |caller| caller.entry().location()));
        running.push(resident.clone());
        Running { residents: self, was_pinned: usage.is_pinned.replace(true) }
    }

    /// Counts one request, and says whether to compile the code and offer it to [`Self::admit`].
    pub fn request(&self, claim: &mut Claim) -> bool {
        let now = self.tick();
        if claim.requests == 0 {
            claim.since = now;
        }
        claim.requests += 1;
        let bytes = claim.bytes.unwrap_or(self.cache.used() / self.members.borrow().len().max(1));
        let is_granted = match claim.requests {
            _ if self.has_room(bytes) => true,
            1 => self.could_make_room(bytes, T::is_retired),
            ..PRICE => return false,
            _ if claim.bytes.is_none() => true,
            _ => self.could_make_room(bytes, |member| claim.outbids(member)),
        };
        if !is_granted && claim.requests >= PRICE {
            claim.requests = 0;
        }
        is_granted
    }

    /// Installs the newcomer's code. If room is short, it may displace those that it `supersedes`.
    pub fn admit(
        &self,
        newcomer: &Rc<T>,
        claim: &mut Claim,
        supersedes: impl Fn(&T) -> bool,
    ) -> Result<(), Error> {
        self.members.borrow_mut().retain(|member| !member.is_retired());
        let fresh: Vec<_> = newcomer.slots().filter(|slot| slot.address() == 0).collect();
        let bytes = fresh.iter().map(|slot| slot.size()).sum();
        if !self.make_room(bytes, claim, supersedes) {
            (claim.requests, claim.bytes) = (0, Some(bytes));
            self.counts.update(|counts| Counts { refusals: counts.refusals + 1, ..counts });
            return Err(Error::Full);
        }
        slot::lay_out(&self.cache, &fresh, false)?;

        let (usage, now) = (newcomer.usage(), self.tick());
        usage.bytes.set(newcomer.slots().map(Slot::size).sum());
        usage.last_run.set(now);
        usage.longest_rest.set(claim.admitted_at.map_or(0, |then| now - then));
        *claim = Claim { admitted_at: Some(now), ..Claim::default() };
        self.members.borrow_mut().push(newcomer.clone());
        self.new_bytes.update(|new| new + bytes);
        if self.is_compaction_due() {
            // If it fails, everything still runs where it is.
            _ = self.compact();
        }
        Ok(())
    }

    /// Lays out afresh all the code that is not pinned.
    pub fn compact(&self) -> Result<(), Error> {
        let (members, running) = (self.members.borrow(), self.running.borrow());
        let pinned: FxHashSet<_> =
            running.iter().flat_map(|resident| resident.slots()).map(Slot::location).collect();
        let mut slots = placement::order(&members, self.strategy());
        slots.retain(|slot| !pinned.contains(&slot.location()));
        self.new_bytes.set(0);
        self.cache.0.freed.set(0);
        self.counts.update(|counts| Counts { compactions: counts.compactions + 1, ..counts });
        Ok(slot::lay_out(&self.cache, &slots, self.strategy().is_some())?)
    }

    fn strategy(&self) -> Option<Strategy> {
        let Policy { placement, fewest_bytes_placed } = self.policy.get();
        placement.filter(|_| self.cache.used() >= fewest_bytes_placed)
    }

    fn is_compaction_due(&self) -> bool {
        let (used, freed) = (self.cache.used(), self.cache.0.freed.get());
        freed >= page_size() && freed * BYTES_MOVED_PER_FREED_BYTE >= used
            || self.strategy().is_some() && self.new_bytes.get() * BYTES_MOVED_PER_NEW_BYTE >= used
    }

    #[inline]
    fn tick(&self) -> u64 {
        self.clock.update(|time| time + 1);
        self.clock.get()
    }

    fn has_room(&self, bytes: usize) -> bool {
        bytes <= self.cache.room() && self.members.borrow().len() < MOST_RESIDENTS
    }

    /// It hopes for too much of those that share their callees with others.
    fn could_make_room(&self, bytes: usize, may_go: impl Fn(&T) -> bool) -> bool {
        let (members, mut room) = (self.members.borrow(), self.cache.room());
        let mut leavers = members.iter().filter(|it| !it.usage().is_pinned.get() && may_go(it));
        leavers.any(|leaver| {
            room += leaver.usage().bytes.get();
            room >= bytes
        })
    }

    fn make_room(&self, bytes: usize, claim: &Claim, supersedes: impl Fn(&T) -> bool) -> bool {
        let may_go = |member: &T| claim.outbids(member) || supersedes(member);
        if self.has_room(bytes) || !self.could_make_room(bytes, may_go) {
            return self.has_room(bytes);
        }
        let (mut members, now) = (self.members.borrow_mut(), self.clock.get());
        let mut leavers: BinaryHeap<_> = (members.iter().enumerate())
            .filter(|(_, member)| !member.usage().is_pinned.get() && may_go(member))
            .map(|(place, member)| (supersedes(member), member.usage().expected_wait(now), place))
            .collect();
        let mut places: Vec<_> = members.drain(..).map(Some).collect();
        while let Some((.., place)) = leavers.pop() {
            places[place] = None;
            self.counts.update(|counts| Counts { evictions: counts.evictions + 1, ..counts });
            if bytes <= self.cache.room() {
                break;
            }
        }
        members.extend(places.into_iter().flatten());
        bytes <= self.cache.room()
    }
}

impl Claim {
    fn outbids(&self, member: &impl Resident) -> bool {
        member.is_retired() || self.requests >= PRICE && member.usage().last_run.get() < self.since
    }
}

impl Usage {
    /// Code is due when it has rested as long as it ever has. Once overdue, it is taken to stay
    /// away for as long again.
    fn expected_wait(&self, now: u64) -> u64 {
        (now - self.last_run.get()).abs_diff(self.longest_rest.get())
    }
}

impl<T: Resident> Drop for Running<'_, T> {
    #[inline]
    fn drop(&mut self) {
        let resident = self.residents.running.borrow_mut().pop().expect("`enter` pushed it");
        resident.usage().is_pinned.set(self.was_pinned);
        resident.usage().last_run.set(self.residents.clock.get());
    }
}
