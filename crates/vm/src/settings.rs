//! Built-ins that query and change a setting, perhaps only until the caller returns.

use std::any::Any;

use ottava_value::{Result, Value};

use crate::{Args, Behaviour, CleanupQueue, Vm, Workspace, new_object};

impl Vm {
    /// Serves `old = name ()`, `name (new)` and `name (new, "local")` for a setting in the state
    /// `T`. The built-in has checked the new value, which `change` stores.
    pub fn change_setting<T: Any + Default>(
        &mut self,
        args: Args,
        old: Value,
        change: impl FnOnce(&mut T),
    ) -> Result<Value> {
        match args.optional(1, Args::bytes)? {
            None => {}
            Some(b"local") => self.call_on_return(args.name(), args.name(), vec![old.clone()])?,
            Some(_) => return Err(args.must_be(1, "\"local\"")),
        }
        if !args.is_empty() {
            change(self.state());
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
            let call =
                PendingCall { queue: self.cleanup_queue(), function: function.into(), arguments };
            self.set_variable(workspace, &hidden_name, new_object(call));
        }
        Ok(())
    }
}

struct PendingCall {
    queue: CleanupQueue,
    function: Value,
    arguments: Vec<Value>,
}

impl Behaviour for PendingCall {
    fn class_name(&self) -> &str {
        "onCleanup"
    }
}

impl Drop for PendingCall {
    fn drop(&mut self) {
        self.queue.push(self.function.clone(), std::mem::take(&mut self.arguments));
    }
}
