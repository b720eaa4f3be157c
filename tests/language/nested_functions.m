% Nested functions share their parent's variables, which outlive its call.
addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures"));
[first, peek] = make_counter (10);
second = make_counter (0);
assert ([first(), first(), second(), peek()], [11, 12, 1, 12]);
