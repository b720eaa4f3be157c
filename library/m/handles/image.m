% h = image (c)
% h = image (x, y, c)
% h = image (..., name, value, ...)
%
% Show a matrix of colour map indices, or an array of red, green and blue planes.  x
% and y give the centres of the first and last pixels.
function varargout = image (varargin)
  [parent, data, pairs] = split_primitive ("image", varargin);
  if (isscalar (data))
    data = [{[], []}, data];
  end
  if (numel (data) == 3)
    c = full (data{3});
    if (~isreal (c) || ndims (c) > 3 || ~any (size (c, 3) == [1, 3]))
      error ("image: C must be a real matrix, or have three planes");
    end
    parent = newplot (parent);
    if (~ishold (parent))
      set (parent, "ydir", "reverse", "layer", "top", "box", "on");
    end
    set (parent, "xlimitmethod", "tight", "ylimitmethod", "tight");
    pairs = [{"xdata", ends(data{1}, columns (c)), "ydata", ends(data{2}, rows (c)), "cdata", ...
              c}, pairs];
  elseif (~isempty (data))
    print_usage ();
  end
  varargout = {__go_create__("image", parent, pairs)}(1:nargout);
end

function centres = ends (centres, count)
  if (isempty (centres))
    centres = [1, count];
  elseif (~isscalar (centres))
    centres = [centres(1), centres(end)];
  end
end
