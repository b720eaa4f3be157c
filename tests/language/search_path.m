% Files on the path: subfunctions, private functions, packages, scripts and shadowing.
here = fileparts (mfilename ("fullpath"));
assert (mfilename (), "search_path");
assert (exist ("with_helpers"), 0);
addpath (fullfile (here, "fixtures"));
assert (exist ("with_helpers"), 2);
assert (which ("with_helpers"), fullfile (here, "fixtures", "with_helpers.m"));
[text, locals] = with_helpers ();
assert (text, "local private");
assert (locals{1} (), "local");
assert ([exist("local_word"), exist("private_word")], [0, 0]);
assert (shapes.round.perimeter (1), 2 * pi);
assert (feval (@shapes.round.perimeter, 0.5), pi);
factor = 2;
scaling_script;
assert (scaled, 42);
clear scaled
run (fullfile (here, "fixtures", "scaling_script.m"));
assert (scaled, 42);
addpath (fullfile (here, "shadow"));
assert (with_helpers (), "shadow");
addpath (fullfile (here, "shadow"), "-end");
assert (with_helpers (), "local private");
rmpath (fullfile (here, "fixtures"));
assert (with_helpers (), "shadow");
assert (numel (strsplit (genpath (here), pathsep ())), 3);
