//! Index chains as the struct arrays that `subsref` and `subsasgn` take.

use std::borrow::Cow;

use ottava_value::{Cell, Dims, Layout, Result, Struct, Subscript, Value, path};
use ottava_vm::{Args, Vm, builtin};

use crate::overloads::user_object;

/// value = subsref (a, index)
///
/// Index `a` by a chain held in a struct array. In each element, `type` is "()", "{}" or ".", and
/// `subs` is a cell array of subscripts or the name of a field. A class overloads indexing by
/// defining a method of this name.
#[builtin(inputs = 2..=2)]
fn subsref(vm: &mut Vm, args: Args) -> Result<Value> {
    with_chain(args, |chain| match user_object(&args[0]) {
        Some(object) if !chain.is_empty() => object.read(vm, &args[0], chain, args.nargout),
        _ => path::read(vm, &args[0], chain, args.nargout),
    })
}

/// b = subsasgn (a, index, value)
///
/// Give a copy of `a` in which `value` has been assigned through the chain `index`, which is as
/// for `subsref`. Assigning `[]` through "()" deletes.
#[builtin(inputs = 3..=3, outputs = 1)]
fn subsasgn(vm: &mut Vm, args: Args) -> Result<Value> {
    let (mut result, value) = (args[0].clone(), &args[2]);
    with_chain(args, |chain| {
        let is_null =
            value.dims().is(0, 0) && (value.elements::<f64>().is_some() || value.is_char());
        let deletes = is_null && matches!(chain.last(), Some(Subscript::Paren(_)));
        let value = (!deletes).then_some(value);
        match user_object(&args[0]) {
            Some(object) if !chain.is_empty() => {
                Ok(object.write(vm, &args[0], chain, value)?.unwrap_or(result))
            }
            _ => path::write(vm, &mut result, chain, value).map(|()| result),
        }
    })
}

/// Lends `apply` the chain that the second argument describes.
fn with_chain(args: Args, apply: impl FnOnce(&[Subscript]) -> Result<Value>) -> Result<Value> {
    let malformed = || args.must_be(1, "a struct array with the fields \"type\" and \"subs\"");
    let steps = args[1].as_struct().ok_or_else(malformed)?;
    let column = |name| steps.layout().position(name).ok_or_else(malformed);
    let (kinds, operands) = (column("type")?, column("subs")?);
    let names: Vec<Option<Cow<str>>> = steps.field_values(operands).map(field_name).collect();
    let mut chain = Vec::with_capacity(names.len());
    for (step, name) in names.iter().enumerate() {
        let (kind, given) = (&steps.record(step)[kinds], &steps.record(step)[operands]);
        let subscripts = match given {
            Value::Cell(cell) => cell,
            text if text.is_char() => std::slice::from_ref(text),
            _ => {
                return Err(
                    args.error(format!("subs({}) must be a string or cell array", step + 1))
                );
            }
        };
        chain.push(match (kind.as_text(), name) {
            (Some(b"()"), _) => Subscript::Paren(subscripts),
            (Some(b"{}"), _) => Subscript::Brace(subscripts),
            (Some(b"."), Some(name)) => Subscript::Field(name),
            (Some(b"."), None) => return Err(args.error("the name of a field must be a string")),
            _ => {
                return Err(
                    args.error(format!(r#"type({}) must be "()", "{{}}", or ".""#, step + 1))
                );
            }
        });
    }
    apply(&chain)
}

fn field_name(subs: &Value) -> Option<Cow<'_, str>> {
    match subs.as_cell().map(|cell| &**cell) {
        Some([only]) => only.as_str(),
        _ => subs.as_str(),
    }
}

/// What an overloaded `subsref` or `subsasgn` receives for `chain`.
pub(crate) fn to_struct(chain: &[Subscript]) -> Value {
    let cell = |subscripts: &[Value]| Value::from(Cell::row(subscripts.to_vec()));
    let values = chain.iter().flat_map(|step| match *step {
        Subscript::Paren(subscripts) => ["()".into(), cell(subscripts)],
        Subscript::Brace(subscripts) => ["{}".into(), cell(subscripts)],
        Subscript::Field(name) => [".".into(), name.into()],
    });
    Struct::new(Layout::of(["type", "subs"]), Dims::row(chain.len()), values.collect()).into()
}
