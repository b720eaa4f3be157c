//! Objects of classes that have a blueprint: their properties, methods, operators and constructors.
//!
//! Once its class has been checked, a property is at a fixed offset and a method is a known function.

use std::rc::Rc;

use ottava_value::{Tag, Value, memory};
use ottava_vm::bytecode::{Op, Operand, Results, Step, StepKind};
use ottava_vm::feedback::{Detail, Feedback, Observation};
use ottava_vm::{Blueprint, Callee, Member, behaviour_of};

use super::calls::{Leading, Request};
use super::ownership::{Place, proper_values};
use super::{Builder, Fact};
use crate::ir::{Comparison, IntOp, Node, Region};
use crate::kind::{Hold, Kind, Reference};
use crate::reason::Reason;

type Class = Rc<dyn Blueprint>;

/// Tells apart the methods that an operation inlines, and those from the handles that it does.
const ALTERNATIVES_OF_A_CLASS: u32 = 16;

fn with_class(mut object: Fact, class: &Class) -> Fact {
    if let Kind::Reference(reference) = &mut object.kind {
        reference.hint = Detail::Classes(vec![Rc::downgrade(class)]);
    }
    object
}

impl Builder<'_> {
    fn calling_class(&self) -> Option<Rc<str>> {
        self.function().source.class.clone()
    }

    /// Those that the value is expected to be of, if it is an object.
    fn expected_classes(&self, value: &Fact, seen: &Observation) -> Option<Vec<Class>> {
        let detail = match &value.kind {
            Kind::Reference(Reference { hint: hint @ Detail::Classes(_), .. })
                if !self.has_failed(Reason::Shape) =>
            {
                hint.clone()
            }
            _ => seen.detail(),
        };
        let Detail::Classes(classes) = detail else { return None };
        Some(classes.iter().filter_map(|class| class.upgrade()).collect::<Vec<_>>())
            .filter(|classes| !classes.is_empty())
    }

    fn is_of_class(&mut self, object: Node, class: &Class) -> Node {
        self.keep(Rc::downgrade(class));
        let found = self.header_word(object, memory::OBJECT_CLASS);
        self.compare_with(Comparison::Equal, found, Rc::as_ptr(class).addr() as i64)
    }

    fn guard_class(&mut self, object: Node, classes: &[Class]) {
        let tests: Vec<_> = classes.iter().map(|class| self.is_of_class(object, class)).collect();
        let is_known = tests.into_iter().reduce(|a, b| self.int_op(IntOp::Or, a, b));
        self.guard(is_known.expect("a class is expected"), Reason::Shape);
    }

    /// The slot of `object.name`, and whether the object is a handle. Exits if it has another.
    pub(super) fn property_slot(
        &mut self,
        object: &Fact,
        step: &Step,
        writes: bool,
    ) -> Option<(usize, bool)> {
        let StepKind::Field(name) = &step.kind else { return None };
        let (classes, caller) = (self.expected_classes(object, &step.seen)?, self.calling_class());
        let mut found =
            classes.iter().map(|class| match class.member(name, caller.as_deref())? {
                Member::Stored { slot, is_writable } if is_writable || !writes => {
                    Some((slot, class.is_handle()))
                }
                _ => None,
            });
        let first = found.next()??;
        found.all(|other| other == Some(first)).then_some(())?;
        self.guard_class(object.node(), &classes);
        Some(first)
    }

    pub(super) fn property_place(&mut self, object: &Fact, slot: usize) -> Place {
        let slots = self.header_word(object.node(), memory::OBJECT_SLOTS);
        let place = Place::new(Region::Field(slot as u32), slots, slot as i32 * memory::VALUE_SIZE);
        Place { is_nested: true, ..place }
    }

    /// Builds the call for each class that the object may have.
    fn call_for_each_class(
        &mut self,
        request: &Request,
        object: &Fact,
        classes: &[Class],
        call: impl Fn(&mut Self, &Request, &Class) -> Option<()>,
    ) {
        let build = |builder: &mut Self, class: &Class, number: u32| {
            let alternative = request.alternative + number * ALTERNATIVES_OF_A_CLASS;
            call(builder, &Request { alternative, admits_objects: true, ..*request }, class)
                .unwrap_or_else(|| builder.general(request.op, request.feedback));
        };
        let (last, others) = classes.split_last().expect("a class is expected");
        let mut called = Vec::new();
        for (class, number) in others.iter().zip(1..) {
            let is_it = self.is_of_class(object.node(), class);
            let state = self.fork(is_it);
            called.extend(state.and_then(|it| self.aside(it, |it| build(it, class, number))));
        }
        self.guard_class(object.node(), std::slice::from_ref(last));
        build(self, last, 0);
        self.merge(called);
    }

    /// `object.name (...)` or `object.name`, at the end of a chain.
    pub(super) fn call_method(&mut self, op: &Op, feedback: &Feedback) -> Option<()> {
        let &Op::Index { base, ref path, .. } = op else { return None };
        let (prefix, step, name, arguments) = Step::method_call(path)?;
        let (Some(Tag::Object), Detail::Classes(seen)) =
            (step.seen.tags().only(), step.seen.detail())
        else {
            return None;
        };
        let caller = self.calling_class();
        let method = |class: &Class| match class.member(name, caller.as_deref())? {
            Member::Method { function, is_static } => Some((function, is_static)),
            _ => None,
        };
        seen.iter().find_map(|class| method(&class.upgrade()?))?;
        let request = self.request_with(op, feedback, arguments)?;
        let object = self.follow(base, prefix, &step.seen, true)?;
        (object.kind.tags().only()? == Tag::Object).then_some(())?;
        let classes = self.expected_classes(&object, &step.seen)?;
        let is_lent = prefix.is_empty() && self.outlasts_call(base, &request);
        self.call_for_each_class(&request, &object, &classes, |builder, request, class| {
            let (function, is_static) = method(class)?;
            let receiver = Leading::borrowed(with_class(object.clone(), class), is_lent);
            builder.call_function(
                request,
                &function,
                (!is_static).then_some(receiver).into_iter().collect(),
            )
        });
        Some(())
    }

    /// An operator that a class defines.
    pub(super) fn call_operator(&mut self, op: &Op, feedback: &Feedback) -> Option<()> {
        let (name, to, operands) = match *op {
            Op::Binary { operator, to, a, b } => (operator.function_name(), to, vec![a, b]),
            Op::Unary { operator, to, operand } => (operator.function_name(), to, vec![operand]),
            _ => return None,
        };
        // The interpreter releases the operands only afterwards, which a finaliser could tell.
        if self.vm.has_finalisers() || self.vm.are_calls_observed() {
            return None;
        }
        self.dispatch(&Request::for_one_result(op, feedback, to, &operands), name, None)
    }

    pub(super) fn may_meet_object(&mut self, request: &Request) -> bool {
        let is_object = |operand: &Operand| {
            operand
                .register()
                .is_some_and(|it| self.fact(it).kind.tags().only() == Some(Tag::Object))
        };
        request.feedback.inputs.iter().any(|seen| seen.tags().contains(Tag::Object))
            || request.arguments.iter().any(is_object)
    }

    /// Calls the method `name` of the first object among the arguments, or else `otherwise`.
    pub(super) fn dispatch(
        &mut self,
        request: &Request,
        name: &str,
        otherwise: Option<&Callee>,
    ) -> Option<()> {
        let mut is_first = true;
        for (position, &operand) in request.arguments.iter().enumerate() {
            let seen = &request.feedback.inputs[position.min(1)];
            let fact = self.peek_seen(operand, seen);
            let is_object = fact.kind.tags().only() == Some(Tag::Object);
            if !is_object && !(fact.kind.tags() & seen.tags()).contains(Tag::Object) {
                self.peek_any(operand, proper_values().without(Tag::Object))?;
                continue;
            }
            let classes = self.expected_classes(&fact, seen)?;
            if classes.iter().any(|class| class.has_method(name)) {
                let decides = is_object && is_first && !self.vm.has_ranked_classes();
                return decides.then(|| self.call_methods(request, name, operand, &fact, &classes));
            }
            is_first = false;
            match is_object {
                true => self.guard_class(fact.node(), &classes),
                false => self.guard_class_if_object(operand, &classes)?,
            }
        }
        self.call_callee(&Request { admits_objects: true, ..*request }, otherwise?)
    }

    fn call_methods(
        &mut self,
        request: &Request,
        name: &str,
        operand: Operand,
        object: &Fact,
        classes: &[Class],
    ) {
        let caller = self.calling_class();
        self.call_for_each_class(request, object, classes, |builder, request, class| {
            let slot = builder.slot_of(operand.register()?);
            if builder.linked_place(operand.index()).is_none() {
                let fact = builder.state.slots[slot].fact.clone();
                builder.state.slots[slot].fact = with_class(fact, class);
            }
            builder.call_function(request, &class.method(name, caller.as_deref())?, Vec::new())
        });
    }

    fn guard_class_if_object(&mut self, operand: Operand, classes: &[Class]) -> Option<()> {
        let found = self.peek_any(operand, proper_values())?;
        let Kind::Dynamic(_) = found.kind else { return None };
        let place = self.place_of(self.slot_of(operand.register()?));
        let is_object = self.compare_with(Comparison::Equal, found.node(), Tag::Object as i64);
        let checked = self.fork(is_object).and_then(|state| {
            self.aside(state, |builder| {
                let object =
                    builder.load_known(place, Tag::Object, Hold::Borrowed, Detail::Unknown);
                builder.guard_class(object.node(), classes);
            })
        });
        self.merge(checked.into_iter().collect());
        Some(())
    }

    /// `Class (...)`, `Class.name (...)` or `Class.name`.
    pub(super) fn use_class(&mut self, op: &Op, feedback: &Feedback, class: &Value) -> Option<()> {
        let &Op::Index { to, ref path, results: Results::One | Results::Optional, .. } = op else {
            return None;
        };
        let (class, caller) = (behaviour_of(class)?.named_class()?, self.calling_class());
        // As for an operator.
        (!self.vm.has_finalisers()).then_some(())?;
        let Some((prefix, _, name, arguments)) = Step::method_call(path) else {
            let request = self.request(op, feedback).filter(|_| path.len() <= 1)?;
            let (blank, function) = class.constructor(caller.as_deref())?;
            let request = Request { nargout: 1, admits_objects: true, ..request };
            let blank = Leading::CopyOf(self.constant_fact(&blank));
            return self.call_function(&request, &function, vec![blank]);
        };
        match class.member(name, caller.as_deref()).filter(|_| prefix.is_empty())? {
            Member::Method { function, is_static: true } => {
                let request = self.request_with(op, feedback, arguments)?;
                self.call_function(
                    &Request { admits_objects: true, ..request },
                    &function,
                    Vec::new(),
                )
            }
            Member::Constant(value) if path.len() == 1 && value.tag() != Tag::Single => {
                let constant = self.constant_fact(&value);
                self.finish(op, to, constant);
                Some(())
            }
            _ => None,
        }
    }
}
