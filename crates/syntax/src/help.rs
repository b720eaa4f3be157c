//! The comments that document a file or a function.

use crate::ast::File;
use crate::lexer::{block_comment_mark, lines, without_byte_order_mark};
use crate::parser::parse_file;

/// The help text of a script, function or class file, without its comment marks.
pub fn help_text(source: &[u8]) -> String {
    leading_comment(lines(without_byte_order_mark(source))).unwrap_or_else(|| {
        match parse_file(source) {
            Ok(File::Functions(functions)) => functions[0].help.clone(),
            Ok(File::Class { class, .. }) => class.help,
            Ok(File::Script(_)) | Err(_) => String::new(),
        }
    })
}

/// The first comment before any code that is not a copyright notice.
pub(crate) fn leading_comment<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Option<String> {
    let mut comment = String::new();
    let mut in_block = false;
    for line in lines {
        let code = line.trim_ascii_start();
        if let Some(mark) = block_comment_mark(line) {
            in_block = mark == b'{';
        } else if in_block {
            push_line(&mut comment, line);
        } else if let [b'%' | b'#', after @ ..] = code {
            // `#!` names an interpreter, and `%!` starts a test.
            if !after.starts_with(b"!") {
                let marks = code.iter().take_while(|byte| b"%#".contains(byte)).count();
                push_line(&mut comment, &code[marks..]);
            }
        } else if is_documentation(&comment) || !code.is_empty() {
            break;
        } else {
            comment.clear();
        }
    }
    is_documentation(&comment).then_some(comment)
}

fn push_line(comment: &mut String, line: &[u8]) {
    comment.push_str(&String::from_utf8_lossy(line));
    comment.push('\n');
}

fn is_documentation(comment: &str) -> bool {
    let text = comment.trim_start();
    let notices = ["Copyright", "Author", "SPDX-License-Identifier"];
    !text.is_empty() && !notices.iter().any(|notice| text.starts_with(notice))
}
