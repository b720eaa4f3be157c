1;

function y = checked (k)
  pause (0.002);
  if (k == 23)
    error ("sweep:diverged", "case %d diverged", k);
  end
  y = k;
end

try
  parfor k = 1:40
    results(k) = checked (k);
  end
catch failure
  printf ("%s\n", failure.identifier, failure.message, failure.stack(1).name);
  printf ("%d %d\n", k, numel (results));
end
parfor k = 1:40
  results(k) = checked (k);
end
