//! Making, resetting and deleting objects.

use ottava_value::{Result, Value, bail};
use ottava_vm::{Args, Vm, builtin};

use crate::names;
use crate::queries::current_axes;
use crate::tree::{Object, ROOT, Tree, factory_object, handle_list};
use crate::writing::assign;

const LABELS: [&str; 4] = ["title", "xlabel", "ylabel", "zlabel"];

/// What `reset` leaves: an object's place, and its data.
const KEPT: &str = "parent children position outerposition positionconstraint units currentfigure \
    currentaxes number xdata ydata zdata cdata faces vertices facevertexcdata string legend colorbar";

/// h = __go_create__ (type, parent, pairs)
/// h = __go_create__ ("figure", 0, pairs, number)
///
/// Add an object to the tree and set its properties. A "parent" among the pairs wins; with no
/// parent at all, the object goes into the current axes.
#[builtin(inputs = 3..=4, outputs = 1)]
fn __go_create__(vm: &mut Vm, args: Args) -> Result<Value> {
    let kind = args.str(0)?;
    let mut pairs = names::pairs(&kind, args.cell(2)?, 0, 1)?;
    let named = pairs.extract_if(.., |(name, _)| name == "parent").last();
    let parent = match handle_list(&kind, named.as_ref().map_or(&args[1], |pair| &pair.1))?[..] {
        [] => current_axes(vm)?,
        [parent] => parent,
        _ => bail!("{kind}: the parent must be one graphics handle"),
    };
    Tree::of(vm)?.fetch(&kind, parent)?;
    let mut object = default_object(vm, &kind, Some(parent))?;
    object.0.set_field("parent", parent.into())?;
    let tree = Tree::of(vm)?;
    let handle = args.optional(3, Args::real)?.unwrap_or_else(|| tree.new_handle());
    if tree.find(handle).is_some() {
        return Err(args.must_be(3, "a free handle"));
    }
    tree.insert(handle, object);
    tree.attach(handle, parent)?;
    if let Err(error) = assign(vm, handle, pairs) {
        destroy(vm, handle)?;
        return Err(error);
    }
    let callback = Tree::of(vm)?.fetch(&kind, handle)?.get("createfcn").clone();
    run_callback(vm, &callback, handle)?;
    Ok(handle.into())
}

/// A new object, with the defaults that were set on its parent and further ancestors.
pub fn default_object(vm: &mut Vm, kind: &str, parent: Option<f64>) -> Result<Object> {
    let mut object = factory_object(vm, kind)?;
    let tree = &*Tree::of(vm)?;
    let ancestors: Vec<_> = parent.into_iter().flat_map(|parent| tree.lineage(parent)).collect();
    for &ancestor in ancestors.iter().rev() {
        let defaults = tree.find(ancestor).and_then(|above| above.internal("defaults", kind));
        if let Some(defaults) = defaults.and_then(Value::as_struct) {
            for (name, value) in defaults.layout().names().iter().zip(defaults.values()) {
                object.0.set_field(name, value.clone())?;
            }
        }
    }
    Ok(object)
}

pub fn run_callback(vm: &mut Vm, callback: &Value, handle: f64) -> Result<()> {
    if callback.is_empty() {
        return Ok(());
    }
    vm.call_named("__go_callback__", &[callback.clone(), handle.into()], 0).map(drop)
}

/// __go_delete__ (handles)
///
/// Delete graphics objects and all that is inside them. This is what delete calls.
#[builtin(inputs = 1..=1, outputs = 0)]
fn __go_delete__(vm: &mut Vm, args: Args) -> Result<Value> {
    let handles = handle_list("delete", &args[0])?;
    let tree = Tree::of(vm)?;
    if handles.iter().any(|&handle| handle == ROOT || tree.find(handle).is_none()) {
        bail!("delete: invalid graphics handle");
    }
    handles.into_iter().try_for_each(|handle| destroy(vm, handle))?;
    Ok(Value::Undefined)
}

/// The object goes even if a callback fails.
fn destroy(vm: &mut Vm, handle: f64) -> Result<()> {
    let tree = Tree::of(vm)?;
    let Some(object) = tree.find(handle).filter(|object| !object.is("beingdeleted", "on")) else {
        return Ok(());
    };
    let callback = object.get("deletefcn").clone();
    tree.store(handle, "beingdeleted", "on".into())?;
    let outcome = run_callback(vm, &callback, handle).and(destroy_contents(vm, handle));
    let tree = Tree::of(vm)?;
    if let Some(parent) = tree.find(handle).and_then(Object::parent) {
        tree.detach(handle, parent)?;
    }
    tree.remove(handle);
    outcome
}

fn destroy_contents(vm: &mut Vm, handle: f64) -> Result<()> {
    let object = Tree::of(vm)?.fetch("delete", handle)?;
    let mut outcome = Ok(());
    for dependant in ["children", "legend", "colorbar"].map(|name| object.handles(name)).concat() {
        outcome = outcome.and(destroy(vm, dependant));
    }
    outcome
}

/// reset (h)
///
/// Give graphics objects their default properties, but keep their place and their data.
#[builtin(inputs = 1..=1, outputs = 0)]
fn reset(vm: &mut Vm, args: Args) -> Result<Value> {
    handle_list("reset", &args[0])?.into_iter().try_for_each(|handle| reset_one(vm, handle))?;
    Ok(Value::Undefined)
}

fn reset_one(vm: &mut Vm, handle: f64) -> Result<()> {
    let old = Tree::of(vm)?.fetch("reset", handle)?.clone();
    // A series, a legend or a colour bar would lose the properties that it is drawn from.
    if old.has("peer") || old.internal("series", "parts").is_some() {
        return Ok(());
    }
    let mut fresh = default_object(vm, &old.kind(), old.parent())?;
    for name in KEPT.split(' ').filter(|name| old.has(name)) {
        fresh.0.set_field(name, old.get(name).clone())?;
    }
    let appdata = old.get("internal").as_struct().and_then(|internal| internal.field("appdata"));
    if let (Some(appdata), Some(mut internal)) =
        (appdata, fresh.get("internal").as_struct().cloned())
    {
        internal.set_field("appdata", appdata.clone())?;
        fresh.0.set_field("internal", internal.into())?;
    }
    Tree::of(vm)?.insert(handle, fresh);
    LABELS.iter().flat_map(|name| old.handles(name)).try_for_each(|label| destroy(vm, label))
}

/// __go_renew__ (ax)
///
/// Delete all that belongs to axes, and reset them.
#[builtin(inputs = 1..=1, outputs = 0)]
fn __go_renew__(vm: &mut Vm, args: Args) -> Result<Value> {
    destroy_contents(vm, args.real(0)?)?;
    reset_one(vm, args.real(0)?)?;
    Ok(Value::Undefined)
}
