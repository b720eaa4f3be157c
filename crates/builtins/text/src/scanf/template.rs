//! A template for reading, split into directives.

use crate::escapes::take_code;
use crate::strings::{is_space, take_one_of};

pub(super) enum Directive {
    /// Any amount of white space, or none.
    Spaces,
    Literal(Vec<u8>),
    Convert(Conversion),
}

pub(super) struct Conversion {
    pub kind: Kind,
    pub width: Option<usize>,
    pub discard: bool,
}

pub(super) enum Kind {
    /// With no radix, a prefix chooses it.
    Integer {
        radix: Option<u32>,
        signed: bool,
        bits: u32,
    },
    Real,
    Word,
    Characters,
    Set(Box<[bool; 256]>),
}

impl Conversion {
    pub fn reads_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Characters | Kind::Set(_))
    }
}

/// `None` if a conversion is malformed.
pub(super) fn parse(mut template: &[u8]) -> Option<Vec<Directive>> {
    let mut directives = Vec::new();
    while let Some(&byte) = template.split_off_first() {
        if byte == b'%' && take_one_of(&mut template, b"%").is_none() {
            directives.push(Directive::Convert(take_conversion(&mut template)?));
            continue;
        }
        match directives.last_mut() {
            _ if is_space(byte) => directives.push(Directive::Spaces),
            Some(Directive::Literal(literal)) => literal.push(byte),
            _ => directives.push(Directive::Literal(vec![byte])),
        }
    }
    Some(directives)
}

fn take_conversion(template: &mut &[u8]) -> Option<Conversion> {
    let discard = take_one_of(template, b"*").is_some();
    let width = Some(take_code(template, 10, usize::MAX) as usize).filter(|&width| width > 0);
    let bits = match take_one_of(template, b"hlL") {
        None => 32,
        Some(b'h') => 16,
        Some(_) => 64,
    };
    let integer = |radix, signed| Kind::Integer { radix, signed, bits };
    let kind = match template.split_off_first()? {
        b'd' => integer(Some(10), true),
        b'i' => integer(None, true),
        b'u' => integer(Some(10), false),
        b'o' => integer(Some(8), false),
        b'x' | b'X' => integer(Some(16), false),
        b'f' | b'e' | b'E' | b'g' | b'G' => Kind::Real,
        b's' => Kind::Word,
        b'c' => Kind::Characters,
        b'[' => Kind::Set(take_set(template)?),
        _ => return None,
    };
    Some(Conversion { kind, width, discard })
}

fn take_set(template: &mut &[u8]) -> Option<Box<[bool; 256]>> {
    let negated = take_one_of(template, b"^").is_some();
    // A bracket in first place is a member.
    let length = 1 + template.iter().skip(1).position(|&byte| byte == b']')?;
    let mut members = &template.split_off(..=length)?[..length];
    let mut set = Box::new([negated; 256]);
    loop {
        let (first, last, rest) = match *members {
            [] => return Some(set),
            [first, b'-', last, ref rest @ ..] if first <= last => (first, last, rest),
            [only, ref rest @ ..] => (only, only, rest),
        };
        set[first.into()..=last.into()].fill(!negated);
        members = rest;
    }
}
