//! Decides, stretch by stretch, who runs the iterations of a loop.
//!
//! The decision rests on timing, so nothing that a program computes may depend on it. Random
//! numbers would. So a loop that may draw any is cut into blocks, by its length alone, and each
//! block has streams of its own wherever it runs.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use ottava_math::Fork;
use ottava_syntax::ast::Name;
use ottava_value::{Result, Value};
use ottava_vm::{Args, Behaviour, Callee, ParallelLoop, Vm, builtin, downcast_object, new_object};

use crate::iterations::Iterations;
use crate::plan::Plan;
use crate::progress::Progress;
use crate::site::Site;
use crate::{Refusal, Staff, round};

/// A long loop has at least this many blocks, of at most this many iterations.
const BLOCKS: usize = 4096;
/// The caller looks at the clock after about this many seconds.
const STRETCH_SECONDS: f64 = 200e-6;
/// Compiling makes a light loop look heavy for a moment, so it takes this many heavy stretches in
/// a row, or one that is this long, to call for workers.
const CONVINCING_STRETCHES: u32 = 4;
const CONVINCING_SECONDS: f64 = 0.05;
/// With fewer blocks than this for each worker, timing some first would cost too much.
const BLOCKS_TO_SPARE: usize = 128;
/// Unless the loop has been short this many times in a row.
const HABITUAL_RUNS: u32 = 4;
/// A first iteration often fills a persistent table or turns a warning off, and the rest do not.
const MOST_HAND_OVERS: u32 = 3;

/// The part of a loop that a session is about to run.
pub struct Share {
    pub variable: Name,
    pub first: usize,
    pub random: Option<(usize, Rc<Fork>)>,
}

enum Loop {
    /// The bounds as they were written, until they have been given back.
    Plain(RefCell<Option<[Value; 2]>>),
    Scheduled(Box<RefCell<Run>>),
}

impl Behaviour for Loop {
    fn class_name(&self) -> &str {
        "parfor"
    }
}

pub struct Run {
    pub iterations: Iterations,
    /// How many iterations are done, or under way in this frame.
    pub next: usize,
    pub random: Option<(usize, Rc<Fork>)>,
    pub progress: Progress,
    /// How many iterations come before a worker's share.
    offset: usize,
    pace: Option<Pace>,
    _running: Rc<ParallelLoop>,
}

/// What the caller knows, while it may still share the loop.
struct Pace {
    site: Rc<Site>,
    workers: usize,
    /// When the caller last timed itself, and at which iteration.
    timed: (Instant, usize),
    stretch: usize,
    heavy_stretches: u32,
    /// The iterations before this one have been handed over.
    own_until: usize,
    hand_overs: u32,
    has_been_heavy: bool,
}

/// loop = __parfor__ (workers, start, step, limit)
/// loop = __parfor__ (workers, values)
///
/// Begin a `parfor` loop. The compiler calls it.
#[builtin(name = "__parfor__", inputs = 2..=4, outputs = 1)]
fn begin(vm: &mut Vm, args: Args) -> Result<Value> {
    let operands = &args[1..];
    let most_workers =
        args[0].as_real().filter(|most| *most >= 0.0).map_or(usize::MAX, |most| most as usize);
    let run = match vm.state::<Option<Share>>().take() {
        Some(share) => Iterations::of(operands).ok().map(|all| Run::new(vm, all, share)),
        None if vm.is_in_parallel_loop() => None,
        None => schedule(vm, operands, most_workers)?,
    };
    let written = || [operands[0].clone(), operands[operands.len() - 1].clone()];
    Ok(new_object(run.map_or_else(
        || Loop::Plain(Some(written()).into()),
        |run| Loop::Scheduled(Box::new(run.into())),
    )))
}

fn schedule(vm: &mut Vm, operands: &[Value], most_workers: usize) -> Result<Option<Run>> {
    let progress = Progress::requested(vm);
    let crew = vm.state::<Staff>().0.as_ref().map_or(0, |crew| crew.borrow().size());
    let workers = crew.min(most_workers);
    if workers == 0 {
        return Ok(None);
    }
    let site = Site::current(vm);
    let iterations = Iterations::of(operands);
    site.iterations
        .update(|total| total.saturating_add(iterations.as_ref().map_or(0, Iterations::count)));
    let Ok(plan) = &site.plan else { return Ok(None) };
    let iterations = match iterations {
        Ok(iterations) if iterations.count() > 1 => iterations,
        other => {
            site.refusal.replace(other.err());
            return Ok(None);
        }
    };
    let (count, block) = (iterations.count(), (iterations.count() / BLOCKS).clamp(1, BLOCKS));
    let random = may_draw(vm, plan)?.then(|| (block, Fork::begin(vm)));
    let blocks = if random.is_some() { count / block } else { count };
    let times_first = blocks / workers >= BLOCKS_TO_SPARE || site.short_runs.get() >= HABITUAL_RUNS;
    let pace = (workers > 1).then(|| Pace {
        site: site.clone(),
        workers,
        timed: (Instant::now(), 0),
        stretch: 0,
        heavy_stretches: if times_first { 0 } else { CONVINCING_STRETCHES },
        own_until: 0,
        hand_overs: 0,
        has_been_heavy: false,
    });
    Ok(Some(Run {
        pace,
        progress,
        ..Run::new(vm, iterations, Share { variable: plan.variable.clone(), first: 0, random })
    }))
}

