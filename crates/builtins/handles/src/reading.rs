//! Reading properties.

use ottava_value::{Array, Cell, Dims, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::lifetime::default_object;
use crate::names;
use crate::tree::{Object, ROOT, Tree, handle_list};

/// value = get (h, name)
/// values = get (h, names)
/// properties = get (h)
///
/// Read properties of graphics objects. Several handles or names give a cell array with a row for
/// each handle; with no name, the result is a struct of all the properties.
#[builtin(inputs = 1..=2, outputs = 1)]
fn get(vm: &mut Vm, args: Args) -> Result<Value> {
    let handles = handle_list("get", &args[0])?;
    let names = match (&handles[..], args.get(1)) {
        ([], _) => return Ok(Value::empty()),
        (_, None) => return vm.call_named("__go_properties__", args.values, 1),
        (_, Some(names)) if names.is_cellstr() => &args.cell(1)?[..],
        (&[handle], _) => return read(vm, handle, &args.str(1)?),
        _ => &args.values[1..],
    };
    let mut values = Vec::new();
    for name in names {
        let name = name.as_str().ok_or_else(|| args.must_be(1, "the name of a property"))?;
        for &handle in &handles {
            values.push(read(vm, handle, &name)?);
        }
    }
    Ok(Cell::new(Dims::new(&[handles.len(), names.len()]), values).into())
}

fn read(vm: &mut Vm, handle: f64, given: &str) -> Result<Value> {
    let given = given.to_lowercase();
    let tree = &*Tree::of(vm)?;
    let object = tree.fetch("get", handle)?;
    if let Some((source @ ("default" | "factory"), name)) = given.split_at_checked(7) {
        let (kind, name) = names::split_default("get", name)?;
        let fresh = default_object(vm, kind, (source == "default").then_some(handle))?;
        return Ok(fresh.get(&names::property("get", &fresh, name.into())?).clone());
    }
    let name = names::property("get", object, given)?;
    if name == "children" {
        let shows_all = tree.fetch("get", ROOT)?.is("showhiddenhandles", "on");
        let is_listed = |child: &Object| shows_all || child.is("handlevisibility", "on");
        let mut children = object.handles("children");
        children.retain(|&child| tree.find(child).is_some_and(is_listed));
        return Ok(Array::column(children).into());
    }
    if object.internal("computed", &name).is_some() {
        return vm.call_named("__go_automatic__", &[handle.into(), name.into()], 1);
    }
    Ok(object.get(&name).clone())
}
