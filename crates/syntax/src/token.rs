//! Tokens and reserved words.

use crate::ast::{BinaryOperator, Number, Position};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub start: usize,
    pub end: usize,
    pub position: Position,
    pub space_before: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TokenKind {
    Identifier,
    Keyword(Keyword),
    Number(Number),
    /// Opens a text or transposes: only the parser can tell.
    Quote,
    DoubleQuote,
    DotQuote,
    Operator(BinaryOperator),
    /// `=`, or an operator followed by `=`.
    Assign(Option<BinaryOperator>),
    /// `++` or `--`, with the operator that is doubled.
    Increment(BinaryOperator),
    AndAnd,
    OrOr,
    Not,
    Colon,
    Dot,
    At,
    Question,
    Open(Bracket),
    Close(Bracket),
    Comma,
    Semicolon,
    Newline,
    EndOfInput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
}

macro_rules! keywords {
    ($($variant:ident $text:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Keyword { $($variant),* }

        /// The reserved words, sorted.
        pub const KEYWORDS: &[&str] = &[$($text),*];

        impl Keyword {
            pub fn from_text(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub fn text(self) -> &'static str {
                KEYWORDS[self as usize]
            }
        }
    };
}

keywords! {
    File "__FILE__" Line "__LINE__" Break "break" Case "case" Catch "catch" Classdef "classdef"
    Continue "continue" Do "do" Else "else" Elseif "elseif" End "end" EndTry "end_try_catch"
    EndUnwindProtect "end_unwind_protect" EndArguments "endarguments" EndClassdef "endclassdef"
    EndEnumeration "endenumeration" EndEvents "endevents" EndFor "endfor" EndFunction "endfunction"
    EndIf "endif" EndMethods "endmethods" EndParfor "endparfor" EndProperties "endproperties"
    EndSpmd "endspmd" EndSwitch "endswitch" EndWhile "endwhile" For "for" Function "function"
    Global "global" If "if" Otherwise "otherwise" Parfor "parfor" Persistent "persistent"
    Return "return" Spmd "spmd" Switch "switch" Try "try" Until "until"
    UnwindProtect "unwind_protect" Cleanup "unwind_protect_cleanup" While "while"
}

impl Keyword {
    /// Whether the word ends the list of statements before it.
    pub fn ends_block(self) -> bool {
        use Keyword::*;
        self.text().starts_with("end")
            || matches!(self, Case | Catch | Else | Elseif | Otherwise | Until | Cleanup)
    }
}

pub fn is_keyword(word: &str) -> bool {
    Keyword::from_text(word).is_some()
}

/// Whether `word` is spelt like a name. Keywords are.
pub fn is_identifier(word: &str) -> bool {
    word.bytes().next().is_some_and(starts_word) && word.bytes().all(continues_word)
}

pub(crate) fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

pub(crate) fn continues_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
