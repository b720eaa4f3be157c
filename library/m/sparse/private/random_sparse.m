% The work of sprand and sprandn, whose entries come from draw (rows, columns).
function S = random_sparse (caller, draw, m, n, density, rc)
  if (nargin == 3)
    S = with_pattern (m, @(values) draw (numel (values), 1));
    return;
  end
  count = count_entries (caller, m, n, density);
  if (nargin == 5)
    [i, j] = random_places (m, n, count);
    S = sparse (i, j, draw (count, 1), m, n);
  else
    S = with_singular_values (singular_values (caller, rc, min (m, n)), m, n, count);
  end
end

function [i, j] = random_places (m, n, count)
  if (m * n <= flintmax ())
    k = randperm (m * n, count) - 1;
    i = mod (k, m) + 1;
    j = (k - i + 1) / m + 1;
  else
    % Among so many places, a repeat is too unlikely to matter.
    i = ceil (m * rand (1, count));
    j = ceil (n * rand (1, count));
  end
end

function values = singular_values (caller, rc, order)
  if (! isvector (rc))
    error ("%s: RC must be a scalar or a vector", caller);
  elseif (! isscalar (rc))
    values = rc(1:min (end, order));
  elseif (rc >= 0 && rc <= 1)
    values = rc .^ ((0:order - 1) / max (order - 1, 1));
  else
    error ("%s: the reciprocal condition number must be between 0 and 1", caller);
  end
end

% Rotating pairs of rows or columns spreads the entries and keeps the singular values.
function S = with_singular_values (values, m, n, count)
  S = sparse (randperm (m, numel (values)), randperm (n, numel (values)), values, m, n);
  while (nnz (S) < count && any (values))
    turn = 2 * pi * rand ();
    rotation = sparse ([cos(turn), sin(turn); -sin(turn), cos(turn)]);
    if (n == 1 || (m > 1 && rand () < 0.5))
      pair = randperm (m, 2);
      S(pair,:) = rotation * S(pair,:);
    else
      pair = randperm (n, 2);
      S(:,pair) = S(:,pair) * rotation;
    end
  end
end
