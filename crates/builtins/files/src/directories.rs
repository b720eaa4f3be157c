//! Listing directories, and changing what they hold.

use std::ffi::{CStr, CString};
use std::os::unix::ffi::OsStrExt;
use std::{fs, io};

use nix::sys::stat::Mode;
use ottava_value::{Cell, Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::outcome::{self, results};
use crate::paths::{self, argument};
use crate::streams::flush_files;

fn sorted_column(mut names: Vec<Vec<u8>>) -> Value {
    names.sort_unstable();
    let names: Vec<Value> = names.into_iter().map(Value::text).collect();
    if names.is_empty() { Cell::empty() } else { Cell::column(names) }.into()
}

/// [names, status, message] = readdir (directory)
///
/// List what a directory holds, with `.` and `..`, as a sorted column of strings.
#[builtin(inputs = 1..=1, outputs = 3)]
fn readdir(args: Args) -> Result<Value> {
    let names = fs::read_dir(argument(args, 0)?).and_then(|entries| {
        let names = entries.map(|entry| Ok(entry?.file_name().as_bytes().to_vec()));
        names.chain([Ok(b".".to_vec()), Ok(b"..".to_vec())]).collect::<io::Result<_>>()
    });
    outcome::answer(args, names.map(sorted_column), Cell::empty().into())
}

/// names = glob (pattern)
/// names = glob (patterns)
///
/// List the files that match, sorted. `*` stands for any text, `?` for any character and `[abc]`
/// for any of those.
#[builtin(name = "glob", name = "__wglob__", inputs = 1..=1, outputs = 1)]
fn glob(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut names = Vec::new();
    for pattern in paths::names(vm, args, 0)?.iter() {
        let pattern = paths::expanded(pattern.bytes().unwrap_or_default());
        if let Ok(pattern) = CString::new(pattern.as_os_str().as_bytes()) {
            push_matches(&mut names, &pattern);
        }
    }
    Ok(sorted_column(names))
}

fn push_matches(names: &mut Vec<Vec<u8>>, pattern: &CStr) {
    // SAFETY: a zeroed `glob_t` is what `glob` expects. On success it holds `gl_pathc` strings,
    // which are copied before `globfree` releases them.
    unsafe {
        let mut found: libc::glob_t = std::mem::zeroed();
        if libc::glob(pattern.as_ptr(), libc::GLOB_NOSORT, None, &mut found) == 0 {
            let paths = std::slice::from_raw_parts(found.gl_pathv, found.gl_pathc);
            names.extend(paths.iter().map(|&path| CStr::from_ptr(path).to_bytes().to_vec()));
        }
        libc::globfree(&mut found);
    }
}

/// [ok, message, identifier] = mkdir (directory)
/// [ok, message, identifier] = mkdir (parent, directory)
///
/// Make a directory, and any that are missing on the way to it.
#[builtin(inputs = 1..=2, outputs = 3)]
fn mkdir(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut path = argument(args, 0)?;
    if let Some(child) = args.optional(1, argument)? {
        let is_nested = !path.as_os_str().is_empty();
        path.push(child.strip_prefix("/").ok().filter(|_| is_nested).unwrap_or(&child));
    }
    if path.as_os_str().is_empty() {
        return Err(args.error("the name of the directory must not be empty"));
    }
    if !path.is_dir() {
        return outcome::success(args, fs::create_dir_all(path));
    }
    if args.nargout == 0 {
        return vm.warn("", "mkdir: directory exists").map(|()| Value::Undefined);
    }
    results(args, [true.into(), "directory exists".into(), "mkdir".into()])
}

/// [ok, message, identifier] = rmdir (directory)
/// [ok, message, identifier] = rmdir (directory, "s")
///
/// Remove a directory that is empty, or with "s" one and all that it holds.
#[builtin(inputs = 1..=2, outputs = 3)]
fn rmdir(args: Args) -> Result<Value> {
    let path = argument(args, 0)?;
    let removed = match args.optional(1, Args::bytes)? {
        None => fs::remove_dir(path),
        Some(b"s") => fs::remove_dir_all(path),
        Some(_) => return Err(args.error("the second argument must be \"s\"")),
    };
    outcome::success(args, removed)
}

/// [status, message] = unlink (file)
///
/// Delete a file. The status is 0, or -1 after a failure.
#[builtin(inputs = 1..=1, outputs = 2)]
fn unlink(args: Args) -> Result<Value> {
    outcome::status(args, fs::remove_file(argument(args, 0)?))
}

/// [status, message] = rename (old, new)
///
/// Give a file another name. The status is 0, or -1 after a failure.
#[builtin(inputs = 2..=2, outputs = 2)]
fn rename(vm: &mut Vm, args: Args) -> Result<Value> {
    flush_files(vm);
    outcome::status(args, fs::rename(argument(args, 0)?, argument(args, 1)?))
}

/// [status, message] = link (old, new)
///
/// Give a file a second name. The status is 0, or -1 after a failure.
#[builtin(inputs = 2..=2, outputs = 2)]
fn link(args: Args) -> Result<Value> {
    outcome::status(args, fs::hard_link(argument(args, 0)?, argument(args, 1)?))
}

/// [status, message] = symlink (target, name)
///
/// Make a symbolic link to `target`. The status is 0, or -1 after a failure.
#[builtin(inputs = 2..=2, outputs = 2)]
fn symlink(args: Args) -> Result<Value> {
    outcome::status(args, std::os::unix::fs::symlink(argument(args, 0)?, argument(args, 1)?))
}

/// [target, status, message] = readlink (name)
///
/// Tell what a symbolic link points to.
#[builtin(inputs = 1..=1, outputs = 3)]
fn readlink(args: Args) -> Result<Value> {
    outcome::answer(args, fs::read_link(argument(args, 0)?).map(paths::to_value), "".into())
}

/// Permissions whose decimal digits are read as octal ones.
fn permissions(args: Args, position: usize) -> Result<Mode> {
    let bits = libc::mode_t::from_str_radix(&args.count(position)?.to_string(), 8);
    bits.map(Mode::from_bits_truncate).map_err(|_| args.must_be(position, "octal digits"))
}

/// [status, message] = mkfifo (name, mode)
///
/// Make a named pipe. The digits of `mode` are octal permissions, such as 600.
#[builtin(inputs = 2..=2, outputs = 2)]
fn mkfifo(args: Args) -> Result<Value> {
    let made = nix::unistd::mkfifo(&argument(args, 0)?, permissions(args, 1)?);
    outcome::status(args, made.map_err(io::Error::from))
}

/// old = umask (mask)
///
/// Set the permissions that new files lack. The digits of `mask` are octal, as in 22.
#[builtin(inputs = 1..=1, outputs = 1)]
fn umask(args: Args) -> Result<Value> {
    let old = nix::sys::stat::umask(permissions(args, 0)?).bits();
    Ok(f64::from(100 * (old >> 6 & 7) + 10 * (old >> 3 & 7) + (old & 7)).into())
}

struct Confirmation(bool);

impl Default for Confirmation {
    fn default() -> Self {
        Self(true)
    }
}

/// tf = confirm_recursive_rmdir ()
/// old = confirm_recursive_rmdir (tf)
/// old = confirm_recursive_rmdir (tf, "local")
///
/// Query or set whether `rmdir (directory, "s")` asks first, when a user is at the terminal.
#[builtin(inputs = 0..=2, outputs = 1)]
fn confirm_recursive_rmdir(vm: &mut Vm, args: Args) -> Result<Value> {
    let old = vm.state::<Confirmation>().0;
    let new = args.optional(0, Args::flag)?.unwrap_or(old);
    vm.change_setting(args, old.into(), |setting| *setting = Confirmation(new))
}
