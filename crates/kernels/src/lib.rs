//! Fused, strided vector kernels.
//!
//! A [`Builder`] is shown an expression or the body of a loop, operator by operator. It makes a
//! [`Formula`] or a [`Loop`], which computes the same on any values of the same classes in one pass
//! with no temporary arrays. All three give `None` for whatever they cannot do exactly as the plain
//! operators would, errors included, and have then changed nothing.
//!
//! Every class is computed in lanes of doubles, and rounded after each operator as its class
//! demands. That is how the plain operators define singles and integers, so the bits agree, and the
//! two executors need to know only a dozen operations. It costs a single or a byte some speed in
//! the cache, where narrower lanes would hold more elements; it leaves out 64-bit integers.

mod arrays;
mod build;
mod formula;
mod kernel;
mod loops;
mod nest;
mod operand;
pub mod plan;
mod prelude;
mod program;
mod staging;
mod threads;
mod tiles;
mod view;
mod x86;

pub use arrays::{Place, followed};
pub use build::{Builder, Function, Reduction, Term};
pub use formula::Formula;
pub use loops::Loop;
pub use ottava_special::elementary::Elementary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum InstructionSet {
    Portable,
    Avx2,
    Avx512,
}

impl InstructionSet {
    /// The widest that this processor has.
    pub fn detect() -> Self {
        #[cfg(all(target_arch = "x86_64", unix))]
        if is_x86_feature_detected!("avx2") {
            let has_avx512 = is_x86_feature_detected!("avx512f")
                && is_x86_feature_detected!("avx512dq")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512bw");
            return if has_avx512 { Self::Avx512 } else { Self::Avx2 };
        }
        Self::Portable
    }
}

/// How kernels run. No setting changes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The widest to use, if the processor has it.
    pub instruction_set: InstructionSet,
    /// Works on several vectors in each pass of a loop, so that loads run ahead of stores.
    pub pipelined: bool,
    /// Shares out work that takes at least so many cycles among the processor's cores.
    pub parallel_from: usize,
    /// Emits code for a kernel once it has been given so many elements.
    pub emitted_from: usize,
    /// Leaves a loop with fewer passes to scalar code.
    pub shortest_loop: usize,
    /// Takes on even the work that the plain operators or scalar code would do faster.
    pub eager: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            instruction_set: InstructionSet::Avx512,
            pipelined: true,
            parallel_from: 300_000,
            emitted_from: 20_000,
            shortest_loop: 128,
            eager: false,
        }
    }
}
