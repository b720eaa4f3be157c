% t = toeplitz (c)
% t = toeplitz (c, r)
%
% The matrix with constant diagonals, first column c and first row r.  With one
% vector, it is the first row and the matrix is Hermitian off the diagonal.
function t = toeplitz (c, r)
  if (nargin < 1)
    print_usage ();
  elseif (nargin == 1)
    r = c;
    if (iscomplex (c))
      c(2:end) = conj (c(2:end));
    end
  end
  if (~isvector (c) || ~isvector (r))
    error ("toeplitz: C and R must be vectors");
  elseif (isempty (c) || isempty (r))
    t = reshape (c([]), numel (c), numel (r));
    return;
  elseif (nargin == 2 && ~isequaln (c(1), r(1)))
    warning ("toeplitz: column wins diagonal conflict");
  end
  t = from_sequence ([r(end:-1:2)(:); c(:)], numel (c), numel (r) - 1:-1:0);
end
