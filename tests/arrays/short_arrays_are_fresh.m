% A short array that takes the place of a dead one keeps nothing of it.
for k = 1:1500
  quoted = ["a\n", "b"];
  quoted = 0;
  plain = ['a\n', 'b'];
  assert (sprintf (plain), "a\nb");
  pages = zeros (2, 1, 2);
  pages = 0;
  row = (1:mod (k, 20)) + 0.5;
  assert (size (row > 1), [1, mod(k, 20)]);
  grown = k;
  grown(end+1) = -k;
  started = [];
  started(end+1) = k;
  assert ({grown, started}, {[k, -k], k});
  assert (merge (k > 700, k, 0.5), (k > 700) * k + (k <= 700) * 0.5);
end
