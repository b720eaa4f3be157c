% [x, y, z] = formula_grid (caller, call)
%
% Sample the surface that one function of two variables from formula_arguments gives, or three.
function [x, y, z] = formula_grid (caller, call)
  if (numel (call.variables) ~= 2)
    error ("%s: expecting a function of 2 arguments", caller);
  end
  domain = [call.domain, call.domain, 2 * pi * [-1, 1, -1, 1]](1:4);
  n = [call.n, 60](1);
  if (any (strcmp (call.flags, "circ")))
    reach = hypot (diff (domain(1:2)), diff (domain(3:4))) / 2;
    [angle, radius] = meshgrid (linspace (0, 2 * pi, n), linspace (0, reach, n));
    x = mean (domain(1:2)) + radius .* cos (angle);
    y = mean (domain(3:4)) + radius .* sin (angle);
  else
    [x, y] = meshgrid (linspace (domain(1), domain(2), n), linspace (domain(3), domain(4), n));
  end
  samples = cellfun (@(f) formula_samples (f, x, y), call.functions, "UniformOutput", false);
  [x, y, z] = [{x, y}, samples]{end-2:end};
end
