//! Objects of a class folder: struct arrays that only the folder's functions look into.
//!
//! An object holds each of its parents in a field named after the parent's class.

use std::cell::RefCell;
use std::rc::Rc;

use ottava_value::{Context, Dims, Layout, Result, Struct, Subscript, Value, bail, index, path};
use ottava_vm::{Args, Behaviour, Callee, Vm, behaviour_of, builtin, downcast_object, new_object};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::members::{method_name, without_dispatch};
use crate::overloads::{UserObject, calling_class, is_only_owner, overloadable_indexing};

struct Lineage {
    name: Rc<str>,
    parents: Vec<Rc<Lineage>>,
    /// The fields that the constructor gave it.
    layout: Rc<Layout>,
}

impl Lineage {
    fn is_a(&self, class: &str) -> bool {
        *self.name == *class || self.parents.iter().any(|parent| parent.is_a(class))
    }

    fn method(&self, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
        let mut found = vm.find_class_method(&self.name, name)?;
        for parent in &self.parents {
            if found.is_none() {
                found = parent.method(vm, name)?;
            }
        }
        Ok(found)
    }
}

#[derive(Default)]
struct Registry {
    /// How each class was last constructed.
    lineages: FxHashMap<Rc<str>, Rc<Lineage>>,
    /// Pairs of a superior class and an inferior one.
    precedence: FxHashSet<(Rc<str>, Rc<str>)>,
}

pub struct FolderObject {
    lineage: Rc<Lineage>,
    /// A struct, except while it is being changed.
    fields: RefCell<Value>,
}

impl FolderObject {
    pub fn fields(&self) -> Value {
        self.fields.borrow().clone()
    }

    fn with_fields(&self, fields: Value) -> Value {
        new_object(Self { lineage: self.lineage.clone(), fields: fields.into() })
    }

    /// The field that leads to the ancestor whose code is running, unless the class's own is.
    fn way_to(&self, caller: Option<&str>) -> Option<&str> {
        let caller = caller.filter(|&caller| *caller != *self.lineage.name)?;
        self.lineage.parents.iter().find(|parent| parent.is_a(caller)).map(|parent| &*parent.name)
    }

    /// `chain` as it applies to the fields: an ancestor's code sees the ancestor's own.
    fn redirect<'a>(&'a self, vm: &Vm, chain: &[Subscript<'a>]) -> Result<Vec<Subscript<'a>>> {
        let mut redirected = chain.to_vec();
        if let Some(parent) = self.way_to(calling_class(vm)?.as_deref()) {
            let place = usize::from(matches!(chain[0], Subscript::Paren(_)));
            redirected.insert(place, Subscript::Field(parent));
        }
        Ok(redirected)
    }

    /// `value` as fields for this class, converted by the constructor if it is of another.
    fn admit(&self, vm: &mut Vm, value: &Value) -> Result<Value> {
        let class = &*self.lineage.name;
        let converted = match value.class_name() == class {
            true => value.clone(),
            false => vm.call_named(class, value.members(), 1)?,
        };
        downcast_object::<Self>(&converted).map(Self::fields).ok_or_else(|| value.not_a(class))
    }
}

impl Behaviour for FolderObject {
    fn class_name(&self) -> &str {
        &self.lineage.name
    }

    fn dims(&self) -> Dims {
        self.fields.borrow().dims()
    }

    fn describe(&self) -> String {
        format!("  <class {}>\n", self.class_name())
    }

    fn is_a(&self, class: &str) -> bool {
        self.lineage.is_a(class)
    }

    fn method(&self, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
        match self.lineage.method(vm, name)? {
            None => vm.find_class_method("class folder", name),
            own => Ok(own),
        }
    }

    fn outranks(&self, vm: &mut Vm, other: &dyn Behaviour) -> bool {
        let pair = (self.lineage.name.clone(), other.class_name().into());
        vm.state::<Registry>().precedence.contains(&pair)
    }

    overloadable_indexing!();
}

impl UserObject for FolderObject {
    fn read(&self, vm: &mut Vm, _: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        let is_own = calling_class(vm)?.is_some_and(|class| self.is_a(&class));
        match *chain {
            [Subscript::Field(_), ..] | [Subscript::Paren(_), Subscript::Field(_), ..]
                if is_own =>
            {
                let chain = self.redirect(vm, chain)?;
                path::read(vm, &self.fields(), &chain, wanted)
            }
            [Subscript::Paren(subscripts), ref rest @ ..] => {
                let part = self.with_fields(index::paren(&self.fields(), subscripts)?);
                path::read(vm, &part, rest, wanted)
            }
            _ => bail!("invalid index for class {}: it has no subsref method", self.class_name()),
        }
    }

