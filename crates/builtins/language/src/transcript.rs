//! Records of a session: the diary of what it showed, and the history of its commands.

use std::fs::File;
use std::path::PathBuf;

use ottava_value::{Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::evaluation::expanded;
use crate::{name_column, print, results};

struct DiaryName(PathBuf);

impl Default for DiaryName {
    fn default() -> Self {
        Self("diary".into())
    }
}

#[derive(Default)]
struct History(Vec<String>);

/// Notes a line that the user typed after `prompt`.
pub(crate) fn record_command(vm: &mut Vm, prompt: &str, line: &[u8]) -> Result<()> {
    if !line.trim_ascii().is_empty() {
        vm.state::<History>().0.push(String::from_utf8_lossy(line).into());
    }
    vm.add_to_diary(&[prompt.as_bytes(), line, b"\n"].concat())
}

/// diary file
/// diary on
/// diary off
/// [is_on, file] = diary ()
///
/// Append the commands that are typed, and all that goes to standard output, to FILE, which at
/// first is "diary". With no argument, turn it on if it is off, and off if it is on.
#[builtin(inputs = 0..=1, outputs = 2)]
fn diary(vm: &mut Vm, args: Args) -> Result<Value> {
    let (was_on, mut file) = (vm.diary.is_some(), vm.state::<DiaryName>().0.clone());
    if args.nargout > 0 {
        return results(args, [was_on.into(), (*file.to_string_lossy()).into()]);
    }
    let is_on = match args.optional(0, Args::str)?.as_deref() {
        None => !was_on,
        Some("on") => true,
        Some("off") => false,
        Some(_) => {
            file = expanded(vm, &args[0])?;
            true
        }
    };
    let opened = is_on.then(|| File::options().create(true).append(true).open(&file)).transpose();
    vm.diary = opened.map_err(|cause| args.error(format_args!("{}: {cause}", file.display())))?;
    vm.state::<DiaryName>().0 = file;
    Ok(Value::Undefined)
}

/// history
/// history n
/// commands = history ()
///
/// List the commands of this session, or the last N. The option -q leaves out their numbers, and
/// -c forgets them. At the prompt, Up and Ctrl-R also reach those of earlier sessions.
#[builtin(outputs = 1)]
fn history(vm: &mut Vm, args: Args) -> Result<Value> {
    let commands = &mut vm.state::<History>().0;
    let (mut count, mut is_numbered) = (commands.len(), true);
    for position in 0..args.len() {
        match args[position].as_str().as_deref() {
            None => count = args.count(position)?,
            Some("-q") => is_numbered = false,
            Some("-c") => commands.clear(),
            Some(word) => {
                let parsed = word.trim_start_matches('-').parse();
                count = parsed.map_err(|_| args.must_be(position, "a count, -q or -c"))?;
            }
        }
    }
    let first = commands.len().saturating_sub(count);
    if args.nargout > 0 {
        return Ok(name_column(&commands[first..]));
    }
    let line = |(command, number): (&String, usize)| match is_numbered {
        true => format!("{number:5} {command}\n"),
        false => format!("{command}\n"),
    };
    let text: String = commands.iter().zip(1..).skip(first).map(line).collect();
    print(vm, &text)
}
