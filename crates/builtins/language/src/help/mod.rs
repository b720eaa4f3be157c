//! Finding out about functions.

use ottava_value::{Array, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::definition::{Catalogue, Definition};
use crate::{name_column, print, results, words};

mod inventory;
mod texinfo;

const OVERVIEW: &str = "\
help NAME       what a function does, and how to call it
lookfor WORD    the functions whose summary mentions WORD
which NAME      where a function is defined
who, whos       the variables
help dbstop     how to stop in a running program
exit            leave
";

/// A function, or a file named with its extension.
fn find(vm: &Vm, name: &str) -> Option<Definition> {
    Definition::find(vm, name).or_else(|| vm.load_path().find_file(name).map(Definition::File))
}

fn require(vm: &Vm, args: Args, name: &str) -> Result<Definition> {
    find(vm, name).ok_or_else(|| args.error(format_args!("'{name}' not found")))
}

fn origin(name: &str, definition: &Definition) -> String {
    match (definition, definition.file()) {
        (Definition::Builtin(_), _) => format!("'{name}' is a built-in function\n"),
        (_, Some(file)) => format!("'{name}' is a function from the file {}\n", file.display()),
        (_, None) => format!("'{name}' is a command-line function\n"),
    }
}

/// The lines of a help text that show how to call the function.
pub(crate) fn usage_lines(help: &str) -> Vec<String> {
    let plain = texinfo::to_plain(help);
    let paragraph = plain.lines().map(str::trim).skip_while(|line| line.is_empty());
    paragraph.take_while(|line| !line.is_empty()).map(String::from).collect()
}

/// The first sentence that is not a usage line.
fn summary(name: &str, help: &str) -> String {
    let plain = texinfo::to_plain(help);
    let lines: Vec<_> = plain.lines().map(str::trim).collect();
    let mut paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    let first = paragraphs.next().unwrap_or_default();
    let is_usage = first.iter().all(|line| !line.ends_with('.'))
        && (first.len() > 1 || first.iter().any(|line| line.contains(name) || line.contains('(')));
    let text = paragraphs.next().filter(|_| is_usage).unwrap_or(first).join(" ");
    text.split_inclusive(". ").next().unwrap_or_default().trim_end().into()
}

/// help name
/// text = help (name)
///
/// Show what the function NAME does: the comment at the head of its file.
#[builtin(inputs = 0..=1, outputs = 1)]
fn help(vm: &mut Vm, args: Args) -> Result<Value> {
    let (heading, text) = match args.optional(0, Args::str)? {
        None => (String::new(), OVERVIEW.into()),
        Some(name) => {
            let definition = require(vm, args, &name)?;
            let text = texinfo::to_plain(&definition.help(vm));
            if text.is_empty() {
                return Err(args.error(format_args!("'{name}' is not documented")));
            }
            (origin(&name, &definition) + "\n", text)
        }
    };
    if args.nargout > 0 { Ok(text.into()) } else { print(vm, &format!("{heading}{text}\n")) }
}

/// [text, format] = get_help_text (name)
///
/// The help text of a function or a file, as written. FORMAT is "plain text", "texinfo",
/// "Not documented" or "Not found".
#[builtin(name = "get_help_text", name = "get_help_text_from_file", inputs = 1..=1, outputs = 2)]
fn get_help_text(vm: &mut Vm, args: Args) -> Result<Value> {
    let text = find(vm, &args.str(0)?).map(|definition| definition.help(vm));
    let format = match text.as_deref() {
        None => "Not found",
        Some("") => "Not documented",
        Some(text) if texinfo::is_texinfo(text) => "texinfo",
        Some(_) => "plain text",
    };
    results(args, [text.unwrap_or_default().into(), format.into()])
}

/// text = get_first_help_sentence (name)
/// text = get_first_help_sentence (name, longest)
///
/// The sentence that sums up the function NAME, cut to LONGEST characters, or 80.
#[builtin(inputs = 1..=2, outputs = 1)]
fn get_first_help_sentence(vm: &mut Vm, args: Args) -> Result<Value> {
    let (name, longest) = (args.str(0)?, args.optional(1, Args::count)?.unwrap_or(80));
    let text = summary(&name, &require(vm, args, &name)?.help(vm));
    if text.chars().count() <= longest {
        return Ok(text.into());
    }
    Ok((text.chars().take(longest.saturating_sub(3)).collect::<String>() + "...").into())
}

/// lookfor word
/// lookfor -all word
/// [names, summaries] = lookfor (word)
///
/// List the functions whose name or first sentence of help contains WORD, in either case.
/// With -all, search the whole help text.
#[builtin(inputs = 1..=2, outputs = 2)]
fn lookfor(vm: &mut Vm, args: Args) -> Result<Value> {
    let (searches_all, word) = match &words(args)?[..] {
        [word] => (false, word.to_lowercase()),
        [option, word] if option == "-all" => (true, word.to_lowercase()),
        _ => return Err(args.usage_error()),
    };
    let matching = Catalogue::of(vm).names().into_iter().filter_map(|name| {
        let help = Definition::find(vm, &name)?.help(vm);
        let summary = summary(&name, &help);
        let searched = format!("{name} {}", if searches_all { &help } else { &summary });
        searched.to_lowercase().contains(&word).then_some((name, summary))
    });
    let (names, summaries): (Vec<_>, Vec<_>) = matching.unzip();
    if args.nargout > 0 {
        return results(args, [name_column(names), name_column(summaries)]);
    }
    let lines = names.iter().zip(summaries).map(|(name, summary)| format!("{name:19} {summary}\n"));
    print(vm, &lines.collect::<String>())
}

/// which name ...
/// [file, ...] = which (name, ...)
///
/// Say where each function is defined. As a result, this is the file's full name, "variable",
/// "built-in function", "command-line function", or "" for an unknown name.
#[builtin(inputs = 1..)]
fn which(vm: &mut Vm, args: Args) -> Result<Value> {
    let answer = |name: String| -> (String, Value) {
        if vm.variable(vm.workspace(), &name).is_some() {
            return (format!("'{name}' is a variable\n"), "variable".into());
        }
        let Some(definition) = find(vm, &name) else { return (String::new(), "".into()) };
        let place = match (&definition, definition.file()) {
            (Definition::Builtin(_), _) => "built-in function".into(),
            (_, file) => file.map_or("command-line function".into(), |file| file.to_string_lossy()),
        };
        (origin(&name, &definition), (*place).into())
    };
    let (text, places): (String, Vec<_>) = words(args)?.into_iter().map(answer).unzip();
    if args.nargout > 0 { results(args, places) } else { print(vm, &text) }
}

/// type name ...
/// texts = type (name, ...)
///
/// Show the contents of each function's file, or a variable's value. The option -q leaves out the headings.
#[builtin(inputs = 1.., outputs = 1)]
fn r#type(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut names = words(args)?;
    let is_quiet = names.extract_if(.., |name| name == "-q" || name == "-quiet").count() > 0;
    let mut texts = Vec::new();
    for name in names {
        if let Some(value) = vm.variable(vm.workspace(), &name) {
            let (shown, text) = vm.capture_output(|vm| vm.call_named("disp", &[value], 0));
            let heading = if is_quiet { String::new() } else { format!("{name} is a variable\n") };
            texts.push(shown.map(|_| heading + &String::from_utf8_lossy(&text))?);
            continue;
        }
        let definition = require(vm, args, &name)?;
        let contents = definition.file().map(|file| vm.load_path().read(file)).transpose();
        let contents = contents.map_err(|error| args.error(error))?;
        let heading =
            if is_quiet && contents.is_some() { String::new() } else { origin(&name, &definition) };
        texts.push(heading + &String::from_utf8_lossy(&contents.unwrap_or_default()));
    }
    match args.nargout {
        0 => print(vm, &texts.join("\n")),
        _ => Ok(Array::row(texts.into_iter().map(Value::from).collect()).into()),
    }
}
