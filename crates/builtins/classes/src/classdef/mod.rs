//! Classes that a `classdef` file defines.

mod array;
mod blueprint;
mod construct;
mod defaults;
mod enumeration;
mod instance;
mod load;
mod meta;
mod reference;
mod summary;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub(crate) use array::InstanceArray;
pub(crate) use instance::Instance;
use ottava_syntax::ast::Name;
use ottava_value::{Result, Value, bail};
use ottava_vm::{Builtin, Callee, CleanupQueue, Function, Vm, downcast_object};
pub(crate) use reference::find_class;
use rustc_hash::FxHashMap;

use crate::overloads::calling_class;

pub(crate) struct Class {
    name: Name,
    parents: Vec<Rc<Class>>,
    is_handle: bool,
    attributes: Attributes,
    help: String,
    /// Its own, then those that it inherits. An object stores its values in this order.
    properties: Vec<Rc<Property>>,
    slots: FxHashMap<Name, usize>,
    /// Inherited and default methods are included.
    methods: FxHashMap<Name, Rc<Method>>,
    constructor: Option<Rc<Method>>,
    pub(crate) enumeration: Vec<Member>,
    /// The numeric class that an enumeration inherits from.
    number_class: Option<Name>,
    /// Where a handle's `delete` methods are queued, once an object that has some exists.
    cleanups: OnceCell<CleanupQueue>,
}

/// What may stand in parentheses after `classdef`, `properties` or `methods`.
#[derive(Clone, Default)]
struct Attributes {
    /// For a method, who may call it.
    get_access: Access,
    set_access: Access,
    /// The attributes that are true, such as `Static`.
    flags: Vec<Name>,
    inferior_classes: Vec<Name>,
}

#[derive(Clone, Default, PartialEq)]
enum Access {
    #[default]
    Public,
    Protected,
    Private,
    /// Only the constructor may set it.
    Immutable,
    Friends(Vec<Name>),
}

pub(crate) struct Property {
    pub(crate) name: Name,
    owner: Name,
    attributes: Attributes,
    is_constant: bool,
    default: Option<Deferred>,
    getter: Option<Rc<Function>>,
    setter: Option<Rc<Function>>,
    /// Checks a new value against the declared size, class and conditions, and converts it.
    validator: Option<Rc<Function>>,
}

struct Method {
    name: Name,
    owner: Name,
    attributes: Attributes,
    body: Body,
}

enum Body {
    Inline(Rc<Function>),
    /// In a file of its own in the class's folder.
    File,
    Abstract,
    /// What every class has unless it defines its own.
    Default(&'static Builtin),
}

pub(crate) struct Member {
    pub(crate) name: Name,
    /// A cell array for the constructor.
    arguments: Deferred,
    object: OnceCell<Value>,
}

/// An expression that is evaluated once, when it is first needed.
struct Deferred {
    code: Rc<Function>,
    value: RefCell<Option<Value>>,
}

/// The class of an object, or of an array of them.
pub(crate) fn class_of(value: &Value) -> Option<&Rc<Class>> {
    let single = downcast_object::<Instance>(value).map(|instance| &instance.class);
    single.or_else(|| Some(&downcast_object::<InstanceArray>(value)?.class))
}

impl Class {
    fn is_a(&self, class: &str) -> bool {
        *self.name == *class
            || self.is_handle && class == "handle"
            || self.number_class.as_deref() == Some(class)
            || self.parents.iter().any(|parent| parent.is_a(class))
    }

    /// The name without its packages, which the constructor has.
    fn short_name(&self) -> &str {
        self.name.rsplit('.').next().unwrap_or_default()
    }

    fn is_abstract(&self) -> bool {
        self.attributes.has("Abstract")
            || self.methods.values().any(|method| matches!(method.body, Body::Abstract))
            || self.properties.iter().any(|property| property.attributes.has("Abstract"))
    }

    fn has_destructor(&self) -> bool {
        let delete = self.methods.get("delete");
        self.is_handle && delete.is_some_and(|method| !matches!(method.body, Body::Default(_)))
    }

    pub(crate) fn array_of(self: &Rc<Self>, objects: Vec<Value>) -> Result<Value> {
        self.array(&ottava_value::Cell::column(objects).into())
    }

    pub(crate) fn slot(&self, property: &str) -> Option<usize> {
        self.slots.get(property).copied()
    }

    pub(crate) fn visible_properties(&self) -> impl Iterator<Item = &Rc<Property>> {
        self.properties.iter().filter(|property| property.attributes.is_visible())
    }

