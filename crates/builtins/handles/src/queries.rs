//! Which values are handles, and which objects are current.

use ottava_value::{Array, Dims, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::tree::{ROOT, Tree};

/// tf = ishghandle (h)
/// tf = ishandle (h)
/// tf = isgraphics (h, type)
/// tf = isfigure (h)
/// tf = isaxes (h)
///
/// Whether each element is the handle of a graphics object, or of one of the given type.
#[builtin(
    name = "ishghandle",
    name = "ishandle",
    name = "isgraphics",
    name = "isfigure",
    name = "isaxes",
    inputs = 1..=2,
    outputs = 1
)]
fn ishghandle(vm: &mut Vm, args: Args) -> Result<Value> {
    let kind = match (args.name(), args.len()) {
        ("isgraphics", 2) => Some(args.str(1)?.to_lowercase()),
        (_, 2) => return Err(args.usage_error()),
        ("isfigure" | "isaxes", _) => Some(args.name()[2..].into()),
        _ => None,
    };
    if !args[0].class().is_numeric() || args[0].is_complex() {
        return Ok(false.into());
    }
    let tree = &*Tree::of(vm)?;
    let is_one = |&handle: &f64| {
        tree.find(handle).is_some_and(|found| kind.iter().all(|kind| found.is("type", kind)))
    };
    Ok(args[0].to_array::<f64>()?.map(is_one)?.into())
}

/// h = gcf ()
///
/// The current figure, which is created if there is none.
#[builtin(inputs = 0..=0, outputs = 1)]
fn gcf(vm: &mut Vm, _: Args) -> Result<Value> {
    current(vm, ROOT, "currentfigure", "figure").map(Value::from)
}

/// h = gca ()
///
/// The current axes of the current figure, which are created if there are none.
#[builtin(inputs = 0..=0, outputs = 1)]
fn gca(vm: &mut Vm, _: Args) -> Result<Value> {
    current_axes(vm).map(Value::from)
}

pub fn current_axes(vm: &mut Vm) -> Result<f64> {
    let figure = current(vm, ROOT, "currentfigure", "figure")?;
    current(vm, figure, "currentaxes", "axes")
}

fn current(vm: &mut Vm, holder: f64, property: &str, maker: &str) -> Result<f64> {
    if let Some(handle) = Tree::of(vm)?.fetch(maker, holder)?.get(property).as_real() {
        return Ok(handle);
    }
    let made = vm.call_named(maker, &[], 1)?;
    made.as_real().ok_or_else(|| made.not_a("graphics handle"))
}

/// [ax, args, count] = __plt_get_axis_arg__ (caller, ...)
///
/// Separate the axes that the arguments of a plotting function name, first or as "parent", from
/// the rest. ax is empty if they name none.
#[builtin(inputs = 1.., outputs = 3)]
fn __plt_get_axis_arg__(vm: &mut Vm, args: Args) -> Result<Value> {
    let tree = &*Tree::of(vm)?;
    let is_axes = |value: &Value| match *value {
        Value::Double(handle) => tree.find(handle).is_some_and(|found| found.is("type", "axes")),
        _ => false,
    };
    let names_axes = |pair: &[Value]| {
        pair[0].as_text().is_some_and(|name| name.eq_ignore_ascii_case(b"parent"))
            && is_axes(&pair[1])
    };
    let mut rest = args[1..].to_vec();
    let taken = match rest.first() {
        Some(first) if is_axes(first) => 0..1,
        _ => rest.windows(2).position(names_axes).map_or(0..0, |place| place..place + 2),
    };
    let axes = rest.drain(taken).next_back().unwrap_or_else(Value::empty);
    let count = rest.len();
    Ok(Value::list(vec![axes, Array::new(Dims::new(&[1, count]), rest).into(), count.into()]))
}
