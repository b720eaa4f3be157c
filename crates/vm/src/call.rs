//! Calls of built-ins, functions and handles.

use std::rc::Rc;

use ottava_value::{Array, Dims, Error, Handle, Result, Subscript, Value, bail};
use smallvec::SmallVec;

use crate::native::Activation;
use crate::{Builtin, Callee, Function, Target, Vm};

pub(crate) type Arguments = SmallVec<[Value; 6]>;

const INVALID_CALL: &str = "Octave:invalid-fun-call";

/// Is told of every call, as a profiler must be.
pub trait CallObserver {
    fn enter(&self, name: &str);
    fn leave(&self);
}

impl Vm {
    /// Under an observer, native code leaves its calls to the interpreter, which reports them.
    pub fn observe_calls(&mut self, observer: Option<Rc<dyn CallObserver>>) {
        self.observer = observer;
        self.discard_all_native_code();
    }

    pub fn are_calls_observed(&self) -> bool {
        self.observer.is_some()
    }

    #[cold]
    fn observed<R>(&mut self, name: &str, call: impl FnOnce(&mut Self) -> R) -> R {
        let observer = self.observer.clone();
        observer.iter().for_each(|observer| observer.enter(name));
        let result = call(self);
        observer.iter().for_each(|observer| observer.leave());
        result
    }

    /// Calls a function handle, or the function that a string names. The result may be
    /// `Undefined` or a list: see [`Value::members`].
    pub fn call(&mut self, function: &Value, arguments: &[Value], nargout: usize) -> Result<Value> {
        match (function, function.as_str()) {
            (Value::Function(handle), _) => self.call_handle(
                handle,
                &mut arguments.iter().cloned().collect::<Arguments>(),
                nargout,
            ),
            (_, Some(name)) => self.call_named(&name, arguments, nargout),
            (Value::Object(_), _) => ottava_value::Context::index_opaque(
                self,
                function,
                &[Subscript::Paren(arguments)],
                nargout,
            ),
            _ => Err(function.not_a("function handle or name")),
        }
    }

    pub fn call_named(&mut self, name: &str, arguments: &[Value], nargout: usize) -> Result<Value> {
        let callee = match self.find_method(name, arguments)? {
            Some(method) => method,
            None => self.find_function(name)?.ok_or_else(|| self.undefined_error(name))?,
        };
        self.invoke(&callee, &mut arguments.iter().cloned().collect::<Arguments>(), nargout)
    }

    /// Applies the chain `.name (a)...` to `this` as the call `name (this, a)...`.
    pub fn call_as_method(
        &mut self,
        this: &Value,
        path: &[Subscript],
        nargout: usize,
    ) -> Result<Value> {
        let (name, arguments, rest) = match *path {
            [Subscript::Field(name), Subscript::Paren(arguments), ref rest @ ..] => {
                (name, arguments, rest)
            }
            [Subscript::Field(name), ref rest @ ..] => (name, &[][..], rest),
            _ => bail!("a method is called by its name"),
        };
        let arguments = [std::slice::from_ref(this), arguments].concat();
        if rest.is_empty() {
            return self.call_named(name, &arguments, nargout);
        }
        let result = self.call_named(name, &arguments, 1)?;
        ottava_value::path::read(self, &result, rest, nargout)
    }

    /// It may take the arguments.
    pub fn call_handle(
        &mut self,
        handle: &Handle,
        arguments: &mut [Value],
        nargout: usize,
    ) -> Result<Value> {
        match Target::of(handle) {
            Target::Anonymous(function) => {
                self.call_function(function, handle.captures(), arguments, nargout)
            }
            Target::Named { name, callee } => {
                let callee = match self.find_method(name, arguments)? {
                    Some(method) => method,
                    None => self.named_target(name, callee)?,
                };
                self.invoke(&callee, arguments, nargout)
            }
        }
    }

    /// Calls without dispatching on the arguments, which it may take.
    #[inline]
    pub fn invoke(
        &mut self,
        callee: &Callee,
        arguments: &mut [Value],
        nargout: usize,
    ) -> Result<Value> {
        match callee {
            Callee::Builtin(builtin) => self.call_builtin(builtin, arguments, nargout),
            Callee::Function(function) => self.call_function(function, &[], arguments, nargout),
            Callee::Object(object) => ottava_value::Context::index_opaque(
                self,
                object,
                &[Subscript::Paren(arguments)],
                nargout,
            ),
        }
    }

