//! What operators apply to: literals, names, function handles and their subscripts.

use std::mem;
use std::rc::Rc;

use super::expression::IGNORED_OUTPUT;
use super::{Layout, Parser};
use crate::ast::{Anonymous, Expression, ExpressionKind, Name, Number, Position, Step};
use crate::error::{ParseError, Result};
use crate::token::{Bracket, Keyword, TokenKind};

impl Parser<'_> {
    pub(super) fn primary(&mut self) -> Result<Expression> {
        let position = self.position();
        let kind = match self.token.kind {
            TokenKind::Identifier => self.name()?,
            TokenKind::Open(Bracket::Round) => {
                ExpressionKind::Parenthesized(Box::new(self.parenthesized()?))
            }
            TokenKind::Open(Bracket::Square) => ExpressionKind::Matrix(self.rows(Bracket::Square)?),
            TokenKind::Open(Bracket::Curly) => ExpressionKind::Cell(self.rows(Bracket::Curly)?),
            TokenKind::At => self.handle()?,
            TokenKind::Question => {
                self.advance()?;
                ExpressionKind::Metaclass(self.dotted_name()?)
            }
            _ => self.literal()?,
        };
        Ok(Expression { kind, position })
    }

    fn parenthesized(&mut self) -> Result<Expression> {
        self.bracketed(Bracket::Round, Layout::Parentheses, Self::expression)
    }

    fn literal(&mut self) -> Result<ExpressionKind> {
        let kind = match self.token.kind {
            TokenKind::Number(value) => ExpressionKind::Number { value, text: self.text().into() },
            TokenKind::Quote => self.quoted(b'\'')?,
            TokenKind::DoubleQuote => self.quoted(b'"')?,
            TokenKind::Keyword(Keyword::End) if self.open_subscripts > 0 => ExpressionKind::End,
            TokenKind::Keyword(Keyword::Line) => number(self.position().line, self.position()).kind,
            // Only the runtime knows the file.
            TokenKind::Keyword(Keyword::File) => ExpressionKind::Identifier(self.text().into()),
            _ => return Err(self.unexpected()),
        };
        self.advance()?;
        Ok(kind)
    }

    fn quoted(&mut self, quote: u8) -> Result<ExpressionKind> {
        let bytes = self.lexer.quoted_text(quote)?.into();
        Ok(ExpressionKind::Text { bytes, double_quoted: quote == b'"' })
    }

    fn name(&mut self) -> Result<ExpressionKind> {
        let name = self.identifier()?;
        if self.at_superclass() {
            self.superclass(name)
        } else {
            Ok(ExpressionKind::Identifier(name))
        }
    }

    fn at_superclass(&self) -> bool {
        self.at(TokenKind::At)
            && self.peek() == Some(TokenKind::Identifier)
            && !self.space_separates()
    }

    fn superclass(&mut self, method: Name) -> Result<ExpressionKind> {
        self.advance()?;
        Ok(ExpressionKind::Superclass { method, class: self.dotted_name()? })
    }

    /// `object.method@Class (a)` is another spelling of `method@Class (object, a)`.
    fn superclass_call(&mut self, object: Expression, method: Name) -> Result<Expression> {
        let position = object.position;
        let base = Box::new(Expression { kind: self.superclass(method)?, position });
        let mut arguments = vec![object];
        if self.at(TokenKind::Open(Bracket::Round)) {
            arguments.extend(self.subscripts(Bracket::Round)?);
        }
        let steps = vec![Step::Paren(arguments)];
        Ok(Expression { kind: ExpressionKind::Index { base, steps }, position })
    }

    fn handle(&mut self) -> Result<ExpressionKind> {
        self.advance()?;
        if !self.at(TokenKind::Open(Bracket::Round)) {
            if let TokenKind::Keyword(_) = self.token.kind {
                return Err(self.unexpected());
            }
            return Ok(ExpressionKind::Handle(self.dotted_name()?));
        }
        let parameters = self.parameters()?;
        let body_layout = match self.layout {
            Layout::Matrix => Layout::BodyInMatrix,
            other => other,
        };
        let layout = mem::replace(&mut self.layout, body_layout);
        let open_subscripts = mem::take(&mut self.open_subscripts);
        let body = self.nested(Self::expression)?;
        (self.layout, self.open_subscripts) = (layout, open_subscripts);
        if let Some(operator) = assigning_operator(&body) {
            let message = format!("invalid use of operator {operator} in anonymous function");
            return Err(ParseError::new(message, body.position));
        }
        Ok(ExpressionKind::Anonymous(Rc::new(Anonymous { parameters, body })))
    }

    /// Applies to `base` the subscripts and fields that follow it.
    pub(super) fn indexed(&mut self, base: Expression) -> Result<Expression> {
        let mut steps = Vec::new();
        loop {
            steps.push(match self.token.kind {
                TokenKind::Open(_) if self.space_separates() => break,
                TokenKind::Open(Bracket::Round) => Step::Paren(self.subscripts(Bracket::Round)?),
                TokenKind::Open(Bracket::Curly) => Step::Brace(self.subscripts(Bracket::Curly)?),
                TokenKind::Dot => self.field()?,
                _ => break,
            });
        }
        match &steps[..] {
            [] => return Ok(base),
            [Step::Field(method)] if self.at_superclass() => {
                return self.superclass_call(base, method.clone());
            }
            _ => {}
        }
        let position = base.position;
        Ok(Expression { kind: ExpressionKind::Index { base: Box::new(base), steps }, position })
    }

    fn field(&mut self) -> Result<Step> {
        self.advance()?;
        if self.at(TokenKind::Open(Bracket::Round)) {
            self.parenthesized().map(Step::DynamicField)
        } else {
            self.word().map(Step::Field)
        }
    }

    pub(super) fn subscripts(&mut self, bracket: Bracket) -> Result<Vec<Expression>> {
        self.open_subscripts += 1;
        let subscripts = self.list(bracket, |parser| {
            let position = parser.position();
            if parser.eat(TokenKind::Colon)? {
                Ok(Expression { kind: ExpressionKind::Colon, position })
            } else if parser.at_lone_tilde() {
                Err(parser.error("invalid use of empty argument (~) in index expression"))
            } else {
                parser.expression()
            }
        });
        self.open_subscripts -= 1;
        subscripts
    }

    fn rows(&mut self, bracket: Bracket) -> Result<Vec<Vec<Expression>>> {
        let mut tilde = None;
        let rows = self.bracketed(bracket, Layout::Matrix, |parser| {
            let mut rows = Vec::new();
            while !matches!(parser.token.kind, TokenKind::Close(_)) {
                if !(parser.eat(TokenKind::Semicolon)? || parser.eat(TokenKind::Newline)?) {
                    rows.push(parser.row(&mut tilde)?);
                }
            }
            rows.retain(|row| !row.is_empty());
            Ok(rows)
        })?;
        match tilde {
            Some(position) if !self.at(TokenKind::Assign(None)) => {
                Err(ParseError::new("invalid use of tilde (~) in matrix expression", position))
            }
            _ => Ok(rows),
        }
    }

    fn row(&mut self, tilde: &mut Option<Position>) -> Result<Vec<Expression>> {
        let mut row = Vec::new();
        let mut separated = true;
        self.eat(TokenKind::Comma)?;
        loop {
            let position = self.position();
            match self.token.kind {
                TokenKind::Semicolon | TokenKind::Newline | TokenKind::Close(_) => return Ok(row),
                _ if !separated => return Err(self.unexpected()),
                _ if self.at_lone_tilde() => {
                    *tilde = Some(position);
                    self.advance()?;
                    let kind = ExpressionKind::Identifier(IGNORED_OUTPUT.into());
                    row.push(Expression { kind, position });
                }
                _ => row.push(self.expression()?),
            }
            separated = self.eat(TokenKind::Comma)? || self.token.space_before;
        }
    }

    fn at_lone_tilde(&self) -> bool {
        self.at(TokenKind::Not)
            && matches!(self.peek(), Some(TokenKind::Comma | TokenKind::Close(_)))
    }
}

/// A literal that the source implies but does not spell.
pub(super) fn number(value: u32, position: Position) -> Expression {
    let text = value.to_string().into();
    Expression {
        kind: ExpressionKind::Number { value: Number::Real(value.into()), text },
        position,
    }
}

fn assigning_operator(expression: &Expression) -> Option<String> {
    match &expression.kind {
        ExpressionKind::Assign { operator: Some(operator), .. } => Some(format!("{operator}=")),
        ExpressionKind::Assign { .. } | ExpressionKind::MultiAssign { .. } => Some("=".into()),
        ExpressionKind::Increment { operator, .. } => Some(format!("{operator}{operator}")),
        _ => None,
    }
}