    fn write(
        &self,
        vm: &mut Vm,
        this: &Value,
        chain: &[Subscript],
        value: Option<&Value>,
    ) -> Result<Option<Value>> {
        if !is_only_owner(this) {
            let copy = self.with_fields(self.fields());
            let object = downcast_object::<Self>(&copy).expect("it was just made");
            object.write(vm, &copy, chain, value)?;
            return Ok(Some(copy));
        }
        let (chain, value) = match (chain, value) {
            ([Subscript::Paren(_)], Some(value)) => (chain.to_vec(), Some(self.admit(vm, value)?)),
            ([Subscript::Paren(_)], None) => (chain.to_vec(), None),
            _ => (self.redirect(vm, chain)?, value.cloned()),
        };
        let mut fields = self.fields.take();
        let outcome = path::write(vm, &mut fields, &chain, value.as_ref());
        self.fields.replace(fields);
        outcome.map(|()| None)
    }
}

/// The class whose constructor is running.
fn class_under_construction(vm: &Vm, args: Args) -> Result<Rc<str>> {
    let class = calling_class(vm)?;
    let name = &vm.frames()[vm.workspace().0].function.name;
    class
        .filter(|class| class.rsplit('.').next() == Some(name))
        .ok_or_else(|| args.error("invalid use from outside a class constructor"))
}

/// object = __construct__ (fields, name, parent, ...)
///
/// The work of `class` when it is given more than one argument.
#[builtin(inputs = 2.., outputs = 1)]
fn __construct__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (Some(fields), Some(given)) = (args[0].as_struct(), args[1].as_str()) else {
        bail!("class: an object is made from a struct and the name of its class");
    };
    let is_named = |class: &Rc<str>| **class == *given || class.ends_with(&format!(".{given}"));
    let Some(name) = calling_class(vm)?.filter(is_named) else {
        bail!("class: '{given}' is invalid as a class name in this context");
    };
    let (mut fields, mut parents) = (fields.clone(), Vec::new());
    for parent in &args[2..] {
        let Some(object) = downcast_object::<FolderObject>(parent) else {
            bail!("class: parents must be objects of class folders");
        };
        if fields.layout().width() == 0 && fields.numel() <= 1 {
            fields = Struct::padded(Layout::empty(), parent.dims())?;
        }
        if !parent.is_scalar() && parent.numel() != fields.numel() {
            bail!("class: parent class dimension mismatch");
        }
        let (field, count) = (fields.ensure_field(object.class_name())?, fields.numel());
        let width = fields.layout().width();
        for record in 0..count {
            let own = index::element(&object.fields(), record % parent.numel())?;
            fields.make_mut()?[record * width + field] = object.with_fields(own);
        }
        parents.push(object.lineage.clone());
    }
    let lineage = Rc::new(Lineage { name: name.clone(), parents, layout: fields.layout().clone() });
    let lineages = &mut vm.state::<Registry>().lineages;
    if lineages.get(&name).is_some_and(|known| known.layout.names() != lineage.layout.names()) {
        bail!("class: mismatch in field names with an earlier {name} object");
    }
    lineages.insert(name, lineage.clone());
    Ok(new_object(FolderObject { lineage, fields: Value::from(fields).into() }))
}

