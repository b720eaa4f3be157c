//! Expression statements and every form of assignment.

use ottava_syntax::ast::{self, BinaryOperator, Expression, ExpressionKind, Target};

use super::access::{borrowed_path, path_of};
use super::expression::binary;
use super::{Compiler, UNRESOLVED, names};
use crate::bytecode::{Literal, Op, Operand, Register, Results, StepKind};

/// A target whose subscripts have been evaluated.
#[derive(Clone)]
struct Place {
    base: Register,
    steps: Vec<StepKind>,
}

impl Compiler {
    pub(super) fn expression_statement(&mut self, expression: &Expression, prints: bool) {
        self.copies_variables = names::assigns_midway(expression);
        match &expression.kind {
            ExpressionKind::Assign { target, operator, value } => {
                self.assign(target, *operator, value);
                self.show(target, prints);
            }
            ExpressionKind::MultiAssign { targets, value } => {
                self.assign_several(targets, value, prints);
            }
            other => {
                let variable = match other {
                    ExpressionKind::Identifier(name) => Some(self.names.register(name)),
                    ExpressionKind::Parenthesized(_) => match &expression.unparenthesized().kind {
                        ExpressionKind::Identifier(name) => Some(self.names.register(name)),
                        _ => None,
                    },
                    _ => None,
                };
                let result = self.temporaries(1);
                self.results_into(result, expression, Results::Optional);
                let (ans, value) = (self.names.register("ans"), Operand::consumed(result));
                self.emit(Op::Answer { ans, value, variable, prints });
            }
        }
    }

    fn show(&mut self, target: &Target, prints: bool) {
        if prints {
            self.emit(Op::Show { register: self.names.register(&target.name) });
        }
    }

    fn assign(&mut self, target: &Target, operator: Option<BinaryOperator>, value: &Expression) {
        let base = self.names.register(&target.name);
        let early = self.early_place(target, value);
        match operator {
            Some(operator) => {
                let change = self.operand(value);
                let place = early.unwrap_or_else(|| self.place(target));
                self.update(place, operator, change, None);
            }
            None if target.steps.is_empty() => {
                self.expression_into(base, value);
                self.offer_arguments(value, &[base]);
            }
            None => {
                let deletes = matches!(target.steps.last(), Some(ast::Step::Paren(_)));
                let value = (!(deletes && is_empty_literal(value))).then(|| self.operand(value));
                let path = path_of(early.unwrap_or_else(|| self.place(target)).steps);
                self.emit(Op::Assign { base, path, value, spread: false });
            }
        }
    }

    /// An assignment that is part of a larger expression.
    pub(super) fn assignment_value(&mut self, expression: &Expression) -> Operand {
        let result = self.temporaries(1);
        let kept = Operand::kept(result);
        match &expression.kind {
            ExpressionKind::Assign { target, operator: None, value } => {
                let from = self.operand(value);
                self.emit(Op::Move { to: result, from });
                self.store(target, kept);
            }
            ExpressionKind::Assign { target, operator: Some(operator), value } => {
                let change = self.operand(value);
                let place = self.place(target);
                self.update(place, *operator, change, Some(result));
            }
            ExpressionKind::Increment { target, operator, prefix } => {
                let (place, one) = (self.place(target), self.constant(1.0));
                if !prefix {
                    self.read(&place, result);
                }
                self.update(place, *operator, one, prefix.then_some(result));
            }
            ExpressionKind::MultiAssign { targets, value } => {
                self.assign_several(targets, value, false);
                if let Some(first) = targets.iter().flatten().next() {
                    let place = self.place(first);
                    let (base, path) = (Operand::kept(place.base), path_of(place.steps));
                    self.emit(Op::Index { to: result, base, path, results: Results::One });
                }
            }
            _ => unreachable!("only assignments are passed"),
        }
        Operand::consumed(result)
    }

    fn place(&mut self, target: &Target) -> Place {
        let base = self.names.register(&target.name);
        Place { base, steps: self.steps(Operand::kept(base), &target.steps) }
    }

    /// Subscripts are evaluated before the value, as the random numbers of `x(randi (n)) = rand`
    /// show. Where the order cannot show they come last, and hold no registers meanwhile.
    fn early_place(&mut self, target: &Target, value: &Expression) -> Option<Place> {
        let may_act = |expression: &Expression| {
            names::any_part(expression, &|part| match &part.kind {
                ExpressionKind::Identifier(name) => {
                    !self.names.is_assigned(self.names.register(name))
                }
                _ => false,
            })
        };
        let order_shows = self.copies_variables
            || names::step_expressions(&target.steps).any(may_act) && may_act(value);
        (order_shows && !target.steps.is_empty()).then(|| self.place(target))
    }

