//! All that a loop's body can see apart from its own variables: functions, globals, persistent
//! variables and settings. A worker gets a copy, and checks after each task that it is unchanged.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use ottava_value::{Error, Link, Result, Value, memory};
use ottava_vm::{Function, FunctionKind, Source, Vm};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::code::Syntax;
use crate::confinement::{Confinement, SideEffects, hand_over};
use crate::parcel::{Packer, Parcel, Unpacker};

const SETTINGS: &str = "__shared_settings__";

#[derive(Serialize, Deserialize)]
pub struct Surroundings {
    path: Vec<PathBuf>,
    definitions: Vec<Syntax>,
    globals: Vec<(String, Parcel)>,
    persistents: Vec<(Storage, Parcel)>,
    settings: Parcel,
    open_files: Vec<f64>,
    allows_side_effects: bool,
    pub terminal_size: Option<(usize, usize)>,
}

/// A persistent variable, by its function's file and name and its place among the declarations.
type Storage = (Option<PathBuf>, String, usize);

fn storage_of(function: &Function, slot: usize) -> Storage {
    (function.source.file.clone(), function.name.to_string(), slot)
}

/// Figures live in the persistent variables of the library's graphics objects.
fn holds_figures(vm: &Vm, function: &Function) -> bool {
    let file = function.source.file.as_ref().filter(|file| vm.load_path().is_in_library(file));
    file.is_some_and(|file| file.iter().rev().take(3).any(|folder| folder == "handles"))
}

/// What a worker was given, to compare with.
#[derive(Default)]
struct Given {
    settings: Value,
    globals: Vec<(String, Value)>,
    persistents: Vec<(Storage, Value)>,
    /// The persistent variables that the worker's functions have declared, in any job.
    declared: Vec<(Rc<Function>, usize)>,
}

impl Surroundings {
    pub fn of(vm: &mut Vm, packer: &mut Packer) -> Result<Self> {
        let definitions = vm.defined_functions().filter_map(|function| match &function.kind {
            FunctionKind::Function(syntax) => {
                Some(Syntax::of(&**syntax, Source::outermost(&function.source)))
            }
            _ => None,
        });
        let definitions = definitions.collect::<Result<_>>()?;

        let mut globals = Vec::new();
        for (name, value) in current_globals(vm) {
            let parcel = packer
                .pack(vm, &value)
                .map_err(|cause| Error::new(format!("the global '{name}', which holds {cause}")))?;
            globals.push((name, parcel));
        }

        let mut persistents = Vec::new();
        let families = vm
            .loaded_functions()
            .flat_map(|main| main.source.subfunctions().into_iter().chain([main.clone()]));
        for function in families.filter(|function| !holds_figures(vm, function)).collect::<Vec<_>>()
        {
            let links = function.persistents.borrow().clone();
            for (slot, link) in links.into_iter().enumerate() {
                // A worker that needs one that could not be packed will hand its task over.
                let parcel = link.and_then(|link| packer.pack(vm, &link.borrow().clone()).ok());
                persistents.extend(parcel.map(|parcel| (storage_of(&function, slot), parcel)));
            }
        }

        let settings = vm.call_named(SETTINGS, &[], 1)?;
        Ok(Self {
            path: vm.load_path().folders.clone(),
            definitions,
            globals,
            persistents,
            settings: packer.pack(vm, &settings)?,
            open_files: open_files(vm)?,
            allows_side_effects: vm.state::<SideEffects>().are_allowed,
            terminal_size: vm.host().terminal_size(),
        })
    }

    pub fn install(&self, vm: &mut Vm, unpacker: &mut Unpacker) -> Result<()> {
        vm.load_path_mut().folders.clone_from(&self.path);
        let definitions = self
            .definitions
            .iter()
            .map(|syntax| syntax.function(vm))
            .collect::<Result<Vec<_>>>()?;
        let is_wanted =
            |function: &Function| definitions.iter().any(|new| new.is_version_of(function));
        let stale: Vec<_> = vm.defined_functions().filter(|old| !is_wanted(old)).cloned().collect();
        vm.forget_functions(|function| stale.iter().any(|old| old.is_version_of(function)));
        for function in &definitions {
            if !vm.defined_functions().any(|old| old.is_version_of(function)) {
                vm.define_function(function.clone());
            }
        }

        let settings = unpacker.unpack(vm, &self.settings)?;
        let settings = vm.call_named(SETTINGS, &[settings], 1)?;
        vm.state::<Given>().settings = settings;
        for (name, parcel) in &self.globals {
            let value = unpacker.unpack(vm, parcel)?;
            vm.global(&name.as_str().into()).replace(value);
        }
        vm.state::<Given>().globals = current_globals(vm);
        for (storage, parcel) in &self.persistents {
            let value = unpacker.unpack(vm, parcel)?;
            vm.state::<Given>().persistents.push((storage.clone(), value));
        }
        refill_persistents(vm);
        vm.persistent_hook = Some(declare_persistent);

        let confinement = vm.state::<Confinement>();
        confinement.callers_files.clone_from(&self.open_files);
        confinement.allows_side_effects = self.allows_side_effects;
        Ok(())
    }
}

