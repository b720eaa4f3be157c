assert (isequal ("A", 65, uint8 (65), sparse (65)));
assert (isequal (struct ("p", 1, "q", {{2}}), struct ("q", {{2}}, "p", true)));
assert (! isequal (struct ("p", 1), struct ("q", 1)));
assert (! isequal ([1, 2], [1; 2]) && ! isequal ({}, []));
assert (! isequal (intmax ("int64"), 2^63));
assert (! isequal ({NaN}, {NaN}) && isequaln ({NaN}, {single(NaN)}));
assert (isequal (@cos, @cos) && ! isequal (@cos, @sin));
assert (isequal (containers.Map ("k", 1), containers.Map ("k", 1)));
assert (! isequal (containers.Map ("k", 1), containers.Map ("k", 2)));
