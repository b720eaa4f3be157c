//! Running other programs.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};

use nix::fcntl::{FcntlArg, OFlag};
use nix::sys::signal::Signal;
use nix::unistd::Pid;
use ottava_value::{Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::outcome::{self, constants, results};
use crate::reason;
use crate::streams::{self, Ending, OpenFile, Stream, StreamId, flush_all};

constants! {
    "WNOHANG" = libc::WNOHANG, "The option that keeps `waitpid` from waiting.";
    "WUNTRACED" = libc::WUNTRACED, "The option that makes `waitpid` report a stopped process.";
    "WCONTINUE" = libc::WCONTINUED, "The option that makes `waitpid` report a resumed process.";
    "F_GETFD" = libc::F_GETFD, "The request for the flags of a descriptor, for `fcntl`.";
    "F_SETFD" = libc::F_SETFD, "The request to set the flags of a descriptor, for `fcntl`.";
    "F_GETFL" = libc::F_GETFL, "The request for the flags of an open file, for `fcntl`.";
    "F_SETFL" = libc::F_SETFL, "The request to set the flags of an open file, for `fcntl`.";
    "O_APPEND" = libc::O_APPEND, "The flag of a file that is written at its end.";
    "O_ASYNC" = libc::O_ASYNC, "The flag of a file that signals when it is ready.";
    "O_CREAT" = libc::O_CREAT, "The flag of a file that is made if it is missing.";
    "O_EXCL" = libc::O_EXCL, "The flag of a file that must be new.";
    "O_NONBLOCK" = libc::O_NONBLOCK, "The flag of a file that never waits for data.";
    "O_RDONLY" = libc::O_RDONLY, "The flag of a file that is only read.";
    "O_RDWR" = libc::O_RDWR, "The flag of a file that is read and written.";
    "O_SYNC" = libc::O_SYNC, "The flag of a file whose writes wait for the disk.";
    "O_TRUNC" = libc::O_TRUNC, "The flag of a file that is emptied when it is opened.";
    "O_WRONLY" = libc::O_WRONLY, "The flag of a file that is only written.";
}

fn shell(args: Args) -> Result<Command> {
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(OsStr::from_bytes(args.bytes(0)?));
    Ok(command)
}

/// A program, and then its arguments as a string or a cell array of strings.
fn program(vm: &mut Vm, args: Args) -> Result<Command> {
    let mut command = Command::new(OsStr::from_bytes(args.bytes(0)?));
    if args.get(1).is_some_and(|words| !words.is_empty()) {
        let words = crate::paths::names(vm, args, 1)?;
        command.args(words.iter().filter_map(Value::bytes).map(OsStr::from_bytes));
    }
    Ok(command)
}

fn start(vm: &mut Vm, args: Args, command: &mut Command) -> Result<Child> {
    flush_all(vm, args)?;
    command.spawn().map_err(|error| args.error(format_args!("cannot start: {}", reason(&error))))
}

fn exit_code(status: ExitStatus) -> Value {
    f64::from(status.code().or(status.signal()).unwrap_or(127)).into()
}

/// status = system (command)
/// [status, output] = system (command)
/// [status, output] = system (command, capture)
/// pid = system (command, false, "async")
///
/// Run a command in the shell and give its exit status. What it prints is returned instead if
/// `output` is asked for or `capture` is true. With "async" it runs on, and `waitpid` awaits it.
#[builtin(inputs = 1..=3, outputs = 2)]
fn system(vm: &mut Vm, args: Args) -> Result<Value> {
    let captures = args.get(1).is_some_and(|flag| !flag.is_empty()) && args.flag(1)?;
    let mut command = shell(args)?;
    match args.optional(2, Args::bytes)? {
        None | Some(b"sync") => {}
        Some(b"async") if captures => {
            return Err(args.error("cannot return the output of a command that runs on"));
        }
        Some(b"async") => {
            let pid = start(vm, args, &mut command)?.id();
            return results(args, [f64::from(pid).into(), "".into()]);
        }
        Some(_) => return Err(args.must_be(2, "\"sync\" or \"async\"")),
    }
    if captures || args.nargout > 1 {
        command.stdout(Stdio::piped());
    }
    let finished = start(vm, args, &mut command)?.wait_with_output();
    vm.check_interrupt()?;
    let finished = finished.map_err(|error| args.error(reason(&error)))?;
    results(args, [exit_code(finished.status), Value::text(finished.stdout)])
}

fn pipe_stream(vm: &mut Vm, name: &[u8], mode: &str, end: OwnedFd, ending: Ending) -> Value {
    let file = OpenFile::new(File::from(end), ending);
    streams::insert(vm, Stream::new(name, mode, Some(file))).into()
}

/// fid = popen (command, mode)
///
/// Start a shell command, and open a stream from its output (mode "r") or to its input ("w").
#[builtin(inputs = 2..=2, outputs = 1)]
fn popen(vm: &mut Vm, args: Args) -> Result<Value> {
    let (mut command, mode) = (shell(args)?, args.str(1)?);
    match &*mode {
        "r" => command.stdout(Stdio::piped()),
        "w" => command.stdin(Stdio::piped()),
        _ => return Err(args.must_be(1, "\"r\" or \"w\"")),
    };
    let mut child = start(vm, args, &mut command)?;
    let end = child.stdout.take().map(OwnedFd::from).or(child.stdin.take().map(OwnedFd::from));
    let end = end.expect("one of the two is piped");
    Ok(pipe_stream(vm, args.bytes(0)?, &mode, end, Ending::Await(child)))
}

/// status = pclose (fid)
///
/// Close a stream that `popen` opened, and wait for its command to end. The status is 0, or -1 if
/// what was written could not be delivered.
#[builtin(inputs = 1..=1, outputs = 1)]
fn pclose(vm: &mut Vm, args: Args) -> Result<Value> {
    let id = StreamId::of(vm, args, 0)?;
    Ok(if streams::close(vm, args, id)?.is_ok() { 0.0 } else { -1.0 }.into())
}

/// [to, from, pid] = popen2 (program)
/// [to, from, pid] = popen2 (program, arguments, blocking)
///
/// Start a program with a stream to its input and one from its output. Unless `blocking` is true,
/// reading gives what has arrived and does not wait.
#[builtin(inputs = 1..=3, outputs = 3)]
fn popen2(vm: &mut Vm, args: Args) -> Result<Value> {
    let blocks = args.optional(2, Args::flag)?.unwrap_or(false);
    let mut command = program(vm, args)?;
    let mut child = start(vm, args, command.stdin(Stdio::piped()).stdout(Stdio::piped()))?;
    let (to, from) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    if !blocks {
        nix::fcntl::fcntl(&from, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))
            .map_err(|error| args.error(error.desc()))?;
    }
    let to = pipe_stream(vm, args.bytes(0)?, "w", to.into(), Ending::Nothing);
    let from = pipe_stream(vm, args.bytes(0)?, "r", from.into(), Ending::Nothing);
    results(args, [to, from, f64::from(child.id()).into()])
}

