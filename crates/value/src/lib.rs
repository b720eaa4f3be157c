//! Octave's values, with their indexing, operators and display.
//!
//! Nothing here knows of syntax or frames. Where an operation must warn, or meets an object or a
//! function handle, it asks a [`Context`].

mod array;
pub mod assign;
mod buffer;
mod class;
pub mod concat;
mod context;
mod convert;
pub mod decimal;
mod dims;
pub mod display;
mod element;
mod error;
mod handle;
pub mod index;
mod layout;
mod loan;
pub mod matrix;
pub mod memory;
pub mod ops;
pub mod path;
pub mod range;
mod record;
pub mod routines;
pub mod scalar;
mod shared;
mod spares;
pub mod sparse;
mod special;
mod value;

pub use array::{Array, Quote};
pub use buffer::{Buffer, try_vec};
pub use class::Class;
pub use context::Context;
pub use dims::Dims;
pub use element::{Char, Element, ElementType, Number};
pub use error::{Error, ErrorData, ErrorKind, Result, StackFrame};
pub use handle::{Handle, HandleTarget, Instance, Object};
pub use layout::Layout;
pub use loan::Loan;
pub use num_complex::{Complex, Complex32, Complex64};
pub use path::Subscript;
pub use range::Range;
pub use record::Struct;
pub use shared::Shared;
pub use spares::free_spares;
pub use sparse::{SharedSparse, Sparse};
pub use special::{Diagonal, Permutation};
pub use value::{Link, Tag, Value};

pub type Cell = Array<Value>;
