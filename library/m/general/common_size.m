% [mismatch, y1, y2, ...] = common_size (x1, x2, ...)
%
% Expand scalars to the size of the other arguments.  If those differ in size,
% mismatch is 1 and the arguments come back unchanged.
function [mismatch, varargout] = common_size (varargin)
  if (nargin < 2)
    print_usage ();
  end
  varargout = varargin;
  scalar = cellfun ("numel", varargin) == 1;
  mismatch = double (~size_equal (varargin{~scalar}));
  if (nargout > 1 && ~mismatch && ~all (scalar))
    shape = size (varargin{find (~scalar, 1)});
    for k = find (scalar)
      varargout{k} = repmat (varargin{k}, shape);
    end
  end
end
