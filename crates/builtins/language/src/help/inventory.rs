//! What tools written for GNU Octave ask about the functions that there are.

use std::collections::BTreeSet;
use std::path::Path;

use ottava_value::{Result, Value};
use ottava_vm::{Args, Builtin, Vm, builtin};

use crate::definition::Catalogue;
use crate::name_column;

/// names = __builtins__ ()
///
/// List the built-in functions.
#[builtin(inputs = 0..=0, outputs = 1)]
fn __builtins__(_: Args) -> Result<Value> {
    let names = Builtin::all().map(|builtin| builtin.name).filter(|name| !name.starts_with('@'));
    Ok(name_column(names.collect::<BTreeSet<_>>()))
}

/// names = __list_functions__ ()
/// names = __list_functions__ (folder)
///
/// List the functions that are not built in, or those in FOLDER.
#[builtin(inputs = 0..=1, outputs = 1)]
fn __list_functions__(vm: &mut Vm, args: Args) -> Result<Value> {
    let Some(folder) = args.optional(0, Args::str)? else {
        let names = Catalogue::of(vm).names();
        return Ok(name_column(names.iter().filter(|name| vm.find_builtin(name).is_none())));
    };
    let files = std::fs::read_dir(&*folder).map_err(|error| args.error(error))?.flatten();
    let names =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".m")?.into()));
    Ok(name_column(names.collect::<BTreeSet<String>>()))
}

/// __parse_file__ (file)
///
/// Read a file of code without running it, and raise the error of any fault in its syntax.
#[builtin(inputs = 1..=1, outputs = 0)]
fn __parse_file__(vm: &mut Vm, args: Args) -> Result<Value> {
    let file = std::path::absolute(Path::new(&*args.str(0)?)).map_err(|error| args.error(error))?;
    vm.load_file(&file).map(|_| Value::Undefined)
}
