% n = vecnorm (a)
% n = vecnorm (a, p, dim)
%
% The p-norm, by default the 2-norm, of each vector along the dimension DIM: by default the first
% that is not 1.
function n = vecnorm (a, p, varargin)
  if (nargin < 1 || nargin > 3)
    print_usage ();
  elseif (~isnumeric (a))
    error ("vecnorm: A must be a numeric array");
  elseif (nargin < 2 || isempty (p))
    p = 2;
  elseif (~(isnumeric (p) && isreal (p) && isscalar (p) && p > 0))
    error ("vecnorm: P must be a positive real scalar or Inf");
  end
  if (nargin == 3 && ~(isscalar (varargin{1}) && isindex (varargin{1})))
    error ("vecnorm: DIM must be a positive integer");
  elseif (~isfloat (a))
    a = double (a);
  end
  if (p == 2)
    n = sqrt (sumsq (a, varargin{:}));
  elseif (p == Inf)
    n = max (abs (a), [], [varargin{:}, find(size (a) ~= 1, 1), 1](1));
  else
    n = sum (abs (a) .^ p, varargin{:}) .^ (1 / p);
  end
end
