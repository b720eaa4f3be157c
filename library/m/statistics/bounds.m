function [smallest, largest] = bounds (x, varargin)
  % [smallest, largest] = bounds (x)
  % [smallest, largest] = bounds (x, dim)
  % [smallest, largest] = bounds (..., nanflag)
  %
  % The extremes of x along dim. NaN is ignored unless nanflag is "includenan".

  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  require_numeric ("bounds", x);
  include_nan = false;
  if (nargin > 1 && ischar (varargin{end}))
    include_nan = strcmp (validatestring (varargin{end}, {"omitnan", "includenan"}, "bounds"), "includenan");
    varargin(end) = [];
  end
  dim = working_dimension ("bounds", x, varargin{:});

  smallest = min (x, [], dim);
  largest = max (x, [], dim);
  if (include_nan && isfloat (x) && ! isempty (x))
    missing = any (isnan (x), dim);
    smallest(missing) = largest(missing) = NaN;
  end
end
