//! Ottava's bytecode, interpreter, frames and name lookup.
