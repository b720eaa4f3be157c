//! The commands that choose where and when to stop.

use std::rc::Rc;

use ottava_value::{Dims, Layout, Result, Struct, Value};
use ottava_vm::{Args, Callee, Function, Vm, builtin};

use super::breakpoints::{self, Breakpoint};
use super::{Event, attach, debugger, selected_frame, switch_event};
use crate::{name_column, print};

/// Each event, with its words in a command and its field in the result of `dbstatus`.
const EVENTS: [(Event, &str, &str); 4] = [
    (Event::Error, "error", "errs"),
    (Event::CaughtError, "caught error", "caught"),
    (Event::Warning, "warning", "warn"),
    (Event::Interrupt, "interrupt", "intr"),
];

/// `[in] name [at] line ... [if condition]`, any part of which may be missing.
#[derive(Default)]
struct Request {
    name: Option<String>,
    lines: Vec<u32>,
    condition: String,
}

impl Request {
    fn parse(args: Args) -> Result<Self> {
        let mut request = Self::default();
        for position in 0..args.len() {
            let Some(word) = args[position].as_str() else {
                request.lines.extend(args.array::<f64>(position)?.iter().map(|&line| line as u32));
                continue;
            };
            match (&*word, word.parse(), &mut request.name) {
                ("if", ..) => {
                    let rest = Args { values: &args.values[position + 1..], ..args };
                    request.condition = crate::words(rest)?.join(" ");
                    break;
                }
                ("in" | "at", ..) => {}
                (_, Ok(line), _) => request.lines.push(line),
                (_, _, Some(file)) => *file = format!("{file}>{word}"),
                (_, _, name) => *name = Some(word.into()),
            }
        }
        Ok(request)
    }

    /// The event of `if error [identifier]`, if that is the whole request.
    fn event(&self) -> Option<(Event, &str)> {
        let text =
            Some(&self.condition).filter(|_| self.name.is_none() && self.lines.is_empty())?;
        EVENTS.iter().find_map(|(event, words, _)| Some((*event, text.strip_prefix(words)?.trim())))
    }

    fn places(&self) -> Vec<Option<u32>> {
        if self.lines.is_empty() {
            vec![None]
        } else {
            self.lines.iter().copied().map(Some).collect()
        }
    }
}

/// The function that `name`, `file.m` or `name>local` stands for, or else the stopped one.
pub(super) fn function_named(vm: &mut Vm, args: Args, name: Option<&str>) -> Result<Rc<Function>> {
    let Some(name) = name else {
        let selected = selected_frame(vm).ok_or_else(|| args.error("no function specified"))?;
        return Ok(vm.frames()[selected].function.clone());
    };
    let (outer, inner) =
        name.split_once('>').map_or((name, None), |(outer, inner)| (outer, Some(inner)));
    let found = match vm.load_path().find_user_file(outer).filter(|_| outer.ends_with(".m")) {
        Some(file) => Some(vm.load_file(&file)?),
        None => vm.find_function(outer)?,
    };
    let function = match (found, inner) {
        (Some(Callee::Function(function)), None) => Some(function),
        (Some(Callee::Function(function)), Some(inner)) => {
            breakpoints::family(&function).into_iter().find(|member| &*member.name == inner)
        }
        _ => None,
    };
    function
        .ok_or_else(|| args.error(format_args!("there is no function '{name}' written in Octave")))
}

/// dbstop in function at line if condition
/// dbstop if event identifier
/// lines = dbstop (function, line, ...)
/// dbstop (status)
///
/// Stop the program before a statement, and open the debug prompt there. Every part is optional:
/// the defaults are the stopped function, its first statement and no condition. A subfunction is
/// named as file>name. EVENT is error, caught error, warning or interrupt. STATUS is a result of
/// `dbstatus`. See also dbstep, dbcont, dbquit, dbstack, dbup, dblist and dbclear.
#[builtin(inputs = 1.., outputs = 1)]
fn dbstop(vm: &mut Vm, args: Args) -> Result<Value> {
    if let Some(status) = args[0].as_struct() {
        return restore(vm, args, status).map(|()| Value::Undefined);
    }
    let request = Request::parse(args)?;
    if let Some((event, identifier)) = request.event() {
        watch_event(vm, event, identifier);
        return Ok(Value::Undefined);
    }
    Ok(ottava_value::Array::row(set_breakpoints(vm, args, &request)?).into())
}

fn set_breakpoints(vm: &mut Vm, args: Args, request: &Request) -> Result<Vec<f64>> {
    let function = function_named(vm, args, request.name.as_deref())?;
    let mut lines = Vec::new();
    for line in request.places() {
        let place = breakpoints::place(&function, line).ok_or_else(|| {
            args.error(format_args!("'{}' has no statement there", function.name))
        })?;
        lines.push(place.1.line.into());
        breakpoints::set(vm, place, &request.condition)?;
    }
    Ok(lines)
}

fn watch_event(vm: &mut Vm, event: Event, identifier: &str) {
    attach(vm);
    let chosen = debugger(vm).events[event as usize].get_or_insert_default();
    chosen.retain(|other| !identifier.is_empty() && other != identifier);
    chosen.extend(Some(identifier.to_owned()).filter(|identifier| !identifier.is_empty()));
}

