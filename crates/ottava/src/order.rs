//! `ottava order`: from callgrind's profiles of any native program to an order for its linker.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ottava_order::{Format, Profile, Strategy};

#[derive(clap::Args)]
pub struct Order {
    /// Output of valgrind --tool=callgrind --demangle=no; the first run is laid out first
    #[arg(value_name = "PROFILE", required = true)]
    profiles: Vec<PathBuf>,

    /// first-call, typical, expensive or clustered
    #[arg(long, default_value = "first-call")]
    strategy: Strategy,

    /// symbols (lld's --symbol-ordering-file), sections (gold's --section-ordering-file) or script (-T)
    #[arg(long, default_value = "symbols")]
    format: Format,
}

impl Order {
    pub fn print(&self) -> io::Result<()> {
        let mut profile = Profile::default();
        for path in &self.profiles {
            add_file(&mut profile, path)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        }
        let mut output = io::stdout().lock();
        output.write_all(self.format.write(&profile.order(self.strategy)).as_bytes())?;
        output.flush()
    }
}

fn add_file(profile: &mut Profile, path: &Path) -> io::Result<()> {
    profile.add(&String::from_utf8_lossy(&fs::read(path)?)).map_err(io::Error::other)
}
