% A compiled quotient of complex scalars has the bits of the operator on arrays.
1;

function q = quotient (a, b)
  q = (a + 0) / (b + 0);
end

parts = [0, -0, 1, -3, 1e-310, 1e300, Inf, NaN];
[re, im] = meshgrid (parts);
numbers = [complex(re(:), im(:)); 0.3 - 0.7i; -5.1 + 0.2i];
bits = @(z) [num2hex(real (z)), num2hex(imag (z) + 0)];
for pass = 1:2000
  assert (quotient (pass + 2i, 3 - pass * 0.01i), rdivide (pass + 2i, 3 - pass * 0.01i));
end
for b = [0.3 - 0.7i, -5.1 + 0.2i, 1e300i, 2]
  for a = numbers.'
    [found, expected] = deal (quotient (a, b), rdivide (a + 0, b));
    assert (isnan (found) && isnan (expected) || strcmp (bits (found), bits (expected)));
  end
end
