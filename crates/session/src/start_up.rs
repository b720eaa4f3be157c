//! The files that a user has run before anything else.

use std::path::PathBuf;
use std::{env, mem};

use crate::{Result, Session};

impl Session {
    /// Only the first call runs them. It shows their errors, and fails only if one asks to exit.
    pub fn run_start_up_files(&mut self) -> Result<()> {
        if mem::replace(&mut self.has_started_up, true) {
            return Ok(());
        }
        start_up_files().iter().try_for_each(|file| {
            let outcome = self.source(file);
            self.carry_on(outcome)
        })
    }
}

/// Those of the user's and the current folder's start-up files that exist, each once.
fn start_up_files() -> Vec<PathBuf> {
    let home = env::home_dir().map(|home| home.join(".octaverc"));
    let configuration = env::var_os("XDG_CONFIG_HOME").map(PathBuf::from);
    let configuration = configuration.or_else(|| Some(env::home_dir()?.join(".config")));
    let personal = [home, configuration.map(|folder| folder.join("octave/octaverc"))];
    let found = |file: PathBuf| file.canonicalize().ok();
    let mut files: Vec<_> = personal.into_iter().flatten().find_map(found).into_iter().collect();
    files.extend([".octaverc", "startup.m"].into_iter().map(PathBuf::from).filter_map(found));
    files.dedup();
    files
}
