function [counts, values] = runlength (x)
  % [counts, values] = runlength (x)
  %
  % The length and the value of each stretch of equal elements in a vector.

  if (nargin < 1)
    print_usage ();
  end
  require_numeric ("runlength", x);
  if (! isvector (x))
    error ("runlength: X must be a vector");
  end
  x = x(:).';
  last = find ([x(1:end-1) != x(2:end), ! isempty(x)]);
  counts = diff ([0, last]);
  values = x(last);
end
