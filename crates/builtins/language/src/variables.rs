//! Questions about names.

use std::path::Path;

use ottava_syntax::{KEYWORDS, ast, is_identifier, is_keyword};
use ottava_value::{Result, Value};
use ottava_vm::{Args, Vm, builtin, existence_in_octave};

use crate::definition::Definition;
use crate::evaluation::expanded;
use crate::name_column;

const VARIABLE: u8 = 1;
const FILE: u8 = 2;
pub(crate) const BUILT_IN: u8 = 5;
const FOLDER: u8 = 7;
const CLASS: u8 = 8;
const DEFINED_FUNCTION: u8 = 103;

/// code = exist (name)
/// code = exist (name, kind)
///
/// What NAME is: 1 a variable, 2 a file, 5 a built-in, 7 a folder, 8 a class, 103 a function
/// defined in a script or at the prompt, 0 nothing. KIND narrows the search to "var", "file",
/// "dir", "builtin" or "class". A standard function gets the code that it has in GNU Octave.
#[builtin(inputs = 1..=2, outputs = 1)]
fn exist(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.iter().any(Value::is_empty) {
        return Ok(0.0.into());
    }
    let name = args.str(0)?;
    let variable = vm.variable(vm.workspace(), &name).map(|_| VARIABLE);
    let code = match args.optional(1, Args::str)?.as_deref() {
        Some("var") => variable,
        None | Some("any") if variable.is_some() => variable,
        None | Some("any") => function_code(vm, &name).or(entry_code(vm, &args[0])?),
        Some("file") => {
            function_code(vm, &name).filter(|&code| code == FILE).or(entry_code(vm, &args[0])?)
        }
        Some("dir") => is_folder(vm, &args[0])?.then_some(FOLDER),
        Some("builtin") => standard_code(vm, &name).filter(|&code| code == BUILT_IN),
        Some("class") => is_class(vm, &name).then_some(CLASS),
        Some(other) => {
            return Err(args.error(format_args!("unrecognized type argument \"{other}\"")));
        }
    };
    Ok(f64::from(code.unwrap_or(0)).into())
}

fn function_code(vm: &Vm, name: &str) -> Option<u8> {
    vm.load_path().notice_changes();
    match Definition::find(vm, name).filter(|_| is_identifier(name) && !is_keyword(name))? {
        Definition::Compiled(_) => Some(DEFINED_FUNCTION),
        Definition::File(file) if !vm.load_path().is_in_library(&file) => Some(FILE),
        _ => standard_code(vm, name),
    }
}

/// Whether Ottava has a function in Rust or in Octave must not show.
pub(crate) fn standard_code(vm: &Vm, name: &str) -> Option<u8> {
    let in_library = || vm.load_path().find_library_file(&format!("{name}.m")).map(|_| FILE);
    let own = vm.find_builtin(name).map(|_| BUILT_IN).or_else(in_library)?;
    Some(existence_in_octave(name).unwrap_or(own))
}

fn entry_code(vm: &mut Vm, name: &Value) -> Result<Option<u8>> {
    let path = expanded(vm, name)?;
    let is_file = path.exists() && !path.is_dir()
        || vm.load_path().is_file(&path)
        || path.to_str().is_some_and(|relative| vm.load_path().find_file(relative).is_some());
    Ok(if is_file { Some(FILE) } else { is_folder(vm, name)?.then_some(FOLDER) })
}

fn is_folder(vm: &mut Vm, name: &Value) -> Result<bool> {
    let path = expanded(vm, name)?;
    Ok(path.is_dir() || vm.load_path().folders.iter().any(|folder| folder.join(&path).is_dir()))
}

fn is_class(vm: &Vm, name: &str) -> bool {
    let holds_class = |file: &Path| {
        let parsed = vm.load_path().read(file).map(|text| ottava_syntax::parse_file(&text));
        matches!(parsed, Ok(Ok(ast::File::Class { .. })))
    };
    ["containers.Map", "MException"].contains(&name)
        || Definition::find(vm, name).is_some_and(|found| found.file().is_some_and(holds_class))
}

/// tf = isglobal (name)
///
/// True if NAME is a global variable here.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isglobal(vm: &mut Vm, args: Args) -> Result<Value> {
    Ok(vm.is_global(vm.workspace(), &args.str(0)?).into())
}

/// tf = isvarname (name)
///
/// True if NAME could be the name of a variable.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isvarname(args: Args) -> Result<Value> {
    Ok(args[0].as_str().is_some_and(|name| is_variable_name(&name)).into())
}

fn is_variable_name(name: &str) -> bool {
    is_identifier(name) && !is_keyword(name)
}

pub(crate) fn require_variable_name(args: Args, name: &str) -> Result<()> {
    match is_variable_name(name) {
        true => Ok(()),
        false => Err(args.error(format_args!("invalid variable name '{name}'"))),
    }
}

/// tf = iskeyword (name)
/// names = iskeyword ()
///
/// True if NAME is a reserved word. With no argument, list those words.
#[builtin(name = "iskeyword", name = "__keywords__", inputs = 0..=1, outputs = 1)]
fn iskeyword(args: Args) -> Result<Value> {
    let name = args.optional(0, Args::str)?;
    Ok(name.map_or_else(|| name_column(KEYWORDS), |name| is_keyword(&name).into()))
}

/// n = namelengthmax ()
///
/// The length of the longest name that MATLAB accepts. Ottava has no limit.
#[builtin(inputs = 0..=0, outputs = 1)]
fn namelengthmax(_: Args) -> Result<Value> {
    Ok(63.0.into())
}
