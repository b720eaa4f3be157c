//! Elementary and special functions of one real or complex number, in double precision.

pub mod bessel;
pub mod elementary;
pub mod elliptic;
pub mod error_function;
pub mod gamma;
