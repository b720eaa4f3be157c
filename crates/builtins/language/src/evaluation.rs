//! Running text, files and named functions.

use std::env;
use std::path::{Path, PathBuf};

use ottava_value::{Error, Result, Value, bail};
use ottava_vm::{Args, Callee, Vm, Workspace, builtin};

use crate::variables::require_variable_name;

/// eval (code)
/// eval (code, fallback)
/// [a, ...] = eval (expression)
///
/// Run the text CODE. If it raises an error and there is a FALLBACK, run that.
#[builtin(inputs = 1..=2)]
fn eval(vm: &mut Vm, args: Args) -> Result<Value> {
    evaluate_or_fall_back(vm, vm.workspace(), args, 0)
}

/// evalin (context, code)
/// evalin (context, code, fallback)
///
/// As `eval`, among the variables of CONTEXT: "caller" or "base".
#[builtin(inputs = 2..=3)]
fn evalin(vm: &mut Vm, args: Args) -> Result<Value> {
    evaluate_or_fall_back(vm, context(vm, args, 0)?, args, 1)
}

/// text = evalc (code)
/// text = evalc (code, fallback)
///
/// As `eval`, but return what the code prints instead of showing it.
#[builtin(inputs = 1..=2, outputs = 1)]
fn evalc(vm: &mut Vm, args: Args) -> Result<Value> {
    let args = Args { nargout: 0, ..args };
    let (outcome, text) = vm.capture_output(|vm| eval(vm, args));
    outcome.map(|_| Value::text(text))
}

fn evaluate_or_fall_back(
    vm: &mut Vm,
    workspace: Workspace,
    args: Args,
    first: usize,
) -> Result<Value> {
    let (code, fallback) = (args.bytes(first)?, args.optional(first + 1, Args::bytes)?);
    match (vm.evaluate(workspace, code, args.nargout), fallback) {
        (Err(error), Some(fallback)) if error.is_catchable() => {
            vm.last_error = Some(error);
            vm.evaluate(workspace, fallback, args.nargout)
        }
        (outcome, _) => outcome,
    }
}

fn context(vm: &Vm, args: Args, position: usize) -> Result<Workspace> {
    match &*args.str(position)? {
        "caller" => Ok(vm.caller_of(vm.workspace())),
        "base" => Ok(Workspace::BASE),
        _ => Err(args.error("CONTEXT must be \"caller\" or \"base\"")),
    }
}

/// assignin (context, name, value)
///
/// Assign VALUE to the variable NAME of CONTEXT: "caller" or "base".
#[builtin(inputs = 3..=3, outputs = 0)]
fn assignin(vm: &mut Vm, args: Args) -> Result<Value> {
    let (workspace, name) = (context(vm, args, 0)?, args.str(1)?);
    require_variable_name(args, &name)?;
    vm.set_variable(workspace, &name, args[2].clone());
    Ok(Value::Undefined)
}

/// [a, ...] = feval (function, argument, ...)
///
/// Call a function, given by its name or a handle.
#[builtin(inputs = 1..)]
fn feval(vm: &mut Vm, args: Args) -> Result<Value> {
    let (function, arguments) = (&args[0], &args[1..]);
    match function.as_str() {
        Some(name) if name.starts_with('@') && name.contains('(') => {
            let handle = vm.handle_from_text(&name)?;
            vm.call(&handle, arguments, args.nargout)
        }
        Some(name) => {
            if vm.find_method(&name, arguments)?.is_none() && vm.find_function(&name)?.is_none() {
                bail!(id = Error::UNDEFINED, "feval: function '{name}' not found");
            }
            vm.call_named(&name, arguments, args.nargout)
        }
        None if matches!(function, Value::Function(_) | Value::Object(_)) => {
            vm.call(function, arguments, args.nargout)
        }
        None => Err(args.must_be(0, "a function's name or handle")),
    }
}

