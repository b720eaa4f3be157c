//! Raising warnings, and choosing which are shown.

use ottava_value::{Context, Dims, Layout, Result, Struct, Value};
use ottava_vm::{Args, Vm, WarningState, builtin};

use crate::errors::{compose, exchange_report, replacement_report};
use crate::{debug, if_wanted, print, words};

const STATES: [(&str, WarningState); 3] =
    [("on", WarningState::On), ("off", WarningState::Off), ("error", WarningState::Error)];

/// The mode "verbose", which is remembered but changes nothing.
#[derive(Default)]
struct Verbose(bool);

/// warning (message)
/// warning (identifier, template, ...)
/// old = warning (state, identifier)
/// warning (state, identifier, "local")
/// states = warning ("query", identifier)
/// warning (states)
///
/// Show a warning, or set the STATE of those with IDENTIFIER to "on", "off" or "error".
/// IDENTIFIER may also be "all", "last", or the mode "backtrace", "quiet" or "debug".
/// With "local", the old state returns when the running function ends. `warning ()` gives
/// every state, in a struct array that `warning (states)` restores.
#[builtin(outputs = 1)]
fn warning(vm: &mut Vm, args: Args) -> Result<Value> {
    let first = args.first().and_then(Value::as_str).unwrap_or_default().to_lowercase();
    match args.first() {
        None => query(vm, args, "all"),
        Some(Value::Struct(states)) => restore(vm, args, states),
        Some(_) if first == "query" => {
            let identifier = subject(vm, &words(args)?[1..]);
            query(vm, args, &identifier)
        }
        Some(_) => match state_named(&first) {
            Some(state) => change(vm, args, state),
            None => raise(vm, args),
        },
    }
}

fn raise(vm: &mut Vm, args: Args) -> Result<Value> {
    let previous = vm.warnings.last_message.as_str().into();
    let (identifier, message) = compose(args)?;
    if !message.is_empty() {
        vm.warn(&identifier, &message)?;
    }
    if_wanted(args, previous)
}

fn state_named(name: &str) -> Option<WarningState> {
    STATES.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

fn name_of(state: WarningState) -> &'static str {
    STATES[state as usize].0
}

fn subject(vm: &Vm, words: &[String]) -> String {
    match words.first().map(String::as_str) {
        None => "all".into(),
        Some("last") => vm.warnings.last_identifier.clone(),
        Some(identifier) => identifier.into(),
    }
}

fn change(vm: &mut Vm, args: Args, state: WarningState) -> Result<Value> {
    let mut words = words(args)?;
    let is_local = words.pop_if(|last| last == "local").is_some();
    let identifier = subject(vm, &words[1..]);
    let old = states(vm, &identifier);
    set_state(vm, args, &identifier, state)?;
    if is_local {
        vm.call_on_return(&format!("warning {identifier}"), "warning", vec![old.clone()])?;
    }
    if_wanted(args, old)
}

fn restore(vm: &mut Vm, args: Args, states: &Struct) -> Result<Value> {
    let positions = ["identifier", "state"].map(|name| states.layout().position(name));
    let [Some(identifier), Some(state)] = positions else {
        return Err(args.error("STATE structure must have fields 'identifier' and 'state'"));
    };
    let mut changes = Vec::new();
    for (identifier, state) in states.field_values(identifier).zip(states.field_values(state)) {
        let change = identifier.as_str().zip(state.as_str().and_then(|name| state_named(&name)));
        changes.push(
            change.ok_or_else(|| args.error("a state must be \"on\", \"off\" or \"error\""))?,
        );
    }
    let old: Vec<_> =
        changes.iter().map(|(name, _)| (name.to_string(), state_of(vm, name))).collect();
    // "all" wipes out the exceptions, so it goes first.
    changes.sort_by_key(|(identifier, _)| identifier != "all");
    changes.iter().try_for_each(|(identifier, state)| set_state(vm, args, identifier, *state))?;
    if_wanted(args, records(&old))
}

fn set_state(vm: &mut Vm, args: Args, identifier: &str, state: WarningState) -> Result<()> {
    let (warnings, is_on) = (&mut vm.warnings, state == WarningState::On);
    match identifier {
        "all" if state == WarningState::Error => {
            return Err(args.error("cannot specify \"all\" warning ID with state \"error\""));
        }
        "all" => (warnings.default, warnings.states) = (state, Vec::new()),
        "backtrace" => warnings.backtrace = is_on,
        "quiet" => warnings.quiet = is_on,
        "verbose" => vm.state::<Verbose>().0 = is_on,
        "debug" => debug::stop_on_warnings(vm, is_on),
        _ if state == warnings.default => warnings.states.retain(|entry| entry.0 != identifier),
        _ => match warnings.states.iter_mut().find(|entry| entry.0 == identifier) {
            Some(entry) => entry.1 = state,
            None => warnings.states.push((identifier.into(), state)),
        },
    }
    Ok(())
}

fn state_of(vm: &mut Vm, identifier: &str) -> WarningState {
    let is_on = match identifier {
        "backtrace" => vm.warnings.backtrace,
        "quiet" => vm.warnings.quiet,
        "verbose" => vm.state::<Verbose>().0,
        "debug" => debug::stops_on_warnings(vm),
        _ => return vm.warnings.state(identifier),
    };
    if is_on { WarningState::On } else { WarningState::Off }
}

fn states(vm: &mut Vm, identifier: &str) -> Value {
    let mut states = vec![(identifier.to_owned(), state_of(vm, identifier))];
    if identifier == "all" {
        states.extend(vm.warnings.states.iter().cloned());
    }
    records(&states)
}

fn records(states: &[(String, WarningState)]) -> Value {
    let fields =
        states.iter().flat_map(|(identifier, state)| [identifier.as_str(), name_of(*state)]);
    let layout = Layout::of(["identifier", "state"]);
    Struct::new(layout, Dims::row(states.len()), fields.map(Value::from).collect()).into()
}

fn query(vm: &mut Vm, args: Args, identifier: &str) -> Result<Value> {
    if args.nargout > 0 {
        return Ok(states(vm, identifier));
    }
    let state = state_of(vm, identifier);
    if identifier != "all" {
        return print(vm, &format!("\"{identifier}\" warning state is \"{}\"\n", name_of(state)));
    }
    let default = if state == WarningState::On { "enabled" } else { "disabled" };
    let mut text = format!("By default, warnings are {default}.\n");
    if !vm.warnings.states.is_empty() {
        text += "Non-default warning states are:\n\n  State  Warning ID\n";
    }
    text.extend(
        vm.warnings.states.iter().map(|(name, state)| format!("{:>7}  {name}\n", name_of(*state))),
    );
    print(vm, &text)
}

/// [message, identifier] = lastwarn ()
/// lastwarn (message, identifier)
///
/// Query or set the message and the identifier of the last warning.
#[builtin(inputs = 0..=2, outputs = 2)]
fn lastwarn(vm: &mut Vm, args: Args) -> Result<Value> {
    let last = &mut vm.warnings;
    exchange_report(
        args,
        [&mut last.last_message, &mut last.last_identifier],
        replacement_report(args)?,
    )
}
