//! What the `launch` request asks to run.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ottava_session::{Error, Result, Session};

use crate::wire::Request;

#[derive(Clone)]
pub struct Launch {
    program: PathBuf,
    arguments: Vec<OsString>,
    path: Vec<PathBuf>,
    pub stops_on_entry: bool,
    pub debugs: bool,
}

impl Launch {
    /// Checks the request, and moves to the folder that it names, or else to the program's.
    pub fn prepare(request: &Request) -> Result<Self> {
        let folder = request.text("cwd").ok().map(Path::new);
        let given = folder.unwrap_or(Path::new("")).join(request.text("program")?);
        let failure = |action, path: &Path, error| {
            Error::new(format!("cannot {action} {}: {error}", path.display()))
        };
        let program = given.canonicalize().map_err(|error| failure("open", &given, error))?;
        let folder = folder.or(program.parent()).unwrap_or(&program);
        env::set_current_dir(folder).map_err(|error| failure("enter", folder, error))?;
        Ok(Self {
            arguments: strings(request, "args")?,
            path: strings(request, "path")?,
            program,
            stops_on_entry: request.flag("stopOnEntry").unwrap_or(false),
            debugs: !request.flag("noDebug").unwrap_or(false),
        })
    }

    pub fn run(&self, session: &mut Session) -> Result<()> {
        session.set_command_line(&[&[self.program.clone().into()], &*self.arguments].concat());
        session.add_to_path(&self.path)?;
        session.run_start_up_files()?;
        if self.stops_on_entry {
            session.inspector().stop_at_next_statement();
        }
        session.run_file(&self.program)
    }
}

fn strings<T: From<String>>(request: &Request, name: &str) -> Result<Vec<T>> {
    let list = serde_json::from_value::<Option<Vec<String>>>(request.arguments[name].clone());
    let list = list.map_err(|_| Error::new(format!("\"{name}\" must be a list of strings")))?;
    Ok(list.into_iter().flatten().map(T::from).collect())
}
