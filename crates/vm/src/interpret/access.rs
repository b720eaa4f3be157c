//! Index chains, calls and indexed assignment, in general.

use std::borrow::Cow;
use std::rc::Rc;

use ottava_value::{Context, Error, Handle, Result, Subscript, Tag, Value, bail, path};
use smallvec::SmallVec;

use crate::bytecode::{EndCandidate, Op, Operand, Pc, Register, Results, Step, StepKind};
use crate::call::Arguments;
use crate::feedback::Feedback;
use crate::native::Activation;
use crate::unwind::is_error_method_call;
use crate::{Callee, Function, Member, Slots, Target, Vm};

impl Vm {
    /// Evaluates the subscripts of a chain, and lends them to `apply`.
    pub(super) fn with_subscripts<R>(
        &mut self,
        here: Activation,
        steps: &[Step],
        apply: impl FnOnce(&mut Self, &[Subscript]) -> Result<R>,
    ) -> Result<R> {
        let mut values = Arguments::new();
        if let [Step { kind: StepKind::Paren(operands), .. }] = steps {
            self.gather(here, operands, &mut values)?;
            return apply(self, &[Subscript::Paren(&values)]);
        }
        let mut spans = SmallVec::<[_; 4]>::new();
        for step in steps {
            let start = values.len();
            self.gather(here, step.kind.operands(), &mut values)?;
            spans.push(start..values.len());
        }
        let mut names = SmallVec::<[Cow<str>; 4]>::new();
        for (step, span) in steps.iter().zip(&spans) {
            names.push(match (&step.kind, &values[span.clone()]) {
                (StepKind::Field(name), _) => Cow::Borrowed(&**name),
                (StepKind::DynamicField(_), given) => given
                    .first()
                    .and_then(Value::as_str)
                    .ok_or_else(|| Error::new("dynamic structure field names must be strings"))?,
                _ => Cow::Borrowed(""),
            });
        }
        let subscripts =
            steps.iter().zip(spans).zip(&names).map(|((step, span), name)| match step.kind {
                StepKind::Paren(_) => Subscript::Paren(&values[span]),
                StepKind::Brace(_) => Subscript::Brace(&values[span]),
                StepKind::Field(_) | StepKind::DynamicField(_) => Subscript::Field(name),
            });
        apply(self, &subscripts.collect::<SmallVec<[_; 4]>>())
    }

    pub(super) fn index(&mut self, here: Activation, pc: Pc) -> Result<()> {
        let op @ &Op::Index { base, ref path, results, .. } = &here.function.code.ops[pc as usize]
        else {
            unreachable!("the caller matched the operation")
        };
        let feedback = &here.function.feedback[pc as usize];
        let nargout = match results {
            Results::Optional => 0,
            Results::One => 1,
            Results::Several { count, .. } => count.into(),
            Results::Counted(total) => {
                self.stack.get(here.window, total).as_real().unwrap_or(0.0) as usize
            }
            Results::Inherited => here.nargout,
        };
        let name = base.register().filter(|&register| here.function.code.is_named(register));
        let value = self.fetch(here, base);
        let result = match (name, self.peek(here, &value, path)) {
            (_, Some(element)) => element,
            (Some(register), None) if !value.is_defined() => {
                self.call_by_name(here, op, feedback, register, nargout)?
            }
            (None, None) if !value.is_defined() => bail!("indexing undefined value"),
            (_, None)
                if let Some((method, object, operands)) =
                    self.called_method(here, &value, path) =>
            {
                let mut arguments = self.arguments(here, operands, feedback)?;
                arguments.insert_many(0, object);
                self.begin_call(here, op)?;
                drop(value);
                let result = self.call_function(&method, &[], &mut arguments, nargout)?;
                return self.deliver(here, pc, result);
            }
            (_, None) => {
                if let Some((handle, operands)) = self.called_handle(here, &value, path) {
                    let mut arguments = self.arguments(here, operands, feedback)?;
                    let is_leaf = matches!(Target::of(&handle),
                        Target::Named { callee: Some(Callee::Builtin(builtin)), .. } if builtin.leaf);
                    if !is_leaf {
                        self.begin_call(here, op)?;
                    }
                    self.call_handle(&handle, &mut arguments, nargout)?
                } else {
                    self.with_subscripts(here, path, |vm, path| {
                        match is_error_method_call(&value, path) {
                            true => vm.call_as_method(&value, path, nargout),
                            false => path::read(vm, &value, path, nargout),
                        }
                    })
                    .map_err(|error| naming(error, here, name))?
                }
            }
        };
        drop(value);
        self.deliver(here, pc, result)
    }

