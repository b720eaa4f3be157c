randg ("state", 1);
randp ("state", 1);
count = 20000;
for parameter = [0.3, 4, 50, 1e6]
  for x = [randg(parameter, count, 1), randp(parameter, count, 1)]
    assert (mean (x), parameter, 5 * sqrt (parameter / count));
    assert (var (x), parameter, -0.15);
  end
end
assert (randg ([0, -1, Inf]), NaN (1, 3));
assert (randp ([0, -1]), [0, NaN]);
assert (class (randi ([-3, 3], 2, "int8")), "int8");
assert (size (rand (2, -1, 3)), [2, 0, 3]);
fail ("randi (0)", "randi");
fail ("randperm (2, 3)", "randperm");
