//! What function handles call.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use ottava_syntax::ast::Name;
use ottava_value::{Error, Handle, HandleTarget, Result, Value};

use crate::nested::ENVIRONMENT;
use crate::{Callee, Function, FunctionKind, Vm};

pub enum Target {
    /// `callee` is what the name meant when the handle was made, if it meant anything.
    Named { name: Name, callee: Option<Callee> },
    /// An anonymous function with the variables that it captured, or a nested one with its
    /// environment.
    Anonymous(Rc<Function>),
}

impl Target {
    pub fn of(handle: &Handle) -> &Self {
        let target: &dyn Any = &**handle.target();
        target.downcast_ref().expect("every handle is made by this crate")
    }

    pub fn shared(handle: &Handle) -> Rc<Self> {
        let target: Rc<dyn Any> = handle.target().clone();
        target.downcast().expect("every handle is made by this crate")
    }

    /// The variables that an anonymous function captured.
    pub fn captured_variables(handle: &Handle) -> Vec<(Name, Value)> {
        let Self::Anonymous(function) = Self::of(handle) else { return Vec::new() };
        let names = function.signature.captures.iter().map(|&r| &function.code.names[r as usize]);
        let pairs = names.cloned().zip(handle.captures().iter().cloned());
        pairs.filter(|(name, value)| value.is_defined() && &**name != ENVIRONMENT).collect()
    }
}

impl HandleTarget for Target {
    fn text(&self) -> String {
        match self {
            Self::Named { name, .. } => name.to_string(),
            Self::Anonymous(function) => match &function.kind {
                FunctionKind::Anonymous(syntax) => syntax.to_string(),
                _ => function.name.to_string(),
            },
        }
    }

    fn is_anonymous(&self) -> bool {
        matches!(self, Self::Anonymous(function) if !function.is_nested())
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text())
    }
}

impl Vm {
    /// A handle from a name or the text of an anonymous function, as `str2func` makes it.
    pub fn handle_from_text(&mut self, text: &str) -> Result<Value> {
        self.require_frames()?;
        if text.trim_start().starts_with('@') {
            return self.evaluate_in_isolation(text.as_bytes(), Vec::new());
        }
        let callee = self.find_function(text)?;
        Ok(self.handle_to(text.into(), callee)?.into())
    }

    /// What a named handle calls now, for arguments that are not objects.
    pub(crate) fn named_target(&mut self, name: &str, bound: &Option<Callee>) -> Result<Callee> {
        if let Some(callee) = bound {
            return Ok(callee.clone());
        }
        let missing = || format!("invalid function handle, unable to find function for @{name}");
        self.find_global_function(name)?.ok_or_else(|| Error::with_id(Error::UNDEFINED, missing()))
    }
}
