//! Runs a loop with the widest instructions that the processor has.
//!
//! The baseline of x86-64 has narrow vectors and no instruction for rounding. Results do not
//! depend on the choice, as the compiler neither reorders nor fuses floating-point operations.

use ottava_value::{Array, Result, try_vec};

/// Only the code that is inlined into `work` benefits, so mark it `#[inline(always)]`.
#[inline]
pub fn run<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: the processor has AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}

pub fn map<T: Copy, R>(array: &Array<T>, function: impl Fn(T) -> R) -> Result<Array<R>> {
    let mut results = try_vec(array.len())?;
    let (sources, slots) = (&array[..], results.spare_capacity_mut());
    run(
        #[inline(always)]
        || {
            for (slot, &source) in slots.iter_mut().zip(sources) {
                slot.write(function(source));
            }
        },
    );
    // SAFETY: there is room for every element, and the loop has written them all.
    unsafe { results.set_len(array.len()) };
    Ok(Array::new(array.dims().clone(), results))
}
