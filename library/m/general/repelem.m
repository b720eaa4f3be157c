% y = repelem (v, counts)
% y = repelem (x, counts1, counts2, ...)
%
% Repeat each element of a vector, or each slice of an array along each dimension.
% A count is one number for all the slices, or a vector with one for each.
function y = repelem (x, varargin)
  if (nargin < 2)
    print_usage ();
  elseif (nargin == 2)
    if (~isvector (x))
      error ("repelem: an array needs a count for at least two dimensions");
    end
    y = take_along (x, repeated_index (numel (x), varargin{1}), 1 + isrow (x));
    return;
  end
  subscripts = cell (1, max (ndims (x), nargin - 1));
  subscripts(:) = {":"};
  for dim = 1:nargin - 1
    subscripts{dim} = repeated_index (size (x, dim), varargin{dim});
  end
  y = x(subscripts{:});
end

function index = repeated_index (n, counts)
  if (~(isnumeric (counts) || islogical (counts)) || ~(isscalar (counts) || numel (counts) == n)
      || ~(isvector (counts) || isempty (counts)))
    error ("repelem: a count must be a scalar, or a vector as long as its dimension");
  end
  index = repelems (1:n, [1:n; double(counts(:).') + zeros(1, n)]);
end
