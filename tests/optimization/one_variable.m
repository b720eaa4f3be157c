assert (fzero (@(x) x ^ 3 - 5, [0, 4]), 5 ^ (1 / 3), 1e-15);
assert (fzero (@(x) exp (x) - 20, 1), log (20), 1e-14);
[~, ~, info] = fzero (@(x) 1 / (x - 0.3), [0, 1], optimset ("Display", "off"));
assert (info, -5);
assert (fminbnd (@(x) x * log (x), 0.01, 2), exp (-1), 1e-4);

try
  fzero (@cosh, [-1, 1]);
catch failure
end
assert (failure.identifier, "Octave:fzero:bracket");
