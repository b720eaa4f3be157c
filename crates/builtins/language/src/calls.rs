//! What a function can learn about its own call, and about other functions' parameters.

use std::path::Path;
use std::rc::Rc;

use ottava_value::{Error, Result, Struct, Value, bail};
use ottava_vm::bytecode::Op;
use ottava_vm::{Args, Callee, Frame, Function, Target, Vm, Workspace, builtin};

use crate::definition::Definition;
use crate::program::program_arguments;

/// The call that owns the current variables.
pub(crate) fn current_call<'vm>(vm: &'vm Vm, args: Args) -> Result<&'vm Frame> {
    match vm.workspace() {
        Workspace::BASE => Err(args.error("invalid call at top level")),
        Workspace(owner) => Ok(&vm.frames()[owner]),
    }
}

/// n = nargin
/// n = nargin (function)
///
/// How many arguments the running function was given, or how many FUNCTION declares.
/// A count that includes `varargin` is negative.
#[builtin(inputs = 0..=1, outputs = 1)]
fn nargin(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.is_empty() && vm.workspace() == Workspace::BASE {
        return Ok(program_arguments(vm).len().into());
    }
    if args.is_empty() {
        return Ok(current_call(vm, args)?.nargin.into());
    }
    let signature = &declared_function(vm, args)?.signature;
    Ok(declared_count(signature.parameters.len(), signature.varargin.is_some()))
}

/// n = nargout
/// n = nargout (function)
///
/// How many results the running function was asked for, or how many FUNCTION declares.
/// A count that includes `varargout` is negative.
#[builtin(inputs = 0..=1, outputs = 1)]
fn nargout(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.is_empty() {
        return Ok(current_call(vm, args)?.nargout.into());
    }
    let signature = &declared_function(vm, args)?.signature;
    Ok(declared_count(signature.outputs.len(), signature.varargout.or(signature.result).is_some()))
}

fn declared_count(named: usize, has_rest: bool) -> Value {
    Value::Double(if has_rest { -1.0 - named as f64 } else { named as f64 })
}

fn declared_function(vm: &mut Vm, args: Args) -> Result<Rc<Function>> {
    let (name, callee) = match &args[0] {
        Value::Function(handle) => match Target::of(handle) {
            Target::Anonymous(function) => return Ok(function.clone()),
            Target::Named { name, callee } => (name.to_string(), callee.clone()),
        },
        _ => (args.str(0)?.into_owned(), None),
    };
    match callee.map_or_else(|| vm.find_function(&name), |callee| Ok(Some(callee)))? {
        Some(Callee::Function(function)) if !function.borrows_workspace() => Ok(function),
        Some(_) => Err(args.error(format_args!("the count is unavailable for '{name}'"))),
        None => Err(args.error(format_args!("invalid function name: {name}"))),
    }
}

/// tf = isargout (k)
///
/// True for each result number in K that the caller asked for and did not discard with `~`.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isargout(vm: &mut Vm, args: Args) -> Result<Value> {
    let call = current_call(vm, args)?;
    let wanted = args.array::<f64>(0)?.try_map(|&number| {
        if number < 1.0 || number.fract() != 0.0 {
            return Err(args.error("K must be a positive integer"));
        }
        let is_ignored = call.ignored_outputs.unbounded_shr(number as u32 - 1) & 1 == 1;
        Ok(number <= call.nargout.max(1) as f64 && !is_ignored)
    })?;
    Ok(wanted.into())
}

/// name = inputname (n)
/// text = inputname (n, false)
///
/// The variable that the caller passed as argument N, or "" if it passed another expression.
/// With `false`, the text of any expression.
#[builtin(inputs = 1..=2, outputs = 1)]
fn inputname(vm: &mut Vm, args: Args) -> Result<Value> {
    let Some(position) = args.count(0)?.checked_sub(1) else {
        return Err(args.must_be(0, "a positive integer"));
    };
    let variables_only = args.optional(1, Args::flag)?.unwrap_or(true);
    let caller = &vm.frames()[current_call(vm, args)?.workspace.0 - 1];
    let written = vm.arguments_written_in(caller).into_iter().nth(position);
    let written = written.filter(|argument| argument.is_variable || !variables_only);
    Ok(written.map(|argument| argument.text).unwrap_or_default().into())
}

/// tf = isnull (x)
///
/// True for a literal `[]`, `""` or `''`, and in a `subsasgn` method for the value of a deletion.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isnull(vm: &mut Vm, args: Args) -> Result<Value> {
    let written = vm.arguments_written_in(vm.frame()).pop();
    let is_literal = written.is_some_and(|written| ["[]", "\"\"", "''"].contains(&&*written.text));
    let is_deletion = vm.frames().iter().nth_back(1).is_some_and(|caller| {
        matches!(caller.function.code.ops[caller.pc as usize], Op::Assign { value: None, .. })
    });
    Ok((is_literal || is_deletion && args[0].is_empty()).into())
}

