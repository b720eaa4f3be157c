//! Finds the bytecode that can run as a vector kernel.
//!
//! Bytecode has no operation for this, so code on scalars pays nothing. Instead, the interpreter
//! offers each operation that meets an array. Once one has seen enough elements, the operations
//! from there on are traced into a [`Shortcut`]: a way to have the effect of them all at once.
//! A shortcut that declines has changed nothing, and the operations then run one by one, so errors,
//! warnings and unusual classes need no second implementation. Native code takes the same shortcuts.
//!
//! A trace ends before anything that it does not know to be free of effects, such as a call. So
//! the order of evaluation never changes, and what follows the call starts a trace of its own.

mod expression;
mod functions;
mod nest;
mod trace;
mod weight;

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;

pub use ottava_kernels::plan;
use ottava_kernels::{Formula, InstructionSet, Loop, Settings};
use ottava_value::Value;
use ottava_vm::bytecode::{Op, Pc, Register, for_state};
use ottava_vm::feedback::{Event, Feedback, MOST_SMALL_ELEMENTS};
use ottava_vm::native::{Activation, NO_SHORTCUT};
use ottava_vm::{Builtin, Vm};

use self::functions::Names;

/// Tracing takes about as long as the plain operators do for so many elements.
const COST_OF_TRACING: usize = 8192;
/// What an operator spends on anything but its elements, in the same measure.
const COST_OF_AN_OPERATION: usize = 128;
/// An operation may meet several classes, but is not traced for ever.
const MOST_TRACES: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub expressions: bool,
    pub loops: bool,
    pub avx512: bool,
    /// Without it there is no AVX-512 either.
    pub avx2: bool,
    pub pipelining: bool,
    pub threads: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            expressions: true,
            loops: true,
            avx512: true,
            avx2: true,
            pipelining: true,
            threads: true,
        }
    }
}

#[derive(Default)]
pub struct Fusion {
    fuses_expressions: Cell<bool>,
    vectorizes_loops: Cell<bool>,
    settings: Cell<Settings>,
    /// How often an expression has run as a kernel.
    pub fused: Cell<usize>,
    /// How often a loop has.
    pub vectorized: Cell<usize>,
}

pub struct Shortcut {
    /// The operation that follows those that it stands for.
    pub end: Pc,
    work: RefCell<Work>,
    names: Names,
    /// Present if it stands for a loop, which has just been started.
    pub nest: Option<Nest>,
    has_declined: Cell<bool>,
}

enum Work {
    Expression(Formula),
    Loop(Loop),
}

pub struct Nest {
    pub state: Register,
    /// The variables that get a scalar, and whether that is a double.
    pub scalars: Vec<(Register, bool)>,
    /// The arrays that are written. Even a run that declines may give them new storage.
    pub arrays: Vec<Register>,
    /// An outermost loop with fewer passes is not worth offering.
    pub shortest: usize,
    statements: Vec<Pc>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Declined,
    Finished,
    /// Some passes of a loop are done, and its header is next.
    Begun,
}

/// What is kept for the operation at which shortcuts start.
#[derive(Default)]
struct Site {
    shortcuts: RefCell<Vec<Rc<Shortcut>>>,
    last_taken: Cell<Option<usize>>,
    traces: Cell<u32>,
    lengths: weight::Lengths,
}

impl Site {
    fn of(feedback: &Feedback) -> Option<&Self> {
        feedback.shortcuts.get()?.downcast_ref()
    }

    fn made_for(feedback: &Feedback) -> &Self {
        feedback.shortcuts.get_or_init(|| Box::new(Self::default()));
        Self::of(feedback).expect("nothing else is kept there")
    }
}

impl Fusion {
    /// Under stress, kernels are made at once, whether or not they are a gain.
    pub fn configure(&self, options: Option<Options>, stress: bool) {
        self.fuses_expressions.set(options.is_some_and(|options| options.expressions));
        self.vectorizes_loops.set(options.is_some_and(|options| options.loops));
        let Options { avx512, avx2, pipelining, threads, .. } = options.unwrap_or_default();
        let mut settings = Settings { pipelined: pipelining, eager: stress, ..Settings::default() };
        settings.instruction_set = match (avx2, avx512) {
            (false, _) => InstructionSet::Portable,
            (true, false) => InstructionSet::Avx2,
            (true, true) => InstructionSet::Avx512,
        };
        if stress {
            settings.shortest_loop = MOST_SMALL_ELEMENTS + 1;
            (settings.emitted_from, settings.parallel_from) = (200, 5000);
        }
        if !threads {
            settings.parallel_from = usize::MAX;
        }
        self.settings.set(settings);
    }

