% R = spones (S)
%
% Make a sparse matrix with a one wherever S is not zero.
function R = spones (S)
  if (nargin != 1)
    print_usage ();
  end
  R = with_pattern (S, @(values) 1);
end
