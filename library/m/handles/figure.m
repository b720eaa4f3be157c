% h = figure ()
% h = figure (n)
% h = figure (..., name, value, ...)
%
% Make figure n current, creating it if need be.  Without n, take the first free number.
function varargout = figure (varargin)
  if (nargin > 0 && isnumeric (varargin{1}))
    h = double (varargin{1});
    varargin(1) = [];
    if (~isscalar (h) || ~(isfigure (h) || isindex (h)))
      error ("figure: N must be a figure handle or a positive integer");
    end
  else
    h = find (~ishghandle (1:numel (allchild (0)) + 1), 1);
  end
  if (isfigure (h))
    set (h, varargin{:});
  else
    __go_create__ ("figure", 0, [{"number", h}, varargin], h);
  end
  others = allchild (0);
  set (0, "currentfigure", h, "children", [h; others(others ~= h)]);
  varargout = {h}(1:nargout);
end
