% value = nthargout (n, fcn, ...)
% value = nthargout (n, total, fcn, ...)
%
% Output number n of a call with total outputs, by default n.  A vector n gives a
% cell array of outputs.
function value = nthargout (n, varargin)
  if (nargin < 2)
    print_usage ();
  end
  total = max (n(:));
  if (isnumeric (varargin{1}) && nargin > 2)
    total = varargin{1};
    varargin(1) = [];
  end
  if (~is_function_handle (varargin{1}) && ~ischar (varargin{1}))
    error ("nthargout: FCN must be a function name or function handle");
  elseif (~isscalar (total) || ~isindex (total) || ~isindex (n, total))
    error ("nthargout: N and NTOT must be positive integers, with N at most NTOT");
  end
  outputs = cell (1, total);
  [outputs{:}] = feval (varargin{:});
  if (isscalar (n))
    value = outputs{n};
  else
    value = outputs(n);
  end
end
