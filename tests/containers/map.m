m = containers.Map ();
m("pear") = 1:3;
m("apple") = struct ("x", 5);
alias = m;
alias("fig") = "dry";
assert (keys (m), {"apple", "fig", "pear"});
assert (m.Count, uint64 (3));
assert (m("pear")(2) + m("apple").x, 7);
assert (m.isKey ({"fig", "kiwi", 1}), [true, false, false]);
assert (values (m, {"fig"}), {"dry"});
remove (m, "fig");
assert (size (alias), [2, 1]);
fail ("m('kiwi')", "does not exist");
fail ("m(1)", "key type");

numbers = containers.Map ([3, -Inf, 0.5, -2], {"c", "a", "bb", ""});
assert (numbers.keys (), {-Inf, -2, 0.5, 3});
assert (numbers.ValueType, "char");
fail ("numbers(1) = 1", "value type");

wide = containers.Map ("KeyType", "int64", "ValueType", "single");
wide(intmax ("int64")) = 1;
wide(intmax ("int64") - 1) = true;
wide(-1) = 3;
assert (keys (wide), {int64(-1), intmax("int64") - 1, intmax("int64")});
assert (values (wide), {single(3), single(1), single(1)});

both = [containers.Map("a", 1); containers.Map({"a", "b"}, [2, 3])];
assert (values (both), {2, 3});

chain = [];
for k = 1:5000
  chain = containers.Map ("next", chain, "UniformValues", false);
end
clear chain

assert ({rows(containers.Map (1:3, 4:6)), isscalar(containers.Map ())}, {3, false});
assert (containers.Map ({"p", "q"}, {{1}, {2}}, "UniformValues", true).ValueType, "any");
assert ([containers.Map(int32 (7), 1); containers.Map(8, 2)].KeyType, "int32");
