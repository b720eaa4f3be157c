//! Runs each Octave program `tests/AREA/NAME.m` in every tier, from an empty folder.
//!
//! A program passes if it exits with 0 and prints exactly `NAME.out`, or nothing if there is no
//! such file. `cargo test --test programs -- AREA/NAME` runs a selection.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

const ALL_TIERS: &[(&str, &[&str])] =
    &[("interpreter", &["--no-jit"]), ("default", &[]), ("stress", &["--jit-stress"])];
const TIERS: &[(&str, &[&str])] =
    if cfg!(feature = "jit") { ALL_TIERS } else { ALL_TIERS.split_at(1).0 };

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests");
    let root = root.canonicalize().expect("the repository has a tests folder");
    let areas = entries(&root).into_iter().filter(|entry| entry.is_dir());
    let areas = areas.filter(|area| cfg!(feature = "pictures") || !area.ends_with("pictures"));
    let files = areas.flat_map(|area| entries(&area));
    let mut trials = Vec::new();
    for program in files.filter(|file| file.extension().is_some_and(|extension| extension == "m")) {
        let name = program.strip_prefix(&root).expect("it was found there").with_extension("");
        for (tier, flags) in TIERS {
            let program = program.clone();
            trials.push(Trial::test(format!("{} ({tier})", name.display()), move || {
                run(&program, flags)
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("the tests can be listed");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("and so can each").path()).collect();
    paths.sort();
    paths
}

fn run(program: &Path, flags: &[&str]) -> Result<(), Failed> {
    let scratch = tempfile::tempdir()?;
    let output = Command::new(env!("CARGO_BIN_EXE_ottava"))
        .args(flags)
        .arg(program)
        .current_dir(scratch.path())
        .env("HOME", scratch.path())
        .env_remove("XDG_CONFIG_HOME")
        .env_remove("OCTAVE_PATH")
        .stdin(Stdio::null())
        .output()?;
    if !output.status.success() {
        return Err(
            format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stderr)).into()
        );
    }
    let recorded = program.with_extension("out");
    let expected = if recorded.exists() { fs::read(recorded)? } else { Vec::new() };
    first_difference(&expected, &output.stdout).map_or(Ok(()), |report| Err(report.into()))
}

fn first_difference(expected: &[u8], printed: &[u8]) -> Option<String> {
    let lines = |text: &[u8]| -> Vec<String> {
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        lines.map(|line| format!("\"{}\"", line.escape_ascii())).chain(["the end".into()]).collect()
    };
    let mut pairs = (1..).zip(lines(expected).into_iter().zip(lines(printed)));
    let (number, (expected, printed)) = pairs.find(|(_, (left, right))| left != right)?;
    Some(format!("output differs at line {number}\nexpected {expected}\n but got {printed}"))
}