    #[inline]
    fn call_builtin(
        &mut self,
        builtin: &'static Builtin,
        arguments: &[Value],
        nargout: usize,
    ) -> Result<Value> {
        if !builtin.leaf {
            self.require_frames()?;
        }
        if self.are_calls_observed() {
            return self.observed(builtin.name, |vm| builtin.call(vm, arguments, nargout));
        }
        builtin.call(self, arguments, nargout)
    }

    /// `captures` go to the registers that the function's signature names for them.
    #[inline]
    pub fn call_function(
        &mut self,
        function: &Rc<Function>,
        captures: &[Value],
        arguments: &mut [Value],
        nargout: usize,
    ) -> Result<Value> {
        let mut run = |vm: &mut Self| vm.run_function(function, captures, arguments, nargout);
        if self.are_calls_observed() {
            self.observed(&function.full_name(), run)
        } else {
            run(self)
        }
    }

    fn run_function(
        &mut self,
        function: &Rc<Function>,
        captures: &[Value],
        arguments: &mut [Value],
        nargout: usize,
    ) -> Result<Value> {
        if !function.accepts_inputs(arguments.len()) {
            bail!(id = INVALID_CALL, "{}: function called with too many inputs", function.name);
        }
        if !function.accepts_outputs(nargout) {
            bail!(id = INVALID_CALL, "{}: function called with too many outputs", function.name);
        }
        if function.borrows_workspace() {
            return self.run_in(self.workspace(), function, nargout);
        }
        let window = self.push_frame(function, arguments.len(), nargout)?;
        let signature = &function.signature;
        let mut arguments = arguments.iter_mut().map(std::mem::take);
        for (&register, argument) in signature.parameters.iter().zip(&mut arguments) {
            if let Value::Double(real) = argument {
                function.name_states[register as usize].received.record_real(real);
            }
            self.stack.get_mut(window, register).set(argument);
        }
        if let Some(register) = signature.varargin {
            let dims = if arguments.len() == 0 { Dims::EMPTY } else { Dims::row(arguments.len()) };
            self.stack.get_mut(window, register).set(Array::new(dims, arguments.collect()).into());
        }
        for (&register, value) in signature.captures.iter().zip(captures) {
            function.name_states[register as usize].received.record(value);
            self.stack.get_mut(window, register).set(value.clone());
        }
        let here = Activation { function, window, nargout };
        let outcome = self.execute_from_start(here);
        self.finish_call(here, outcome)
    }

    /// Collects the results of the current frame, and leaves it.
    #[inline]
    pub(crate) fn finish_call(&mut self, here: Activation, outcome: Result<()>) -> Result<Value> {
        let results = outcome.and_then(|()| self.collect_results(here));
        self.pop_frame();
        if self.attention.is_needed() {
            self.run_cleanups()?;
        }
        results
    }

    #[inline]
    fn take_output(&mut self, here: Activation, register: u32) -> Value {
        let value = match self.stack.take(here.window, register) {
            Value::Link(link) => link.borrow().clone(),
            value => value,
        };
        here.function.name_states[register as usize].returned.record(&value);
        value
    }

    #[inline]
    pub(crate) fn collect_results(&mut self, here: Activation) -> Result<Value> {
        let signature = &here.function.signature;
        let wanted = here.nargout.max(1);
        if let Some(register) = signature.result {
            return Ok(match self.stack.take(here.window, register) {
                Value::List(all) if all.len() > wanted => Value::list(all[..wanted].to_vec()),
                result => result,
            });
        }
        if let (1, Some(&first)) = (wanted, signature.outputs.first()) {
            return Ok(self.take_output(here, first));
        }
        let named = signature.outputs.iter().take(wanted);
        let mut results: Vec<_> = named.map(|&register| self.take_output(here, register)).collect();
        if let Some(register) = signature.varargout.filter(|_| results.len() < wanted) {
            match self.take_output(here, register) {
                Value::Cell(rest) => {
                    results.extend(rest.iter().take(wanted - results.len()).cloned())
                }
                Value::Undefined => {}
                _ => return Err(Error::new("varargout must be a cell array object")),
            }
        }
        Ok(if results.is_empty() { Value::Undefined } else { Value::list(results) })
    }
}
