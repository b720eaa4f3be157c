//! File names, and the current directory that they are relative to.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use nix::unistd::User;
use ottava_value::{Cell, Context, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::outcome::{self, if_wanted};
use crate::reason;

const SYSTEM_SCRATCH: &str = "/tmp";

pub fn to_value(path: impl AsRef<OsStr>) -> Value {
    Value::text(path.as_ref().as_bytes())
}

fn as_path(name: &[u8]) -> &Path {
    Path::new(OsStr::from_bytes(name))
}

/// The file that a name means, in which `~` or `~user` at the start stands for a home directory.
pub fn expanded(name: &[u8]) -> PathBuf {
    let Some(rest) = name.strip_prefix(b"~") else { return as_path(name).into() };
    let (user, rest) = rest.split_at(rest.iter().position(|&b| b == b'/').unwrap_or(rest.len()));
    let home = match user {
        [] => env::home_dir(),
        _ => User::from_name(&String::from_utf8_lossy(user)).ok().flatten().map(|user| user.dir),
    };
    let Some(home) = home else { return as_path(name).into() };
    as_path(&[home.as_os_str().as_bytes(), rest].concat()).into()
}

pub fn argument(args: Args, position: usize) -> Result<PathBuf> {
    args.bytes(position).map(expanded)
}

/// Where the load path has a file that the current directory lacks.
pub fn on_load_path(vm: &Vm, path: &Path) -> Option<PathBuf> {
    let is_bare = matches!(path.components().next(), Some(Component::Normal(_)));
    if !is_bare || path.exists() {
        return None;
    }
    vm.load_path().find_user_file(path.to_str()?)
}

/// A string, the rows of a char matrix or a cell array of strings, as the last of these.
pub(crate) fn names(vm: &mut Vm, args: Args, position: usize) -> Result<Cell> {
    match &args[position] {
        name if name.as_text().is_some() => Ok(Cell::scalar(name.clone())),
        names if names.is_char() || names.is_cellstr() => {
            vm.call_named("cellstr", std::slice::from_ref(names), 1)?.to_array()
        }
        _ => Err(args.must_be(position, "a string or a cell array of strings")),
    }
}

/// expanded = tilde_expand (name)
/// expanded = tilde_expand (names)
///
/// Replace `~` and `~user` by a home directory, at the start and after a space or a colon.
#[builtin(inputs = 1..=1, outputs = 1)]
fn tilde_expand(vm: &mut Vm, args: Args) -> Result<Value> {
    if args[0].is_empty() {
        return Ok(args[0].clone());
    }
    let expand = |name: &Value| {
        let mut text = Vec::new();
        for word in name.bytes().unwrap_or_default().split_inclusive(|b| b" \t:".contains(b)) {
            let (word, separator) =
                word.split_at(word.len() - usize::from(b" \t:".contains(&word[word.len() - 1])));
            text.extend([expanded(word).as_os_str().as_bytes(), separator].concat());
        }
        Value::text(text)
    };
    let expanded: Value = names(vm, args, 0)?.map(expand)?.into();
    if args[0].is_char() { vm.call_named("char", &[expanded], 1) } else { Ok(expanded) }
}

/// tf = is_absolute_filename (name)
///
/// True if `name` starts at the root of the file system.
#[builtin(inputs = 1..=1, outputs = 1)]
fn is_absolute_filename(args: Args) -> Result<Value> {
    Ok(args[0].as_text().is_some_and(|name| as_path(name).is_absolute()).into())
}

/// tf = is_rooted_relative_filename (name)
///
/// True if `name` starts with the directory `.` or `..`.
#[builtin(inputs = 1..=1, outputs = 1)]
fn is_rooted_relative_filename(args: Args) -> Result<Value> {
    let first = args[0].as_text().and_then(|name| as_path(name).components().next());
    Ok(matches!(first, Some(Component::CurDir | Component::ParentDir)).into())
}

/// path = make_absolute_filename (name)
///
/// Give the name that a file has from the root of the file system. The file need not exist.
#[builtin(inputs = 1..=1, outputs = 1)]
fn make_absolute_filename(args: Args) -> Result<Value> {
    let name = as_path(args.bytes(0)?);
    if name.is_absolute() || name.as_os_str().is_empty() {
        return Ok(to_value(name));
    }
    let mut path = current_directory(args)?;
    for component in name.components() {
        match component {
            Component::ParentDir => drop(path.pop()),
            Component::Normal(part) => path.push(part),
            _ => {}
        }
    }
    Ok(to_value(path))
}

/// [path, status, message] = canonicalize_file_name (name)
///
/// Give the absolute name of a file that exists, with every link followed.
#[builtin(inputs = 1..=1, outputs = 3)]
fn canonicalize_file_name(args: Args) -> Result<Value> {
    outcome::answer(args, fs::canonicalize(as_path(args.bytes(0)?)).map(to_value), "".into())
}

/// tf = is_same_file (a, b)
///
/// True if two names mean the same file. Either may be a cell array of names.
#[builtin(inputs = 2..=2, outputs = 1)]
fn is_same_file(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.iter().any(|name| name.is_char() && name.as_text().is_none()) {
        return Err(args.error("file or folder names must be strings or cell arrays of strings"));
    }
    let identity = |name: &Value| {
        fs::metadata(expanded(name.as_text()?)).ok().map(|status| (status.dev(), status.ino()))
    };
    let (a, b) = (names(vm, args, 0)?.map(identity)?, names(vm, args, 1)?.map(identity)?);
    if !args[0].is_char() && !args[1].is_char() && a.dims() != b.dims() {
        return Err(args.error("cell arrays of names must be the same size"));
    }
    let (many, few) = if args[0].is_char() { (b, a) } else { (a, b) };
    let mut others = few.iter().cycle();
    Ok(many.map(|file| others.next() == Some(file) && file.is_some())?.into())
}

/// separator = filesep ()
/// separators = filesep ("all")
///
/// Give the character that separates the parts of a file name.
#[builtin(inputs = 0..=1, outputs = 1)]
fn filesep(args: Args) -> Result<Value> {
    match args.optional(0, Args::bytes)? {
        None | Some(b"all") => Ok(std::path::MAIN_SEPARATOR_STR.into()),
        Some(_) => Err(args.error("the argument must be \"all\"")),
    }
}

/// separator = pathsep ()
///
/// Give the character that separates the directories of a search path.
#[builtin(inputs = 0..=0, outputs = 1)]
fn pathsep(_: Args) -> Result<Value> {
    Ok(":".into())
}

fn current_directory(args: Args) -> Result<PathBuf> {
    env::current_dir().map_err(|error| args.error(reason(&error)))
}

/// directory = pwd ()
///
/// Give the name of the current directory.
#[builtin(inputs = 0..=0, outputs = 1)]
fn pwd(args: Args) -> Result<Value> {
    current_directory(args).map(to_value)
}

/// cd directory
/// cd
/// old = cd (directory)
/// current = cd ()
///
/// Change the current directory; with no argument and no result, to the home directory.
#[builtin(name = "cd", name = "chdir", inputs = 0..=1, outputs = 1)]
fn cd(vm: &mut Vm, args: Args) -> Result<Value> {
    let old = if args.nargout > 0 { current_directory(args)? } else { PathBuf::new() };
    let target =
        args.optional(0, argument)?.or_else(|| (args.nargout == 0).then(|| expanded(b"~")));
    if let Some(target) = target.filter(|target| !target.as_os_str().is_empty()) {
        env::set_current_dir(&target).map_err(|error| {
            args.error(format_args!("{}: {}", target.display(), reason(&error)))
        })?;
        vm.refresh_functions();
    }
    if_wanted(args, to_value(old))
}

/// directory = P_tmpdir ()
///
/// Give the system's directory for temporary files.
#[builtin(name = "P_tmpdir", inputs = 0..=0, outputs = 1)]
fn system_scratch(_: Args) -> Result<Value> {
    Ok(SYSTEM_SCRATCH.into())
}

fn scratch_directory() -> PathBuf {
    let set = ["TMPDIR", "TMP"].into_iter().filter_map(env::var_os).find(|name| !name.is_empty());
    Path::new(&set.unwrap_or(SYSTEM_SCRATCH.into())).components().collect()
}

/// directory = tempdir ()
///
/// Give the directory for temporary files, with a separator at its end. The environment variable
/// TMPDIR chooses it.
#[builtin(inputs = 0..=0, outputs = 1)]
fn tempdir(vm: &mut Vm, _: Args) -> Result<Value> {
    let directory = scratch_directory();
    if !directory.is_dir() {
        let name = directory.display();
        vm.warn("", &format!("tempdir: '{name}' does not exist or is not a directory"))?;
    }
    Ok(to_value(directory.join("")))
}

/// name = tempname ()
/// name = tempname (directory, prefix)
///
/// Make up the name of a file that does not exist, by default in `tempdir ()`.
#[builtin(inputs = 0..=2, outputs = 1)]
fn tempname(args: Args) -> Result<Value> {
    const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    let candidates = [args.optional(0, argument)?, Some(scratch_directory())];
    let directory = candidates.into_iter().flatten().find(|directory| directory.is_dir());
    let directory = directory.unwrap_or(SYSTEM_SCRATCH.into());
    let prefix = match args.optional(1, Args::bytes)? {
        None => b"oct-",
        Some([]) => b"file",
        Some(prefix) => prefix,
    };
    loop {
        let random = RandomState::new().hash_one(prefix).to_le_bytes();
        let suffix = random.map(|byte| LETTERS[usize::from(byte) % LETTERS.len()]);
        let path = directory.join(as_path(&[prefix, &suffix[..6]].concat()));
        if path.symlink_metadata().is_err() {
            return Ok(to_value(path));
        }
    }
}
