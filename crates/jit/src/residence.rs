//! How compiled code gets into the code cache.

use std::rc::Rc;

use ottava_code_cache::{Claim, Error, Resident, Slot, Usage};
use ottava_vm::Function;
use ottava_vm::bytecode::{Op, Pc};

use crate::Jit;
use crate::unit::{Root, Versions};

impl Jit {
    /// Whether a hot place should be compiled now. If not, it must grow hot again before it asks
    /// again, so that code which does not fit costs the interpreter nothing.
    pub(crate) fn request_room(&self, function: &Function, pc: Pc) -> bool {
        let is_granted = with_claim(function, pc, |claim| self.residents.request(claim));
        if !is_granted {
            cool(function, pc);
        }
        is_granted
    }

    /// Installs the code, and says whether there was room.
    pub(crate) fn admit(&self, root: &Rc<Root>) -> Result<bool, String> {
        let (function, pc) = (&root.unit.call.function, root.unit.call.pc);
        match with_claim(function, pc, |claim| {
            self.residents.admit(root, claim, |other| root.supersedes(other))
        }) {
            Ok(()) => Ok(true),
            Err(Error::Full) => {
                cool(function, pc);
                Ok(false)
            }
            Err(error) => Err(error.to_string()),
        }
    }
}

fn with_claim<R>(function: &Function, pc: Pc, action: impl FnOnce(&mut Claim) -> R) -> R {
    action(Versions::of(function).claims.borrow_mut().entry(pc).or_default())
}

fn cool(function: &Function, pc: Pc) {
    if pc == 0 {
        // Not to nothing, which would say that it has never run.
        function.calls.update(|calls| calls.min(2));
    }
    let closings = function.code.ops.iter().zip(&function.feedback);
    closings
        .filter(|(op, _)| matches!(op, Op::Loop { target } if *target == pc))
        .for_each(|(_, feedback)| feedback.heat.set(0));
}

impl Root {
    /// Whether it holds the other's function, or calls it directly, and so will take its work.
    fn supersedes(&self, other: &Self) -> bool {
        let function = &other.unit.call.function;
        if Rc::ptr_eq(function, &self.unit.call.function) {
            return self.unit.call.pc == 0 && other.unit.call.pc != 0;
        }
        let compiled = self.reachable.iter().filter_map(|unit| unit.compiled.get());
        let mut held = compiled.flat_map(|compiled| &compiled.assumptions.revisions);
        held.any(|(held, _)| Rc::ptr_eq(held, function))
    }
}

impl Resident for Root {
    #[inline]
    fn usage(&self) -> &Usage {
        &self.usage
    }

    #[inline]
    fn entry(&self) -> &Slot {
        &self.unit.slot
    }

    fn slots(&self) -> impl Iterator<Item = &Slot> {
        self.reachable.iter().map(|unit| &unit.slot)
    }

    fn is_retired(&self) -> bool {
        self.unit.discarded.get()
    }
}
