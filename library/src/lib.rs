//! The functions of Ottava that are written in Octave.
