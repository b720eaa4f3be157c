% An array keeps its class, unless that cannot hold a complex number.
x = [1 2];  x(1) = int8 (5);  assert (x, [5 2]);
x = int8 ([1 2]);  x(3) = 300.7;  assert (x, int8 ([1 2 127]));
x = "ab";  x(1) = 67;  assert (x, "Cb");
x = single ([1 2]);  x(2) = 1i;  assert (x, single ([1 1i]));
x(2) = 3;  assert (isreal (x));
fresh(2) = true;  assert (fresh, [false true]);

x = [1; 2];  x(4) = 9;  assert (x, [1; 2; 0; 9]);
x = [1 2; 3 4];  x(3, 3) = 5;  assert (x, [1 2 0; 3 4 0; 0 0 5]);
x = [];  x(:, end + 1) = [1 2 3];  assert (x, [1; 2; 3]);
x = zeros (2, 2, 2);  x(2, :, :) = [1 2; 3 4];  assert (x(:)', [0 1 0 3 0 2 0 4]);
x = 1:4;  x([2 2]) = [7 8];  assert (x, [1 8 3 4]);
x = eye (2);  x(2, 2) = 3;  assert (x * Inf, [Inf 0; 0 Inf]);

x = 1:5;  x([1 4]) = [];  assert (x, [2 3 5]);
x = [1 2 3; 4 5 6];  x(:, 2) = [];  x(1, :) = [];  assert (x, [4 6]);
x = {1, 2};  x(1) = [];  x{1} = [];  assert (x, {[]});

nest.list{2}(3).name(2) = "b";
assert (nest.list{2}(3).name, "\0b");
[people(1:2).age] = deal (30, 40);
people(3) = struct ("age", 50);
people(1) = [];
assert ([people.age], [40 50]);

% A copy is not affected, and neither is the target of a failed assignment.
before = nest;
nest.list{2}(3).name(1) = "a";
assert (before.list{2}(3).name, "\0b");
before = nest;
fail ("nest.other{4}.x(0) = 1", "subscripts");
fail ("nest.list{2}(7).new(1:2) = 1:3", "nonconformant");
assert (nest, before);
x = ones (2);
fail ("x(7) = 1", "resizing");
fail ("x(1, 1) = []", "one non-colon index");
assert (x, ones (2));
