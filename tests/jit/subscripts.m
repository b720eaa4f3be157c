% A check that is moved out of a loop still fails on its own pass, with the same state.
1;

function [total, i, copied] = run_over (x, last)
  total = 0;
  copied = zeros (1, last);
  try
    for i = 1:last
      copied(i) = i;
      total += x(i + 1);
    end
  catch failure
    assert (failure.identifier, "Octave:index-out-of-bounds");
  end
end

function x = smooth (x, from, to)
  for i = from:to
    x(i) = x(i - 1) + x(i);
  end
end

x = 1:3000;
x(1) = 1;
assert (run_over (x, 2999), sum (2:3000));
[total, i, copied] = run_over (x, 3500);
assert ({total, i, nnz(copied)}, {sum(2:3000), 3000, 3000});
assert (smooth (ones (1, 5000), 2, 5000), 1:5000);

% Two paths to one array.
c = {zeros(1, 4), zeros(1, 4)};
seen = 0;
for k = 1:3000
  seen += c{1}(2);
  c{mod (k, 2) + 1}(2) = k;
  seen -= c{1}(2);
end
assert (seen, -3000);

steps = [];
for k = 5000:-7:3
  steps(end + 1) = k;
end
assert (steps, 5000:-7:3);
assert (k, 9);
