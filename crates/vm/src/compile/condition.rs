//! Expressions whose truth decides a jump.

use ottava_syntax::ast::{BinaryOperator, Expression, ExpressionKind};

use super::expression::binary;
use super::{Compiler, Guard, Pending, UNRESOLVED, names};
use crate::bytecode::{HandlerKind, Op, Operand, Register};

/// In the condition of `if` and `while`, `|` and `&` skip their right side as MATLAB's do.
#[derive(Clone, Copy, PartialEq)]
pub enum SingleBars {
    ShortCircuit,
    Elementwise,
}

impl Compiler {
    /// Starts a statement that tests `condition`, and returns the jumps taken when it is `when`.
    pub(super) fn test(
        &mut self,
        condition: &Expression,
        when: bool,
        bars: SingleBars,
    ) -> Vec<Pending> {
        self.begin_statement();
        self.copies_variables = names::assigns_midway(condition);
        let mut jumps = Vec::new();
        self.jump_if(condition, when, bars, &mut jumps);
        jumps
    }

    pub(super) fn begin_statement(&mut self) {
        self.emit(Op::Statement);
        let position = self.position;
        let guard = self.guards.iter().find(|guard| guard.position == position).cloned();
        let Some(Guard { condition, .. }) = guard else { return };
        self.copies_variables = names::assigns_midway(&condition);
        let (start, mut passed) = (self.here(), Vec::new());
        self.jump_if(&condition, false, SingleBars::ShortCircuit, &mut passed);
        // A faulty condition stops the program, instead of ending it.
        self.add_handler(start, HandlerKind::Catch(None));
        self.position = position;
        self.guarded_stops.push(self.here());
        self.emit(Op::Statement);
        self.land_all(passed);
    }

    fn jump_if(
        &mut self,
        condition: &Expression,
        when: bool,
        bars: SingleBars,
        jumps: &mut Vec<Pending>,
    ) {
        let (a, b, deciding) = match &condition.unparenthesized().kind {
            ExpressionKind::AndAnd(a, b) => (a, b, false),
            ExpressionKind::OrOr(a, b) => (a, b, true),
            _ => {
                let condition = self.scoped(|compiler| compiler.condition_operand(condition, bars));
                return jumps.push(self.jump(Op::Branch { condition, when, target: UNRESOLVED }));
            }
        };
        let mut past = Vec::new();
        self.jump_if(a, deciding, bars, if deciding == when { jumps } else { &mut past });
        self.jump_if(b, when, bars, jumps);
        self.land_all(past);
    }

    fn condition_operand(&mut self, condition: &Expression, bars: SingleBars) -> Operand {
        let ExpressionKind::Binary(operator @ (BinaryOperator::And | BinaryOperator::Or), a, b) =
            &condition.unparenthesized().kind
        else {
            return self.operand(condition);
        };
        if bars == SingleBars::Elementwise {
            return self.operand(condition);
        }
        let to = self.temporaries(1);
        let when = *operator == BinaryOperator::Or;
        let a = self.condition_operand(a, bars);
        let decided = self.jump(Op::ShortCircuit { operand: a, when, target: UNRESOLVED });
        let b = self.condition_operand(b, bars);
        self.emit(Op::Binary { operator: binary(*operator), to, a, b });
        self.otherwise(vec![decided], to, when);
        Operand::consumed(to)
    }

    /// The value of `&&` or `||`.
    pub(super) fn truth_into(&mut self, to: Register, expression: &Expression) {
        let mut when_false = Vec::new();
        self.jump_if(expression, false, SingleBars::Elementwise, &mut when_false);
        let from = self.constant(true);
        self.emit(Op::Move { to, from });
        self.otherwise(when_false, to, false);
    }

    /// Makes `jumps` set `to` to `truth`, and rejoin the code that has just set it otherwise.
    fn otherwise(&mut self, jumps: Vec<Pending>, to: Register, truth: bool) {
        let done = self.jump(Op::Jump { target: UNRESOLVED });
        self.land_all(jumps);
        let from = self.constant(truth);
        self.emit(Op::Move { to, from });
        self.land(done);
    }
}
