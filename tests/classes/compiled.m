addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures", "compiled"));
n = 3000;

% Two names for one handle see each other's writes.
a = b = Tally ();
total = 0;
for k = 1:n
  a.count += 1;
  b.add (1);
  total += a.count;
end
assert ([a.count, total], [2 * n, n * (n + 1)]);

% An array taken from a property is a copy.
a.items = zeros (1, 40);
total = 0;
for k = 1:n
  before = b.items;
  a.items(3) = k;
  total += b.items(3) - before(3);
end
assert (total, n);

% So is an object of a value class.
x = Dual (1, 0);
total = 0;
for k = 1:n
  y = x;
  y.value += 1;
  z = -x;
  total += x.value + y.value + z.value;
end
assert (total, 2 * n);

% Operators, with the object on either side, and methods that hide functions.
total = Dual (0, 0);
for k = 1:n
  x = Dual (-k, 1);
  total = 1 + total + x * x + abs (x) + abs (-1);
end
assert ([total.value, total.slope], [sumsq(1:n) + sum(1:n) + 2 * n, -n * (n + 2)]);

% Static methods, constants, counts of arguments and ignored results.
a = Tally (5);
total = 0;
for k = 1:n
  [low, high] = a.bounds ();
  [~, negated] = a.bounds ();
  [~, again] = bounds (a);
  total += Tally.twice (k) + a.twice (1) + Tally.STEP + a.STEP + a.reveal + a.arity (1, 2);
  total += low + high + negated + again;
end
assert (total, n * (n + 1) + n * (2 + 2 + 2 + 15 + 13 - 2));

% A subclass that appears late has its own method.
things = repmat ({Tally()}, 1, n);
things(2000:2:end) = {HeavyTally()};
total = 0;
for k = 1:n
  total += things{k}.weight () + weight (things{k});
end
assert (total, 2 * (n + 102 * 501));

% So do a struct, accessors and an overloaded subsref.
gauge = Gauge ();
gauge.count = 99;
things = [repmat({Tally(1)}, 1, n), {struct("count", 1000), gauge, Mirror()}];
total = 0;
for k = 1:numel (things)
  thing = things{k};
  total += thing.count;
end
assert ([total, gauge.reads], [n + 1000 + 10 - 4, 1]);
things(end) = [];
for k = 1:numel (things)
  thing = things{k};
  thing.count = 50;
end
assert ([things{1}.count, things{end-1}.count, gauge.count], [50, 1000, 10]);

% Access is checked however hot the code is.
plain = struct ("hidden", 1, "sealed", 1, "shared", 1, "secret", @() 1);
refused = 0;
for k = 1:n
  thing = merge (k > 2000, a, plain);
  try, thing.hidden; catch, refused += 1; end
  try, thing.shared; catch, refused += 1; end
  try, thing.secret (); catch, refused += 1; end
  try, thing.sealed = 0; catch, refused += 1; end
end
assert ([refused, a.sealed], [4000, 7]);

% An error inside an inlined method, operator or constructor names its frames.
a.items = 1:n;
try
  for k = 1:n + 1
    last = a.item (k);
  end
catch problem
end
assert ({last, problem.identifier}, {n, "Octave:index-out-of-bounds"});
assert (regexp (problem.stack(1).name, "item$"));
values = [1:n, NaN];
x = Dual (0, 0);
try
  for k = 1:n + 1
    x = x + values(k);
  end
catch problem
end
assert ({x.value, problem.identifier}, {sum(1:n), "Dual:nan"});
assert (regexp (problem.stack(2).name, "plus$"));

% A list ends with an empty matrix.
head = [];
for k = 1:n
  node = Tally (k);
  node.next = head;
  head = node;
end
total = 0;
while (! isempty (head))
  total += head.count;
  head = head.next;
end
assert (total, sum (1:n));

% A handle that is running outlives the property that held it.
function total = replace_action (tally, weights)
  fresh = weights + 1;
  tally.action = @(t) replace_action (t, fresh);
  total = sum (weights);
end
a.action = @(t) replace_action (t, zeros (1, 20));
total = 0;
for k = 1:n
  total += a.action (a);
end
assert (total, 20 * sum (0:n - 1));

% A destructor runs as the last name lets go.
owner = Tally ();
total = 0;
for k = 1:n
  lease = Lease (owner);
  lease = [];
  total += owner.count;
end
assert (total, sum (1:n));

% A superior class takes the call from the first argument.
x = Dual (1, 1);
other = Dual (1, 1);
total = 0;
for k = 1:n
  if (k == 2001)
    other = Dominant ();
  end
  y = x + other;
  total += y.value;
end
assert (total, 2 * 2000 - 1000);
