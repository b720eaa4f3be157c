% assert accepts what agrees, and says where the rest differs.
assert ([NaN, Inf, NA], [NaN, Inf, NA]);
assert (single (2), 2.05, 0.1);
assert (1000, 1001, -0.01);
assert ([1, 2], [1.5, 2], [0.6, 0]);
assert ({1, {"a"}}, {1, {"a"}});
assert (struct ("p", 1, "q", 2), struct ("q", 2, "p", 1));

fail ("assert ([])", "failed");
fail ("assert (1 > 2, 'wanted %d', 7)", "wanted 7");
fail ("assert (int8 (5), 5)", "int8, expected double");
fail ("assert (NA, NaN)", "is NA, expected NaN");
fail ("assert (uint8 (1), uint8 (2))", "is 1, expected 2");
fail ("assert (Inf, 5, Inf)", "is Inf");
fail ("assert (1:2, [1; 2])", "Dimensions");
fail ("assert ([1, 2; 3, 4], [1, 9; 3, 4], 1)", '\(1,2\) is 2, expected 9');
fail ("assert ({0, struct('f', 'x')}, {0, struct('f', 'y')})", '\{2\}\(1\)\.f is "x"');

fail ("warning ('careful')", "warning", "care");
fail ("fail ('1')", "but got none");
fail ("fail ('error (\"this\")', 'that')", "but got <this>");
