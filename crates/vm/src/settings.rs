//! Built-ins that query and change a setting, perhaps only until the caller returns.

use std::any::Any;

use ottava_value::{Result, Value};

use crate::{Args, Vm, Workspace};

impl Vm {
    /// Serves `old = name ()`, `name (new)` and `name (new, "local")` for a setting in the state
    /// `T`. The built-in has checked the new value, which `change` stores.
    pub fn change_setting<T: Any + Default>(
        &mut self,
        args: Args,
        old: Value,
        change: impl FnOnce(&mut T),
    ) -> Result<Value> {
        self.change_machine_setting(args, old, |vm| {
            change(vm.state());
            Ok(())
        })
    }

    /// As [`Self::change_setting`], where `change` checks the new value and may store it anywhere.
    pub fn change_machine_setting(
        &mut self,
        args: Args,
        old: Value,
        change: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Value> {
        match args.optional(1, Args::bytes)? {
            None => {}
            Some(b"local") => self.call_on_return(args.name(), args.name(), vec![old.clone()])?,
            Some(_) => return Err(args.must_be(1, "\"local\"")),
        }
        if !args.is_empty() {
            change(self)?;
        }
        Ok(if args.is_empty() || args.nargout > 0 { old } else { Value::Undefined })
    }

    /// Calls `function` when the current workspace ends, unless a call is already filed there
    /// under `key`. The top level never ends.
    pub fn call_on_return(
        &mut self,
        key: &str,
        function: &str,
        arguments: Vec<Value>,
    ) -> Result<()> {
        self.require_frames()?;
        let (workspace, hidden_name) = (self.workspace(), format!("~{key}"));
        if workspace != Workspace::BASE && self.variable(workspace, &hidden_name).is_none() {
            let call = self.call_on_release(function.into(), arguments);
            self.set_variable(workspace, &hidden_name, call);
        }
        Ok(())
    }
}
