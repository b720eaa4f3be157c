//! The values that properties may take, and the form in which they are stored.

use ottava_value::{Array, Class, Dims, Error, Result, Value, bail};
use ottava_vm::{Args, Vm, builtin};

use crate::tree::Object;

/// In the order of their red, green and blue bits.
pub const COLOUR_NAMES: [&str; 8] =
    ["black", "blue", "green", "cyan", "red", "magenta", "yellow", "white"];
pub const COLOUR_LETTERS: &str = "kbgcrmyw";

pub fn checked(vm: &mut Vm, object: &Object, name: &str, value: Value) -> Result<Value> {
    let per_axis = name.strip_prefix(['x', 'y', 'z']).unwrap_or_default();
    if let Some(allowed) = choices(name, per_axis) {
        return one_of(name, &value, allowed);
    }
    match (name, per_axis) {
        ("type" | "beingdeleted" | "internal", _) => bail!("set: \"{name}\" is read-only"),
        (_, "data") if object.is("type", "line") && !value.is_empty() => row(name, &value),
        ("clim" | "alim" | "view", _) | (_, "lim") if value.numel() != 2 => {
            bail!("set: {name} must be two numbers")
        }
        ("clim" | "position" | "outerposition" | "view", _) | (_, "lim" | "tick") => {
            row(name, &value)
        }
        ("linewidth" | "fontsize" | "rotation", _) if !value.is_scalar() => {
            bail!("set: {name} must be a scalar")
        }
        ("vertices" | "faces" | "markersize" | "linewidth" | "fontsize" | "rotation", _)
        | (_, "data") => numbers(name, &value).map(Value::from),
        ("string", _) if value.is_char() => Ok(value),
        ("string", _) | (_, "ticklabel") => {
            vm.call_named("__go_label__", &[value, (name != "string").into()], 1)
        }
        _ if name.ends_with("color") => colour(name, &value),
        _ => Ok(value),
    }
}

fn choices(name: &str, per_axis: &str) -> Option<&'static str> {
    Some(match (name, per_axis) {
        ("linestyle" | "gridlinestyle" | "minorgridlinestyle", _) => "- -- : -. none",
        ("marker", _) => "+ o * . x | _ s square d diamond ^ v > < p pentagram h hexagram none",
        ("visible" | "box" | "clipping", _) | (_, "grid" | "minorgrid" | "minortick") => "on off",
        ("handlevisibility", _) => "on off callback",
        ("climmode" | "paperpositionmode", _) | (_, "limmode" | "tickmode" | "ticklabelmode") => {
            "auto manual"
        }
        ("horizontalalignment", _) => "left center right",
        ("verticalalignment", _) => "top cap middle baseline bottom",
        ("fontweight", _) => "normal bold light demi",
        ("fontangle", _) => "normal italic oblique",
        ("interpreter" | "ticklabelinterpreter", _) => "tex latex none",
        ("nextplot", _) => "add new replace replacechildren",
        ("tickdir", _) => "in out both",
        ("layer", _) => "bottom top",
        ("cdatamapping", _) => "scaled direct",
        ("facelighting", _) => "none flat gouraud phong",
        ("paperorientation", _) => "portrait landscape",
        ("xaxislocation", _) => "bottom top origin",
        ("yaxislocation", _) => "left right origin",
        ("units" | "paperunits" | "fontunits", _) => {
            "pixels normalized inches centimeters points characters data"
        }
        (_, "scale") => "linear log",
        (_, "dir") => "normal reverse",
        _ => return None,
    })
}

fn one_of(name: &str, value: &Value, allowed: &str) -> Result<Value> {
    let word = match (value.as_str(), value.as_real()) {
        (Some(word), _) => word.to_lowercase(),
        (_, Some(flag)) => if flag == 0.0 { "off" } else { "on" }.into(),
        _ => String::new(),
    };
    let mut longer = allowed.split(' ').filter(|choice| choice.starts_with(&word));
    let only = longer.next().filter(|_| longer.next().is_none());
    match allowed.split(' ').find(|&choice| choice == word).or(only) {
        Some(choice) => Ok(choice.into()),
        None => bail!("set: invalid value for {name}: it must be one of {allowed}"),
    }
}

fn numbers(name: &str, value: &Value) -> Result<Array<f64>> {
    if !value.class().is_numeric() && value.class() != Class::Logical {
        bail!("set: {name} must be numeric");
    }
    value.to_dense()?.to_array()
}

fn row(name: &str, value: &Value) -> Result<Value> {
    let numbers = numbers(name, value)?;
    if numbers.dims().is_row() || numbers.is_empty() {
        return Ok(numbers.into());
    }
    let shape = Dims::new(&[1, numbers.len()]);
    Ok(numbers.reshaped(shape)?.into())
}

fn colour(name: &str, value: &Value) -> Result<Value> {
    let rgb = match value.as_str().map(|word| word.to_lowercase()).as_deref() {
        Some(word @ ("none" | "auto" | "flat" | "interp" | "texturemap")) => return Ok(word.into()),
        Some(word) => named_colour(word).or_else(|| hexadecimal_colour(word)),
        None => numbers(name, value).ok().and_then(|parts| match parts[..] {
            [red, green, blue] | [red, green, blue, _] => Some([red, green, blue]),
            _ => None,
        }),
    };
    rgb.filter(|rgb| rgb.iter().all(|part| (0.0..=1.0).contains(part)))
        .map(|rgb| Array::row(rgb.to_vec()).into())
        .ok_or_else(|| Error::new(format!("set: invalid value for color property \"{name}\"")))
}

fn named_colour(word: &str) -> Option<[f64; 3]> {
    let bits = match word.len() {
        0 => None,
        1 => COLOUR_LETTERS.find(word),
        _ => COLOUR_NAMES.iter().rposition(|name| name.starts_with(word)),
    }?;
    Some([4, 2, 1].map(|bit| f64::from(bits & bit != 0)))
}

fn hexadecimal_colour(word: &str) -> Option<[f64; 3]> {
    let digits = word.strip_prefix('#').filter(|digits| matches!(digits.len(), 3 | 6))?;
    let (number, bits) = (u32::from_str_radix(digits, 16).ok()?, digits.len() / 3 * 4);
    let most = (1 << bits) - 1;
    Some([2, 1, 0].map(|place| f64::from(number >> (place * bits) & most) / f64::from(most)))
}

/// rgb = __go_colour__ (colour)
///
/// A colour as a property stores it.
#[builtin(inputs = 1..=1, outputs = 1)]
fn __go_colour__(args: Args) -> Result<Value> {
    colour("color", &args[0])
}
