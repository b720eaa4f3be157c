//! The names of properties, as programs write them.

use ottava_value::{Result, Value, bail};

use crate::tree::Object;

pub type Pairs = Vec<(String, Value)>;

const KINDS: [&str; 9] =
    ["figure", "axes", "line", "text", "patch", "surface", "image", "light", "hggroup"];

/// Lower-case names with their values, from arguments in which structs and pairs of cell arrays
/// may stand for several. `row` chooses among values that are given for each of `rows` handles.
pub fn pairs(caller: &str, mut given: &[Value], row: usize, rows: usize) -> Result<Pairs> {
    let mut pairs = Pairs::new();
    let mut add = |name: &str, value: &Value| pairs.push((name.to_lowercase(), value.clone()));
    while let [first, rest @ ..] = given {
        if let Some(fields) = first.as_struct() {
            for (name, value) in fields.layout().names().iter().zip(fields.values()) {
                add(name, value);
            }
            given = rest;
            continue;
        }
        match (first.as_str(), first.as_cell(), rest.first(), rest.first().and_then(Value::as_cell))
        {
            (Some(name), _, Some(value), _) => add(&name, value),
            (_, Some(names), _, Some(values))
                if first.is_cellstr()
                    && [names.len(), names.len() * rows].contains(&values.len()) =>
            {
                let shared = values.len() == names.len();
                for (column, name) in names.iter().enumerate() {
                    let value = &values[if shared { column } else { row + column * rows }];
                    add(&name.as_str().unwrap_or_default(), value);
                }
            }
            _ => bail!("{caller}: properties must be given as pairs of a name and a value"),
        }
        given = &rest[1..];
    }
    Ok(pairs)
}

/// The property that a lower-case name, perhaps shortened, stands for.
pub fn property(caller: &str, object: &Object, given: String) -> Result<String> {
    if object.has(&given) {
        return Ok(given);
    }
    let start = match &*given {
        "innerposition" => "position",
        "activepositionproperty" => "positionconstraint",
        "uicontextmenu" => "contextmenu",
        other => other,
    };
    if object.has(start) {
        return Ok(start.into());
    }
    let names = object.0.layout().names().iter().map(|name| &**name);
    let mut matches: Vec<&str> = names.filter(|name| name.starts_with(start)).collect();
    matches.sort_unstable();
    let kind = object.kind();
    match matches[..] {
        [] => bail!("{caller}: unknown {kind} property {given}"),
        [name] => Ok(name.into()),
        _ => bail!(
            "{caller}: ambiguous {kind} property name {given}: it may be {}",
            matches.join(", ")
        ),
    }
}

/// The type and the property in what follows "default" or "factory", such as "axesfontsize".
pub fn split_default<'a>(caller: &str, name: &'a str) -> Result<(&'static str, &'a str)> {
    match KINDS.iter().find_map(|kind| Some((*kind, name.strip_prefix(kind)?))) {
        Some(parts) => Ok(parts),
        None => bail!("{caller}: invalid default property {name}"),
    }
}
