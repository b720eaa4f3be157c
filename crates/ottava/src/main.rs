//! The `ottava` command.

mod arguments;
mod console;
mod editor;
mod huge_pages;
mod interrupt;
mod order;
mod output;
mod subcommand;

use std::io::{self, IsTerminal};
use std::time::Duration;
use std::{process, thread};

use clap::Parser;
use ottava_session::{Result, Session, Stream};

use crate::arguments::Arguments;
use crate::console::Console;
use crate::huge_pages::Postponed;
use crate::output::Output;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const FLUSH_PERIOD: Duration = Duration::from_millis(50);

const GREETING: &str = concat!(
    "Ottava ",
    env!("CARGO_PKG_VERSION"),
    ", for GNU Octave programs. Try \"help NAME\" or \"lookfor WORD\"; \"exit\" leaves.\n"
);

fn main() {
    let huge_pages = Postponed::new();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        let failed = error.print().is_err() || error.use_stderr();
        process::exit(failed.into())
    });
    let output = Output::new();
    let session_output = output.clone();
    let worker = thread::Builder::new()
        .stack_size(Session::STACK_BYTES)
        .spawn(move || {
            run(&arguments, session_output, huge_pages).unwrap_or_else(|error| fail(&error))
        })
        .unwrap_or_else(|error| fail(&error));
    interrupt::leave_to_other_threads();
    // The worker ends the process itself, unless it panics.
    while !worker.is_finished() {
        thread::sleep(FLUSH_PERIOD);
        // The data stays in the buffer, so the session meets the same failure.
        let _ = output.flush();
    }
    process::exit(101);
}

fn fail(error: &dyn std::error::Error) -> ! {
    eprintln!("error: {error}");
    process::exit(1)
}

fn run(arguments: &Arguments, output: Output, huge_pages: Postponed) -> io::Result<()> {
    if let Some(subcommand) = &arguments.subcommand {
        drop(huge_pages);
        process::exit(subcommand.run(arguments)?);
    }
    let interactive = arguments.interactive || io::stdin().is_terminal();
    if interactive && arguments.ends_at_prompt() && !arguments.quiet {
        output.write(Stream::Output, GREETING.as_bytes())?;
    }
    let console = Box::new(Console::new(output, arguments)?);
    let mut session = Session::new(console, arguments.session_options())
        .map_err(|error| io::Error::other(error.to_string()))?;
    drop(huge_pages);
    let joined = arguments.mpi.then(|| session.join_mpi_job(&arguments.session_options()));
    if joined.transpose().map_err(|error| io::Error::other(error.to_string()))? == Some(false) {
        process::exit(0);
    }
    interrupt::forward_to(session.attention());
    let outcome = run_program(&mut session, arguments, interactive);
    process::exit(session.finish(outcome))
}

fn run_program(session: &mut Session, arguments: &Arguments, interactive: bool) -> Result<()> {
    session.run_start_up_files()?;
    let outcome = match arguments.file() {
        Some(file) => session.run_file(file),
        None => arguments.eval.iter().try_for_each(|code| session.eval(code.as_encoded_bytes())),
    };
    if !arguments.ends_at_prompt() {
        return outcome;
    }
    session.carry_on(outcome)?;
    session.read_commands(interactive)
}
