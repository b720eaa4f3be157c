% [a, b, ...] = strread (text)
% [a, b, ...] = strread (text, format)
% [a, b, ...] = strread (text, format, count, option, value, ...)
%
% Read columns from text as textscan does, each into a result of its own. The format is by default
% "%f", and "commentstyle" may also be "shell", "matlab", "c" or "c++".
function varargout = strread (text, format = "%f", varargin)
  if nargin < 1
    print_usage ();
  elseif ! (ischar (text) && ischar (format))
    error ("strread: STR and FORMAT arguments must be strings");
  end
  varargout = read_columns ("strread", text, format, varargin, max (nargout, 1));
end
