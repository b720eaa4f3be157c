//! Function handles as data.

use std::rc::Rc;

use ottava_value::{Array, Dims, Handle, Result, Struct, Value};
use ottava_vm::{Args, Callee, Function, Target, Vm, builtin};

use crate::definition::file_of;
use crate::name_column;

const OPERATOR_FUNCTIONS: [(&str, &str); 25] = [
    ("+", "plus"),
    ("-", "minus"),
    ("*", "mtimes"),
    ("/", "mrdivide"),
    ("\\", "mldivide"),
    ("^", "mpower"),
    ("**", "mpower"),
    (".*", "times"),
    ("./", "rdivide"),
    (".\\", "ldivide"),
    (".^", "power"),
    (".**", "power"),
    ("<", "lt"),
    ("<=", "le"),
    (">", "gt"),
    (">=", "ge"),
    ("==", "eq"),
    ("!=", "ne"),
    ("~=", "ne"),
    ("&", "and"),
    ("|", "or"),
    ("!", "not"),
    ("~", "not"),
    ("'", "ctranspose"),
    (".'", "transpose"),
];

fn handle_argument<'a>(args: Args<'a>) -> Result<&'a Handle> {
    match &args.values[0] {
        Value::Function(handle) => Ok(handle),
        _ => Err(args.must_be(0, "a function handle")),
    }
}

/// text = func2str (handle)
///
/// The name of the function behind HANDLE, or the text of an anonymous function.
#[builtin(inputs = 1..=1, outputs = 1)]
fn func2str(args: Args) -> Result<Value> {
    Ok(handle_argument(args)?.target().text().into())
}

/// handle = str2func (text)
///
/// A handle from a function's name, an operator, or the text of an anonymous function.
#[builtin(inputs = 1..=2, outputs = 1)]
fn str2func(vm: &mut Vm, args: Args) -> Result<Value> {
    let text = args.str(0)?;
    if text.is_empty() {
        return Err(args.error("invalid function name"));
    }
    if text.trim_start().starts_with('@') {
        return vm.evaluate(vm.workspace(), text.as_bytes(), 1);
    }
    let operator = OPERATOR_FUNCTIONS.iter().find(|entry| entry.0 == text);
    vm.handle_from_text(operator.map_or(&text, |entry| entry.1))
}

/// about = functions (handle)
///
/// A struct that describes HANDLE, with the fields function, type and file. An anonymous
/// function also has workspace, which holds the variables that it captured.
#[builtin(inputs = 1..=1, outputs = 1)]
fn functions(args: Args) -> Result<Value> {
    let handle = handle_argument(args)?;
    let workspace = || {
        let variables = Struct::scalar(Target::captured_variables(handle));
        ("workspace", Array::scalar(Value::from(variables)).into())
    };
    let (kind, file, rest) = match Target::of(handle) {
        Target::Anonymous(function) if function.is_nested() => ("nested", None, Vec::new()),
        Target::Anonymous(_) => {
            ("anonymous", None, vec![workspace(), ("within_file_path", "".into())])
        }
        Target::Named { callee: Some(callee @ Callee::Function(function)), .. } => {
            match function.enclosing_name() {
                Some(parent) => {
                    let parentage = ("parentage", name_column([&*function.name, parent]));
                    ("scopedfunction", file_of(callee), vec![parentage])
                }
                None => ("simple", file_of(callee), Vec::new()),
            }
        }
        Target::Named { .. } => ("simple", None, Vec::new()),
    };
    let file = file.map(|file| file.to_string_lossy().into_owned()).unwrap_or_default();
    let common = [("function", handle.target().text()), ("type", kind.into()), ("file", file)];
    Ok(Struct::scalar(common.map(|(name, text)| (name, text.into())).into_iter().chain(rest))
        .into())
}

/// handles = localfunctions ()
///
/// Handles to the subfunctions of the file that is running, in a column.
#[builtin(inputs = 0..=0, outputs = 1)]
fn localfunctions(vm: &mut Vm, _: Args) -> Result<Value> {
    let local = vm.frame().function.source.subfunctions();
    let dims = if local.is_empty() { Dims::EMPTY } else { Dims::column(local.len()) };
    let handle = |function: Rc<Function>| {
        let target =
            Target::Named { name: function.name.clone(), callee: Some(Callee::Function(function)) };
        Value::from(Handle::new(Rc::new(target), Vec::new()))
    };
    Ok(Array::collect(dims, local.into_iter().map(handle))?.into())
}

/// guard = onCleanup (handle)
///
/// Call HANDLE when the last copy of GUARD is cleared, overwritten or goes out of scope.
#[builtin(name = "onCleanup", inputs = 1..=1, outputs = 1)]
fn on_cleanup(vm: &mut Vm, args: Args) -> Result<Value> {
    Ok(vm.call_on_release(handle_argument(args)?.clone().into(), Vec::new()))
}
