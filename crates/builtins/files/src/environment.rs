//! The process's environment, and the machine that it runs on.

use std::env;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use nix::errno::Errno;
use nix::unistd;
use ottava_value::{Array, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::outcome::{self, constants, if_wanted};
use crate::paths::{expanded, to_value};

constants! {
    "getpid" = unistd::getpid().as_raw(), "The number of this process.";
    "getppid" = unistd::getppid().as_raw(), "The number of the process that started this one.";
    "getuid" = unistd::getuid().as_raw(), "The real user number of this process.";
    "geteuid" = unistd::geteuid().as_raw(), "The effective user number of this process.";
    "getgid" = unistd::getgid().as_raw(), "The real group number of this process.";
    "getegid" = unistd::getegid().as_raw(), "The effective group number of this process.";
    "getpgrp" = unistd::getpgrp().as_raw(), "The number of this process's group.";
}

fn variable(args: Args) -> Result<Option<std::ffi::OsString>> {
    Ok(env::var_os(OsStr::from_bytes(args.bytes(0)?)))
}

/// value = getenv (name)
///
/// Give the value of an environment variable, which is empty if it is not set.
#[builtin(inputs = 1..=1, outputs = 1)]
fn getenv(args: Args) -> Result<Value> {
    Ok(to_value(variable(args)?.unwrap_or_default()))
}

/// tf = isenv (name)
///
/// True if the environment variable is set.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isenv(args: Args) -> Result<Value> {
    Ok(variable(args)?.is_some().into())
}

fn change_variable(args: Args, value: Option<&[u8]>) -> Result<()> {
    let name = args.bytes(0)?;
    if name.is_empty() || name.contains(&b'=') || name.contains(&0) {
        return Err(args.error("a name must not be empty, or hold '=' or a null character"));
    }
    if value.is_some_and(|value| value.contains(&0)) {
        return Err(args.error("a value must not hold a null character"));
    }
    // SAFETY: Rust's own access to the environment is locked. The C library reads it unlocked
    // when it converts times and looks up users, so a host that runs sessions on several threads
    // must not let one change the environment meanwhile: the manual says so.
    unsafe {
        match value {
            Some(value) => env::set_var(OsStr::from_bytes(name), OsStr::from_bytes(value)),
            None => env::remove_var(OsStr::from_bytes(name)),
        }
    }
    Ok(())
}

/// setenv (name)
/// setenv (name, value)
///
/// Set an environment variable, for this process and those that it starts.
#[builtin(name = "setenv", name = "putenv", inputs = 1..=2, outputs = 0)]
fn setenv(args: Args) -> Result<Value> {
    change_variable(args, Some(args.optional(1, Args::bytes)?.unwrap_or_default()))?;
    Ok(Value::Undefined)
}

/// status = unsetenv (name)
///
/// Remove an environment variable. The status is 0.
#[builtin(inputs = 1..=1, outputs = 1)]
fn unsetenv(args: Args) -> Result<Value> {
    change_variable(args, None)?;
    if_wanted(args, 0.0)
}

/// directory = get_home_directory ()
///
/// Give the user's home directory.
#[builtin(inputs = 0..=0, outputs = 1)]
fn get_home_directory(_: Args) -> Result<Value> {
    Ok(to_value(expanded(b"~")))
}

/// directory = OCTAVE_HOME ()
/// directory = OCTAVE_EXEC_HOME ()
///
/// Give the directory under which the running program is installed: the one above its own.
#[builtin(name = "OCTAVE_HOME", name = "OCTAVE_EXEC_HOME", inputs = 0..=0, outputs = 1)]
fn installation_directory(args: Args) -> Result<Value> {
    let program = env::current_exe().map_err(|error| args.error(error))?;
    Ok(to_value(program.ancestors().take(3).last().unwrap_or(&program)))
}

