//! Whether the order in which values are released can be seen.

use std::cell::Cell;
use std::marker::PhantomData;

thread_local! {
    static WITNESSES: Cell<usize> = const { Cell::new(0) };
}

/// Held by whatever acts when a value is released. While one lives, a struct array is released as
/// Octave releases it, field by field, and not in the quicker order in which it is stored.
pub struct Witness(PhantomData<*const ()>);

impl Witness {
    #[inline]
    pub(crate) fn is_present() -> bool {
        WITNESSES.get() > 0
    }
}

impl Default for Witness {
    fn default() -> Self {
        WITNESSES.set(WITNESSES.get() + 1);
        Self(PhantomData)
    }
}

impl Clone for Witness {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        WITNESSES.set(WITNESSES.get() - 1);
    }
}
