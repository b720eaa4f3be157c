% name = graphics_toolkit ()
% graphics_toolkit (name)
%
% The name of what draws figures, which is always "svg".  Asking for another changes nothing.
function name = graphics_toolkit (varargin)
  if (nargin == 0 || nargout > 0)
    name = "svg";
  end
end
