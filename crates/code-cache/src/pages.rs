//! Pages from the operating system. Each is inaccessible, writable or executable, never two.

use std::ffi::c_void;
use std::ops::Range;
use std::{io, ptr};

const PRIVATE: i32 = libc::MAP_PRIVATE | libc::MAP_ANON;

pub fn page_size() -> usize {
    // SAFETY: it only reads a constant of the system.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// No reference ever points into them, so they can be changed through a shared one.
pub struct Pages {
    start: *mut c_void,
    len: usize,
}

impl Pages {
    /// Takes addresses, but no memory yet.
    pub fn reserve(len: usize) -> io::Result<Self> {
        let len = len.next_multiple_of(page_size());
        // SAFETY: a new mapping at an address of the system's choice disturbs nothing.
        let start = unsafe { libc::mmap(ptr::null_mut(), len, libc::PROT_NONE, PRIVATE, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { start, len })
    }

    pub fn address(&self) -> usize {
        self.start.expose_provenance()
    }

    pub fn size(&self) -> usize {
        self.len
    }

    /// Leaves the pages that it touches executable.
    pub fn write(&self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        let touched = offset - offset % page_size()..offset + bytes.len();
        self.protect(&touched, libc::PROT_READ | libc::PROT_WRITE)?;
        let target = self.start.wrapping_byte_add(offset);
        // SAFETY: `protect` found the range inside the mapping, and made it writable.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), target.cast(), bytes.len()) };
        self.protect(&touched, libc::PROT_READ | libc::PROT_EXEC)?;
        synchronise_instructions(target, bytes.len());
        Ok(())
    }

    /// Gives the memory of whole pages back, and keeps their addresses.
    pub fn release(&self, range: &Range<usize>) {
        let (start, flags) = (self.start_of(range), PRIVATE | libc::MAP_FIXED);
        // SAFETY: it replaces only our own pages. If it fails, they are unmapped with the rest.
        unsafe { libc::mmap(start, range.len(), libc::PROT_NONE, flags, -1, 0) };
    }

    fn protect(&self, range: &Range<usize>, access: i32) -> io::Result<()> {
        // SAFETY: they are our own pages.
        match unsafe { libc::mprotect(self.start_of(range), range.len(), access) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }

    fn start_of(&self, range: &Range<usize>) -> *mut c_void {
        assert!(range.start <= range.end && range.end <= self.len);
        self.start.wrapping_byte_add(range.start)
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: this is the mapping that `reserve` made.
        unsafe { libc::munmap(self.start, self.len) };
    }
}

/// The processor keeps its instruction cache coherent by itself.
#[cfg(target_arch = "x86_64")]
fn synchronise_instructions(_: *mut c_void, _: usize) {}

#[cfg(all(not(target_arch = "x86_64"), target_vendor = "apple"))]
fn synchronise_instructions(start: *mut c_void, len: usize) {
    unsafe extern "C" {
        fn sys_icache_invalidate(start: *mut c_void, len: usize);
    }
    // SAFETY: the range has just been written, and is readable.
    unsafe { sys_icache_invalidate(start, len) }
}

#[cfg(all(not(target_arch = "x86_64"), not(target_vendor = "apple")))]
fn synchronise_instructions(start: *mut c_void, len: usize) {
    unsafe extern "C" {
        fn __clear_cache(start: *mut c_void, end: *mut c_void);
    }
    // SAFETY: the range has just been written, and is readable.
    unsafe { __clear_cache(start, start.wrapping_byte_add(len)) }
}
