//! Recursive descent with one token of lookahead and no backtracking.

mod class;
mod expression;
mod function;
mod operand;
mod statement;

use std::collections::HashSet;
use std::mem;
use std::rc::Rc;

use crate::ast::{Block, File, Function, Name, Position, StatementKind};
use crate::error::{ParseError, Result};
use crate::lexer::{Lexer, ascii, without_byte_order_mark};
use crate::token::{Bracket, Keyword, Token, TokenKind};

/// How deep brackets, blocks, prefix operators and functions may lie within each other.
pub const MAX_NESTING: u32 = 500;

/// How many operators may be applied one on top of another, as in `a + b + c + ...`.
pub const MAX_OPERATOR_CHAIN: u32 = 10_000;

/// Parses a script, function or class file.
pub fn parse_file(source: &[u8]) -> Result<File> {
    let mut parser = Parser::new(source, &|_| false)?;
    parser.skip_separators()?;
    if parser.at_keyword(Keyword::Classdef) {
        return parser.class_file();
    }
    let block = parser.program()?;
    let functions = block.iter().map(|statement| match &statement.kind {
        StatementKind::Function(function) => Some(Rc::clone(function)),
        _ => None,
    });
    Ok(match functions.collect::<Option<Vec<_>>>() {
        Some(functions) if !functions.is_empty() => {
            function::require_distinct_functions(functions.iter().map(|function| &**function))?;
            File::Functions(functions)
        }
        _ => File::Script(block),
    })
}

/// Parses text for `eval` or the prompt. `is_variable` settles whether `a -b` is a command.
pub fn parse_statements(source: &[u8], is_variable: &dyn Fn(&str) -> bool) -> Result<Block> {
    Parser::new(source, is_variable)?.program()
}

/// Whether a prompt should read another line before it runs `source`.
///
/// Besides unfinished statements, this waits for what only the end of a file may leave open:
/// a function, a block comment or a continued line.
pub fn needs_more_input(source: &[u8], is_variable: &dyn Fn(&str) -> bool) -> bool {
    let left_open = Parser::new(source, is_variable).and_then(|mut parser| {
        parser.program()?;
        Ok(parser.lexer.left_open || parser.function_left_open)
    });
    left_open.unwrap_or_else(|error| error.incomplete)
}

/// What white space means at the current place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// A line end ends the statement.
    Statement,
    /// Line ends are white space.
    Parentheses,
    /// Spaces separate elements, and line ends rows.
    Matrix,
    /// The body of an anonymous function in a matrix, which runs on past spaces while it can.
    BodyInMatrix,
}

/// What the parser knows of the function or script that it is in.
#[derive(Default)]
struct Scope {
    variables: HashSet<Name>,
    is_function: bool,
    parameters_and_outputs: Vec<Name>,
    open_loops: u32,
    /// Nested functions that were defined inside an `if` or a loop, which makes no difference.
    functions_in_blocks: Vec<Rc<Function>>,
}

struct Parser<'source> {
    source: &'source [u8],
    lexer: Lexer<'source>,
    token: Token,
    /// Where the last token that was not a separator ended.
    code_end: usize,
    /// Whether a separator or a keyword precedes the token, so that a command may start.
    command_may_start: bool,
    layout: Layout,
    open_subscripts: u32,
    nesting: u32,
    /// The longest chain of operators among the operands parsed for the current operator.
    longest_chain: u32,
    scope: Scope,
    function_left_open: bool,
    is_outer_variable: &'source dyn Fn(&str) -> bool,
}

impl<'source> Parser<'source> {
    fn new(source: &'source [u8], is_variable: &'source dyn Fn(&str) -> bool) -> Result<Self> {
        let source = without_byte_order_mark(source);
        let mut lexer = Lexer::new(source);
        let token = lexer.next_token()?;
        Ok(Self {
            source,
            lexer,
            token,
            code_end: 0,
            command_may_start: true,
            layout: Layout::Statement,
            open_subscripts: 0,
            nesting: 0,
            longest_chain: 0,
            scope: Scope::default(),
            function_left_open: false,
            is_outer_variable: is_variable,
        })
    }

    fn program(&mut self) -> Result<Block> {
        let block = self.block()?;
        self.expect(TokenKind::EndOfInput)?;
        Ok(block)
    }

    fn advance(&mut self) -> Result<()> {
        let at_separator = self.at_separator();
        if !at_separator {
            self.code_end = self.token.end;
        }
        self.command_may_start = at_separator || matches!(self.token.kind, TokenKind::Keyword(_));
        loop {
            self.token = self.lexer.next_token()?;
            if self.layout != Layout::Parentheses || !self.at(TokenKind::Newline) {
                return Ok(());
            }
        }
    }

