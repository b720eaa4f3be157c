//! The workers of a session, and those that are threads of its own process.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use ottava_vm::{Attention, Signal};

use crate::message::{Job, Order, Reply, Task};
use crate::{Recruiter, Refusal, worker};

/// Workers are numbered from 0.
pub trait Crew {
    /// How many iterations can run at once. With one, the caller does as well by itself.
    fn size(&self) -> usize;

    /// How long a task should take, for the cost of giving it out to be small.
    fn task_seconds(&self) -> f64;

    /// Gives the job to at least the first `wanted` workers, and returns how many have it.
    fn begin(&mut self, job: Arc<Job>, wanted: usize) -> Result<usize, Refusal>;

    fn assign(&mut self, worker: usize, task: Task);

    /// The worker answers `Ended` or `Lost`.
    fn end(&mut self, worker: usize);

    fn receive(&mut self, patience: Duration) -> Option<(usize, Reply)>;
}

pub struct Threads {
    size: usize,
    recruiter: Recruiter,
    started: Vec<Option<Thread>>,
    replies: Channel<(usize, Reply)>,
}

type Channel<T> = (Sender<T>, Receiver<T>);

/// It ends when its orders do.
struct Thread {
    orders: Sender<Order>,
    attention: Arc<OnceLock<Attention>>,
}

impl Threads {
    pub fn new(size: usize, recruiter: Recruiter) -> Self {
        Self { size, recruiter, started: Vec::new(), replies: mpsc::channel() }
    }

    fn start(&self, number: usize) -> std::io::Result<Thread> {
        let ((orders, inbox), replies) = (mpsc::channel(), self.replies.0.clone());
        let attention = Arc::new(OnceLock::new());
        let (new_machine, published) = (self.recruiter.new_machine.clone(), attention.clone());
        thread::Builder::new()
            .name(format!("worker {}", number + 1))
            .stack_size(self.recruiter.stack_bytes)
            .spawn(move || {
                // Nobody listens once the session has ended.
                let reply = |reply| drop(replies.send((number, reply)));
                let serve = || worker::serve(&*new_machine, &published, &inbox, &reply);
                let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(serve));
                published.get_or_init(Attention::default);
                match outcome {
                    Ok(Ok(())) => {}
                    Ok(Err(error)) => reply(Reply::Lost(error.to_string())),
                    Err(_) => reply(Reply::Lost("its thread has crashed".into())),
                }
            })?;
        Ok(Thread { orders, attention })
    }

    /// A thread that has gone has said so.
    fn order(&self, worker: usize, order: Order) {
        self.started[worker]
            .iter()
            .zip([order])
            .for_each(|(thread, order)| drop(thread.orders.send(order)));
    }
}

impl Crew for Threads {
    fn size(&self) -> usize {
        self.size
    }

    fn task_seconds(&self) -> f64 {
        0.01
    }

    fn begin(&mut self, job: Arc<Job>, wanted: usize) -> Result<usize, Refusal> {
        self.started.resize_with(self.started.len().max(wanted), || None);
        for number in 0..wanted {
            if self.started[number].is_none() {
                let thread = self
                    .start(number)
                    .map_err(|error| format!("no worker can be started: {error}"))?;
                self.started[number] = Some(thread);
            }
        }
        (0..wanted).for_each(|worker| self.order(worker, Order::Begin(job.clone())));
        Ok(wanted)
    }

    fn assign(&mut self, worker: usize, task: Task) {
        self.order(worker, Order::Run(task));
    }

    fn end(&mut self, worker: usize) {
        if let Some(thread) = &self.started[worker] {
            thread.attention.wait().raise(Signal::Interrupt);
        }
        self.order(worker, Order::End);
    }

    fn receive(&mut self, patience: Duration) -> Option<(usize, Reply)> {
        let (worker, reply) = self.replies.1.recv_timeout(patience).ok()?;
        if matches!(reply, Reply::Lost(_)) {
            self.started[worker] = None;
        }
        Some((worker, reply))
    }
}
