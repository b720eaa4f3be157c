% [...] = f (...)
%
% Call an inline function.
function varargout = subsref (f, index)
  if (~strcmp (index(1).type, "()"))
    error ("inline: an inline function can only be called");
  end
  varargout = cell (1, max (nargout, 1));
  [varargout{:}] = f.fh (index(1).subs{:});
  if (numel (index) > 1)
    varargout = {subsref(varargout{1}, index(2:end))};
  end
end
