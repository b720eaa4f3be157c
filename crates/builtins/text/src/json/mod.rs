//! JSON, with `NaN` and `Infinity` as numbers.

mod arrays;
mod decode;
mod encode;
