//! The program as a whole: its command line, its version and its end.

use std::ffi::OsString;
use std::path::Path;

use ottava_value::{Error, ErrorKind, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::{carry_on, if_wanted, name_column, results};

/// The release of GNU Octave whose behaviour Ottava follows.
pub const OCTAVE_VERSION: &str = "10.3.0";
const OCTAVE_RELEASE_DATE: &str = "2025-09-23";

/// The program's name, then its arguments.
#[derive(Default)]
struct CommandLine(Vec<String>);

#[derive(Default)]
struct ExitFunctions(Vec<String>);

pub fn set_command_line(vm: &mut Vm, words: &[OsString]) {
    vm.state::<CommandLine>().0 = words.iter().map(|word| word.to_string_lossy().into()).collect();
}

pub(crate) fn program_arguments(vm: &mut Vm) -> &[String] {
    vm.state::<CommandLine>().0.get(1..).unwrap_or_default()
}

/// arguments = argv ()
///
/// The words that follow the script's name on the command line, in a column.
#[builtin(inputs = 0..=0, outputs = 1)]
fn argv(vm: &mut Vm, _: Args) -> Result<Value> {
    Ok(name_column(program_arguments(vm)))
}

/// path = program_invocation_name ()
/// name = program_name ()
///
/// The running script as the command line names it, or the last part of that.
#[builtin(name = "program_invocation_name", name = "program_name", inputs = 0..=0, outputs = 1)]
fn program_name(vm: &mut Vm, args: Args) -> Result<Value> {
    let path = Path::new(vm.state::<CommandLine>().0.first().map_or("ottava", String::as_str));
    let last_part = path.file_name().filter(|_| args.name() == "program_name");
    Ok(Value::text(last_part.unwrap_or(path.as_os_str()).as_encoded_bytes()))
}

/// exit
/// exit (status)
/// quit (status, "force")
///
/// End the program with STATUS, or 0, after cleanup blocks and the functions given to `atexit`.
#[builtin(name = "exit", name = "quit", inputs = 0..=2, outputs = 0)]
fn exit(args: Args) -> Result<Value> {
    let status = match args.last().and_then(Value::as_text) {
        Some(b"cancel") => return Ok(Value::Undefined),
        Some(b"force") if args.len() == 1 => 0,
        Some(b"force") => args.integer(0)?,
        _ if args.len() == 2 => return Err(args.must_be(1, "\"force\"")),
        Some(_) => args.str(0)?.parse().map_err(|_| args.must_be(0, "an integer"))?,
        None => args.optional(0, Args::integer)?.unwrap_or(0),
    };
    Err(Error::of_kind(ErrorKind::Exit(status as i32)))
}

/// atexit (name)
/// found = atexit (name, false)
///
/// Have the function NAME called when the program ends, before those registered earlier.
/// With `false`, cancel its latest registration.
#[builtin(inputs = 1..=2, outputs = 1)]
fn atexit(vm: &mut Vm, args: Args) -> Result<Value> {
    let (name, names) = (args.str(0)?, &mut vm.state::<ExitFunctions>().0);
    if args.optional(1, Args::flag)?.unwrap_or(true) {
        names.push(name.into());
        return Ok(Value::Undefined);
    }
    let removed = names.iter().rposition(|other| *other == name).map(|index| names.remove(index));
    if_wanted(args, removed.is_some().into())
}

pub fn run_exit_functions(vm: &mut Vm) {
    while let Some(name) = vm.state::<ExitFunctions>().0.pop() {
        let outcome = vm.call_named(&name, &[], 0).map(drop);
        // The program is ending already.
        let _ = carry_on(vm, outcome);
    }
}

/// text = OCTAVE_VERSION ()
///
/// The release of GNU Octave whose behaviour Ottava follows.
#[builtin(name = "OCTAVE_VERSION", inputs = 0..=0, outputs = 1)]
fn octave_version(_: Args) -> Result<Value> {
    Ok(OCTAVE_VERSION.into())
}

/// text = OTTAVA_VERSION ()
///
/// Ottava's own version. A program can test `exist ("OTTAVA_VERSION")` to learn what runs it.
#[builtin(name = "OTTAVA_VERSION", inputs = 0..=0, outputs = 1)]
fn ottava_version(_: Args) -> Result<Value> {
    Ok(env!("CARGO_PKG_VERSION").into())
}

/// [number, date] = version ()
/// text = version (part)
///
/// The release of GNU Octave whose behaviour Ottava follows. PART is "-date", "-description",
/// "-release", or one of "-blas", "-lapack", "-fftw" and "-java", none of which Ottava uses.
#[builtin(inputs = 0..=1, outputs = 2)]
fn version(args: Args) -> Result<Value> {
    let text = match args.optional(0, Args::str)?.map(|part| part.to_lowercase()).as_deref() {
        None => return results(args, [OCTAVE_VERSION.into(), OCTAVE_RELEASE_DATE.into()]),
        Some(_) if args.nargout > 1 => return Err(args.usage_error()),
        Some("-date") => OCTAVE_RELEASE_DATE,
        Some("-description" | "-release" | "-hgid") => "",
        Some("-blas" | "-lapack" | "-fftw" | "-java") => "none",
        Some(other) => return Err(args.error(format_args!("unknown part '{other}'"))),
    };
    Ok(text.into())
}

/// tf = isguirunning ()
/// tf = have_window_system ()
///
/// False: Ottava opens no windows.
#[builtin(name = "isguirunning", name = "have_window_system", inputs = 0..=0, outputs = 1)]
fn isguirunning(_: Args) -> Result<Value> {
    Ok(false.into())
}
