function c = nchoosek (v, k)
  % c = nchoosek (n, k)
  % c = nchoosek (set, k)
  %
  % The number of ways to choose k of n things, or a row for each way to choose k
  % elements of the vector set.

  if (nargin != 2)
    print_usage ();
  elseif (! isvector (v))
    error ("nchoosek: first argument must be a scalar or a vector");
  elseif (! (isreal (k) && isscalar (k) && k >= 0 && k == fix (k)))
    error ("nchoosek: K must be an integer >= 0");
  elseif (! (isscalar (v) && isnumeric (v)))
    chosen = combinations (numel (v), double (k));
    c = reshape (v(chosen), size (chosen));
    return;
  elseif (! (isreal (v) && v >= k && v == fix (v)))
    error ("nchoosek: N must be a non-negative integer >= K");
  end

  % Each partial product is itself a coefficient, and cancelling first keeps it exact.
  k = min (k, v - k);
  c = v - v + k - k + 1;
  for j = 1:k
    if (isfloat (c) && c >= flintmax (class (c)))
      c *= (v - k + j) / j;
    else
      common = gcd (c, j);
      c = (c / common) * ((v - k + j) / (j / common));
    end
    if (c == Inf || (isinteger (c) && c == intmax (class (c))))
      break;
    end
  end
  if (isinteger (c) && c == intmax (class (c)))
    warning ("Octave:nchoosek:large-output-integer", "nchoosek: result may have saturated at intmax");
  elseif (isfloat (c) && c > flintmax (class (c)))
    warning ("Octave:nchoosek:large-output-float", "nchoosek: possible loss of precision");
  end
end

function chosen = combinations (n, k)
  if (k > n)
    chosen = zeros (0, k);
    return;
  end
  % Each row raises the last place of the one before that has room, and restarts those after it.
  count = 1;
  for j = 1:min (k, n - k)
    count = count * (n - j + 1) / j;
  end
  chosen = zeros (count, k);
  chosen(1,:) = 1:k;
  for row = 2:count
    place = k;
    while (chosen(row-1,place) == n - k + place)
      place -= 1;
    end
    for j = 1:place - 1
      chosen(row,j) = chosen(row-1,j);
    end
    shift = chosen(row-1,place) + 1 - place;
    for j = place:k
      chosen(row,j) = j + shift;
    end
  end
end
