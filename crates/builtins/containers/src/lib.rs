//! Built-ins for cells, structs and maps.

mod apply;
mod blocks;
mod cells;
mod elements;
mod map;
mod structs;
