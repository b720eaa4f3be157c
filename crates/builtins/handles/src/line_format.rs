//! Formats such as "r--o".

use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, builtin};

use crate::values::{COLOUR_LETTERS, COLOUR_NAMES};

/// [style, rest] = __take_format__ (args)
///
/// The line properties of the format that begins a cell array of arguments, if one does, and the
/// other arguments.
#[builtin(inputs = 1..=1, outputs = 2)]
fn __take_format__(args: Args) -> Result<Value> {
    let given = args.cell(0)?;
    let format = given.first().and_then(Value::as_str);
    let style = format.as_deref().and_then(parse);
    let rest = given[usize::from(style.is_some())..].to_vec();
    let words = style.into_iter().flatten().flat_map(|(name, value)| [name, value]);
    let style = words.map(Value::from).collect();
    Ok(Value::list(vec![Array::row(style).into(), Array::row(rest).into()]))
}

fn parse(mut format: &str) -> Option<Vec<(&'static str, &str)>> {
    let mut pairs = Vec::new();
    let has = |pairs: &[(&str, &str)], name| pairs.iter().any(|pair| pair.0 == name);
    while let Some(first) = format.chars().next() {
        let word = |words: &[&str]| {
            words.iter().find(|word| format.starts_with(**word)).map_or(1, |word| word.len())
        };
        let (name, value, used) = match first {
            ' ' => ("", "", 1),
            ';' => {
                let (key, _) = format[1..].split_once(';')?;
                ("displayname", key, key.len() + 2)
            }
            '-' | ':' => ("linestyle", &format[..word(&["--", "-."])], word(&["--", "-."])),
            '@' => ("marker", "+", 1),
            _ if "+o*.x|_sd^v><ph".contains(first) => {
                ("marker", &format[..1], word(&["square", "diamond", "pentagram", "hexagram"]))
            }
            _ if COLOUR_LETTERS.contains(first) => {
                ("color", &format[..word(&COLOUR_NAMES)], word(&COLOUR_NAMES))
            }
            _ => return None,
        };
        // A later colour or marker replaces an earlier one.
        pairs.extend((!name.is_empty()).then_some((name, value)));
        format = &format[used..];
    }
    if has(&pairs, "marker") && !has(&pairs, "linestyle") {
        pairs.push(("linestyle", "none"));
    }
    Some(pairs)
}
