//! The functions that GNU Octave 10.3 has, so that the lack of one can be told from a slip.

/// A line for each: its name, and the number that Octave's `exist` gives for it.
const OCTAVE_FUNCTIONS: &str = include_str!("octave_functions.txt");

/// What `exist` says of the function in GNU Octave, if that has it.
pub fn existence_in_octave(name: &str) -> Option<u8> {
    OCTAVE_FUNCTIONS
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.parse().ok())
}
