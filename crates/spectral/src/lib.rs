//! What is built on the Schur form: matrix pencils, reordering, square roots and Sylvester's
//! equation. The operators need none of it, so it stays out of `ottava-numeric`.

pub mod equations;
pub mod pencil;
pub mod qz;
pub mod reorder;
