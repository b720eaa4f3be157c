//! Bytes to tokens, one at a time.
//!
//! What a quote or a word means depends on the grammar, so the lexer never guesses. It hands over
//! the opening token, and the parser, which looks no further ahead, asks for the text or the
//! command words that follow.

mod command;
mod number;
mod text;

pub(crate) use command::CommandEvidence;

use crate::ast::{BinaryOperator, Position};
use crate::error::{ParseError, Result};
use crate::token::{Bracket, Keyword, Token, TokenKind, continues_word, starts_word};

#[derive(Clone, Copy)]
pub(crate) struct Lexer<'source> {
    source: &'source [u8],
    offset: usize,
    line: u32,
    line_start: usize,
    /// Whether the input ended inside a block comment or after `...`.
    pub left_open: bool,
}

impl<'source> Lexer<'source> {
    pub fn new(source: &'source [u8]) -> Self {
        Self { source, offset: 0, line: 1, line_start: 0, left_open: false }
    }

    pub fn next_token(&mut self) -> Result<Token> {
        let previous_end = self.offset;
        self.skip_blanks_and_comments();
        let (start, position) = (self.offset, self.position());
        let kind = match self.rest() {
            [] => TokenKind::EndOfInput,
            [b'\n' | b'\r', ..] => {
                self.skip_line();
                TokenKind::Newline
            }
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => TokenKind::Number(self.number()?),
            [first, ..] if starts_word(*first) => {
                let word = ascii(self.take_while(continues_word));
                Keyword::from_text(word).map_or(TokenKind::Identifier, TokenKind::Keyword)
            }
            rest => {
                let (kind, length) = punctuation(rest).ok_or_else(|| self.stray_character())?;
                self.offset += length;
                kind
            }
        };
        Ok(Token { kind, start, end: self.offset, position, space_before: start > previous_end })
    }

    /// Whether a space or a tab follows the last token.
    pub fn at_blank(&self) -> bool {
        self.rest().first().copied().is_some_and(is_blank)
    }

    fn skip_blanks_and_comments(&mut self) {
        loop {
            self.take_while(is_blank);
            match self.rest() {
                [b'.', b'.', b'.', ..] => self.skip_continuation(),
                [b'%' | b'#', ..] => self.skip_comment(),
                _ => return,
            }
        }
    }

    fn skip_continuation(&mut self) {
        self.skip_line();
        self.left_open = self.rest().is_empty();
    }

    /// A comment on a line of its own vanishes with its line end, so it can follow `...`.
    fn skip_comment(&mut self) {
        if !self.source[self.line_start..self.offset].iter().copied().all(is_blank) {
            self.take_while(|byte| !is_line_end(byte));
            return;
        }
        let mut depth = 0usize;
        loop {
            match block_comment_mark(self.skip_line()) {
                Some(b'{') => depth += 1,
                Some(_) => depth = depth.saturating_sub(1),
                None => {}
            }
            if depth == 0 || self.rest().is_empty() {
                self.left_open = depth > 0;
                return;
            }
        }
    }

    /// Moves to the start of the next line, and returns what was left of this one.
    fn skip_line(&mut self) -> &'source [u8] {
        let text = self.take_while(|byte| !is_line_end(byte));
        if !self.rest().is_empty() {
            self.offset += if self.rest().starts_with(b"\r\n") { 2 } else { 1 };
            self.line += 1;
            self.line_start = self.offset;
        }
        text
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'source [u8] {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    fn rest(&self) -> &'source [u8] {
        &self.source[self.offset..]
    }

    fn position(&self) -> Position {
        Position { line: self.line, column: (self.offset - self.line_start + 1) as u32 }
    }

    fn error(&self, message: impl Into<String>) -> ParseError {
        ParseError::new(message, self.position())
    }

