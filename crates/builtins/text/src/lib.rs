//! Built-ins for strings, patterns and formatted text.
