% Outputs go to fields and elements of the same variable, from left to right.
s = struct ("low", 0, "at", [0, 0]);
for k = 1:2000
  [s.low, s.at(2)] = min ([k, 3, 1000]);
  [s.size.rows, s.size.columns] = size (zeros (2, mod (k, 5)));
end
assert (s, struct ("low", 3, "at", [0, 2], "size", struct ("rows", 2, "columns", 0)));
