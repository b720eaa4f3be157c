% R = spfun (f, S)
%
% Apply f to the elements of S that are not zero. The result is sparse.
function R = spfun (f, S)
  if (nargin != 2)
    print_usage ();
  end
  if (! isnumeric (S))
    error ("spfun: S must be numeric");
  end
  R = with_pattern (S, f);
end