    /// Runs some operations from `pc` on, and returns the next; or does nothing.
    pub fn offer(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<Pc> {
        let op = &here.function.code.ops[pc as usize];
        if let Op::ForRange { state, .. } = *op {
            let next =
                self.vectorizes_loops.get().then(|| vm.step_without_frames(here, pc).ok())??;
            let passes = (next == pc + 1).then(|| weight::of_loop(vm, here, pc, state)).flatten();
            let passes = passes.filter(|&passes| passes >= self.settings.get().shortest_loop);
            return passes.and_then(|passes| self.try_site(vm, here, pc, passes)).or(Some(next));
        }
        let elements =
            self.fuses_expressions.get().then(|| weight::of_operation(vm, here, op))??;
        let is_worth_it = match op {
            _ if elements > MOST_SMALL_ELEMENTS => true,
            Op::Range { .. } => weight::has_varied(&here.function.feedback[pc as usize], elements),
            _ => false,
        };
        is_worth_it.then(|| self.try_site(vm, here, pc, elements))?
    }

    /// The shortcut that native code should take from an operation, if any has served there.
    pub fn shortcut_at(&self, feedback: &Feedback) -> Option<Rc<Shortcut>> {
        let site = Site::of(feedback)?;
        Some(site.shortcuts.borrow()[site.last_taken.get()?].clone())
    }

    #[inline]
    pub fn take(&self, shortcut: &Shortcut, vm: &mut Vm, here: Activation) -> Progress {
        let progress = match &mut *shortcut.work.borrow_mut() {
            _ if !shortcut.names.still_hold(vm, here) => Progress::Declined,
            Work::Expression(formula) => self.run_expression(formula, shortcut.end, vm, here),
            Work::Loop(kernel) => {
                self.run_loop(kernel, shortcut.nest.as_ref().expect("a loop has a nest"), vm, here)
            }
        };
        if progress == Progress::Declined {
            shortcut.has_declined.set(true);
        }
        progress
    }

    #[inline]
    fn run_expression(
        &self,
        formula: &mut Formula,
        end: Pc,
        vm: &mut Vm,
        here: Activation,
    ) -> Progress {
        let variables = vm.registers_mut(here);
        if formula.run(variables).is_none() {
            return Progress::Declined;
        }
        let seen = &here.function.feedback[end as usize - 1].result;
        seen.record(ottava_kernels::followed(&variables[formula.variable()]));
        self.fused.update(|count| count + 1);
        Progress::Finished
    }

    /// Between two runs, the variables are just as the loop would have them between two passes.
    fn run_loop(&self, kernel: &mut Loop, nest: &Nest, vm: &mut Vm, here: Activation) -> Progress {
        let stops = |&pc: &Pc| here.function.feedback[pc as usize].has(Event::Breakpoint);
        let source = &vm.registers(here)[(nest.state + for_state::SOURCE) as usize];
        let mut progress = Progress::Declined;
        if source.is_defined() || nest.statements.iter().any(stops) {
            return progress;
        }
        while !vm.attention().is_needed() && kernel.run(vm.registers_mut(here)).is_some() {
            self.vectorized.update(|count| count + usize::from(progress == Progress::Declined));
            let state = &mut vm.registers_mut(here)[nest.state as usize..];
            let [current, last, step] = weight::counters(state);
            if current == last {
                return Progress::Finished;
            }
            state[for_state::CURRENT as usize] = Value::Double(current + step);
            progress = Progress::Begun;
        }
        progress
    }

    fn try_site(&self, vm: &mut Vm, here: Activation, pc: Pc, elements: usize) -> Option<Pc> {
        let feedback = &here.function.feedback[pc as usize];
        if let Some(site) = Site::of(feedback) {
            let shortcuts = site.shortcuts.borrow();
            let mut suited = shortcuts.iter().enumerate().filter(|(_, one)| one.suits(vm, here));
            if let Some((position, shortcut)) = suited.next() {
                let progress = self.take(shortcut, vm, here);
                (progress != Progress::Declined).then(|| site.last_taken.set(Some(position)))?;
                return Some(if progress == Progress::Finished { shortcut.end } else { pc + 1 });
            }
        }
        let settings = self.settings.get();
        let spent = elements.saturating_add(feedback.heat.get() as usize + COST_OF_AN_OPERATION);
        if spent < COST_OF_TRACING && !settings.eager {
            feedback.heat.set(spent as u32);
            return None;
        }
        feedback.heat.set(0);
        self.trace(vm, here, pc)?;
        self.try_site(vm, here, pc, 0)
    }

    #[cold]
    fn trace(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<()> {
        let (feedback, settings) = (&here.function.feedback[pc as usize], self.settings.get());
        let site = Site::made_for(feedback);
        if site.traces.get() == MOST_TRACES {
            site.last_taken.get().is_none().then(|| feedback.heat.set(NO_SHORTCUT));
            return None;
        }
        site.traces.update(|count| count + 1);
        let shortcut = match here.function.code.ops[pc as usize] {
            Op::ForRange { .. } => nest::trace(vm, here, pc, settings),
            _ => expression::trace(vm, here, pc, settings),
        };
        site.shortcuts.borrow_mut().push(Rc::new(shortcut?));
        Some(())
    }
}

impl Shortcut {
    fn new(end: Pc, work: Work, names: Names, nest: Option<Nest>) -> Self {
        Self { end, work: work.into(), names, nest, has_declined: Cell::new(false) }
    }

    /// Whether native code must be ready for the ordinary operations.
    pub fn has_declined(&self) -> bool {
        self.has_declined.get()
    }

    #[inline]
    pub fn formula(&self) -> Option<RefMut<'_, Formula>> {
        let formula = RefMut::filter_map(self.work.borrow_mut(), |work| match work {
            Work::Expression(formula) => Some(formula),
            Work::Loop(_) => None,
        });
        formula.ok()
    }

    /// The names that must mean these built-ins, if it serves a call that wants so many results.
    pub fn builtins(&self, nargout: usize) -> Option<&[(Register, &'static Builtin)]> {
        (nargout <= 1 || !self.names.inherits_nargout).then_some(&self.names.builtins)
    }

    /// Whether the variables and the functions are of the kinds that it was traced with.
    fn suits(&self, vm: &mut Vm, here: Activation) -> bool {
        self.names.still_hold(vm, here)
            && match &mut *self.work.borrow_mut() {
                Work::Expression(formula) => formula.suits(vm.registers(here)),
                Work::Loop(kernel) => kernel.suits(vm.registers(here)),
            }
    }
}
