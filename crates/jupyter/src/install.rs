//! Telling Jupyter that the kernel exists.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde_json::json;

/// Registers this executable as the kernel `ottava`, for the user or else in the environment at
/// `prefix`. Gives the folder of the specification.
pub fn install(prefix: Option<&Path>) -> io::Result<PathBuf> {
    let data = prefix.map(|prefix| prefix.join("share/jupyter")).or_else(personal_data_folder);
    let data = data.ok_or_else(|| io::Error::other("there is no home folder: use --prefix"))?;
    let program = env::current_exe()?.into_os_string().into_string();
    let program = program.map_err(|_| io::Error::other("the program's path is not UTF-8"))?;
    let specification = json!({
        "argv": [program, "kernel", "{connection_file}"],
        "display_name": "Octave (Ottava)",
        "language": "octave",
    });
    let folder = data.join("kernels/ottava");
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(folder.join("kernel.json"), format!("{specification:#}\n")))
        .map_err(|error| {
            io::Error::other(format!("cannot write in {}: {error}", folder.display()))
        })?;
    Ok(folder)
}

/// What `jupyter --data-dir` prints.
fn personal_data_folder() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    variable("JUPYTER_DATA_DIR").or_else(|| {
        if cfg!(target_os = "macos") {
            return Some(env::home_dir()?.join("Library/Jupyter"));
        }
        let data =
            variable("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")));
        Some(data?.join("jupyter"))
    })
}
