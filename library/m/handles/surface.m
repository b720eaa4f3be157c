% h = surface (z)
% h = surface (x, y, z)
% h = surface (..., c)
% h = surface (..., name, value, ...)
%
% Add a surface over a grid to the current axes, coloured by c or else by its height.
function varargout = surface (varargin)
  [parent, data, pairs] = split_primitive ("surface", varargin);
  if (numel (data) > 4)
    print_usage ();
  elseif (any (numel (data) == [1, 2]))
    data = [{1:columns(data{1}), (1:rows (data{1})).'}, data];
  end
  if (~isempty (data))
    [x, y, z] = data{1:3};
    if (~(size_equal (x, z) || (isvector (x) && numel (x) == columns (z)))
        || ~(size_equal (y, z) || (isvector (y) && numel (y) == rows (z))))
      error ("surface: X and Y must match the columns and rows of Z");
    elseif (iscomplex (z) || iscomplex (data{end}))
      error ("surface: Z and C must be real");
    end
    pairs = [{"xdata", x, "ydata", y, "zdata", z, "cdata", full(data{end})}, pairs];
  end
  varargout = {__go_create__("surface", parent, pairs)}(1:nargout);
end
