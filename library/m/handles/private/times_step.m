% values = times_step (counts, step)
%
% Multiples of a step.  Dividing by a whole number gives 0.3 where multiplying by 0.1 would not.
function values = times_step (counts, step)
  values = merge (step < 1, counts / round (1 / step), counts * step) + 0;
end
