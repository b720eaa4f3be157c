//! Built-ins for streams, files, processes and time.
