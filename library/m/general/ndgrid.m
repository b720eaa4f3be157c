% [y1, y2, ...] = ndgrid (x1, x2, ...)
% [y1, y2, ...] = ndgrid (x)
%
% The coordinates of every point of a grid, in which vector k varies along
% dimension k.  A single vector serves for all the dimensions.
function varargout = ndgrid (varargin)
  count = max (nargout, 1);
  if (nargin == 0)
    print_usage ();
  elseif (nargin == 1)
    varargin = varargin(ones (1, count));
  elseif (count > nargin)
    error ("ndgrid: there are more outputs than inputs");
  end
  if (~all (cellfun (@isvector, varargin) | cellfun ("isempty", varargin)))
    error ("ndgrid: all input arguments must be vectors");
  end
  shape = [cellfun("numel", varargin), 1];
  varargout = cell (1, count);
  for k = 1:count
    along = ones (size (shape));
    along(k) = shape(k);
    copies = shape;
    copies(k) = 1;
    varargout{k} = repmat (reshape (varargin{k}, along), copies);
  end
end
