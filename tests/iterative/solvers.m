symmetric = 4 * eye (9) - diag (ones (8, 1), 1) - diag (ones (8, 1), -1);
skewed = symmetric + diag (ones (7, 1), 2);
wanted = (1:9)';
for solver = {@pcg, @pcr}
  [x, flag] = solver{1} (symmetric, symmetric * wanted, 1e-12, 20);
  assert ([x; flag], [wanted; 0], 1e-10);
end
for solver = {@bicg, @bicgstab, @cgs, @qmr, @tfqmr}
  [x, flag] = solver{1} (skewed, skewed * wanted, 1e-12, 20, tril (skewed));
  assert ([x; flag], [wanted; 0], 1e-10);
end
[x, flag] = gmres (@(x) skewed * x, skewed * wanted, 4, 1e-12, 20);
assert ([x; flag], [wanted; 0], 1e-10);
[~, flag] = pcg (-symmetric, wanted);
assert (flag, 4);
