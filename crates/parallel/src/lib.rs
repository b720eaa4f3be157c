//! Runs the iterations of `parfor` on other threads, or on MPI ranks.
//!
//! The compiler turns `parfor` into a `for` loop that asks [`schedule`] which iterations to run
//! next. So the caller can always run a stretch itself, in its own frame and at the speed of `for`.
//! It does that while the body is too light to be worth sharing, and whenever a worker meets
//! something that only the caller can do. That is exact because a worker changes nothing outside
//! itself: it reports what its iterations assigned and printed, and the caller applies the reports
//! in order.

mod code;
mod confinement;
mod crew;
mod iterations;
mod message;
#[cfg(feature = "mpi")]
mod mpi;
mod parcel;
mod plan;
mod progress;
mod round;
mod schedule;
mod site;
mod surroundings;
mod worker;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use ottava_value::Result;
use ottava_vm::{Host, Vm};

use self::crew::{Crew, Threads};
pub use self::site::explanation;

/// Why iterations cannot go to workers, as a clause that follows "because".
type Refusal = String;

/// Makes the machine of a worker, on a new thread that has this much stack.
#[derive(Clone)]
pub struct Recruiter {
    pub stack_bytes: usize,
    pub new_machine: Arc<NewMachine>,
}

pub type NewMachine = dyn Fn(Box<dyn Host>) -> Result<Vm> + Send + Sync;

/// Without a crew, `parfor` is `for`.
#[derive(Default)]
struct Staff(Option<Rc<RefCell<dyn Crew>>>);

/// Threads start when a loop first needs them.
pub fn use_threads(vm: &mut Vm, count: usize, recruiter: Recruiter) {
    if count > 0 {
        vm.state::<Staff>().0 = Some(Rc::new(RefCell::new(Threads::new(count, recruiter))));
    }
}

/// Rank 0 gets the other ranks as its workers, and `true`. They get `false` when it has ended.
#[cfg(feature = "mpi")]
pub fn use_ranks(vm: &mut Vm, recruiter: Recruiter) -> Result<bool> {
    let world = mpi::World::join()?;
    if world.rank != 0 {
        mpi::serve(&world, recruiter);
        return Ok(false);
    }
    vm.state::<Staff>().0 = Some(Rc::new(RefCell::new(mpi::Ranks::new(world))));
    Ok(true)
}

#[cfg(not(feature = "mpi"))]
pub fn use_ranks(_: &mut Vm, _: Recruiter) -> Result<bool> {
    ottava_value::bail!("this build of Ottava has no MPI: build it with --features mpi")
}
