function [y, slope, residual_norm] = decic (f, t, y, fixed_y, slope, fixed_slope, options)
  % [y0, yp0] = decic (f, t0, y0, fixed_y0, yp0, fixed_yp0)
  % [y0, yp0, residual_norm] = decic (..., options)
  %
  % Adjust the guesses y0 and yp0 until f (t0, y0, yp0) = 0, for ode15i. Elements
  % marked in fixed_y0 and fixed_yp0, which may be empty, keep their values.

  if (nargin < 6)
    print_usage ();
  end
  n = numel (y);
  is_guess = @(v) isnumeric (v) && isvector (v) && numel (v) == n;
  is_mask = @(v) isempty (v) || ((isnumeric (v) || islogical (v)) && isvector (v) && numel (v) == n && all (v == 0 | v == 1));
  if (! (is_function_handle (f) && isnumeric (t) && isscalar (t)))
    error ("Octave:invalid-input-arg", "decic: F must be a function handle and T0 a number");
  elseif (! (is_guess (y) && is_guess (slope) && is_mask (fixed_y) && is_mask (fixed_slope)))
    error ("Octave:invalid-input-arg", "decic: the guesses and their marks, 0 or 1, must be vectors of one length");
  elseif (nnz (fixed_y) + nnz (fixed_slope) > n)
    error ("Octave:invalid-input-arg", "decic: at most %d elements can be fixed", n);
  end
  tolerance = 1e-10;
  if (nargin > 6)
    tolerance = min ([tolerance; odeget(options, "AbsTol")(:)]);
  end

  unknowns = [y(:); slope(:)];
  free = true (2 * n, 1);
  free([find(fixed_y(:)); n + find(fixed_slope(:))]) = false;
  residual = @(values) residual_with (f, t, unknowns, free, values);
  [unknowns(free), remainder] = fsolve (residual, unknowns(free), struct ("TolFun", tolerance, "TolX", tolerance));
  y = unknowns(1:n);
  slope = unknowns(n+1:end);
  residual_norm = norm (remainder);
end

function value = residual_with (f, t, unknowns, free, values)
  unknowns(free) = values;
  value = f (t, unknowns(1:end/2), unknowns(end/2+1:end));
end