    /// The method that a chain ends by calling, the object unless it is static, and its arguments.
    #[inline]
    fn called_method<'p>(
        &self,
        here: Activation,
        base: &Value,
        path: &'p [Step],
    ) -> Option<(Rc<Function>, Option<Value>, &'p [Operand])> {
        let (prefix, step, name, operands) = Step::method_call(path)?;
        step.seen.tags().contains(Tag::Object).then_some(())?;
        let object = self.peek(here, base, prefix)?;
        match Slots::of(&object)?.blueprint.member(name, here.function.source.class.as_deref())? {
            Member::Method { function, is_static } => {
                Some((function, (!is_static).then_some(object), operands))
            }
            _ => None,
        }
    }

    /// The handle that a chain ends by calling, as in `f (x)` or `s.f (x)`, and its arguments.
    #[inline]
    fn called_handle<'p>(
        &self,
        here: Activation,
        base: &Value,
        path: &'p [Step],
    ) -> Option<(Handle, &'p [Operand])> {
        let [prefix @ .., Step { kind: StepKind::Paren(operands), seen }] = path else {
            return None;
        };
        match base {
            Value::Function(handle) if prefix.is_empty() => Some((handle.clone(), operands)),
            _ if seen.tags().contains(Tag::Function)
                && let Value::Function(handle) = self.peek(here, base, prefix)? =>
            {
                Some((handle, operands))
            }
            _ => None,
        }
    }

    #[inline]
    fn arguments(
        &mut self,
        here: Activation,
        operands: &[Operand],
        feedback: &Feedback,
    ) -> Result<Arguments> {
        let mut arguments = Arguments::new();
        self.gather(here, operands, &mut arguments)?;
        for (position, argument) in arguments.iter().enumerate() {
            feedback.inputs[position.min(1)].record(argument);
        }
        Ok(arguments)
    }

    /// From here on the call cannot be repeated, so the callee can be the only owner of a temporary.
    #[inline]
    fn begin_call(&mut self, here: Activation, op: &Op) -> Result<()> {
        self.require_frames()?;
        self.consume_all(here, op);
        self.ignored_outputs = match *op {
            Op::Index { results: Results::Several { ignored, .. }, .. } => ignored,
            Op::Index { results: Results::Inherited, .. } => self.frame().ignored_outputs,
            _ => 0,
        };
        Ok(())
    }

    fn call_by_name(
        &mut self,
        here: Activation,
        op: &Op,
        feedback: &Feedback,
        register: Register,
        nargout: usize,
    ) -> Result<Value> {
        let Op::Index { path, .. } = op else { unreachable!("only `index` calls this") };
        let mut name = Cow::Borrowed(&*here.function.code.names[register as usize]);
        let (mut callee, mut path) = (self.callee_of(here.function, register)?, &path[..]);
        while let (None, [Step { kind: StepKind::Field(member), .. }, rest @ ..]) = (&callee, path)
        {
            (name, path) = (format!("{name}.{member}").into(), rest);
            callee = self.find_global_function(&name)?;
        }
        if let Some(Callee::Object(object)) = &callee {
            return self
                .with_subscripts(here, path, |vm, path| vm.index_opaque(object, path, nargout));
        }
        let (operands, rest) = match path {
            [Step { kind: StepKind::Paren(operands), .. }, rest @ ..] => (&operands[..], rest),
            _ => (&[][..], path),
        };
        let mut arguments = self.arguments(here, operands, feedback)?;
        let Some(callee) = self.find_method(&name, &arguments)?.or(callee) else {
            return Err(self.undefined_error(&here.function.code.names[register as usize]));
        };
        if !rest.is_empty() {
            self.require_frames()?;
            let result = self.invoke(&callee, &mut arguments, 1)?;
            if !result.is_defined() {
                bail!("indexing undefined value");
            }
            return self
                .with_subscripts(here, rest, |vm, path| path::read(vm, &result, path, nargout));
        }
        if !matches!(callee, Callee::Builtin(builtin) if builtin.leaf) {
            self.begin_call(here, op)?;
        }
        if let Callee::Function(function) = &callee {
            for offered in operands.iter().filter(|operand| operand.is_movable()) {
                if self
                    .may_move_argument(function, self.stack.get(here.window, offered.index()).tag())
                {
                    self.stack.take(here.window, offered.index());
                }
            }
        }
        self.invoke(&callee, &mut arguments, nargout)
    }

    /// Stores what the call at `pc` has produced.
    #[inline]
    pub(crate) fn deliver(&mut self, here: Activation, pc: Pc, result: Value) -> Result<()> {
        let op = &here.function.code.ops[pc as usize];
        let (to, results) = match *op {
            Op::Index { to, results, .. } => (to, results),
            Op::Unary { to, .. } | Op::Binary { to, .. } => (to, Results::One),
            _ => unreachable!("no other operation is compiled as a call"),
        };
        self.ignored_outputs = 0;
        here.function.feedback[pc as usize].result.record(&result);
        let Results::Several { count, .. } = results else {
            return self.complete(here, op, to, result);
        };
        self.consume_all(here, op);
        let mut members = result.members().iter().cloned();
        for register in to..to + Register::from(count) {
            self.stack.get_mut(here.window, register).set(members.next().unwrap_or_default());
        }
        Ok(())
    }

    pub(super) fn assign(&mut self, here: Activation, pc: Pc) -> Result<()> {
        let op @ &Op::Assign { base, ref path, value, spread } =
            &here.function.code.ops[pc as usize]
        else {
            unreachable!("the caller matched the operation")
        };
        let feedback = &here.function.feedback[pc as usize];
        let value = match value.map(|value| self.read(here, value)).transpose()? {
            Some(list @ Value::List(_)) if spread => Some(list),
            value => value.map(Self::assignable).transpose()?,
        };
        let mut variable = self.take_variable(here, base);
        let single = value.as_ref().filter(|value| !matches!(value, Value::List(_)));
        let done =
            single.is_some_and(|value| self.poke(here, &mut variable, path, value, feedback));
        self.put_back(here, base, variable);
        if !done {
            self.with_subscripts(here, path, |vm, path| {
                let mut variable = vm.take_variable(here, base);
                let outcome = path::write(vm, &mut variable, path, value.as_ref());
                feedback.result.record(&variable);
                vm.put_back(here, base, variable);
                outcome
            })?;
        }
        self.consume_all(here, op);
        Ok(())
    }

    pub(super) fn end(
        &mut self,
        here: Activation,
        candidates: &[EndCandidate],
        feedback: &Feedback,
    ) -> Result<Value> {
        for &EndCandidate { base, ref prefix, position, count } in candidates {
            let mut value = self.fetch(here, base);
            if !value.is_defined() {
                continue;
            }
            if !prefix.is_empty() {
                let inner = self.peek(here, &value, prefix).map(Ok).unwrap_or_else(|| {
                    self.with_subscripts(here, prefix, |vm, path| path::read(vm, &value, path, 1))
                });
                value = match inner {
                    // The assignment that is under way will create it.
                    Err(error) if error.is_catchable() => Value::empty(),
                    other => other?,
                };
            }
            feedback.inputs[0].record(&value);
            let (position, count) = (position as usize, count as usize);
            if let Value::Object(_) = value {
                return self.end_of_object(value, position, count);
            }
            return Ok(value.dims().subscript_extent(position, count).into());
        }
        bail!("invalid use of 'end': may only be used to index existing value")
    }
}

fn naming(error: Error, here: Activation, variable: Option<Register>) -> Error {
    match variable {
        Some(register) if error.stack.is_none() => {
            error.naming_variable(&here.function.code.names[register as usize])
        }
        _ => error,
    }
}
