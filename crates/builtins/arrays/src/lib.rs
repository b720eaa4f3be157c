//! Built-ins that make, query, reshape, search and reduce arrays.