/// [from, to, status, message] = pipe ()
///
/// Open two streams, of which the first reads what is written to the second.
#[builtin(inputs = 0..=0, outputs = 4)]
fn pipe(vm: &mut Vm, args: Args) -> Result<Value> {
    let (from, to) = io::pipe().map_err(|error| args.error(reason(&error)))?;
    let from = pipe_stream(vm, b"pipe-in", "r", from.into(), Ending::Nothing);
    let to = pipe_stream(vm, b"pipe-out", "w", to.into(), Ending::Nothing);
    results(args, [from, to, 0.0.into(), "".into()])
}

/// [status, message] = fcntl (fid, request, flags)
///
/// Ask for or set the flags of an open file. `request` is F_GETFD, F_SETFD, F_GETFL or F_SETFL.
#[builtin(inputs = 3..=3, outputs = 2)]
fn fcntl(vm: &mut Vm, args: Args) -> Result<Value> {
    let flags = args.integer(2)? as i32;
    let request = match args.integer(1)? as i32 {
        libc::F_GETFD => FcntlArg::F_GETFD,
        libc::F_SETFD => FcntlArg::F_SETFD(nix::fcntl::FdFlag::from_bits_truncate(flags)),
        libc::F_GETFL => FcntlArg::F_GETFL,
        libc::F_SETFL => FcntlArg::F_SETFL(OFlag::from_bits_truncate(flags)),
        _ => return Err(args.must_be(1, "F_GETFD, F_SETFD, F_GETFL or F_SETFL")),
    };
    let file = StreamId::of(vm, args, 0)?.file(vm);
    let file = file.ok_or_else(|| args.error("a standard stream cannot be changed"))?;
    outcome::number(args, nix::fcntl::fcntl(&*file, request).map(f64::from).map_err(Into::into))
}

