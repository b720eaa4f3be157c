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
  % The choices that follow a first element are the last rows of those with one fewer.
  chosen = zeros (1, 0);
  counts = ones (1, n - k + 1);
  for width = 1:k
    blocks = cell (n - k + 1, 1);
    for j = 1:n - k + 1
      blocks{j} = [(k - width + j) * ones(counts(j), 1), chosen(end-counts(j)+1:end,:)];
    end
    chosen = vertcat (blocks{:});
    counts = flip (cumsum (flip (counts)));
  end
end
