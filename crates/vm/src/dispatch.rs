//! Choosing a method by the classes of a call's arguments.

use std::path::Path;
use std::rc::Rc;

use ottava_syntax::ast::{self, Name};
use ottava_value::{Class, Context, Dims, Result, Subscript, Value, bail, ops, path};

use crate::lookup::package_path;
use crate::{Behaviour, Callee, Source, Vm, behaviour_of, new_object};

/// What the crate that implements `classdef` registers.
pub struct ClassLoader {
    /// Makes the object that the name of a class stands for.
    pub load: fn(&mut Vm, &ast::Class, &Rc<Source>) -> Result<Value>,
    /// Makes the object that `method@Class` or `?Class` stands for.
    pub special_name: fn(&str) -> Value,
}

inventory::collect!(ClassLoader);

impl ClassLoader {
    pub(crate) fn registered() -> Option<&'static Self> {
        inventory::iter::<Self>.into_iter().next()
    }
}

/// The built-in classes that a folder can give methods.
pub(crate) const BUILT_IN_CLASSES: [Class; 15] = {
    use Class::*;
    [
        Double,
        Single,
        Int8,
        Int16,
        Int32,
        Int64,
        UInt8,
        UInt16,
        UInt32,
        UInt64,
        Logical,
        Char,
        Cell,
        Struct,
        FunctionHandle,
    ]
};

impl Vm {
    /// The method that a call with these arguments runs, if one of them is an object that has it.
    #[inline]
    pub fn find_method(&mut self, name: &str, arguments: &[Value]) -> Result<Option<Callee>> {
        let mut objects = arguments.iter().filter_map(behaviour_of);
        let Some(first) = objects.next() else { return Ok(None) };
        objects
            .fold(first, |best, next| if next.outranks(self, best) { next } else { best })
            .method(self, name)
    }

    /// Everything that an object holds, as a struct.
    pub fn fields_of_object(&mut self, object: &Value) -> Result<Value> {
        match self.find_method("__properties__", object.members())? {
            Some(method) => self.invoke(&method, &mut [object.clone()], 1),
            None => self.call_named("struct", object.members(), 1),
        }
    }

    /// The value of `end` in subscript `position` of `count`, for an object.
    pub(crate) fn end_of_object(
        &mut self,
        object: Value,
        position: usize,
        count: usize,
    ) -> Result<Value> {
        if let Some(method) = self.find_method("end", object.members())? {
            return self.invoke(&method, &mut [object, (position + 1).into(), count.into()], 1);
        }
        if let (1, Some(numel)) = (count, self.find_method("numel", object.members())?) {
            return self.invoke(&numel, &mut [object], 1);
        }
        Ok(self.size_of_object(&object)?.subscript_extent(position, count).into())
    }

