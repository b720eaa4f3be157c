rand ("state", 7);
randn ("state", 8);
parfor k = 1:40
  pause (0.001);
  draws(k) = rand () + randn ();
end
assert (numel (unique (draws)), 40);
printf ("%.17g\n", draws, rand ());
