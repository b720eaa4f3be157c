assert (strfind ("banana", "ana"), [2, 4]);
assert (strfind ("banana", "ana", "overlaps", false), 2);
assert (strfind ([repmat("-", 1, 100), "aaa"], "aa"), [101, 102]);
assert (strfind ({"kiwi", "fig"}, "i"), {[2, 4], 2});
assert (size (strfind ("fig", "x")), [0, 0]);
assert (strrep ("banana", "ana", "*"), "b**");
assert (strrep ({"a-b", "c"}, "-", "--"), {"a--b", "c"});
assert (erase ("a, b; c", {", ", "; "}), "abc");
assert ([index("hello", "l"), rindex("hello", "l"), index("hello", "z")], [3, 4, 0]);
assert (strchr ("a+b-c", "+-"), [2, 4]);
assert (validatestring ("LIN", {"log", "linear"}), "linear");
fail ("validatestring ('l', {'log', 'linear'}, 'scale')", "scale: 'l' matches multiple");

assert (erase ({"aaa", "aa", "b"}, "aa"), {"a", "", "b"});
assert (strjust (["a b  "; "     "; "   cd"], "center"), [" a b "; "     "; " cd  "]);
