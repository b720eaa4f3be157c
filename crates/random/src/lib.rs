//! Random numbers. Seeded uniform, normal, exponential and integer streams are GNU Octave's, bit
//! for bit, so that a program's results carry over.

mod counts;
mod integers;
mod legacy;
mod twister;
mod ziggurat;

pub use integers::{IntegerRange, partial_shuffle};
pub use legacy::Legacy;
pub use twister::{Twister, scramble};

/// A stream from either family of generators.
pub enum Source<'a> {
    Twister(&'a mut Twister),
    Legacy(&'a mut Legacy),
}

impl Source<'_> {
    /// Strictly between 0 and 1.
    #[inline]
    pub fn uniform(&mut self) -> f64 {
        match self {
            Self::Twister(twister) => twister.uniform(),
            Self::Legacy(legacy) => legacy.uniform().into(),
        }
    }

    /// Strictly between 0 and 1.
    #[inline]
    pub fn uniform_single(&mut self) -> f32 {
        match self {
            Self::Twister(twister) => twister.uniform_single(),
            Self::Legacy(legacy) => legacy.uniform(),
        }
    }

    #[inline]
    pub fn normal(&mut self) -> f64 {
        match self {
            Self::Twister(twister) => ziggurat::normal(twister),
            Self::Legacy(legacy) => legacy.normal().into(),
        }
    }

    #[inline]
    pub fn exponential(&mut self) -> f64 {
        match self {
            Self::Twister(twister) => ziggurat::exponential(twister),
            Self::Legacy(legacy) => legacy.exponential().into(),
        }
    }
}