    fn stray_character(&self) -> ParseError {
        let rest = self.rest();
        let character = rest.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        let cause = match (rest, character) {
            ([0xff, 0xfe, ..] | [0xfe, 0xff, ..], _) => "UTF-16 text (save it as UTF-8)".into(),
            (_, Some('\u{a0}')) => "no-break space (U+00A0)".into(),
            (_, Some(character)) => format!("character {character:?} (U+{:04X})", character as u32),
            (_, None) => format!("byte 0x{:02X}", rest[0]),
        };
        self.error(format!("syntax error: unexpected {cause}"))
    }
}

/// The operator or delimiter that `bytes` begins with, and its length.
fn punctuation(bytes: &[u8]) -> Option<(TokenKind, usize)> {
    use BinaryOperator::*;
    use TokenKind::*;
    let updating = |operator, length: usize| match bytes.get(length) {
        Some(b'=') => (Assign(Some(operator)), length + 1),
        _ => (Operator(operator), length),
    };
    Some(match bytes {
        [b'+', b'+', ..] => (Increment(Add), 2),
        [b'-', b'-', ..] => (Increment(Subtract), 2),
        [b'&', b'&', ..] => (AndAnd, 2),
        [b'|', b'|', ..] => (OrOr, 2),
        [b'=', b'=', ..] => (Operator(Equal), 2),
        [b'!' | b'~', b'=', ..] => (Operator(NotEqual), 2),
        [b'<', b'=', ..] => (Operator(LessEqual), 2),
        [b'>', b'=', ..] => (Operator(GreaterEqual), 2),
        [b'.', b'\'', ..] => (DotQuote, 2),
        [b'.', b'*', ..] => updating(ElementMultiply, 2),
        [b'.', b'/', ..] => updating(ElementDivide, 2),
        [b'.', b'\\', ..] => updating(ElementLeftDivide, 2),
        [b'.', b'^', ..] => updating(ElementPower, 2),
        [b'+', ..] => updating(Add, 1),
        [b'-', ..] => updating(Subtract, 1),
        [b'*', ..] => updating(Multiply, 1),
        [b'/', ..] => updating(Divide, 1),
        [b'\\', ..] => updating(LeftDivide, 1),
        [b'^', ..] => updating(Power, 1),
        [b'&', ..] => updating(And, 1),
        [b'|', ..] => updating(Or, 1),
        [b'<', ..] => (Operator(Less), 1),
        [b'>', ..] => (Operator(Greater), 1),
        [b'=', ..] => (Assign(None), 1),
        [b'!' | b'~', ..] => (Not, 1),
        [b'\'', ..] => (Quote, 1),
        [b'"', ..] => (DoubleQuote, 1),
        [b':', ..] => (Colon, 1),
        [b'.', ..] => (Dot, 1),
        [b'@', ..] => (At, 1),
        [b'?', ..] => (Question, 1),
        [b',', ..] => (Comma, 1),
        [b';', ..] => (Semicolon, 1),
        [b'(', ..] => (Open(Bracket::Round), 1),
        [b'[', ..] => (Open(Bracket::Square), 1),
        [b'{', ..] => (Open(Bracket::Curly), 1),
        [b')', ..] => (Close(Bracket::Round), 1),
        [b']', ..] => (Close(Bracket::Square), 1),
        [b'}', ..] => (Close(Bracket::Curly), 1),
        _ => return None,
    })
}

/// The `{` or `}` of a line that opens or closes a block comment.
pub(crate) fn block_comment_mark(line: &[u8]) -> Option<u8> {
    match line.trim_ascii() {
        [b'%' | b'#', mark @ (b'{' | b'}')] => Some(*mark),
        _ => None,
    }
}

/// Splits at LF, CRLF or CR.
pub(crate) fn lines(source: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut lexer = Lexer::new(source);
    std::iter::from_fn(move || (!lexer.rest().is_empty()).then(|| lexer.skip_line()))
}

pub(crate) fn without_byte_order_mark(source: &[u8]) -> &[u8] {
    source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source)
}

/// The text of a token.
pub(crate) fn ascii(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).expect("tokens hold only ASCII")
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
