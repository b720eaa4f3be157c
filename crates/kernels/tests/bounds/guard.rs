//! An allocator that can put each block against a page which may not be touched.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// A multiple of the size of a page, on every system.
const ROOM: usize = 1 << 16;
const SLOTS: usize = 1024;

#[derive(Clone, Copy, Debug)]
pub enum Guard {
    After,
    Before,
}

thread_local! {
    static GUARD: Cell<Option<Guard>> = const { Cell::new(None) };
}

static TAKEN: [AtomicBool; SLOTS] = [const { AtomicBool::new(false) }; SLOTS];

/// Forbidden and usable stretches take turns, with a forbidden one at each end.
static POOL: LazyLock<usize> = LazyLock::new(|| {
    let (length, flags) = ((2 * SLOTS + 1) * ROOM, libc::MAP_PRIVATE | libc::MAP_ANON);
    // SAFETY: the mapping is new, and each stretch is within it.
    unsafe {
        let pool = libc::mmap(ptr::null_mut(), length, libc::PROT_NONE, flags, -1, 0);
        assert_ne!(pool, libc::MAP_FAILED);
        for slot in 0..SLOTS {
            let stretch = pool.byte_add((2 * slot + 1) * ROOM);
            assert_eq!(libc::mprotect(stretch, ROOM, libc::PROT_READ | libc::PROT_WRITE), 0);
        }
        pool.expose_provenance()
    }
});

/// Guards all that this thread allocates meanwhile.
pub fn guarded<R>(guard: Guard, run: impl FnOnce() -> R) -> R {
    // They would fill the pool.
    ottava_value::free_spares();
    GUARD.set(Some(guard));
    let result = run();
    GUARD.set(None);
    result
}

struct Guarding;

#[global_allocator]
static ALLOCATOR: Guarding = Guarding;

// SAFETY: a slot holds one block at a time, and a size is a multiple of its alignment once padded.
unsafe impl GlobalAlloc for Guarding {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let size = layout.pad_to_align().size();
        let Some(guard) = GUARD.get().filter(|_| size <= ROOM) else {
            // SAFETY: passed on from the caller.
            return unsafe { System.alloc(layout) };
        };
        let free = TAKEN.iter().position(|taken| !taken.swap(true, Ordering::Acquire));
        let offset = if matches!(guard, Guard::After) { ROOM - size } else { 0 };
        let address = free.map_or(0, |slot| *POOL + (2 * slot + 1) * ROOM + offset);
        ptr::with_exposed_provenance_mut(address)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match TAKEN.get(block.addr().wrapping_sub(*POOL) / (2 * ROOM)) {
            Some(taken) => taken.store(false, Ordering::Release),
            // SAFETY: passed on from the caller; it is not from the pool.
            None => unsafe { System.dealloc(block, layout) },
        }
    }
}
