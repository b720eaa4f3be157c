//! The word through which movable code is called, and the writing of such code into memory.

use std::cell::{Cell, OnceCell, RefCell};
use std::io;
use std::ops::Range;
use std::rc::Rc;

use crate::arena::{LINE, Span};
use crate::seam::Seam;
use crate::{Charge, CodeCache};

/// The two parts of a function reach each other with 32-bit displacements.
const MOST_BYTES_SPLIT: usize = 1 << 30;

/// One function, which is entered at its first byte.
pub struct Image {
    pub bytes: Vec<u8>,
    /// A power of two, up to 64.
    pub alignment: usize,
    /// What follows these bytes seldom runs, and may be moved away from them.
    pub hot_bytes: usize,
    /// An estimate of how often it has run.
    pub runs: u64,
    /// The [`Slot::location`] of each function that it calls, in order of first call, with an
    /// estimate of how often it has.
    pub calls: Vec<(usize, u64)>,
}

/// It exists before its code does, so that functions can call each other. A caller loads the
/// address at each call, so the code can move without any caller being patched.
#[derive(Default)]
pub struct Slot(Rc<Contents>);

#[derive(Default)]
struct Contents {
    address: Cell<usize>,
    image: OnceCell<Image>,
    seam: OnceCell<Option<Seam>>,
    spans: RefCell<Vec<Span>>,
    charge: OnceCell<Charge>,
}

impl Slot {
    /// Where the code is now, or 0 until it has been admitted.
    #[inline]
    pub fn address(&self) -> usize {
        self.0.address.get()
    }

    /// Where [`Self::address`] is stored, for as long as the slot lives.
    #[inline]
    pub fn location(&self) -> usize {
        self.0.address.as_ptr().expose_provenance()
    }

    /// Gives it its code, which is installed when a resident that has this slot is admitted.
    pub fn fill(&self, image: Image) {
        assert!(image.alignment.is_power_of_two() && image.alignment <= LINE);
        assert!(self.0.image.set(image).is_ok(), "a slot is filled once");
    }

    pub(crate) fn image(&self) -> &Image {
        self.0.image.get().expect("the slots of a resident are filled")
    }

    pub(crate) fn size(&self) -> usize {
        self.image().bytes.len().next_multiple_of(self.image().alignment)
    }

    fn seam(&self) -> Option<&Seam> {
        let Image { bytes, hot_bytes, .. } = self.image();
        self.0.seam.get_or_init(|| Seam::find(bytes, *hot_bytes)).as_ref()
    }
}

/// Writes the functions one after another, and then their cold parts if it `splits` them. None
/// may have a live frame, for their old places are freed.
pub fn lay_out(cache: &CodeCache, slots: &[&Slot], splits: bool) -> io::Result<()> {
    if slots.is_empty() {
        return Ok(());
    }
    let splits = splits && slots.iter().map(|slot| slot.size()).sum::<usize>() < MOST_BYTES_SPLIT;
    let seams: Vec<_> = slots.iter().map(|slot| splits.then(|| slot.seam()).flatten()).collect();
    let (mut text, mut parts) = (Vec::new(), Vec::new());
    for (slot, seam) in slots.iter().zip(&seams) {
        let end = seam.map_or(slot.image().bytes.len(), |seam| seam.offset);
        parts.push(vec![append(&mut text, slot.image(), 0..end)]);
    }
    for ((slot, seam), parts) in slots.iter().zip(seams).zip(&mut parts) {
        let Some(seam) = seam else { continue };
        let cold = append(&mut text, slot.image(), seam.offset..slot.image().bytes.len());
        seam.widen(&mut text[parts[0].start..], cold.start - parts[0].end);
        parts.push(cold);
    }
    let whole = cache.0.movable.append(&text)?;
    for (slot, parts) in slots.iter().zip(parts) {
        slot.0.address.set(whole.address() + parts[0].start);
        slot.0.spans.replace(parts.into_iter().map(|part| whole.part(part)).collect());
        slot.0.charge.get_or_init(|| cache.charge(slot.size()));
    }
    Ok(())
}

/// Every byte keeps its alignment, since constants lie among the cold ones.
fn append(text: &mut Vec<u8>, image: &Image, part: Range<usize>) -> Range<usize> {
    let start = text.len() + part.start.wrapping_sub(text.len()) % image.alignment;
    text.resize(start, 0);
    text.extend_from_slice(&image.bytes[part]);
    start..text.len()
}
