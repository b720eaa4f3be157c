//! Pictures among the lines of a terminal.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

/// A default figure is about this many lines of text high.
const MOST_ROWS: usize = 24;

/// The longest payload that kitty takes in one escape sequence.
const KITTY_CHUNK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm2,
}

impl Protocol {
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let term = variable("TERM")?;
        let program = variable("TERM_PROGRAM").or_else(|| variable("LC_TERMINAL"));
        // A multiplexer inherits the variables of a terminal, but does not pass on its pictures.
        if variable("TMUX").is_some() || term.starts_with("screen") || term.starts_with("tmux") {
            return None;
        }
        match (&*term, program.as_deref()) {
            ("xterm-kitty" | "xterm-ghostty", _) | (_, Some("ghostty")) => Some(Self::Kitty),
            (_, Some("iTerm.app" | "iTerm2" | "WezTerm" | "mintty")) => Some(Self::Iterm2),
            _ => None,
        }
    }
}

pub struct Inline {
    protocol: Protocol,
    /// The figure just above the cursor, which its next frame replaces.
    above: Option<u32>,
}

impl Inline {
    pub fn new(protocol: Protocol) -> Self {
        Self { protocol, above: None }
    }

    pub fn leave_picture(&mut self) {
        self.above = None;
    }

    /// The lines are made first, so that the terminal does not scroll while it draws.
    pub fn draw(&mut self, number: u32, png: &[u8], terminal_rows: usize) -> String {
        let rows = terminal_rows.saturating_sub(2).clamp(1, MOST_ROWS);
        let replaces = self.above.replace(number) == Some(number);
        let room = if replaces { String::new() } else { "\n".repeat(rows) };
        let encoded = BASE64_STANDARD.encode(png);
        let picture = match self.protocol {
            Protocol::Kitty => kitty_picture(&encoded, rows, replaces),
            Protocol::Iterm2 => {
                format!("\x1b]1337;File=inline=1;size={};height={rows}:{encoded}\x07", png.len())
            }
        };
        format!("{room}\x1b7\x1b[{rows}A\r{picture}\x1b8")
    }
}

fn kitty_picture(mut encoded: &str, rows: usize, replaces: bool) -> String {
    let mut text = String::from(if replaces { "\x1b_Ga=d,d=C,q=2\x1b\\" } else { "" });
    let mut keys = format!("a=T,f=100,q=2,C=1,r={rows},");
    while !encoded.is_empty() {
        let (chunk, rest) = encoded.split_at(encoded.len().min(KITTY_CHUNK));
        let more = u8::from(!rest.is_empty());
        text += &format!("\x1b_G{}m={more};{chunk}\x1b\\", std::mem::take(&mut keys));
        encoded = rest;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detected(variables: &[(&str, &str)]) -> Option<Protocol> {
        Protocol::detect(|name| {
            variables.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into())
        })
    }

    #[test]
    fn only_terminals_that_show_pictures_get_them() {
        assert_eq!(detected(&[("TERM", "xterm-kitty")]), Some(Protocol::Kitty));
        assert_eq!(
            detected(&[("TERM", "xterm"), ("LC_TERMINAL", "iTerm2")]),
            Some(Protocol::Iterm2)
        );
        assert_eq!(detected(&[("TERM", "tmux-256color"), ("LC_TERMINAL", "iTerm2")]), None);
        assert_eq!(detected(&[("TERM", "xterm-256color")]), None);
    }

    #[test]
    fn a_frame_replaces_the_last_unless_text_came_between() {
        let mut inline = Inline::new(Protocol::Iterm2);
        let picture = "\x1b7\x1b[2A\r\x1b]1337;File=inline=1;size=3;height=2:cG5n\x07\x1b8";
        assert_eq!(inline.draw(1, b"png", 4), format!("\n\n{picture}"));
        assert_eq!(inline.draw(1, b"png", 4), picture);
        inline.leave_picture();
        assert_eq!(inline.draw(1, b"png", 4), format!("\n\n{picture}"));
    }
}