/// object = __restore__ (name, fields)
///
/// Make the object of a class folder that was saved with these fields.
#[builtin(inputs = 2..=2, outputs = 1)]
fn __restore__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (name, saved): (Rc<str>, _) = (args.str(0)?.into(), args.records(1)?);
    if !vm.state::<Registry>().lineages.contains_key(&name) {
        // Only the constructor knows the order of the fields and the class's rank. One that cannot
        // do without arguments leaves the object as the file has it.
        match vm.find_class_method(&name, name.rsplit('.').next().unwrap_or_default())? {
            Some(constructor) => match vm.invoke(&constructor, &mut [], 1) {
                Err(error) if !error.is_catchable() => return Err(error),
                _ => {}
            },
            None => vm.warn("", &format!("load: no constructor for class {name}"))?,
        }
    }
    let has_same_fields = |lineage: &&Rc<Lineage>| {
        let mut names = lineage.layout.names().iter();
        names.len() == saved.layout().width() && names.all(|n| saved.layout().position(n).is_some())
    };
    let known = vm.state::<Registry>().lineages.get(&name).filter(has_same_fields).cloned();
    let lineage = known.unwrap_or_else(|| {
        let parents =
            saved.layout().names().iter().zip(saved.values()).filter_map(|(field, value)| {
                let object = downcast_object::<FolderObject>(value)?;
                (*object.lineage.name == **field).then(|| object.lineage.clone())
            });
        Rc::new(Lineage { name, parents: parents.collect(), layout: saved.layout().clone() })
    });
    let model = Struct::padded(lineage.layout.clone(), Dims::SCALAR)?;
    let fields = vm.call_named("orderfields", &[args[1].clone(), model.into()], 1)?;
    Ok(new_object(FolderObject { lineage, fields: fields.members()[0].clone().into() }))
}

/// superiorto (name, ...)
/// inferiorto (name, ...)
///
/// In a constructor, say whose method runs when a call has objects of both this class and the
/// named ones. A user's class always outranks the built-in classes.
#[builtin(name = "superiorto", name = "inferiorto", outputs = 0)]
fn rank(vm: &mut Vm, args: Args) -> Result<Value> {
    let own = class_under_construction(vm, args)?;
    for position in 0..args.len() {
        let other: Rc<str> = args.str(position)?.into();
        let (above, below) = match args.name() {
            "superiorto" => (own.clone(), other),
            _ => (other, own.clone()),
        };
        if ottava_value::Class::named(&above).is_some() {
            return Err(
                args.error("cannot give a user's class lower precedence than a built-in one")
            );
        }
        let precedence = &mut vm.state::<Registry>().precedence;
        if precedence.contains(&(below.clone(), above.clone())) {
            return Err(
                args.error(format!("opposite precedence already set for {above} and {below}"))
            );
        }
        precedence.insert((above, below));
        vm.rank_classes();
    }
    Ok(Value::Undefined)
}

/// b = transpose (a)
/// b = reshape (a, ...)
/// c = horzcat (a, b, ...)
///
/// Rearrange or join arrays of objects, as for struct arrays.
#[builtin(
    name = "@class folder/horzcat",
    name = "@class folder/vertcat",
    name = "@class folder/transpose",
    name = "@class folder/ctranspose",
    name = "@class folder/reshape",
    name = "@class folder/resize",
    name = "@class folder/permute",
    outputs = 1
)]
fn rearrange(vm: &mut Vm, args: Args) -> Result<Value> {
    let object = args.iter().find_map(downcast_object::<FolderObject>);
    let object = object.ok_or_else(|| args.usage_error())?;
    let name = method_name(args);
    let mut operands = Vec::new();
    for (position, operand) in args.iter().enumerate() {
        if position == 0 || name.ends_with("cat") {
            let is_blank = operand.is_empty() && behaviour_of(operand).is_none();
            if !is_blank {
                operands.push(object.admit(vm, operand)?);
            }
        } else {
            operands.push(operand.clone());
        }
    }
    Ok(object.with_fields(vm.call_named(name, &operands, 1)?))
}

/// s = struct (object)
/// names = fieldnames (object)
///
/// Look at the fields of an object of a class folder.
#[builtin(name = "@class folder/struct", name = "@class folder/fieldnames", outputs = 1)]
fn reveal(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = method_name(args);
    match (args.values, downcast_object::<FolderObject>(&args[0])) {
        ([_], Some(object)) => vm.call_named(name, &[object.fields()], 1),
        _ => without_dispatch(vm, name, args),
    }
}

/// array = __array__ (object, subscript, ...)
///
/// Make the array that assigning `object` to these places of a new variable gives.
#[builtin(name = "@class folder/__array__", inputs = 1.., outputs = 1)]
fn new_array(vm: &mut Vm, args: Args) -> Result<Value> {
    let object = downcast_object::<FolderObject>(&args[0]).ok_or_else(|| args.usage_error())?;
    let mut fields = Value::Undefined;
    path::write(vm, &mut fields, &[Subscript::Paren(&args[1..])], Some(&object.fields()))?;
    Ok(object.with_fields(fields))
}
