//! Command syntax: `hold on` for `hold ('on')`.

use super::{Lexer, is_blank, punctuation};
use crate::ast::BinaryOperator;
use crate::error::Result;
use crate::token::TokenKind;

/// What the text after the first name of a statement suggests.
#[derive(PartialEq, Eq)]
pub(crate) enum CommandEvidence {
    Expression,
    /// As in `a -b`: a command, unless the name is a variable.
    Ambiguous,
    Command,
}

impl Lexer<'_> {
    pub fn command_evidence(mut self) -> CommandEvidence {
        if !self.at_blank() {
            return CommandEvidence::Expression;
        }
        self.skip_blanks_and_comments();
        let rest = self.rest();
        if let [] | [b'\n' | b'\r', ..] = rest {
            return CommandEvidence::Expression;
        }
        let Some((kind, length)) = punctuation(rest) else { return CommandEvidence::Command };
        match kind {
            TokenKind::Open(_)
            | TokenKind::Close(_)
            | TokenKind::Comma
            | TokenKind::Semicolon
            | TokenKind::DotQuote
            | TokenKind::Assign(None)
            | TokenKind::Operator(BinaryOperator::LeftDivide) => CommandEvidence::Expression,
            TokenKind::DoubleQuote => CommandEvidence::Command,
            TokenKind::Quote | TokenKind::Dot => CommandEvidence::Ambiguous,
            _ if rest.get(length).copied().is_some_and(is_blank) => CommandEvidence::Expression,
            _ => CommandEvidence::Ambiguous,
        }
    }

    /// The words up to the end of the statement. Brackets keep spaces, commas and quotes in a word.
    pub fn command_words(&mut self) -> Result<Vec<Vec<u8>>> {
        let mut words = vec![Vec::new()];
        let mut open_brackets = 0isize;
        loop {
            let word = words.last_mut().expect("there is always a word in progress");
            match *self.rest() {
                [] | [b'\n' | b'\r' | b';' | b'%' | b'#', ..] => break,
                [b',', ..] if open_brackets == 0 => break,
                [b'.', b'.', b'.', ..] => {
                    self.skip_continuation();
                    self.skip_blanks_and_comments();
                    open_brackets = 0;
                    words.push(Vec::new());
                }
                [b' ' | b'\t', ..] if open_brackets == 0 => {
                    self.take_while(is_blank);
                    words.push(Vec::new());
                }
                [quote @ (b'\'' | b'"'), ..] if open_brackets == 0 => {
                    self.offset += 1;
                    word.extend(self.quoted_text(quote)?);
                }
                [byte, ..] => {
                    open_brackets += isize::from(b"([{".contains(&byte));
                    open_brackets -= isize::from(b")]}".contains(&byte));
                    self.offset += 1;
                    word.push(byte);
                }
            }
        }
        words.retain(|word| !word.is_empty());
        Ok(words)
    }
}
