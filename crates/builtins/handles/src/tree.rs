//! The objects of a session, by handle.

use std::collections::BTreeSet;

use ottava_value::{Array, Error, Result, Struct, Value};
use ottava_vm::{Args, FigureSource, Vm, builtin};
use rustc_hash::FxHashMap;

pub const ROOT: f64 = 0.0;

/// A scalar struct of properties, with Ottava's own bookkeeping in the field `internal`.
///
/// That has the tables `computed` and `linked`, whose fields name the properties that the library
/// reads and sets, and `defaults`, `listeners`, `appdata` and `series`.
#[derive(Clone)]
pub struct Object(pub Struct);

impl Object {
    pub fn get(&self, name: &str) -> &Value {
        self.0.field(name).unwrap_or(&Value::Undefined)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.field(name).is_some()
    }

    pub fn is(&self, name: &str, word: &str) -> bool {
        self.get(name).as_text() == Some(word.as_bytes())
    }

    pub fn kind(&self) -> String {
        self.get("type").as_str().unwrap_or_default().into_owned()
    }

    pub fn parent(&self) -> Option<f64> {
        self.get("parent").as_real()
    }

    pub fn handles(&self, name: &str) -> Vec<f64> {
        self.get(name).elements::<f64>().unwrap_or_default().to_vec()
    }

    /// A field of a field of `internal`.
    pub fn internal(&self, table: &str, name: &str) -> Option<&Value> {
        self.get("internal").as_struct()?.field(table)?.as_struct()?.field(name)
    }
}

#[derive(Default)]
pub struct Tree {
    objects: FxHashMap<u64, Object>,
    factory: FxHashMap<String, Object>,
    made: u64,
    /// The numbers of the figures that the host has not seen as they now are.
    pub changed: BTreeSet<u32>,
}

fn key(handle: f64) -> u64 {
    (handle + 0.0).to_bits()
}

impl Tree {
    pub fn of(vm: &mut Vm) -> Result<&mut Self> {
        if vm.state::<Self>().objects.is_empty() {
            let root = factory_object(vm, "root")?;
            vm.state::<Self>().objects.insert(key(ROOT), root);
            vm.state::<FigureSource>().0 = Some(crate::showing::show_changed);
        }
        Ok(vm.state())
    }

    pub fn find(&self, handle: f64) -> Option<&Object> {
        self.objects.get(&key(handle))
    }

    pub fn fetch(&self, caller: &str, handle: f64) -> Result<&Object> {
        self.find(handle).ok_or_else(|| invalid_handle(caller, handle))
    }

    /// Negative and fractional, so that data is unlikely to be mistaken for a handle.
    pub fn new_handle(&mut self) -> f64 {
        self.made += 1;
        -(self.made as f64) - 0.371337890625
    }

    pub fn insert(&mut self, handle: f64, object: Object) {
        self.objects.insert(key(handle), object);
        self.touch(handle);
    }

    pub fn remove(&mut self, handle: f64) {
        self.touch(handle);
        self.objects.remove(&key(handle));
    }

    /// Writes one field, with none of the checks and effects of `set`.
    pub fn store(&mut self, handle: f64, name: &str, value: Value) -> Result<()> {
        self.touch(handle);
        let object = self.objects.get_mut(&key(handle));
        object.ok_or_else(|| invalid_handle("set", handle))?.0.set_field(name, value)
    }

    /// The handle, its parent, and so on up to the root.
    pub fn lineage(&self, handle: f64) -> impl Iterator<Item = f64> {
        std::iter::successors(Some(handle), |&below| self.find(below)?.parent())
    }

    fn touch(&mut self, handle: f64) {
        let figure = self.lineage(handle).find(|&above| above > ROOT);
        self.changed.extend(figure.map(|number| number as u32));
    }

    pub fn attach(&mut self, handle: f64, parent: f64) -> Result<()> {
        let mut children = self.fetch("set", parent)?.handles("children");
        children.insert(0, handle);
        self.store(parent, "children", Array::column(children).into())
    }

    /// Takes an object out of its parent's children. If it was current, the next becomes so.
    pub fn detach(&mut self, handle: f64, parent: f64) -> Result<()> {
        let Some(holder) = self.find(parent) else { return Ok(()) };
        let mut children = holder.handles("children");
        children.retain(|&child| child != handle);
        let current = if parent == ROOT { "currentfigure" } else { "currentaxes" };
        if holder.get(current).as_real() == Some(handle) {
            let is_plain =
                |other: &Object| !other.has("peer") && other.is("handlevisibility", "on");
            let next = children.iter().find(|&&child| self.find(child).is_some_and(is_plain));
            self.store(parent, current, next.map_or_else(Value::empty, |&next| next.into()))?;
        }
        self.store(parent, "children", Array::column(children).into())
    }
}

fn invalid_handle(caller: &str, handle: f64) -> Error {
    Error::new(format!("{caller}: invalid handle (= {handle})"))
}

/// An object with the values that it has before any defaults are applied.
pub fn factory_object(vm: &mut Vm, kind: &str) -> Result<Object> {
    if let Some(known) = vm.state::<Tree>().factory.get(kind) {
        return Ok(known.clone());
    }
    let made = vm.call_named("__go_factory__", &[kind.into()], 1)?;
    let made = Object(made.as_struct().ok_or_else(|| made.not_a("struct"))?.clone());
    vm.state::<Tree>().factory.insert(kind.into(), made.clone());
    Ok(made)
}

pub fn handle_list(caller: &str, handles: &Value) -> Result<Vec<f64>> {
    if !handles.class().is_numeric() {
        return Err(Error::new(format!("{caller}: H must be a graphics handle")));
    }
    Ok(handles.to_elements::<f64>()?.into_owned())
}

/// object = __go_object__ (h, caller)
///
/// The stored properties of a graphics object. An error is given in the caller's name.
#[builtin(inputs = 1..=2, outputs = 1)]
fn __go_object__(vm: &mut Vm, args: Args) -> Result<Value> {
    let caller = args.optional(1, Args::str)?.unwrap_or("get".into());
    let [handle] = handle_list(&caller, &args[0])?[..] else {
        return Err(Error::new(format!("{caller}: H must be a graphics handle")));
    };
    Ok(Tree::of(vm)?.fetch(&caller, handle)?.0.clone().into())
}

/// __go_store__ (h, object)
///
/// Replace the stored properties of a graphics object, with none of the checks and effects of set.
#[builtin(inputs = 2..=2, outputs = 0)]
fn __go_store__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (tree, handle) = (Tree::of(vm)?, args.real(0)?);
    let (old, new) = (tree.fetch(args.name(), handle)?, Object(args.records(1)?.clone()));
    if new.0.numel() != 1 || new.parent() != old.parent() {
        return Err(args.must_be(1, "one struct, with the same parent"));
    }
    tree.insert(handle, new);
    Ok(Value::Undefined)
}
