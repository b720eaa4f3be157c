//! Stops a worker before it does what only the caller may do.

use std::collections::HashMap;
use std::sync::LazyLock;

use ottava_value::{Array, Dims, Error, ErrorKind, Result, Value};
use ottava_vm::{Args, Builtin, Vm, builtin};

use crate::Refusal;

/// They change, or ask about, the caller's session or the whole process.
const CALLER_ONLY: &str = "addpath rmpath path restoredefaultpath cd chdir setenv putenv unsetenv \
    umask atexit exec fork diary history profile keyboard dbstop dbclear dbstatus clc home munlock \
    mlock";
/// They act outside the process, or can.
const ACTING: &str = "save system popen popen2 pipe kill mkdir rmdir unlink rename link symlink \
    mkfifo tmpfile mkstemp fopen";
/// Their first argument may be an open file.
const USING_FILES: &str = "fclose fprintf fputs fwrite fdisp fflush fread fgetl fgets fskipl fscanf \
    fseek frewind ftell feof ferror fclear fcntl pclose freport textscan dlmread";

#[derive(Default)]
pub struct SideEffects {
    pub are_allowed: bool,
}

#[derive(Default)]
pub struct Confinement {
    pub callers_files: Vec<f64>,
    pub allows_side_effects: bool,
    pub has_side_effects: bool,
    pub handed_over: Option<Refusal>,
}

/// For each name, the built-in and its guarded stand-in.
static GUARDED: LazyLock<HashMap<&str, (&Builtin, Builtin)>> = LazyLock::new(|| {
    let is_guarded =
        |name| [CALLER_ONLY, ACTING, USING_FILES, "toc"].iter().any(|list| lists(list, name));
    let chosen = Builtin::all().filter(|builtin| is_guarded(builtin.name));
    chosen
        .map(|original| {
            (original.name, (original, Builtin { run: guarded, leaf: false, ..*original }))
        })
        .collect()
});

fn lists(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

pub fn confine(vm: &mut Vm) {
    GUARDED.values().for_each(|(_, stand_in)| vm.replace_builtin(stand_in));
}

/// An error that `try` does not catch.
pub fn hand_over(vm: &mut Vm, reason: Refusal) -> Error {
    vm.state::<Confinement>().handed_over.get_or_insert(reason);
    Error::of_kind(ErrorKind::Interrupt)
}

fn guarded(vm: &mut Vm, args: Args) -> Result<Value> {
    let (name, confinement) = (args.name(), vm.state::<Confinement>());
    let first = args.first().filter(|first| !first.is_char()).and_then(Value::as_real);
    let has_files = !confinement.callers_files.is_empty();
    let means_all = name == "fclose" && first.is_none();
    let is_callers = |number| confinement.callers_files.contains(&number);
    if lists(CALLER_ONLY, name) {
        return Err(hand_over(vm, format!("it calls '{name}'")));
    }
    if name != "kill"
        && name != "toc"
        && (first.is_some_and(is_callers) || has_files && (means_all || name == "fopen"))
    {
        return Err(hand_over(vm, "it uses files while the caller has some open".into()));
    }
    let only_reads = name == "fopen"
        && args
            .get(1)
            .and_then(Value::as_text)
            .is_none_or(|mode| mode.starts_with(b"r") && !mode.contains(&b'+'));
    if lists(ACTING, name) && !only_reads {
        if !confinement.allows_side_effects {
            return Err(hand_over(
                vm,
                format!("it calls '{name}', and parfor_side_effects is off"),
            ));
        }
        confinement.has_side_effects = true;
    }
    match GUARDED[name].0.call(vm, args.values, args.nargout) {
        Err(_) if name == "toc" && args.is_empty() => {
            Err(hand_over(vm, "it reads the caller's timer".into()))
        }
        outcome => outcome,
    }
}

/// old = parfor_side_effects (new)
/// parfor_side_effects (new, "local")
///
/// Query or set whether the iterations of `parfor` may write files and run commands in parallel,
/// each worker with persistent variables of its own. It is off at first, and a loop that does such
/// things then runs serially. Turn it on only if no two iterations use the same file.
#[builtin(inputs = 0..=2, outputs = 1)]
fn parfor_side_effects(vm: &mut Vm, args: Args) -> Result<Value> {
    let (old, new) = (vm.state::<SideEffects>().are_allowed, args.optional(0, Args::flag)?);
    vm.change_setting(args, old.into(), |state: &mut SideEffects| {
        state.are_allowed = new == Some(true)
    })
}

/// __hand_over__ (reason)
///
/// In a worker of `parfor`, leave the current iterations to the caller.
#[builtin(name = "__hand_over__", inputs = 1..=1, outputs = 0)]
fn hand_over_now(vm: &mut Vm, args: Args) -> Result<Value> {
    Err(hand_over(vm, args.str(0)?.into()))
}

/// c = __list_as_cell__ (a, ...)
///
/// The arguments, in a row.
#[builtin(name = "__list_as_cell__", outputs = 1)]
fn list_as_cell(args: Args) -> Result<Value> {
    Ok(Array::new(Dims::row(args.len()), args.to_vec()).into())
}
