//! Built-ins for evaluation, workspaces, errors and function lookup.
