//! Compiles hot Octave bytecode to native code.
//!
//! A unit is a whole function or one loop. It speculates on what the interpreter has seen, and exits
//! to it with exact state when a guard fails. Exits that recur mark the operation that was wrong,
//! and the unit is compiled again without that speculation.

mod backend;
mod build;
mod compile;
mod controls;
mod explain;
mod ir;
mod kind;
mod lower;
mod options;
mod passes;
mod reason;
mod records;
mod residence;
mod runtime;
mod statistics;
mod unit;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ottava_code_cache::{CodeCache, Policy, Residents};
use ottava_vm::Vm;
use ottava_vm::bytecode::Pc;
use ottava_vm::native::{Activation, Compiler, Resumption};

use self::backend::Backend;
pub use self::explain::Findings;
pub use self::options::Options;
use self::reason::{GAVE_UP, Reason};
pub use self::records::RecordCompiler;
use self::runtime::{Aftermath, Runtime};
pub use self::statistics::Statistics;
use self::unit::{Entry, ExitPoint, Root, Versions};

/// An exit costs about a microsecond and a compilation milliseconds, so a few exits are borne.
const EXITS_BEFORE_RECOMPILING: u32 = 100;
const EXITS_BEFORE_RECOMPILING_UNDER_STRESS: u32 = 8;

pub struct Jit {
    options: RefCell<Options>,
    runtime: Runtime,
    /// Made when it is first needed, to keep start-up quick.
    backend: RefCell<Option<Backend>>,
    /// These own all the units.
    residents: Residents<Root>,
    records: Rc<RecordCompiler>,
    discards: Cell<u64>,
    statistics: RefCell<Statistics>,
    findings: RefCell<Findings>,
}

#[derive(Default)]
struct Installed(Option<Rc<Jit>>);

impl Jit {
    pub fn install(vm: &mut Vm, options: Options) -> Rc<Self> {
        let jit = Rc::new(Self {
            options: RefCell::default(),
            runtime: Runtime::new(),
            backend: RefCell::default(),
            residents: Residents::new(vm.state::<CodeCache>().clone()),
            records: RecordCompiler::new(vm.state::<CodeCache>().clone()),
            discards: Cell::new(0),
            statistics: RefCell::default(),
            findings: RefCell::default(),
        });
        vm.set_compiler(jit.clone());
        vm.state::<Installed>().0 = Some(jit.clone());
        jit.configure(vm, options);
        jit
    }

    fn of(vm: &mut Vm) -> Option<Rc<Self>> {
        vm.state::<Installed>().0.clone()
    }

    pub fn options(&self) -> Options {
        self.options.borrow().clone()
    }

    pub fn configure(&self, vm: &mut Vm, options: Options) {
        vm.set_heat_threshold(options.enabled.then_some(if options.stress {
            1
        } else {
            options.threshold
        }));
        self.residents.cache().set_limit(options.code_cache);
        let mut policy = Policy { placement: options.placement(), ..Policy::default() };
        if options.stress {
            policy.fewest_bytes_placed = 0;
        }
        self.residents.set_policy(policy);
        self.records.configure(&options);
        self.runtime.fusion.configure(options.enabled.then_some(options.kernels), options.stress);
        self.options.replace(options);
    }

    pub fn statistics(&self) -> Statistics {
        let (code_bytes, cache) = (self.residents.cache().used(), self.residents.counts());
        let record_routines = self.records.generated();
        let fusion = &self.runtime.fusion;
        let (fused, vectorized) = (fusion.fused.get(), fusion.vectorized.get());
        Statistics {
            fused,
            vectorized,
            code_bytes,
            cache,
            record_routines,
            ..self.statistics.borrow().clone()
        }
    }

    pub fn findings(&self) -> Findings {
        self.findings.borrow().clone()
    }

    fn explain(&self, add: impl FnOnce(&mut Findings)) {
        if self.options.borrow().explains {
            add(&mut self.findings.borrow_mut());
        }
    }

