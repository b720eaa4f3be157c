//! How a value appears in an editor's tree of variables: one line, and the members below it.

use std::ops::Range;

use ottava_session::value::{Class, Dims, Struct, with_csc};
use ottava_session::{Inspector, Result, Value, is_identifier};

const MOST_INLINE_ELEMENTS: usize = 12;
const MOST_INLINE_BYTES: usize = 1000;

pub struct Member {
    pub label: String,
    /// What follows its owner's name in an expression.
    pub accessor: String,
    pub value: Value,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Leaf,
    /// Fields, properties or keys.
    Named,
    Indexed(usize),
}

impl Shape {
    pub fn of(value: &Value) -> Self {
        match value {
            _ if value.is_empty() || value.as_text().is_some() => Self::Leaf,
            Value::Cell(cell) => Self::Indexed(cell.len()),
            Value::Sparse(matrix) => Self::Indexed(matrix.count_stored()),
            _ if is_map(value) => Self::Named,
            _ if !value.is_scalar() => Self::Indexed(value.numel()),
            Value::Struct(_) | Value::Object(_) => Self::Named,
            _ => Self::Leaf,
        }
    }
}

fn is_map(value: &Value) -> bool {
    value.class_name() == "containers.Map"
}

/// The members at those of the positions that exist.
pub fn members(
    program: &mut Inspector,
    value: &Value,
    wanted: Range<usize>,
) -> Result<Vec<Member>> {
    let (skipped, count) = (wanted.start, wanted.len());
    match (Shape::of(value), value) {
        (Shape::Leaf, _) => Ok(Vec::new()),
        (_, Value::Sparse(matrix)) => Ok(with_csc!(&**matrix, csc => {
            let entries = csc.entries().skip(skipped).take(count);
            entries.map(|(i, j, entry)| indexed(format!("({},{})", i + 1, j + 1), entry.into())).collect()
        })),
        (Shape::Indexed(all), _) => {
            (skipped..wanted.end.min(all)).map(|index| element(program, value, index)).collect()
        }
        (_, Value::Struct(record)) => Ok(fields(record).skip(skipped).take(count).collect()),
        _ if is_map(value) => {
            let keys = program.call("keys", value.members())?.to_array::<Value>()?;
            let values = program.call("values", value.members())?.to_array::<Value>()?;
            let entry = |(key, value): (&Value, &Value)| {
                let label = key.as_str().map_or_else(|| summary(program, key), |key| quoted(&key));
                Member { accessor: format!("({label})"), label, value: value.clone() }
            };
            Ok(keys.iter().zip(values.iter()).skip(skipped).take(count).map(entry).collect())
        }
        _ => {
            let properties = program.properties(value)?;
            let all = properties.as_struct().into_iter().flat_map(fields);
            Ok(all.skip(skipped).take(count).collect())
        }
    }
}

fn indexed(subscripts: String, value: Value) -> Member {
    Member { label: subscripts.clone(), accessor: subscripts, value }
}

fn element(program: &mut Inspector, array: &Value, index: usize) -> Result<Member> {
    let subscripts = subscripts(&array.dims(), index);
    Ok(match array.as_cell() {
        Some(cell) => indexed(format!("{{{subscripts}}}"), cell[index].clone()),
        None => indexed(format!("({subscripts})"), program.element(array, index)?),
    })
}

fn subscripts(dims: &Dims, mut index: usize) -> String {
    if dims.is_vector() {
        return (index + 1).to_string();
    }
    let along = |extent: &usize| {
        let position = index % extent;
        index /= extent;
        (position + 1).to_string()
    };
    dims.iter().map(along).collect::<Vec<_>>().join(",")
}

fn fields(record: &Struct) -> impl Iterator<Item = Member> {
    record.layout().names().iter().zip(record.values()).map(|(name, value)| Member {
        label: name.to_string(),
        accessor: if is_identifier(name) {
            format!(".{name}")
        } else {
            format!(".({})", quoted(name))
        },
        value: value.clone(),
    })
}

/// Such as `2x3 double`.
pub fn kind(value: &Value) -> String {
    let sparse = if value.is_sparse() { "sparse " } else { "" };
    let complex = if value.is_complex() { "complex " } else { "" };
    format!("{} {sparse}{complex}{}", value.dims(), value.class_name())
}

/// A small value as the code that makes it, so that the user can edit the line. Else its kind.
pub fn summary(program: &mut Inspector, value: &Value) -> String {
    let is_small = value.numel() <= MOST_INLINE_ELEMENTS && !value.is_sparse();
    let written = match (value.as_str(), value.class()) {
        (Some(text), _) => (text.len() <= MOST_INLINE_BYTES).then(|| quoted(&text)),
        (_, Class::FunctionHandle) => text_of(program, "disp", value.members()),
        (_, Class::Double | Class::Logical | Class::Char) if is_small => {
            text_of(program, "mat2str", value.members())
        }
        (_, class) if is_small && class.is_numeric() => {
            text_of(program, "mat2str", &[value.clone(), "class".into()])
        }
        _ => None,
    };
    written.unwrap_or_else(|| kind(value))
}

fn text_of(program: &mut Inspector, function: &str, arguments: &[Value]) -> Option<String> {
    Some(program.call(function, arguments).ok()?.as_str()?.trim_end().into())
}

/// A string literal.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' | '\n' | '\r' | '\t' => character.escape_default().to_string(),
        _ if character.is_ascii_control() => format!("\\{:03o}", u32::from(character)),
        _ => character.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subscripts_run_down_the_columns() {
        assert_eq!(subscripts(&Dims::new(&[2, 3, 2]), 9), "2,2,2");
        assert_eq!(subscripts(&Dims::row(12), 9), "10");
    }

    #[test]
    fn a_literal_holds_any_text() {
        assert_eq!(quoted("a\"\\\n\u{1}é"), r#""a\"\\\n\001é""#);
    }
}
