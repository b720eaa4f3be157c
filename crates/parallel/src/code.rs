//! Functions on their way to another session.
//!
//! What has no file of its own travels as syntax. The receiver keeps what it has compiled, so that
//! the next loop finds its native code.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use ottava_syntax::ast;
use ottava_value::{Error, Handle, Result, bail};
use ottava_vm::{Callee, Function, FunctionKind, Source, Target, Vm, compile};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MOST_REMEMBERED: usize = 1024;

#[derive(Default)]
struct Compiled {
    functions: HashMap<Syntax, Rc<Function>>,
    targets: HashMap<Callable, Rc<Target>>,
}

/// Where code was written, which decides what its names call.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Origin {
    file: Option<PathBuf>,
    has_subfunctions: bool,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Syntax {
    #[serde(with = "serde_bytes")]
    tree: Vec<u8>,
    origin: Origin,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Callable {
    Anonymous(Syntax),
    Named { name: String, file: Option<PathBuf> },
}

impl Origin {
    fn of(source: &Source) -> Result<Self> {
        if source.class.is_some() || source.is_within_function() {
            bail!("the code of a class or of a nested function");
        }
        Ok(Self {
            file: source.file.clone(),
            has_subfunctions: !source.functions.borrow().is_empty(),
        })
    }

    fn source(&self, vm: &mut Vm) -> Result<Rc<Source>> {
        if let Some(file) = self.file.as_ref().filter(|_| self.has_subfunctions)
            && let Callee::Function(main) = vm.load_file(file)?
        {
            return Ok(Source::outermost(&main.source).clone());
        }
        let mut source = Source::default();
        source.file.clone_from(&self.file);
        Ok(Rc::new(source))
    }
}

impl Syntax {
    pub fn of(tree: &impl Serialize, source: &Source) -> Result<Self> {
        let tree = postcard::to_stdvec(tree).map_err(|error| Error::new(error.to_string()))?;
        Ok(Self { tree, origin: Origin::of(source)? })
    }

    pub fn function(&self, vm: &mut Vm) -> Result<Rc<Function>> {
        self.compiled::<ast::Function>(vm, compile::function)
    }

    fn compiled<T: DeserializeOwned>(
        &self,
        vm: &mut Vm,
        compile: fn(&Rc<T>, &Rc<Source>) -> Rc<Function>,
    ) -> Result<Rc<Function>> {
        let source = self.origin.source(vm)?;
        let known = &mut vm.state::<Compiled>().functions;
        let is_current = |old: &&Rc<Function>| {
            !self.origin.has_subfunctions || Rc::ptr_eq(Source::outermost(&old.source), &source)
        };
        if let Some(function) = known.get(self).filter(is_current) {
            return Ok(function.clone());
        }
        let tree =
            postcard::from_bytes(&self.tree).map_err(|error| Error::new(error.to_string()))?;
        Ok(remember(known, self, compile(&Rc::new(tree), &source)))
    }
}

fn remember<K: Clone + Eq + std::hash::Hash, V: Clone>(
    known: &mut HashMap<K, V>,
    key: &K,
    value: V,
) -> V {
    if known.len() >= MOST_REMEMBERED {
        known.clear();
    }
    known.insert(key.clone(), value.clone());
    value
}

impl Callable {
    pub fn of(vm: &Vm, handle: &Handle) -> Result<Self> {
        match Target::of(handle) {
            Target::Anonymous(function) => match &function.kind {
                FunctionKind::Anonymous(syntax) => {
                    Syntax::of(&**syntax, &function.source).map(Self::Anonymous)
                }
                _ => bail!("a handle to the nested function '{}'", function.name),
            },
            Target::Named { name, callee: Some(Callee::Function(function)) }
                if !vm.defined_functions().any(|defined| defined.is_version_of(function)) =>
            {
                let Some(file) = Origin::of(&function.source)?.file else {
                    bail!("a handle to '{name}', which has since been cleared or replaced");
                };
                Ok(Self::Named { name: name.to_string(), file: Some(file) })
            }
            Target::Named { name, .. } => Ok(Self::Named { name: name.to_string(), file: None }),
        }
    }

    pub fn target(&self, vm: &mut Vm) -> Result<Rc<Target>> {
        let target = match self {
            Self::Anonymous(syntax) => {
                Target::Anonymous(syntax.compiled::<ast::Anonymous>(vm, compile::anonymous)?)
            }
            Self::Named { name, file } => {
                let callee = match file.as_ref().map(|file| vm.load_file(file)).transpose()? {
                    None => vm.find_global_function(name)?,
                    Some(Callee::Function(script)) if script.borrows_workspace() => {
                        bail!("a handle to '{name}', which has since been cleared or replaced")
                    }
                    Some(Callee::Function(main)) => {
                        let local = main
                            .source
                            .subfunctions()
                            .into_iter()
                            .find(|local| *local.name == **name);
                        Some(Callee::Function(local.unwrap_or(main)))
                    }
                    class => class,
                };
                Target::Named { name: name.as_str().into(), callee }
            }
        };
        let known = &mut vm.state::<Compiled>().targets;
        let is_same = |old: &&Rc<Target>| match (&***old, &target) {
            (Target::Anonymous(old), Target::Anonymous(new)) => Rc::ptr_eq(old, new),
            (Target::Named { callee: old, .. }, Target::Named { callee: new, .. }) => old == new,
            _ => false,
        };
        Ok(known
            .get(self)
            .filter(is_same)
            .cloned()
            .unwrap_or_else(|| remember(known, self, Rc::new(target))))
    }
}
