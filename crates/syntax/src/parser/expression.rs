//! Operators, by precedence climbing.

use std::mem;

use super::{Layout, MAX_OPERATOR_CHAIN, Parser};
use crate::ast::{BinaryOperator, Expression, ExpressionKind, Position, Target, UnaryOperator};
use crate::error::{ParseError, Result};
use crate::token::{Bracket, TokenKind};

/// From the loosest binding to the tightest. Powers bind like postfix operators.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Assignment,
    OrOr,
    AndAnd,
    Or,
    And,
    Comparison,
    Range,
    Sum,
    Product,
}

/// The `~` of `[~, k] = ...` passes for this identifier until the assignment is seen.
pub(super) const IGNORED_OUTPUT: &str = "~";

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Expression> {
        let left = self.operation()?;
        let TokenKind::Assign(operator) = self.token.kind else { return Ok(left) };
        self.assignment(left, operator)
    }

    /// An expression that stops before `=`.
    pub(super) fn operation(&mut self) -> Result<Expression> {
        self.binding_tighter_than(Precedence::Assignment)
    }

    fn assignment(
        &mut self,
        left: Expression,
        operator: Option<BinaryOperator>,
    ) -> Result<Expression> {
        let position = self.position();
        self.advance()?;
        let value = Box::new(self.nested(Self::expression)?);
        let kind = match (&left.kind, operator) {
            (ExpressionKind::Matrix(_), None) => {
                ExpressionKind::MultiAssign { targets: self.targets(left)?, value }
            }
            (ExpressionKind::Matrix(_), Some(_)) => {
                let Ok([Some(target)]) = <[_; 1]>::try_from(self.targets(left)?) else {
                    let message = "computed multiple assignment not allowed";
                    return Err(ParseError::new(message, position));
                };
                ExpressionKind::Assign { target, operator, value }
            }
            _ => ExpressionKind::Assign { target: self.target(left)?, operator, value },
        };
        Ok(Expression { kind, position })
    }

    /// Reads a matrix literal as the left side of a multiple assignment.
    pub(super) fn targets(&mut self, matrix: Expression) -> Result<Vec<Option<Target>>> {
        let row = match matrix.kind {
            ExpressionKind::Matrix(rows) if rows.is_empty() => {
                let message = "invalid empty left hand side of assignment";
                return Err(ParseError::new(message, matrix.position));
            }
            ExpressionKind::Matrix(mut rows) if rows.len() == 1 => rows.remove(0),
            _ => return Err(invalid_target(matrix.position)),
        };
        let target = |element: Expression| match &element.kind {
            ExpressionKind::Identifier(name) if &**name == IGNORED_OUTPUT => Ok(None),
            _ => self.target(element).map(Some),
        };
        row.into_iter().map(target).collect()
    }

    pub(super) fn target(&mut self, expression: Expression) -> Result<Target> {
        let position = expression.position;
        match expression.kind {
            ExpressionKind::Identifier(name) => {
                self.scope.variables.insert(name.clone());
                Ok(Target { name, steps: Vec::new(), position })
            }
            ExpressionKind::Index { base, steps } => {
                let mut target = self.target(*base)?;
                target.steps.extend(steps);
                Ok(target)
            }
            ExpressionKind::Parenthesized(inner) => self.target(*inner),
            _ => Err(invalid_target(position)),
        }
    }

    fn binding_tighter_than(&mut self, floor: Precedence) -> Result<Expression> {
        let sibling_chain = mem::take(&mut self.longest_chain);
        let mut left = self.prefixed(Self::postfixed)?;
        while let Some(precedence) = self.infix_precedence().filter(|found| *found > floor) {
            left = self.infix(left, precedence)?;
            self.lengthen_chain()?;
        }
        self.longest_chain = self.longest_chain.max(sibling_chain);
        Ok(left)
    }

    /// A chain is parsed by a loop, but its tree is as deep as it is long.
    fn lengthen_chain(&mut self) -> Result<()> {
        self.longest_chain += 1;
        if self.longest_chain > MAX_OPERATOR_CHAIN {
            let message = format!("expression chains more than {MAX_OPERATOR_CHAIN} operators");
            return Err(self.error(message));
        }
        Ok(())
    }

    fn infix_precedence(&self) -> Option<Precedence> {
        use BinaryOperator::*;
        Some(match self.token.kind {
            TokenKind::OrOr => Precedence::OrOr,
            TokenKind::AndAnd => Precedence::AndAnd,
            TokenKind::Colon => Precedence::Range,
            TokenKind::Operator(operator) | TokenKind::Increment(operator) => match operator {
                Or => Precedence::Or,
                And => Precedence::And,
                Less | LessEqual | Greater | GreaterEqual | Equal | NotEqual => {
                    Precedence::Comparison
                }
                Add | Subtract if self.space_separates() && !self.lexer.at_blank() => return None,
                Add | Subtract => Precedence::Sum,
                _ => Precedence::Product,
            },
            _ => return None,
        })
    }

    fn infix(&mut self, left: Expression, precedence: Precedence) -> Result<Expression> {
        let (token, position) = (self.token.kind, self.position());
        self.advance_one_sign()?;
        let (left, right) = (Box::new(left), Box::new(self.binding_tighter_than(precedence)?));
        let kind = match token {
            TokenKind::Operator(operator) | TokenKind::Increment(operator) => {
                ExpressionKind::Binary(operator, left, right)
            }
            TokenKind::AndAnd => ExpressionKind::AndAnd(left, right),
            TokenKind::OrOr => ExpressionKind::OrOr(left, right),
            _ if self.eat(TokenKind::Colon)? => {
                let limit = Box::new(self.binding_tighter_than(precedence)?);
                ExpressionKind::Range { start: left, step: Some(right), limit }
            }
            _ => ExpressionKind::Range { start: left, step: None, limit: right },
        };
        Ok(Expression { kind, position })
    }

    /// Moves past an operator. Of `--` it takes half, because MATLAB reads `a--b` as `a - -b`.
    fn advance_one_sign(&mut self) -> Result<()> {
        let TokenKind::Increment(sign) = self.token.kind else { return self.advance() };
        self.token.kind = TokenKind::Operator(sign);
        self.token.position.column += 1;
        Ok(())
    }

    fn prefixed(&mut self, operand: fn(&mut Self) -> Result<Expression>) -> Result<Expression> {
        use BinaryOperator::{Add, Subtract};
        let (token, position) = (self.token.kind, self.position());
        let operator = match token {
            TokenKind::Not => UnaryOperator::Not,
            TokenKind::Operator(Add) | TokenKind::Increment(Add) => UnaryOperator::Plus,
            TokenKind::Operator(Subtract) | TokenKind::Increment(Subtract) => UnaryOperator::Negate,
            _ => return operand(self),
        };
        self.advance()?;
        let inner = self.nested(|parser| parser.prefixed(operand))?;
        let apply = |inner| unary(operator, inner, position);
        match token {
            TokenKind::Increment(sign) if is_assignable(&inner) => {
                self.increment(inner, sign, true)
            }
            TokenKind::Increment(_) => Ok(apply(apply(inner))),
            _ => Ok(apply(inner)),
        }
    }

    fn postfixed(&mut self) -> Result<Expression> {
        let mut left = self.incremented()?;
        loop {
            let position = self.position();
            left = match self.token.kind {
                TokenKind::Quote if self.quote_opens_element() => return Ok(left),
                TokenKind::Quote => self.transposed(left, UnaryOperator::ConjugateTranspose)?,
                TokenKind::DotQuote => self.transposed(left, UnaryOperator::Transpose)?,
                TokenKind::Operator(
                    power @ (BinaryOperator::Power | BinaryOperator::ElementPower),
                ) => {
                    self.advance()?;
                    let exponent = self.prefixed(Self::incremented)?;
                    let kind = ExpressionKind::Binary(power, Box::new(left), Box::new(exponent));
                    Expression { kind, position }
                }
                _ => return Ok(left),
            };
            self.lengthen_chain()?;
        }
    }

    fn transposed(&mut self, operand: Expression, operator: UnaryOperator) -> Result<Expression> {
        let position = self.position();
        self.advance()?;
        self.indexed(unary(operator, operand, position))
    }

    fn incremented(&mut self) -> Result<Expression> {
        let primary = self.primary()?;
        let operand = self.indexed(primary)?;
        match self.token.kind {
            TokenKind::Increment(sign)
                if is_assignable(&operand) && self.increment_is_postfix() =>
            {
                self.advance()?;
                self.increment(operand, sign, false)
            }
            _ => Ok(operand),
        }
    }

    fn increment_is_postfix(&self) -> bool {
        if self.layout == Layout::Matrix && (self.token.space_before || self.lexer.at_blank()) {
            return self.lexer.at_blank();
        }
        !matches!(
            self.peek(),
            Some(
                TokenKind::Identifier
                    | TokenKind::Number(_)
                    | TokenKind::Open(Bracket::Round | Bracket::Square)
            )
        )
    }

    fn increment(
        &mut self,
        operand: Expression,
        operator: BinaryOperator,
        prefix: bool,
    ) -> Result<Expression> {
        let position = operand.position;
        let kind = ExpressionKind::Increment { target: self.target(operand)?, operator, prefix };
        Ok(Expression { kind, position })
    }

    /// Whether the space before the current token may begin a new element of a matrix.
    pub(super) fn space_separates(&self) -> bool {
        self.layout == Layout::Matrix && self.token.space_before
    }

    fn quote_opens_element(&self) -> bool {
        matches!(self.layout, Layout::Matrix | Layout::BodyInMatrix) && self.token.space_before
    }
}

fn unary(operator: UnaryOperator, operand: Expression, position: Position) -> Expression {
    Expression { kind: ExpressionKind::Unary(operator, Box::new(operand)), position }
}

fn is_assignable(expression: &Expression) -> bool {
    match &expression.kind {
        ExpressionKind::Identifier(_) => true,
        ExpressionKind::Index { base, .. } => is_assignable(base),
        _ => false,
    }
}

pub(super) fn invalid_target(position: Position) -> ParseError {
    ParseError::new("invalid left hand side of assignment", position)
}
