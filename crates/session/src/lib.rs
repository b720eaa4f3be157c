//! The interface that embeds Ottava in a program.
