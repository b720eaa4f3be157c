//! From the text of a profile to the text that a linker reads.

use ottava_order::{Format, Profile, Strategy};

/// `main` calls `parse` and then `solve`, which sorts through the C library. `parse` runs a thousand
/// times, and once calls `complain`.
const RUN: &str = "\
# callgrind format
positions: instr line
events: Ir Dr

ob=(1) /usr/lib/libc.so.6
fn=(12) qsort
0x10 1 50
cob=(2) /home/user/program
cfn=(14) compare
calls=5000 0x20 0
* * 90000

ob=(2)
fn=(2) main
0x30 1 10
cfn=(10) solve
calls=1 0x40 0
+4 * 90100
cfn=(4) parse
calls=1000 0x50 0
+4 * 2030

fn=(4)
0x50 1 1000 7
cfn=(8) scan
calls=1000 0x60 0
* * 1000
cfn=(6) complain
calls=1 0x70 0
* * 30

fn=(10)
0x40 1 25
cfn=(11) solve'2
calls=1 0x40 0
* * 90075

fn=(11)
0x40 1 25
cob=(1)
cfn=(12)
calls=1 0x10 0
* * 90050

fn=(14)
0x20 1 90000
fn=(8)
0x60 1 1000
fn=(6)
0x70 1 30
";

fn order(runs: &[&str], strategy: Strategy) -> String {
    let mut profile = Profile::default();
    runs.iter().for_each(|run| profile.add(run).expect("it is well formed"));
    profile.order(strategy).join(" ")
}

#[test]
fn each_strategy_lists_the_programs_own_functions_once() {
    assert_eq!(order(&[RUN], Strategy::FirstCall), "main parse complain scan solve compare");
    assert_eq!(order(&[RUN], Strategy::Typical), "main parse scan solve compare complain");
    assert_eq!(order(&[RUN], Strategy::Expensive), "main solve compare parse scan complain");
    assert_eq!(order(&[RUN], Strategy::Clustered), "main parse scan solve complain compare");
}

#[test]
fn a_second_run_adds_to_the_tree_of_the_first() {
    let other = "events: Ir\nfn=(4) parse\ncfn=(2) include\ncalls=1 0\n0 5\n";
    let expected = "main parse complain scan include solve compare";
    assert_eq!(order(&[RUN, other], Strategy::FirstCall), expected);
}

#[test]
fn a_bad_profile_is_refused_with_its_line_and_cause() {
    for (text, expected) in [
        ("", "line 1: the profile names no function"),
        ("int main (void)", "line 1: this is not a callgrind profile"),
        ("events: Ir\nfn=(3)", "line 2: a function has no name"),
        ("events: Ir\nfn=(3) f\ncalls=1 0", "line 3: a call has no callee"),
        ("events: Ir\nfn=(3) f\n0 many", "line 3: expected a number"),
        ("events: Ir\nfn=(3) std::sort", "line 2: a linker needs mangled names"),
        ("events: Ir\nfn=main", "line 2: a name has no number"),
    ] {
        let message = Profile::default().add(text).expect_err(text).to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_script_survives_new_rust_hashes_and_takes_no_commands_from_names() {
    let names =
        ["_ZN3app3run17h0123456789abcdefE", "_ZN3app3run17hfedcba9876543210E.llvm.7", "a)}"];
    let script = Format::Script.write(&names);
    assert_eq!(
        script.lines().filter(|line| line.starts_with('*')).collect::<Vec<_>>(),
        ["*(.text.startup)", "*(.text._ZN3app3run17h*)"]
    );
    assert_eq!(Format::Symbols.write(&names), format!("{}\n{}\n", names[0], names[1]));
    assert_eq!(Format::Sections.write(&["f"]), ".text.f\n.text.startup.f\n.text.hot.f\n");
}
