//! The folders in which functions are looked for.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use ottava_value::{Context, Result, Value};
use ottava_vm::{Args, Vm, Workspace, builtin};

use crate::evaluation::{expanded, source_file};
use crate::variables::{BUILT_IN, standard_code};
use crate::{if_wanted, name_column, print, words};

const SEPARATOR: &str = ":";

fn joined<'a>(folders: impl IntoIterator<Item = &'a Path>) -> String {
    folders.into_iter().map(Path::to_string_lossy).collect::<Vec<_>>().join(SEPARATOR)
}

fn searched_folders(vm: &Vm) -> impl Iterator<Item = &Path> {
    [Path::new(".")].into_iter().chain(vm.load_path().folders.iter().map(PathBuf::as_path))
}

/// The folders in arguments that may each hold a list.
fn listed_folders(vm: &mut Vm, args: Args) -> Result<Vec<PathBuf>> {
    let lists = words(args)?;
    let names = lists.iter().flat_map(|list| list.split(SEPARATOR)).filter(|name| !name.is_empty());
    names.map(|name| expanded(vm, &name.into())).collect()
}

/// path
/// folders = path ()
/// path (folders, ...)
///
/// Show, return or replace the function search path, a list of folders separated by colons.
/// The standard library is searched last and is not listed.
#[builtin(outputs = 1)]
fn path(vm: &mut Vm, args: Args) -> Result<Value> {
    if !args.is_empty() {
        let mut folders = listed_folders(vm, args)?;
        folders.retain(|folder| folder != Path::new("."));
        vm.load_path_mut().folders.retain(|folder| folders.contains(folder));
        add(vm, &folders, false)?;
    } else if args.nargout == 0 {
        let lines = joined(searched_folders(vm)).replace(SEPARATOR, "\n");
        return print(vm, &format!("\nThe search path has these folders:\n\n{lines}\n\n"));
    }
    if_wanted(args, joined(searched_folders(vm)).into())
}

/// old = addpath (folder, ...)
/// old = addpath (folder, ..., "-end")
///
/// Put folders at the front of the function search path, or with "-end" or 1 at its back.
/// A folder's PKG_ADD file is run.
#[builtin(inputs = 1.., outputs = 1)]
fn addpath(vm: &mut Vm, args: Args) -> Result<Value> {
    let last = args.len() - 1;
    let at_end = match args[last].as_text() {
        _ if last == 0 => None,
        Some(b"-end") => Some(true),
        Some(b"-begin") => Some(false),
        Some(_) => None,
        None => Some(args.count(last)? > 0),
    };
    let old = joined(searched_folders(vm));
    let lists = Args { values: &args.values[..args.len() - usize::from(at_end.is_some())], ..args };
    let folders = listed_folders(vm, lists)?;
    add(vm, &folders, at_end == Some(true))?;
    if_wanted(args, old.into())
}

pub fn add_to_front_of_path(vm: &mut Vm, folders: &[PathBuf]) -> Result<()> {
    add(vm, folders, false)
}

fn add(vm: &mut Vm, given: &[PathBuf], at_end: bool) -> Result<()> {
    let mut added = Vec::new();
    for folder in given {
        match fs::read_dir(folder).and_then(|_| folder.canonicalize()) {
            Ok(folder) if added.contains(&folder) => {}
            Ok(folder) => added.push(folder),
            Err(error) => vm.warn("", &format!("addpath: {}: {error}", folder.display()))?,
        }
    }
    let folders = &mut vm.load_path_mut().folders;
    let new: Vec<_> = added.iter().filter(|folder| !folders.contains(folder)).cloned().collect();
    folders.retain(|folder| !added.contains(folder));
    let place = if at_end { folders.len() } else { 0 };
    folders.splice(place..place, added);
    new.iter().try_for_each(|folder| {
        warn_of_shadowing(vm, folder)?;
        run_if_present(vm, &folder.join("PKG_ADD"))
    })
}

fn warn_of_shadowing(vm: &mut Vm, folder: &Path) -> Result<()> {
    for file in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name =
            file.file_name().and_then(OsStr::to_str).and_then(|name| name.strip_suffix(".m"));
        if name.is_some_and(|name| standard_code(vm, name) == Some(BUILT_IN)) {
            let message = format!("function {} shadows a built-in function", file.display());
            vm.warn("Octave:shadowed-function", &message)?;
        }
    }
    Ok(())
}

fn run_if_present(vm: &mut Vm, file: &Path) -> Result<()> {
    if file.is_file() { source_file(vm, Workspace::BASE, file).map(drop) } else { Ok(()) }
}

