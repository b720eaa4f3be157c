function yes = isprime (x)
  % yes = isprime (x)
  %
  % True where an integer is prime, ignoring its sign. Complex numbers are tested
  % as Gaussian integers.

  if (nargin < 1)
    print_usage ();
  elseif (isscalar (x) && isfloat (x) && isreal (x) && x == fix (x) && abs (x) < 2 ^ 36)
    yes = has_no_divisor (abs (full (double (x))));
    return;
  elseif (! ((isnumeric (x) || islogical (x)) && all (x(:) == fix (x(:)))))
    error ("isprime: X contains non-integer entries");
  elseif (iscomplex (x))
    on_axis = real (x) == 0 | imag (x) == 0;
    measure = merge (on_axis, abs (x), real (x) .^ 2 + imag (x) .^ 2);
    yes = isprime (measure) & (! on_axis | mod (measure, 4) == 3);
    return;
  end

  x = abs (full (x));
  yes = false (size (x));
  largest = double (max (x(:)));
  if (numel (x) > 20 && largest < 100 * numel (x))
    table = false (1, largest + 1);
    table(primes (largest) + 1) = true;
    yes(:) = table(double (x) + 1);
    return;
  end
  for k = 1:numel (x)
    if (x(k) < 2 ^ 36)
      yes(k) = has_no_divisor (double (x(k)));
    elseif (isinteger (x) || x(k) < flintmax ())
      yes(k) = passes_miller_rabin (uint64 (x(k)));
    end
  end
end

function yes = has_no_divisor (n)
  yes = n == 2 || n == 3;
  if (n < 5 || mod (n, 2) == 0 || mod (n, 3) == 0)
    return;
  end
  for d = 5:6:sqrt (n)
    if (mod (n, d) == 0 || mod (n, d + 2) == 0)
      return;
    end
  end
  yes = true;
end

function yes = passes_miller_rabin (n)
  % No composite number below 2 ^ 64 passes for all of the first twelve primes.
  witnesses = uint64 (primes (37));
  yes = false;
  if (any (mod (n, witnesses) == 0))
    return;
  end
  odd = n - 1;
  twos = 0;
  while (mod (odd, 2) == 0)
    odd /= 2;
    twos += 1;
  end
  for witness = witnesses
    power = power_modulo (witness, odd, n);
    if (power != 1)
      for k = 2:twos
        if (power != n - 1)
          power = multiply_modulo (power, power, n);
        end
      end
      if (power != n - 1)
        return;
      end
    end
  end
  yes = true;
end

function power = power_modulo (base, exponent, n)
  power = uint64 (1);
  while (exponent > 0)
    if (mod (exponent, 2) == 1)
      power = multiply_modulo (power, base, n);
    end
    base = multiply_modulo (base, base, n);
    exponent = bitshift (exponent, -1);
  end
end
