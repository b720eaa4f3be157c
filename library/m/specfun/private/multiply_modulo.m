function product = multiply_modulo (a, b, n)
  % product = multiply_modulo (a, b, n)
  %
  % mod (a * b, n) for uint64 scalars below n. b is taken a digit at a time, in
  % the largest base that cannot overflow; near 2 ^ 64 only sums are safe.

  product = uint64 (0);
  base = uint64 (2 ^ (63 - floor (log2 (double (n)))));
  if (base < 4)
    while (b > 0)
      if (mod (b, 2) == 1)
        product = add_modulo (product, a, n);
      end
      a = add_modulo (a, a, n);
      b = bitshift (b, -1);
    end
    return;
  end
  while (b > 0)
    digit = mod (b, base);
    product = add_modulo (product, mod (a * digit, n), n);
    a = mod (a * base, n);
    b = (b - digit) / base;
  end
end

function total = add_modulo (a, b, n)
  if (a >= n - b)
    total = a - (n - b);
  else
    total = a + b;
  end
end
