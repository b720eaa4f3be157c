//! Built-ins that turn drawings into bitmaps, PDF and PostScript, and read and write images.
//!
//! Figures, and their drawing as SVG, are written in Octave. These built-ins take and give bytes,
//! and leave files to their callers.

mod codecs;
mod meshes;
mod palettes;
mod planes;
mod postscript;
mod svg;
mod thinning;
