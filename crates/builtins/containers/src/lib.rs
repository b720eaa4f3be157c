//! Built-ins for cells, structs and maps.
