% S = sprandsym (n, density)
% S = sprandsym (pattern)
%
% Make a symmetric sparse matrix with normally distributed entries, at random places
% or where the lower triangle of the pattern is not zero.
function S = sprandsym (n, density)
  if (nargin == 0)
    print_usage ();
  end
  if (nargin == 1)
    lower_part = sprandn (tril (n));
  else
    lower_part = random_lower_part (n, count_entries ("sprandsym", n, n, density));
  end
  S = lower_part + tril (lower_part, -1).';
end

% Each entry below the diagonal will stand for two.
function L = random_lower_part (n, count)
  room_below = n * (n - 1) / 2;
  pairs = round ((count - count / max (n, 1)) / 2);
  pairs = min ([max(pairs, ceil ((count - n) / 2)), floor(count / 2), room_below]);
  k = randperm (room_below, pairs) - 1;
  i = floor ((1 + sqrt (1 + 8 * k)) / 2);
  j = k - i .* (i - 1) / 2;
  diagonal = randperm (n, count - 2 * pairs);
  L = sparse ([i + 1, diagonal], [j + 1, diagonal], randn (1, count - pairs), n, n);
end
