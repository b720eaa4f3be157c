//! The functions that are written in Octave, embedded as source text.

/// Each file under `m/`, as its relative path and its contents, sorted by path.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
