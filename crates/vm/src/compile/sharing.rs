//! Which variables a function shares with the functions nested in it.
//!
//! A shared variable lives in a link, as a global does. One call's links make up its environment,
//! which begins with those of the enclosing calls. So the environment of any function also serves
//! every nested function that it can see.

use ottava_syntax::ast::{self, Name};

use super::Compiler;
use super::names::{Names, RETURNED};
use crate::bytecode::{Op, Register};
use crate::nested::ENVIRONMENT;

pub struct Sharing {
    /// The names of the environment's links, in order. A later one hides an earlier one.
    pub slots: Vec<Name>,
    pub environment: Register,
    inherited: usize,
    bindings: Vec<(Register, usize)>,
}

impl Sharing {
    /// `names` holds what the function's own code mentions.
    pub fn plan(syntax: &ast::Function, names: &mut Names, inherited: &[Name]) -> Self {
        let mut inner = Names::default();
        add_descendants(syntax, &mut inner);
        if names.inspects_frames() {
            inherited.iter().for_each(|name| _ = names.mentioned(name));
        }
        let inner_sees_all = inner.inspects_frames();
        let (mut slots, mut bindings) = (inherited.to_vec(), Vec::new());
        for (name, register) in
            names.list.iter().zip(0..).filter(|(name, _)| !matches!(&***name, "ans" | RETURNED))
        {
            let outer_slot = inherited.iter().rposition(|outer| outer == name);
            let is_used_inside = match inner.registers.get(name) {
                Some(&there) => inner.is_assigned(there) || names.is_assigned(register),
                None => inner_sees_all && names.is_assigned(register),
            };
            if let Some(slot) = outer_slot.filter(|_| !declares(syntax, name)) {
                bindings.push((register, slot));
            } else if is_used_inside {
                bindings.push((register, slots.len()));
                slots.push(name.clone());
            }
        }
        names.shared = bindings.iter().map(|binding| binding.0).collect();
        let environment = names.assigned(&ENVIRONMENT.into());
        Self { slots, environment, inherited: inherited.len(), bindings }
    }
}

fn add_descendants(syntax: &ast::Function, names: &mut Names) {
    for nested in &syntax.nested {
        names.block(&nested.body);
        add_descendants(nested, names);
    }
}

fn declares(syntax: &ast::Function, name: &Name) -> bool {
    let parameters = syntax.parameters.iter().flat_map(|parameter| &parameter.name);
    parameters.chain(&syntax.outputs).any(|declared| declared == name)
}

impl Compiler {
    pub(super) fn share_variables(&mut self, sharing: Sharing) {
        let (environment, inherited) = (sharing.environment, sharing.inherited as u32);
        self.emit(Op::Enclose { environment, inherited, total: sharing.slots.len() as u32 });
        self.sharing = Some(sharing);
        self.names.shared.clone().into_iter().for_each(|register| self.share_again(register));
    }

    /// A shared variable that is declared global or persistent takes its new link with it.
    pub(super) fn share_again(&mut self, register: Register) {
        let Some(Sharing { environment, bindings, .. }) = &self.sharing else { return };
        if let Some(&(_, slot)) = bindings.iter().find(|binding| binding.0 == register) {
            self.emit(Op::Share { register, environment: *environment, slot: slot as u32 });
        }
    }
}
