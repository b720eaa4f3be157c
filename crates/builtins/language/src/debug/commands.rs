//! The commands that look at a stopped program, and send it on its way.

use ottava_value::{Result, Value};
use ottava_vm::{Args, Frame, Function, Vm, builtin, stack_to_value};

use super::setting::function_named;
use super::terminal::{location, source_lines};
use super::{Resumption, Step, Stop, debugger, is_listed, selected_frame, stop};
use crate::{print, results, words};

fn current_stop<'vm>(vm: &'vm mut Vm, args: Args) -> Result<&'vm mut Stop> {
    debugger(vm).stops.last_mut().ok_or_else(|| args.error("can only be called in debug mode"))
}

/// A count, which command syntax passes as text.
fn count(args: Args, position: usize) -> Result<usize> {
    match args[position].as_str() {
        Some(text) => text.parse().map_err(|_| args.must_be(position, "a count")),
        None => args.count(position),
    }
}

/// keyboard
///
/// Stop here and open the debug prompt. `dbcont` or `return` goes on.
#[builtin(inputs = 0..=1, outputs = 0)]
fn keyboard(vm: &mut Vm, _: Args) -> Result<Value> {
    stop(vm, None).map(|()| Value::Undefined)
}

/// tf = isdebugmode ()
///
/// True at the debug prompt.
#[builtin(inputs = 0..=0, outputs = 1)]
fn isdebugmode(vm: &mut Vm, _: Args) -> Result<Value> {
    Ok(selected_frame(vm).is_some().into())
}

/// dbcont
///
/// Leave the debug prompt, and let the program go on.
#[builtin(inputs = 0..=0, outputs = 0)]
fn dbcont(vm: &mut Vm, args: Args) -> Result<Value> {
    current_stop(vm, args)?.resumption = Some(Resumption::Continue);
    Ok(Value::Undefined)
}

/// dbquit
/// dbquit all
///
/// Abandon the stopped program, as Ctrl-C does. With "all", abandon every one that is stopped.
#[builtin(inputs = 0..=1, outputs = 0)]
fn dbquit(vm: &mut Vm, args: Args) -> Result<Value> {
    current_stop(vm, args)?;
    let count = match args.optional(0, Args::bytes)? {
        None => 1,
        Some(b"all") => usize::MAX,
        Some(_) => return Err(args.must_be(0, "\"all\"")),
    };
    for stop in debugger(vm).stops.iter_mut().rev().take(count) {
        stop.resumption = Some(Resumption::Quit);
    }
    Ok(Value::Undefined)
}

/// dbstep
/// dbstep n
/// dbstep in
/// dbstep out
///
/// Run one statement, or N, and stop again. "in" stops inside a function that the statement
/// calls, and "out" runs until the current function has returned.
#[builtin(name = "dbstep", name = "dbnext", inputs = 0..=1, outputs = 0)]
fn dbstep(vm: &mut Vm, args: Args) -> Result<Value> {
    let stop = current_stop(vm, args)?;
    let (deepest, statements) = match args.first().map(Value::as_text) {
        None => (stop.depth, 1),
        Some(Some(b"in")) => (usize::MAX, 1),
        Some(Some(b"out")) => (stop.depth - 1, 1),
        Some(_) => (stop.depth, count(args, 0)?),
    };
    stop.resumption =
        Some(Resumption::Step(Step { deepest, skipped: statements.saturating_sub(1) }));
    Ok(Value::Undefined)
}

/// dbup n
/// dbdown n
///
/// Make the debug prompt look at a caller, or a callee, N calls or one call away.
#[builtin(name = "dbup", name = "dbdown", inputs = 0..=1, outputs = 0)]
fn dbup(vm: &mut Vm, args: Args) -> Result<Value> {
    let distance = args.optional(0, count)?.unwrap_or(1);
    let &mut Stop { depth, selected, .. } = current_stop(vm, args)?;
    let on_the_way: Vec<_> = match args.name() {
        "dbup" => (0..selected).rev().collect(),
        _ => (selected + 1..depth).collect(),
    };
    let places =
        on_the_way.into_iter().filter(|&index| index == 0 || is_listed(&vm.frames()[index]));
    let selected = places.take(distance).last().unwrap_or(selected);
    current_stop(vm, args)?.selected = selected;
    print(vm, &location(&vm.frames()[selected]))
}