/// [info, status, message] = uname ()
///
/// Describe the system in a struct: sysname, nodename, release, version and machine.
#[builtin(inputs = 0..=0, outputs = 3)]
fn uname(args: Args) -> Result<Value> {
    let described = nix::sys::utsname::uname().map(|system| {
        let fields = [
            ("sysname", system.sysname()),
            ("nodename", system.nodename()),
            ("release", system.release()),
            ("version", system.version()),
            ("machine", system.machine()),
        ];
        Struct::scalar(fields.map(|(name, text)| (name, to_value(text)))).into()
    });
    outcome::answer(args, described.map_err(Into::into), Value::empty())
}

/// name = gethostname ()
///
/// Give the name of this machine.
#[builtin(inputs = 0..=0, outputs = 1)]
fn gethostname(args: Args) -> Result<Value> {
    let system = nix::sys::utsname::uname().map_err(|error| args.error(error.desc()))?;
    Ok(to_value(system.nodename()))
}

/// n = nproc ()
/// n = nproc (query)
///
/// Count the processors: "all" that there are, the "current" ones that this process may use, or
/// by default ("overridable") those unless OMP_NUM_THREADS says otherwise.
#[builtin(inputs = 0..=1, outputs = 1)]
fn nproc(args: Args) -> Result<Value> {
    let current = std::thread::available_parallelism().map_or(1, usize::from);
    let query = args.optional(0, Args::str)?.map(|query| query.to_lowercase());
    let count = match query.as_deref().unwrap_or("overridable") {
        "current" => None,
        "all" => unistd::sysconf(unistd::SysconfVar::_NPROCESSORS_CONF)
            .ok()
            .flatten()
            .map(|count| count as usize),
        "overridable" => env::var("OMP_NUM_THREADS").ok().and_then(|count| count.parse().ok()),
        _ => return Err(args.must_be(0, "\"all\", \"current\" or \"overridable\"")),
    };
    Ok(count.filter(|&count| count > 0).unwrap_or(current).into())
}

#[derive(Default)]
struct FixedTerminalSize(Option<[f64; 2]>);

/// sz = terminal_size ()
/// old = terminal_size ([rows, columns])
///
/// Give the rows and columns of the terminal, or state what they are to be taken as.
#[builtin(inputs = 0..=1, outputs = 1)]
fn terminal_size(vm: &mut Vm, args: Args) -> Result<Value> {
    let (rows, columns) = vm.host().terminal_size().unwrap_or((24, 80));
    let fixed = &mut vm.state::<FixedTerminalSize>().0;
    let old = Array::row(fixed.unwrap_or([rows as f64, columns as f64]).to_vec());
    match args.optional(0, Args::array::<f64>)?.as_deref() {
        None => return Ok(old.into()),
        Some(&[rows @ (1.0..), columns @ (1.0..)]) => *fixed = Some([rows, columns]),
        Some(_) => return Err(args.must_be(0, "two positive numbers")),
    }
    if_wanted(args, old)
}

/// number = errno ()
/// old = errno (number)
///
/// Give or set the code of the last failure that the operating system reported.
#[builtin(inputs = 0..=1, outputs = 1)]
fn errno(args: Args) -> Result<Value> {
    let old = Errno::last_raw();
    match args.first().and_then(Value::as_str) {
        Some(name) => return Ok(code_named(&name.to_uppercase()).map_or(-1.0, f64::from).into()),
        None if args.is_empty() => {}
        None => Errno::set_raw(args.count(0)? as i32),
    }
    Ok(f64::from(old).into())
}

fn error_codes() -> impl Iterator<Item = (String, i32)> {
    let known = (1..256).map(Errno::from_raw).filter(|&code| code != Errno::UnknownErrno);
    known.map(|code| (format!("{code:?}"), code as i32))
}

fn code_named(name: &str) -> Option<i32> {
    error_codes().find(|code| code.0 == name).map(|code| code.1)
}

/// codes = errno_list ()
///
/// Give a struct with the number of each of the operating system's error codes.
#[builtin(inputs = 0..=0, outputs = 1)]
fn errno_list(_: Args) -> Result<Value> {
    Ok(Struct::scalar(error_codes().map(|(name, code)| (name, f64::from(code).into()))).into())
}
