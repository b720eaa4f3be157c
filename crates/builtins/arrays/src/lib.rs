//! Built-ins that make, query, reshape, search and reduce arrays.

mod classes;
mod constants;
mod conversion;
mod elementwise;
mod equality;
mod find;
mod operands;
mod operators;
mod order;
mod pace;
mod products;
mod reduce;
mod reinterpret;
mod shape;
mod size;
mod spacing;
mod sparse;
mod subscripts;
mod wide;
