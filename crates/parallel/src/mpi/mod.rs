//! Workers that are the other ranks of an MPI job.
//!
//! Each such rank passes its orders on to one local worker thread. So it can take an order to stop,
//! and show that it is alive, however long a task takes.

mod world;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use self::world::Encoded;
pub use self::world::World;
use crate::crew::{Crew, Threads};
use crate::message::{Job, Reply, Task};
use crate::{Recruiter, Refusal};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// A launcher ends the job when a rank dies. If it does not, this much silence shows it.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
enum Order {
    /// A broadcast of this many words follows.
    Begin(i32),
    Run(Task),
    End,
    Quit,
}

/// MPI's own waiting spins, which would take a core from a worker.
fn pause_after(quiet: Duration) -> Duration {
    (quiet / 50).clamp(Duration::from_micros(20), Duration::from_millis(1))
}

pub struct Ranks {
    world: World,
    /// For each worker that has a job, when it last spoke.
    heard: Vec<Option<Instant>>,
    has_lost_one: bool,
}

impl Ranks {
    pub fn new(world: World) -> Self {
        Self { heard: vec![None; world.size - 1], world, has_lost_one: false }
    }

    fn order(&self, worker: usize, order: &Order) {
        self.world.send(worker + 1, &Encoded::of(order).expect("an order is small"));
    }
}

impl Crew for Ranks {
    fn size(&self) -> usize {
        self.heard.len().max(1)
    }

    /// Long enough for rank 0 to serve every other meanwhile.
    fn task_seconds(&self) -> f64 {
        0.05f64.max(self.heard.len() as f64 * 200e-6)
    }

    fn begin(&mut self, job: Arc<Job>, _: usize) -> Result<usize, Refusal> {
        if self.has_lost_one {
            return Err("a rank has been lost".into());
        }
        let mut job = Encoded::of(&*job)?;
        (0..self.heard.len()).for_each(|worker| self.order(worker, &Order::Begin(job.words())));
        self.world.broadcast(&mut job);
        self.heard.fill(Some(Instant::now()));
        Ok(self.heard.len())
    }

    fn assign(&mut self, worker: usize, task: Task) {
        self.order(worker, &Order::Run(task));
    }

    fn end(&mut self, worker: usize) {
        self.order(worker, &Order::End);
    }

    fn receive(&mut self, patience: Duration) -> Option<(usize, Reply)> {
        let started = Instant::now();
        loop {
            while let Some((rank, reply)) = self.world.poll::<Option<Reply>>() {
                let is_over = matches!(reply, Some(Reply::Ended | Reply::Lost(_)));
                self.has_lost_one |= matches!(reply, Some(Reply::Lost(_)));
                if self.heard[rank - 1].is_some() {
                    self.heard[rank - 1] = (!is_over).then(Instant::now);
                    if let Some(reply) = reply {
                        return Some((rank - 1, reply));
                    }
                }
            }
            if started.elapsed() >= patience {
                break;
            }
            thread::sleep(pause_after(started.elapsed()));
        }
        let is_silent =
            |heard: &Option<Instant>| heard.is_some_and(|heard| started > heard + LONGEST_SILENCE);
        let worker = self.heard.iter().position(is_silent).filter(|_| !patience.is_zero())?;
        (self.heard[worker], self.has_lost_one) = (None, true);
        Some((worker, Reply::Lost(format!("its rank has been silent for {LONGEST_SILENCE:?}"))))
    }
}

impl Drop for Ranks {
    fn drop(&mut self) {
        if self.has_lost_one {
            self.world.abort();
        }
        (0..self.heard.len()).for_each(|worker| self.order(worker, &Order::Quit));
    }
}

/// Works for rank 0 until it ends.
pub fn serve(world: &World, recruiter: Recruiter) {
    let mut local = Threads::new(1, recruiter);
    let reply = |reply: Option<Reply>| {
        let encoded = Encoded::of(&reply).or_else(|cause| Encoded::of(&Some(Reply::Lost(cause))));
        world.send(0, &encoded.expect("a cause is small"));
    };
    let (mut active, mut spoken) = (Instant::now(), None);
    loop {
        if let Some((_, order)) = world.poll() {
            active = Instant::now();
            match order {
                Order::Begin(words) => {
                    let mut job = Encoded::blank(words);
                    world.broadcast(&mut job);
                    spoken = Some(Instant::now());
                    if let Err(cause) = begin(&mut local, job.decode()) {
                        reply(Some(Reply::Lost(cause)));
                        spoken = None;
                    }
                }
                Order::Run(task) if spoken.is_some() => local.assign(0, task),
                Order::End if spoken.is_some() => local.end(0),
                Order::Run(_) | Order::End => {}
                Order::Quit => return,
            }
        } else if let Some((_, answer)) = local.receive(pause_after(active.elapsed())) {
            spoken = matches!(answer, Reply::Done(_)).then(Instant::now);
            reply(Some(answer));
            active = Instant::now();
        } else if spoken.is_some_and(|spoken| spoken.elapsed() > HEARTBEAT) {
            reply(None);
            spoken = Some(Instant::now());
        }
    }
}

fn begin(local: &mut Threads, job: Job) -> Result<usize, Refusal> {
    if let Some(folder) = &job.folder {
        std::env::set_current_dir(folder)
            .map_err(|error| format!("it cannot enter {}: {error}", folder.display()))?;
    }
    local.begin(Arc::new(job), 1)
}
