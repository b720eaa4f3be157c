//! Counts each thread's allocations, and scribbles on what is freed so that a stale read shows.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

const MOST_SCRIBBLED: usize = 256;

thread_local! {
    static LIVE: Cell<isize> = const { Cell::new(0) };
}

pub fn live() -> isize {
    LIVE.get()
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every request is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones needed.
        let block = unsafe { System.alloc(layout) };
        LIVE.set(LIVE.get() + isize::from(!block.is_null()));
        block
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - 1);
        // SAFETY: the block is still the caller's, and has that size.
        unsafe {
            pointer.write_bytes(0x55, layout.size().min(MOST_SCRIBBLED));
            System.dealloc(pointer, layout);
        }
    }
}
