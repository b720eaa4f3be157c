s = struct ("b", {1, 2, 3}, "a", "shared", "c", {{4}});
assert (size (s), [1, 3]);
assert (s(3), struct ("b", 3, "a", "shared", "c", {{4}}));
assert (fieldnames (s), {"b"; "a"; "c"});
assert (isfield (s, {"a", "z", 1}), [true, false, false]);
assert (struct ("a", 1, "a", 2).a, 2);

[sorted, order] = orderfields (s);
assert (fieldnames (sorted), {"a"; "b"; "c"});
assert (order, [2; 1; 3]);
assert ([sorted.b], 1:3);
assert (fieldnames (rmfield (s, {"b", "c"})), {"a"});

assert (size (struct2cell (s)), [3, 1, 3]);
assert (cell2struct (struct2cell (s), fieldnames (s)), s);
assert (cell2struct ({1, 2; 3, 4}, {"x", "y"}, 2), struct ("x", {1; 3}, "y", {2; 4}));

fail ("struct ('a', {1, 2}, 'b', {1, 2, 3})", "dimensions");
fail ("rmfield (s, 'z')", "field z");
fail ("orderfields (s, [1, 1, 2])", "each field");

assert ({orderfields(struct ("y", 1, "x", 2))}, {struct("x", 2, "y", 1)});
assert (fieldnames (struct ([], {"p", "q"})), {"p"; "q"});