    /// The token after the current one, unless it is malformed.
    fn peek(&self) -> Option<TokenKind> {
        let mut lexer = self.lexer;
        loop {
            let kind = lexer.next_token().ok()?.kind;
            if self.layout != Layout::Parentheses || kind != TokenKind::Newline {
                return Some(kind);
            }
        }
    }

    fn at(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    fn at_keyword(&self, keyword: Keyword) -> bool {
        self.at(TokenKind::Keyword(keyword))
    }

    fn at_separator(&self) -> bool {
        is_separator(self.token.kind)
    }

    fn eat(&mut self, kind: TokenKind) -> Result<bool> {
        let found = self.at(kind);
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    fn eat_keyword(&mut self, keyword: Keyword) -> Result<bool> {
        self.eat(TokenKind::Keyword(keyword))
    }

    fn expect(&mut self, kind: TokenKind) -> Result<()> {
        if self.eat(kind)? { Ok(()) } else { Err(self.unexpected()) }
    }

    fn skip_separators(&mut self) -> Result<()> {
        while self.at_separator() {
            self.advance()?;
        }
        Ok(())
    }

    /// Reads `end`, or the keyword that closes only this kind of block.
    fn expect_end(&mut self, specific: Keyword) -> Result<()> {
        match self.token.kind {
            TokenKind::Keyword(found) if found == Keyword::End || found == specific => {
                self.advance()
            }
            TokenKind::Keyword(found) if found.text().starts_with("end") => Err(
                self.error(format!("'{}' command matched by '{}'", specific.text(), found.text()))
            ),
            _ => Err(self.unexpected()),
        }
    }

    fn text(&self) -> &'source str {
        ascii(&self.source[self.token.start..self.token.end])
    }

    fn position(&self) -> Position {
        self.token.position
    }

    fn identifier(&mut self) -> Result<Name> {
        let name = self.text().into();
        self.expect(TokenKind::Identifier)?;
        Ok(name)
    }

    /// An identifier, in a place where keywords are not reserved.
    fn word(&mut self) -> Result<Name> {
        if let TokenKind::Keyword(_) = self.token.kind {
            self.token.kind = TokenKind::Identifier;
        }
        self.identifier()
    }

    fn dotted_name(&mut self) -> Result<Name> {
        let mut name = self.word()?.to_string();
        while self.eat(TokenKind::Dot)? {
            name = name + "." + &self.word()?;
        }
        Ok(name.into())
    }

    /// Runs `parse` one level deeper.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.nesting == MAX_NESTING {
            return Err(self.too_deep());
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    /// Runs `parse` on what stands between a pair of brackets.
    fn bracketed<T>(
        &mut self,
        bracket: Bracket,
        layout: Layout,
        parse: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = mem::replace(&mut self.layout, layout);
        self.expect(TokenKind::Open(bracket))?;
        let parsed = self.nested(parse)?;
        self.layout = outer;
        self.expect(TokenKind::Close(bracket))?;
        Ok(parsed)
    }

    /// A list in brackets, separated by commas.
    fn list<T>(
        &mut self,
        bracket: Bracket,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.bracketed(bracket, Layout::Parentheses, |parser| {
            let mut items = Vec::new();
            let mut more = !parser.at(TokenKind::Close(bracket));
            while more {
                items.push(item(parser)?);
                more = parser.eat(TokenKind::Comma)?;
            }
            Ok(items)
        })
    }

    fn error(&self, message: impl Into<String>) -> ParseError {
        ParseError::new(message, self.position())
    }

    fn too_deep(&self) -> ParseError {
        self.error(format!("code is nested more than {MAX_NESTING} levels deep"))
    }

    fn unexpected(&self) -> ParseError {
        let found = match self.token.kind {
            TokenKind::EndOfInput => "end of input".into(),
            TokenKind::Newline => "end of line".into(),
            TokenKind::Quote | TokenKind::DoubleQuote => "quote".into(),
            _ => format!("'{}'", self.text()),
        };
        let error = self.error(format!("syntax error: unexpected {found}"));
        ParseError { incomplete: self.at(TokenKind::EndOfInput), ..error }
    }
}

fn is_separator(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::Comma | TokenKind::Semicolon | TokenKind::Newline)
}

fn ends_statement(kind: TokenKind) -> bool {
    match kind {
        TokenKind::Keyword(keyword) => keyword.ends_block(),
        _ => is_separator(kind) || kind == TokenKind::EndOfInput,
    }
}
