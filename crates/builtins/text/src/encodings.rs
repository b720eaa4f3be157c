//! UTF-8, and conversion to and from other encodings.

use encoding_rs::{EncoderResult, Encoding};
use ottava_value::{Array, Char, Element, Result, Value};
use ottava_vm::{Args, builtin};

use crate::classes::decoded;
use crate::strings::{map_rows, owned_text, rows};

/// What stands for a character that an encoding lacks.
const SUBSTITUTE: u8 = b'?';

/// The web's tables take ASCII and Latin-1 for Windows-1252, and cannot write UTF-16.
#[derive(Clone, Copy)]
enum Codepage {
    /// Each byte is the code point, up to `last`.
    Direct {
        last: u8,
    },
    /// UTF-16 or UTF-32. With no stated order, a byte order mark comes first.
    Wide {
        unit: usize,
        big_endian: Option<bool>,
    },
    Table(&'static Encoding),
}

impl Codepage {
    fn named(name: &str) -> Option<Self> {
        let plain = name.to_lowercase().replace(['-', '_'], "");
        let big_endian = [("be", true), ("le", false)]
            .iter()
            .find(|order| plain.ends_with(order.0))
            .map(|order| order.1);
        Some(match plain.as_str() {
            "" | "system" => Self::Table(encoding_rs::UTF_8),
            "ascii" | "usascii" => Self::Direct { last: 127 },
            "latin1" | "iso88591" => Self::Direct { last: 255 },
            "utf16" | "utf16le" | "utf16be" => Self::Wide { unit: 2, big_endian },
            "utf32" | "utf32le" | "utf32be" => Self::Wide { unit: 4, big_endian },
            "cp932" => Self::Table(encoding_rs::SHIFT_JIS),
            "cp936" => Self::Table(encoding_rs::GBK),
            "cp949" => Self::Table(encoding_rs::EUC_KR),
            "cp950" => Self::Table(encoding_rs::BIG5),
            _ => Self::Table(Encoding::for_label_no_replacement(name.as_bytes())?),
        })
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Direct { last } => {
                let byte = |character| u8::try_from(character).ok().filter(|&byte| byte <= last);
                text.chars().map(|character| byte(character).unwrap_or(SUBSTITUTE)).collect()
            }
            Self::Wide { unit, big_endian } => {
                let text = if big_endian.is_none() { &format!("\u{feff}{text}") } else { text };
                let codes: Vec<u32> = match unit {
                    2 => text.encode_utf16().map(u32::from).collect(),
                    _ => text.chars().map(u32::from).collect(),
                };
                let shift =
                    move |byte| 8 * if big_endian == Some(false) { byte } else { unit - 1 - byte };
                codes
                    .iter()
                    .flat_map(|code| (0..unit).map(move |byte| (code >> shift(byte)) as u8))
                    .collect()
            }
            Self::Table(encoding) => {
                let (mut encoder, mut bytes, mut rest) = (encoding.new_encoder(), Vec::new(), text);
                loop {
                    bytes.reserve(rest.len() + 16);
                    let (outcome, read) =
                        encoder.encode_from_utf8_to_vec_without_replacement(rest, &mut bytes, true);
                    rest = &rest[read..];
                    match outcome {
                        EncoderResult::InputEmpty => return bytes,
                        EncoderResult::OutputFull => {}
                        EncoderResult::Unmappable(_) => bytes.push(SUBSTITUTE),
                    }
                }
            }
        }
    }

    /// `None` if the bytes are malformed.
    fn decode(self, bytes: &[u8]) -> Option<String> {
        match self {
            Self::Direct { last } => Some(
                bytes
                    .iter()
                    .map(|&byte| char::from(if byte <= last { byte } else { SUBSTITUTE }))
                    .collect(),
            ),
            Self::Wide { unit, .. } if !bytes.len().is_multiple_of(unit) => None,
            Self::Wide { unit, big_endian } => {
                let is_big = big_endian.unwrap_or(!bytes.starts_with(&[0xff, 0xfe]));
                let append = |code: u32, &byte: &u8| code << 8 | u32::from(byte);
                let codes = bytes.chunks(unit).map(|unit| {
                    if is_big { unit.iter().fold(0, append) } else { unit.iter().rfold(0, append) }
                });
                let mut codes = codes.peekable();
                codes.next_if(|&code| code == 0xfeff && big_endian.is_none());
                match unit {
                    2 => char::decode_utf16(codes.map(|code| code as u16))
                        .map(|character| character.ok())
                        .collect(),
                    _ => codes.map(char::from_u32).collect(),
                }
            }
            Self::Table(encoding) => encoding
                .decode_without_bom_handling_and_without_replacement(bytes)
                .map(String::from),
        }
    }
}

