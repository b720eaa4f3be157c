//! Settings that are read and changed as `old = name (new)`.

use std::collections::HashMap;

use ottava_value::{Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::print;

/// The settings that have been changed, of those that the machine does not hold itself.
#[derive(Default)]
struct Changed(HashMap<&'static str, Value>);

pub(crate) fn stored(vm: &mut Vm, name: &str) -> Value {
    vm.state::<Changed>().0.get(name).cloned().unwrap_or_else(|| match name {
        "PS1" => "ottava:\\#> ".into(),
        "PS2" => "> ".into(),
        "PS4" => "+ ".into(),
        "PAGER" => "less".into(),
        "PAGER_FLAGS" => "".into(),
        "EDITOR" => std::env::var("EDITOR").unwrap_or_else(|_| "vi".into()).into(),
        "max_stack_depth" => 1024.0.into(),
        "string_fill_char" | "completion_append_char" => " ".into(),
        "ignore_function_time_stamp" => "system".into(),
        "mfile_encoding" | "__mfile_encoding__" => "utf-8".into(),
        "missing_function_hook" | "missing_component_hook" => "".into(),
        "auto_repeat_debug_command" => true.into(),
        _ => (name.ends_with("_octave_core") || name.starts_with("optimize_")).into(),
    })
}

fn stored_setting(vm: &mut Vm, args: Args) -> Result<Value> {
    let old = stored(vm, args.name());
    vm.change_machine_setting(args, old.clone(), |vm| {
        let new = match old {
            Value::Bool(_) => args.flag(0)?.into(),
            Value::Double(_) => args.count(0)?.into(),
            _ => Value::text(args.bytes(0)?),
        };
        vm.state::<Changed>().0.insert(args.name(), new);
        Ok(())
    })
}

/// old = PS1 (text)
/// old = PS2 (text)
///
/// Query or set the prompt for a command, or for its further lines. In TEXT, \# stands for the
/// command's number, \w for the current folder and \W for that folder's last part.
#[builtin(name = "PS1", name = "PS2", inputs = 0..=2, outputs = 1)]
fn prompt_text(vm: &mut Vm, args: Args) -> Result<Value> {
    stored_setting(vm, args)
}

/// old = setting (new)
/// setting (new, "local")
///
/// A setting of GNU Octave that concerns something Ottava does not have, such as a pager or a core
/// file, or does not let a program choose. It is remembered and has no effect.
#[builtin(
    name = "page_screen_output", name = "page_output_immediately", name = "PAGER",
    name = "PAGER_FLAGS", name = "EDITOR", name = "PS4", name = "beep_on_error",
    name = "crash_dumps_octave_core", name = "sighup_dumps_octave_core",
    name = "sigquit_dumps_octave_core", name = "sigterm_dumps_octave_core",
    name = "suppress_verbose_help_message", name = "max_stack_depth", name = "history_save",
    name = "string_fill_char", name = "completion_append_char", name = "mfile_encoding",
    name = "__mfile_encoding__", name = "ignore_function_time_stamp",
    name = "missing_function_hook", name = "missing_component_hook",
    name = "optimize_subsasgn_calls",
    name = "optimize_range",
    name = "optimize_diagonal_matrix",
    name = "optimize_permutation_matrix", inputs = 0..=2, outputs = 1
)]
fn inert_setting(vm: &mut Vm, args: Args) -> Result<Value> {
    stored_setting(vm, args)
}

/// old = max_recursion_depth (new)
/// max_recursion_depth (new, "local")
///
/// Query or set how deeply calls may nest. It starts at 256.
#[builtin(inputs = 0..=2, outputs = 1)]
fn max_recursion_depth(vm: &mut Vm, args: Args) -> Result<Value> {
    vm.change_machine_setting(args, vm.max_recursion_depth.into(), |vm| {
        vm.max_recursion_depth = args.count(0)?;
        Ok(())
    })
}

/// old = silent_functions (new)
/// silent_functions (new, "local")
///
/// Query or set whether the statements of functions and scripts all act as if they had a semicolon.
#[builtin(inputs = 0..=2, outputs = 1)]
fn silent_functions(vm: &mut Vm, args: Args) -> Result<Value> {
    vm.change_machine_setting(args, vm.silent_functions.into(), |vm| {
        vm.silent_functions = args.flag(0)?;
        Ok(())
    })
}

/// old = auto_repeat_debug_command (new)
///
/// Query or set whether an empty line at the debug prompt repeats the last `dbstep`.
#[builtin(inputs = 0..=2, outputs = 1)]
fn auto_repeat_debug_command(vm: &mut Vm, args: Args) -> Result<Value> {
    stored_setting(vm, args)
}

/// more on
/// more off
///
/// Set `page_screen_output`. Ottava has no pager, so output is never held back.
#[builtin(inputs = 0..=1, outputs = 0)]
fn more(vm: &mut Vm, args: Args) -> Result<Value> {
    const SETTING: &str = "page_screen_output";
    let pages = match args.optional(0, Args::str)?.as_deref() {
        None => matches!(stored(vm, SETTING), Value::Bool(false)),
        Some("on") => true,
        Some("off") => false,
        Some(_) => return Err(args.must_be(0, "\"on\" or \"off\"")),
    };
    vm.state::<Changed>().0.insert(SETTING, pages.into());
    Ok(Value::Undefined)
}

/// clc
/// home
///
/// Clear the terminal. Output that goes elsewhere is left alone.
#[builtin(name = "clc", name = "home", inputs = 0..=1, outputs = 0)]
fn clc(vm: &mut Vm, _: Args) -> Result<Value> {
    let is_terminal = vm.host().terminal_size().is_some();
    print(vm, if is_terminal { "\x1b[H\x1b[2J" } else { "" })
}