/// narginchk (least, most)
///
/// Raise an error unless the running function has from LEAST to MOST arguments.
#[builtin(inputs = 2..=2, outputs = 0)]
fn narginchk(vm: &mut Vm, args: Args) -> Result<Value> {
    match excess(args, current_call(vm, args)?.nargin as f64)? {
        Some(Excess::TooFew) => Err(args.error("not enough input arguments")),
        Some(Excess::TooMany) => Err(args.error("too many input arguments")),
        None => Ok(Value::Undefined),
    }
}

/// nargoutchk (least, most)
/// message = nargoutchk (least, most, count)
/// problem = nargoutchk (least, most, count, "struct")
///
/// Raise an error unless the running function was asked for LEAST to MOST results.
/// With COUNT, check that instead, and return the complaint, which is empty if there is none.
#[builtin(inputs = 2..=4, outputs = 1)]
fn nargoutchk(vm: &mut Vm, args: Args) -> Result<Value> {
    if (args.len() > 2) != (args.nargout == 1) {
        return Err(args.usage_error());
    }
    let count = if args.len() > 2 { args.real(2)? } else { current_call(vm, args)?.nargout as f64 };
    let complaint = excess(args, count)?.map(|excess| match excess {
        Excess::TooFew => ("Not enough output arguments", "Octave:nargoutchk:not-enough-outputs"),
        Excess::TooMany => ("Too many output arguments", "Octave:nargoutchk:too-many-outputs"),
    });
    let (message, identifier) = complaint.unwrap_or_default();
    let reported = message.to_lowercase();
    let record =
        Struct::scalar([("message", reported.as_str().into()), ("identifier", identifier.into())]);
    match (args.optional(3, Args::str)?.as_deref(), complaint) {
        (None, Some(_)) if args.len() == 2 => Err(args.error(message)),
        (None, None) if args.len() == 2 => Ok(Value::Undefined),
        (None | Some("string"), _) => Ok(reported.into()),
        (Some("struct"), Some(_)) => Ok(record.into()),
        (Some("struct"), None) => {
            Ok(Struct::padded(record.layout().clone(), ottava_value::Dims::column(0))?.into())
        }
        _ => Err(args.must_be(3, "\"string\" or \"struct\"")),
    }
}

enum Excess {
    TooFew,
    TooMany,
}

fn excess(args: Args, count: f64) -> Result<Option<Excess>> {
    let (least, most) = (args.real(0)?, args.real(1)?);
    if least > most {
        return Err(args.error("the least count must not exceed the most"));
    }
    Ok((count < least).then_some(Excess::TooFew).or((count > most).then_some(Excess::TooMany)))
}

/// print_usage ()
/// print_usage (name)
///
/// Raise an error that shows how the running function, or the function NAME, is called.
#[builtin(inputs = 0..=1)]
fn print_usage(vm: &mut Vm, args: Args) -> Result<Value> {
    let (name, definition) = match args.optional(0, Args::str)? {
        Some(name) => (name.to_string(), Definition::find(vm, &name)),
        None => {
            let function = &current_call(vm, args)?.function;
            (function.name.to_string(), Some(Definition::Compiled(function.clone())))
        }
    };
    let Some(definition) = definition else { bail!("print_usage: '{name}' not found") };
    let usage = crate::help::usage_lines(&definition.help(vm));
    let usage = usage.iter().map(|line| format!("\n -- {line}")).collect::<String>();
    let lead = if usage.is_empty() { "" } else { ".  Correct usage is:\n" };
    Err(Error::with_id("Octave:invalid-fun-call", format!("Invalid call to {name}{lead}{usage}")))
}

/// name = mfilename ()
/// path = mfilename ("fullpath")
/// path = mfilename ("fullpathext")
///
/// The name of the file that is running: bare, with its folder, or with its extension too.
#[builtin(inputs = 0..=1, outputs = 1)]
fn mfilename(vm: &mut Vm, args: Args) -> Result<Value> {
    let file = running_file(vm).unwrap_or(Path::new(""));
    let shown = match args.optional(0, Args::str)?.as_deref() {
        Some("fullpathext") => file.into(),
        Some("fullpath") => file.with_extension(""),
        _ => file.file_stem().unwrap_or_default().into(),
    };
    Ok(Value::text(shown.as_os_str().as_encoded_bytes()))
}

/// path = __FILE__
///
/// The file that is running, or "stdin".
#[builtin(name = "__FILE__", inputs = 0..=0, outputs = 1)]
fn file_keyword(vm: &mut Vm, _: Args) -> Result<Value> {
    Ok(Value::text(running_file(vm).unwrap_or(Path::new("stdin")).as_os_str().as_encoded_bytes()))
}

fn running_file(vm: &Vm) -> Option<&Path> {
    vm.frame().function.source.file.as_deref()
}
