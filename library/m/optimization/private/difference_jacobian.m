function [jacobian, calls] = difference_jacobian (f, x, fx, typical, central)
  % [jacobian, calls] = difference_jacobian (f, x, fx, typical, central)
  %
  % Estimate the derivatives of f, whose value at x is fx, by forward or central
  % differences. typical is the least magnitude on which a step is based.

  precision = precision_of (x, fx);
  steps = merge (central, cbrt (precision), sqrt (precision)) * max (abs (x(:)), abs (typical(:)));
  jacobian = zeros (numel (fx), numel (x), class (fx));
  behind = x;
  f_behind = fx;
  for k = 1:numel (x)
    ahead = x;
    ahead(k) += steps(k);
    if (central)
      behind = x;
      behind(k) -= steps(k);
      f_behind = f (behind);
    end
    f_ahead = f (ahead);
    jacobian(:,k) = (f_ahead(:) - f_behind(:)) / (ahead(k) - behind(k));
  end
  calls = numel (x) * (1 + central);
end
