% [...] = feval (f, ...)
%
% Call an inline function.
function varargout = feval (f, varargin)
  if (isa (f, "inline"))
    f = f.fh;
  end
  varargout = cell (1, max (nargout, 1));
  [varargout{:}] = builtin ("feval", f, varargin{:});
end
