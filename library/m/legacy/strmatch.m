% index = strmatch (s, list)
% index = strmatch (s, list, "exact")
%
% The rows or cells of list that begin with s, or that equal it but for trailing
% blanks.  Obsolete: use strncmp or strcmp.
function index = strmatch (s, list, ~)
  warn_obsolete ("strmatch", "strncmp or strcmp");
  if (nargin < 2)
    print_usage ();
  elseif (iscellstr (s) && isscalar (s))
    s = s{1};
  end
  if (~ischar (s) || ~(isempty (s) || isvector (s)))
    error ("strmatch: S must be a string");
  elseif (~ischar (list) && ~iscellstr (list))
    error ("strmatch: A must be a string or cell array of strings");
  end
  s = regexprep (s, '[ \0]+$', "");
  list = cellstr (list)(:);
  if (nargin == 3)
    index = find (strcmp (s, regexprep (list, '[ \0]+$', "")));
  elseif (isempty (s))
    index = (1:numel (list)).';
  else
    index = find (strncmp (s, list, numel (s)));
  end
end
