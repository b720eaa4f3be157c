% Function handles and closures.
k = 2;
scale = @(x) k * x;
k = 100;
assert (scale (3), 6);
adder = @(a) @(b) a + b;
assert (adder (1) (2), 3);
[top, place] = feval (@(v) max (v), [3, 9, 4]);
assert ([top, place], [9, 2]);
assert (feval (@(varargin) nargin, 1, 2), 2);
assert (feval ("sin", 0), 0);
assert (func2str (str2func ("@(x)x+1")), "@(x) x + 1");
assert (func2str (str2func ("+")), "plus");
about = functions (scale);
assert (about.type, "anonymous");
assert (about.workspace{1}, struct ("k", 2));
assert (functions (@sin).type, "simple");
holder.f = @numel;
assert (holder.f ([1, 2, 3]), 3);
fail ("feval ('no_such_function')", "no_such_function");

assert (func2str (@(x) [1 2] * [x; 3]), "@(x) ([1, 2]) * [x; 3]");
