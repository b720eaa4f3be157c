//! Statements, and the jumps that leave them.

use ottava_syntax::ast::{
    Block, Branch, Declaration, Expression, ExpressionKind, Name, Statement, StatementKind, Target,
};

use super::access::path_of;
use super::condition::SingleBars;
use super::{Compiler, Pending, UNRESOLVED, names};
use crate::bytecode::{
    Handler, HandlerKind, Op, Operand, Pc, Register, Results, StepKind, for_state,
};

/// A construct that `break`, `continue` or `return` may have to leave.
pub enum Enclosing {
    Loop {
        source: Option<Register>,
        breaks: Vec<Pending>,
        continues: Vec<Pending>,
    },
    Try,
    /// The cleanup block is compiled once. `pending` tells it how to go on: 0 for the next
    /// statement, the number of one of `departures`, or an error.
    Protected {
        pending: Register,
        departures: Vec<(Departure, Pending)>,
    },
    Cleanup {
        pending: Register,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Departure {
    Break,
    Continue,
    Return,
}

impl Compiler {
    pub(super) fn block(&mut self, block: &[Statement]) {
        for statement in block {
            self.position = statement.position;
            self.scoped(|compiler| compiler.statement(&statement.kind));
        }
    }

    /// Whether an error would be handled in this frame.
    pub(super) fn is_protected(&self) -> bool {
        let handles =
            |outer: &Enclosing| matches!(outer, Enclosing::Try | Enclosing::Protected { .. });
        self.enclosing.iter().any(handles)
    }

    fn statement(&mut self, statement: &StatementKind) {
        match statement {
            StatementKind::If { branches, otherwise } => return self.choice(branches, otherwise),
            StatementKind::While { condition, body } => return self.while_loop(condition, body),
            StatementKind::DoUntil { body, condition } => return self.do_loop(body, condition),
            _ => self.begin_statement(),
        }
        match statement {
            StatementKind::Expression { expression, prints } => {
                self.statement_that_may_return(expression, *prints);
            }
            StatementKind::Switch { subject, cases, otherwise } => {
                self.switch(subject, cases, otherwise);
            }
            StatementKind::For { variable, values, body, parallel: Some(parallel) } => {
                self.parfor(variable, values, body, parallel);
            }
            StatementKind::For { variable, values, body, parallel: None } => {
                self.for_loop(variable, values, body);
            }
            StatementKind::ForFields { value, key, record, body } => {
                self.field_loop([value, key], record, body);
            }
            StatementKind::Break => self.depart(Departure::Break),
            StatementKind::Continue => self.depart(Departure::Continue),
            StatementKind::Return => self.return_statement(),
            StatementKind::Try { body, error, handler } => self.try_catch(body, error, handler),
            StatementKind::UnwindProtect { body, cleanup } => self.unwind_protect(body, cleanup),
            StatementKind::Global(declarations) => self.declare(declarations, false),
            StatementKind::Persistent(declarations) => self.declare(declarations, true),
            StatementKind::Function(syntax) => {
                self.emit(Op::Define { function: super::function(syntax, &self.source) });
            }
            StatementKind::If { .. }
            | StatementKind::While { .. }
            | StatementKind::DoUntil { .. } => {}
        }
    }

    /// `eval ("return")` leaves the code that called `eval`, which it tells through a variable.
    fn return_statement(&mut self) {
        if self.names.is_snippet {
            let (to, from) = (self.names.register(names::RETURNED), self.constant(true));
            self.emit(Op::Move { to, from });
        }
        self.depart(Departure::Return);
    }

    fn statement_that_may_return(&mut self, expression: &Expression, prints: bool) {
        if !names::calls_eval(expression) {
            return self.expression_statement(expression, prints);
        }
        let register = self.names.register(names::RETURNED);
        self.emit(Op::Clear { register });
        self.expression_statement(expression, prints);
        let returned = self.jump(Op::IfDefined { register, target: UNRESOLVED });
        let carries_on = self.skip();
        self.land(returned);
        self.emit(Op::Clear { register });
        self.return_statement();
        self.land(carries_on);
    }

    pub(super) fn skip(&mut self) -> Pending {
        self.jump(Op::Jump { target: UNRESOLVED })
    }

    fn choice(&mut self, branches: &[Branch], otherwise: &Option<Block>) {
        let mut done = Vec::new();
        for (index, branch) in branches.iter().enumerate() {
            self.position = branch.position;
            let failed = self.test(&branch.test, false, SingleBars::ShortCircuit);
            self.block(&branch.body);
            if otherwise.is_some() || index + 1 < branches.len() {
                done.push(self.skip());
            }
            self.land_all(failed);
        }
        otherwise.iter().for_each(|block| self.block(block));
        self.land_all(done);
    }

    fn switch(&mut self, subject: &Expression, cases: &[Branch], otherwise: &Option<Block>) {
        self.copies_variables = names::assigns_midway(subject);
        let held = self.operand(subject);
        let release = |compiler: &mut Self| {
            if held.is_consumed() {
                compiler.emit(Op::Clear { register: held.index() });
            }
        };
        let mut done = Vec::new();
        for case in cases {
            self.position = case.position;
            let label = self.scoped(|compiler| compiler.operand(&case.test));
            let subject = held.without_consuming();
            let failed = self.jump(Op::Case { subject, label, target: UNRESOLVED });
            release(self);
            self.block(&case.body);
            done.push(self.skip());
            self.land(failed);
        }
        release(self);
        otherwise.iter().for_each(|block| self.block(block));
        self.land_all(done);
    }

    /// Compiles a loop's body, and returns its `break`s with the code at its `continue` point.
    fn loop_body(&mut self, body: &Block, source: Option<Register>) -> Vec<Pending> {
        let position = self.position;
        self.enclosing.push(Enclosing::Loop { source, breaks: Vec::new(), continues: Vec::new() });
        self.block(body);
        let Some(Enclosing::Loop { breaks, continues, .. }) = self.enclosing.pop() else {
            unreachable!("pushed above")
        };
        self.land_all(continues);
        self.position = position;
        breaks
    }

    /// The test is compiled twice, so that each pass round the loop takes one jump.
    fn while_loop(&mut self, condition: &Expression, body: &Block) {
        let mut done = self.test(condition, false, SingleBars::ShortCircuit);
        let header = self.here();
        done.extend(self.loop_body(body, None));
        done.extend(self.test(condition, false, SingleBars::ShortCircuit));
        self.emit(Op::Loop { target: header });
        self.land_all(done);
    }

    fn do_loop(&mut self, body: &Block, condition: &Expression) {
        // Two loops never share a header.
        self.emit(Op::Statement);
        let header = self.here();
        let mut done = self.loop_body(body, None);
        self.position = condition.position;
        done.extend(self.test(condition, true, SingleBars::Elementwise));
        self.emit(Op::Loop { target: header });
        self.land_all(done);
    }

    fn for_loop(&mut self, variable: &Target, values: &Expression, body: &Block) {
        self.copies_variables = names::assigns_midway(values);
        let state = self.temporaries(for_state::SIZE);
        let empty = self.scoped(|compiler| {
            let start = match &values.unparenthesized().kind {
                ExpressionKind::Range { start, step, limit } => {
                    let range = compiler.range_operands(start, step.as_deref(), limit);
                    Op::ForRange { state, range, target: UNRESOLVED }
                }
                _ => Op::ForEach { state, values: compiler.operand(values), target: UNRESOLVED },
            };
            compiler.jump(start)
        });
        let done = self.passes(variable, state, empty, body, None);
        self.land_all(done);
        self.emit(Op::EndFor { state });
    }

    /// What follows the start of a `for` loop, up to its `EndFor`. Returns the jumps that go there.
    /// With `breaks`, those of `break` are put there instead.
    pub(super) fn passes(
        &mut self,
        variable: &Target,
        state: Register,
        empty: Pending,
        body: &Block,
        breaks: Option<&mut Vec<Pending>>,
    ) -> Vec<Pending> {
        let header = self.here();
        if variable.steps.is_empty() {
            self.emit(Op::ForValue { to: self.names.register(&variable.name), state });
        } else {
            let to = self.temporaries(1);
            self.emit(Op::ForValue { to, state });
            self.store(variable, Operand::consumed(to));
        }
        let mut done = self.close_for_loop(header, state, body);
        breaks.into_iter().for_each(|breaks| breaks.extend(done.drain(..done.len() - 1)));
        self.land(empty);
        self.store(variable, Operand::consumed(state + for_state::SOURCE));
        done
    }

    fn field_loop(&mut self, targets: [&Target; 2], record: &Expression, body: &Block) {
        self.copies_variables = names::assigns_midway(record);
        let state = self.temporaries(for_state::SIZE);
        let record = self.scoped(|compiler| compiler.operand(record));
        let empty = self.jump(Op::ForFields { state, record, target: UNRESOLVED });
        let header = self.here();
        let (pair, to) = (self.temporaries(1), self.temporaries(1));
        self.emit(Op::ForValue { to: pair, state });
        for (target, number) in targets.into_iter().zip(1usize..) {
            let path = path_of([StepKind::Brace([self.constant(number)].into())]);
            self.emit(Op::Index { to, base: Operand::kept(pair), path, results: Results::One });
            self.store(target, Operand::consumed(to));
        }
        self.emit(Op::Clear { register: pair });
        let done = self.close_for_loop(header, state, body);
        self.land(empty);
        self.land_all(done);
        self.emit(Op::EndFor { state });
    }

    /// Returns the jumps of `break`, and then the one that is taken after the last pass.
    fn close_for_loop(&mut self, header: Pc, state: Register, body: &Block) -> Vec<Pending> {
        let mut done = self.loop_body(body, Some(state + for_state::SOURCE));
        done.push(self.jump(Op::ForNext { state, target: UNRESOLVED }));
        self.emit(Op::Loop { target: header });
        done
    }

    fn depart(&mut self, departure: Departure) {
        let in_loop = self.enclosing.iter().any(|outer| matches!(outer, Enclosing::Loop { .. }));
        let departure = if in_loop { departure } else { Departure::Return };
        for index in (0..self.enclosing.len()).rev() {
            match self.enclosing[index] {
                Enclosing::Loop { source, .. } if departure == Departure::Return => {
                    source.into_iter().for_each(|register| self.emit(Op::Clear { register }));
                    continue;
                }
                Enclosing::Cleanup { pending } => {
                    self.emit(Op::Rethrow { pending });
                    continue;
                }
                Enclosing::Try => continue,
                Enclosing::Protected { pending, ref departures } => {
                    let from = self.constant(departures.len() + 1);
                    self.emit(Op::Move { to: pending, from });
                }
                Enclosing::Loop { .. } => {}
            }
            let jump = self.skip();
            return match &mut self.enclosing[index] {
                Enclosing::Protected { departures, .. } => departures.push((departure, jump)),
                Enclosing::Loop { breaks, .. } if departure == Departure::Break => {
                    breaks.push(jump)
                }
                Enclosing::Loop { continues, .. } => continues.push(jump),
                Enclosing::Try | Enclosing::Cleanup { .. } => unreachable!("passed over above"),
            };
        }
        self.emit(Op::Return);
    }

    /// Errors in the code from `start` up to here go to what is compiled next.
    pub(super) fn add_handler(&mut self, start: Pc, kind: HandlerKind) {
        let (covers, target) = (start..self.here(), self.here());
        let first_abandoned = self.next_temporary;
        self.code.handlers.push(Handler { covers, target, first_abandoned, kind });
    }

    fn try_catch(&mut self, body: &Block, error: &Option<Name>, handler: &Block) {
        let start = self.here();
        self.enclosing.push(Enclosing::Try);
        self.block(body);
        self.enclosing.pop();
        let done = self.skip();
        let variable = error.as_ref().map(|name| self.names.register(name));
        self.add_handler(start, HandlerKind::Catch(variable));
        self.block(handler);
        self.land(done);
    }

    fn unwind_protect(&mut self, body: &Block, cleanup: &Block) {
        let (start, pending) = (self.here(), self.temporaries(1));
        self.enclosing.push(Enclosing::Protected { pending, departures: Vec::new() });
        self.block(body);
        let Some(Enclosing::Protected { departures, .. }) = self.enclosing.pop() else {
            unreachable!("pushed above")
        };
        let from = self.constant(0.0);
        self.emit(Op::Move { to: pending, from });
        self.add_handler(start, HandlerKind::Cleanup(pending));
        let (departures, jumps): (Vec<_>, Vec<_>) = departures.into_iter().unzip();
        self.land_all(jumps);

        self.enclosing.push(Enclosing::Cleanup { pending });
        self.block(cleanup);
        self.enclosing.pop();
        self.emit(Op::Rethrow { pending });
        for (departure, number) in departures.into_iter().zip(1usize..) {
            let (subject, label) = (Operand::kept(pending), self.constant(number));
            let other = self.jump(Op::Case { subject, label, target: UNRESOLVED });
            self.depart(departure);
            self.land(other);
        }
    }

    fn declare(&mut self, declarations: &[Declaration], persistent: bool) {
        for Declaration { name, initial } in declarations {
            let (register, slot) = (self.names.register(name), self.persistent_count);
            self.persistent_count += u32::from(persistent);
            let initialised = self.jump(match persistent {
                true => Op::Persistent { register, slot, target: UNRESOLVED },
                false => Op::Global { register, target: UNRESOLVED },
            });
            if let Some(initial) = initial {
                self.copies_variables = names::assigns_midway(initial);
                self.expression_into(register, initial);
            }
            self.land(initialised);
            self.share_again(register);
        }
    }
}
