//! Raising errors, and the record of the last one.

use ottava_text::printf;
use ottava_value::{Error, Result, StackFrame, Struct, Value};
use ottava_vm::{Args, Vm, builtin, error_to_value};

use crate::exception::record_of;
use crate::{if_wanted, results};

/// error (message)
/// error (template, ...)
/// error (identifier, template, ...)
/// error (problem)
///
/// Raise an error. TEMPLATE is formatted as by `sprintf`; IDENTIFIER looks like "area:cause".
/// PROBLEM is a struct with the fields message, identifier and stack, or an MException.
/// An empty message raises nothing, and one that ends in a newline shows no call stack.
#[builtin(inputs = 1..)]
fn error(args: Args) -> Result<Value> {
    let mut error = match record_of(&args[0]) {
        Some(record) => from_record(args, record)?,
        None if args[0].is_empty() => return Ok(Value::Undefined),
        None => {
            let (identifier, message) = compose(args)?;
            Error::with_id(identifier, message)
        }
    };
    if error.message.is_empty() {
        return Ok(Value::Undefined);
    }
    if error.message.ends_with('\n') {
        error.message.pop();
        error.quiet = true;
    }
    Err(error)
}

/// The identifier and the message that the arguments of `error` or `warning` stand for.
pub(crate) fn compose(args: Args) -> Result<(String, String)> {
    let first = args[0].as_str().filter(|first| is_message_identifier(first));
    let (identifier, template) = match (first, args.len()) {
        (Some(identifier), 1) => {
            let name = args.name();
            let text =
                format!("call to {name} with message identifier '{identifier}' requires message");
            return Ok((String::new(), text));
        }
        (None, 1) => match args[0].as_str() {
            Some(literal) => return Ok((String::new(), literal.into())),
            None => (String::new(), 0),
        },
        (Some(identifier), _) => (identifier.into(), 1),
        (None, _) => (String::new(), 0),
    };
    Ok((identifier, formatted(args, template)?))
}

pub(crate) fn formatted(args: Args, template: usize) -> Result<String> {
    let text = printf::format(args.name(), &args[template], &args[template + 1..])?;
    Ok(String::from_utf8_lossy(&text).into())
}

pub(crate) fn is_message_identifier(text: &str) -> bool {
    text.contains(':')
        && !text.starts_with(':')
        && !text.ends_with(':')
        && !text.contains(|character: char| character == '%' || character.is_whitespace())
}

/// The error that a struct describes. Any of its fields may be missing.
pub(crate) fn from_record(args: Args, record: &Struct) -> Result<Error> {
    let text = |name| record.field(name).and_then(Value::as_str).unwrap_or_default();
    let mut error = Error::with_id(text("identifier"), text("message"));
    if let Some(stack) = record.field("stack").and_then(Value::as_struct).filter(|s| s.numel() > 0)
    {
        error.stack = Some(frames(args, stack)?);
    }
    Ok(error)
}

fn frames(args: Args, stack: &Struct) -> Result<Vec<StackFrame>> {
    let positions = ["file", "name", "line", "column"].map(|name| stack.layout().position(name));
    let [Some(file), Some(name), Some(line), column] = positions else {
        return Err(args.error("STACK struct must contain the fields 'file', 'name', and 'line'"));
    };
    let frame = |fields: &[Value]| {
        let text = |position: usize| fields[position].as_str().unwrap_or_default().into();
        let number = |position: Option<usize>| {
            position.and_then(|position| fields[position].as_real()).map_or(-1, |real| real as i64)
        };
        StackFrame {
            file: text(file),
            name: text(name),
            line: number(Some(line)),
            column: number(column),
        }
    };
    Ok((0..stack.numel()).map(|index| frame(stack.record(index))).collect())
}

/// rethrow (problem)
/// throw (problem)
/// throwAsCaller (problem)
///
/// Raise PROBLEM, a caught error or an MException. `rethrow` keeps its stack; `throw` starts a new
/// one here, and `throwAsCaller` in the caller.
#[builtin(name = "rethrow", name = "throw", name = "throwAsCaller", inputs = 1..=1)]
fn rethrow(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut error = described_error(args, 0)?;
    match args.name() {
        "throw" => error.stack = None,
        "throwAsCaller" => error.stack = Some(vm.stack_trace().into_iter().skip(1).collect()),
        _ => {}
    }
    Err(error)
}

pub(crate) fn described_error(args: Args, position: usize) -> Result<Error> {
    let is_complete = |record: &&Struct| {
        ["message", "identifier"].iter().all(|name| record.field(name).is_some())
    };
    let record = record_of(&args[position]).filter(is_complete);
    let expected = "an MException, or a struct with the fields 'message' and 'identifier'";
    from_record(args, record.ok_or_else(|| args.must_be(position, expected))?)
}

/// [message, identifier] = lasterr ()
/// lasterr (message, identifier)
///
/// Query or set the message and the identifier of the last error.
#[builtin(inputs = 0..=2, outputs = 2)]
fn lasterr(vm: &mut Vm, args: Args) -> Result<Value> {
    let replacement = replacement_report(args)?;
    let last = vm.last_error.get_or_insert_with(|| Error::new(""));
    let last = &mut **last;
    exchange_report(args, [&mut last.message, &mut last.identifier], replacement)
}

pub(crate) fn replacement_report(args: Args) -> Result<Option<[String; 2]>> {
    let identifier = args.optional(1, Args::str)?.unwrap_or_default();
    Ok(args.optional(0, Args::str)?.map(|message| [message.into(), identifier.into()]))
}

/// Gives a recorded message and identifier, and replaces them if there are new ones.
pub(crate) fn exchange_report(
    args: Args,
    [message, identifier]: [&mut String; 2],
    replacement: Option<[String; 2]>,
) -> Result<Value> {
    let old = results(args, [message.as_str().into(), identifier.as_str().into()])?;
    let Some(replacement) = replacement else { return Ok(old) };
    [*message, *identifier] = replacement;
    if_wanted(args, old)
}

/// problem = lasterror ()
/// lasterror (problem)
/// lasterror ("reset")
///
/// Query or set the last error, as a struct with the fields message, identifier and stack.
#[builtin(inputs = 0..=1, outputs = 1)]
fn lasterror(vm: &mut Vm, args: Args) -> Result<Value> {
    let old = error_to_value(vm.last_error.get_or_insert_with(|| Error::new("")));
    vm.last_error = match args.first() {
        None => return Ok(old),
        Some(Value::Struct(record)) => Some(from_record(args, record)?),
        Some(word) if word.as_text() == Some(b"reset") => None,
        Some(_) => return Err(args.must_be(0, "a struct or \"reset\"")),
    };
    if_wanted(args, old)
}