/// [status, message] = exec (program, arguments)
///
/// Replace this process by another program. It returns only if that fails.
#[builtin(inputs = 1..=2, outputs = 2)]
fn exec(vm: &mut Vm, args: Args) -> Result<Value> {
    flush_all(vm, args)?;
    outcome::number(args, Err(program(vm, args)?.exec()))
}

/// [pid, status, message] = waitpid (pid)
/// [pid, status, message] = waitpid (pid, options)
///
/// Wait for a process that this one started to end, or for any if `pid` is -1. WIFEXITED and its
/// relatives interpret the status.
#[builtin(inputs = 1..=2, outputs = 3)]
fn waitpid(vm: &mut Vm, args: Args) -> Result<Value> {
    let (pid, options) = (args.integer(0)?, args.optional(1, Args::integer)?.unwrap_or(0));
    flush_all(vm, args)?;
    let mut status = 0;
    // SAFETY: `status` is a place for the one integer that the call writes.
    let ended = unsafe { libc::waitpid(pid as libc::pid_t, &mut status, options as i32) };
    let message = if ended < 0 { reason(&io::Error::last_os_error()) } else { String::new() };
    vm.check_interrupt()?;
    results(args, [f64::from(ended).into(), f64::from(status).into(), message.into()])
}

/// tf = WIFEXITED (status)
/// code = WEXITSTATUS (status)
/// tf = WIFSIGNALED (status)
/// signal = WTERMSIG (status)
/// tf = WCOREDUMP (status)
/// tf = WIFSTOPPED (status)
/// signal = WSTOPSIG (status)
/// tf = WIFCONTINUED (status)
///
/// Interpret the status that `waitpid` gave: whether the process exited, was killed, left a core
/// file, stopped or resumed, and with which code or signal.
#[builtin(
    name = "WIFEXITED",
    name = "WEXITSTATUS",
    name = "WIFSIGNALED",
    name = "WTERMSIG",
    name = "WCOREDUMP",
    name = "WIFSTOPPED",
    name = "WSTOPSIG",
    name = "WIFCONTINUED",
    inputs = 1..=1,
    outputs = 1
)]
fn interpret_status(args: Args) -> Result<Value> {
    let status = args.integer(0)? as i32;
    Ok(match args.name() {
        "WIFEXITED" => libc::WIFEXITED(status).into(),
        "WEXITSTATUS" => f64::from(libc::WEXITSTATUS(status)).into(),
        "WIFSIGNALED" => libc::WIFSIGNALED(status).into(),
        "WTERMSIG" => f64::from(libc::WTERMSIG(status)).into(),
        "WCOREDUMP" => libc::WCOREDUMP(status).into(),
        "WIFSTOPPED" => libc::WIFSTOPPED(status).into(),
        "WSTOPSIG" => f64::from(libc::WSTOPSIG(status)).into(),
        _ => libc::WIFCONTINUED(status).into(),
    })
}

/// [status, message] = kill (pid, signal)
///
/// Send a signal to a process. `SIG ()` lists the signals; 0 only checks that it could be sent.
#[builtin(inputs = 2..=2, outputs = 2)]
fn kill(args: Args) -> Result<Value> {
    let pid = i32::try_from(args.integer(0)?).map_err(|_| args.must_be(0, "a process number"))?;
    let number = args.integer(1)?;
    let signal = (number != 0).then(|| Signal::try_from(number as i32)).transpose();
    let sent = signal.and_then(|signal| nix::sys::signal::kill(Pid::from_raw(pid), signal));
    outcome::status(args, sent.map_err(Into::into))
}

/// signals = SIG ()
///
/// Give a struct with the number of each signal.
#[builtin(name = "SIG", inputs = 0..=0, outputs = 1)]
fn signals(_: Args) -> Result<Value> {
    let field = |signal: Signal| (&signal.as_str()["SIG".len()..], f64::from(signal as i32).into());
    Ok(Struct::scalar(Signal::iterator().map(field)).into())
}
