% Finds the start below a million with the longest Collatz sequence: 130 million passes of a plain
% loop.
1;

function steps = collatz_steps (n)
  steps = 0;
  while n != 1
    if mod (n, 2) == 0
      n = n / 2;
    else
      n = 3 * n + 1;
    end
    steps += 1;
  end
end

tic;
longest = 0;
for start = 1:999999
  steps = collatz_steps (start);
  if steps > longest
    longest = steps;
    best = start;
  end
end
printf ("%d takes %d steps to reach 1\n", best, longest);
printf ("found in %.2f seconds\n", toc);
