//! The built-ins that list and test the members of a class.

use std::collections::BTreeSet;
use std::rc::Rc;

use ottava_value::{Cell, Result, Value};
use ottava_vm::{Args, Builtin, Callee, Stream, Vm, behaviour_of, builtin};

use crate::classdef::{Class, class_of, find_class};

/// tf = isobject (x)
///
/// Tell whether `x` is an object of a class that is not built in.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isobject(args: Args) -> Result<Value> {
    Ok(behaviour_of(&args[0]).is_some().into())
}

/// methods (object)
/// names = methods (class)
///
/// List the public methods of an object, or of the class that a string names.
#[builtin(inputs = 1..=2, outputs = 1)]
fn methods(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.len() == 2 && args.str(1)? != "-full" {
        return Err(args.error("invalid option"));
    }
    let class = class_name(args)?;
    let names = method_names(vm, &args[0], &class)?;
    if names.is_empty() && args[0].is_char() && find_class(vm, &class)?.is_none() {
        return Err(args.error(format!("class '{class}' not found")));
    }
    let names = column(&names);
    if args.nargout > 0 {
        return Ok(names);
    }
    let columns = vm.call_named("list_in_columns", &[names], 1)?;
    let columns = columns.as_str().unwrap_or_default();
    print(vm, &format!("Methods for class {class}:\n{columns}\n"))
}

/// tf = ismethod (object, name)
///
/// Tell whether an object, or the class that a string names, has a public method `name`.
#[builtin(inputs = 2..=2, outputs = 1)]
fn ismethod(vm: &mut Vm, args: Args) -> Result<Value> {
    Ok(method_names(vm, &args[0], &class_name(args)?)?.contains(&*args.str(1)?).into())
}

/// properties (object)
/// names = properties (class)
///
/// List the public properties of a classdef object, or of the class that a string names.
#[builtin(inputs = 1..=1, outputs = 1)]
fn properties(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = class_name(args)?;
    let Some(class) = classdef(vm, &args[0], &name)? else {
        return Err(args.error(format!("invalid class: {name}")));
    };
    let names = class.visible_properties().map(|property| &property.name);
    if args.nargout > 0 {
        return Ok(column(names));
    }
    let lines: String = names.map(|name| format!("  {name}\n")).collect();
    print(vm, &format!("properties for class {name}:\n\n{lines}\n"))
}

/// tf = isprop (object, name)
///
/// Tell whether an object, or each of some graphics handles, has the property `name`.
#[builtin(inputs = 2..=2, outputs = 1)]
fn isprop(vm: &mut Vm, args: Args) -> Result<Value> {
    let (subject, name) = (&args[0], args.str(1)?);
    let has = match class_of(subject) {
        Some(class) => class.slot(&name).is_some(),
        None if subject.class().is_numeric() => {
            return vm.call_named("__is_graphics_property__", args.values, 1);
        }
        None if vm.find_method("properties", subject.members())?.is_some() => {
            let names = vm.call_named("properties", subject.members(), 1)?.to_array::<Value>()?;
            names.iter().any(|known| known.as_text() == Some(name.as_bytes()))
        }
        None => false,
    };
    Ok(ottava_value::Array::filled(subject.dims(), has)?.into())
}

/// [members, names] = enumeration (class)
///
/// List the members of an enumeration, and their names.
#[builtin(inputs = 1..=1, outputs = 2)]
fn enumeration(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = class_name(args)?;
    let class = classdef(vm, &args[0], &name)?;
    let class = class.ok_or_else(|| args.error(format!("invalid class: {name}")))?;
    let members = (0..class.enumeration.len()).map(|number| class.member(vm, number));
    let members = class.array_of(members.collect::<Result<_>>()?)?;
    let names = column(class.enumeration.iter().map(|member| &member.name));
    Ok(match args.nargout {
        0 => names,
        1 => members,
        _ => Value::list(vec![members, names]),
    })
}

fn class_name(args: Args) -> Result<String> {
    match behaviour_of(&args[0]) {
        Some(object) => Ok(object.class_name().into()),
        None => {
            args[0].as_str().map(Into::into).ok_or_else(|| args.must_be(0, "an object or a name"))
        }
    }
}

fn classdef(vm: &mut Vm, subject: &Value, name: &str) -> Result<Option<Rc<Class>>> {
    class_of(subject).map_or_else(|| find_class(vm, name), |class| Ok(Some(class.clone())))
}

fn method_names(vm: &mut Vm, subject: &Value, name: &str) -> Result<BTreeSet<String>> {
    if let Some(class) = classdef(vm, subject, name)? {
        return Ok(class.visible_methods().map(Into::into).collect());
    }
    let prefix = format!("@{name}/");
    let built_in = Builtin::all().filter_map(|builtin| builtin.name.strip_prefix(&prefix));
    Ok(vm.method_files(name).into_iter().chain(built_in.map(Into::into)).collect())
}

fn column<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Value {
    Cell::column(names.into_iter().map(|name| name.as_ref().into()).collect()).into()
}

pub(crate) fn print(vm: &mut Vm, text: &str) -> Result<Value> {
    vm.write(Stream::Output, text.as_bytes()).map(|()| Value::Undefined)
}

/// The `name` of a built-in that is declared as `@class/name`.
pub(crate) fn method_name(args: Args) -> &'static str {
    args.name().rsplit('/').next().unwrap_or_default()
}

/// Passes on a call that came to a default method only because an object was among its arguments.
pub(crate) fn without_dispatch(vm: &mut Vm, name: &str, args: Args) -> Result<Value> {
    let callee: Callee = vm.find_global_function(name)?.ok_or_else(|| vm.undefined_error(name))?;
    vm.invoke(&callee, &mut args.to_vec(), args.nargout)
}
