//! From the syntax of a `classdef` file to a class. None of the file's code runs here.

use std::rc::Rc;

use ottava_syntax::ast::{self, Expression, ExpressionKind, Name};
use ottava_value::{Error, Result, Value, bail};
use ottava_vm::{Builtin, ClassLoader, Function, Source, Vm, compile, inventory, new_object};
use rustc_hash::{FxHashMap, FxHashSet};

use super::reference::{ClassReference, find_class, special_name};
use super::{Access, Attributes, Body, Class, Deferred, Member, Method, Property};

inventory::submit!(ClassLoader { load, special_name });

/// The classes whose ancestors are being loaded.
#[derive(Default)]
struct Loading(Vec<Name>);

const DEEPEST_INHERITANCE: usize = 100;

const NUMBER_CLASSES: [&str; 11] = [
    "double", "single", "logical", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32",
    "uint64",
];

fn load(vm: &mut Vm, syntax: &ast::Class, source: &Rc<Source>) -> Result<Value> {
    let name = source.class.clone().expect("a classdef file belongs to its class");
    if name.rsplit('.').next() != syntax.name.rsplit('.').next() {
        bail!("invalid classdef definition: the class {} is in the file of {name}", syntax.name);
    }
    let loading = &mut vm.state::<Loading>().0;
    if loading.contains(&name) || loading.len() >= DEEPEST_INHERITANCE {
        bail!("class {name} inherits from itself, or through over {DEEPEST_INHERITANCE} classes");
    }
    loading.push(name.clone());
    let is_number = |parent: &&Name| NUMBER_CLASSES.contains(&&***parent);
    let number_class =
        syntax.superclasses.iter().find(is_number).filter(|_| !syntax.enumeration.is_empty());
    let named = syntax.superclasses.iter();
    let named = named.filter(|&parent| **parent != *"handle" && Some(parent) != number_class);
    let parents: Result<Vec<_>> = named.map(|parent| find_parent(vm, &name, parent)).collect();
    vm.state::<Loading>().0.pop();
    let parents = parents?;

    let mut class = Class {
        is_handle: syntax.superclasses.contains(&"handle".into())
            || parents.iter().any(|parent| parent.is_handle),
        number_class: number_class.cloned(),
        attributes: read_attributes(&syntax.attributes)?,
        help: syntax.help.clone(),
        enumeration: syntax.enumeration.iter().map(|member| read_member(member, source)).collect(),
        name,
        parents,
        properties: Vec::new(),
        slots: FxHashMap::default(),
        methods: FxHashMap::default(),
        constructor: None,
        cleanups: Default::default(),
    };
    let accessors = class.add_methods(vm, syntax, source)?;
    class.add_properties(syntax, source, accessors)?;
    class.inherit()?;
    if !class.attributes.inferior_classes.is_empty() {
        vm.rank_classes();
    }
    Ok(new_object(ClassReference(Rc::new(class))))
}

fn find_parent(vm: &mut Vm, child: &str, name: &str) -> Result<Rc<Class>> {
    match find_class(vm, name)? {
        Some(parent) if parent.attributes.has("Sealed") => {
            bail!("'{child}' cannot inherit from '{name}', because it is Sealed")
        }
        Some(parent) => Ok(parent),
        None if vm.find_builtin(name).is_some() => {
            Err(Error::unsupported(format_args!("inheriting from the built-in class {name}")))
        }
        None => bail!("class not found: {name}"),
    }
}

type Accessors = FxHashMap<Name, Rc<Function>>;

