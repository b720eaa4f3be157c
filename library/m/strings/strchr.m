% positions = strchr (text, characters)
% positions = strchr (text, characters, n, direction)
% [rows, columns] = strchr (...)
%
% Find the elements of TEXT that are among CHARACTERS. The other arguments and
% the results are those of find.
function varargout = strchr (text, characters, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  elseif (~ischar (text))
    error ("strchr: the STR argument must be a string or a char matrix");
  elseif (~ischar (characters))
    error ("strchr: the CHARS argument must be a string");
  end
  wanted = false (256, 1);
  wanted(double (characters) + 1) = true;
  found = reshape (wanted(double (text) + 1), size (text));
  [varargout{1:max (nargout, 1)}] = find (found, varargin{:});
end
