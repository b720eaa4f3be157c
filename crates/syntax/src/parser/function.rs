//! Function definitions.
//!
//! A `function` inside a function starts a nested function if the file closes its functions with
//! `end`, and the next subfunction if it does not. That is known only later, so open functions
//! wait on a stack: an `end` nests the top one in the one below, and the end of the input lays
//! them all side by side.

use std::collections::HashSet;
use std::mem;
use std::rc::Rc;

use super::{Layout, MAX_NESTING, Parser, Scope, is_separator};
use crate::ast::{DeclarationBlock, Function, Name, Parameter};
use crate::error::{ParseError, Result};
use crate::help::leading_comment;
use crate::lexer::{ascii, lines};
use crate::token::{Bracket, Keyword, TokenKind};

pub(super) struct Signature {
    pub name: Name,
    parameters: Vec<Parameter>,
    outputs: Vec<Name>,
}

struct OpenFunction {
    function: Function,
    outer_scope: Scope,
}

/// Fails if two functions of one scope have the same name.
pub(super) fn require_distinct_functions<'a>(
    mut functions: impl Iterator<Item = &'a Function>,
) -> Result<()> {
    let mut seen = HashSet::new();
    let Some(second) = functions.find(|function| !seen.insert(&function.name)) else {
        return Ok(());
    };
    let message = format!("duplicate subfunction or nested function name '{}'", second.name);
    Err(ParseError::new(message, second.position))
}

