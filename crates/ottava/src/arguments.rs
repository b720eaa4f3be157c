//! The command line, which accepts what scripts pass to `octave-cli`.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{ArgAction, Parser};
use ottava_session::{JitOptions, Options, Strategy};

use crate::subcommand::Subcommand;

const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (runs GNU Octave 10.3.0 programs)");

/// Runs GNU Octave programs unchanged, at native speed.
///
/// With neither FILE nor --eval, it reads commands from standard input.
#[derive(Parser)]
#[command(name = "ottava", version = VERSION, disable_version_flag = true, args_override_self = true)]
#[command(disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,

    /// The script or function file to run, and the arguments that it finds in argv ()
    #[arg(value_name = "FILE [ARGUMENT]", trailing_var_arg = true, conflicts_with = "eval")]
    program: Vec<OsString>,

    /// Run CODE; may be repeated
    #[arg(short, long, value_name = "CODE", allow_hyphen_values = true)]
    pub eval: Vec<OsString>,

    /// Add FOLDERS, separated by colons, to the front of the function search path
    #[arg(short, long, value_name = "FOLDERS")]
    path: Vec<OsString>,

    /// Go on to the prompt after FILE or --eval
    #[arg(long)]
    pub persist: bool,

    /// Show prompts and carry on after errors, even if the input is not a terminal
    #[arg(short, long)]
    pub interactive: bool,

    /// Skip the greeting
    #[arg(short, long, visible_alias = "silent")]
    pub quiet: bool,

    /// Skip the start-up files
    #[arg(short = 'f', long, visible_aliases = ["no-init-all", "no-init-user", "no-init-file"])]
    norc: bool,

    /// Neither load nor save the command history
    #[arg(short = 'H', long)]
    pub no_history: bool,

    /// Read plain lines at the prompt
    #[arg(long)]
    pub no_line_editing: bool,

    /// Run parfor on N threads; with 0 it is an ordinary loop [default: one for each core]
    #[arg(long, help_heading = "Parallel loops", value_name = "N")]
    workers: Option<u16>,

    /// Run the program on rank 0 of an MPI job, and parfor on the other ranks
    #[arg(long, help_heading = "Parallel loops", conflicts_with = "workers")]
    pub mpi: bool,

    /// Interpret everything
    #[arg(long, help_heading = "Compiler", conflicts_with = "jit_stress")]
    no_jit: bool,

    /// Compile at once, and fail guards at seeded random
    #[arg(long, help_heading = "Compiler")]
    jit_stress: bool,

    /// Turn off the named optimisations
    #[arg(long, help_heading = "Compiler", value_name = "NAME", value_delimiter = ',')]
    jit_disable: Vec<String>,

    /// Keep at most SIZE bytes of native code; K, M or G may follow the number [default: 64M]
    #[arg(long, help_heading = "Compiler", value_name = "SIZE", value_parser = parse_size)]
    code_cache: Option<usize>,

    /// Lay native code out by first-call, typical, expensive or clustered [default: typical]
    #[arg(long, help_heading = "Compiler", value_name = "STRATEGY")]
    code_placement: Option<Strategy>,

    /// On exit, print what was compiled and why it was left
    #[arg(long, help_heading = "Compiler")]
    jit_stats: bool,

    /// On exit, print what kept hot code slow, by file and line
    #[arg(long, help_heading = "Compiler")]
    jit_explain: bool,

    /// Accepted for octave-cli's sake, as are --no-gui, --no-site-file and --no-init-site
    #[arg(short = 'W', long, short_alias = 'G')]
    #[arg(aliases = ["no-gui", "no-site-file", "no-init-site", "line-editing"])]
    no_window_system: bool,

    /// Print the version
    #[arg(short, long, action = ArgAction::Version)]
    version: (),
}

fn parse_size(text: &str) -> Result<usize, &'static str> {
    let digits = text.trim_end_matches(|it: char| it.is_ascii_alphabetic());
    let unit: usize = match &*text[digits.len()..].to_ascii_uppercase() {
        "" => 1,
        "K" => 1 << 10,
        "M" => 1 << 20,
        "G" => 1 << 30,
        _ => return Err("the units are K, M and G"),
    };
    let count: usize = digits.parse().map_err(|_| "expected a whole number, as in 65536 or 64K")?;
    count.checked_mul(unit).ok_or("it is too large")
}

impl Arguments {
    pub fn file(&self) -> Option<&Path> {
        self.program.first().map(Path::new)
    }

    pub fn ends_at_prompt(&self) -> bool {
        self.persist || self.program.is_empty() && self.eval.is_empty()
    }

    pub fn session_options(&self) -> Options {
        let command_line =
            if self.program.is_empty() { env::args_os().collect() } else { self.program.clone() };
        let lists = self.path.iter().cloned().chain(env::var_os("OCTAVE_PATH"));
        Options {
            command_line,
            path: lists.flat_map(|list| env::split_paths(&list).collect::<Vec<_>>()).collect(),
            library: env::var_os("OTTAVA_LIBRARY").map(PathBuf::from),
            skips_start_up_files: self.norc,
            workers: self.workers.map(usize::from),
            jit: JitOptions {
                off: self.no_jit,
                stress: self.jit_stress,
                disabled: self.jit_disable.clone(),
                code_cache: self.code_cache,
                placement: self.code_placement,
                stats: self.jit_stats,
                explain: self.jit_explain,
            },
        }
    }
}
