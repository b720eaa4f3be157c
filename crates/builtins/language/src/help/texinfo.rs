//! Enough of Texinfo to read the help of Octave packages at a terminal.

const MARK: &str = "-*- texinfo -*-";

pub fn is_texinfo(help: &str) -> bool {
    help.lines().next().is_some_and(|line| line.contains(MARK))
}

/// Plain text comes back as it is. The usage lines of Texinfo become the first paragraph.
pub fn to_plain(help: &str) -> String {
    if !is_texinfo(help) {
        return help.into();
    }
    let (mut usage, mut prose) = (String::new(), String::new());
    let mut in_tex = false;
    for line in help.lines().skip(1) {
        let (command, rest) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
        match command {
            "@tex" => in_tex = true,
            "@end" => in_tex &= rest.trim() != "tex",
            _ if in_tex => {}
            "@deftypefn" | "@deftypefnx" => {
                let call = rest.split_once('}').map_or(rest, |(_category, call)| call);
                usage += &format!(" {}\n", without_markup(call).trim());
            }
            "@item" | "@itemx" => prose += &format!(" - {}\n", without_markup(rest)),
            _ if command.starts_with('@') && !command.contains('{') => {}
            _ => prose += &(without_markup(line) + "\n"),
        }
    }
    format!("{usage}\n{}\n", prose.trim_start_matches('\n').trim_end())
}

/// Replaces each `@command{text}` by its text, in capitals for `@var`.
fn without_markup(line: &str) -> String {
    let mut text = String::new();
    let mut characters = line.chars().peekable();
    // For each open brace, whether it belongs to `@var`.
    let mut open = Vec::new();
    let mut command = String::new();
    while let Some(character) = characters.next() {
        match character {
            '@' if characters.peek().is_some_and(char::is_ascii_alphabetic) => {
                command =
                    std::iter::from_fn(|| characters.next_if(char::is_ascii_alphabetic)).collect();
                text += match &*command {
                    "dots" => "...",
                    "result" => "=>",
                    "seealso" => "See also: ",
                    _ => "",
                };
            }
            '@' => text.extend(characters.next()),
            '{' => open.push(std::mem::take(&mut command) == "var"),
            '}' => _ = open.pop(),
            _ if open.contains(&true) => text.extend(character.to_uppercase()),
            _ => text.push(character),
        }
    }
    text
}
