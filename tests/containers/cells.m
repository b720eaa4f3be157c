assert (size (cell (2, 3)), [2, 3]);
assert (cell (), {});
assert (cellstr (["ab  "; "c   "]), {"ab"; "c"});
assert (iscellstr ({"a", ""}) && ! iscellstr ({"a", 1}));
assert (num2cell ([1, 2; 3, 4], 1), {[1; 3], [2; 4]});
assert (num2cell (int8 ([5, 6])), {int8(5), int8(6)});

blocks = mat2cell (magic (4), [1, 3], [2, 0, 2]);
assert (size (blocks), [2, 3]);
assert (blocks{2, 3}, [10, 8; 6, 12; 15, 1]);
assert (cell2mat (blocks), magic (4));
assert (cell2mat (num2cell (reshape (1:12, 2, 3, 2), 2)), reshape (1:12, 2, 3, 2));
assert (cellslices ("abcdef", [1, 4], [2, 6]), {"ab", "def"});

[a, b] = deal (7);
[a, b] = deal (b + 1, a);
assert ([a, b], [8, 7]);

fail ("mat2cell (1:4, 1, [2, 3])", "dimension 2");
fail ("cell2mat ({1, 'a'})", "mixed");
fail ("[a, b] = deal (1, 2, 3)", "nargout");

assert (cell2mat (cell (0, 4)), zeros (0, 4));
assert (cell ({7}), {7});
