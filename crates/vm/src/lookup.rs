//! What a name calls.
//!
//! In order: a subfunction, a private function, a method of an argument, a function defined at the
//! prompt or in a script, a file in the current folder or on the path, a built-in, the library.
//! Each use of a name keeps its answer until the epoch changes.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use ottava_syntax::ast::{self, Name};
use ottava_value::{Class, Error, Result};
use rustc_hash::FxHashMap;

use crate::bytecode::Register;
use crate::dispatch::{BUILT_IN_CLASSES, ClassLoader, class_of_file, member_callee};
use crate::{
    Builtin, Callee, Function, FunctionKind, Library, LoadPath, Source, Vm, compile,
    existence_in_octave,
};

pub(crate) struct Functions {
    epoch: u64,
    path: LoadPath,
    builtins: FxHashMap<&'static str, &'static Builtin>,
    defined: FxHashMap<Name, Rc<Function>>,
    /// The answers of this epoch. A function that was not found is looked for again.
    found: FxHashMap<Name, Callee>,
    methods: FxHashMap<String, Option<Callee>>,
    extended_classes: Option<Vec<&'static str>>,
    /// A file keeps its functions, and so their persistent variables, until it changes.
    files: FxHashMap<PathBuf, LoadedFile>,
}

struct LoadedFile {
    stamp: Option<(SystemTime, u64)>,
    source: Rc<Source>,
    callee: Callee,
}

impl Functions {
    pub fn new(library: Library) -> Self {
        Self {
            epoch: 0,
            path: LoadPath::new(library),
            builtins: Builtin::all().map(|builtin| (builtin.name, builtin)).collect(),
            defined: FxHashMap::default(),
            found: FxHashMap::default(),
            methods: FxHashMap::default(),
            extended_classes: None,
            files: FxHashMap::default(),
        }
    }
}

impl Drop for Functions {
    fn drop(&mut self) {
        let of_file = |file: &LoadedFile| match &file.callee {
            Callee::Function(main) => vec![main.clone()],
            _ => file.source.methods.take(),
        };
        crate::teardown::dismantle(
            self.files.values().flat_map(of_file).chain(self.defined.values().cloned()).collect(),
        );
    }
}

/// `a.b.c` lives in `+a/+b/c`.
pub(crate) fn package_path(name: &str, prefix: &str) -> String {
    let (packages, last) = name.rsplit_once('.').unwrap_or(("", name));
    let folders = packages.split_terminator('.').map(|package| format!("+{package}/"));
    folders.chain([format!("{prefix}{last}")]).collect()
}

/// The files that may define a name, relative to a folder of the path: a constructor, or a function.
pub fn function_places(name: &str) -> [String; 2] {
    let last = name.rsplit('.').next().unwrap_or(name);
    [format!("{}/{last}.m", package_path(name, "@")), format!("{}.m", package_path(name, ""))]
}

impl Vm {
    #[inline]
    pub fn lookup_epoch(&self) -> u64 {
        self.functions.epoch
    }

    /// Makes every name be looked up again, and every file that has changed be read again. Call it
    /// when the current folder changes, and before each command at the prompt.
    pub fn refresh_functions(&mut self) {
        self.functions.epoch += 1;
        self.functions.path.notice_changes();
        self.functions.found.clear();
        self.functions.methods.clear();
        self.functions.extended_classes = None;
    }

    pub fn load_path(&self) -> &LoadPath {
        &self.functions.path
    }

    pub fn load_path_mut(&mut self) -> &mut LoadPath {
        self.refresh_functions();
        &mut self.functions.path
    }

