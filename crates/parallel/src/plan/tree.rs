//! Builds syntax that no program wrote.

use ottava_syntax::ast::{
    BinaryOperator, Expression, ExpressionKind, Number, Position, Statement, StatementKind, Step,
    Target,
};

/// The place at which an error in the new syntax is reported.
#[derive(Clone, Copy)]
pub struct At(pub Position);

impl At {
    pub fn expression(self, kind: ExpressionKind) -> Expression {
        Expression { kind, position: self.0 }
    }

    pub fn name(self, name: &str) -> Expression {
        self.expression(ExpressionKind::Identifier(name.into()))
    }

    pub fn number(self, count: usize) -> Expression {
        let (value, text) = (Number::Real(count as f64), count.to_string().into());
        self.expression(ExpressionKind::Number { value, text })
    }

    pub fn text(self, text: &str) -> Expression {
        self.expression(ExpressionKind::Text {
            bytes: text.as_bytes().into(),
            double_quoted: false,
        })
    }

    pub fn binary(self, operator: BinaryOperator, a: Expression, b: Expression) -> Expression {
        self.expression(ExpressionKind::Binary(operator, a.into(), b.into()))
    }

    pub fn sum(self, name: &str, offset: usize) -> Expression {
        self.binary(BinaryOperator::Add, self.name(name), self.number(offset))
    }

    pub fn index(self, name: &str, steps: Vec<Step>) -> Expression {
        self.expression(ExpressionKind::Index { base: self.name(name).into(), steps })
    }

    pub fn target(self, name: &str, steps: Vec<Step>) -> Target {
        Target { name: name.into(), steps, position: self.0 }
    }

    pub fn statement(self, kind: StatementKind) -> Statement {
        Statement { kind, position: self.0 }
    }

    pub fn silently(self, expression: Expression) -> Statement {
        self.statement(StatementKind::Expression { expression, prints: false })
    }

    pub fn store(
        self,
        target: Target,
        operator: Option<BinaryOperator>,
        value: Expression,
    ) -> Statement {
        self.silently(self.expression(ExpressionKind::Assign {
            target,
            operator,
            value: value.into(),
        }))
    }

    pub fn assign(self, name: &str, value: Expression) -> Statement {
        self.store(self.target(name, Vec::new()), None, value)
    }
}
