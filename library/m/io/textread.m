% [a, b, ...] = textread (file)
% [a, b, ...] = textread (file, format)
% [a, b, ...] = textread (file, format, count, option, value, ...)
%
% Read columns from a file, as strread does from text. An empty format reads a table of numbers
% into one matrix, with 0 for an empty field.
function varargout = textread (file, format = "%f", varargin)
  if nargin < 1
    print_usage ();
  elseif ! (ischar (file) && ischar (format))
    error ("textread: arguments FILENAME and FORMAT must be strings");
  end
  if isempty (format) && nargout <= 1
    counts = double (! isempty (varargin) && isnumeric (varargin{1}));
    varargin = [varargin(1:counts), {"emptyvalue", 0, "collectoutput", true}, varargin(counts+1:end)];
  end
  varargout = read_columns ("textread", fileread (file), format, varargin, max (nargout, 1));
end