    pub fn find_builtin(&self, name: &str) -> Option<&'static Builtin> {
        self.functions.builtins.get(name).copied()
    }

    /// Makes the name of a built-in mean this one, in this session.
    pub fn replace_builtin(&mut self, builtin: &'static Builtin) {
        self.functions.builtins.insert(builtin.name, builtin);
        self.refresh_functions();
    }

    pub fn define_function(&mut self, function: Rc<Function>) {
        function.persistents.borrow_mut().fill(None);
        self.discard_native_code(&function);
        self.functions.defined.insert(function.name.clone(), function);
    }

    /// The functions that were defined at the prompt or in scripts.
    pub fn defined_functions(&self) -> impl Iterator<Item = &Rc<Function>> {
        self.functions.defined.values()
    }

    /// Those, and the main function of each file that has been read.
    pub fn loaded_functions(&self) -> impl Iterator<Item = &Rc<Function>> {
        let from_files = self.functions.files.values().filter_map(|file| match &file.callee {
            Callee::Function(function) => Some(function),
            _ => None,
        });
        self.defined_functions().chain(from_files)
    }

    /// Forgets the chosen functions, with their persistent variables, as `clear` does.
    pub fn forget_functions(&mut self, chosen: impl Fn(&Function) -> bool) {
        self.functions.defined.retain(|_, function| !chosen(function));
        let is_chosen = |callee: &Callee| matches!(callee, Callee::Function(f) if chosen(f));
        self.functions.files.retain(|_, file| !is_chosen(&file.callee));
        self.refresh_functions();
    }

    /// Forgets the user's classes, with their constants and persistent variables.
    pub fn forget_classes(&mut self) {
        let Functions { files, path, .. } = &mut self.functions;
        let count = files.len();
        files.retain(|file, loaded| {
            !matches!(loaded.callee, Callee::Object(_)) || path.is_in_library(file)
        });
        if files.len() < count {
            self.refresh_functions();
        }
    }

    /// What a name in the code of `function` calls, for arguments that are not objects.
    #[inline]
    pub fn callee_of(&mut self, function: &Function, register: Register) -> Result<Option<Callee>> {
        let cache = &function.name_states[register as usize].callee;
        if let Some((epoch, callee)) = &*cache.borrow()
            && *epoch == self.functions.epoch
        {
            return Ok(Some(callee.clone()));
        }
        let name = &function.code.names[register as usize];
        let callee = self.find_function_from(&function.source, name)?;
        cache.replace(callee.clone().map(|callee| (self.functions.epoch, callee)));
        Ok(callee)
    }

    /// As seen from the code that is running.
    pub fn find_function(&mut self, name: &str) -> Result<Option<Callee>> {
        self.require_frames()?;
        self.find_function_from(&self.frame().function.source.clone(), name)
    }

    pub fn find_function_from(&mut self, source: &Source, name: &str) -> Result<Option<Callee>> {
        let callee = match self.find_local_function(source, name)? {
            None => self.find_global_function(name)?,
            local => local,
        };
        let Some(Callee::Function(function)) = &callee else { return Ok(callee) };
        let stand_in = function.stand_in.borrow().clone();
        Ok(stand_in.map(Callee::Function).or(callee))
    }

    fn find_local_function(&mut self, source: &Source, name: &str) -> Result<Option<Callee>> {
        if let Some(function) =
            source.scopes().find_map(|scope| scope.functions.borrow().get(name).cloned())
        {
            return Ok(Some(Callee::Function(function)));
        }
        let Some(folder) = source.file.as_deref().and_then(Path::parent) else { return Ok(None) };
        if !*source.has_private_folder.get_or_init(|| {
            self.load_path().is_in_library(folder) || private_folder(folder).is_dir()
        }) {
            return Ok(None);
        }
        let file = private_folder(folder).join(format!("{name}.m"));
        self.load_path().is_file(&file).then(|| self.load_file(&file)).transpose()
    }

    pub fn find_global_function(&mut self, name: &str) -> Result<Option<Callee>> {
        if let Some(callee) = self.functions.found.get(name) {
            return Ok(Some(callee.clone()));
        }
        let mut callee = self.search(name)?;
        if callee.is_none() {
            self.functions.path.notice_changes();
            callee = self.search(name)?;
        }
        let callee = self.overload_for_built_in_classes(name, callee)?;
        if let Some(callee) = &callee {
            self.functions.found.insert(name.into(), callee.clone());
        }
        Ok(callee)
    }

    fn search(&mut self, name: &str) -> Result<Option<Callee>> {
        if let Some(function) = self.functions.defined.get(name) {
            return Ok(Some(Callee::Function(function.clone())));
        }
        if !name.split('.').all(ottava_syntax::is_identifier) {
            return self.search_unusual(name);
        }
        let places = function_places(name);
        let path = self.load_path();
        let user_file = places.iter().find_map(|place| path.find_user_file(place));
        if let (None, Some(builtin)) = (&user_file, self.find_builtin(name)) {
            return Ok(Some(Callee::Builtin(builtin)));
        }
        let file =
            user_file.or_else(|| places.iter().find_map(|place| path.find_library_file(place)));
        match (file, name.rsplit_once('.')) {
            (Some(file), _) => self.load_file(&file).map(Some),
            (None, Some((owner, member))) => Ok(match self.find_global_function(owner)? {
                Some(Callee::Object(class)) => Some(member_callee(class, member)),
                _ => None,
            }),
            (None, None) => Ok(None),
        }
    }

    /// `@Class/method`, `method@Class` or `?Class`.
    fn search_unusual(&mut self, name: &str) -> Result<Option<Callee>> {
        if let Some((class, method)) = name.strip_prefix('@').and_then(|rest| rest.split_once('/'))
        {
            return self.find_class_method(class, method);
        }
        let loader = ClassLoader::registered().filter(|_| name.contains(['@', '?']));
        Ok(loader.map(|loader| Callee::Object((loader.special_name)(name))))
    }

    /// The built-in classes for which the path has a folder of methods.
    pub(crate) fn extended_classes(&mut self) -> Vec<&'static str> {
        let path = &self.functions.path;
        let has_folder = |class: &&str| path.has_user_folder(&format!("@{class}"));
        let find = || BUILT_IN_CLASSES.map(Class::name).into_iter().filter(has_folder).collect();
        self.functions.extended_classes.get_or_insert_with(find).clone()
    }

    /// A built-in named `@class/name`, or a file of that name.
    pub fn find_class_method(&mut self, class: &str, name: &str) -> Result<Option<Callee>> {
        let key = ["@", class, "/", name].concat();
        if let Some(known) = self.functions.methods.get(&key) {
            return Ok(known.clone());
        }
        let file = self.load_path().find_file(&format!("{}/{name}.m", package_path(class, "@")));
        let method = match file {
            Some(file) => Some(self.load_file(&file)?),
            None => self.find_builtin(&key).map(Callee::Builtin),
        };
        self.functions.methods.insert(key, method.clone());
        Ok(method)
    }

    /// The function or script in a file, which is compiled unless it is unchanged.
    pub fn load_file(&mut self, file: &Path) -> Result<Callee> {
        let stamp = self.load_path().stamp(file);
        if let Some(loaded) = self.functions.files.get(file).filter(|loaded| loaded.stamp == stamp)
        {
            return Ok(loaded.callee.clone());
        }
        let (source, callee) = self.compile_file(file)?;
        let loaded = LoadedFile { stamp, source, callee: callee.clone() };
        self.functions.files.insert(file.into(), loaded);
        if let Some(hook) = self.load_hook.clone() {
            hook(self, file);
        }
        Ok(callee)
    }

    /// The script, the main function or the methods of a file, if it has been read.
    pub fn outermost_functions(&self, file: &Path) -> Vec<Rc<Function>> {
        match self.functions.files.get(file) {
            Some(LoadedFile { callee: Callee::Function(main), .. }) => vec![main.clone()],
            Some(class) => class.source.methods.borrow().clone(),
            None => Vec::new(),
        }
    }

    fn compile_file(&mut self, file: &Path) -> Result<(Rc<Source>, Callee)> {
        let shown = file.to_string_lossy();
        let text = self.load_path().read(file);
        let text = text.map_err(|error| Error::new(format!("cannot read {shown}: {error}")))?;
        let syntax = ottava_syntax::parse_file(&text).map_err(|error| {
            Error::with_id("Octave:parse-error", error.render(&text, Some(&shown)))
        })?;
        let class = class_of_file(file, matches!(syntax, ast::File::Class { .. }));
        let source = Rc::new(Source { file: Some(file.into()), class, ..Source::default() });
        let name: Name = file.file_stem().unwrap_or_default().to_string_lossy().into();
        let callee = match syntax {
            ast::File::Script(body) => {
                Callee::Function(compile::script(name, FunctionKind::Script, body, &source))
            }
            ast::File::Functions(definitions) => {
                let functions: Vec<_> =
                    definitions.iter().map(|f| compile::function(f, &source)).collect();
                if functions.iter().any(|function| function.registers.contains_key("keyboard")) {
                    self.watch_frames();
                }
                let subfunctions = functions[1..].iter().map(|f| (f.name.clone(), f.clone()));
                source.functions.replace(subfunctions.collect());
                Callee::Function(functions[0].clone())
            }
            ast::File::Class { class, local_functions } => {
                let compiled =
                    |f: &Rc<ast::Function>| (f.name.clone(), compile::function(f, &source));
                source.functions.replace(local_functions.iter().map(compiled).collect());
                let loader =
                    ClassLoader::registered().ok_or_else(|| Error::unsupported("classdef"));
                Callee::Object((loader?.load)(self, &class, &source)?)
            }
        };
        Ok((source, callee))
    }

    #[cold]
    pub fn undefined_error(&self, name: &str) -> Error {
        let ast::Position { line, column } = self.frame().position();
        let place =
            if line == 0 { String::new() } else { format!(" near line {line}, column {column}") };
        let lack = existence_in_octave(name).map_or_else(String::new, |_| {
            format!("\n\n{}.", Error::unsupported(format_args!("Octave's function '{name}'")))
        });
        let cause = if self.is_package(name) { ": the package has no such member" } else { &lack };
        Error::with_id(Error::UNDEFINED, format!("'{name}' undefined{place}{cause}"))
    }
}

fn private_folder(folder: &Path) -> PathBuf {
    if folder.ends_with("private") { folder.into() } else { folder.join("private") }
}
