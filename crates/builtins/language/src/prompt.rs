//! Reading commands and answers from the user.

use std::rc::Rc;
use std::{env, io};

use ottava_value::{Error, ErrorKind, Result, Value};
use ottava_vm::{Args, FigureStage, Signal, Vm, Workspace, builtin};

use crate::carry_on;
use crate::completion::Vocabulary;
use crate::settings::stored;
use crate::transcript::record_command;

/// Runs commands until the input ends. Without `prompts`, the first error ends them.
pub fn read_commands(vm: &mut Vm, prompts: bool) -> Result<()> {
    for number in 1.. {
        let prompt = prompts.then(|| prompt_text(vm, "PS1", number));
        let outcome = match read_command(vm, Workspace::BASE, prompt) {
            Ok(Some(code)) => run_command(vm, Workspace::BASE, &code),
            Ok(None) => break,
            Err(error) if error.kind == ErrorKind::Interrupt => Err(error),
            Err(error) => return Err(error),
        };
        if prompts { carry_on(vm, outcome) } else { outcome }?;
    }
    if prompts { crate::print(vm, "\n").map(drop) } else { Ok(()) }
}

pub fn run_command(vm: &mut Vm, workspace: Workspace, code: &[u8]) -> Result<()> {
    vm.refresh_functions();
    let outcome = vm.evaluate(workspace, code, 0).map(drop);
    crate::debug::cancel_step(vm);
    vm.run_cleanups().and(outcome)
}

/// As many lines as make whole statements, or `None` at the end of input.
pub(crate) fn read_command(
    vm: &mut Vm,
    workspace: Workspace,
    mut prompt: Option<String>,
) -> Result<Option<Vec<u8>>> {
    let shown = vm.show_figures(FigureStage::Finished);
    carry_on(vm, shown)?;
    let mut code = Vec::new();
    loop {
        let line = match &prompt {
            Some(prompt) => {
                let vocabulary = Rc::new(Vocabulary::of(vm, workspace));
                vm.host().read_command(prompt, vocabulary)
            }
            None => vm.host().read_line(""),
        };
        let Some(line) = answered(vm, line)? else { return Ok((!code.is_empty()).then_some(code)) };
        prompt.iter().try_for_each(|prompt| record_command(vm, prompt, &line))?;
        code.extend(line.iter().chain(b"\n"));
        if !ottava_syntax::needs_more_input(&code, &|name| vm.variable(workspace, name).is_some()) {
            return Ok(Some(code));
        }
        prompt = prompt.map(|_| prompt_text(vm, "PS2", 0));
    }
}

fn answered(vm: &Vm, line: io::Result<Option<Vec<u8>>>) -> Result<Option<Vec<u8>>> {
    vm.attention().lower(Signal::Interrupt);
    line.map_err(|error| match error.kind() {
        io::ErrorKind::Interrupted => Error::of_kind(ErrorKind::Interrupt),
        _ => Error::new(format!("cannot read input: {error}")),
    })
}

fn prompt_text(vm: &mut Vm, setting: &str, number: usize) -> String {
    let folder = env::current_dir().unwrap_or_default();
    let template = stored(vm, setting);
    (template.as_str().unwrap_or_default().replace("\\#", &number.to_string()))
        .replace("\\W", &folder.file_name().unwrap_or_default().to_string_lossy())
        .replace("\\w", &folder.to_string_lossy())
}

fn ask(vm: &mut Vm, args: Args, question: &str) -> Result<Vec<u8>> {
    vm.show_figures(FigureStage::Finished)?;
    let line = vm.host().read_line(question);
    answered(vm, line)?.ok_or_else(|| args.error("reading user-input failed: the input has ended"))
}

/// value = input (question)
/// text = input (question, "s")
///
/// Show QUESTION and read a line. Return its value as an expression, or with "s" the line itself.
#[builtin(inputs = 1..=2)]
fn input(vm: &mut Vm, args: Args) -> Result<Value> {
    let wants_text = match args.optional(1, Args::str)?.as_deref() {
        None => false,
        Some("s") => true,
        Some(_) => return Err(args.must_be(1, "\"s\"")),
    };
    let answer = ask(vm, args, &args.str(0)?)?;
    match answer.trim_ascii() {
        _ if wants_text => Ok(Value::text(answer)),
        [] => Ok(Value::empty()),
        code => vm.evaluate(vm.workspace(), code, args.nargout.max(1)),
    }
}

/// tf = yes_or_no (question)
///
/// Ask QUESTION until the answer is "yes" or "no".
#[builtin(inputs = 0..=1, outputs = 1)]
fn yes_or_no(vm: &mut Vm, args: Args) -> Result<Value> {
    let question = format!("{}(yes or no) ", args.optional(0, Args::str)?.unwrap_or_default());
    loop {
        if let answer @ (b"yes" | b"no") = ask(vm, args, &question)?.trim_ascii() {
            return Ok((answer == b"yes").into());
        }
    }
}
