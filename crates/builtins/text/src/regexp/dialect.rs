//! From Octave's spelling of a pattern to PCRE's.

use ottava_value::Quote;

use crate::escapes::take_code;

/// PCRE must know how far to look behind, so `*` and `+` repeat at most this often there.
const MOST_REPEATS_BEHIND: usize = 10;

/// Each stands for itself after a backslash, where PCRE would refuse it.
const MEANINGLESS_ESCAPES: &[u8] = b"FIJLMOTUYijlmquy";

pub(super) fn translate(mut pattern: &[u8], quote: Quote) -> Vec<u8> {
    let mut translated = Vec::with_capacity(pattern.len() + 1);
    // For each open group, whether it is, or is inside, a lookbehind.
    let mut behind: Vec<bool> = Vec::new();
    while let Some(&byte) = pattern.split_off_first() {
        let is_behind = behind.last() == Some(&true);
        match byte {
            b'\\' => escape(&mut pattern, quote, &mut translated),
            b'[' => class(&mut pattern, quote, &mut translated),
            b'*' | b'+' if is_behind => {
                let least = usize::from(byte == b'+');
                translated.extend(format!("{{{least},{MOST_REPEATS_BEHIND}}}").bytes());
            }
            // A count needs its lower bound, though PCRE has stopped asking for one.
            b'{' if pattern.starts_with(b",") => translated.extend(br"\{"),
            b'(' => {
                behind
                    .push(is_behind || pattern.starts_with(b"?<=") || pattern.starts_with(b"?<!"));
                translated.push(byte);
            }
            b')' => {
                behind.pop();
                translated.push(byte);
            }
            _ => translated.push(byte),
        }
    }
    translated
}

/// Translates what follows a backslash outside a class.
fn escape(pattern: &mut &[u8], quote: Quote, translated: &mut Vec<u8>) {
    let boundary: &[u8] = match pattern.first() {
        Some(b'<') => br"(?<!\w)",
        Some(b'>') => br"(?!\w)",
        _ => return character_escape(pattern, quote, translated),
    };
    translated.extend(boundary);
    *pattern = &pattern[1..];
}

fn character_escape(pattern: &mut &[u8], quote: Quote, translated: &mut Vec<u8>) {
    match (pattern.split_off_first(), pattern.first()) {
        (Some(b'b'), _) if quote == Quote::Single => translated.extend(br"\x08"),
        (Some(b'o'), Some(b'0'..=b'7')) => {
            translated.extend(format!(r"\x{{{:x}}}", take_code(pattern, 8, 3)).bytes());
        }
        (Some(letter), _) if MEANINGLESS_ESCAPES.contains(letter) => translated.push(*letter),
        (letter, _) => translated.extend([b'\\'].iter().chain(letter)),
    }
}

/// Translates a class up to its closing bracket.
fn class(pattern: &mut &[u8], quote: Quote, translated: &mut Vec<u8>) {
    translated.push(b'[');
    let opening = [&b"^]"[..], b"^", b"]"].into_iter().find(|opening| pattern.starts_with(opening));
    translated.extend(pattern.split_off(..opening.map_or(0, <[u8]>::len)).unwrap_or_default());
    while let Some(&byte) = pattern.split_off_first() {
        match byte {
            b'\\' => character_escape(pattern, quote, translated),
            b'[' if pattern.starts_with(b":") => {
                let name = pattern
                    .iter()
                    .skip(1)
                    .take_while(|byte| byte.is_ascii_alphabetic() || **byte == b'^')
                    .count();
                let length = if pattern[1 + name..].starts_with(b":]") { name + 3 } else { 0 };
                translated.push(byte);
                translated.extend(pattern.split_off(..length).unwrap_or_default());
            }
            b']' => return translated.push(byte),
            // PCRE refuses a range that starts at a class such as `\w`; here the hyphen is itself.
            b'-' if follows_class_escape(translated) || starts_with_class_escape(pattern) => {
                translated.extend(br"\-");
            }
            _ => translated.push(byte),
        }
    }
}

fn starts_with_class_escape(pattern: &[u8]) -> bool {
    matches!(pattern, [b'\\', b'd' | b'D' | b's' | b'S' | b'w' | b'W', ..])
}

fn follows_class_escape(translated: &[u8]) -> bool {
    translated.last_chunk::<2>().is_some_and(|last| starts_with_class_escape(last))
}
