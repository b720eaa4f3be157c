% colours = isocolors (c, vertices)
% colours = isocolors (r, g, b, vertices)
% colours = isocolors (x, y, z, ...)
% isocolors (..., h)
%
% The colours that a volume has at some vertices.  A patch h may stand for its vertices, and gets
% the colours if there is no output.
function varargout = isocolors (varargin)
  if (~any (nargin == [2, 4, 5, 7]))
    print_usage ();
  end
  first = merge (nargin > 4, 4, 1);
  target = varargin{end};
  grid = volume_grid ("isocolors", varargin(1:first-1), varargin{first});
  colours = vertex_samples (grid, varargin(first:end-1), target);
  if (nargout == 0 && isscalar (target))
    set (target, "facevertexcdata", colours);
  else
    varargout = {colours};
  end
end
