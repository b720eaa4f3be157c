//! The objects that describe classes, their members and packages.

use std::rc::Rc;

use ottava_value::{Cell, Result, Struct, Subscript, Value, bail, path};
use ottava_vm::{Args, Behaviour, Callee, Vm, builtin, downcast_object, new_object};

use super::reference::{find_class, require_class};
use super::{Attributes, Body, Class, Method, Property, class_of};
use crate::members::{method_name, without_dispatch};

pub(super) enum Meta {
    Class(Rc<Class>),
    Property(Rc<Property>),
    Method(Rc<Method>),
    Package(String),
}

type Fields = Vec<(&'static str, Value)>;

impl Meta {
    fn name(&self) -> &str {
        match self {
            Self::Class(class) => &class.name,
            Self::Property(property) => &property.name,
            Self::Method(method) => &method.name,
            Self::Package(name) => name,
        }
    }

    fn fields(&self, vm: &mut Vm) -> Result<Struct> {
        let mut fields = vec![("Name", self.name().into())];
        fields.extend(match self {
            Self::Class(class) => class_fields(class),
            Self::Property(property) => property_fields(vm, property)?,
            Self::Method(method) => {
                let mut fields = flags(&method.attributes, &["Static", "Sealed", "Hidden"]);
                fields.push(("Abstract", matches!(method.body, Body::Abstract).into()));
                fields.push(("Access", method.attributes.get_access.name().into()));
                fields.push(("DefiningClass", defining_class(vm, &method.owner)?));
                fields
            }
            Self::Package(name) => vec![("ContainingPackage", containing_package(name))],
        });
        Ok(Struct::scalar(fields))
    }
}

fn flags(attributes: &Attributes, names: &[&'static str]) -> Fields {
    names.iter().map(|&name| (name, attributes.has(name).into())).collect()
}

fn list(members: impl Iterator<Item = Meta>) -> Value {
    Cell::column(members.map(new_object).collect()).into()
}

fn containing_package(name: &str) -> Value {
    name.rsplit_once('.')
        .map_or_else(Value::empty, |(outer, _)| new_object(Meta::Package(outer.into())))
}

fn defining_class(vm: &mut Vm, name: &str) -> Result<Value> {
    Ok(new_object(Meta::Class(require_class(vm, name)?)))
}

fn class_fields(class: &Class) -> Fields {
    let mut methods: Vec<_> = class.written_methods().cloned().collect();
    methods.sort_by(|a, b| a.name.cmp(&b.name));
    let methods = list(methods.into_iter().map(Meta::Method));
    let properties = list(class.properties.iter().cloned().map(Meta::Property));
    let parents = list(class.parents.iter().cloned().map(Meta::Class));
    let mut fields = flags(&class.attributes, &["Sealed", "Hidden", "ConstructOnLoad"]);
    fields.extend([
        ("Abstract", class.is_abstract().into()),
        ("Description", class.help.trim().into()),
        ("ContainingPackage", containing_package(&class.name)),
        ("Methods", methods.clone()),
        ("MethodList", methods),
        ("Properties", properties.clone()),
        ("PropertyList", properties),
        ("SuperClasses", parents.clone()),
        ("SuperClassList", parents.clone()),
        ("SuperclassList", parents),
    ]);
    fields
}

fn property_fields(vm: &mut Vm, property: &Property) -> Result<Fields> {
    let attributes = &property.attributes;
    let mut fields = flags(
        attributes,
        &[
            "Abstract",
            "Constant",
            "Dependent",
            "Transient",
            "Hidden",
            "GetObservable",
            "SetObservable",
        ],
    );
    fields.extend([
        ("GetAccess", attributes.get_access.name().into()),
        ("SetAccess", attributes.set_access.name().into()),
        ("DefiningClass", defining_class(vm, &property.owner)?),
        ("HasDefault", property.default.is_some().into()),
    ]);
    if let Some(default) = &property.default {
        fields.push(("DefaultValue", default.value(vm)?));
    }
    Ok(fields)
}

impl Behaviour for Meta {
    fn class_name(&self) -> &str {
        match self {
            Self::Class(_) => "meta.class",
            Self::Property(_) => "meta.property",
            Self::Method(_) => "meta.method",
            Self::Package(_) => "meta.package",
        }
    }

    fn describe(&self) -> String {
        format!(
            "  {} object with properties:\n\n      Name: '{}'\n",
            self.class_name(),
            self.name()
        )
    }

    fn method(&self, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
        vm.find_class_method("meta", name)
    }

    fn index(&self, vm: &mut Vm, _: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        let fields = self.fields(vm)?.into();
        path::read(vm, &fields, chain, wanted)
    }
}

/// description = metaclass (object)
///
/// Describe the class of a classdef object, as `?Class` does.
#[builtin(inputs = 1..=1, outputs = 1)]
fn metaclass(args: Args) -> Result<Value> {
    let class = class_of(&args[0]).ok_or_else(|| args.must_be(0, "a classdef object"))?;
    Ok(new_object(Meta::Class(class.clone())))
}

/// description = meta.class.fromName (name)
///
/// Describe the classdef class of this name, or give `[]` if there is none.
#[builtin(name = "meta.class.fromName", name = "__meta_class_query__", inputs = 1..=1, outputs = 1)]
fn class_from_name(vm: &mut Vm, args: Args) -> Result<Value> {
    Ok(find_class(vm, &args.str(0)?)?.map_or_else(Value::empty, |one| new_object(Meta::Class(one))))
}

/// description = meta.package.fromName (name)
///
/// Describe the package of this name, or give `[]` if there is none.
#[builtin(name = "meta.package.fromName", name = "__meta_get_package__", inputs = 1..=1, outputs = 1)]
fn package_from_name(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = args.str(0)?;
    Ok(if vm.is_package(&name) { new_object(Meta::Package(name.into())) } else { Value::empty() })
}

/// tf = eq (a, b)
/// tf = lt (a, b)
///
/// Compare descriptions. One class is less than another if it inherits from it.
#[builtin(
    name = "@meta/eq",
    name = "@meta/ne",
    name = "@meta/lt",
    name = "@meta/le",
    name = "@meta/gt",
    name = "@meta/ge",
    inputs = 2..=2,
    outputs = 1
)]
fn compare(args: Args) -> Result<Value> {
    let (Some(Meta::Class(a)), Some(Meta::Class(b))) =
        (downcast_object(&args[0]), downcast_object(&args[1]))
    else {
        bail!("only two meta.class objects can be compared");
    };
    let (below, above) = (a.is_a(&b.name), b.is_a(&a.name));
    Ok(Value::Bool(match method_name(args) {
        "eq" => below && above,
        "ne" => !(below && above),
        "lt" => below && !above,
        "gt" => above && !below,
        "le" => below,
        _ => above,
    }))
}

/// s = struct (description)
///
/// Give the properties of the description of a class or of one of its members.
#[builtin(name = "@meta/struct", outputs = 1)]
fn to_struct(vm: &mut Vm, args: Args) -> Result<Value> {
    match (args.len(), downcast_object::<Meta>(&args[0])) {
        (1, Some(description)) => Ok(description.fields(vm)?.into()),
        _ => without_dispatch(vm, "struct", args),
    }
}
