function [path, settings] = real_problem (caller, a, b, settings, tolerances, singularities)
  % [path, settings] = real_problem (caller, a, b, settings, tolerances, singularities)
  %
  % Read the arguments of quad or quadcc. tolerances is the absolute one, then
  % the relative one.

  if (nargin < 6)
    singularities = [];
  end
  if (! (isreal (a) && isreal (b) && isreal (singularities)))
    error ("%s: the limits and the singularities must be real", caller);
  end
  path = integration_path (caller, a, b, singularities);
  if (nargin < 5 || isempty (tolerances))
    return;
  elseif (! (isnumeric (tolerances) && numel (tolerances) <= 2 && all (tolerances >= 0)))
    error ("%s: TOL must be one or two non-negative numbers", caller);
  end
  settings.AbsTol = tolerances(1);
  if (numel (tolerances) > 1)
    settings.RelTol = tolerances(2);
  end
end