    /// The methods that were written for it or its ancestors, in no order.
    fn written_methods(&self) -> impl Iterator<Item = &Rc<Method>> {
        let written = self.methods.values().filter(|one| !matches!(one.body, Body::Default(_)));
        written.chain(&self.constructor)
    }

    pub(crate) fn visible_methods(&self) -> impl Iterator<Item = &str> {
        self.written_methods().filter(|one| one.attributes.is_visible()).map(|one| &*one.name)
    }

    /// What a call of `name` runs when an object of this class decides.
    fn dispatch(&self, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
        self.methods.get(name).map(|method| method.callee(vm)).transpose()
    }

    fn outranks(&self, other: &str) -> bool {
        self.attributes.inferior_classes.iter().any(|inferior| **inferior == *other)
    }
}

impl Attributes {
    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|known| **known == *flag)
    }

    fn is_visible(&self) -> bool {
        self.get_access == Access::Public && !self.has("Hidden")
    }
}

impl Access {
    fn name(&self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Protected => "protected",
            Self::Private => "private",
            Self::Immutable => "immutable",
            Self::Friends(_) => "restricted",
        }
    }

    /// Whether the running code may use a member of the class `owner`.
    fn allows(&self, vm: &mut Vm, owner: &str) -> Result<bool> {
        if *self == Self::Public {
            return Ok(true);
        }
        let Some(caller) = calling_class(vm)? else { return Ok(false) };
        match self {
            Self::Immutable => {
                let function = &vm.frames()[vm.workspace().0].function;
                Ok(*caller == *owner && owner.rsplit('.').next() == Some(&function.name))
            }
            _ if *caller == *owner => Ok(true),
            // An ancestor may call the method that overrides its own.
            Self::Protected => Ok(descends(vm, &caller, owner)? || descends(vm, owner, &caller)?),
            Self::Friends(friends) => {
                let class = find_class(vm, &caller)?;
                Ok(class.is_some_and(|class| friends.iter().any(|friend| class.is_a(friend))))
            }
            _ => Ok(false),
        }
    }
}

fn descends(vm: &mut Vm, class: &str, ancestor: &str) -> Result<bool> {
    Ok(find_class(vm, class)?.is_some_and(|class| class.is_a(ancestor)))
}

impl Method {
    /// Fails unless the running code may call it.
    fn callee(&self, vm: &mut Vm) -> Result<Callee> {
        let (name, access) = (&self.name, &self.attributes.get_access);
        if !access.allows(vm, &self.owner)? {
            bail!("method '{name}' has {} access and cannot be run in this context", access.name());
        }
        self.unchecked_callee(vm)
    }

    fn unchecked_callee(&self, vm: &mut Vm) -> Result<Callee> {
        let (name, owner) = (&self.name, &self.owner);
        match &self.body {
            Body::Inline(function) => Ok(Callee::Function(function.clone())),
            Body::Default(builtin) => Ok(Callee::Builtin(builtin)),
            Body::Abstract => bail!("{name}: cannot execute 'abstract' method of {owner}"),
            Body::File => match vm.find_class_method(owner, name)? {
                Some(callee) => Ok(callee),
                None => bail!("no definition found for method '{name}' of class '{owner}'"),
            },
        }
    }
}

impl Property {
    fn check_readable(&self, vm: &mut Vm) -> Result<()> {
        let (name, access) = (&self.name, &self.attributes.get_access);
        if !access.allows(vm, &self.owner)? {
            let access = access.name();
            bail!("subsref: property '{name}' has {access} access and cannot be obtained here");
        }
        Ok(())
    }

    fn check_writable(&self, vm: &mut Vm) -> Result<()> {
        let (name, access) = (&self.name, &self.attributes.set_access);
        if self.is_constant {
            bail!("subsasgn: cannot assign constant property: {name}");
        }
        if !access.allows(vm, &self.owner)? {
            bail!(
                "subsasgn: property '{name}' has {} access and cannot be set here",
                access.name()
            );
        }
        Ok(())
    }

    /// A constant's value, if it has been computed.
    fn known_constant(&self) -> Option<Value> {
        self.default.as_ref().filter(|_| self.is_constant)?.value.borrow().clone()
    }

    fn initial_value(&self, vm: &mut Vm) -> Result<Value> {
        self.default.as_ref().map_or_else(|| Ok(Value::empty()), |default| default.value(vm))
    }
}

impl Deferred {
    fn value(&self, vm: &mut Vm) -> Result<Value> {
        if let Some(value) = &*self.value.borrow() {
            return Ok(value.clone());
        }
        let value = vm.call_function(&self.code, &[], &mut [], 1)?;
        let [value] = value.members() else { bail!("a default value must be one value") };
        self.value.replace(Some(value.clone()));
        Ok(value.clone())
    }
}
