//! Calls: of built-ins, inlined, or from one unit straight to another.
//!
//! None of these builds a frame. If the callee turns out to need one, it exits, each native caller
//! exits in turn, and the interpreter finishes all the calls.

use std::rc::Rc;

use ottava_value::{Tag, memory};
use ottava_vm::bytecode::{self, Operand, Register, Results, Step, StepKind};
use ottava_vm::feedback::{Detail, Feedback, Tags};
use ottava_vm::native::MOST_NATIVE_REGISTERS;
use ottava_vm::{Builtin, Callee, Function, Target};

use super::loops::COPYING_BUDGET;
use super::ownership::{Place, proper_values};
use super::{Builder, Fact, Slot};
use crate::ir::{Call, Comparison, Op, Region, Repr, Terminator};
use crate::kind::{Hold, Kind, Reference};
use crate::reason::Reason;
use crate::runtime::Helper;
use crate::unit::{Convention, Entry, Unit, Versions};

pub const MOST_INLINED_DEPTH: usize = 8;
pub const MOST_ARGUMENTS: usize = 32;
const LONGEST_INLINED: usize = 200;
/// A function is inlined into itself once, if it is this short.
const LONGEST_INLINED_RECURSION: usize = 40;
const MOST_INLINED_OPERATIONS: usize = 2000;

/// A call whose callee is known.
#[derive(Clone, Copy)]
pub(super) struct Request<'a> {
    pub op: &'a bytecode::Op,
    pub feedback: &'a Feedback,
    pub to: Register,
    pub results: Results,
    pub nargout: usize,
    pub arguments: &'a [Operand],
    /// Tells apart the callees that one operation has inlined.
    pub alternative: u32,
    /// No object among the arguments can send the call elsewhere.
    pub admits_objects: bool,
}

impl<'a> Request<'a> {
    pub fn for_one_result(
        op: &'a bytecode::Op,
        feedback: &'a Feedback,
        to: Register,
        arguments: &'a [Operand],
    ) -> Self {
        let results = Results::One;
        Self {
            op,
            feedback,
            to,
            results,
            nargout: 1,
            arguments,
            alternative: 0,
            admits_objects: false,
        }
    }

    fn allowed(&self) -> Tags {
        if self.admits_objects { proper_values() } else { proper_values().without(Tag::Object) }
    }
}

/// What a callee gets ahead of the written arguments: its captures, and then a method's object.
pub(super) enum Leading {
    /// Its owner will outlast the call.
    Lent(Fact),
    Borrowed(Fact),
    CopyOf(Fact),
}

impl Leading {
    pub fn borrowed(fact: Fact, is_lent: bool) -> Self {
        if is_lent { Self::Lent(fact) } else { Self::Borrowed(fact) }
    }
}

/// The registers in which a call leaves its results: at least one, if it has any.
fn result_registers(call: &Call) -> Vec<Register> {
    let signature = &call.function.signature;
    signature.result.iter().chain(&signature.outputs).take(call.nargout.max(1)).copied().collect()
}

fn writes(function: &Function, register: Register) -> bool {
    function.signature.outputs.contains(&register)
        || function.code.ops.iter().any(|op| op.written().any(|written| written == register))
}

