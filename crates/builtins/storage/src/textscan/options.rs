//! The arguments of `textscan`.

use ottava_text::escapes::expand_if_single_quoted;
use ottava_value::{Complex64, Result, Value};
use ottava_vm::Args;

use super::format::{self, Item};

pub struct Options {
    /// Empty if the first line is to tell how many numbers a row has.
    pub format: Vec<Item>,
    pub repeat: usize,
    /// Longest first. With none, blanks separate fields.
    pub delimiters: Vec<Vec<u8>>,
    pub blanks: Vec<u8>,
    /// Longest first.
    pub line_endings: Vec<Vec<u8>>,
    pub merges_delimiters: bool,
    pub header_lines: usize,
    /// What opens a comment, and what closes it if the end of the line does not.
    pub comment: Option<(Vec<u8>, Option<Vec<u8>>)>,
    pub empty_value: Complex64,
    /// Longest first.
    pub empty_words: Vec<Vec<u8>>,
    pub collects: bool,
    pub stops_quietly: bool,
}

fn expanded(text: &Value) -> Option<Vec<u8>> {
    Some(expand_if_single_quoted(text, text.as_text()?).into())
}

/// A string, or a cell array of them.
fn strings(args: Args, position: usize) -> Result<Vec<Vec<u8>>> {
    let argument = &args[position];
    let strings = argument.as_cell().map_or(std::slice::from_ref(argument), |cell| cell);
    let strings: Option<_> = strings.iter().map(expanded).collect();
    strings.ok_or_else(|| args.must_be(position, "a string or a cell array of strings"))
}

fn longest_first(mut strings: Vec<Vec<u8>>) -> Vec<Vec<u8>> {
    strings.retain(|string| !string.is_empty());
    strings.sort_by_key(|string| std::cmp::Reverse(string.len()));
    strings
}

fn any_line_ending() -> Vec<Vec<u8>> {
    ["\r\n", "\n", "\r"].map(Vec::from).into()
}

impl Options {
    pub fn from_arguments(args: Args) -> Result<Self> {
        let format = match args.get(1) {
            None => vec![Item::number()],
            Some(format) if format.is_empty() => Vec::new(),
            Some(format) => {
                let text = expanded(format).ok_or_else(|| args.must_be(1, "a format"))?;
                format::parse(&text).map_err(|error| args.error(&error.message))?
            }
        };
        let has_count = args.get(2).is_some_and(|count| count.class().is_numeric());
        let count = if has_count && !args[2].is_empty() { args.real(2)? } else { -1.0 };
        let mut options = Self {
            format,
            repeat: if count < 0.0 { usize::MAX } else { count as usize },
            delimiters: Vec::new(),
            blanks: b" \x08\t".into(),
            line_endings: any_line_ending(),
            merges_delimiters: false,
            header_lines: 0,
            comment: None,
            empty_value: f64::NAN.into(),
            empty_words: Vec::new(),
            collects: false,
            stops_quietly: true,
        };
        for position in (2 + usize::from(has_count)..args.len()).step_by(2) {
            if position + 1 == args.len() {
                return Err(args.error("the last option has no value"));
            }
            options.set(args, &args.str(position)?, position + 1)?;
        }
        let is_word =
            |item: &Item| matches!(item, Item::Field(c) if matches!(c.kind, format::Kind::Word));
        if !(options.blanks.is_empty() && options.format.iter().any(is_word)) {
            options.blanks.push(b' ');
        }
        Ok(options)
    }

    fn set(&mut self, args: Args, name: &str, position: usize) -> Result<()> {
        let text = || expanded(&args[position]).ok_or_else(|| args.must_be(position, "a string"));
        match &*name.to_lowercase() {
            "delimiter" if args[position].is_char() => {
                self.delimiters = text()?.into_iter().map(|byte| vec![byte]).collect();
            }
            "delimiter" => self.delimiters = longest_first(strings(args, position)?),
            "whitespace" => self.blanks = text()?,
            "endofline" => {
                self.line_endings = match &text()?[..] {
                    b"\r\n" => any_line_ending(),
                    b"\n" => ["\r\n", "\n"].map(Vec::from).into(),
                    short @ ([] | [_]) => longest_first(vec![short.into()]),
                    _ => {
                        return Err(
                            args.error("EndOfLine must be at most one character or '\\r\\n'")
                        );
                    }
                }
            }
            "commentstyle" => {
                self.comment = match &strings(args, position)?[..] {
                    [open] if open.is_empty() => None,
                    [open] => Some((open.clone(), None)),
                    [open, close] if !open.is_empty() => Some((open.clone(), Some(close.clone()))),
                    _ => return Err(args.must_be(position, "one string or two")),
                }
            }
            "multipledelimsasone" => self.merges_delimiters = args.flag(position)?,
            "headerlines" => self.header_lines = args.real(position)? as usize,
            "emptyvalue" if args[position].is_scalar() && !args[position].is_char() => {
                self.empty_value = args.array::<Complex64>(position)?[0];
            }
            "emptyvalue" => return Err(args.must_be(position, "a number")),
            "treatasempty" => self.empty_words = longest_first(strings(args, position)?),
            "collectoutput" => self.collects = args.flag(position)?,
            "returnonerror" => self.stops_quietly = args.flag(position)?,
            // The whole of a field is always at hand, and both E and D mark an exponent.
            "bufsize" => drop(args.real(position)?),
            "expchars" if text()?.iter().all(|letter| b"eEdD".contains(letter)) => {}
            _ => return Err(args.error(format_args!("unrecognized option '{name}'"))),
        }
        Ok(())
    }
}
