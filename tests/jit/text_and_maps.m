counts = containers.Map ();
[text, tally] = deal ("", 0);
for k = 1:2000
  word = ["k", char(48 + mod (k, 5))];
  before = word;
  word = [word, "!"];
  assert (numel (before), 2);
  if (isKey (counts, word))
    counts(word) += 1;
  else
    counts(word) = 1;
  end
  switch (word)
    case "k0!"
      tally += 1;
    case "k1!"
      tally += 1000;
  end
  text = [text, word(2)];
end
assert ({counts.values(), tally, text(1:6)}, {num2cell(400 * ones (1, 5)), 400400, "123401"});

for round = 1:30
  assert (cellfun (@(x) x * round, num2cell (1:100)), round * (1:100));
  assert (arrayfun (@(x) [x, round], 1:100, "UniformOutput", false){100}, [100, round]);
end
ragged = @(x) ones (1, 1 + (x > 2990));
fail ("arrayfun (ragged, 1:3000)", "must be scalars");
