//! Where a function comes from.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use ottava_vm::{Builtin, Callee, Function, FunctionKind, Vm};

pub(crate) enum Definition {
    Builtin(&'static Builtin),
    Compiled(Rc<Function>),
    /// A file, which need not parse.
    File(PathBuf),
}

impl Definition {
    /// Sees what code in no file would see, and compiles nothing.
    pub fn find(vm: &Vm, name: &str) -> Option<Self> {
        if let Some(function) = vm.defined_functions().find(|function| &*function.name == name) {
            return Some(Self::Compiled(function.clone()));
        }
        let places = ottava_vm::function_places(name);
        let path = vm.load_path();
        (places.iter().find_map(|place| path.find_user_file(place)).map(Self::File))
            .or_else(|| vm.find_builtin(name).map(Self::Builtin))
            .or_else(|| {
                places.iter().find_map(|place| path.find_library_file(place)).map(Self::File)
            })
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Builtin(_) => None,
            Self::Compiled(function) => function.source.file.as_deref(),
            Self::File(file) => Some(file),
        }
    }

    pub fn help(&self, vm: &Vm) -> String {
        match self {
            Self::Builtin(builtin) => builtin.help.into(),
            Self::Compiled(function) => match &function.kind {
                FunctionKind::Function(syntax) => syntax.help.clone(),
                _ => String::new(),
            },
            Self::File(file) => vm
                .load_path()
                .read(file)
                .map(|text| ottava_syntax::help_text(&text))
                .unwrap_or_default(),
        }
    }
}

pub(crate) fn file_of(callee: &Callee) -> Option<&Path> {
    if let Callee::Function(function) = callee { function.source.file.as_deref() } else { None }
}

/// A list of the functions that can be called by name, which is made only if it is needed.
pub(crate) struct Catalogue {
    known: Vec<String>,
    folders: Vec<PathBuf>,
}

impl Catalogue {
    pub fn of(vm: &Vm) -> Self {
        let library = vm.load_path().library_files().filter_map(|file| file.strip_suffix(".m"));
        let library = library.map(|file| file.replace('+', "").replace('/', "."));
        let defined = vm.defined_functions().map(|function| function.name.to_string());
        let known = library.filter(|name| !name.contains("private.")).chain(defined).collect();
        Self {
            known,
            folders: vm.load_path().folders.iter().cloned().chain([".".into()]).collect(),
        }
    }

    pub fn names(&self) -> BTreeSet<String> {
        let files = self.folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let files =
            files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".m")?.into()));
        let builtins = Builtin::all().map(|builtin| builtin.name.to_string());
        let is_public = |name: &String| {
            !name.starts_with("__") && name.split('.').all(ottava_syntax::is_identifier)
        };
        self.known.iter().cloned().chain(builtins).chain(files).filter(is_public).collect()
    }
}
