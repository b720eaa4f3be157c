//! One spell of work by the crew: the caller gives out tasks, and applies their reports in order.

use std::cell::RefMut;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ottava_value::{Array, Error, Result, Value, bail};
use ottava_vm::{FunctionKind, Stream, Vm};

use crate::code::Syntax;
use crate::crew::Crew;
use crate::message::{Job, Reply, Report, Task};
use crate::parcel::{Packer, Unpacker};
use crate::plan::{Plan, REPLAY_INPUTS, REPLAYED};
use crate::schedule::Run;
use crate::site::Site;
use crate::surroundings::Surroundings;
use crate::{Refusal, Staff};

/// How long the caller waits before it looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(5);
/// No more tasks are given out while reports of this size wait for an earlier one.
const MOST_WAITING_BYTES: usize = 1 << 30;
const MOST_TASK_BYTES: usize = 16 << 20;
/// A worker's first tasks are slowed by compiling.
const WARMING_TASKS: usize = 4;

/// Lets workers run iterations until all are done, or they prove too light. If the caller must
/// step in, it is told why, and up to which iteration.
pub fn share(
    vm: &mut Vm,
    site: &Site,
    run: &mut Run,
    workers: usize,
) -> Result<Option<(Refusal, usize)>> {
    let (started, count) = (Instant::now(), run.iterations.count());
    // SAFETY: `round` is dropped first, and that waits until every worker has let go of the job.
    let mut packer = unsafe { Packer::lending() };
    let job = match describe(vm, site.plan(), run, &mut packer) {
        Ok(job) => Arc::new(job),
        Err(error) if error.is_catchable() => return Ok(Some((error.to_string(), count))),
        Err(error) => return Err(error),
    };
    let crew = vm.state::<Staff>().0.clone().expect("a loop is shared only if there is a crew");
    let mut crew = crew.borrow_mut();
    let workers = workers.min((count - run.next).div_ceil(run.block()));
    let engaged = match crew.begin(job, workers) {
        Ok(engaged) => engaged,
        Err(reason) => return Ok(Some((reason, count))),
    };
    site.setup.set(started.elapsed().as_secs_f64());
    let mut round = Round {
        crew,
        site,
        engaged: (0..engaged).collect(),
        workers,
        idle: (0..workers).rev().collect(),
        assigned: run.next,
        task_length: 1,
        tasks_done: 0,
        is_stopping: false,
        waiting: BTreeMap::new(),
        waiting_bytes: 0,
    };
    round.work(vm, run)
}

/// An error says why the loop cannot be shared.
fn describe(vm: &mut Vm, plan: &Plan, run: &Run, packer: &mut Packer) -> Result<Job> {
    let (function, workspace) = (vm.frame().function.clone(), vm.workspace());
    if vm.statement_hook.is_some() || vm.are_calls_observed() {
        bail!("the debugger or the profiler is on");
    }
    let mut written = plan.temporaries.iter().chain(&plan.sliced).chain(&plan.deferred);
    if let Some(name) = written.find(|name| vm.link_of(workspace, name).is_some()) {
        bail!("it assigns to '{name}', which is global, persistent or shared");
    }
    let is_number = |name| matches!(vm.variable(workspace, name), Some(Value::Double(_)));
    let has_fixed_offsets = plan.offsets.iter().all(|name| is_number(name));
    for name in &plan.sliced {
        let is_array =
            vm.variable(workspace, name).is_some_and(|value| !matches!(value, Value::Object(_)));
        if !is_array || !has_fixed_offsets || !run.iterations.are_distinct_subscripts() {
            bail!(
                "it reads parts of '{name}' that may not exist yet, or that two iterations may share"
            );
        }
    }

    let inputs: Vec<_> =
        plan.inputs.iter().filter(|name| vm.variable(workspace, name).is_some()).cloned().collect();
    let cannot_send = |cause: Error| Error::new(format!("a worker cannot be sent {cause}"));
    let mut parcels = Vec::new();
    for name in inputs.iter().chain(&plan.sliced) {
        let value = vm.variable(workspace, name).unwrap_or_default();
        parcels.push(
            packer.pack(vm, &value).map_err(|cause| {
                cannot_send(Error::new(format!("'{name}', which holds {cause}")))
            })?,
        );
    }
    let syntax = plan.worker_function(&function.full_name(), &inputs);
    Ok(Job {
        function: Syntax::of(&syntax, &function.source).map_err(cannot_send)?,
        variable: plan.variable.to_string(),
        sliced: parcels.split_off(inputs.len()),
        inputs: parcels,
        sliced_names: plan.sliced.iter().map(|name| name.to_string()).collect(),
        always_assigned: plan.always_assigned,
        random: run.random.as_ref().map(|(block, fork)| (*block, fork.key(vm))),
        surroundings: Surroundings::of(vm, packer).map_err(cannot_send)?,
        folder: std::env::current_dir().ok(),
    })
}

struct Round<'a> {
    crew: RefMut<'a, dyn Crew>,
    site: &'a Site,
    /// The workers that have the job, of which the first `workers` get tasks.
    engaged: Vec<usize>,
    workers: usize,
    idle: Vec<usize>,
    /// How many iterations are done or given out.
    assigned: usize,
    task_length: usize,
    tasks_done: usize,
    is_stopping: bool,
    /// Reports by their first iteration.
    waiting: BTreeMap<usize, Box<Report>>,
    waiting_bytes: usize,
}

