% Searches that run in step, and subscripts that are read in bulk, give what single ones give.
rand ("state", 1);
table = cumsum (rand (1, 50));
for count = [0:18, 100]
  for wanted = {30 * rand(1, count), sort(rand (1, count)), [NaN, table(1:min (count, end)), Inf]}
    assert (lookup (table, wanted{1}), arrayfun (@(y) lookup (table, y), wanted{1}));
    assert (lookup (-table, -wanted{1}, "lr"), arrayfun (@(y) lookup (-table, y, "lr"), -wanted{1}));
  end
end
for bad = [0, -0, -1, 1.5, NaN, Inf, 2 ^ 52, 2 ^ 53, 51]
  fail ("table([1, bad, 2])", "index|bound|subscripts");
end
