% shortened = strtrunc (text, n)
%
% Keep at most N characters of a string, of each row of a char matrix, or of
% each string of a cell array.
function text = strtrunc (text, n)
  if (nargin < 2)
    print_usage ();
  elseif (~isscalar (n) || n < 0)
    error ("strtrunc: N must be a positive integer, or zero");
  end
  if (iscellstr (text))
    text = cellfun (@(line) strtrunc (line, n), text, "UniformOutput", false);
  elseif (~ischar (text))
    error ("strtrunc: S must be a character string or a cell array of strings");
  elseif (columns (text) > n)
    text = text(:, 1:n);
  end
end