    fn read(&mut self, place: &Place, to: Register) {
        let (base, path) = (Operand::kept(place.base), borrowed_path(&place.steps));
        self.emit(Op::Index { to, base, path, results: Results::One });
    }

    fn write(&mut self, Place { base, steps }: Place, value: Operand, spread: bool) {
        self.emit(match steps.is_empty() {
            true => Op::Move { to: base, from: value },
            false => Op::Assign { base, path: path_of(steps), value: Some(value), spread },
        });
    }

    pub(super) fn store(&mut self, target: &Target, value: Operand) {
        self.scoped(|compiler| {
            let place = compiler.place(target);
            compiler.write(place, value, false);
        });
    }

    /// `place operator= b`, which also leaves the new value in `copy`.
    fn update(
        &mut self,
        place: Place,
        operator: BinaryOperator,
        b: Operand,
        copy: Option<Register>,
    ) {
        let operator = binary(operator);
        if place.steps.is_empty() {
            self.emit(Op::Binary { operator, to: place.base, a: Operand::kept(place.base), b });
            return copy.into_iter().for_each(|to| self.read(&place, to));
        }
        let to = copy.unwrap_or_else(|| self.temporaries(1));
        self.read(&place, to);
        self.emit(Op::Binary { operator, to, a: Operand::consumed(to), b });
        let value = if copy.is_some() { Operand::kept(to) } else { Operand::consumed(to) };
        self.write(place, value, false);
    }

    fn assign_several(&mut self, targets: &[Option<Target>], value: &Expression, prints: bool) {
        let is_call = matches!(
            value.unparenthesized().kind,
            ExpressionKind::Identifier(_) | ExpressionKind::Index { .. }
        );
        if !is_call && targets.len() > 1 {
            let message = "invalid number of output arguments: only a call or a list has several";
            return self.emit(Op::Fail { message: message.into() });
        }
        let is_plain =
            |target: &Target| target.steps.iter().all(|s| matches!(s, ast::Step::Paren(_)));
        match u16::try_from(targets.len()) {
            Ok(count) if targets.iter().flatten().all(is_plain) => {
                self.assign_counted_now(targets, count, value, prints);
            }
            _ => self.assign_counted_later(targets, value, prints),
        }
    }

    fn assign_counted_now(
        &mut self,
        targets: &[Option<Target>],
        count: u16,
        value: &Expression,
        prints: bool,
    ) {
        let mut early: Vec<_> =
            targets.iter().map(|target| self.early_place(target.as_ref()?, value)).collect();
        let first = self.temporaries(count.into());
        let unwanted = targets.iter().take(32).enumerate().filter(|(_, target)| target.is_none());
        let ignored = unwanted.fold(0, |bits, (position, _)| bits | 1 << position);
        self.results_into(first, value, Results::Several { count, ignored });
        let whole = targets.iter().flatten().filter(|target| target.steps.is_empty());
        let replaced: Vec<_> = whole.map(|target| self.names.register(&target.name)).collect();
        if targets.iter().flatten().count() == replaced.len() {
            self.offer_arguments(value, &replaced);
        }
        for ((target, register), number) in targets.iter().zip(first..).zip(1..) {
            let from = Operand::consumed(register);
            match target {
                None => self.emit(Op::Clear { register }),
                Some(target) if target.steps.is_empty() => {
                    self.emit(Op::Receive { to: self.names.register(&target.name), from, number });
                }
                Some(target) => {
                    self.emit(Op::Receive { to: register, from, number });
                    match early[number as usize - 1].take() {
                        Some(place) => self.write(place, from, false),
                        None => self.store(target, from),
                    }
                }
            }
            target.iter().for_each(|target| self.show(target, prints));
        }
    }