impl Class {
    /// Returns the `get.` and `set.` functions, which are no methods.
    fn add_methods(
        &mut self,
        vm: &Vm,
        syntax: &ast::Class,
        source: &Rc<Source>,
    ) -> Result<Accessors> {
        let mut accessors = Accessors::default();
        let written = syntax.methods.iter().flat_map(|block| &block.functions);
        check_distinct("method", written.map(|function| &function.name))?;
        for name in vm.method_files(&self.name) {
            if name != self.short_name() {
                self.add_method(name.into(), &Attributes::default(), Body::File);
            }
        }
        for block in &syntax.methods {
            let attributes = read_attributes(&block.attributes)?;
            for name in &block.declared {
                let body = if attributes.has("Abstract") { Body::Abstract } else { Body::File };
                self.add_method(name.clone(), &attributes, body);
            }
            for definition in &block.functions {
                let name = definition.name.clone();
                let is_constructor = *name == *self.short_name();
                let function = compile::function(definition, source);
                let function = if is_constructor { as_constructor(function)? } else { function };
                source.methods.borrow_mut().push(function.clone());
                if name.contains('.') {
                    accessors.insert(name, function);
                } else if is_constructor {
                    self.add_method(name.clone(), &attributes, Body::Inline(function));
                    self.constructor = self.methods.remove(&name);
                } else {
                    self.add_method(name, &attributes, Body::Inline(function));
                }
            }
        }
        Ok(accessors)
    }

    fn add_method(&mut self, name: Name, attributes: &Attributes, body: Body) {
        let (owner, attributes) = (self.name.clone(), attributes.clone());
        self.methods.insert(name.clone(), Rc::new(Method { name, owner, attributes, body }));
    }

    fn add_properties(
        &mut self,
        syntax: &ast::Class,
        source: &Rc<Source>,
        mut accessors: Accessors,
    ) -> Result<()> {
        let written = syntax.properties.iter().flat_map(|block| &block.entries);
        check_distinct("property", written.map(|entry| &entry.name))?;
        for block in &syntax.properties {
            let attributes = read_attributes(&block.attributes)?;
            for entry @ ast::Validated { name, size, class, validators, .. } in &block.entries {
                let is_checked = size.is_some() || class.is_some() || !validators.is_empty();
                self.add_property(Rc::new(Property {
                    name: name.clone(),
                    owner: self.name.clone(),
                    is_constant: attributes.has("Constant"),
                    attributes: attributes.clone(),
                    default: default_of(entry).map(|default| defer(default, source)),
                    validator: is_checked.then(|| compile::validator(&self.name, entry, source)),
                    getter: accessors.remove(&*format!("get.{name}")),
                    setter: accessors.remove(&*format!("set.{name}")),
                }));
            }
        }
        Ok(())
    }

    /// The first property of each name stands.
    fn add_property(&mut self, property: Rc<Property>) {
        if self.slot(&property.name).is_none() {
            self.slots.insert(property.name.clone(), self.properties.len());
            self.properties.push(property);
        }
    }

    fn inherit(&mut self) -> Result<()> {
        for parent in self.parents.clone() {
            parent.properties.iter().for_each(|property| self.add_property(property.clone()));
            for (name, method) in &parent.methods {
                match self.methods.get(name) {
                    Some(own) if own.owner == self.name && method.attributes.has("Sealed") => {
                        bail!("{} cannot override the sealed method '{name}'", self.name)
                    }
                    Some(own) if own.owner == self.name || !matches!(own.body, Body::Abstract) => {}
                    _ if matches!(method.body, Body::Default(_)) => {}
                    _ => drop(self.methods.insert(name.clone(), method.clone())),
                }
            }
        }
        let kinds = [
            ("@classdef/", true),
            ("@handle/", self.is_handle),
            ("@enumeration/", !self.enumeration.is_empty()),
            ("@numbered/", self.number_class.is_some()),
        ];
        for builtin in Builtin::all() {
            for (prefix, applies) in kinds {
                if let Some(name) = builtin.name.strip_prefix(prefix)
                    && applies
                    && !self.methods.contains_key(name)
                {
                    self.add_method(name.into(), &Attributes::default(), Body::Default(builtin));
                }
            }
        }
        Ok(())
    }
}

