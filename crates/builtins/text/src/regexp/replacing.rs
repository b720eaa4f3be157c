//! `regexprep`.

use std::borrow::Cow;
use std::slice;

use ottava_value::{Quote, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use super::{Options, Search, tokens};
use crate::escapes::{named, take_code};
use crate::strings::{append, coerced, owned_text, take_one_of};

/// changed = regexprep (text, pattern, replacement)
/// changed = regexprep (text, pattern, replacement, option, ...)
///
/// Replace the matches of a regular expression. In `replacement`, `$1` to `$9` stand for tokens
/// and `$0` for the match. A cell array of patterns is applied in order. The options are those of
/// `regexp`.
#[builtin(inputs = 3.., outputs = 1, leaf)]
fn regexprep(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut options = Options::new(false);
    for position in 3..args.len() {
        let name = args.str(position)?.to_lowercase();
        if !options.set(name.as_bytes()) && !matches!(name.as_str(), "warnings" | "tokenize") {
            return Err(args.error(format_args!("unrecognized option '{name}'")));
        }
    }
    let (patterns, replacements) = (listed(&args[1]), listed(&args[2]));
    if replacements.len() != 1 && replacements.len() < patterns.len() {
        return Err(args.error("there must be one replacement, or one for each pattern"));
    }
    let mut replace_in = |value: &Value| {
        let mut text = coerced(args, value)?;
        for (pattern, replacement) in patterns.iter().zip(replacements.iter().cycle()) {
            let mut search =
                Search::new(vm, args, &coerced(args, pattern)?, pattern.quote(), options)?;
            let template = Template::new(&coerced(args, replacement)?, replacement.quote());
            text = Cow::Owned(template.replace(&mut search, &text)?);
        }
        Ok(owned_text(text.into_owned()))
    };
    match &args[0] {
        Value::Cell(cell) => Ok(cell.try_map(replace_in)?.into()),
        text => replace_in(text),
    }
}

fn listed(value: &Value) -> &[Value] {
    value.as_cell().map_or(slice::from_ref(value), |cell| cell)
}

struct Template {
    literal: Vec<u8>,
    /// Where in the literal text each token goes, and its number.
    insertions: Vec<(usize, usize)>,
}

impl Template {
    fn new(mut source: &[u8], quote: Quote) -> Self {
        let (mut literal, mut insertions) = (Vec::new(), Vec::new());
        while let Some(&byte) = source.split_off_first() {
            match (byte, source.first()) {
                (b'$', Some(b'0'..=b'9')) => {
                    insertions.push((literal.len(), take_code(&mut source, 10, 1) as usize))
                }
                (b'\\', Some(_)) if quote == Quote::Single => {
                    literal.push(take_escaped(&mut source))
                }
                (b'\\', _) => literal.push(take_one_of(&mut source, b"$\\").unwrap_or(byte)),
                _ => literal.push(byte),
            }
        }
        Self { literal, insertions }
    }

    fn replace(&self, search: &mut Search, text: &[u8]) -> Result<Vec<u8>> {
        let (mut result, mut copied) = (Vec::with_capacity(text.len()), 0);
        search.for_each(text, &mut |whole, groups| {
            append(&mut result, &text[copied.min(whole.start)..whole.start])?;
            copied = whole.end;
            let mut written = 0;
            for &(position, number) in &self.insertions {
                let token =
                    if number == 0 { Some(whole.clone()) } else { tokens(groups).nth(number - 1) };
                append(&mut result, &self.literal[written..position])?;
                append(&mut result, &text[token.unwrap_or(0..0)])?;
                written = position;
            }
            append(&mut result, &self.literal[written..])
        })?;
        append(&mut result, &text[copied..])?;
        Ok(result)
    }
}

/// The character that an escape stands for. `source` starts after the backslash, and is not empty.
fn take_escaped(source: &mut &[u8]) -> u8 {
    if matches!(source[0], b'0'..=b'7') {
        return take_code(source, 8, 3) as u8;
    }
    let letter = source[0];
    *source = &source[1..];
    let (radix, digits) = match letter {
        b'o' => (8, 3),
        b'x' => (16, 2),
        _ => return named(letter).unwrap_or(letter),
    };
    let braced = take_one_of(source, b"{").is_some();
    let code = take_code(source, radix, if braced { usize::MAX } else { digits });
    if braced {
        take_one_of(source, b"}");
    }
    code as u8
}
