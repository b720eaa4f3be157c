//! The sessions that run the iterations of `parfor` for this one.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use ottava_parallel::Recruiter;
use ottava_value::Result;
use ottava_vm::Vm;

use crate::{Options, Session};

impl Session {
    /// Makes the other ranks of the MPI job run `parfor`, and gives `true` on rank 0. The others
    /// work for it until its session ends, and then get `false`.
    pub fn join_mpi_job(&mut self, options: &Options) -> Result<bool> {
        ottava_parallel::use_ranks(&mut self.vm, recruiter(options))
    }
}

pub(crate) fn use_threads(vm: &mut Vm, options: &Options) {
    let count =
        options.workers.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
    ottava_parallel::use_threads(vm, count, recruiter(options));
}

/// A worker gets its path with each loop.
fn recruiter(options: &Options) -> Recruiter {
    let options = Options { path: Vec::new(), workers: Some(1), ..options.clone() };
    let new_machine = move |host| Ok(Session::new(host, options.clone())?.vm);
    Recruiter { stack_bytes: Session::STACK_BYTES, new_machine: Arc::new(new_machine) }
}
