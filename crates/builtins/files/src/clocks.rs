//! Measuring time, and letting it pass.

use std::time::{Duration, Instant, SystemTime};

use nix::sys::resource::{Usage, UsageWho};
use nix::sys::time::{TimeVal, TimeValLike};
use ottava_value::{Context, Result, Struct, Value};
use ottava_vm::{Args, FigureStage, Stream, Vm, builtin};

use crate::outcome::{if_wanted, results};
use crate::reason;
use crate::streams::flush_all;

/// How long Ctrl-C may wait to be noticed.
const NAP: Duration = Duration::from_millis(20);

#[derive(Default)]
struct Timers {
    /// In microseconds since 1970.
    started: Option<u64>,
    pause_is_off: bool,
}

fn microseconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64
}

/// seconds = time ()
///
/// Give the seconds since the start of 1970 in UTC.
#[builtin(inputs = 0..=0, outputs = 1)]
fn time(_: Args) -> Result<Value> {
    Ok((microseconds() as f64 / 1e6).into())
}

/// tic
/// id = tic ()
///
/// Start the stopwatch that `toc` reads, or give a new one that `toc (id)` reads.
#[builtin(outputs = 1, leaf)]
fn tic(vm: &mut Vm, args: Args) -> Result<Value> {
    if !args.is_empty() {
        vm.warn("", "tic: ignoring extra arguments")?;
    }
    if args.nargout == 0 {
        vm.state::<Timers>().started = Some(microseconds());
    }
    if_wanted(args, Value::UInt64(microseconds()))
}

/// toc
/// seconds = toc ()
/// seconds = toc (id)
///
/// Print or give the seconds that have passed since `tic`.
#[builtin(inputs = 0..=1, outputs = 1, leaf)]
fn toc(vm: &mut Vm, args: Args) -> Result<Value> {
    let started = match args.first() {
        None => vm.state::<Timers>().started,
        Some(&Value::UInt64(started)) => Some(started),
        Some(id) => Some(id.as_real().ok_or_else(|| args.must_be(0, "what tic gave"))? as u64),
    };
    let started = started
        .ok_or_else(|| args.error("function called before timer initialization with 'tic()'"))?;
    let seconds = (i128::from(microseconds()) - i128::from(started)) as f64 / 1e6;
    if args.nargout == 0 {
        let template = b"Elapsed time is %g seconds.\n";
        let text = ottava_text::printf::format_expanded("toc", template, &[seconds.into()])?;
        vm.write(Stream::Output, &text)?;
    }
    if_wanted(args, seconds)
}

fn usage(args: Args) -> Result<Usage> {
    nix::sys::resource::getrusage(UsageWho::RUSAGE_SELF).map_err(|error| args.error(error.desc()))
}

/// [total, user, system] = cputime ()
///
/// Give the seconds of processor time that this process has used.
#[builtin(inputs = 0..=0, outputs = 3)]
fn cputime(args: Args) -> Result<Value> {
    let usage = usage(args)?;
    let [user, system] =
        [usage.user_time(), usage.system_time()].map(|time| time.num_microseconds() as f64 / 1e6);
    results(args, [user + system, user, system].map(Value::from))
}

/// usage = getrusage ()
///
/// Describe in a struct the processor time, memory and other resources that this process has used.
#[builtin(inputs = 0..=1, outputs = 1)]
fn getrusage(args: Args) -> Result<Value> {
    let usage = usage(args)?;
    let split = |time: TimeVal| {
        let parts = [("sec", time.tv_sec() as f64), ("usec", time.tv_usec() as f64)];
        Value::from(Struct::scalar(parts.map(|(name, part)| (name, part.into()))))
    };
    let times = [("utime", split(usage.user_time())), ("stime", split(usage.system_time()))];
    let counts = [
        ("maxrss", usage.max_rss()),
        ("ixrss", usage.shared_integral()),
        ("idrss", usage.unshared_data_integral()),
        ("isrss", usage.unshared_stack_integral()),
        ("minflt", usage.minor_page_faults()),
        ("majflt", usage.major_page_faults()),
        ("nswap", usage.full_swaps()),
        ("inblock", usage.block_reads()),
        ("oublock", usage.block_writes()),
        ("msgsnd", usage.ipc_sends()),
        ("msgrcv", usage.ipc_receives()),
        ("nsignals", usage.signals()),
        ("nvcsw", usage.voluntary_context_switches()),
        ("nivcsw", usage.involuntary_context_switches()),
    ];
    let counts = counts.map(|(name, count)| (name, Value::Double(count as f64)));
    Ok(Struct::scalar(times.into_iter().chain(counts)).into())
}

/// pause ()
/// pause (seconds)
/// old = pause ("on")
/// old = pause ("off")
/// state = pause ("query")
///
/// Wait for some seconds, or until the user presses Enter. While it is "off", it does not wait.
#[builtin(inputs = 0..=1, outputs = 1)]
fn pause(vm: &mut Vm, args: Args) -> Result<Value> {
    let is_off = &mut vm.state::<Timers>().pause_is_off;
    if let Some(request) = args.first().and_then(Value::as_text) {
        let old = if *is_off { "off" } else { "on" };
        match request {
            b"query" => return Ok(old.into()),
            b"on" | b"off" => *is_off = request == b"off",
            _ => return Err(args.must_be(0, "\"query\", \"on\" or \"off\"")),
        }
        return if_wanted(args, old);
    }
    if args.nargout > 0 {
        return Err(args.usage_error());
    }
    let seconds = args.optional(0, Args::real)?.unwrap_or(f64::INFINITY);
    if *is_off {
        return Ok(Value::Undefined);
    }
    flush_all(vm, args)?;
    vm.show_figures(if seconds < 0.2 { FigureStage::Frame } else { FigureStage::Finished })?;
    if seconds.is_nan() {
        vm.warn("", "pause: NaN is an invalid delay")?;
    } else if seconds == f64::INFINITY {
        let line = vm.host().read_line("");
        vm.check_interrupt()?;
        line.map_err(|error| args.error(reason(&error)))?;
    } else {
        sleep(vm, Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX))?;
    }
    Ok(Value::Undefined)
}

fn sleep(vm: &mut Vm, length: Duration) -> Result<()> {
    let start = Instant::now();
    while let Some(left) = length.checked_sub(start.elapsed()) {
        std::thread::sleep(left.min(NAP));
        vm.check_interrupt()?;
    }
    Ok(())
}
