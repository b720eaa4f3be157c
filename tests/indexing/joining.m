assert ([int8(100), 200.4; true, single(2.5)], int8 ([100 127; 1 3]));
assert (class ([true, []]), "double");
assert ([zeros(1, 0), [1; 2]], [1; 2]);
assert (["ab"; "c"], ["ab"; "c "]);
assert ([{1}, [], "x"], {1, "x"});
assert (cat (3, [], [1 2], [3 4]), reshape (1:4, 1, 2, 2));
assert (cat (1, ones (1, 1, 2), 2 * ones (1, 1, 2))(:)', [1 2 1 2]);

joined = [struct("a", 1, "b", 2), [], struct("b", 3, "a", 4)];
assert ([joined.a; joined.b], [1 4; 2 3]);

fail ("[1 2; 3]", 'vertical dimensions mismatch \(1x2 vs 1x1\)');
fail ("[zeros(0, 3), 1]", "horizontal dimensions mismatch");
fail ("[struct('a', 1), struct('b', 1)]", "field names mismatch");