/// False only if the body can call nothing but built-ins that call nothing.
fn may_draw(vm: &mut Vm, plan: &Plan) -> Result<bool> {
    let function = vm.frame().function.clone();
    for name in plan.inputs.iter().chain(&plan.sliced) {
        let is_plain = match vm.variable(vm.workspace(), name) {
            Some(value) => value.class().is_number_like(),
            None => matches!(vm.callee_of(&function, function.registers[name]),
                Ok(Some(Callee::Builtin(builtin))) if builtin.leaf && !name.contains("rand")),
        };
        if !is_plain {
            return Ok(true);
        }
    }
    Ok(plan.has_handles)
}

/// [runs, start, limit] = __parfor_next__ (loop)
///
/// The bounds of the next iterations that the caller is to run itself. The compiler calls it.
#[builtin(name = "__parfor_next__", inputs = 1..=1, outputs = 3)]
fn next(vm: &mut Vm, args: Args) -> Result<Value> {
    let bounds = match downcast_object(&args[0]).ok_or_else(|| args.must_be(0, "a loop"))? {
        Loop::Plain(written) => written.take(),
        Loop::Scheduled(run) => run.borrow_mut().next_stretch(vm)?,
    };
    let runs = bounds.is_some().into();
    let [start, limit] = bounds.unwrap_or([Value::Double(0.0), Value::Double(0.0)]);
    Ok(Value::list(vec![runs, start, limit]))
}

impl Run {
    fn new(vm: &mut Vm, iterations: Iterations, share: Share) -> Self {
        let Share { variable, first: offset, random } = share;
        let _running = vm.enter_parallel_loop(variable);
        Self {
            iterations,
            next: 0,
            random,
            progress: Progress::default(),
            offset,
            pace: None,
            _running,
        }
    }

    /// Stretches start at multiples of it.
    pub fn block(&self) -> usize {
        self.random.as_ref().map_or(1, |(block, _)| *block)
    }

    fn next_stretch(&mut self, vm: &mut Vm) -> Result<Option<[Value; 2]>> {
        let count = self.iterations.count();
        if let Some(mut pace) = self.pace.take() {
            pace.time(self.next, count);
            let keeps_trying = pace.share_if_worthwhile(vm, self)?;
            if self.next == count {
                pace.site
                    .short_runs
                    .update(|runs| if pace.has_been_heavy { 0 } else { runs.saturating_add(1) });
            }
            self.pace = keeps_trying.then_some(pace);
        }
        self.progress.show(vm, self.next, count)?;
        if self.next == count {
            return Ok(None);
        }
        let length = match (&self.random, &self.pace) {
            (Some((block, fork)), _) => {
                fork.start_block((self.offset + self.next) / block);
                *block
            }
            (None, Some(pace)) => pace.stretch,
            (None, None) => count,
        };
        let first = self.next;
        self.next = count.min(first.saturating_add(length));
        let [start, _, limit] = self.iterations.bounds(first..self.next)?;
        Ok(Some([start, limit]))
    }
}

impl Pace {
    fn time(&mut self, done: usize, count: usize) {
        let now = Instant::now();
        let seconds = (now - self.timed.0).as_secs_f64();
        self.stretch = self.stretch.saturating_mul(16).max(1);
        if done == self.timed.1 {
            return;
        }
        let cost = seconds / (done - self.timed.1) as f64;
        self.stretch = self.stretch.min((STRETCH_SECONDS / cost) as usize).max(1);
        if seconds < STRETCH_SECONDS / 2.0 {
            return;
        }
        self.timed = (now, done);
        self.site.cost.set(cost);
        self.heavy_stretches = match self.site.is_worth_sharing(count - done) {
            true if seconds > CONVINCING_SECONDS
                || cost > STRETCH_SECONDS && self.site.short_runs.get() >= HABITUAL_RUNS =>
            {
                CONVINCING_STRETCHES
            }
            true => self.heavy_stretches + 1,
            false => 0,
        };
    }

    /// Returns whether sharing may be tried again.
    fn share_if_worthwhile(&mut self, vm: &mut Vm, run: &mut Run) -> Result<bool> {
        let count = run.iterations.count();
        if self.heavy_stretches < CONVINCING_STRETCHES
            || run.next < self.own_until
            || run.next == count
        {
            return Ok(true);
        }
        let refusal: Option<(Refusal, usize)> = round::share(vm, &self.site, run, self.workers)?;
        self.has_been_heavy |= self.site.is_worth_sharing(count);
        (self.timed, self.stretch, self.heavy_stretches) = ((Instant::now(), run.next), 1, 0);
        let Some((reason, until)) = refusal else { return Ok(true) };
        self.site.refusal.replace(Some(reason));
        (self.own_until, self.hand_overs) = (until, self.hand_overs + 1);
        Ok(self.hand_overs < MOST_HAND_OVERS && until < count)
    }
}