fn codepage(args: Args, describe: fn(&str) -> String) -> Result<Codepage> {
    let name = args.optional(1, Args::str)?.unwrap_or_default();
    Codepage::named(&name).ok_or_else(|| {
        args.error(format_args!("converting {}: the codepage is not supported", describe(&name)))
    })
}

/// A column if the argument is one.
fn oriented<T: Element>(args: Args, elements: Vec<T>) -> Value {
    if args[0].dims().is_row() { Array::row(elements) } else { Array::column(elements) }.into()
}

/// bytes = unicode2native (text)
/// bytes = unicode2native (text, codepage)
///
/// Convert UTF-8 text to the `uint8` bytes of another encoding, with a question mark for each
/// character that it lacks.
#[builtin(name = "unicode2native", name = "__unicode2native__", inputs = 1..=2, outputs = 1)]
fn unicode2native(args: Args) -> Result<Value> {
    let text = args[0].bytes().filter(|text| text.is_empty() || args[0].dims().is_vector());
    let text = text.ok_or_else(|| args.must_be(0, "a character vector"))?;
    let codepage = codepage(args, |name| format!("from UTF-8 to codepage '{name}'"))?;
    let valid: String =
        decoded(text).map(|(character, _)| character.unwrap_or(SUBSTITUTE.into())).collect();
    Ok(if text.is_empty() {
        Array::<u8>::empty().into()
    } else {
        oriented(args, codepage.encode(&valid))
    })
}

/// text = native2unicode (bytes)
/// text = native2unicode (bytes, codepage)
///
/// Convert bytes in another encoding to UTF-8 text. Text is returned as it is.
#[builtin(name = "native2unicode", name = "__native2unicode__", inputs = 1..=2, outputs = 1)]
fn native2unicode(args: Args) -> Result<Value> {
    if args[0].is_char() {
        return Ok(args[0].clone());
    }
    if !args[0].class().is_numeric() || !args[0].dims().is_vector() {
        return Err(args.must_be(0, "a numeric vector"));
    }
    let codepage = codepage(args, |name| format!("from codepage '{name}' to UTF-8"))?;
    let text = codepage
        .decode(&args.array::<u8>(0)?)
        .ok_or_else(|| args.error("the bytes are not valid in this codepage"))?;
    Ok(oriented(args, text.bytes().map(Char).collect()))
}

/// name = __locale_charset__ ()
///
/// The encoding of text outside the program, which is always UTF-8.
#[builtin(inputs = 0..=0, outputs = 1)]
fn __locale_charset__(_: Args) -> Result<Value> {
    Ok("UTF-8".into())
}

/// indices = unicode_idx (text)
///
/// For each byte of UTF-8 text, the number of the character that it belongs to.
#[builtin(inputs = 1..=1, outputs = 1)]
fn unicode_idx(args: Args) -> Result<Value> {
    args[0].bytes().ok_or_else(|| args.must_be(0, "a string"))?;
    let mut count = 0.0;
    let indices = map_rows(&args[0], |row, indices| {
        for (_, length) in decoded(row) {
            count += 1.0;
            indices.extend(std::iter::repeat_n(count, length));
        }
    });
    Ok(indices?.into())
}

/// count = __unicode_length__ (text)
///
/// The number of characters in UTF-8 text, or in each string of a cell array.
#[builtin(inputs = 1..=1, outputs = 1)]
fn __unicode_length__(args: Args) -> Result<Value> {
    let length = |text: &Value| rows(text).map(|row| decoded(&row).count()).sum::<usize>() as f64;
    match &args[0] {
        Value::Cell(cell) if args[0].is_cellstr() => Ok(cell.map(length)?.into()),
        text if text.is_char() => Ok(length(text).into()),
        _ => Err(args.must_be(0, "a string or a cell array of strings")),
    }
}

/// valid = __u8_validate__ (text)
/// valid = __u8_validate__ (text, method)
///
/// Make text valid UTF-8. The method "replace" puts the replacement character for each stray byte,
/// and "unicode" reads it as Latin-1.
#[builtin(inputs = 1..=2, outputs = 1)]
fn __u8_validate__(args: Args) -> Result<Value> {
    let repair: fn(&u8) -> char = match args.optional(1, Args::bytes)? {
        None | Some(b"replace") => |_| char::REPLACEMENT_CHARACTER,
        Some(b"unicode") => |&byte| byte.into(),
        Some(_) => return Err(args.must_be(1, "\"replace\" or \"unicode\"")),
    };
    let chunks = args.bytes(0)?.utf8_chunks();
    let valid: String = chunks
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(repair)))
        .collect();
    Ok(owned_text(valid.into_bytes()))
}
