//! The methods that every classdef class has, unless it defines its own.

use ottava_value::{Context, Layout, Result, Struct, Value};
use ottava_vm::{Args, Vm, behaviour_of, builtin};

use super::instance::instance_of;
use super::summary::summary;
use super::{Instance, class_of};
use crate::members::{method_name, print, without_dispatch};

/// disp (object)
///
/// Show the public properties of an object.
#[builtin(name = "@classdef/disp", inputs = 1..=1, outputs = 1)]
fn disp(vm: &mut Vm, args: Args) -> Result<Value> {
    let Some(instance) = instance_of(&args[0]) else { return without_dispatch(vm, "disp", args) };
    let mut values = Vec::new();
    for (slot, property) in instance.class.properties.iter().enumerate() {
        let is_shown = property.attributes.is_visible();
        values.push(if is_shown { instance.get(vm, &args[0], slot)? } else { Value::Undefined });
    }
    let text = describe_properties(instance, |slot| values[slot].clone());
    if args.nargout > 0 { Ok(text.into()) } else { print(vm, &text) }
}

pub(super) fn describe_properties(instance: &Instance, value: impl Fn(usize) -> Value) -> String {
    let class = &instance.class;
    if let Some(member) = instance.member {
        return format!("  {}.{}\n", class.name, class.enumeration[member].name);
    }
    let width = class.visible_properties().map(|property| property.name.len()).max().unwrap_or(0);
    let lines = class.visible_properties().map(|property| {
        let value = class.slot(&property.name).map(&value).unwrap_or_default();
        format!("      {:>width$}: {}\n", property.name, summary(&value))
    });
    format!("  {} object with properties:\n\n{}", class.name, lines.collect::<String>())
}

/// s = struct (object)
///
/// Give every property of an object, private ones included.
#[builtin(name = "@classdef/struct", outputs = 1)]
fn to_struct(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.len() != 1 {
        return without_dispatch(vm, "struct", args);
    }
    vm.warn(
        "Octave:classdef-to-struct",
        "struct: a classdef object made into a struct shows its private properties too",
    )?;
    all_properties(vm, args)
}

/// s = __properties__ (object)
///
/// As `struct`, with no warning.
#[builtin(name = "@classdef/__properties__", inputs = 1..=1, outputs = 1)]
fn all_properties(vm: &mut Vm, args: Args) -> Result<Value> {
    let class = class_of(&args[0]).ok_or_else(|| args.must_be(0, "an object"))?;
    let mut values = Vec::new();
    for object in class.elements_of(&args[0])?.iter() {
        let instance = instance_of(object).expect("an array holds single objects");
        for slot in 0..class.properties.len() {
            values.push(instance.get(vm, object, slot)?);
        }
        values.extend(instance.member.map(Value::from));
    }
    let names = class.properties.iter().map(|property| &*property.name);
    let layout = Layout::of(names.chain((!class.enumeration.is_empty()).then_some("(member)")));
    Ok(Struct::new(layout, args[0].dims(), values).into())
}

/// b = transpose (a)
/// b = reshape (a, ...)
/// c = horzcat (a, b, ...)
///
/// Rearrange or join arrays of objects, as for cell arrays.
#[builtin(
    name = "@classdef/horzcat",
    name = "@classdef/vertcat",
    name = "@classdef/transpose",
    name = "@classdef/ctranspose",
    name = "@classdef/reshape",
    name = "@classdef/permute",
    name = "@classdef/repmat",
    outputs = 1
)]
fn rearrange(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = method_name(args);
    let class = args.iter().find_map(class_of).ok_or_else(|| args.usage_error())?;
    let mut operands = Vec::new();
    for (position, operand) in args.iter().enumerate() {
        let is_blank = operand.is_empty() && behaviour_of(operand).is_none();
        let holds_objects = !is_blank && (position == 0 || name.ends_with("cat"));
        operands.push(if holds_objects {
            class.elements_of(operand)?.into()
        } else {
            operand.clone()
        });
    }
    class.array(&vm.call_named(name, &operands, 1)?)
}

/// delete (object)
///
/// Do nothing: this class has nothing to release, and an object lives until its last handle goes.
#[builtin(name = "@handle/delete", inputs = 1..=1, outputs = 0)]
fn delete(_args: Args) -> Result<Value> {
    Ok(Value::Undefined)
}
