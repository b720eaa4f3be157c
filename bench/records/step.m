% The cost of s = step (s), which changes one element of a field, by the field's length.
%
%   ottava bench/records/step.m
%
% It fails if a million elements cost more than twice what ten do.
1;

function s = step (s)
  s.count += 1;
  s.samples(mod (s.count, 10) + 1) = s.count;
end

function seconds = time_steps (elements, steps)
  s = struct ("count", 0, "samples", zeros (1, elements));
  start = cputime ();
  for k = 1:steps
    s = step (s);
  end
  seconds = cputime () - start;
  assert (max (s.samples), steps);
end

steps = 2e7;
least = [Inf, Inf];
for trial = 1:5
  least = min (least, [time_steps(10, steps), time_steps(1e6, steps)]);
end
printf ("10 elements: %.2f ns; a million: %.2f ns; ratio %.2f\n", 1e9 * least / steps, least(2) / least(1));
exit (least(2) > 2 * least(1));