impl Given {
    fn persistent(&self, function: &Function, slot: usize) -> Option<Value> {
        let storage = storage_of(function, slot);
        self.persistents.iter().find(|given| given.0 == storage).map(|given| given.1.clone())
    }
}

fn current_globals(vm: &Vm) -> Vec<(String, Value)> {
    vm.globals().map(|(name, link)| (name.to_string(), link.borrow().clone())).collect()
}

fn open_files(vm: &mut Vm) -> Result<Vec<f64>> {
    let Some(fopen) = ottava_vm::Builtin::all().find(|builtin| builtin.name == "fopen") else {
        return Ok(Vec::new());
    };
    Ok(fopen.call(vm, &["all".into()], 1)?.to_array::<f64>()?.to_vec())
}

/// Native code refers to the links, so those that this job has values for are kept.
fn refill_persistents(vm: &mut Vm) {
    for (function, slot) in std::mem::take(&mut vm.state::<Given>().declared) {
        let link = function.persistents.borrow()[slot].clone();
        if let Some((link, value)) = link.zip(vm.state::<Given>().persistent(&function, slot)) {
            link.replace(value);
            vm.state::<Given>().declared.push((function, slot));
        } else {
            function.persistents.borrow_mut()[slot] = None;
            vm.discard_native_code(&function);
        }
    }
}

fn declare_persistent(vm: &mut Vm, function: &Rc<Function>, slot: usize) -> Result<Link> {
    if holds_figures(vm, function) {
        return Err(hand_over(vm, "it uses a figure".into()));
    }
    let given = vm.state::<Given>().persistent(function, slot);
    if given.is_none() && !vm.state::<Confinement>().allows_side_effects {
        return Err(hand_over(vm, changes_persistent(function)));
    }
    vm.state::<Given>().declared.push((function.clone(), slot));
    Ok(Link::new(RefCell::new(given.unwrap_or_default())))
}

fn changes_persistent(function: &Function) -> Refusal {
    format!("it sets a persistent variable of '{}'", function.name)
}

/// A value that has been written to has been copied, since the worker holds the original.
fn is_untouched(value: &Value, given: Option<&Value>) -> bool {
    given.is_some_and(|given| {
        value.tag() == given.tag() && memory::payload_word(value) == memory::payload_word(given)
    })
}

/// What a task has changed, if anything.
pub fn change(vm: &mut Vm) -> Result<Option<Refusal>> {
    let (globals, is_exempt) = (current_globals(vm), vm.state::<Confinement>().allows_side_effects);
    let given = vm.state::<Given>();
    for (name, value) in &globals {
        if !is_untouched(
            value,
            given.globals.iter().find(|given| given.0 == *name).map(|given| &given.1),
        ) {
            return Ok(Some(format!("it sets the global '{name}'")));
        }
    }
    if globals.len() < given.globals.len() {
        return Ok(Some("it clears a global".into()));
    }
    for (function, slot) in given.declared.iter().filter(|_| !is_exempt) {
        let link = function.persistents.borrow()[*slot].clone();
        if !link.is_some_and(|link| {
            is_untouched(&link.borrow(), given.persistent(function, *slot).as_ref())
        }) {
            return Ok(Some(changes_persistent(function)));
        }
    }
    let settings = [given.settings.clone(), vm.call_named(SETTINGS, &[], 1)?];
    if vm.call_named("isequal", &settings, 1)?.as_real() != Some(1.0) {
        return Ok(Some("it changes a setting, or the state of a warning".into()));
    }
    Ok((!open_files(vm)?.is_empty()).then(|| "it leaves a file open".into()))
}

/// Lets go of the job's values.
pub fn release(vm: &mut Vm) {
    vm.globals().for_each(|(_, link)| drop(link.take()));
    let declared = std::mem::take(vm.state::<Given>()).declared;
    for (function, slot) in &declared {
        function.persistents.borrow()[*slot].iter().for_each(|link| drop(link.take()));
    }
    vm.state::<Given>().declared = declared;
    vm.state::<Confinement>().callers_files.clear();
    // The files are of a task that was discarded.
    let _ = vm.call_named("fclose", &["all".into()], 1);
}