fn check_distinct<'a>(kind: &str, mut names: impl Iterator<Item = &'a Name>) -> Result<()> {
    let mut seen = FxHashSet::default();
    match names.find(|&name| !seen.insert(name)) {
        Some(name) => {
            bail!(id = "Octave:parse-error", "duplicate {kind} '{name}' in a classdef file")
        }
        None => Ok(()),
    }
}

/// A constructor starts with the new object in its output, as a closure does with its captures.
fn as_constructor(mut function: Rc<Function>) -> Result<Rc<Function>> {
    let own = Rc::get_mut(&mut function).expect("it was just compiled");
    if own.signature.outputs.len() != 1 || own.signature.varargout.is_some() {
        bail!("{}: invalid constructor output arguments", own.name);
    }
    own.signature.captures = own.signature.outputs.clone();
    Ok(function)
}

/// The declared default, in the declared class. Without one, a property starts as zeros.
fn default_of(entry: &ast::Validated) -> Option<Expression> {
    let part = |kind| Expression { kind, position: entry.position };
    let Some(class) = &entry.class else { return entry.default.clone() };
    let class = part(ExpressionKind::Text { bytes: class.as_bytes().into(), double_quoted: false });
    let extents = part(ExpressionKind::Cell(entry.size.iter().cloned().collect()));
    let arguments = [class, extents].into_iter().chain(entry.default.clone()).collect();
    let base = Box::new(part(ExpressionKind::Identifier("__default_property__".into())));
    Some(part(ExpressionKind::Index { base, steps: vec![ast::Step::Paren(arguments)] }))
}

fn defer(body: Expression, source: &Rc<Source>) -> Deferred {
    let code =
        compile::anonymous(&Rc::new(ast::Anonymous { parameters: Vec::new(), body }), source);
    Deferred { code, value: None.into() }
}

fn read_member(member: &ast::EnumerationMember, source: &Rc<Source>) -> Member {
    let position = member.arguments.first().map(|first| first.position).unwrap_or_default();
    let cell = Expression { kind: ExpressionKind::Cell(vec![member.arguments.clone()]), position };
    Member { name: member.name.clone(), arguments: defer(cell, source), object: Default::default() }
}

fn read_attributes(syntax: &[ast::Attribute]) -> Result<Attributes> {
    let mut attributes = Attributes::default();
    for ast::Attribute { name, value } in syntax {
        match &**name {
            "Access" => {
                attributes.get_access = read_access(value)?;
                attributes.set_access = attributes.get_access.clone();
            }
            "GetAccess" => attributes.get_access = read_access(value)?,
            "SetAccess" => attributes.set_access = read_access(value)?,
            "InferiorClasses" => attributes.inferior_classes = class_names(value),
            _ if is_true(value) => attributes.flags.push(name.clone()),
            _ => {}
        }
    }
    Ok(attributes)
}

fn is_true(value: &Expression) -> bool {
    match &value.kind {
        ExpressionKind::Number { value, .. } => *value != ast::Number::Real(0.0),
        ExpressionKind::Identifier(word) => **word != *"false",
        _ => true,
    }
}

fn read_access(value: &Expression) -> Result<Access> {
    let word = match &value.kind {
        ExpressionKind::Identifier(word) => word.as_bytes(),
        ExpressionKind::Text { bytes, .. } => bytes,
        _ => return Ok(Access::Friends(class_names(value))),
    };
    Ok(match word {
        b"public" => Access::Public,
        b"protected" => Access::Protected,
        b"private" => Access::Private,
        b"immutable" => Access::Immutable,
        _ => bail!("invalid access '{}' in a classdef file", String::from_utf8_lossy(word)),
    })
}

/// The classes in `?A` or `{?A, ?B}`.
fn class_names(value: &Expression) -> Vec<Name> {
    match &value.kind {
        ExpressionKind::Metaclass(name) => vec![name.clone()],
        ExpressionKind::Cell(rows) => rows.iter().flatten().flat_map(class_names).collect(),
        _ => Vec::new(),
    }
}
