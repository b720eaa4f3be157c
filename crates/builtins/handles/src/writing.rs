//! Setting properties, and bringing what depends on them up to date.

use ottava_value::{Array, Result, Value, bail};
use ottava_vm::{Args, Vm, builtin};

use crate::lifetime::{default_object, run_callback};
use crate::names::{self, Pairs};
use crate::tree::{Tree, factory_object, handle_list};
use crate::values::checked;

/// set (h, name, value, ...)
/// set (h, names, values)
/// set (h, properties)
///
/// Change properties of graphics objects. A cell array of values may have a row for each handle.
/// A name such as "DefaultLineLineWidth" sets a default for the objects that are later made
/// inside h.
#[builtin(inputs = 1.., outputs = 0)]
fn set(vm: &mut Vm, args: Args) -> Result<Value> {
    let handles = handle_list("set", &args[0])?;
    for (row, &handle) in handles.iter().enumerate() {
        assign(vm, handle, names::pairs("set", &args[1..], row, handles.len())?)?;
    }
    Ok(Value::Undefined)
}

pub fn assign(vm: &mut Vm, handle: f64, pairs: Pairs) -> Result<()> {
    let mut assigned = Vec::new();
    let mut listeners = Vec::new();
    for (given, value) in pairs {
        if let Some(name) = given.strip_prefix("default") {
            set_default(vm, handle, name, value)?;
            continue;
        }
        let name = names::property("set", Tree::of(vm)?.fetch("set", handle)?, given)?;
        listeners.extend(assign_one(vm, handle, &name, value)?);
        assigned.push(Value::from(name));
    }
    let object = Tree::of(vm)?.fetch("set", handle)?;
    let is_series = object.internal("series", "parts").is_some();
    if is_series || object.is("type", "patch") {
        let follower = if is_series { "__go_rebuild__" } else { "__go_match_patch__" };
        vm.call_named(follower, &[handle.into(), Array::row(assigned).into()], 0)?;
    }
    listeners.iter().try_for_each(|callback| run_callback(vm, callback, handle))
}

/// Returns the listeners that are to hear of it.
fn assign_one(vm: &mut Vm, handle: f64, name: &str, value: Value) -> Result<Vec<Value>> {
    let object = Tree::of(vm)?.fetch("set", handle)?.clone();
    let value = match value.as_text() {
        Some(word @ (b"default" | b"factory")) if name != "string" => {
            let holder = object.parent().filter(|_| word == b"default");
            let fresh = default_object(vm, &object.kind(), holder)?;
            fresh.0.field(name).cloned().unwrap_or(value)
        }
        _ => checked(vm, &object, name, value)?,
    };
    let mut listeners = Vec::new();
    if let Some(known) = object.internal("listeners", name).and_then(Value::as_cell) {
        let unchanged = vm.call_named("isequal", &[value.clone(), object.get(name).clone()], 1)?;
        listeners.extend(known.iter().filter(|_| unchanged.as_real() == Some(0.0)).cloned());
    }
    let mode = format!("{name}mode");
    let (has_mode, old_parent) = (object.has(&mode), object.parent());
    let is_linked = object.internal("linked", name).is_some();
    // With this copy gone, the stored object changes in place.
    drop(object);
    if name == "parent" {
        move_to_parent(Tree::of(vm)?, handle, old_parent, &value)?;
    } else if is_linked {
        vm.call_named("__go_set_linked__", &[handle.into(), name.into(), value], 0)?;
    } else {
        Tree::of(vm)?.store(handle, name, value)?;
    }
    if has_mode {
        Tree::of(vm)?.store(handle, &mode, "manual".into())?;
    }
    Ok(listeners)
}

fn move_to_parent(tree: &mut Tree, handle: f64, old: Option<f64>, new: &Value) -> Result<()> {
    let (Some(old), Some(new)) = (old, new.as_real()) else {
        bail!("set: the parent must be a graphics handle");
    };
    tree.fetch("set", new)?;
    if tree.lineage(new).any(|above| above == handle) {
        bail!("set: an object cannot be placed inside itself");
    }
    tree.detach(handle, old)?;
    tree.attach(handle, new)?;
    tree.store(handle, "parent", new.into())
}

fn set_default(vm: &mut Vm, handle: f64, name: &str, value: Value) -> Result<()> {
    // Defaults for controls are harmless, since none can be made.
    if name.starts_with("ui") {
        return Ok(());
    }
    let (kind, name) = names::split_default("set", name)?;
    let factory = factory_object(vm, kind)?;
    let name = names::property("set", &factory, name.into())?;
    let value = match value.as_text() {
        Some(b"remove" | b"factory") => factory.get(&name).clone(),
        _ => checked(vm, &factory, &name, value)?,
    };
    let internal = Tree::of(vm)?.fetch("set", handle)?.get("internal").clone();
    let path = [internal, "defaults".into(), kind.into(), name.into(), value];
    let internal = vm.call_named("setfield", &path, 1)?;
    Tree::of(vm)?.store(handle, "internal", internal)
}

/// rgb = __next_line_color__ (ax)
///
/// Take the next colour from the colour order of axes.
#[builtin(inputs = 0..=1, outputs = 1)]
fn __next_line_color__(vm: &mut Vm, args: Args) -> Result<Value> {
    let axes = match args.optional(0, Args::real)? {
        Some(axes) => axes,
        None => crate::queries::current_axes(vm)?,
    };
    let tree = Tree::of(vm)?;
    let object = tree.fetch(args.name(), axes)?;
    let order = object.get("colororder").to_array::<f64>()?;
    if order.rows() == 0 || order.columns() != 3 {
        bail!("plot: colororder must be a matrix of three columns");
    }
    let index = object.get("colororderindex").as_real().unwrap_or(1.0).max(1.0) as usize;
    let row = (index - 1) % order.rows();
    let next = (row + 1) % order.rows();
    let round = object.get("linestyleorderindex").as_real().unwrap_or(1.0);
    tree.store(axes, "colororderindex", (next + 1).into())?;
    if next == 0 {
        tree.store(axes, "linestyleorderindex", (round + 1.0).into())?;
    }
    Ok(Array::row(order[row..].iter().step_by(order.rows()).copied().collect()).into())
}
