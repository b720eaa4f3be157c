//! The command line, the prompt and the debugger, driven through pipes.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

const TOTAL: &str = "function s = total (n)
  s = 0;
  for k = 1:n
    t = twice (k);
    s = s + t;
  end
end
function y = twice (x)
  y = 2 * x;
end
";

struct Outcome {
    status: Option<i32>,
    output: String,
    errors: String,
}

/// Runs the command in a fresh folder that has `total.m` and `main.m`.
fn run(arguments: &[&str], main: &str, input: &str) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("total.m"), TOTAL).unwrap();
    fs::write(folder.path().join("main.m"), main).unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_ottava"))
        .arg("-qf")
        .args(arguments)
        .current_dir(folder.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let finished = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: finished.status.code(),
        output: text(finished.stdout),
        errors: text(finished.stderr),
    }
}

/// Types the commands at the prompt, and returns what they print between `<` and `|`.
fn marks(commands: &str) -> Vec<String> {
    let output = run(&["-i"], "", &commands.replace("mark (", "printf ('<%s|', num2str (")).output;
    output.split('<').skip(1).map(|rest| rest.split('|').next().unwrap().to_owned()).collect()
}

#[test]
fn a_script_gets_the_words_after_its_name() {
    let outcome = run(&["main.m", "-q", "two words"], "printf ('[%s]', argv (){:}); exit (3)", "");
    assert_eq!((outcome.status, &*outcome.output), (Some(3), "[-q][two words]"));
}

#[test]
fn an_error_names_its_place_and_suggests_a_spelling() {
    let outcome = run(&["main.m"], "disp (1)\nx = totl (3);\n", "");
    assert_eq!((outcome.status, &*outcome.output), (Some(1), "1\n"));
    assert_eq!(
        outcome.errors,
        "error: 'totl' undefined near line 2, column 5\nerror: called from\n    \
         main at line 2 column 5 of main.m\nDid you mean 'total'?\n"
    );
}

#[test]
fn piped_commands_stop_at_an_error_but_the_prompt_goes_on() {
    let commands = "if true\n  disp (1)\nend\nerror ('no')\ndisp (2)\n";
    let piped = run(&[], "", commands);
    assert_eq!((piped.status, &*piped.output), (Some(1), "1\n"));
    let typed = run(&["-i"], "", commands);
    assert_eq!(typed.output, "ottava:1> > > 1\nottava:2> ottava:3> 2\nottava:4> \n");
}

#[test]
fn a_conditional_breakpoint_stops_once_and_variables_can_change() {
    let commands = "dbstop in total at 5 if k == 3000
        r = total (3001);
        mark (k))
        s = int32 (0);
        dbcont
        mark (r)); mark (isinteger (r))); mark (isdebugmode ()))";
    assert_eq!(marks(commands), ["3000", "12002", "1", "0"]);
}

#[test]
fn steps_enter_and_leave_calls() {
    let commands = "dbstop total 4
        total (2);
        dbstep in
        mark ([dbstack().line]))
        dbup
        mark (n))
        dbstep out
        mark (t))
        dbclear all
        dbstep 2
        mark ([k, dbstack().line]))
        dbquit
        mark (isdebugmode ()))";
    assert_eq!(marks(commands), ["9  4", "2", "2", "2  5", "0"]);
}

#[test]
fn only_an_uncaught_error_opens_the_debug_prompt() {
    let commands = "dbstop if error
        try, total ({}); end
        mark (isdebugmode ()))
        total ({});
        mark (dbstack ().line))";
    assert_eq!(marks(commands), ["0", "3"]);
}
