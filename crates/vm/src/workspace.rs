//! Variables by name.
//!
//! A script or an `eval` has registers of its own. While it runs, it takes the variables that it
//! mentions from the workspace, and it gives them back when it ends. So a variable lives in the
//! latest frame of its workspace that has a register for it, or else among the unlisted ones.

use std::cell::RefCell;
use std::iter::successors;

use ottava_syntax::ast::Name;
use ottava_value::{Link, Shared, Value};

use crate::Vm;
use crate::bytecode::Register;

/// The variables of a function call, or of the top level. It is the index of the owning frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Workspace(pub usize);

impl Workspace {
    pub const BASE: Self = Self(0);
}

impl Vm {
    pub fn workspace(&self) -> Workspace {
        self.frame().workspace
    }

    pub fn caller_of(&self, workspace: Workspace) -> Workspace {
        self.frames[workspace.0].caller
    }

    /// The frames that run in the workspace, latest first.
    fn residents(&self, workspace: Workspace) -> impl Iterator<Item = usize> {
        self.note_access_by_name(workspace);
        successors(Some(self.frames[workspace.0].guest), |&index| self.frames[index].host)
    }

    fn locate(&self, workspace: Workspace, name: &str) -> Option<(usize, Register)> {
        self.residents(workspace)
            .find_map(|index| Some((index, *self.frames[index].function.registers.get(name)?)))
    }

    /// What is stored for the name, which may be a link.
    fn stored(&self, workspace: Workspace, name: &str) -> Option<&Value> {
        match self.locate(workspace, name) {
            Some((index, register)) => Some(self.stack.get(self.frames[index].window, register)),
            None => self.frames[workspace.0].unlisted.as_ref()?.get(name),
        }
    }

    /// Replaces what is stored for the name, without following a link.
    pub fn rebind(&mut self, workspace: Workspace, name: &Name, value: Value) -> Value {
        if let Some((index, register)) = self.locate(workspace, name) {
            let frame = &mut self.frames[index];
            let slot = self.stack.get_mut(frame.window, register);
            frame.disturbed |= slot.is_defined() || value.is_defined();
            return std::mem::replace(slot, value);
        }
        let unlisted = &mut self.frames[workspace.0].unlisted;
        match value {
            Value::Undefined => unlisted.as_mut().and_then(|unlisted| unlisted.remove(name)),
            _ => unlisted.get_or_insert_default().insert(name.clone(), value),
        }
        .unwrap_or_default()
    }

    pub fn variable(&self, workspace: Workspace, name: &str) -> Option<Value> {
        let value = match self.stored(workspace, name)? {
            Value::Link(link) => link.borrow().clone(),
            value => value.clone(),
        };
        value.is_defined().then_some(value)
    }

    pub fn set_variable(&mut self, workspace: Workspace, name: &str, value: Value) {
        match self.stored(workspace, name) {
            Some(Value::Link(link)) => link.replace(value),
            _ => self.rebind(workspace, &name.into(), value),
        };
    }

    /// A global keeps its value, but the workspace loses sight of it.
    pub fn clear_variable(&mut self, workspace: Workspace, name: &str) {
        self.rebind(workspace, &name.into(), Value::Undefined);
    }

    /// In alphabetical order.
    pub fn variable_names(&self, workspace: Workspace) -> Vec<Name> {
        let listed = self.residents(workspace).flat_map(|i| &self.frames[i].function.code.names);
        let unlisted = self.frames[workspace.0].unlisted.iter().flat_map(|names| names.keys());
        let is_variable =
            |name: &&Name| !name.starts_with('~') && self.variable(workspace, name).is_some();
        let mut names: Vec<_> = listed.chain(unlisted).filter(is_variable).cloned().collect();
        names.sort();
        names.dedup();
        names
    }

    /// The storage of a global or persistent variable.
    pub fn link_of(&self, workspace: Workspace, name: &str) -> Option<&Link> {
        if let Value::Link(link) = self.stored(workspace, name)? { Some(link) } else { None }
    }

    pub fn is_global(&self, workspace: Workspace, name: &str) -> bool {
        let links = self.link_of(workspace, name).zip(self.globals.get(name));
        links.is_some_and(|(local, global)| Shared::address(local) == Shared::address(global))
    }

    pub fn globals(&self) -> impl Iterator<Item = (&Name, &Link)> {
        self.globals.iter().filter(|(_, link)| link.borrow().is_defined())
    }

    /// The storage of a global, which is undefined until the global is declared. A name keeps its
    /// storage for the whole session, so compiled code may refer to it.
    pub fn global(&mut self, name: &Name) -> Link {
        self.globals.entry(name.clone()).or_insert_with(|| Link::new(RefCell::default())).clone()
    }

    /// Makes the frame that was just pushed run in `workspace`.
    pub(crate) fn move_in(&mut self, workspace: Workspace) {
        let (function, window) = (self.frame().function.clone(), self.frame().window);
        for (name, register) in function.code.names.iter().zip(0..) {
            *self.stack.get_mut(window, register) = self.rebind(workspace, name, Value::Undefined);
        }
        let index = self.frames.len() - 1;
        let host = std::mem::replace(&mut self.frames[workspace.0].guest, index);
        (self.frame_mut().workspace, self.frame_mut().host) = (workspace, Some(host));
    }

    pub(crate) fn move_out(&mut self) {
        let frame = self.frame();
        let (function, window, workspace) = (frame.function.clone(), frame.window, frame.workspace);
        self.frames[workspace.0].guest = self.frame().host.expect("the frame has moved in");
        for (name, register) in function.code.names.iter().zip(0..) {
            let value = self.stack.take(window, register);
            self.rebind(workspace, name, value);
        }
    }
}
