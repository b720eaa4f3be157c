//! Short arrays that have died, kept whole for the next that a thread makes.
//!
//! A loop over strings or short vectors makes and frees several in each pass. A spare saves two
//! allocations, and is still in the cache.

use std::cell::RefCell;
use std::mem;
use std::thread::LocalKey;

use crate::Shared;
use crate::array::ArrayBody;

const MOST_SPARES: usize = 512;
const MOST_BYTES: usize = 128;

type Body<T> = Shared<ArrayBody<T>>;
type Shelf<T> = RefCell<Vec<Body<T>>>;

thread_local! {
    static BYTES: Shelf<u8> = const { RefCell::new(Vec::new()) };
    static WORDS: Shelf<u64> = const { RefCell::new(Vec::new()) };
}

/// Frees this thread's spares, for a caller that accounts for every allocation.
pub fn free_spares() {
    drop((BYTES.take(), WORDS.take()));
}

const fn are_alike<T, U>() -> bool {
    size_of::<T>() == size_of::<U>()
        && align_of::<T>() == align_of::<U>()
        && !mem::needs_drop::<T>()
}

/// # Safety
/// The two types must be alike, and the body must hold no elements.
unsafe fn retyped<T, U>(body: Body<T>) -> Body<U> {
    // SAFETY: a body is `repr(C)`, and only the layout of its empty buffer depends on the type.
    unsafe { mem::transmute(body) }
}

/// An empty body of rank 2, with room for `count` elements and no other owner.
#[inline(always)]
pub(crate) fn take<T>(count: usize) -> Option<Body<T>> {
    #[inline(always)]
    fn take_from<T, U>(shelf: &'static LocalKey<Shelf<U>>, count: usize) -> Option<Body<T>> {
        if !are_alike::<T, U>() || !(1..=MOST_BYTES / size_of::<U>()).contains(&count) {
            return None;
        }
        let spare = shelf.try_with(|shelf| shelf.borrow_mut().pop()).ok()??;
        // SAFETY: the types are alike, and spares are empty.
        (spare.elements.capacity >= count).then(|| unsafe { retyped(spare) })
    }
    if are_alike::<T, u8>() { take_from(&BYTES, count) } else { take_from(&WORDS, count) }
}

/// The shelf may become a second owner of a body whose only owner is about to release it.
#[inline]
pub(crate) fn offer<T>(body: &mut Body<T>) {
    #[inline(never)]
    fn offer_to<T, U>(shelf: &'static LocalKey<Shelf<U>>, body: &mut Body<T>) {
        let Some(ArrayBody { elements, dims, .. }) = Shared::get_mut(body) else { return };
        if dims.rank() == 2 && (1..=MOST_BYTES / size_of::<U>()).contains(&elements.capacity) {
            elements.len = 0;
            _ = shelf.try_with(|shelf| {
                let mut shelf = shelf.borrow_mut();
                if shelf.len() < MOST_SPARES {
                    // SAFETY: the caller has found the types alike, and it has just been emptied.
                    shelf.push(unsafe { retyped(body.clone()) });
                }
            });
        }
    }
    if are_alike::<T, u8>() && Shared::is_unique(body) {
        offer_to(&BYTES, body);
    } else if are_alike::<T, u64>() && Shared::is_unique(body) {
        offer_to(&WORDS, body);
    }
}
