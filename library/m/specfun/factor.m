function [factors, counts] = factor (n)
  % factors = factor (n)
  % [factors, counts] = factor (n)
  %
  % The prime factors of an integer, in rising order. With two outputs each
  % appears once, and counts holds its power.

  if (nargin < 1)
    print_usage ();
  elseif (! (isscalar (n) && isreal (n) && n >= 0 && n == fix (n)))
    error ("factor: N must be a real non-negative integer");
  elseif (isfloat (n) && n > flintmax (class (n)))
    error ("factor: N is too large for its class to hold it exactly");
  end

  if (n < 4)
    factors = n;
  elseif (n < 2 ^ 32)
    factors = cast (trial_division (double (n)), class (n));
  else
    factors = cast (sort (prime_factors (uint64 (n))), class (n));
  end
  if (nargout > 1)
    [counts, factors] = runlength (factors);
  end
end

function factors = trial_division (n)
  factors = zeros (1, 0);
  divisor = 2;
  while (divisor * divisor <= n)
    if (mod (n, divisor) == 0)
      factors(end+1) = divisor;
      n /= divisor;
    else
      divisor += 1 + (divisor > 2);
    end
  end
  factors(end+1) = n;
end

function factors = prime_factors (n)
  % Trial division leaves at most two factors, so it need only reach the cube root.
  factors = zeros (1, 0, "uint64");
  candidates = uint64 (primes (cbrt (double (n)) + 1));
  for p = candidates(mod (n, candidates) == 0)(:)'
    while (mod (n, p) == 0)
      factors(end+1) = p;
      n /= p;
    end
  end
  if (isprime (n))
    factors(end+1) = n;
  elseif (n > 1)
    p = split (n);
    factors(end+1:end+2) = [p, n / p];
  end
end

function divisor = split (n)
  % Pollard's rho method with Brent's cycle search, for a product of two primes.
  divisor = uint64 (sqrt (double (n)));
  shift = uint64 (0);
  while (divisor == n || mod (n, divisor) != 0)
    shift += 1;
    hare = tortoise = shift + 1;
    divisor = uint64 (1);
    steps = 0;
    leap = 1;
    while (divisor == 1)
      if (steps == leap)
        tortoise = hare;
        leap *= 2;
      end
      square = multiply_modulo (hare, hare, n);
      hare = max (square, shift) - min (square, shift);
      divisor = gcd (max (hare, tortoise) - min (hare, tortoise), n);
      steps += 1;
    end
  end
end
