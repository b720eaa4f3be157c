% step = tick_step (limits)
%
% 1, 2 or 5 times a power of ten: whichever is nearest, by ratio, to a fifth of the range.
function step = tick_step (limits)
  fifth = max (limits(2) / 5 - limits(1) / 5, 1e-307);
  steps = [1, 2, 5, 10] * 10 ^ floor (log10 (fifth));
  [~, nearest] = min (abs (log (steps / fifth)));
  step = steps(nearest);
end