impl Round<'_> {
    fn work(&mut self, vm: &mut Vm, run: &mut Run) -> Result<Option<(Refusal, usize)>> {
        loop {
            vm.check_interrupt()?;
            self.assign_tasks(vm, run)?;
            if run.next == self.assigned {
                return Ok(None);
            }
            let is_due = self.waiting.contains_key(&run.next);
            if let Some((worker, reply)) =
                self.crew.receive(if is_due { Duration::ZERO } else { PATIENCE })
            {
                self.take(worker, reply)?;
                self.assign_tasks(vm, run)?;
            }
            if let Some(report) = self.waiting.get_mut(&run.next)
                && let Some(reason) = report.handed_over.take()
            {
                let until = run.next + report.count;
                self.end();
                if self.waiting.values().any(|report| report.has_side_effects) {
                    bail!(
                        id = "Ottava:parfor:side-effects",
                        "parfor: iterations that wrote files or ran commands would have to be repeated, because {reason}"
                    );
                }
                return Ok(Some((reason, until)));
            }
            if let Some(report) = self.waiting.remove(&run.next) {
                self.waiting_bytes -= report.bytes;
                apply(vm, self.site, run, *report)?;
            }
        }
    }

    /// Tasks shrink towards the end, so that the workers finish together.
    fn assign_tasks(&mut self, vm: &mut Vm, run: &Run) -> Result<()> {
        let count = run.iterations.count();
        while self.assigned < count
            && !self.is_stopping
            && self.waiting_bytes < MOST_WAITING_BYTES
            && let Some(worker) = self.idle.pop()
        {
            let (first, left) = (self.assigned, count - self.assigned);
            let length = self
                .task_length
                .min(left / (2 * self.workers))
                .max(1)
                .next_multiple_of(run.block())
                .min(left);
            self.assigned += length;
            let [start, step, limit] = run
                .iterations
                .bounds(first..self.assigned)?
                .map(|bound| Packer::default().pack(vm, &bound));
            let bounds = [start?, step?, limit?];
            self.crew.assign(
                worker,
                Task { first, count: length, bounds, is_last: self.assigned == count },
            );
        }
        Ok(())
    }

    fn take(&mut self, worker: usize, reply: Reply) -> Result<()> {
        let report = match reply {
            Reply::Done(report) => report,
            Reply::Ended => unreachable!("no worker has been told to end"),
            Reply::Lost(cause) => {
                self.engaged.retain(|&other| other != worker);
                bail!(
                    id = "Ottava:parfor:worker-lost",
                    "parfor: worker {} was lost: {cause}",
                    worker + 1
                );
            }
        };
        self.idle.push(worker);
        self.tasks_done += 1;
        if report.handed_over.is_some() || report.has_failed {
            self.is_stopping = true;
        } else {
            let cost = report.seconds / report.count as f64;
            self.site.cost.set(cost);
            self.site.note_traffic(report.log.len(), report.bytes, report.count);
            let by_size = report.count.saturating_mul(MOST_TASK_BYTES) / report.bytes.max(1);
            self.task_length = ((self.crew.task_seconds() / cost) as usize)
                .min(by_size)
                .min(report.count.saturating_mul(8));
            self.is_stopping |=
                self.tasks_done > WARMING_TASKS * self.workers && !self.site.is_heavy();
        }
        self.waiting_bytes += report.bytes;
        self.waiting.insert(report.first, report);
        Ok(())
    }

    fn end(&mut self) {
        self.engaged.iter().for_each(|&worker| self.crew.end(worker));
        while !self.engaged.is_empty() {
            match self.crew.receive(PATIENCE) {
                Some((_, Reply::Done(report))) => _ = self.waiting.insert(report.first, report),
                Some((worker, _)) => self.engaged.retain(|&other| other != worker),
                None => {}
            }
        }
    }
}

impl Drop for Round<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

fn apply(vm: &mut Vm, site: &Site, run: &mut Run, report: Report) -> Result<()> {
    let (workspace, mut unpacker) = (vm.workspace(), Unpacker::default());
    for printed in &report.output {
        vm.write(if printed.is_error { Stream::Error } else { Stream::Output }, &printed.text)?;
    }
    if !report.log.is_empty() {
        let [log, logged] = REPLAY_INPUTS;
        let entries = unpacker.all(vm, &report.log)?;
        vm.set_variable(workspace, logged, entries.len().into());
        vm.set_variable(workspace, log, Array::row(entries).into());
        let outcome = vm.run_in(workspace, &site.replay(vm), 0);
        [log, logged, REPLAYED].into_iter().for_each(|name| vm.clear_variable(workspace, name));
        outcome?;
    }
    for (name, value) in site.plan().temporaries.iter().zip(unpacker.all(vm, &report.temporaries)?)
    {
        if value.is_defined() {
            vm.set_variable(workspace, name, value);
        }
    }
    if let Some(((_, fork), streams)) = run.random.as_ref().zip(report.random) {
        fork.adopt(vm, streams);
    }
    if let Some(warning) = report.last_warning {
        (vm.warnings.last_message, vm.warnings.last_identifier) = warning;
    }
    if let Some(failure) = report.last_error {
        let has_frame = !matches!(vm.frame().function.kind, FunctionKind::Snippet);
        let error = failure.into_error(vm.stack_trace().split_off(has_frame.into()));
        if report.has_failed {
            return Err(error);
        }
        vm.last_error = Some(error);
    }
    run.next += report.count;
    site.shared.update(|total| total + report.count);
    run.progress.show(vm, run.next, run.iterations.count())
}
