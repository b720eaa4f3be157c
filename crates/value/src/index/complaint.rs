//! The errors that a bad subscript raises.

use crate::display::type_name;
use crate::{Complex64, Dims, Error, Value};

const INVALID: &str = "Octave:invalid-index";

/// What is wrong with a subscript.
pub(super) enum Complaint {
    NotAPosition(f64),
    NotANumber,
    Failed(Error),
}

impl From<Error> for Complaint {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Complaint {
    #[cold]
    pub(super) fn about(self, subscript: &Value, axis: usize, count: usize) -> Error {
        let mut reason = "subscripts must be either integers 1 to (2^63)-1 or logicals";
        let shown = match self {
            Self::Failed(error) => return error,
            Self::NotAPosition(real) => show_number(real),
            Self::NotANumber if subscript.is_complex() => {
                reason = "subscripts must be real (forgot to initialize i or j?)";
                let first = subscript.to_array::<Complex64>().ok().and_then(|z| z.first().copied());
                first.map_or_else(String::new, |z| format!("{}{:+}i", z.re, z.im))
            }
            Self::NotANumber => format!("<{}>", type_name(subscript)),
        };
        index_error(INVALID, &shown, axis, count, reason)
    }
}

/// Subscript `axis` of `count` asked for `position`, counted from 1.
#[cold]
pub(crate) fn out_of_bound(position: usize, axis: usize, count: usize, dims: &Dims) -> Error {
    let extent = dims.subscript_extent(axis, count);
    let reason = format!("out of bound {extent} (dimensions are {dims})");
    index_error("Octave:index-out-of-bounds", &position.to_string(), axis, count, &reason)
}

fn index_error(identifier: &str, shown: &str, axis: usize, count: usize, reason: &str) -> Error {
    let others = |others: usize, blank: &str| match others {
        0..4 => blank.repeat(others),
        _ => format!("...[x{others}]..."),
    };
    let (before, after) = (others(axis, "_,"), others(count - axis - 1, ",_"));
    let mut error = Error::with_id(identifier, format!("index ({before}{shown}{after}): {reason}"));
    error.wants_variable_name = true;
    error
}

/// Six digits, and the difference if they would make a fraction look whole.
fn show_number(real: f64) -> String {
    let shown = six_digits(real);
    let difference = real - real.round();
    if shown.contains('.') || !difference.is_normal() || real.round() == 0.0 {
        return shown;
    }
    format!("{shown}{}{}", if difference > 0.0 { "+" } else { "" }, six_digits(difference))
}

fn six_digits(real: f64) -> String {
    let scientific = format!("{real:.5e}");
    let parsed = |text: &str| text.parse::<f64>().unwrap_or(real);
    match scientific.split_once('e').map(|(digits, power)| (parsed(digits), parsed(power))) {
        None => scientific.to_lowercase(),
        Some((_, -4.0..6.0)) => parsed(&scientific).to_string(),
        Some((digits, power)) => format!("{digits}e{power:+03}"),
    }
}
