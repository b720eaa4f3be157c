//! The attribute that declares an Ottava built-in.
