% h = axes (name, value, ...)
% axes (h)
%
% Create axes in the current figure, or make existing ones current.
function varargout = axes (varargin)
  if (nargin == 1 && isnumeric (varargin{1}))
    h = varargin{1};
    if (~isscalar (h) || ~isaxes (h))
      error ("axes: H must be a scalar axes handle");
    end
    figure (get (h, "parent"));
  elseif (nargin > 0 && isscalar (varargin{1}) && isfigure (varargin{1}))
    h = __go_create__ ("axes", varargin{1}, varargin(2:end));
  elseif (any (strcmpi (varargin, "parent")))
    h = __go_create__ ("axes", [], varargin);
  else
    h = __go_create__ ("axes", gcf (), varargin);
  end
  set (get (h, "parent"), "currentaxes", h);
  varargout = {h}(1:nargout);
end
