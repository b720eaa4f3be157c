//! Octave's values, with their indexing, operators and display.
