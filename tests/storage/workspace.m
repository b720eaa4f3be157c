global level
level = 3;
a1 = 1;
a2 = 2;
b = [pi, 2; 3, 4];
save saved level a*
save -append saved b
clear -all
load saved level a2 b
assert (who (), {"a2"; "b"; "level"});
assert (isglobal ("level"));

save -ascii -double 2nd-run.txt b
load 2nd-run.txt
assert (X2nd_run, b);

save -v7 named.mat b
assert (load ("named").b, b);
assert (! isempty (strfind (save ("-", "a2"), "# name: a2\n# type: scalar\n2\n")));

% A save that fails leaves the old file, and nothing else.
before = readdir (".");
f = @sin;
fail ("save -v6 named.mat a2 f", "function handle");
fail ("save -append -v7 named.mat a2 f", "function handle");
assert (load ("named.mat"), struct ("b", b));
assert (readdir ("."), before);

nest = {};
for k = 1:600
  nest = {nest};
end
fail ("save -binary saved nest", "nested");

global shared_total
shared_total = 5;
save -v7 globals.mat shared_total
clear -global shared_total
load globals.mat
assert (isglobal ("shared_total") && shared_total == 5);
