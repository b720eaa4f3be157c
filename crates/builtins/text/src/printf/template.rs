//! A template, split into literal text and conversions.

use smallvec::SmallVec;

use super::conversion::{Conversion, Size};
use crate::escapes::take_code;
use crate::strings::take_one_of;

pub(super) enum Piece<'a> {
    Literal(&'a [u8]),
    Conversion(Conversion),
}

pub(super) type Pieces<'a> = SmallVec<[Piece<'a>; 12]>;

/// `None` if a conversion is malformed.
#[inline]
pub(super) fn parse<'a>(mut template: &'a [u8], pieces: &mut Pieces<'a>) -> Option<()> {
    while !template.is_empty() {
        let length = template.iter().take_while(|&&byte| byte != b'%').count();
        if length > 0 {
            pieces.push(Piece::Literal(template.split_off(..length)?));
            continue;
        }
        template = &template[1..];
        pieces.push(match take_conversion(&mut template)? {
            Conversion { letter: b'%', .. } => Piece::Literal(b"%"),
            conversion => Piece::Conversion(conversion),
        });
    }
    Some(())
}

#[inline]
fn take_conversion(template: &mut &[u8]) -> Option<Conversion> {
    let mut conversion = Conversion::default();
    loop {
        match template.first()? {
            b'-' => conversion.left = true,
            b'+' => conversion.sign = Some(b'+'),
            b' ' => conversion.sign = conversion.sign.or(Some(b' ')),
            b'0' => conversion.zeros = true,
            b'#' => conversion.alternate = true,
            _ => break,
        }
        *template = &template[1..];
    }
    conversion.width = take_size(template)?;
    if take_one_of(template, b".").is_some() {
        conversion.precision = Some(take_size(template)?);
    }
    let letters: &[u8] = match take_one_of(template, b"hlL") {
        None => b"diouxXfeEgGcs%",
        Some(b'L') => b"feEgG",
        Some(b'l') => b"diouxXfeEgG",
        Some(_) => b"diouxX",
    };
    conversion.letter = take_one_of(template, letters)?;
    Some(conversion)
}

fn take_size(template: &mut &[u8]) -> Option<Size> {
    if take_one_of(template, b"*").is_some() {
        return Some(Size::FromArgument);
    }
    let size = i32::try_from(take_code(template, 10, usize::MAX)).ok()?;
    Some(Size::Given(size as usize))
}