/// old = rmpath (folder, ...)
///
/// Take folders off the function search path. A folder's PKG_DEL file is run.
#[builtin(inputs = 1.., outputs = 1)]
fn rmpath(vm: &mut Vm, args: Args) -> Result<Value> {
    let old = joined(searched_folders(vm));
    for given in listed_folders(vm, args)? {
        let folder =
            given.canonicalize().or_else(|_| std::path::absolute(&given)).unwrap_or_default();
        if vm.load_path().folders.contains(&folder) {
            run_if_present(vm, &folder.join("PKG_DEL"))?;
            vm.load_path_mut().folders.retain(|other| *other != folder);
        } else {
            vm.warn("Octave:rmpath-not-found", &format!("rmpath: {}: not found", given.display()))?;
        }
    }
    if_wanted(args, old.into())
}

/// folders = genpath (folder)
/// folders = genpath (folder, skipped, ...)
///
/// FOLDER and every folder below it, as a list for `addpath`. Folders named private, starting
/// with @ or +, or among SKIPPED are left out.
#[builtin(inputs = 1.., outputs = 1)]
fn genpath(vm: &mut Vm, args: Args) -> Result<Value> {
    let skipped = words(args)?.split_off(1);
    let is_skipped = |name: &OsStr| {
        let name = name.to_string_lossy();
        name == "private"
            || name.starts_with(['@', '+'])
            || skipped.iter().any(|other| *other == name)
    };
    let walk =
        walkdir::WalkDir::new(expanded(vm, &args[0])?).follow_links(true).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(|entry| {
        entry.file_type().is_dir() && (entry.depth() == 0 || !is_skipped(entry.file_name()))
    });
    let folders: Vec<_> = entries.flatten().collect();
    Ok(joined(folders.iter().map(|entry| entry.path())).into())
}

/// folders = restoredefaultpath ()
///
/// Empty the function search path, leaving the current folder and the standard library.
#[builtin(inputs = 0..=0, outputs = 1)]
fn restoredefaultpath(vm: &mut Vm, _: Args) -> Result<Value> {
    vm.load_path_mut().folders.clear();
    Ok(joined(searched_folders(vm)).into())
}

/// rehash ()
///
/// Look for every function afresh, and read again the files that have changed.
#[builtin(inputs = 0..=1, outputs = 0)]
fn rehash(vm: &mut Vm, _: Args) -> Result<Value> {
    vm.refresh_functions();
    Ok(Value::Undefined)
}

/// file = file_in_loadpath (names)
/// files = file_in_loadpath (names, "all")
///
/// The full name of the first file on the function search path that has one of NAMES, a string
/// or a cell array of them, or "" if there is none. With "all", a cell array of every one.
#[builtin(inputs = 1..=2, outputs = 1)]
fn file_in_loadpath(vm: &mut Vm, args: Args) -> Result<Value> {
    let names = file_names(args, 0)?;
    let mut files = files_in(searched_folders(vm), &names);
    files.extend(names.iter().filter_map(|name| vm.load_path().find_library_file(name)));
    first_or_all(args, 1, &files)
}

/// file = file_in_path (folders, names)
/// files = file_in_path (folders, names, "all")
///
/// As `file_in_loadpath`, in FOLDERS, a list separated by colons.
#[builtin(inputs = 2..=3, outputs = 1)]
fn file_in_path(args: Args) -> Result<Value> {
    let files = files_in(args.str(0)?.split(SEPARATOR).map(Path::new), &file_names(args, 1)?);
    first_or_all(args, 2, &files)
}

/// folder = dir_in_loadpath (name)
/// folders = dir_in_loadpath (name, "all")
///
/// The first folder of the function search path whose name ends with NAME, or "" if there is
/// none. With "all", a cell array of every one.
#[builtin(inputs = 1..=2, outputs = 1)]
fn dir_in_loadpath(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = args.str(0)?;
    let matching = vm.load_path().folders.iter().filter(|folder| folder.ends_with(&*name));
    first_or_all(args, 1, &matching.cloned().collect::<Vec<_>>())
}

fn file_names(args: Args, position: usize) -> Result<Vec<String>> {
    let values = args[position].as_cell().map_or(&args[position..=position], |names| names);
    match words(Args { values, ..args }) {
        Ok(names) if !args[position].is_empty() => Ok(names),
        _ => Err(args.must_be(position, "a file name or a cell array of them")),
    }
}

fn files_in<'a>(folders: impl Iterator<Item = &'a Path>, names: &[String]) -> Vec<PathBuf> {
    let files = folders.flat_map(|folder| names.iter().map(|name| folder.join(name)));
    let mut files: Vec<_> =
        files.filter(|file| file.is_file()).flat_map(std::path::absolute).collect();
    files.dedup();
    files
}

fn first_or_all(args: Args, option: usize, found: &[PathBuf]) -> Result<Value> {
    let mut names = found.iter().map(|path| path.to_string_lossy());
    match args.optional(option, Args::str)?.as_deref() {
        None => Ok((*names.next().unwrap_or_default()).into()),
        Some("all") => Ok(name_column(names)),
        Some(_) => Err(args.must_be(option, "\"all\"")),
    }
}
