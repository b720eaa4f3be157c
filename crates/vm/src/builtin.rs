//! The declaration of a built-in, which `#[builtin]` writes.

use ottava_value::{Error, Result, Value};

use crate::{Args, Vm};

pub struct Builtin {
    pub name: &'static str,
    /// Usage lines, a blank line and prose, each line with one leading space.
    pub help: &'static str,
    pub accepts_inputs: fn(usize) -> bool,
    pub outputs: usize,
    pub leaf: bool,
    pub scalar: ScalarForm,
    pub run: fn(&mut Vm, Args) -> Result<Value>,
}

/// What a built-in computes for real scalars. A NaN means that the full function must decide.
#[derive(Clone, Copy)]
pub enum ScalarForm {
    None,
    Unary(extern "C" fn(f64) -> f64),
    Binary(extern "C" fn(f64, f64) -> f64),
}

inventory::collect!(Builtin);

impl Builtin {
    pub fn all() -> impl Iterator<Item = &'static Builtin> {
        inventory::iter::<Builtin>.into_iter()
    }

    #[inline]
    pub fn call(&'static self, vm: &mut Vm, values: &[Value], nargout: usize) -> Result<Value> {
        if !(self.accepts_inputs)(values.len()) || nargout > self.outputs {
            return Err(self.usage_error());
        }
        match (self.run)(vm, Args { values, nargout, builtin: self }) {
            Ok(Value::List(all)) if all.len() > nargout.max(1) && self.outputs != usize::MAX => {
                Ok(Value::list(all[..nargout.max(1)].to_vec()))
            }
            outcome => outcome,
        }
    }

    #[cold]
    pub fn usage_error(&self) -> Error {
        let usage = self.help.lines().take_while(|line| !line.trim().is_empty());
        let usage: String = usage.map(|line| format!("\n -- {}", line.trim())).collect();
        let message = format!("Invalid call to {}.  Correct usage is:\n{usage}", self.name);
        Error::with_id("Octave:invalid-fun-call", message)
    }
}
