function m = moment (x, p, varargin)
  % m = moment (x, p)
  % m = moment (x, p, type, dim)
  %
  % The moment of order p along dim. type holds "c" for central (the default) or
  % "r" for raw, and "a" for absolute. type and dim may come in either order.

  if (nargin < 2 || nargin > 4)
    print_usage ();
  end
  x = as_float ("moment", x);
  is_type = cellfun ("isclass", varargin, "char");
  if (isempty (x))
    error ("moment: X must not be empty");
  elseif (! (isnumeric (p) && isscalar (p)))
    error ("moment: P must be a numeric scalar");
  elseif (nargin == 4 && nnz (is_type) != 1)
    error ("moment: TYPE must be text and DIM a number");
  end
  type = ["", varargin{is_type}];
  dim = working_dimension ("moment", x, varargin{! is_type});

  if (! any (type == "r"))
    x = center (x, dim);
  end
  if (any (type == "a"))
    x = abs (x);
  end
  m = sum (x .^ p, dim) / size (x, dim);
end
