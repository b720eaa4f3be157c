//! Compiling a hot place, with everything that it calls directly.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::time::Instant;

use ottava_code_cache::Usage;
use ottava_value::Tag;
use ottava_vm::bytecode::Pc;
use ottava_vm::feedback::{Detail, Tags};
use ottava_vm::native::Activation;
use ottava_vm::{Stream, Vm};

use crate::backend::Backend;
use crate::build::{self, Built, Refusal};
use crate::ir::Call;
use crate::unit::{Compiled, Entry, Expectation, Root, Unit, Versions};
use crate::{Jit, passes};

/// Past this many versions of one entry, they are replaced by one that serves them all.
const MOST_VERSIONS: usize = 4;

/// Functions that are compiled together.
type Batch = Vec<(Rc<Unit>, Built)>;

impl Jit {
    pub(crate) fn compile_root(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<Rc<Root>> {
        let versions = Versions::of(here.function);
        // Text from `eval` or the prompt runs once, so only its loops are worth compiling.
        if versions.refused.borrow().contains(&pc)
            || pc == 0 && here.function.borrows_workspace() && here.function.calls.get() < 2
            || !self.request_room(here.function, pc)
        {
            return None;
        }
        let started = Instant::now();
        let frame = vm.frame();
        let (nargin, nargout, ignored_outputs) =
            (frame.nargin, frame.nargout, frame.ignored_outputs);
        let call =
            Call { function: here.function.clone(), base: 0, pc, nargin, nargout, ignored_outputs };
        let entry = Entry::Frame(entry_expectations(vm, here, pc));
        // A fault of the compiler must cost a program only its speed. Compiling changes none of its values.
        let compiled =
            catch_unwind(AssertUnwindSafe(|| self.compile_with_callees(vm, &call, &entry)));
        let admitted = compiled
            .unwrap_or_else(|_| Err("the compiler has a fault".into()))
            .and_then(|reachable| {
                let checked_at = Cell::new((vm.lookup_epoch(), self.discards.get()));
                let unit = reachable[0].clone();
                let root = Rc::new(Root { unit, reachable, checked_at, usage: Usage::default() });
                Ok(self.admit(&root)?.then_some(root))
            });
        self.statistics.borrow_mut().compile_time += started.elapsed();
        let root = admitted.unwrap_or_else(|why| {
            self.statistics.borrow_mut().failures += 1;
            versions.refused.borrow_mut().insert(pc);
            self.explain(|findings| findings.add_refusal(here.function, pc, &why));
            self.trace(vm, || format!("{}: not compiled: {why}\n", describe(&call)));
            None
        })?;
        let mut roots = versions.roots.borrow_mut();
        roots.retain(|root| root.strong_count() > 0);
        roots.push(Rc::downgrade(&root));
        Some(root)
    }

    /// Returns the new unit, then all that it can reach.
    fn compile_with_callees(
        &self,
        vm: &mut Vm,
        call: &Call,
        entry: &Entry,
    ) -> Result<Vec<Rc<Unit>>, String> {
        let batch = loop {
            if let Some(batch) = self.build_batch(vm, call, entry)? {
                break batch;
            }
        };
        let mut units = Vec::new();
        for (unit, built) in batch {
            units.extend(built.callees.iter().cloned());
            self.generate(vm, &unit, built)?;
            units.insert(usize::from(unit.convention.is_some()), unit);
        }
        units[0].reachable().ok_or_else(|| "a callee has been freed".into())
    }

    /// Builds the unit and its new callees. If one of those turns out to need frames, it is marked,
    /// and there is no batch: its callers must be built again.
    fn build_batch(
        &self,
        vm: &mut Vm,
        call: &Call,
        entry: &Entry,
    ) -> Result<Option<Batch>, String> {
        let (options, mut batch) = (self.options(), Vec::new());
        let mut units = vec![Unit::new(call.clone(), None)];
        while let Some(unit) = units.get(batch.len()).cloned() {
            let entry = unit.convention.clone().map_or_else(|| entry.clone(), Entry::Direct);
            let built = match build::build(vm, &self.runtime, &options, &unit.call, &entry) {
                Ok(built) => built,
                Err(Refusal::TooComplex) if batch.is_empty() => {
                    return Err("its types do not settle".into());
                }
                Err(_) => {
                    Versions::of(&unit.call.function).needs_frames.set(true);
                    return Ok(None);
                }
            };
            for callee in &built.callees {
                if callee.compiled.get().is_none()
                    && !units.iter().any(|unit| Rc::ptr_eq(unit, callee))
                {
                    units.push(callee.clone());
                }
            }
            batch.push((unit, built));
        }
        Ok(Some(batch))
    }

    fn generate(&self, vm: &mut Vm, unit: &Rc<Unit>, built: Built) -> Result<(), String> {
        let Built { mut graph, entry, assumptions, callees, general } = built;
        self.explain(|findings| {
            general.iter().for_each(|(function, pc)| findings.add_interpreted(vm, function, *pc))
        });
        let options = self.options();
        passes::optimise(&mut graph, &options);
        self.trace(vm, || format!("{}:\n{graph}\n", describe(&unit.call)));

        let mut backend = self.backend.borrow_mut();
        let backend = match &mut *backend {
            Some(backend) => backend,
            None => {
                let runtime = std::ptr::from_ref(&self.runtime).expose_provenance();
                let (attention, cache) = (vm.attention().address(), self.residents.cache());
                backend.insert(Backend::new(runtime, attention, &options, cache)?)
            }
        };
        let exits = backend.compile(&graph, unit, &callees)?;
        let (callees, native_revision) =
            (callees.iter().map(Rc::downgrade).collect(), vm.native_revision());
        unit.compiled.get_or_init(|| Compiled {
            entry,
            assumptions,
            exits,
            callees,
            native_revision,
        });
        let mut statistics = self.statistics.borrow_mut();
        *if unit.call.pc == 0 { &mut statistics.functions } else { &mut statistics.loops } += 1;
        Ok(())
    }

    fn trace(&self, vm: &mut Vm, text: impl FnOnce() -> String) {
        if self.options.borrow().prints_ir {
            // A closed output is reported by the program's own next write.
            _ = vm.write(Stream::Output, text().as_bytes());
        }
    }
}

fn describe(call: &Call) -> String {
    let name = &call.function.name;
    match call.pc {
        0 => format!("function {name}"),
        pc => format!("loop at {name}:{}", call.function.code.positions[pc as usize].line),
    }
}

/// What the new code may assume of the frame. Versions that it makes needless are retired.
fn entry_expectations(vm: &Vm, here: Activation, pc: Pc) -> Vec<Expectation> {
    let (versions, registers) = (Versions::of(here.function), vm.registers(here));
    let value = |expected: &Expectation| &registers[expected.register as usize];
    let all: Vec<_> = versions.roots.borrow().iter().filter_map(|root| root.upgrade()).collect();
    let (too_narrow, others): (Vec<_>, Vec<_>) =
        all.into_iter().filter(|root| root.is_for(vm.frame(), pc)).partition(|root| {
            root.expectations().iter().all(|expected| expected.admits_type(value(expected)))
        });
    for root in too_narrow {
        let fractional =
            root.expectations().iter().filter(|expected| !expected.admits(value(expected)));
        versions.fractional.borrow_mut().extend(fractional.map(|expected| expected.register));
        root.retire();
    }

    let mut expectations = build::expectations(here.function, pc, registers);
    let is_general = |root: &Rc<Root>| root.expectations().iter().any(|old| old.tags == Tags::ALL);
    if others.len() < MOST_VERSIONS && !others.iter().any(is_general) {
        return expectations;
    }
    for root in others {
        for old in root.expectations() {
            let Some(new) = expectations.iter_mut().find(|new| new.register == old.register) else {
                continue;
            };
            if new.tags != old.tags {
                (new.tags, new.integer) = (Tags::ALL, false);
            }
            if new.tags != Tags::of(Tag::Function) || new.detail != old.detail {
                new.detail = Detail::Unknown;
            }
        }
        root.retire();
    }
    expectations
}
