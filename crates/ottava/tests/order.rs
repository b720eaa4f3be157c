//! Links a C program in the order that `ottava order` finds in a recorded profile of it.
#![cfg(target_os = "linux")]

use std::fs;
use std::process::{Command, Output};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/order");
const DEPTH_FIRST: [&str; 7] = ["main", "fig", "elder", "cherry", "apple", "damson", "berry"];

fn order(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ottava"));
    command.arg("order").args(arguments).current_dir(FIXTURES).output().unwrap()
}

fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Those of `names` that the program has, by address, once it is linked with the profile's script.
fn linked_order(source: &str, names: &[&str]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let command = |program: &str| {
        let mut command = Command::new(program);
        command.current_dir(folder.path());
        command
    };
    let script = order(&["--format=script", "tree.callgrind"]).stdout;
    fs::write(folder.path().join("order.ld"), script).unwrap();
    fs::write(folder.path().join("tree.c"), source).unwrap();
    printed(command("cc").args(["-ffunction-sections", "tree.c", "-Wl,-T,order.ld", "-o", "tree"]));
    printed(&mut Command::new(folder.path().join("tree")));
    let table = printed(command("nm").args(["--numeric-sort", "tree"]));
    table.split_whitespace().filter(|word| names.contains(word)).map(String::from).collect()
}

#[test]
fn functions_are_linked_depth_first() {
    let listed = String::from_utf8(order(&["tree.callgrind"]).stdout).unwrap();
    assert_eq!(listed.lines().collect::<Vec<_>>(), DEPTH_FIRST);
    assert_eq!(linked_order(include_str!("order/tree.c"), &DEPTH_FIRST), DEPTH_FIRST);
}

#[test]
fn a_stale_order_still_links() {
    let renamed = include_str!("order/tree.c").replace("cherry", "quince");
    let expected = ["main", "fig", "elder", "apple", "damson", "berry", "quince"];
    assert_eq!(linked_order(&renamed, &expected), expected);
}

#[test]
fn a_file_that_is_no_profile_is_named() {
    let output = order(&["tree.c"]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"error: tree.c: line 1: this is not a callgrind profile\n");
}