impl Parser<'_> {
    /// One function closed by `end`, or all the remaining ones if none is.
    pub(super) fn functions(&mut self) -> Result<Vec<Rc<Function>>> {
        let mut parents = Vec::new();
        let mut current = self.open_function()?;
        loop {
            self.statements(&mut current.function.body)?;
            current.function.nested.append(&mut self.scope.functions_in_blocks);
            if self.at_keyword(Keyword::Function) {
                parents.push(mem::replace(&mut current, self.open_function()?));
            } else if self.at(TokenKind::EndOfInput) {
                parents.push(current);
                return self.functions_without_end(parents);
            } else if parents.len() > MAX_NESTING as usize {
                return Err(self.too_deep());
            } else {
                current.function.end = Some(self.position());
                self.expect_end(Keyword::EndFunction)?;
                let nested = current.function.nested.iter().map(|nested| &**nested);
                require_distinct_functions([&current.function].into_iter().chain(nested))?;
                self.scope = current.outer_scope;
                let function = Rc::new(current.function);
                let Some(parent) = parents.pop() else { return Ok(vec![function]) };
                current = parent;
                current.function.nested.push(function);
            }
        }
    }

    fn functions_without_end(&mut self, mut open: Vec<OpenFunction>) -> Result<Vec<Rc<Function>>> {
        if let Some(unclosed) = open.iter().find(|open| !open.function.nested.is_empty()) {
            let Function { name, position, .. } = &unclosed.function;
            let message =
                format!("inconsistent function endings: '{name}' has no 'end', but others do");
            return Err(ParseError { incomplete: true, ..ParseError::new(message, *position) });
        }
        self.function_left_open = true;
        self.scope = mem::take(&mut open[0].outer_scope);
        Ok(open.into_iter().map(|open| Rc::new(open.function)).collect())
    }

    fn open_function(&mut self) -> Result<OpenFunction> {
        let position = self.position();
        let help_before = self.comment_after_code();
        self.advance()?;
        let Signature { name, parameters, outputs } = self.signature()?;
        let help = help_before.or_else(|| self.comment_after_code()).unwrap_or_default();
        let names = parameters.iter().filter_map(|parameter| parameter.name.as_ref());
        let parameters_and_outputs: Vec<_> = names.chain(&outputs).cloned().collect();
        let variables = parameters_and_outputs.iter().cloned().collect();
        let scope =
            Scope { variables, parameters_and_outputs, is_function: true, ..Scope::default() };
        let outer_scope = mem::replace(&mut self.scope, scope);
        let function = Function {
            name,
            parameters,
            outputs,
            argument_blocks: self.argument_blocks()?,
            body: Vec::new(),
            nested: Vec::new(),
            help,
            position,
            end: None,
        };
        Ok(OpenFunction { function, outer_scope })
    }

    /// The comment on the lines that follow the last code read.
    pub(super) fn comment_after_code(&self) -> Option<String> {
        let gap = &self.source[self.code_end..];
        // Looking for a comment costs a line, so a line full of functions must not look.
        if self.code_end > 0 && !self.at(TokenKind::Newline) && !self.starts_line() {
            return None;
        }
        leading_comment(lines(gap).skip(usize::from(self.code_end > 0)))
    }

    fn starts_line(&self) -> bool {
        self.token.start - self.code_end >= self.position().column as usize
    }

    pub(super) fn signature(&mut self) -> Result<Signature> {
        let outputs = if self.at(TokenKind::Open(Bracket::Square)) {
            let outputs = self.bracketed(Bracket::Square, Layout::Parentheses, Self::outputs)?;
            self.expect(TokenKind::Assign(None))?;
            outputs
        } else if self.peek() == Some(TokenKind::Assign(None)) {
            let output = self.identifier()?;
            self.advance()?;
            vec![output]
        } else {
            Vec::new()
        };
        let name = self.function_name()?;
        let has_parameters = self.at(TokenKind::Open(Bracket::Round));
        let parameters = if has_parameters { self.parameters()? } else { Vec::new() };
        Ok(Signature { name, parameters, outputs })
    }

    fn function_name(&mut self) -> Result<Name> {
        match self.text() {
            "get" | "set" => self.dotted_name(),
            "end" => self.word(),
            _ => self.identifier(),
        }
    }

    fn outputs(&mut self) -> Result<Vec<Name>> {
        let mut outputs = Vec::new();
        while self.at(TokenKind::Identifier) {
            outputs.push(self.identifier()?);
            self.eat(TokenKind::Comma)?;
        }
        self.require_distinct(outputs.iter())?;
        Ok(outputs)
    }

    pub(super) fn parameters(&mut self) -> Result<Vec<Parameter>> {
        let parameters = self.list(Bracket::Round, |parser| {
            if parser.eat(TokenKind::Not)? {
                return Ok(Parameter { name: None, default: None });
            }
            Ok(Parameter { name: Some(parser.identifier()?), default: parser.initializer()? })
        })?;
        self.require_distinct(parameters.iter().filter_map(|parameter| parameter.name.as_ref()))?;
        Ok(parameters)
    }

    fn require_distinct<'a>(&self, mut names: impl Iterator<Item = &'a Name>) -> Result<()> {
        let mut seen = HashSet::new();
        match names.find(|name| !seen.insert(*name)) {
            Some(name) => {
                Err(self.error(format!("'{name}' appears more than once in parameter list")))
            }
            None => Ok(()),
        }
    }

    fn argument_blocks(&mut self) -> Result<Vec<DeclarationBlock>> {
        let mut blocks = Vec::new();
        loop {
            self.skip_separators()?;
            if !self.at_arguments_block() {
                return Ok(blocks);
            }
            blocks.push(self.declaration_block(Keyword::EndArguments)?);
        }
    }

    /// `arguments` is not reserved, so a body may also begin with `arguments = ...`.
    fn at_arguments_block(&self) -> bool {
        if self.text() != "arguments" || self.scope.variables.contains("arguments") {
            return false;
        }
        let mut lexer = self.lexer;
        match lexer.next_token().map(|token| token.kind) {
            Ok(TokenKind::Open(Bracket::Round)) => lexer.next_token().is_ok_and(|token| {
                let attribute = ascii(&self.source[token.start..token.end]);
                ["input", "output", "repeating"].contains(&&*attribute.to_lowercase())
            }),
            kind => kind.is_ok_and(is_separator),
        }
    }
}
