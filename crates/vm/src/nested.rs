//! Nested functions at run time: the environments that `compile::sharing` plans, and handles
//! that keep one alive.

use std::cell::RefCell;
use std::rc::Rc;

use ottava_syntax::ast::Name;
use ottava_value::{Handle, Link, Result, Value, bail};

use crate::bytecode::Register;
use crate::native::Activation;
use crate::{
    Behaviour, Callee, Function, FunctionKind, Target, Vm, Workspace, downcast_object, new_object,
};

/// The hidden variable that holds a call's environment.
pub(crate) const ENVIRONMENT: &str = "~environment";

struct Environment(Vec<RefCell<Link>>);

impl Behaviour for Environment {
    fn class_name(&self) -> &str {
        "environment"
    }
}

fn links_of(environment: &Value) -> &[RefCell<Link>] {
    downcast_object::<Environment>(environment).map_or(&[], |environment| &environment.0)
}

impl Function {
    pub fn is_nested(&self) -> bool {
        matches!(self.kind, FunctionKind::Function(_)) && !self.signature.captures.is_empty()
    }
}

impl Vm {
    /// A handle brings its environment; a call by name takes its caller's.
    pub(crate) fn enclose(
        &mut self,
        here: Activation,
        register: Register,
        inherited: usize,
        total: usize,
    ) -> Result<()> {
        let mut outer = self.stack.get(here.window, register).clone();
        if inherited > 0 && !outer.is_defined() {
            self.require_frames()?;
            outer = self.environment_of(self.frame().caller);
        }
        let Some(links) = links_of(&outer).get(..inherited) else {
            bail!("{}: a nested function can be called only from its parent", here.function.name);
        };
        let fresh = (inherited..total).map(|_| RefCell::new(Link::new(RefCell::default())));
        let environment = Environment(links.iter().cloned().chain(fresh).collect());
        self.store(here, register, new_object(environment))
    }

    pub(crate) fn share(
        &mut self,
        here: Activation,
        register: Register,
        environment: Register,
        slot: usize,
    ) {
        let held = self.stack.take(here.window, register);
        let place = &links_of(self.stack.get(here.window, environment))[slot];
        match held {
            Value::Undefined => {}
            Value::Link(declared) => _ = place.replace(declared),
            argument => _ = place.borrow().replace(argument),
        }
        let link = place.borrow().clone();
        self.stack.get_mut(here.window, register).set(Value::Link(link));
    }

    /// What `@name` gives in the running function, where the name means `callee`.
    pub fn handle_to(&self, name: Name, callee: Option<Callee>) -> Result<Handle> {
        Ok(match callee {
            Some(Callee::Function(function)) if function.is_nested() => {
                self.require_frames()?;
                let environment = self.environment_of(self.workspace());
                Handle::new(Rc::new(Target::Anonymous(function)), vec![environment])
            }
            _ => Handle::new(Rc::new(Target::Named { name, callee }), Vec::new()),
        })
    }

    fn environment_of(&self, workspace: Workspace) -> Value {
        self.variable(workspace, ENVIRONMENT).unwrap_or_default()
    }
}
