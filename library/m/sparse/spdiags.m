% [B, d] = spdiags (A)
% B = spdiags (A, d)
% A = spdiags (B, d, A)
% A = spdiags (B, d, m, n)
%
% Take the diagonals d of A as the columns of B, or put the columns of B on them.
% Diagonals above the main one have positive numbers. An element's row in B is its
% column in A, or its row in A if A has fewer rows than columns.
function [result, d] = spdiags (B, d, m, n)
  switch (nargin)
    case 0
      print_usage ();
    case 1
      [i, j] = find (B);
      d = unique (j(:) - i(:));
      result = take_diagonals (B, d);
    case 2
      result = take_diagonals (B, d);
    case 3
      [i, j, values] = find (m);
      kept = ! ismember (j - i, d);
      rest = sparse (i(kept), j(kept), values(kept), rows (m), columns (m));
      result = rest + from_diagonals (B, d, rows (m), columns (m));
    otherwise
      result = from_diagonals (B, d, m, n);
  end
end

function B = take_diagonals (A, d)
  [i, j, values] = find (A);
  if (rows (A) >= columns (A))
    places = j;
  else
    places = i;
  end
  [wanted, ~, repeats] = unique (d(:));
  [found, diagonal] = ismember (j - i, wanted);
  B = full (sparse (places(found), diagonal(found), values(found), min (size (A)), numel (wanted)));
  B = B(:,repeats);
end

function A = from_diagonals (B, d, m, n)
  [places, diagonal, values] = find (B);
  offsets = d(diagonal)(:);
  if (m >= n)
    j = places(:);
    i = j - offsets;
  else
    i = places(:);
    j = i + offsets;
  end
  inside = i >= 1 & i <= m & j >= 1 & j <= n;
  A = sparse (i(inside), j(inside), values(inside), m, n);
end
