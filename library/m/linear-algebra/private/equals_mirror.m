% yes = equals_mirror (caller, a, mirror, kind, tolerance)
%
% Whether A equals mirror (A), or its negative if KIND is "skew". Both options may be left out.
function yes = equals_mirror (caller, a, mirror, varargin)
  kind = "nonskew";
  if (numel (varargin) == 2 || (numel (varargin) == 1 && ischar (varargin{1})))
    kind = varargin{1};
    varargin(1) = [];
  end
  tolerance = 0;
  if (~isempty (varargin))
    tolerance = varargin{1};
  end
  if (~(isnumeric (a) || islogical (a) || ischar (a)))
    error ("%s: A must be a numeric, logical or character matrix", caller);
  elseif (~ischar (kind) || ~any (strcmp (kind, {"skew", "nonskew"})))
    error ('%s: the kind of symmetry must be "skew" or "nonskew"', caller);
  elseif (~(isnumeric (tolerance) && isscalar (tolerance) && tolerance >= 0))
    error ("%s: TOL must be a scalar that is not negative", caller);
  end
  yes = issquare (a);
  if (~yes)
    return;
  end
  a = double (a);
  image = mirror (a);
  if (strcmp (kind, "skew"))
    image = -image;
  end
  if (tolerance == 0)
    yes = nnz (a ~= image) == 0;
  else
    yes = norm (a - image, Inf) <= tolerance * norm (a, Inf);
  end
end
