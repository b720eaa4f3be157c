//! Built-ins for cells, structs and maps.

mod apply;
mod blocks;
mod cells;
mod map;
mod structs;
