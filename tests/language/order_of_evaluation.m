1;
function n = noted (n)
  global order
  order(end + 1) = n;
end

global order
a(noted (1)) = noted (2);
a(noted (1)) += noted (3);
[a(noted (4)), b] = deal (noted (5), noted (6));
assert (order, [1 2 1 3 4 5 6]);

k = 1;
a = [0 0];
a(k++) = k;
assert (a, [2 0]);

% A list that has no member, or several, is false.
none = struct ("flag", {});
assert (none.flag || true);
if (none.flag)
  error ("an empty list is not true");
end

try
  error ("my:id", "text");
catch (problem)
  assert (problem.identifier, "my:id");
end
