//! Forgetting variables and functions, and locking functions against that.

use std::collections::HashSet;

use ottava_syntax::ast::Name;
use ottava_value::{Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::calls::current_call;
use crate::selection::{Selection, global_names};
use crate::words;

#[derive(Default)]
struct Locked(HashSet<Name>);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    All,
    Variables,
    Globals,
    Functions,
}

/// clear
/// clear pattern ...
/// clear option pattern ...
///
/// Forget the variables whose names match the wildcard patterns, or all of them. A name that is
/// not a variable's clears the function, with its persistent variables.
///
///   -all, -a         variables, globals and functions
///   -global, -g      globals, in every workspace
///   -functions, -f   functions
///   -variables, -v   variables only
///   -exclusive, -x   keep what matches, and clear the rest
///   -regexp, -r      the patterns are regular expressions
#[builtin(outputs = 0)]
fn clear(vm: &mut Vm, args: Args) -> Result<Value> {
    let (kind, selection) = options(vm, args)?;
    match kind {
        Some(Kind::All) => {
            release_variables(vm)?;
            vm.forget_classes();
            clear_functions(vm, &Selection::default())?;
        }
        Some(Kind::Globals) => clear_globals(vm, &selection)?,
        Some(Kind::Functions) => clear_functions(vm, &selection)?,
        None if !selection.patterns.is_empty() && !selection.excludes && !selection.are_regular => {
            selection.patterns.into_iter().try_for_each(|pattern| clear_matching(vm, pattern))?;
        }
        None | Some(Kind::Variables) => _ = clear_variables(vm, &selection)?,
    }
    vm.run_cleanups().map(|()| Value::Undefined)
}

/// Clears the variables and the globals, so that their `onCleanup` functions run.
pub fn release_variables(vm: &mut Vm) -> Result<()> {
    clear_globals(vm, &Selection::default())?;
    clear_variables(vm, &Selection::default())?;
    vm.run_cleanups()
}

fn options(vm: &Vm, args: Args) -> Result<(Option<Kind>, Selection)> {
    let (mut kind, mut selection) = (None, Selection::default());
    for word in words(args)? {
        let may_be_option = selection.patterns.is_empty()
            && (word.starts_with('-')
                || kind.is_none() && vm.variable(vm.workspace(), &word).is_none());
        let named = match if may_be_option { &*word } else { "" } {
            "-all" | "-a" | "all" | "-classes" | "-c" | "classes" => Kind::All,
            "-global" | "-g" | "global" => Kind::Globals,
            "-functions" | "-f" | "functions" => Kind::Functions,
            "-variables" | "-v" | "variables" => Kind::Variables,
            "-exclusive" | "-x" => {
                selection.excludes = true;
                continue;
            }
            "-regexp" | "-r" => {
                selection.are_regular = true;
                continue;
            }
            _ => {
                selection.patterns.push(word);
                continue;
            }
        };
        if kind.replace(named).is_some() {
            return Err(args.usage_error());
        }
    }
    Ok((kind, selection))
}

fn clear_matching(vm: &mut Vm, pattern: String) -> Result<()> {
    if vm.variable(vm.workspace(), &pattern).is_some() {
        vm.clear_variable(vm.workspace(), &pattern);
        return Ok(());
    }
    let selection = Selection { patterns: vec![pattern], ..Selection::default() };
    if clear_variables(vm, &selection)? { Ok(()) } else { clear_functions(vm, &selection) }
}

/// Returns whether there were any.
fn clear_variables(vm: &mut Vm, selection: &Selection) -> Result<bool> {
    let names = selection.filter(vm, vm.variable_names(vm.workspace()))?;
    names.iter().for_each(|name| vm.clear_variable(vm.workspace(), name));
    Ok(!names.is_empty())
}

fn clear_globals(vm: &mut Vm, selection: &Selection) -> Result<()> {
    for name in selection.filter(vm, global_names(vm))? {
        if vm.is_global(vm.workspace(), &name) {
            vm.clear_variable(vm.workspace(), &name);
        }
        vm.global(&name).take();
    }
    Ok(())
}

fn clear_functions(vm: &mut Vm, selection: &Selection) -> Result<()> {
    // The library's persistent variables hold such things as open figures.
    let is_users = |function: &&std::rc::Rc<ottava_vm::Function>| {
        !function.source.file.as_ref().is_some_and(|file| vm.load_path().is_in_library(file))
    };
    let loaded = vm
        .loaded_functions()
        .filter(is_users)
        .chain(vm.defined_functions())
        .map(|function| function.name.clone());
    let loaded = loaded.collect();
    let mut names: HashSet<_> = selection.filter(vm, loaded)?.into_iter().collect();
    names.retain(|name| !vm.state::<Locked>().0.contains(name));
    if !names.is_empty() {
        vm.forget_functions(|function| names.contains(&function.name));
    }
    Ok(())
}

/// mlock ()
///
/// Keep the running function, with its persistent variables, safe from `clear`.
#[builtin(inputs = 0..=1, outputs = 0)]
fn mlock(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = current_call(vm, args)?.function.name.clone();
    vm.state::<Locked>().0.insert(name);
    Ok(Value::Undefined)
}

/// munlock ()
/// munlock (name)
///
/// Undo `mlock` for the running function, or the function NAME.
#[builtin(inputs = 0..=1, outputs = 0)]
fn munlock(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = named_or_running(vm, args)?;
    vm.state::<Locked>().0.remove(&name);
    Ok(Value::Undefined)
}

/// tf = mislocked ()
/// tf = mislocked (name)
///
/// True if the running function, or the function NAME, has called `mlock`.
#[builtin(inputs = 0..=1, outputs = 1)]
fn mislocked(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = named_or_running(vm, args)?;
    Ok(vm.state::<Locked>().0.contains(&name).into())
}

fn named_or_running(vm: &Vm, args: Args) -> Result<Name> {
    match args.optional(0, Args::str)? {
        Some(name) => Ok(name.into()),
        None => Ok(current_call(vm, args)?.function.name.clone()),
    }
}
