% normals = isonormals (v, vertices)
% normals = isonormals (x, y, z, v, vertices)
% isonormals (..., h)
% isonormals (..., "negate")
%
% Normals that point down the gradient of a volume, or with "negate" up it.  A patch h may stand
% for its vertices, and gets the normals if there is no output.
function varargout = isonormals (varargin)
  count = nargin - (nargin > 0 && ischar (varargin{end}));
  if (~any (count == [2, 5]) || ~all (strcmpi (varargin(count+1:end), "negate")))
    print_usage ();
  end
  [v, target] = varargin{count-1:count};
  grid = volume_grid ("isonormals", varargin(1:count-2), v);
  [slopes{1:3}] = gradient (double (v), grid{:});
  normals = merge (count < nargin, 4, -4) * vertex_samples (grid, slopes, target);
  if (nargout == 0 && isscalar (target))
    set (target, "vertexnormals", normals);
  else
    varargout = {normals};
  end
end
