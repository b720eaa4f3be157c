//! Looks for Ctrl-C after every so much work.

use ottava_value::Result;
use ottava_vm::Vm;

/// A step is about one arithmetic operation or comparison.
const STEPS_BETWEEN_CHECKS: usize = 1 << 18;

pub struct Pace<'a> {
    vm: &'a mut Vm,
    steps: usize,
}

impl<'a> Pace<'a> {
    pub fn new(vm: &'a mut Vm) -> Self {
        Self { vm, steps: 0 }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps < STEPS_BETWEEN_CHECKS {
            return Ok(());
        }
        self.steps = 0;
        self.vm.check_interrupt()
    }
}
