% [dx, dy, ...] = gradient (m)
% [dx, dy, ...] = gradient (m, spacing, ...)
% [dx, dy, ...] = gradient (f, points, step, ...)
%
% Estimate the partial derivatives of samples m, or of a function at given points,
% by central differences.  x runs along the rows of m and y down the columns.  A
% spacing is a step or a vector of coordinates.
function varargout = gradient (m, varargin)
  if (nargin < 1)
    print_usage ();
  elseif (ischar (m))
    m = str2func (m);
  end
  if (is_function_handle (m) || isa (m, "inline"))
    if (nargin < 2)
      print_usage ();
    end
    varargout = function_gradient (m, varargin{1}, varargin(2:end));
    return;
  elseif (~isnumeric (m) && ~islogical (m))
    error ("gradient: the first input must be an array or a function");
  end

  dims = [2, 1, 3:ndims(m)];
  if (isvector (m))
    dims = first_dimension (m);
  end
  spacings = axis_spacings ("gradient", varargin, numel (dims));
  for k = 1:min (max (nargout, 1), numel (dims))
    varargout{k} = partial_derivative ("gradient", m, spacings{k}, dims(k));
  end
end

function slopes = function_gradient (f, points, steps)
  shape = [rows(points), 1];
  if (isvector (points))
    shape = size (points);
    points = points(:);
  end
  point = num2cell (points, 1);
  steps = axis_spacings ("gradient", steps, numel (point));
  slopes = cell (size (point));
  for k = 1:numel (point)
    ahead = behind = point;
    ahead{k} += steps{k};
    behind{k} -= steps{k};
    slopes{k} = reshape ((f (ahead{:}) - f (behind{:})) ./ (2 * steps{k}), shape);
  end
end
