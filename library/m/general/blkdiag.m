% m = blkdiag (a, b, ...)
%
% A matrix with the given blocks along its diagonal.  It is sparse if any block is.
function m = blkdiag (varargin)
  if (nargin < 1)
    print_usage ();
  elseif (~all (cellfun ("isnumeric", varargin) & cellfun ("ndims", varargin) == 2))
    error ("blkdiag: all arguments must be numeric matrices");
  end
  top = cumsum ([0, cellfun("size", varargin, 1)]);
  left = cumsum ([0, cellfun("size", varargin, 2)]);

  if (any (cellfun (@issparse, varargin)))
    entries = cell (nargin, 3);
    for k = 1:nargin
      [i, j, values] = find (varargin{k});
      entries(k, :) = {i(:) + top(k), j(:) + left(k), double(values(:))};
    end
    m = sparse (vertcat (entries{:, 1}), vertcat (entries{:, 2}), vertcat (entries{:, 3}),
                top(end), left(end));
    return;
  end

  m = zeros (top(end), left(end));
  for k = 1:nargin
    m(top(k)+1:top(k+1), left(k)+1:left(k+1)) = double (varargin{k});
  end
end
