% c = tensorprod (a, b)
% c = tensorprod (a, b, dims_a, dims_b)
% c = tensorprod (a, b, "all")
% c = tensorprod (..., "NumDimensionsA", count)
%
% The outer product of two arrays, summed over each pair of dimensions in DIMS_A and DIMS_B (which
% defaults to DIMS_A), or over all. The remaining dimensions of A come before those of B; COUNT
% says how many A has, with trailing ones included.
function c = tensorprod (a, b, varargin)
  if (nargin < 2 || nargin > 6)
    print_usage ();
  elseif (~isfloat (a) || ~isfloat (b))
    error ("tensorprod: A and B must be single or double precision arrays");
  end
  count = [];
  if (nargin > 3 && ischar (varargin{end - 1}) && strcmpi (varargin{end - 1}, "NumDimensionsA"))
    count = varargin{end};
    varargin(end - 1:end) = [];
    if (~(isnumeric (count) && isscalar (count) && isindex (count) && count >= ndims (a)))
      error ("tensorprod: NumDimensionsA must be an integer of at least ndims (A)");
    end
  end
  [dims_a, dims_b] = contracted_dimensions (a, b, varargin);
  if (any (dims_a > min ([count, Inf])))
    error ("tensorprod: NumDimensionsA must cover the contracted dimensions");
  end
  [a, shared_a, kept_a] = flatten (a, dims_a, count);
  [b, shared_b, kept_b] = flatten (b, dims_b, []);
  if (any (shared_a ~= shared_b))
    error ("tensorprod: the contracted dimensions of A and B must have equal lengths");
  end
  c = reshape (a.' * b, [kept_a, kept_b, 1, 1]);
end

function [dims_a, dims_b] = contracted_dimensions (a, b, given)
  is_list = @(dims) isnumeric (dims) && ((ismatrix (dims) && isempty (dims)) ...
                                         || (isvector (dims) && isindex (dims)));
  if (isempty (given))
    given = {[]};
  elseif (isscalar (given) && ischar (given{1}) && strcmp (given{1}, "all"))
    if (~size_equal (a, b))
      error ('tensorprod: with "all", A and B must have one size');
    end
    given = {1:ndims(a)};
  end
  if (numel (given) > 2 || ~is_list (given{1}) || ~is_list (given{end}))
    error ('tensorprod: the dimensions must be "all", or one or two vectors of positive integers');
  end
  dims_a = given{1}(:).';
  dims_b = given{end}(:).';
  if (numel (dims_a) ~= numel (dims_b))
    error ("tensorprod: A and B must have equally many contracted dimensions");
  elseif (any (diff (sort (dims_a)) == 0) || any (diff (sort (dims_b)) == 0))
    error ("tensorprod: a dimension can be contracted only once");
  end
end

% A matrix whose rows run over the contracted dimensions, and the extents of both kinds.
function [x, shared, kept] = flatten (x, dims, count)
  others = 1:max ([ndims(x), dims, count]);
  extents = size (x, others);
  others(dims) = [];
  shared = extents(dims);
  kept = extents(others);
  if (~issorted ([dims, others]))
    x = permute (x, [dims, others]);
  end
  x = reshape (x, prod (shared), prod (kept));
end
