% What this prints must not depend on the workers. Its argument says whether there are several.
1;

function y = settle (x)
  y = x;
  for k = 1:2000
    y = y + sin (y) / k;
  end
  pause (0.001);
end

count = 40;
weights = (1:count) / 7;
settled = zeros (1, count);
columns = zeros (2, count);
labels = cell (1, count);
[total, largest, order] = deal (0, -Inf, []);
parfor k = 1:count
  value = settle (weights(k));
  settled(k) = value;
  columns(:, k) = [k; value];
  labels{k} = sprintf ("%d", k);
  total += value / 3;
  largest = max (largest, value);
  order = [order, k];
  if (mod (k, 10) == 0)
    printf ("iteration %d\n", k);
  end
end
printf ("%.17g\n", total, largest, value, k, sum (settled), sum (columns(:)));
assert (order, 1:count);
assert (labels{end}, "40");

parfor k = 1:6
  [~, path] = ode45 (@(t, y) -k * y, [0, 1], 1);
  ends(k) = path(end);
end
printf ("%.17g\n", ends);

chain = zeros (1, count);
parfor k = 2:count
  chain(k) = chain(k - 1) + 1;
end
assert (chain, 0:count - 1);

global calls
calls = 0;
function y = counted (x)
  global calls
  calls += 1;
  y = settle (x);
end
parfor k = 1:count
  settled(k) = counted (k);
end
assert (calls, count);

loops = parfor_report ();
assert (sum ([loops.shared]) > 0, strcmp (argv (){1}, "several"));
