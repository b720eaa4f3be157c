//! Classes of characters, and letter case. Text is read as UTF-8, one row at a time.

use ottava_value::{Array, Char, Result, Value};
use ottava_vm::{Args, builtin};

use crate::characters::from_code;
use crate::strings::{map_nested, map_rows};

/// The characters of `text` with their lengths. Each invalid byte is one `None`.
pub(crate) fn decoded(text: &[u8]) -> impl Iterator<Item = (Option<char>, usize)> {
    text.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|character| (Some(character), character.len_utf8()));
        valid.chain(chunk.invalid().iter().map(|_| (None, 1)))
    })
}

/// A space that forbids a line break counts as a visible character.
pub(crate) fn is_white(character: char) -> bool {
    character.is_whitespace() && !matches!(character, '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

fn is_visible(character: char) -> bool {
    !character.is_control() && !is_white(character)
}

/// Every byte of a character gets that character's verdict.
pub(crate) fn verdicts(text: &Value, test: fn(char) -> bool) -> Result<Array<bool>> {
    match text.bytes() {
        Some(bytes) if bytes.is_ascii() && bytes.len() > 256 => {
            let table: [bool; 256] = std::array::from_fn(|code| test(char::from(code as u8)));
            Array::collect(text.dims(), bytes.iter().map(|&byte| table[usize::from(byte)]))
        }
        Some(bytes) if bytes.is_ascii() => {
            Array::collect(text.dims(), bytes.iter().map(|&byte| test(byte.into())))
        }
        _ => map_rows(text, |row, results| {
            for (character, length) in decoded(row) {
                results.extend(std::iter::repeat_n(character.is_some_and(test), length));
            }
        }),
    }
}

#[inline]
fn classify(args: Args, test: fn(char) -> bool) -> Result<Value> {
    if let Value::Char(Char(byte), _) = args[0] {
        return Ok(Value::Bool(byte.is_ascii() && test(byte.into())));
    }
    map_nested(&args[0], &|value| {
        let text = match value {
            _ if value.is_char() => value,
            _ if value.class().is_number_like() => {
                &value.to_array::<f64>()?.map(|&code| from_code(code).unwrap_or_default())?.into()
            }
            _ => return Err(args.error(value.not_a("string or cell array"))),
        };
        Ok(verdicts(text, test)?.into())
    })
}

macro_rules! classes {
    ($($name:ident, $members:literal, $test:expr;)*) => {$(
        #[doc = concat!(" tf = ", stringify!($name), " (text)")]
        ///
        #[doc = concat!(" Which characters of `text` are ", $members, ".")]
        #[builtin(inputs = 1..=1, outputs = 1)]
        fn $name(args: Args) -> Result<Value> {
            classify(args, $test)
        }
    )*};
}

classes! {
    isalpha, "letters", char::is_alphabetic;
    isletter, "letters", char::is_alphabetic;
    isalnum, "letters or digits", char::is_alphanumeric;
    isascii, "ASCII", |character| character.is_ascii();
    iscntrl, "control characters", char::is_control;
    isdigit, "decimal digits", |character| character.is_ascii_digit();
    isgraph, "visible", is_visible;
    islower, "lower-case letters", char::is_lowercase;
    isprint, "visible or spaces", |character| !character.is_control();
    ispunct, "punctuation", |character| is_visible(character) && !character.is_alphanumeric();
    isspace, "white space", is_white;
    isupper, "upper-case letters", char::is_uppercase;
    isxdigit, "hexadecimal digits", |character| character.is_ascii_hexdigit();
}

/// y = lower (text)
/// y = tolower (text)
///
/// Convert the letters of a string, or of the strings in a cell array, to lower case.
#[builtin(name = "lower", name = "tolower", inputs = 1..=1, outputs = 1)]
fn lower(args: Args) -> Result<Value> {
    change_case(args, u8::to_ascii_lowercase, |character| character.to_lowercase().collect())
}

/// y = upper (text)
/// y = toupper (text)
///
/// Convert the letters of a string, or of the strings in a cell array, to upper case.
#[builtin(name = "upper", name = "toupper", inputs = 1..=1, outputs = 1)]
fn upper(args: Args) -> Result<Value> {
    change_case(args, u8::to_ascii_uppercase, |character| character.to_uppercase().collect())
}

/// The size of an array cannot change, so a letter whose other case has another length is kept.
fn change_case(
    args: Args,
    ascii: impl Fn(&u8) -> u8,
    unicode: fn(char) -> String,
) -> Result<Value> {
    map_nested(&args[0], &|value| match value.bytes() {
        Some(&[byte]) => Ok(Value::text([ascii(&byte)])),
        Some(bytes) if bytes.is_ascii() => {
            Ok(Array::collect(value.dims(), bytes.iter().map(|byte| Char(ascii(byte))))?.into())
        }
        Some(_) => Ok(map_rows(value, |mut row, results| {
            for (character, length) in decoded(row) {
                let changed = character.map(unicode).filter(|changed| changed.len() == length);
                let bytes = changed.as_ref().map_or(&row[..length], String::as_bytes);
                results.extend(bytes.iter().copied().map(Char));
                row = &row[length..];
            }
        })?
        .into()),
        None if value.class().is_number_like() => Ok(value.clone()),
        None => Err(args.error(value.not_a("string or cell array"))),
    })
}
