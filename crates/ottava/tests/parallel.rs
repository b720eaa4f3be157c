//! `parfor` with different numbers of workers. `.ci/suites/mpi` runs the same programs on ranks.

use std::process::{Command, Output};

fn run(program: &str, workers: usize) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ottava"))
        .args(["--norc", &format!("--workers={workers}")])
        .arg(format!("{}/tests/parallel/{program}.m", env!("CARGO_MANIFEST_DIR")))
        .arg(if workers > 1 { "several" } else { "alone" })
        .output()
        .unwrap()
}

fn printed(program: &str, workers: usize) -> String {
    let output = run(program, workers);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn results_are_those_of_the_serial_loop() {
    let serial = printed("sweep", 0);
    assert!(serial.starts_with("iteration 10\niteration 20\n"), "{serial}");
    for workers in [1, 2, 4] {
        assert_eq!(printed("sweep", workers), serial, "with {workers} workers");
    }
}

#[test]
fn seeded_random_numbers_do_not_depend_on_the_workers() {
    let alone = printed("draws", 1);
    for workers in [2, 4] {
        assert_eq!(printed("draws", workers), alone, "with {workers} workers");
    }
}

#[test]
fn an_error_comes_with_its_identifier_stack_and_iteration() {
    for workers in [1, 2, 4] {
        let output = run("failure", workers);
        assert_eq!(output.stdout, b"sweep:diverged\ncase 23 diverged\nchecked\n23 22\n");
        let report = String::from_utf8_lossy(&output.stderr);
        assert!(report.starts_with("error: case 23 diverged"), "{report}");
        assert!(report.contains("k = 23"), "{report}");
        assert_eq!(output.status.code(), Some(1));
    }
}
