% [x, r] = linsolve (a, b)
% [x, r] = linsolve (a, b, options)
%
% Solve a * x = b; R is the reciprocal condition number of a square matrix. The true fields of the
% struct OPTIONS say what to assume: UT or LT reads one triangle only, and TRANSA solves a' * x = b.
function [x, r] = linsolve (a, b, options)
  if (nargin < 2)
    print_usage ();
  elseif (~isnumeric (a) || ~isnumeric (b))
    error ("linsolve: A and B must be numeric");
  elseif (nargin < 3)
    options = struct ();
  elseif (~isstruct (options))
    error ("linsolve: OPTS must be a struct");
  end
  is_set = @(name) isfield (options, name) && options.(name);
  if (is_set ("UT"))
    a = triu (a);
  elseif (is_set ("LT"))
    a = tril (a);
  end
  if (is_set ("TRANSA"))
    a = a';
  end
  r = 0;
  if (nargout > 1 && issquare (a))
    warning ("off", "Octave:singular-matrix", "local");
    warning ("off", "Octave:nearly-singular-matrix", "local");
    r = rcond (full (a));
  end
  x = a \ b;
end
