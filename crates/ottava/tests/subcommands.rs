//! What can be checked of the subcommands without their clients, which `.ci/suites` bring.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Gives the output of a success, or else the errors.
fn run(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ottava"));
    let output = command.arg("--norc").args(arguments).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn the_kernel_installs_under_a_prefix() {
    let folder = tempfile::tempdir().unwrap();
    run(folder.path(), &["kernel", "--install", "--prefix", "env"]).unwrap();
    let file = folder.path().join("env/share/jupyter/kernels/ottava/kernel.json");
    assert!(fs::read_to_string(file).unwrap().contains("{connection_file}"));
}

#[test]
fn a_bad_connection_file_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let error = || run(folder.path(), &["kernel", "connection.json"]).unwrap_err();
    assert!(error().contains("cannot read the connection file"));
    fs::write(folder.path().join("connection.json"), "{}").unwrap();
    assert!(error().contains("no valid \"key\""));
}

#[test]
fn the_arguments_of_a_script_are_not_subcommands() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.m"), "printf ('%s;', argv (){:})").unwrap();
    assert_eq!(run(folder.path(), &["main.m", "dap", "kernel"]).unwrap(), "dap;kernel;");
}

#[test]
fn completions_and_the_man_page_list_the_options() {
    let folder = tempfile::tempdir().unwrap();
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(folder.path(), &["completions", shell]).unwrap().contains("persist"));
    }
    let page = run(folder.path(), &["manual"]).unwrap();
    assert!(page.contains(".TH ottava 1") && page.contains("persist"));
}
