% position = rindex (text, pattern)
%
% The position of the last occurrence of PATTERN in a string, or 0 if there is
% none. A char matrix or a cell array gives one for each string.
function position = rindex (text, pattern)
  if (nargin < 2)
    print_usage ();
  end
  position = index (text, pattern, "last");
end
