function p = primes (n)
  % p = primes (n)
  %
  % A row of the prime numbers up to n, in the class of n.

  if (nargin < 1)
    print_usage ();
  elseif (! (isscalar (n) && isreal (n)))
    error ("primes: N must be a real scalar");
  elseif (! (n < Inf))
    error ("primes: N must be finite");
  end
  % Element k of the sieve stands for 2 * k + 1.
  limit = floor (double (n));
  count = max (floor ((limit - 1) / 2), 0);
  sieve = true (1, count);
  for k = 1:(sqrt (max (limit, 0)) - 1) / 2
    if (sieve(k))
      sieve(2*k*(k+1):2*k+1:count) = false;
    end
  end
  p = [repmat(2, 1, limit >= 2), 2 * find(sieve) + 1];
  if (isnumeric (n))
    p = cast (p, class (n));
  end
end