/// [a, ...] = builtin (name, argument, ...)
///
/// Call the standard function NAME, whatever methods or files overload it.
#[builtin(name = "builtin", inputs = 1..)]
fn call_standard(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = args.str(0)?;
    let callee = match vm.find_builtin(&name) {
        Some(standard) => Some(Callee::Builtin(standard)),
        None => match vm.load_path().find_library_file(&format!("{name}.m")) {
            Some(file) => Some(vm.load_file(&file)?),
            None => vm.find_global_function(&name)?.and_then(ottava_vm::without_overloads),
        },
    };
    let callee = callee.ok_or_else(|| args.error(format_args!("function '{name}' not found")))?;
    vm.invoke(&callee, &mut args[1..].to_vec(), args.nargout)
}

/// source (file)
/// source (file, context)
///
/// Run the commands in FILE, here or in CONTEXT: "caller" or "base".
#[builtin(inputs = 1..=2, outputs = 0)]
fn source(vm: &mut Vm, args: Args) -> Result<Value> {
    let workspace = if args.len() > 1 { context(vm, args, 1)? } else { vm.workspace() };
    let file = expanded(vm, &args[0])?;
    source_file(vm, workspace, &file).map(|_| Value::Undefined)
}

/// Runs a script, or defines the functions of a file that has nothing else.
pub fn source_file(vm: &mut Vm, workspace: Workspace, file: &Path) -> Result<Callee> {
    let absolute = std::path::absolute(file).unwrap_or_default();
    let loaded = vm.load_file(&absolute)?;
    match &loaded {
        Callee::Function(script) if script.borrows_workspace() => {
            let stand_in = script.stand_in.borrow().clone();
            vm.run_in(workspace, stand_in.as_ref().unwrap_or(script), 0)?;
        }
        Callee::Function(first) => {
            let others: Vec<_> = first.source.subfunctions();
            others.into_iter().chain([first.clone()]).for_each(|each| vm.define_function(each));
        }
        _ => {}
    }
    Ok(loaded)
}

/// run (script)
///
/// Run SCRIPT, a file name with or without ".m", from within its folder. A function is called.
#[builtin(inputs = 1..=1, outputs = 0)]
fn run(vm: &mut Vm, args: Args) -> Result<Value> {
    let given = expanded(vm, &args[0])?;
    let mut names = [given.with_added_extension("m"), given.clone()].into_iter();
    let Some(file) = names.find_map(|name| vm.load_path().find_user_file(name.to_str()?)) else {
        return Err(args.error(format_args!("there is no script '{}'", given.display())));
    };
    let failure = |error| args.error(error);
    let start = env::current_dir().map_err(failure)?;
    let folder = start.join(given.parent().unwrap_or(&start)).canonicalize().map_err(failure)?;
    change_folder(vm, &folder).map_err(failure)?;
    let outcome = source_file(vm, vm.workspace(), &file).and_then(|loaded| match &loaded {
        Callee::Function(main) if !main.borrows_workspace() => vm.invoke(&loaded, &mut [], 0),
        _ => Ok(Value::Undefined),
    });
    // A script that moves elsewhere means to stay there.
    if env::current_dir().is_ok_and(|now| now == folder) {
        change_folder(vm, &start).map_err(failure)?;
    }
    outcome.map(|_| Value::Undefined)
}

fn change_folder(vm: &mut Vm, folder: &Path) -> std::io::Result<()> {
    vm.refresh_functions();
    env::set_current_dir(folder)
}

/// A file name, with its `~` replaced.
pub(crate) fn expanded(vm: &mut Vm, name: &Value) -> Result<PathBuf> {
    let name = match name.as_text() {
        Some([b'~', ..]) => &vm.call_named("tilde_expand", std::slice::from_ref(name), 1)?,
        _ => name,
    };
    Ok(name.as_str().ok_or_else(|| name.not_a("file name"))?.into_owned().into())
}
