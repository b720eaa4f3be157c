//! Help with writing a cell. None of it runs the text that is being written.

use ottava_session::{Completeness, Inspector, Value, Workspace, is_identifier};
use serde_json::{Value as Json, json};

use crate::message::Message;

/// Larger values are described rather than shown.
const MOST_SHOWN_ELEMENTS: usize = 1000;

pub fn complete(session: &Inspector, request: &Message) -> Json {
    let (before, _) = split_at_cursor(request);
    let (word, matches) = session.completions(Workspace::BASE, before);
    let end = before.chars().count();
    json!({
        "status": "ok",
        "matches": matches,
        "cursor_start": end - word.len(),
        "cursor_end": end,
        "metadata": {},
    })
}

pub fn is_complete(session: &Inspector, request: &Message) -> Json {
    match session.completeness(Workspace::BASE, request.text("code")) {
        Completeness::Complete => json!({"status": "complete"}),
        Completeness::Incomplete => json!({"status": "incomplete", "indent": ""}),
        Completeness::Invalid => json!({"status": "invalid"}),
    }
}

/// Describes the name at the cursor, or else the function whose arguments the cursor is among.
pub fn inspect(session: &mut Inspector, request: &Message) -> Json {
    let (before, after) = split_at_cursor(request);
    let rest = after.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
    let name = [Inspector::last_word(before), rest.unwrap_or_default()].concat();
    let text = describe(session, &name).or_else(|| describe(session, enclosing_call(before)?));
    let data = text.as_ref().map_or(json!({}), |text| json!({"text/plain": text}));
    json!({"status": "ok", "found": text.is_some(), "data": data, "metadata": {}})
}

/// The answer to a cell that is only `name?`.
pub fn page(session: &mut Inspector, code: &str) -> Option<Json> {
    let text = describe(session, code.trim().strip_suffix('?')?)?;
    Some(json!({"source": "page", "data": {"text/plain": text}, "start": 0}))
}

/// The protocol counts characters, not bytes.
fn split_at_cursor(request: &Message) -> (&str, &str) {
    let code = request.text("code");
    let cursor = request.content["cursor_pos"].as_u64().unwrap_or(u64::MAX);
    code.split_at(code.char_indices().nth(cursor as usize).map_or(code.len(), |(at, _)| at))
}

/// The name before the last parenthesis that is still open.
fn enclosing_call(code: &str) -> Option<&str> {
    let mut depth = 0;
    let opening = code.bytes().rposition(|byte| {
        depth += i32::from(byte == b')') - i32::from(byte == b'(');
        depth < 0
    })?;
    Some(Inspector::last_word(code[..opening].trim_end()))
}

fn describe(session: &mut Inspector, name: &str) -> Option<String> {
    if !name.split('.').all(is_identifier) {
        return None;
    }
    let Some(value) = stored_value(session, name) else {
        return session.call("help", &[name.into()]).ok()?.as_str().map(String::from);
    };
    let heading = format!("{name}: {} {}", value.dims(), value.class_name());
    let shown = (value.numel() <= MOST_SHOWN_ELEMENTS).then(|| session.display(name, &value));
    Some(format!("{heading}\n\n{}", shown.and_then(Result::ok).unwrap_or_default()))
}

/// A variable, or a field within one.
fn stored_value(session: &Inspector, chain: &str) -> Option<Value> {
    let mut names = chain.split('.');
    let variable = session.variable(Workspace::BASE, names.next()?)?;
    let field = |value: &Value, name| {
        value.as_struct().filter(|records| records.numel() == 1)?.field(name).cloned()
    };
    names.try_fold(variable, |value, name| field(&value, name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_enclosing_call_skips_finished_ones() {
        assert_eq!(enclosing_call("y = plot (sin (x), "), Some("plot"));
        assert_eq!(enclosing_call("y = sin (x) + "), None);
    }
}
