% Names are made valid and unique, and versions compare number by number.
assert (matlab.lang.makeValidName ({"2 big cats", "end", "a-b"}), {"x2BigCats", "xEnd", "a_b"});
assert (matlab.lang.makeUniqueStrings ({"k", "k", "k_1"}), {"k", "k_2", "k_1"});
assert (matlab.net.base64decode (matlab.net.base64encode ("four")), uint8 ("four"));
assert (compare_versions ("1.10", "1.9.5", ">"));
assert (compare_versions ("2", "2.0.0", "=="));
assert (symvar ("b * sin (a1) + pi"), {"a1"; "b"});

kept = dropped = 1;
clearvars -except k*
assert ([exist("kept"), exist("dropped")], [1, 0]);

draw = memoize (@rand);
assert (draw (1), draw (1));
assert (draw.stats ().Cache.TotalHits, 1);

warning ("off", "Octave:legacy-function");
f = inline ("x^2 + y");
assert (f (3, 1), 10);
assert (strmatch ("ab", {"abc", "b", "ab"}), [1; 3]);
assert (findstr ("aaaa", "aa", false), [1, 3]);

assert (any (strcmp (__builtins__ (), "sin")) && any (strcmp (__list_functions__ (), "accumarray")));
assert ({__which__("sin", "no_such_name").type}, {"built-in function", ""});
assert (__octave_config_info__ ("version"), OCTAVE_VERSION ());
assert (isfolder (matlabroot ()));
fid = fopen ("unfinished.m", "w");
fputs (fid, "x = (1 +\n");
fclose (fid);
fail ("__parse_file__ ('unfinished.m')", "syntax error");