    /// Whether `switch object` selects `case label`, which the class's `eq` decides if it has one.
    pub(crate) fn object_matches(&mut self, object: &Value, label: &Value) -> Result<bool> {
        let Some(equal) = self.find_method("eq", object.members())? else {
            return ops::matches_case(object, label);
        };
        for label in label.as_cell().map_or(label.members(), |labels| labels) {
            if ops::is_true(&self.invoke(&equal, &mut [object.clone(), label.clone()], 1)?)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What `size` gives, which a class may overload.
    pub fn size_of_object(&mut self, object: &Value) -> Result<Dims> {
        let size = self.call_named("size", object.members(), 1)?.to_array::<f64>()?;
        Ok(Dims::new(&size.iter().map(|&extent| extent as usize).collect::<Vec<_>>()))
    }

    /// Stores an object in what is not yet an array of its class.
    pub(crate) fn start_object_array(
        &mut self,
        base: &Value,
        path: &[Subscript],
        object: &Value,
    ) -> Result<Value> {
        match self.find_method("__array__", object.members())? {
            Some(method) if base.is_empty() => {
                let [Subscript::Paren(subscripts)] = path else {
                    unreachable!("only () stores in arrays")
                };
                self.invoke(&method, &mut [object.members(), subscripts].concat(), 1)
            }
            _ => bail!("a {} cannot be an element of this array: use a cell", object.class_name()),
        }
    }

    /// `@object.method`, or `@method` in a class's code: a closure, so that it keeps the object and
    /// the right to call a private method.
    pub(crate) fn handle_to_method(
        &mut self,
        source: &Source,
        name: &str,
    ) -> Result<Option<Value>> {
        let captured = match name.split_once('.') {
            Some((owner, _)) => {
                self.require_frames()?;
                let object = self.variable(self.workspace(), owner);
                let Some(object @ Value::Object(_)) = object else { return Ok(None) };
                vec![(owner.into(), object)]
            }
            None if source.class.is_some() => Vec::new(),
            None => return Ok(None),
        };
        let text = format!("@(varargin) {name} (varargin{{:}})");
        self.evaluate_in_isolation(text.as_bytes(), captured).map(Some)
    }

    /// The names of the functions in every folder `@class` on the path.
    pub fn method_files(&self, class: &str) -> Vec<String> {
        let files = self.load_path().files_in(&package_path(class, "@"));
        files.into_iter().filter_map(|file| Some(file.strip_suffix(".m")?.to_owned())).collect()
    }

    pub fn is_package(&self, name: &str) -> bool {
        !self.load_path().files_in(&package_path(name, "+")).is_empty()
    }

    /// What `name` calls if a folder such as `@double` has a function of that name. Only these
    /// names pay for looking at the classes of plain arguments.
    pub(crate) fn overload_for_built_in_classes(
        &mut self,
        name: &str,
        otherwise: Option<Callee>,
    ) -> Result<Option<Callee>> {
        let mut methods = Vec::new();
        for class in self.extended_classes() {
            methods.extend(self.find_class_method(class, name)?.map(|method| (class, method)));
        }
        if methods.is_empty() {
            return Ok(otherwise);
        }
        Ok(Some(Callee::Object(new_object(Overloaded { name: name.into(), methods, otherwise }))))
    }
}

/// The class whose code a file holds: that of its `@` folder, or with `is_classdef` its own.
pub(crate) fn class_of_file(file: &Path, is_classdef: bool) -> Option<Name> {
    let mut folders = file.parent()?.iter().rev().filter_map(|folder| folder.to_str()).peekable();
    folders.next_if_eq(&"private");
    let own = match folders.next_if(|folder| folder.starts_with('@')) {
        Some(folder) => &folder[1..],
        None if is_classdef => file.file_stem()?.to_str()?,
        None => return None,
    };
    let packages = folders.map_while(|folder| folder.strip_prefix('+'));
    Some(packages.fold(own.to_owned(), |name, package| format!("{package}.{name}")).into())
}

struct Overloaded {
    name: Name,
    methods: Vec<(&'static str, Callee)>,
    otherwise: Option<Callee>,
}

/// What a name calls when no method applies, as `builtin` wants it.
pub fn without_overloads(callee: Callee) -> Option<Callee> {
    match &callee {
        Callee::Object(object) => crate::downcast_object::<Overloaded>(object)
            .map_or(Some(callee.clone()), |overloaded| overloaded.otherwise.clone()),
        _ => Some(callee),
    }
}

impl Behaviour for Overloaded {
    fn class_name(&self) -> &str {
        &self.name
    }

    fn index(&self, vm: &mut Vm, _: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        let (arguments, rest) = match chain {
            [Subscript::Paren(arguments), rest @ ..] => (*arguments, rest),
            _ => (&[][..], chain),
        };
        let class = arguments.iter().map(Value::class).reduce(dominant).map(Class::name);
        let method = self.methods.iter().find(|method| Some(method.0) == class);
        let callee = vm.find_method(&self.name, arguments)?;
        let callee = callee.as_ref().or(method.map(|method| &method.1)).or(self.otherwise.as_ref());
        let callee = callee.ok_or_else(|| vm.undefined_error(&self.name))?;
        let result =
            vm.invoke(callee, &mut arguments.to_vec(), if rest.is_empty() { wanted } else { 1 })?;
        path::read(vm, &result, rest, wanted)
    }
}

fn dominant(first: Class, second: Class) -> Class {
    let rank = |class: Class| match class {
        Class::Logical => 0,
        Class::Double | Class::Char => 1,
        Class::Single => 2,
        Class::Cell | Class::Struct => 4,
        Class::FunctionHandle | Class::Object => 5,
        _ => 3,
    };
    if rank(second) > rank(first) { second } else { first }
}

/// What `Class.name` calls.
pub(crate) fn member_callee(owner: Value, name: &str) -> Callee {
    Callee::Object(new_object(Member { owner, name: name.into() }))
}

struct Member {
    owner: Value,
    name: Name,
}

impl Behaviour for Member {
    fn class_name(&self) -> &str {
        &self.name
    }

    fn index(&self, vm: &mut Vm, _: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        vm.index_opaque(&self.owner, &[&[Subscript::Field(&self.name)], chain].concat(), wanted)
    }
}
