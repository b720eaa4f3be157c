//! Hands out executable memory in address order, and gives a page back when its last code goes.
//!
//! Holes are never filled: that would scatter new code among old. Compaction closes them.

use std::cell::{Cell, RefCell};
use std::io;
use std::ops::Range;
use std::rc::Rc;

use crate::pages::{Pages, page_size};

/// The size of a line of the instruction cache, and the most alignment that code can ask for.
pub const LINE: usize = 64;
const SMALLEST_REGION: usize = 1 << 20;

#[derive(Default)]
pub struct Arena {
    /// The region that is being filled, and the offset of its first unused line.
    open: RefCell<Option<(Rc<Region>, usize)>>,
    mapped: Rc<Cell<usize>>,
}

struct Region {
    pages: Pages,
    page_size: usize,
    /// For each page, how many spans lie on it.
    spans: Box<[Cell<u32>]>,
    mapped: Rc<Cell<usize>>,
}

/// Bytes that stay executable while it lives.
pub struct Span {
    region: Rc<Region>,
    bytes: Range<usize>,
}

impl Arena {
    pub fn mapped(&self) -> usize {
        self.mapped.get()
    }

    /// The span starts on a line.
    pub fn append(&self, bytes: &[u8]) -> io::Result<Span> {
        let size = bytes.len().next_multiple_of(LINE);
        let mut open = self.open.borrow_mut();
        open.take_if(|(region, top)| *top + size > region.pages.size());
        let (region, top) = match &mut *open {
            Some(open) => open,
            None => open.insert((self.new_region(size)?, 0)),
        };
        region.pages.write(*top, bytes)?;
        let span = Span::new(region.clone(), *top..*top + bytes.len());
        *top += size;
        Ok(span)
    }

    fn new_region(&self, size: usize) -> io::Result<Rc<Region>> {
        let (pages, page_size) = (Pages::reserve(size.max(SMALLEST_REGION))?, page_size());
        let spans = vec![Cell::new(0); pages.size() / page_size].into();
        Ok(Rc::new(Region { pages, page_size, spans, mapped: self.mapped.clone() }))
    }
}

impl Span {
    fn new(region: Rc<Region>, bytes: Range<usize>) -> Self {
        let span = Self { region, bytes };
        let Region { spans, page_size, mapped, .. } = &*span.region;
        for count in &spans[span.pages()] {
            if count.replace(count.get() + 1) == 0 {
                mapped.update(|mapped| mapped + page_size);
            }
        }
        span
    }

    #[inline]
    pub fn address(&self) -> usize {
        self.region.pages.address() + self.bytes.start
    }

    /// A part of it, which may outlive the rest.
    pub fn part(&self, range: Range<usize>) -> Self {
        assert!(range.end <= self.bytes.len());
        Self::new(self.region.clone(), self.bytes.start + range.start..self.bytes.start + range.end)
    }

    fn pages(&self) -> Range<usize> {
        self.bytes.start / self.region.page_size..self.bytes.end.div_ceil(self.region.page_size)
    }
}

impl Drop for Span {
    fn drop(&mut self) {
        let Region { pages, page_size, spans, mapped } = &*self.region;
        for page in self.pages() {
            if spans[page].replace(spans[page].get() - 1) == 1 {
                pages.release(&(page * page_size..(page + 1) * page_size));
                mapped.update(|mapped| mapped - page_size);
            }
        }
    }
}
