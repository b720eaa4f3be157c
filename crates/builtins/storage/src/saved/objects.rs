//! Function handles and objects, taken apart into plain data and put together again.

use ottava_syntax::ast::{ExpressionKind, Statement, StatementKind};
use ottava_value::{Dims, Layout, Result, Struct, Value, try_vec};
use ottava_vm::{Callee, Vm};

use super::Variable;
use super::source::damaged;
use crate::number::excerpt;

/// Loading evaluates the text, so it must be a function and nothing that would run.
pub fn anonymous_function(vm: &mut Vm, text: &[u8], captures: Vec<Variable>) -> Result<Value> {
    if !is_anonymous_function(text) {
        return Err(damaged(format_args!("'{}' is not an anonymous function", excerpt(text))));
    }
    let captures = captures.into_iter().map(|capture| (capture.name.into(), capture.value));
    vm.evaluate_in_isolation(text, captures.collect())
}

fn is_anonymous_function(text: &[u8]) -> bool {
    let statements = ottava_syntax::parse_statements(text, &|_| false);
    matches!(statements.as_deref(), Ok([Statement { kind: StatementKind::Expression { expression, .. }, .. }])
        if matches!(expression.kind, ExpressionKind::Anonymous(_)))
}

pub fn named_function(vm: &mut Vm, name: &[u8]) -> Result<Value> {
    let name = String::from_utf8_lossy(name);
    if !name.split('.').all(ottava_syntax::is_identifier) {
        return Err(damaged(format_args!(
            "'{}' is not a function's name",
            excerpt(name.as_bytes())
        )));
    }
    vm.handle_from_text(&name)
}

/// The fields of an object, after its class's `saveobj` if it has one.
pub fn fields_of(vm: &mut Vm, object: &Value) -> Result<Struct> {
    let mut state = [object.clone()];
    if vm.find_method("saveobj", &state)?.is_some() {
        state = [vm.call_named("saveobj", &state, 1)?];
    }
    let fields = vm.fields_of_object(&state[0])?;
    fields.as_struct().cloned().ok_or_else(|| fields.not_a("struct from saveobj"))
}

/// The object with these fields, after its class's `loadobj` if it has one.
pub fn restore(vm: &mut Vm, class: &str, fields: Struct) -> Result<Value> {
    if !class.split('.').all(ottava_syntax::is_identifier) {
        return Err(damaged(format_args!("'{}' is not a class's name", excerpt(class.as_bytes()))));
    }
    // A class that is built in makes its objects itself.
    if let Some(method @ Callee::Builtin(_)) = vm.find_class_method(class, "loadobj")? {
        return vm.invoke(&method, &mut [fields.into()], 1);
    }
    let mut object = [vm.call_named("__restore__", &[class.into(), fields.into()], 1)?];
    match vm.find_class_method(class, "loadobj")? {
        Some(method) => vm.invoke(&method, &mut object, 1),
        None => Ok(std::mem::take(&mut object[0])),
    }
}

/// A struct array from its field names, and its values in the order that `position` gives for a
/// record and a field.
pub fn records(
    names: &[String],
    dims: Dims,
    value_of: impl Fn(usize, usize) -> Value,
) -> Result<Struct> {
    let layout = Layout::of(names);
    if layout.width() != names.len() {
        return Err(damaged("a struct has two fields of the same name"));
    }
    let count = dims.checked_numel()?.saturating_mul(names.len());
    let mut values = try_vec(count)?;
    values.extend((0..count).map(|k| value_of(k / names.len(), k % names.len())));
    Ok(Struct::new(layout, dims, values))
}
