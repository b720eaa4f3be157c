% m = magic (n)
%
% An n-by-n arrangement of 1 to n^2 in which, for n of 3 or more, every row, column
% and main diagonal has the same sum.
function m = magic (n)
  if (nargin < 1)
    print_usage ();
  end
  n = fix (double (n));
  if (~isscalar (n) || n < 0)
    error ("magic: N must be a non-negative scalar");
  end
  i = (1:n).';
  j = 1:n;
  if (n == 0)
    m = [];
  elseif (n == 2)
    m = [4, 3; 1, 2];
  elseif (mod (n, 2) == 1)
    m = n * mod (i + j + (n - 3) / 2, n) + mod (i + 2 * j - 2, n) + 1;
  elseif (mod (n, 4) == 0)
    m = (i - 1) * n + j;
    on_diagonal = (mod (i, 4) < 2) == (mod (j, 4) < 2);
    m(on_diagonal) = n ^ 2 + 1 - m(on_diagonal);
  else
    m = strachey_square (n);
  end
end

% Four copies of an odd square, with some cells exchanged between top and bottom.
function m = strachey_square (n)
  half = n / 2;
  depth = (half - 1) / 2;
  exchanged = false (half, n);
  exchanged(:, [1:depth, n-depth+2:n]) = true;
  exchanged(depth + 1, [1, depth + 1]) = [false, true];
  top = repelem ([0, 2], half) + zeros (half, 1);
  bottom = repelem ([3, 1], half) + zeros (half, 1);
  quarters = [merge(exchanged, bottom, top); merge(exchanged, top, bottom)];
  m = repmat (magic (half), 2, 2) + half ^ 2 * quarters;
end
