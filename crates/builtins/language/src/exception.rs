//! MATLAB's `MException`. A caught error is a struct, as in Octave, and the methods take both.

use ottava_value::{Array, Dims, Error, Result, Struct, Subscript, Value, bail, path};
use ottava_vm::{
    Args, Behaviour, ERROR_METHODS, Vm, builtin, downcast_object, error_to_value, new_object,
};

use crate::errors::{described_error, formatted, is_message_identifier};
use crate::report::error_text;

struct Exception(Struct);

impl Behaviour for Exception {
    fn class_name(&self) -> &str {
        "MException"
    }

    fn describe(&self) -> String {
        let text = |name| self.0.field(name).and_then(Value::as_str).unwrap_or_default();
        let (identifier, message) = (text("identifier"), text("message"));
        format!(
            "  MException object with properties:\n\n    identifier: {identifier}\n       \
             message: {message}\n\n"
        )
    }

    fn index(
        &self,
        vm: &mut Vm,
        this: &Value,
        path: &[Subscript],
        nargout: usize,
    ) -> Result<Value> {
        match path {
            [Subscript::Field(name), ..] if ERROR_METHODS.contains(name) => {
                vm.call_as_method(this, path, nargout)
            }
            [Subscript::Field(name), ..] if self.0.field(name).is_none() => {
                bail!("an MException has no property or method '{name}'")
            }
            _ => path::read(vm, &self.0.clone().into(), path, nargout),
        }
    }
}

/// The fields of a struct or an MException.
pub(crate) fn record_of(value: &Value) -> Option<&Struct> {
    value.as_struct().or_else(|| Some(&downcast_object::<Exception>(value)?.0))
}

fn new_exception(error: &Error, causes: Vec<Value>) -> Result<Value> {
    let mut record = record_of(&error_to_value(error)).expect("an error is a record").clone();
    let dims = if causes.is_empty() { Dims::EMPTY } else { Dims::column(causes.len()) };
    record.set_field("cause", Array::new(dims, causes).into())?;
    Ok(new_object(Exception(record)))
}

fn causes_of(value: &Value) -> &[Value] {
    record_of(value)
        .and_then(|record| record.field("cause")?.as_cell())
        .map_or(&[], |causes| causes)
}

/// problem = MException (identifier, template, ...)
///
/// An error that can be raised later with `throw`. It has the properties identifier, message,
/// stack and cause. TEMPLATE is formatted as by `sprintf`.
#[builtin(name = "MException", inputs = 2.., outputs = 1)]
fn exception(args: Args) -> Result<Value> {
    let identifier = args.str(0)?;
    if !identifier.is_empty() && !is_message_identifier(&identifier) {
        return Err(
            args.error(format_args!("'{identifier}' is not an identifier like 'area:cause'"))
        );
    }
    new_exception(&Error::with_id(identifier, formatted(args, 1)?), Vec::new())
}

/// problem = addCause (problem, cause)
///
/// An MException like PROBLEM that also lists the error CAUSE.
#[builtin(name = "addCause", inputs = 2..=2, outputs = 1)]
fn add_cause(args: Args) -> Result<Value> {
    described_error(args, 1)?;
    new_exception(&described_error(args, 0)?, [causes_of(&args[0]), &args[1..]].concat())
}

/// text = getReport (problem)
/// text = getReport (problem, "basic")
///
/// What would be shown if PROBLEM, a caught error or an MException, were not caught.
/// "basic" leaves out the call stack and the causes.
#[builtin(name = "getReport", inputs = 1..=4, outputs = 1)]
fn get_report(args: Args) -> Result<Value> {
    let mut error = described_error(args, 0)?;
    error.quiet = args.optional(1, Args::str)?.as_deref() == Some("basic");
    let mut text = error_text(&error);
    let causes = Args { values: if error.quiet { &[] } else { causes_of(&args[0]) }, ..args };
    for position in 0..causes.len() {
        text += &format!("caused by: {}\n", described_error(causes, position)?);
    }
    Ok(text.trim_end().into())
}
