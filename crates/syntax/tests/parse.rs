//! Text in, text or an error out.

use ottava_syntax::ast::{File, StatementKind};
use ottava_syntax::{
    MAX_NESTING, MAX_OPERATOR_CHAIN, help_text, needs_more_input, parse_file, parse_statements,
};

/// The expression statements of `source` in regular spelling, or the parser's complaint.
fn respelled(source: &str) -> String {
    let block = match parse_statements(source.as_bytes(), &|name| name == "known") {
        Ok(block) => block,
        Err(error) => return error.message,
    };
    let texts = block.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Expression { expression, .. } => Some(expression.to_string()),
        _ => None,
    });
    texts.collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (source, expected) in cases {
        assert_eq!(respelled(source), *expected, "for {source:?}");
    }
}

#[test]
fn spaces_separate_elements_of_a_matrix() {
    check(&[
        ("[a -b, a - b, a- b, a-b]", "[a, -b, a - b, a - b, a - b]"),
        ("[a (1) a(1) (a -b) a(b -c)]", "[a, (1), a(1), (a - b), a(b - c)]"),
        ("[a' b' 'c' a.']", "[a', b', 'c', a.']"),
        ("[a ~b a ~= b]", "[a, !b, a != b]"),
        ("{@(x) x +1, @sin 3}", "{@(x)x + 1, @sin, 3}"),
        ("[,1 ...\n % note\n 2,\n\n3;;4 % note\n]", "[1, 2; 3; 4]"),
        ("[~,k]=max(v)", "[~, k] = max (v)"),
    ]);
}

#[test]
fn commands_take_words() {
    check(&[
        ("hold on", "hold ('on')"),
        ("f a'b c'd g(1, 2) -x, y", "f ('ab cd', 'g(1, 2)', '-x'); y"),
        ("f -1", "f ('-1')"),
        ("f - 1", "f - 1"),
        ("known -1", "known - 1"),
        ("x = 1; x -1", "x = 1; x - 1"),
        ("pi -1", "pi - 1"),
    ]);
}

#[test]
fn doubled_signs_increment_only_where_they_can() {
    check(&[
        ("a++, --a", "a++; --a"),
        ("1--1", "1 - -1"),
        ("a++b", "a + +b"),
        ("a++ + 1", "a++ + 1"),
    ]);
}

#[test]
fn files_are_read_as_people_save_them() {
    check(&[("\u{feff}a\r\nb\rc\n", "a; b; c"), ("%{\n%{\nx\n%}\ny\n%}\nz", "z")]);
}

#[test]
fn errors_name_their_cause() {
    check(&[
        ("1 +* 2", "syntax error: unexpected '*'"),
        ("[1, 2)", "syntax error: unexpected ')'"),
        ("x\u{a0}= 1", "syntax error: unexpected no-break space (U+00A0)"),
        ("if 1, endwhile", "'endif' command matched by 'endwhile'"),
        ("break", "break must appear within a loop"),
        ("1 + a = 3", "invalid left hand side of assignment"),
        ("0x1FFu8", "too many digits for hexadecimal constant"),
    ]);
}

#[test]
fn an_error_points_at_its_column() {
    let source = b"x = 1;\ny = (1 +* 2);\n";
    assert_eq!(
        parse_file(source).unwrap_err().render(source, Some("a.m")),
        "syntax error: unexpected '*' near line 2, column 9 in file a.m\n\n\
         >>> y = (1 +* 2);\n            ^"
    );
}

#[test]
fn the_prompt_waits_for_what_is_open() {
    let waits = |source: &str| needs_more_input(source.as_bytes(), &|_| false);
    for source in ["if x\n", "x = [1\n", "f (1,\n", "x = 1 ...\n", "function f\n", "%{\n"] {
        assert!(waits(source), "{source:?}");
    }
    for source in ["x = 1\n", "x = \n", "x = 'a\n", "function f, end\n"] {
        assert!(!waits(source), "{source:?}");
    }
}

#[test]
fn end_decides_between_nested_functions_and_subfunctions() {
    let nested_counts = |source: &str| match parse_file(source.as_bytes()).unwrap() {
        File::Functions(functions) => functions.iter().map(|f| f.nested.len()).collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    assert_eq!(nested_counts("function a\nfunction b\nfunction c\n"), [0, 0, 0]);
    assert_eq!(nested_counts("function a\nfunction b\nend\nend\nfunction c\nend"), [1, 0]);
}

#[test]
fn help_skips_a_copyright_notice() {
    assert_eq!(help_text(b"% Copyright me\n\n%% Adds.\nfunction f\n% No.\n"), " Adds.\n");
    assert_eq!(help_text(b"function f\n  % Adds.\n\n  % No.\n"), " Adds.\n");
}

#[test]
fn depth_is_limited() {
    let run = || {
        let nest = |depth: u32| "(".repeat(depth as usize) + "1" + &")".repeat(depth as usize);
        let chain = |length: u32| "+1".repeat(length as usize);
        let parses = |source: String| parse_file(source.as_bytes()).is_ok();
        assert!(parses(nest(MAX_NESTING)) && !parses(nest(MAX_NESTING + 1)));
        assert!(parses(format!("f(1{0}, 1{0})", chain(MAX_OPERATOR_CHAIN))));
        assert!(!parses(format!("(1{})+1", chain(MAX_OPERATOR_CHAIN))));
    };
    std::thread::Builder::new().stack_size(64 << 20).spawn(run).unwrap().join().unwrap();
}

#[test]
fn random_fragments_never_panic() {
    let pieces: Vec<_> =
        "if |end|for |function |classdef |methods|arguments|x|1e|0x|.|...|'|\"|\\|\
        (|)|[|]|{|}|@|~|=|++|-|:|,|;| |\n|\r|%|%{|é|try |catch |case |switch |?|^"
            .split('|')
            .collect();
    let mut seed = 1u64;
    let mut pick = || {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        pieces[(seed >> 33) as usize % pieces.len()]
    };
    for round in 0..50_000 {
        let source: String = (0..round % 12).map(|_| pick()).collect();
        if let Err(error) = parse_file(source.as_bytes()) {
            assert!(error.render(source.as_bytes(), None).starts_with(&error.message));
        }
    }
}
