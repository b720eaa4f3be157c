% results = surface_or_grid (count, x, y, z)
%
% The first count of three coordinate matrices.  If none is wanted, draw the surface.
function results = surface_or_grid (count, varargin)
  results = varargin(1:count);
  if (count == 0)
    surf (varargin{:});
  end
end
