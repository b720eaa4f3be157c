% h = hankel (c)
% h = hankel (c, r)
%
% The matrix with constant anti-diagonals, first column c and last row r.  Without r
% it is square, with zeros below the main anti-diagonal.
function h = hankel (c, r)
  if (nargin < 1)
    print_usage ();
  elseif (~isvector (c) || (nargin == 2 && ~isvector (r)))
    error ("hankel: C and R must be vectors");
  elseif (nargin == 1)
    r = resize (c([]), numel (c), 1);
  elseif (~isequaln (c(end), r(1)))
    warning ("hankel: column wins anti-diagonal conflict");
  end
  h = from_sequence ([c(:); r(2:end)(:)], numel (c), 0:numel (r) - 1);
end
