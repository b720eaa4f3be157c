//! Built-ins for linear algebra, special functions, transforms and random numbers.
