% test counts each kind of block, and finds the demos.
file = fullfile (fileparts (mfilename ("fullpath")), "blocks", "sample.m");
counts = cell (1, 7);
[counts{:}] = test (file);
assert ([counts{:}], [8, 14, 1, 1, 1, 1, 1]);
assert (test (file), false);
assert (strtrim (test (file, "grabdemo")), "disp (1)");
assert (exist ("tripled"), 0);