fn restore(vm: &mut Vm, args: Args, status: &Struct) -> Result<()> {
    for (event, _, field) in EVENTS {
        let Some(chosen) = status.field(field) else { continue };
        for identifier in chosen.as_cell().map_or(std::slice::from_ref(chosen), |all| all) {
            watch_event(vm, event, &identifier.as_str().unwrap_or_default());
        }
    }
    let list = status.field("bkpt").and_then(Value::as_struct).unwrap_or(status);
    for index in 0..list.numel() {
        let field =
            |name| list.layout().position(name).map(|position| &list.record(index)[position]);
        let text = |name| field(name).and_then(Value::as_str).map(String::from);
        let lines =
            field("line").and_then(Value::as_real).map(|line| line as u32).into_iter().collect();
        set_breakpoints(
            vm,
            args,
            &Request { name: text("name"), lines, condition: text("cond").unwrap_or_default() },
        )?;
    }
    Ok(())
}

/// dbclear all
/// dbclear in function at line
/// dbclear if event identifier
///
/// Undo `dbstop`. Without a line, remove every breakpoint in the function's file.
#[builtin(outputs = 0)]
fn dbclear(vm: &mut Vm, args: Args) -> Result<Value> {
    let request = Request::parse(args)?;
    if let Some((event, identifier)) = request.event() {
        debugger(vm).events[event as usize].take_if(|chosen| {
            let removed = chosen.extract_if(.., |other| other == identifier).count();
            identifier.is_empty() || removed > 0 && chosen.is_empty()
        });
    } else if request.name.as_deref() == Some("all") {
        breakpoints::remove(vm, |_| true);
        debugger(vm).events = Default::default();
    } else {
        let family = breakpoints::family(&function_named(vm, args, request.name.as_deref())?);
        let is_listed = |line| request.lines.is_empty() || request.lines.contains(&line);
        breakpoints::remove(vm, |each| is_in(&family, each) && is_listed(each.position.line));
    }
    Ok(Value::Undefined)
}

fn is_in(family: &[Rc<Function>], breakpoint: &Breakpoint) -> bool {
    family.iter().any(|member| member.is_version_of(&breakpoint.function))
}

/// dbstatus
/// status = dbstatus (function)
///
/// List the breakpoints, of all files or of FUNCTION's, and the events that stop the program.
#[builtin(inputs = 0..=1, outputs = 1)]
fn dbstatus(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut listed = debugger(vm).breakpoints.list.clone();
    if let Some(name) = args.optional(0, Args::str)? {
        let family = breakpoints::family(&function_named(vm, args, Some(&name))?);
        listed.retain(|breakpoint| is_in(&family, breakpoint));
    }
    let watched = EVENTS.iter().zip(debugger(vm).events.clone());
    let events: Vec<_> =
        watched.filter_map(|(&(_, words, field), chosen)| Some((words, field, chosen?))).collect();
    let condition =
        |each: &Breakpoint| each.condition.as_ref().map(|condition| condition.text.clone());
    if args.nargout == 0 {
        let places = listed.iter().map(|each| {
            let condition = condition(each).map(|text| format!("if {text}")).unwrap_or_default();
            format!(
                "breakpoint in {} at line {} {condition}\n",
                each.function.full_name(),
                each.position.line
            )
        });
        let events = events.iter().map(|(words, _, chosen)| {
            format!("stop if {words} {}", chosen.join(" ")).trim_end().to_owned() + "\n"
        });
        return print(vm, &places.chain(events).collect::<String>());
    }
    let fields = listed.iter().flat_map(|each| {
        let file = each.function.source.file.as_ref().map(|file| file.display().to_string());
        let line = f64::from(each.position.line).into();
        [
            each.function.full_name().into(),
            file.unwrap_or_default().into(),
            line,
            condition(each).unwrap_or_default().into(),
        ]
    });
    let list = Struct::new(
        Layout::of(["name", "file", "line", "cond"]),
        Dims::column(listed.len()),
        fields.collect(),
    );
    if events.is_empty() {
        return Ok(list.into());
    }
    let events = events.iter().map(|(_, field, chosen)| {
        (*field, if chosen.is_empty() { "".into() } else { name_column(chosen) })
    });
    Ok(Struct::scalar([("bkpt", list.into())].into_iter().chain(events)).into())
}

/// old = debug_on_error (new)
/// old = debug_on_warning (new)
/// old = debug_on_interrupt (new)
///
/// Query or set whether the debug prompt opens where an uncaught error, a warning or Ctrl-C
/// meets the program. After Ctrl-C, `dbcont` goes on as if nothing had happened.
#[builtin(name = "debug_on_error", name = "debug_on_warning", name = "debug_on_interrupt", inputs = 0..=2, outputs = 1)]
fn debug_on_event(vm: &mut Vm, args: Args) -> Result<Value> {
    let (event, ..) = EVENTS
        .into_iter()
        .find(|entry| args.name().ends_with(entry.1))
        .expect("each name ends in one");
    let old = debugger(vm).events[event as usize].is_some();
    vm.change_machine_setting(args, old.into(), |vm| {
        switch_event(vm, event, args.flag(0)?);
        Ok(())
    })
}
