% clf
% clf reset
% h = clf (h, ...)
%
% Delete what is in a figure.  With "reset", give it its default properties too.
function varargout = clf (varargin)
  if (nargin > 0 && isnumeric (varargin{1}))
    h = varargin{1};
    if (~isscalar (h) || ~isfigure (h))
      error ("clf: H must be a figure handle");
    end
  else
    h = gcf ();
  end
  __go_delete__ (allchild (h));
  if (any (strcmpi (varargin, "reset")))
    reset (h);
  end
  varargout = {h}(1:nargout);
end