    /// Code for the current frame as it stands, if there is any.
    fn find(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<Rc<Root>> {
        let roots = Versions::of(here.function).roots.borrow();
        let root = roots.iter().filter_map(|root| root.upgrade()).find(|root| {
            let registers = vm.registers(here);
            root.is_for(vm.frame(), pc)
                && root
                    .expectations()
                    .iter()
                    .all(|expected| expected.admits(&registers[expected.register as usize]))
        })?;
        drop(roots);
        let now = (vm.lookup_epoch(), self.discards.get());
        if root.checked_at.replace(now) != now
            && !root.reachable.iter().all(|unit| unit.is_valid(vm))
        {
            root.retire();
            return self.find(vm, here, pc);
        }
        Some(root)
    }

    fn run(&self, vm: &mut Vm, here: Activation, root: &Rc<Root>, allowance: usize) -> Resumption {
        self.statistics.borrow_mut().entries += 1;
        let outer = self.runtime.vm.replace(vm);
        let running = self.residents.enter(root);
        // SAFETY: the slot holds the address of code with this signature, which `running` pins
        // with all that it calls. The frame meets its expectations, and `allowance` leaves it room.
        let status = unsafe {
            let code: extern "C" fn(*mut ottava_value::Value, usize) -> i64 =
                std::mem::transmute(root.unit.slot.address());
            code(here.window.address(), allowance)
        };
        drop(running);
        self.runtime.vm.set(outer);
        if let Ok(pc) = Pc::try_from(status) {
            return Resumption { pc, callees: Vec::new(), error: None };
        }
        let Aftermath { mut calls, error, next, reason, exit } = self.runtime.aftermath.take();
        let exit = exit.expect("a unit that fails has taken an exit");
        self.note_exit(&exit, reason.unwrap_or(exit.exit.reason));
        calls[0].pc = next.unwrap_or(calls[0].pc);
        let pc = calls.pop().expect("the entered frame comes last").pc;
        calls.reverse();
        Resumption { pc, callees: calls, error }
    }

    fn note_exit(&self, point: &ExitPoint, reason: Reason) {
        self.statistics.borrow_mut().exits[reason as usize] += 1;
        let Some(unit) = point.unit.upgrade().filter(|unit| !unit.discarded.get()) else { return };
        if !reason.is_curable()
            || point.exit.known_failures & GAVE_UP != 0
                && point.exit.known_failures & reason.bit() != 0
        {
            return;
        }
        point.taken.update(|taken| taken + 1);
        unit.exits_taken.update(|taken| taken + 1);
        let recompilations = &Versions::of(&unit.call.function).recompilations;
        let patience = match self.options.borrow().stress {
            true => EXITS_BEFORE_RECOMPILING_UNDER_STRESS << (2 * recompilations.get()).min(24),
            false => EXITS_BEFORE_RECOMPILING << (recompilations.get() / 2).min(20),
        };
        if unit.exits_taken.get() < patience {
            return;
        }
        let points = unit.compiled.get().into_iter().flat_map(|compiled| &compiled.exits);
        for point in points.filter(|point| point.is_at_fault(patience)) {
            point.blame();
            self.explain(|findings| {
                findings.add_exit(&point.exit.function, point.exit.pc, point.exit.reason)
            });
        }
        recompilations.update(|count| count + 1);
        unit.discarded.set(true);
        self.discards.update(|count| count + 1);
        self.statistics.borrow_mut().discarded += 1;
    }
}

impl ExitPoint {
    fn is_at_fault(&self, exits_of_unit: u32) -> bool {
        match self.exit.reason {
            Reason::Stress => false,
            Reason::Unreached | Reason::Frames => self.taken.get() > 0,
            _ => self.taken.get() * 8 >= exits_of_unit,
        }
    }

    /// Marks the operation, so that its next code does not speculate in the same way.
    fn blame(&self) {
        let ir::Exit { reason, ref function, pc, known_failures, .. } = self.exit;
        let again = if known_failures & reason.bit() != 0 { GAVE_UP } else { 0 };
        function.feedback[pc as usize].failures.update(|failures| failures | reason.bit() | again);
    }
}

impl Root {
    fn is_for(&self, frame: &ottava_vm::Frame, pc: Pc) -> bool {
        let call = &self.unit.call;
        (call.pc, call.nargin, call.nargout, call.ignored_outputs)
            == (pc, frame.nargin, frame.nargout, frame.ignored_outputs)
    }

    fn expectations(&self) -> &[unit::Expectation] {
        match self.unit.compiled.get() {
            Some(unit::Compiled { entry: Entry::Frame(expectations), .. }) => expectations,
            _ => &[],
        }
    }

    /// It is not entered again. Its code stays until the next compilation has had the chance to
    /// share its callees.
    fn retire(self: &Rc<Self>) {
        self.unit.discarded.set(true);
        let roots = &Versions::of(&self.unit.call.function).roots;
        roots
            .borrow_mut()
            .retain(|root| root.strong_count() > 0 && root.as_ptr() != Rc::as_ptr(self));
    }
}

impl Compiler for Jit {
    fn offer(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<Pc> {
        self.runtime.fusion.offer(vm, here, pc)
    }

    fn enter(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<Resumption> {
        let allowance = vm.native_depth_allowance();
        if allowance < build::MOST_INLINED_DEPTH || vm.attention().is_needed() {
            return None;
        }
        let root = self.find(vm, here, pc).or_else(|| self.compile_root(vm, here, pc))?;
        Some(self.run(vm, here, &root, allowance))
    }
}
