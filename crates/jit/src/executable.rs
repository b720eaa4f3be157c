//! Memory that holds machine code. It is never writable and executable at once.

use std::io;

use memmap2::{Mmap, MmapMut};

pub struct Executable(Mmap);

impl Executable {
    pub fn new(code: &[u8]) -> io::Result<Self> {
        let mut pages = MmapMut::map_anon(code.len())?;
        pages.copy_from_slice(code);
        // The kernel makes the instruction cache coherent when fresh pages become executable.
        pages.make_exec().map(Self)
    }

    pub fn address(&self) -> usize {
        self.0.as_ptr().addr()
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }
}
