% names = symvar (expression)
%
% A sorted column of the names in an expression that are neither called like
% functions nor well-known constants.
function names = symvar (expression)
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (expression))
    error ("symvar: the expression must be a string");
  end
  names = regexp (expression, '(?<![\w.])[A-Za-z_]\w*+(?!\s*\()', "match");
  names = setdiff (names(:), {"e", "eps", "i", "I", "inf", "Inf", "j", "J", "NA", "nan", "NaN", ...
                              "pi"});
  if (isempty (names))
    names = {};
  end
  names = reshape (names, numel (names), ~isempty (names));
end
