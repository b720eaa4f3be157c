//! The format of `textscan`.

use ottava_value::{Class, Result, bail};

pub enum Item {
    Literal(Vec<u8>),
    Field(Conversion),
}

pub struct Conversion {
    pub kind: Kind,
    pub is_skipped: bool,
    pub width: usize,
    /// The most digits after the point that count.
    pub decimals: Option<usize>,
}

pub enum Kind {
    Number(Class),
    Word,
    Quoted,
    Characters,
    Run(Box<[bool; 256]>),
}

impl Item {
    pub fn number() -> Self {
        let kind = Kind::Number(Class::Double);
        Self::Field(Conversion { kind, is_skipped: false, width: usize::MAX, decimals: None })
    }
}

pub fn parse(format: &[u8]) -> Result<Vec<Item>> {
    let (mut items, mut rest) = (Vec::new(), format.trim_ascii());
    while !rest.is_empty() {
        if rest[0] == b'%' && !rest.starts_with(b"%%") {
            let Some(conversion) = conversion(&mut rest) else {
                bail!("bad format '{}'", String::from_utf8_lossy(format));
            };
            items.push(Item::Field(conversion));
        } else {
            items.push(Item::Literal(literal(&mut rest)));
        }
        rest = rest.trim_ascii_start();
    }
    if !items.is_empty() && items.iter().all(|item| matches!(item, Item::Literal(_))) {
        bail!("the format '{}' has no conversion", String::from_utf8_lossy(format));
    }
    Ok(items)
}

fn take(rest: &mut &[u8], prefix: &[u8]) -> bool {
    rest.strip_prefix(prefix).inspect(|after| *rest = after).is_some()
}

fn literal(rest: &mut &[u8]) -> Vec<u8> {
    let mut text = Vec::new();
    loop {
        match rest.first() {
            _ if take(rest, b"%%") => text.push(b'%'),
            Some(&byte) if byte != b'%' && !byte.is_ascii_whitespace() => {
                text.push(byte);
                *rest = &rest[1..];
            }
            _ => return text,
        }
    }
}

fn count(rest: &mut &[u8]) -> Option<usize> {
    let digits = rest.split_off(..rest.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
    str::from_utf8(digits).ok()?.parse().ok()
}

fn conversion(rest: &mut &[u8]) -> Option<Conversion> {
    take(rest, b"%");
    let is_skipped = take(rest, b"*");
    let width = count(rest).filter(|&width| width > 0);
    let decimals = if take(rest, b".") { count(rest) } else { None };
    let letter = *rest.split_off_first()?;
    let mut bits =
        |sizes: &[&'static str]| sizes.iter().copied().find(|size| take(rest, size.as_bytes()));
    let kind = match letter {
        b'n' => Kind::Number(Class::Double),
        b'f' if bits(&["32", "64"]) == Some("32") => Kind::Number(Class::Single),
        b'f' => Kind::Number(Class::Double),
        b'd' | b'u' => {
            let sign = if letter == b'u' { "u" } else { "" };
            let bits = bits(&["8", "16", "32", "64"]).unwrap_or("32");
            Kind::Number(Class::named(&format!("{sign}int{bits}"))?)
        }
        b's' => Kind::Word,
        b'q' => Kind::Quoted,
        b'c' => Kind::Characters,
        b'[' => Kind::Run(members(rest)?),
        _ => return None,
    };
    let usual_width = if letter == b'c' { 1 } else { usize::MAX };
    Some(Conversion { kind, is_skipped, width: width.unwrap_or(usual_width), decimals })
}

/// A hyphen makes a range only between letters or digits.
fn members(rest: &mut &[u8]) -> Option<Box<[bool; 256]>> {
    let is_negated = take(rest, b"^");
    let listed = rest.split_off(..1 + memchr::memchr(b']', rest.get(1..)?)?)?;
    take(rest, b"]");
    let mut members = Box::new([is_negated; 256]);
    for (k, &byte) in listed.iter().enumerate() {
        let range = match (listed.get(k.wrapping_sub(1)), byte, listed.get(k + 1)) {
            (Some(&low), b'-', Some(&high))
                if low <= high && low.is_ascii_alphanumeric() && high.is_ascii_alphanumeric() =>
            {
                low..=high
            }
            _ => byte..=byte,
        };
        range.for_each(|member| members[usize::from(member)] = !is_negated);
    }
    Some(members)
}