    /// A second copy of the call, for the usual case that each target is one place. It has a fixed
    /// number of results, and so can be compiled.
    fn assign_if_single(
        &mut self,
        places: &[(Option<Place>, Operand)],
        targets: &[Option<Target>],
        value: &Expression,
        prints: bool,
    ) -> Option<super::Pending> {
        let count = u16::try_from(places.len()).ok().filter(|&count| count > 1)?;
        if targets.iter().any(Option::is_none) || names::assigns_midway(value) {
            return None;
        }
        let (first, one) = (self.temporaries(count.into()), self.constant(1.0));
        let mut others = Vec::new();
        for (_, places) in places.iter().filter(|(_, places)| !places.is_constant()) {
            self.emit(Op::Binary {
                operator: binary(BinaryOperator::Equal),
                to: first,
                a: places.without_consuming(),
                b: one,
            });
            others.push(self.jump(Op::Branch {
                condition: Operand::consumed(first),
                when: false,
                target: UNRESOLVED,
            }));
        }
        self.results_into(first, value, Results::Several { count, ignored: 0 });
        for ((((place, _), target), register), number) in
            places.iter().zip(targets).zip(first..).zip(1..)
        {
            let (place, from) = (place.clone()?, Operand::consumed(register));
            let to = if place.steps.is_empty() { place.base } else { register };
            self.emit(Op::Receive { to, from, number });
            if to == register {
                self.write(place, from, false);
            }
            target.iter().for_each(|target| self.show(target, prints));
        }
        let done = self.skip();
        self.land_all(others);
        Some(done)
    }

    /// A target such as `c{:}` or `s.a` takes as many results as it has places.
    fn assign_counted_later(
        &mut self,
        targets: &[Option<Target>],
        value: &Expression,
        prints: bool,
    ) {
        let (total, results) = (self.temporaries(1), self.temporaries(1));
        let is_chain = |target: &&Target| !target.steps.is_empty();
        let chains = targets.iter().flatten().filter(is_chain).count();
        let from = self.constant(targets.len() - chains);
        self.emit(Op::Move { to: total, from });
        let mut places = Vec::new();
        for target in targets {
            let place = target.as_ref().map(|target| self.place(target));
            let count = match &place {
                Some(Place { base, steps }) if !steps.is_empty() => {
                    let (count, path) = (self.temporaries(1), borrowed_path(steps));
                    self.emit(Op::CountPlaces { total, count, base: *base, path });
                    Operand::consumed(count)
                }
                _ => self.constant(1.0),
            };
            places.push((place, count));
        }
        let done = self.assign_if_single(&places, targets, value, prints);
        self.results_into(results, value, Results::Counted(total));
        let to = self.temporaries(1);
        for (((place, count), target), number) in places.into_iter().zip(targets).zip(1..) {
            self.emit(Op::TakeResults { to, from: results, count });
            let from = Operand::consumed(to);
            match place {
                None => self.emit(Op::Clear { register: to }),
                Some(Place { base, steps }) if steps.is_empty() => {
                    self.emit(Op::Receive { to: base, from, number });
                }
                Some(place) => self.write(place, from, true),
            }
            if let [Some(Target { name, steps, .. })] = targets
                && let [ast::Step::Brace(_)] = steps[..]
            {
                self.keep_unwanted_result(self.names.register(name), total, results);
            }
            target.iter().for_each(|target| self.show(target, prints));
        }
        self.emit(Op::Clear { register: results });
        self.emit(Op::Clear { register: total });
        done.into_iter().for_each(|done| self.land(done));
    }

    /// `[varargout{1:nargout}] = f ()` passes on the result that `f` gives when none is wanted.
    fn keep_unwanted_result(&mut self, cell: Register, total: Register, results: Register) {
        let condition = Operand::kept(total);
        let wanted = self.jump(Op::Branch { condition, when: true, target: UNRESOLVED });
        let given = self.jump(Op::IfDefined { register: results, target: UNRESOLVED });
        let absent = self.jump(Op::Jump { target: UNRESOLVED });
        self.land(given);
        let elements = [Operand::kept(results)].into();
        let literal = Box::new(Literal { elements, row_lengths: [1].into() });
        self.emit(Op::Cell { to: cell, literal });
        self.land_all(vec![wanted, absent]);
    }

    /// Marks the arguments of the call just compiled that its results are about to replace.
    fn offer_arguments(&mut self, call: &Expression, replaced: &[Register]) {
        let is_call = matches!(call.kind, ExpressionKind::Index { .. });
        if !is_call || !self.may_move_arguments || self.is_protected() {
            return;
        }
        let Some(Op::Index { path, .. }) = self.code.ops.last_mut() else { return };
        let [step] = &mut path[..] else { return };
        let StepKind::Paren(arguments) = &mut step.kind else { return };
        for &register in replaced {
            let mut uses = arguments.iter_mut().filter(|use_| **use_ == Operand::kept(register));
            if let (Some(only), None) = (uses.next(), uses.next()) {
                *only = Operand::movable(register);
            }
        }
    }
}

fn is_empty_literal(expression: &Expression) -> bool {
    match &expression.unparenthesized().kind {
        ExpressionKind::Matrix(rows) => rows.iter().all(Vec::is_empty),
        ExpressionKind::Text { bytes, .. } => bytes.is_empty(),
        _ => false,
    }
}
