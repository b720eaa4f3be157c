//! Statements and blocks.

use super::expression::invalid_target;
use super::operand::number;
use super::{Layout, Parser, ends_statement};
use crate::ast::{
    Block, Branch, Declaration, Expression, ExpressionKind, Name, Parallel, Statement,
    StatementKind, Step,
};
use crate::error::Result;
use crate::lexer::CommandEvidence;
use crate::token::{Bracket, Keyword, TokenKind};

/// `pi -1` subtracts.
const NEVER_COMMANDS: [&str; 10] = ["e", "pi", "I", "i", "J", "j", "Inf", "inf", "NaN", "nan"];

/// What a `for` says before its body.
struct LoopHeader {
    variable: Expression,
    values: Expression,
    workers: Option<Expression>,
}

impl Parser<'_> {
    /// Statements, up to a keyword that ends them.
    pub(super) fn block(&mut self) -> Result<Block> {
        let mut block = Vec::new();
        loop {
            self.statements(&mut block)?;
            if !self.at_keyword(Keyword::Function) {
                return Ok(block);
            }
            let functions = self.functions()?;
            if self.scope.is_function {
                self.scope.functions_in_blocks.extend(functions);
                continue;
            }
            block.extend(functions.into_iter().map(|function| Statement {
                position: function.position,
                kind: StatementKind::Function(function),
            }));
        }
    }

    /// Adds statements to `block`, up to its end or a function definition.
    pub(super) fn statements(&mut self, block: &mut Block) -> Result<()> {
        loop {
            self.skip_separators()?;
            if ends_statement(self.token.kind) || self.at_keyword(Keyword::Function) {
                return Ok(());
            }
            let position = self.position();
            block.push(Statement { kind: self.statement()?, position });
        }
    }

    fn statement(&mut self) -> Result<StatementKind> {
        let compound = match self.token.kind {
            TokenKind::Keyword(Keyword::If) => Self::if_statement,
            TokenKind::Keyword(Keyword::Switch) => Self::switch_statement,
            TokenKind::Keyword(Keyword::While) => Self::while_statement,
            TokenKind::Keyword(Keyword::Do) => Self::do_statement,
            TokenKind::Keyword(Keyword::For | Keyword::Parfor) => Self::for_statement,
            TokenKind::Keyword(Keyword::Try) => Self::try_statement,
            TokenKind::Keyword(Keyword::UnwindProtect) => Self::unwind_protect_statement,
            TokenKind::Keyword(Keyword::Spmd) => Self::spmd_statement,
            _ => {
                let kind = self.simple_statement()?;
                return if ends_statement(self.token.kind) {
                    Ok(kind)
                } else {
                    Err(self.unexpected())
                };
            }
        };
        self.nested(compound)
    }

    fn simple_statement(&mut self) -> Result<StatementKind> {
        let kind = match self.token.kind {
            TokenKind::Keyword(Keyword::Break | Keyword::Continue)
                if self.scope.open_loops == 0 =>
            {
                return Err(self.error(format!("{} must appear within a loop", self.text())));
            }
            TokenKind::Keyword(Keyword::Break) => StatementKind::Break,
            TokenKind::Keyword(Keyword::Continue) => StatementKind::Continue,
            TokenKind::Keyword(Keyword::Return) => StatementKind::Return,
            TokenKind::Keyword(Keyword::Global) => {
                return self.declarations().map(StatementKind::Global);
            }
            TokenKind::Keyword(Keyword::Persistent) => {
                return self.declarations().map(StatementKind::Persistent);
            }
            _ => {
                let expression =
                    if self.at_command() { self.command() } else { self.expression() }?;
                let prints = !self.at(TokenKind::Semicolon);
                return Ok(StatementKind::Expression { expression, prints });
            }
        };
        self.advance()?;
        Ok(kind)
    }

    fn at_command(&self) -> bool {
        let name = self.text();
        if !self.at(TokenKind::Identifier) || NEVER_COMMANDS.contains(&name) {
            return false;
        }
        self.command_may_start
            && match self.lexer.command_evidence() {
                CommandEvidence::Expression => false,
                CommandEvidence::Command => true,
                CommandEvidence::Ambiguous => !self.is_variable(name),
            }
    }

    fn is_variable(&self, name: &str) -> bool {
        self.scope.variables.contains(name)
            || !self.scope.is_function && (self.is_outer_variable)(name)
    }

    fn command(&mut self) -> Result<Expression> {
        let position = self.position();
        let words = self.lexer.command_words()?.into_iter().map(|word| Expression {
            kind: ExpressionKind::Text { bytes: word.into(), double_quoted: false },
            position,
        });
        let steps = vec![Step::Paren(words.collect())];
        let base = Expression { kind: ExpressionKind::Identifier(self.identifier()?), position };
        Ok(Expression { kind: ExpressionKind::Index { base: Box::new(base), steps }, position })
    }

    fn declarations(&mut self) -> Result<Vec<Declaration>> {
        let is_persistent = self.at_keyword(Keyword::Persistent);
        self.advance()?;
        let mut declarations = Vec::new();
        while declarations.is_empty() || self.at(TokenKind::Identifier) {
            let name = self.identifier()?;
            if is_persistent && self.scope.parameters_and_outputs.contains(&name) {
                return Err(self.error(format!("can't make function parameter {name} persistent")));
            }
            self.scope.variables.insert(name.clone());
            declarations.push(Declaration { name, initial: self.initializer()? });
        }
        Ok(declarations)
    }

    /// An optional `= value`.
    pub(super) fn initializer(&mut self) -> Result<Option<Expression>> {
        self.eat(TokenKind::Assign(None))?.then(|| self.expression()).transpose()
    }

    fn if_statement(&mut self) -> Result<StatementKind> {
        let mut branches = vec![self.branch()?];
        while self.at_keyword(Keyword::Elseif) {
            branches.push(self.branch()?);
        }
        let otherwise = self.optional_block(Keyword::Else)?;
        self.expect_end(Keyword::EndIf)?;
        Ok(StatementKind::If { branches, otherwise })
    }

    fn switch_statement(&mut self) -> Result<StatementKind> {
        self.advance()?;
        let subject = self.expression()?;
        self.skip_separators()?;
        let mut cases = Vec::new();
        while self.at_keyword(Keyword::Case) {
            cases.push(self.branch()?);
        }
        let otherwise = self.optional_block(Keyword::Otherwise)?;
        self.expect_end(Keyword::EndSwitch)?;
        Ok(StatementKind::Switch { subject, cases, otherwise })
    }

    fn branch(&mut self) -> Result<Branch> {
        let position = self.position();
        self.advance()?;
        Ok(Branch { test: self.expression()?, body: self.block()?, position })
    }

    fn optional_block(&mut self, opening: Keyword) -> Result<Option<Block>> {
        self.eat_keyword(opening)?.then(|| self.block()).transpose()
    }

    fn while_statement(&mut self) -> Result<StatementKind> {
        self.advance()?;
        let (condition, body) = (self.expression()?, self.loop_body()?);
        self.expect_end(Keyword::EndWhile)?;
        Ok(StatementKind::While { condition, body })
    }

    fn do_statement(&mut self) -> Result<StatementKind> {
        self.advance()?;
        let body = self.loop_body()?;
        self.expect(TokenKind::Keyword(Keyword::Until))?;
        Ok(StatementKind::DoUntil { body, condition: self.expression()? })
    }

    fn for_statement(&mut self) -> Result<StatementKind> {
        let is_parallel = self.at_keyword(Keyword::Parfor);
        self.advance()?;
        let LoopHeader { variable, values, workers } = if self.at(TokenKind::Open(Bracket::Round)) {
            self.bracketed(Bracket::Round, Layout::Parentheses, |parser| {
                parser.loop_header(is_parallel)
            })?
        } else {
            self.loop_header(false)?
        };
        let kind = if let ExpressionKind::Matrix(_) = variable.kind {
            let position = variable.position;
            let Ok([Some(value), Some(key)]) = <[_; 2]>::try_from(self.targets(variable)?) else {
                return Err(invalid_target(position));
            };
            StatementKind::ForFields { value, key, record: values, body: self.loop_body()? }
        } else {
            let (variable, body) = (self.target(variable)?, self.loop_body()?);
            let parallel = is_parallel.then_some(Parallel { workers });
            StatementKind::For { variable, values, body, parallel }
        };
        self.expect_end(if is_parallel { Keyword::EndParfor } else { Keyword::EndFor })?;
        Ok(kind)
    }

    fn loop_header(&mut self, may_have_workers: bool) -> Result<LoopHeader> {
        let variable = self.operation()?;
        self.expect(TokenKind::Assign(None))?;
        let values = self.expression()?;
        let has_workers = may_have_workers && self.eat(TokenKind::Comma)?;
        let workers = has_workers.then(|| self.expression()).transpose()?;
        Ok(LoopHeader { variable, values, workers })
    }

    fn loop_body(&mut self) -> Result<Block> {
        self.scope.open_loops += 1;
        let body = self.block();
        self.scope.open_loops -= 1;
        body
    }

    fn try_statement(&mut self) -> Result<StatementKind> {
        self.advance()?;
        let body = self.block()?;
        let error = if self.eat_keyword(Keyword::Catch)? { self.caught_name()? } else { None };
        self.scope.variables.extend(error.clone());
        let handler = self.block()?;
        self.expect_end(Keyword::EndTry)?;
        Ok(StatementKind::Try { body, error, handler })
    }

    /// The `e` of `catch e` or `catch (e)`, unless it only begins a statement.
    fn caught_name(&mut self) -> Result<Option<Name>> {
        let mut lexer = self.lexer;
        let mut next = || lexer.next_token().ok().map(|token| token.kind);
        match self.token.kind {
            TokenKind::Identifier if next().is_some_and(ends_statement) => {
                self.identifier().map(Some)
            }
            TokenKind::Open(Bracket::Round)
                if next() == Some(TokenKind::Identifier)
                    && next() == Some(TokenKind::Close(Bracket::Round))
                    && next().is_some_and(ends_statement) =>
            {
                self.bracketed(Bracket::Round, Layout::Parentheses, Self::identifier).map(Some)
            }
            _ => Ok(None),
        }
    }

    fn unwind_protect_statement(&mut self) -> Result<StatementKind> {
        self.advance()?;
        let body = self.block()?;
        self.expect(TokenKind::Keyword(Keyword::Cleanup))?;
        let cleanup = self.block()?;
        self.expect_end(Keyword::EndUnwindProtect)?;
        Ok(StatementKind::UnwindProtect { body, cleanup })
    }

    /// As in Octave, the body of `spmd` runs once, where it stands.
    fn spmd_statement(&mut self) -> Result<StatementKind> {
        let position = self.position();
        self.advance()?;
        if self.at(TokenKind::Open(Bracket::Round)) {
            self.list(Bracket::Round, Self::expression)?;
        }
        let branch = Branch { test: number(1, position), body: self.block()?, position };
        self.expect_end(Keyword::EndSpmd)?;
        Ok(StatementKind::If { branches: vec![branch], otherwise: None })
    }
}