impl Builder<'_> {
    pub(super) fn nargout_of(&self, results: Results) -> Option<usize> {
        match results {
            Results::Optional => Some(0),
            Results::One => Some(1),
            Results::Several { count, .. } => Some(count.into()),
            Results::Inherited => Some(self.scope().call.nargout).filter(|&nargout| nargout <= 1),
            Results::Counted(_) => None,
        }
    }

    /// The call is the last step of the operation's chain.
    pub(super) fn request<'r>(
        &self,
        op: &'r bytecode::Op,
        feedback: &'r Feedback,
    ) -> Option<Request<'r>> {
        let bytecode::Op::Index { path, .. } = op else { return None };
        match &path[..] {
            [] => self.request_with(op, feedback, &[]),
            [.., Step { kind: StepKind::Paren(arguments), .. }] => {
                self.request_with(op, feedback, arguments)
            }
            _ => None,
        }
    }

    pub(super) fn request_with<'r>(
        &self,
        op: &'r bytecode::Op,
        feedback: &'r Feedback,
        arguments: &'r [Operand],
    ) -> Option<Request<'r>> {
        let &bytecode::Op::Index { to, results, .. } = op else { return None };
        let nargout = self.nargout_of(results)?;
        (arguments.len() < MOST_ARGUMENTS && !self.vm.are_calls_observed()).then(|| Request {
            results,
            nargout,
            ..Request::for_one_result(op, feedback, to, arguments)
        })
    }

    /// Whether the operand keeps its value until the call has ended.
    pub(super) fn outlasts_call(&self, operand: Operand, request: &Request) -> bool {
        !operand.is_consumed()
            && operand.register().is_some_and(|register| self.linked_place(register).is_none())
            && !request.arguments.iter().any(|argument| argument.register() == operand.register())
    }

    pub(super) fn call_by_name(
        &mut self,
        op: &bytecode::Op,
        register: Register,
        feedback: &Feedback,
    ) -> Option<()> {
        let (callee, function) = (self.assume_callee(register), self.function());
        if let Some(Callee::Object(class)) = &callee {
            return self.use_class(op, feedback, class);
        }
        if matches!(op, bytecode::Op::Index { path, .. } if path.len() > 1) {
            return None;
        }
        let request = self.request(op, feedback)?;
        self.call_named(&request, &function.code.names[register as usize], callee.as_ref())
    }

    fn call_named(&mut self, request: &Request, name: &str, callee: Option<&Callee>) -> Option<()> {
        match callee {
            Some(Callee::Object(_)) => None,
            _ if self.may_meet_object(request) => self.dispatch(request, name, callee),
            _ => self.call_callee(request, callee?),
        }
    }

    /// Exits if the name is a variable.
    pub(super) fn assume_builtin(&mut self, name: Register, builtin: &Builtin) -> Option<()> {
        self.fact(name).kind.tags().contains(Tag::Undefined).then_some(())?;
        self.restrict(self.slot_of(name), Tags::of(Tag::Undefined));
        let callee =
            self.assume_callee(name).filter(|_| self.fact(name).kind == Kind::Undefined)?;
        matches!(callee, Callee::Builtin(found) if std::ptr::eq(found, builtin)).then_some(())
    }

    /// The code is discarded if the name comes to mean another function.
    fn assume_callee(&mut self, register: Register) -> Option<Callee> {
        let function = self.function();
        let callee = self.vm.callee_of(&function, register).ok()??;
        let is_known = |(f, r, _): &(Rc<Function>, Register, Callee)| {
            Rc::ptr_eq(f, &function) && *r == register
        };
        if !self.assumptions.names.iter().any(is_known) {
            self.assumptions.names.push((function, register, callee.clone()));
        }
        Some(callee)
    }

    pub(super) fn call_handle(
        &mut self,
        op: &bytecode::Op,
        handle: &Fact,
        feedback: &Feedback,
    ) -> Option<()> {
        let (request, bytecode::Op::Index { base, path, .. }) = (self.request(op, feedback)?, op)
        else {
            return None;
        };
        let targets = match (&handle.kind, path.last()?.seen.detail()) {
            (
                Kind::Reference(Reference {
                    tag: Tag::Function,
                    hint: hint @ Detail::Target(_),
                    ..
                }),
                _,
            ) if !self.has_failed(Reason::Shape) => hint.clone(),
            (Kind::Reference(Reference { tag: Tag::Function, .. }), seen) => seen,
            _ => return None,
        };
        let (last, others) = targets.targets().split_last()?;
        // The callee can change what an object holds.
        let is_lent = self.outlasts_call(*base, &request)
            && !path.iter().any(|step| {
                matches!(step.kind, StepKind::Field(_))
                    && step.seen.tags().only() != Some(Tag::Struct)
            });
        let identity = self.header_word(handle.node(), memory::HANDLE_IDENTITY);
        let call = |builder: &mut Self, target: &Rc<Target>, alternative: u32| {
            builder.keep(target.clone());
            let request = Request { alternative, ..request };
            let called = match &**target {
                Target::Named { name, callee } => {
                    builder.call_named(&request, name, callee.as_ref())
                }
                Target::Anonymous(function) => builder
                    .captures(function, handle, is_lent, alternative > 0)
                    .and_then(|captures| {
                        builder.call_function(
                            &Request { admits_objects: true, ..request },
                            function,
                            captures,
                        )
                    }),
            };
            called.unwrap_or_else(|| builder.general(op, feedback));
        };
        let mut called = Vec::new();
        for (target, alternative) in others.iter().zip(1..) {
            let is_it =
                self.compare_with(Comparison::Equal, identity, Rc::as_ptr(target).addr() as i64);
            called.extend(
                self.fork(is_it).and_then(|state| {
                    self.aside(state, |builder| call(builder, target, alternative))
                }),
            );
        }
        self.guard_equal(identity, Rc::as_ptr(last).addr() as i64, Reason::Shape);
        call(self, last, 0);
        self.merge(called);
        Some(())
    }

    /// The captured values, which the handle still owns.
    fn captures(
        &mut self,
        function: &Function,
        handle: &Fact,
        is_lent: bool,
        is_one_of_several: bool,
    ) -> Option<Vec<Leading>> {
        let address = self.header(handle.node(), memory::DATA);
        // Another target may have fewer captures, so these are not read ahead of the test for this one.
        let here = self.graph.create(self.state.block, Op::Proven, Repr::Int, &[]);
        self.checks.extend(is_one_of_several.then_some(here));
        let load = |(&register, index): (&Register, i32)| {
            let (place, seen) = (
                Place::new(Region::Fixed, address, index * memory::VALUE_SIZE),
                &function.name_states[register as usize].received,
            );
            let fact = match seen.tags().only() {
                Some(tag) => self.load_expected(place, tag, Hold::Borrowed, seen),
                None => self.load_dynamic(place, proper_values() | Tags::of(Tag::Undefined)),
            };
            Leading::borrowed(fact, is_lent)
        };
        (function.calls.get() > 0)
            .then(|| function.signature.captures.iter().zip(0..).map(load).collect())
    }

    pub(super) fn call_callee(&mut self, request: &Request, callee: &Callee) -> Option<()> {
        match callee {
            Callee::Builtin(builtin) => self.call_builtin(request, builtin),
            Callee::Function(function) => self.call_function(request, function, Vec::new()),
            Callee::Object(_) => None,
        }
    }

    /// Exits if an argument is an object that could dispatch the call elsewhere.
    fn plain_arguments(&mut self, request: &Request) -> Option<Vec<Fact>> {
        let allowed = request.allowed();
        let peek = |(position, &operand): (usize, &Operand)| {
            let seen = &request.feedback.inputs[position.min(1)];
            self.peek_seen(operand, seen);
            let is_unknown = matches!(self.peek(operand).kind, Kind::Stored(_));
            self.peek_any(operand, allowed).filter(|_| {
                request.admits_objects || !is_unknown || !seen.tags().contains(Tag::Object)
            })
        };
        request.arguments.iter().enumerate().map(peek).collect()
    }

    fn deliver_results(&mut self, request: &Request, results: Vec<Fact>) {
        let count =
            if let Results::Several { count, .. } = request.results { count.into() } else { 1 };
        let results = results.into_iter().chain(std::iter::repeat(Fact::undefined()));
        (request.to..request.to + count).zip(results).for_each(|(to, fact)| self.write(to, fact));
    }

    fn call_builtin(&mut self, request: &Request, builtin: &'static Builtin) -> Option<()> {
        let Request { op, feedback, nargout, arguments, .. } = *request;
        let known = match (builtin.name, nargout, arguments) {
            ("size", 2, &[only]) => self.two_sizes(only, feedback),
            (_, ..=1, _) => self.intrinsic(builtin, arguments, feedback).map(|fact| vec![fact]),
            _ => None,
        };
        if let Some(results) = known {
            self.consume(op);
            self.deliver_results(request, results);
            return Some(());
        }
        let is_valid = (builtin.accepts_inputs)(arguments.len())
            && (1..=builtin.outputs.min(MOST_ARGUMENTS)).contains(&nargout);
        if !builtin.leaf || !is_valid || self.has_failed(Reason::Frames) {
            return None;
        }
        self.plain_arguments(request)?;
        let count = self.lend(arguments, request.allowed())?;
        let (exit, site) = (self.exit(Reason::Frames), self.site(false, Some((builtin, nargout))));
        let first = self.place_address(self.scratch_place(0));
        let helper = if nargout == 1 { Helper::CallLeaf } else { Helper::CallLeafForSeveral };
        let status = self.call(helper, &[site, first, count]);
        self.guard_status(status, exit);
        let results =
            (0..nargout).map(|at| self.load_dynamic(self.scratch_place(at), proper_values()));
        let results = results.collect();
        self.consume(op);
        self.deliver_results(request, results);
        self.expect_results(op, feedback);
        Some(())
    }

    pub(super) fn call_function(
        &mut self,
        request: &Request,
        function: &Rc<Function>,
        leading: Vec<Leading>,
    ) -> Option<()> {
        let (signature, base) = (&function.signature, self.state.slots.len());
        let receivers = leading.len().checked_sub(signature.captures.len())?;
        let parameters = signature.parameters.get(receivers..)?;
        let call = Call {
            function: function.clone(),
            base,
            pc: 0,
            nargin: receivers + request.arguments.len(),
            nargout: request.nargout,
            ignored_outputs: match request.results {
                Results::Several { ignored, .. } => ignored,
                Results::Inherited => self.scope().call.ignored_outputs,
                _ => 0,
            },
        };
        let has_plain_signature = call.nargin <= signature.parameters.len()
            && signature.varargout.is_none()
            && (call.nargout <= signature.outputs.len()
                || signature.result.is_some() && call.nargout <= 1);
        let fits =
            base + function.code.register_count as usize + MOST_ARGUMENTS < MOST_NATIVE_REGISTERS;
        if !has_plain_signature
            || !fits
            || !function.can_run_without_frame()
            || function.calls.get() == 0
        {
            return None;
        }
        let inlines = self.should_inline(function);
        if !inlines
            && (signature.result.is_some()
                || !signature.captures.is_empty()
                || signature.varargin.is_some()
                || Versions::of(function).needs_frames.get())
        {
            return None;
        }
        let mut facts = self.plain_arguments(request)?;
        if !inlines {
            for (fact, &parameter) in facts.iter_mut().zip(parameters) {
                let seen = &function.name_states[parameter as usize].received;
                if fact.kind == Kind::FLOAT
                    && !seen.fractional()
                    && !self.has_failed(Reason::Integer)
                {
                    *fact = Fact::new(Kind::INTEGER, &[self.as_integer(fact.node(), seen)]);
                }
            }
            let room = self.offset(self.allowance, -(self.scopes.len() as i64));
            let has_room = self.is_at_least(room, MOST_INLINED_DEPTH as i64);
            self.guard(has_room, Reason::Depth);
        }

        let mut passed = Vec::new();
        for (&register, value) in
            signature.captures.iter().chain(&signature.parameters).zip(leading)
        {
            passed.push((register, self.pass_leading(function, register, value)));
        }
        for ((&register, &operand), fact) in parameters.iter().zip(request.arguments).zip(facts) {
            passed.push((register, self.pass_argument(function, register, operand, fact)));
        }
        if let Some(register) = signature.varargin {
            passed.push((register, self.constant_fact(&ottava_value::Cell::empty().into())));
        }
        self.consume(request.op);
        let results = if inlines {
            self.inline(call, passed, request.alternative)
        } else {
            self.call_unit(call, passed)
        };
        if self.reachable {
            self.deliver_results(request, results);
            if self.vm.has_finalisers() {
                self.take_snapshot(self.pc() + 1);
                self.poll();
            }
        }
        Some(())
    }

    fn should_inline(&self, function: &Rc<Function>) -> bool {
        let length = function.code.ops.len();
        let limit = match self
            .scopes
            .iter()
            .filter(|scope| Rc::ptr_eq(&scope.call.function, function))
            .count()
        {
            0 => LONGEST_INLINED,
            1 | 2 => LONGEST_INLINED_RECURSION,
            _ => 0,
        };
        self.options.inline
            && length <= limit
            && self.scopes.len() < MOST_INLINED_DEPTH
            && self.inlined_operations + length <= MOST_INLINED_OPERATIONS
            && self.graph.instructions.len() < 2 * COPYING_BUDGET
    }

    fn pass_leading(&mut self, callee: &Function, register: Register, value: Leading) -> Fact {
        match value {
            Leading::Lent(Fact { kind: Kind::Reference(reference), nodes })
                if !writes(callee, register) =>
            {
                let lent = Reference { hold: Hold::Borrowed, unique: false, ..reference };
                Fact { kind: Kind::Reference(lent), nodes }
            }
            Leading::Lent(fact) | Leading::Borrowed(fact) => self.retained(fact),
            Leading::CopyOf(mut object) => {
                object.nodes[0] = self.call(Helper::CopyObject, &[object.node()]);
                if let Kind::Reference(reference) = &mut object.kind {
                    (reference.hold, reference.unique) = (Hold::Owned, true);
                }
                object
            }
        }
    }

    fn pass_argument(
        &mut self,
        callee: &Function,
        parameter: Register,
        operand: Operand,
        mut fact: Fact,
    ) -> Fact {
        let variable = operand
            .register()
            .filter(|&register| !operand.is_consumed() && self.linked_place(register).is_none());
        let (Some(register), Kind::Reference(reference)) = (variable, &mut fact.kind) else {
            return self.take(operand, fact);
        };
        if reference.hold != Hold::Constant && !writes(callee, parameter) {
            (reference.hold, reference.unique) = (Hold::Borrowed, false);
            return fact;
        }
        if operand.is_movable() && self.vm.may_move_argument(callee, reference.tag) {
            let moved = self.vacate(self.slot_of(register));
            return self.owned(moved);
        }
        self.take(operand, fact)
    }

    fn inline(&mut self, call: Call, passed: Vec<(Register, Fact)>, alternative: u32) -> Vec<Fact> {
        let (base, length, results) =
            (call.base, call.function.code.ops.len(), result_registers(&call));
        let undefined = Slot { fact: Fact::undefined(), in_memory: false };
        self.state.slots.resize(base + call.function.code.register_count as usize, undefined);
        passed.into_iter().for_each(|(register, fact)| self.fill(base + register as usize, fact));
        self.state.snapshot = None;
        self.inlined_operations += length;
        let scope = self.in_copy(self.pc(), Some(alternative), |builder| {
            builder.open_scope(call);
            builder.walk(0, length as u32);
            builder.scopes.pop().expect("opened above")
        });
        self.merge(scope.returns);
        if !self.reachable {
            return Vec::new();
        }
        let results =
            results.into_iter().map(|register| self.vacate(base + register as usize)).collect();
        self.state.slots.truncate(base);
        self.state.snapshot = None;
        results
    }

    fn call_unit(&mut self, call: Call, passed: Vec<(Register, Fact)>) -> Vec<Fact> {
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        for (_, mut fact) in passed {
            self.forget_unique(&fact);
            if let Kind::Reference(reference) = &mut fact.kind {
                reference.unique = false;
                reference.hint = if matches!(reference.tag, Tag::Function | Tag::Object) {
                    reference.hint.clone()
                } else {
                    Detail::Unknown
                };
            }
            arguments.extend(fact.nodes);
            parameters.push(fact.kind);
        }
        let result_kind = |register: Register| {
            let seen = &call.function.name_states[register as usize].returned;
            match (seen.tags().only(), seen.detail()) {
                (Some(Tag::Double), _) if !seen.fractional() => Kind::INTEGER,
                (Some(Tag::Undefined), _) if call.nargout == 0 => Kind::Undefined,
                (Some(tag), hint) if proper_values().contains(tag) => {
                    Kind::of_tag(tag, Hold::Owned, hint)
                }
                _ if call.nargout == 0 => Kind::Dynamic(proper_values() | Tags::of(Tag::Undefined)),
                _ => Kind::Dynamic(proper_values()),
            }
        };
        let convention = Convention {
            parameters,
            results: result_registers(&call).into_iter().map(result_kind).collect(),
        };
        let registers = self.place_address(self.place_of(call.base));
        let allowance = self.offset(self.allowance, -(self.scopes.len() as i64));
        arguments.splice(0..0, [registers, allowance]);

        let number = self.callee_number(Call { base: 0, ..call }, &convention);
        self.take_snapshot(self.pc());
        let exit = self.exit(Reason::Callee);
        let status = self.emit(Op::CallUnit(number), Repr::Int, &arguments);
        let mut positions = 1..;
        let mut receive = |kind: Kind| {
            let nodes = kind.parts().zip(&mut positions).map(|((repr, bounds), position)| {
                let node = self.emit(Op::Result(position), repr, &[status]);
                self.bounded(node, bounds)
            });
            Fact { nodes: nodes.collect(), kind }
        };
        let results = convention.results.into_iter().map(&mut receive).collect();
        self.guard_status(status, exit);
        results
    }

    fn callee_number(&mut self, call: Call, convention: &Convention) -> u32 {
        let matches = |unit: &Rc<Unit>| {
            Rc::ptr_eq(&unit.call.function, &call.function)
                && (unit.call.nargout, unit.call.ignored_outputs)
                    == (call.nargout, call.ignored_outputs)
                && unit.convention.as_ref() == Some(convention)
        };
        if let Some(number) = self.callees.iter().position(matches) {
            return number as u32;
        }
        let versions = &Versions::of(&call.function).direct;
        let existing: Vec<_> =
            versions.borrow().iter().filter_map(|unit| unit.upgrade()).filter(matches).collect();
        let is_usable = |unit: &Rc<Unit>| {
            unit.reachable().is_some_and(|all| all.iter().all(|unit| unit.is_valid(self.vm)))
        };
        let unit = existing.into_iter().find(is_usable).unwrap_or_else(|| {
            let unit = Unit::new(call.clone(), Some(convention.clone()));
            versions.borrow_mut().retain(|unit| unit.strong_count() > 0);
            versions.borrow_mut().push(Rc::downgrade(&unit));
            unit
        });
        self.callees.push(unit);
        self.callees.len() as u32 - 1
    }

    /// The `Return` operation.
    pub(super) fn finish_call(&mut self) {
        let call = self.scope().call.clone();
        let kinds = match &self.entry {
            _ if self.scopes.len() > 1 => None,
            Entry::Frame(_) => return self.hand_back(call.pc),
            Entry::Direct(convention) => Some(convention.results.clone()),
        };
        let registers = result_registers(&call);
        let allowed = if call.nargout == 0 {
            proper_values() | Tags::of(Tag::Undefined)
        } else {
            proper_values()
        };
        for (position, &register) in registers.iter().enumerate() {
            let allowed = kinds.as_ref().map_or(allowed, |kinds| kinds[position].tags());
            if self
                .prepare_result(register, allowed, kinds.as_ref().map(|kinds| &kinds[position]))
                .is_none()
            {
                return self.leave(Reason::Type);
            }
            if !self.reachable {
                return;
            }
        }
        let others =
            (0..call.function.code.register_count).filter(|register| !registers.contains(register));
        others.for_each(|register| self.clear(self.slot_of(register)));
        let Some(kinds) = kinds else {
            let state = std::mem::take(&mut self.state);
            self.reachable = false;
            return self.scope_mut().returns.push(state);
        };
        let mut returned = vec![self.int(0)];
        for (register, kind) in registers.into_iter().zip(kinds) {
            let fact = self.vacate(self.slot_of(register));
            match kind {
                Kind::Dynamic(_) => returned.extend(self.words(fact)),
                Kind::FLOAT => returned.push(self.as_float(fact.node())),
                _ => returned.extend(self.materialised(fact).nodes),
            }
        }
        self.terminate(Terminator::Return(returned));
    }

    /// Brings a result to the form in which it is returned, where that takes guards.
    fn prepare_result(
        &mut self,
        register: Register,
        allowed: Tags,
        kind: Option<&Kind>,
    ) -> Option<()> {
        let (slot, operand) = (self.slot_of(register), Operand::kept(register));
        self.resolve(register);
        if !self.reachable {
            return Some(());
        }
        if self.linked_place(register).is_some() {
            let value = self.peek_any(operand, allowed)?;
            let value = self.retained(value);
            self.clear(slot);
            self.fill(slot, value);
        }
        if kind.is_some() && !self.fact(register).kind.tags().is_within(allowed) {
            self.materialise_operand(operand);
        }
        if self.fact(register).kind.tags() & allowed == Tags::NONE {
            return None;
        }
        self.restrict(slot, allowed);
        if kind == Some(&Kind::INTEGER) {
            let function = self.function();
            let integer = self.as_integer(
                self.fact(register).node(),
                &function.name_states[register as usize].returned,
            );
            self.state.slots[slot].fact = self.double(integer);
        }
        if matches!(
            self.fact(register).kind,
            Kind::Reference(Reference { hold: Hold::Borrowed, .. })
        ) {
            let owned = self.owned(self.fact(register).clone());
            self.set_slot(slot, owned);
        }
        Some(())
    }
}
