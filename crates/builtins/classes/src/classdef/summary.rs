//! The value of a property, on one line.

use ottava_value::{Quote, Value, display, index};

const MOST_ELEMENTS: usize = 10;

pub(super) fn summary(value: &Value) -> String {
    let is_table = value.class().is_number_like() && value.dims().rank() == 2 && !value.is_sparse();
    match (value, value.as_str()) {
        (Value::Undefined, _) => String::new(),
        (_, Some(text)) if text.is_empty() => String::new(),
        (_, Some(text)) if value.quote() == Quote::Double => format!("\"{text}\""),
        (_, Some(text)) => format!("'{text}'"),
        (Value::Range(range), _) if range.step == 1.0 => format!("{}:{}", range.start, range.limit),
        (Value::Range(range), _) => format!("{}:{}:{}", range.start, range.step, range.limit),
        _ if !is_table || value.is_char() => format!("[{} {}]", value.dims(), value.class_name()),
        _ if value.is_scalar() => number(value),
        _ => table(value),
    }
}

fn number(value: &Value) -> String {
    let shown = display::bare(&Default::default(), value).unwrap_or_default();
    String::from_utf8_lossy(&shown).trim().into()
}

/// The first elements, row by row.
fn table(value: &Value) -> String {
    let (columns, mut text) = (value.dims().columns(), String::new());
    for count in 0..value.numel().min(MOST_ELEMENTS + 1) {
        let (row, column) = (count / columns, count % columns);
        text += match (count, column) {
            (0, _) => "",
            (_, 0) => "; ",
            _ => ", ",
        };
        text += &match index::paren(value, &[(row + 1).into(), (column + 1).into()]) {
            Ok(element) if count < MOST_ELEMENTS => number(&element),
            _ => "...".into(),
        };
    }
    format!("[{text}]")
}
