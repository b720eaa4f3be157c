//! Quoted text.

use super::{Lexer, is_line_end};
use crate::error::{ParseError, Result};

impl Lexer<'_> {
    /// Reads up to and including the closing quote. The opening one has been read.
    pub fn quoted_text(&mut self, quote: u8) -> Result<Vec<u8>> {
        let opening = self.position();
        let mut bytes = Vec::new();
        loop {
            let escapes = |byte| byte == b'\\' && quote == b'"';
            bytes.extend(
                self.take_while(|byte| byte != quote && !escapes(byte) && !is_line_end(byte)),
            );
            match *self.rest() {
                [first, second, ..] if first == quote && second == quote => {
                    self.offset += 2;
                    bytes.push(quote);
                }
                [first, ..] if first == quote => {
                    self.offset += 1;
                    return Ok(bytes);
                }
                [b'\\', b'\n' | b'\r', ..] => _ = self.skip_line(),
                [b'\\', code, ..] => bytes.push(self.escape(code)?),
                _ => {
                    let message = "syntax error: unterminated character string constant";
                    let continued = self.rest().is_empty() && self.offset == self.line_start;
                    return Err(ParseError {
                        incomplete: continued,
                        ..ParseError::new(message, opening)
                    });
                }
            }
        }
    }

    fn escape(&mut self, code: u8) -> Result<u8> {
        if let b'0'..=b'7' = code {
            self.offset += 1;
            let value = self.character_code(8, 3);
            return u8::try_from(value)
                .map_err(|_| self.error("invalid octal escape sequence in character string"));
        }
        self.offset += 2;
        Ok(match code {
            b'x' if self.rest().first().is_some_and(u8::is_ascii_hexdigit) => {
                self.character_code(16, usize::MAX) as u8
            }
            b'a' => 0x07,
            b'b' => 0x08,
            b'f' => 0x0c,
            b'n' => b'\n',
            b'r' => b'\r',
            b't' => b'\t',
            b'v' => 0x0b,
            other => other,
        })
    }

    fn character_code(&mut self, radix: u32, most_digits: usize) -> u32 {
        let digits = self.rest().iter().map_while(|&byte| char::from(byte).to_digit(radix));
        digits.take(most_digits).fold(0, |value: u32, digit| {
            self.offset += 1;
            value.wrapping_mul(radix).wrapping_add(digit)
        })
    }
}
