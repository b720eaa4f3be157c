//! The cells that have run, which a console offers again.

use glob::Pattern;
use serde_json::{Value as Json, json};

use crate::message::Message;

/// Nothing is kept from one start of the kernel to the next.
const SESSION_NUMBER: u32 = 1;

#[derive(Default)]
pub struct History(Vec<String>);

impl History {
    pub fn add(&mut self, code: &str) {
        self.0.push(code.into());
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn reply(&self, request: &Message) -> Json {
        let number = |field: &str| request.content[field].as_u64();
        let mut cells: Vec<(u64, &String)> = (1..).zip(&self.0).collect();
        match request.text("hist_access_type") {
            "range" => {
                let wanted = number("start").unwrap_or(0)..number("stop").unwrap_or(u64::MAX);
                cells.retain(|(line, _)| wanted.contains(line));
            }
            "search" => {
                let pattern = Pattern::new(request.text("pattern")).unwrap_or_default();
                cells.retain(|(_, code)| pattern.matches(code));
                if request.flag("unique", false) {
                    cells.retain(|&(line, code)| !self.0[line as usize..].contains(code));
                }
            }
            _ => {}
        }
        let skipped = number("n").map_or(0, |count| cells.len().saturating_sub(count as usize));
        let entry = |(line, code): &(u64, &String)| match request.flag("output", false) {
            true => json!([SESSION_NUMBER, line, [code, null]]),
            false => json!([SESSION_NUMBER, line, code]),
        };
        json!({"status": "ok", "history": cells[skipped..].iter().map(entry).collect::<Json>()})
    }
}
