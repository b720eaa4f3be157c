//! Line editing at a terminal: history, completion and blocks of several lines.

use std::borrow::Cow;
use std::path::PathBuf;
use std::rc::Rc;
use std::{env, fs, io};

use ottava_session::Assistant;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter, MatchingBracketHighlighter};
use rustyline::hint::{Hinter, HistoryHinter};
use rustyline::history::FileHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{ColorMode, CompletionType, Config, Context};

use crate::output::wants_colour;

const HISTORY_ENTRIES: usize = 10_000;

pub struct Editor {
    lines: rustyline::Editor<Helper, FileHistory>,
    history_file: Option<PathBuf>,
}

impl Editor {
    pub fn new(keeps_history: bool) -> io::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .color_mode(if wants_colour() { ColorMode::Enabled } else { ColorMode::Disabled })
            .max_history_size(HISTORY_ENTRIES);
        let mut lines = config
            .and_then(|config| rustyline::Editor::with_config(config.build()))
            .map_err(io::Error::other)?;
        let history_file = keeps_history.then(history_file).flatten();
        if let Some(file) = &history_file {
            // There is none on the first run.
            let _ = lines.load_history(file);
        }
        Ok(Self { lines, history_file })
    }

    /// Reads a command if there is an assistant, and otherwise a plain answer.
    pub fn read(
        &mut self,
        prompt: &str,
        assistant: Option<Rc<dyn Assistant>>,
    ) -> io::Result<Option<Vec<u8>>> {
        let brackets = MatchingBracketHighlighter::new();
        self.lines.set_helper(assistant.map(|assistant| Helper { assistant, brackets }));
        let read = self.lines.readline(prompt);
        if let (Ok(command), Some(_)) = (&read, self.lines.helper()) {
            self.remember(command);
        }
        self.lines.set_helper(None);
        match read {
            Ok(line) => Ok(Some(line.into_bytes())),
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(io::ErrorKind::Interrupted.into()),
            Err(error) => Err(io::Error::other(error)),
        }
    }

    fn remember(&mut self, command: &str) {
        if let Ok(true) = self.lines.add_history_entry(command)
            && let Some(file) = &self.history_file
            && let Err(error) = self.lines.append_history(file)
        {
            eprintln!("warning: history is not being saved to {}: {error}", file.display());
            self.history_file = None;
        }
    }
}

fn history_file() -> Option<PathBuf> {
    let data = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let folder = data.or_else(|| Some(env::home_dir()?.join(".local/share")))?.join("ottava");
    fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}

struct Helper {
    assistant: Rc<dyn Assistant>,
    brackets: MatchingBracketHighlighter,
}

impl rustyline::Helper for Helper {}

impl Completer for Helper {
    type Candidate = Pair;

    /// Offers names, or where none fits or a quote has just opened, files.
    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let in_name =
            |character: char| character.is_ascii_alphanumeric() || "_.".contains(character);
        let before = line[..cursor].trim_end_matches(in_name);
        let word = &line[before.len()..cursor];
        let is_file = word.is_empty() || before.ends_with(['"', '\'', '/']);
        let names = if is_file { Vec::new() } else { self.assistant.completions(word) };
        if names.is_empty() {
            return FilenameCompleter::new().complete_path(line, cursor);
        }
        let pair = |name: String| Pair { display: name.clone(), replacement: name };
        Ok((before.len(), names.into_iter().map(pair).collect()))
    }
}

impl Hinter for Helper {
    type Hint = String;

    /// Without colour, a hint would look like typed text.
    fn hint(&self, line: &str, cursor: usize, context: &Context) -> Option<String> {
        wants_colour().then(|| HistoryHinter::new().hint(line, cursor, context))?
    }
}

impl Highlighter for Helper {
    fn highlight<'line>(&self, line: &'line str, cursor: usize) -> Cow<'line, str> {
        self.brackets.highlight(line, cursor)
    }

    fn highlight_char(&self, line: &str, cursor: usize, kind: CmdKind) -> bool {
        self.brackets.highlight_char(line, cursor, kind)
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        format!("\x1b[1;32m{prompt}\x1b[0m").into()
    }

    fn highlight_hint<'hint>(&self, hint: &'hint str) -> Cow<'hint, str> {
        format!("\x1b[2m{hint}\x1b[0m").into()
    }
}

impl Validator for Helper {
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        let is_open = self.assistant.needs_more_input(context.input());
        Ok(if is_open { ValidationResult::Incomplete } else { ValidationResult::Valid(None) })
    }
}