/// dbwhere
///
/// Say which line the debug prompt is looking at.
#[builtin(inputs = 0..=0, outputs = 0)]
fn dbwhere(vm: &mut Vm, _: Args) -> Result<Value> {
    let selected = selected_frame(vm).unwrap_or(0);
    print(vm, &location(&vm.frames()[selected]))
}

/// dbstack
/// [stack, current] = dbstack (n)
///
/// The calls that are under way, innermost first, leaving out the first N. STACK has the fields
/// file, name, line and column, and CURRENT indexes the call whose variables are in use.
#[builtin(inputs = 0..=2, outputs = 2)]
fn dbstack(vm: &mut Vm, args: Args) -> Result<Value> {
    let counts =
        (0..args.len()).filter(|&position| args[position].as_text() != Some(b"-completenames"));
    let omitted = counts.map(|position| count(args, position)).sum::<Result<usize>>()?;
    let listed: Vec<_> = vm.frames().iter().rev().filter(|frame| is_listed(frame)).collect();
    let current = listed.iter().position(|frame| frame.workspace == vm.workspace());
    let stack: Vec<_> = listed.into_iter().skip(omitted).map(Frame::describe).collect();
    if args.nargout > 0 {
        return results(args, [stack_to_value(&stack), (current.unwrap_or(0) + 1).into()]);
    }
    let Some(width) = stack.iter().map(|frame| frame.name.len()).max() else {
        return print(vm, "");
    };
    let lines = stack.iter().zip(omitted..).map(|(frame, index)| {
        let mark = if Some(index) == current { "-->" } else { "" };
        format!("  {mark:3} {:>width$} at line {} [{}]\n", frame.name, frame.line, frame.file)
    });
    print(vm, &format!("stopped in:\n\n{}", lines.collect::<String>()))
}

/// dblist
/// dblist n
///
/// Show N lines, or ten, around the line that the debug prompt is looking at.
#[builtin(inputs = 0..=1, outputs = 0)]
fn dblist(vm: &mut Vm, args: Args) -> Result<Value> {
    let reach = args.optional(0, count)?.unwrap_or(10) / 2;
    let selected = current_stop(vm, args)?.selected;
    let frame = &vm.frames()[selected];
    let line = frame.position().line as usize;
    let text =
        numbered(vm, &frame.function, line.saturating_sub(reach), line.saturating_add(reach), line);
    print(vm, &text)
}

/// dbtype
/// dbtype function first:last
///
/// Show the file of FUNCTION, or of the stopped function, with line numbers. The lines may be
/// one number, or a range that can stop at "end".
#[builtin(inputs = 0..=2, outputs = 0)]
fn dbtype(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut words = words(args)?;
    let range = words.pop_if(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    let range = range.unwrap_or_else(|| "1:end".into());
    let (first, last) = range.split_once(':').unwrap_or((&range, &range));
    let last = if last == "end" { Ok(usize::MAX) } else { last.parse() };
    let (Ok(first), Ok(last)) = (first.parse(), last) else {
        return Err(args.error(format_args!("'{range}' is not a range of lines")));
    };
    let function = function_named(vm, args, words.first().map(String::as_str))?;
    print(vm, &numbered(vm, &function, first, last, 0))
}

fn numbered(vm: &Vm, function: &Function, first: usize, last: usize, marked: usize) -> String {
    let lines = (1..=last).zip(source_lines(vm, function)).filter(|(number, _)| *number >= first);
    lines
        .map(|(number, line)| {
            format!("{number}{}\t{line}\n", if number == marked { "-->" } else { "" })
        })
        .collect()
}
