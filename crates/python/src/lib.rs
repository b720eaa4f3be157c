//! The native half of the Python package. The other half, under `python/`, chooses what each
//! Python value means and presents the interface.
//!
//! A session has a thread of its own. Running it on the caller's would save a few microseconds a
//! call, but that thread's stack is too small, and it could neither run Python's signal handlers
//! meanwhile nor hand the session to another thread.

#![cfg(feature = "extension")]

mod data;
mod engine;
mod host;
mod objects;
mod worker;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::engine::Engine;
    #[pymodule_export]
    use crate::objects::Held;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
