text = '{"name":"a\"b","grid":[[1,2],[3,4]],"flags":[true,false],"items":[{"k":1},{"k":"x"}]}';
value = jsondecode (text);
assert (value.grid, [1, 2; 3, 4]);
assert (value.flags, [true; false]);
assert (value.items, struct ("k", {1; "x"}));
assert (jsonencode (value), text);

assert (jsondecode ('[1, null, "\u00e9\ud83d\ude00"]'), {1; []; "é😀"});
assert (jsondecode ([char([239, 187, 191]), "[1, null]"]), [1; NaN]);
assert (fieldnames (jsondecode ('{"2 wheels": 1}')), {"x2Wheels"});
assert (jsonencode ([1e-20, 1e300, NaN]), "[1e-20,1e300,null]");
assert (jsonencode (containers.Map (7, "x")), '{"7":"x"}');
assert (jsonencode (struct ("a", {{}}), "PrettyPrint", true), "{\n  \"a\": []\n}");
fail ("jsondecode ('[1,]')", "offset 4");
fail ("jsondecode (repmat ('[', 1, 1e5))", "nested");
